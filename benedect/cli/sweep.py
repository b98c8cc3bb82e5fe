"""`benedect sweep`."""

from pathlib import Path
from typing import Annotated

import typer

from benedect.cli.output import JsonFlag, say, show, show_table
from benedect.render.formatting import to_json


def sweep(
    runs: Annotated[
        list[str],
        typer.Argument(help="Folders of checkpoints, finished sweeps, or models on the Hub."),
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Default: RUN/benedect-sweep, or for several benedect-comparison."
        ),
    ] = None,
    tasks: Annotated[
        str | None, typer.Option(help="With commas between them. Default: benedect_pairs.")
    ] = None,
    data: Annotated[str | None, typer.Option(help="A name or a path. Default: provable.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Docs for each task.")] = None,
    tokenizer: Annotated[str | None, typer.Option(help="Where the run saved none.")] = None,
    apply_chat_template: Annotated[bool, typer.Option("--apply-chat-template")] = False,
    dtype: Annotated[
        str | None, typer.Option(help="Such as float32 or bfloat16. Default: auto.")
    ] = None,
    device: Annotated[str | None, typer.Option(help="Default: cuda if there is one.")] = None,
    batch_size: Annotated[int, typer.Option(min=1)] = 8,
    trust_remote_code: Annotated[
        bool, typer.Option("--trust-remote-code", help="Run code that comes with the model.")
    ] = False,
    revisions: Annotated[
        str | None, typer.Option(metavar="PATTERNS", help="Of a model on the Hub, as in 'step*'.")
    ] = None,
    every: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only every Nth revision, and the last.")
    ] = None,
    delete_downloads: Annotated[
        bool, typer.Option("--delete-downloads", help="Delete each revision once it is scored.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Score each checkpoint that is not scored yet, draw the curves, and compare the runs."""
    from benedect.sweep.plan import plan
    from benedect.sweep.summary import Summary
    from benedect.sweep.sweep import Options

    options = Options(
        tasks=sorted(name.strip() for name in tasks.split(",")) if tasks else None,
        data=data,
        limit=limit,
        apply_chat_template=apply_chat_template or None,
        dtype=dtype,
        tokenizer=tokenizer,
        device=device,
        batch_size=batch_size,
        trust_remote_code=trust_remote_code,
        revisions=revisions,
        every=every,
        delete_downloads=delete_downloads,
    )
    sweeps, out = plan(runs, out, options)
    swept = {}
    for label, one in sweeps.items():
        if len(sweeps) > 1:
            say(f"{label} keeps its scores in {one.out}.")
        swept[label] = one.run(say)
    summary = Summary(swept)
    say(f"Wrote {', '.join(summary.write(out))} in {out}.")
    if as_json:
        print(to_json(summary.as_json()))
    else:
        for table in summary.tables():
            show_table(table)
    for note in summary.cautions:
        (say if as_json else show)(f"Caution: {note}")
    if summary.verdicts and not as_json:
        show("\n".join(["", *summary.verdicts]))
