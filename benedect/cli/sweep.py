"""`benedect sweep`."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from benedect.cli.output import JsonFlag, say, show, show_table
from benedect.render.formatting import p_value, to_json, with_interval
from benedect.render.tables import Table, write_csv

if TYPE_CHECKING:
    from lm_eval_tasks.benedect.kinds.metric import Metric


def sweep(
    checkpoints: Annotated[Path, typer.Argument(help="The folder that holds checkpoint-N.")],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: CHECKPOINTS/benedect-sweep.")
    ] = None,
    tasks: Annotated[str, typer.Option(help="With commas between them.")] = "benedect_pairs",
    data: Annotated[
        str | None, typer.Option(help="A name or a path. Default: public-matched.")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Docs for each task.")] = None,
    tokenizer: Annotated[str | None, typer.Option(help="Where the run saved none.")] = None,
    apply_chat_template: Annotated[bool, typer.Option("--apply-chat-template")] = False,
    dtype: Annotated[str, typer.Option(help="Such as float32 or bfloat16.")] = "auto",
    device: Annotated[str | None, typer.Option(help="Default: cuda if there is one.")] = None,
    batch_size: Annotated[int, typer.Option(min=1)] = 8,
    as_json: JsonFlag = False,
) -> None:
    """Score each checkpoint that is not scored yet, and draw the learning curve."""
    from benedect.outputs import publishing
    from benedect.render.drawing import draw_curves
    from benedect.training.curve import cautions_about, lines_of
    from benedect.training.sweep import Sweep
    from lm_eval_tasks.benedect.kinds.metric import units_note

    out = out or checkpoints / "benedect-sweep"
    names = [name.strip() for name in tasks.split(",")]
    results, skipped, notes = Sweep(
        checkpoints,
        out,
        names,
        data,
        limit,
        apply_chat_template,
        dtype,
        tokenizer,
        device,
        batch_size,
    ).run(say)
    lines = lines_of(results)
    points = [point for line in lines for point in line.points]
    shown = [line for line in lines if line.is_shown]
    signature, version = results[0].settings.signature, results[0].settings.task_version
    with publishing(out, "sweep") as folder:
        write_csv(folder / "sweep.csv", list(points[0]), (point.values() for point in points))
        draw_curves([line.curve() for line in shown], f"Task version {version}", folder / "curve")
    notes += cautions_about(results)
    if as_json:
        about = {"signature": signature, "task_version": version}
        print(to_json({**about, "points": points, "skipped": skipped, "cautions": notes}))
    else:
        show_table(
            Table(
                f"Checkpoints on {signature}, task version {version}",
                ("Task", "Metric", "Step", "Score (95% interval)", "Change (95% interval)", "p"),
                [_row(point, line.metric) for line in shown for point in line.points],
                units_note(line.metric for line in shown)
                + " Each change is a paired test against the step before.",
                text_columns=2,
            )
        )
    for note in notes:
        (say if as_json else show)(f"Caution: {note}")
    say(f"Wrote sweep.csv and curve.png in {out}.")


def _row(point: dict[str, Any], metric: "Metric") -> list[str]:
    score = [point[key] for key in ("value", "low", "high")]
    change = [point[key] for key in ("change", "change_low", "change_high")]
    has_change = change[0] is not None and not math.isnan(change[0])
    return [
        point["task"],
        metric.name,
        str(point["step"]),
        "NaN" if math.isnan(score[0]) else with_interval(*score, shown=metric.format),
        with_interval(*change, shown=metric.format, sign="+") if has_change else "",
        p_value(point["p"]) if has_change else "",
    ]
