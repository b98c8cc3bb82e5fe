"""`benedect export`."""

from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from benedect.cli.output import say


class Layout(str, Enum):
    trl = "trl"
    verl = "verl"


def export(
    out: Annotated[Path, typer.Argument(help="The Parquet file to write.")],
    task: Annotated[
        str,
        typer.Option(help="A yes/no prompt, benedect_suite, benedect_locate or benedect_audit."),
    ],
    size: Annotated[int, typer.Option(min=1, help="How many rows.")],
    seed: Annotated[int, typer.Option(help="Another seed gives other rows.")] = 0,
    layout: Annotated[Layout, typer.Option(help="Whose columns to write.")] = Layout.trl,
    words: Annotated[
        int | None, typer.Option(help="Write passages of about this length. Default: short ones.")
    ] = None,
    steps: Annotated[int | None, typer.Option(help="Only relations of 1, 2 or 3 steps.")] = None,
    error_size: Annotated[
        str | None, typer.Option(metavar="MIN..MAX", help="Such as 5%..25% or 2x..10x.")
    ] = None,
    figures: Annotated[
        str | None,
        typer.Option(
            metavar="MIN..MAX",
            help="For benedect_audit: sizes, which double from MIN to MAX. Default: 16..512.",
        ),
    ] = None,
) -> None:
    """Write rows to train on, with worked solutions. They share no text with the test sets."""
    from tqdm import tqdm

    from benedect.training_data import configured
    from benedect.training_export import export_rows

    config = configured(task, seed, words, steps, error_size, figures)
    with tqdm(range(size), "Writing", unit=" rows", leave=False, delay=2, disable=None) as indices:
        export_rows(config, indices, layout.value, out)
    say(f"Wrote {size:,} row{'s' * (size != 1)} of {task} to {out}.")
