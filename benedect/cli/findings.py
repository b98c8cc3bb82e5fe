"""`benedect report` and `compare`."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from benedect.cli.output import JsonFlag, say, show, show_table, working
from benedect.render.formatting import p_value, to_json, with_interval
from benedect.render.tables import Table
from benedect_data.exceptions import BenedectError

if TYPE_CHECKING:
    from lm_eval_tasks.benedect.kinds.metric import Metric

_FLIPS_SHOWN = 10


def report(
    results: Annotated[
        list[Path],
        typer.Argument(help="lm-eval's results files or folders, and blind annotations."),
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the page, tables and figures here.")
    ] = None,
    task: Annotated[list[str] | None, typer.Option(help="Only this task. Can be repeated.")] = None,
    data: Annotated[
        str | None, typer.Option(help="The runs' data, for its newer labels or for annotations.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Analyse runs as the paper does. The raw answers are read again; no model is needed."""
    from benedect.analysis.logs import read_logs
    from benedect.annotation.baseline import human_runs
    from benedect.annotation.sheet import is_sheet, read_sheet, sheets_in
    from benedect.report.assembly import Report
    from benedect.report.section import relabel
    from benedect_data.named import resolve

    editions = [resolve(data)] if data else []
    with working("Reading the answers"):
        sheets = [read_sheet(f) for path in results for f in sheets_in(path) if is_sheet(f)]
        logs = read_logs([p for p in results if not is_sheet(p)], task or (), required=not sheets)
        runs = logs.runs + human_runs(sheets, editions, logs.notes)
        if not any(run.scores for run in runs):
            raise BenedectError("There is nothing to report. " + " ".join(logs.notes))
        for edition in editions:
            relabel(runs, edition)
        made = Report(runs, logs.notes)
    if out:
        with working("Writing the report"):
            made.write(out)
    if as_json:
        print(to_json(made.as_json()))
    else:
        for findings in made.findings:
            section = findings.section
            show("\n".join([f"Data: {section.signature}", *section.summary(), section.baselines()]))
            for table in findings.terminal_tables:
                show_table(table)
            show()
        for note in made.notes:
            say(f"Note: {note}")
    if out:
        say(f"Wrote {out / 'index.html'}, with JSON, CSV, LaTeX and the figures beside it.")


def compare(
    a: Annotated[Path, typer.Argument(help="A results file, or a folder with one model's runs.")],
    b: Annotated[Path, typer.Argument(help="The same for the other model.")],
    task: Annotated[str | None, typer.Option(help="Which task, where there are several.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Test whether B is better than A on the same rows, in every metric and by slice."""
    from benedect.analysis import comparison
    from lm_eval_tasks.benedect.kinds import kind_of

    with working("Reading the answers"):
        found = comparison.compare(a, b, task)
    if as_json:
        print(to_json(found))
        return
    kind = kind_of(found["a"]["task"])
    overall, metric = found["overall"], kind.headline
    unit = "points" if metric.is_share else metric.unit.name
    for side in "ab":
        run = found[side]
        show(f"{side.upper()}: {run['model']} on {run['task']}: {metric.with_unit(overall[side])}")
    ahead = "B" if metric.merit(overall["value"]) > 0 else "A"
    show(
        f"B - A = {_gap(overall, metric)} {unit} on {overall['n']:,} rows, {_p(overall['p'])}: "
        + (f"{ahead} is better." if overall["p"] < 0.05 else "no difference is shown.")
    )
    if not math.isnan(overall["detectable"]):
        detectable = metric.format(overall["detectable"])
        show(f"These rows can detect a gap of {detectable} {unit} (80% power).")
    if len(found["metrics"]) > 1:
        show_table(_metric_table(found["metrics"], kind.metrics))
    if found["slices"]:
        show_table(_slice_table(found["slices"], metric))
    if found["flipped"]:
        show_table(_flip_table(found["flipped"]))
    for note in found["notes"]:
        say(f"Note: {note}")


def _p(p: float) -> str:
    return "too few to test" if math.isnan(p) else "p < 0.001" if p < 0.001 else f"p = {p_value(p)}"


def _gap(entry: dict[str, Any], metric: "Metric") -> str:
    return with_interval(entry["value"], entry["low"], entry["high"], shown=metric.format, sign="+")


def _metric_table(tests: dict[str, dict[str, Any]], metrics: Sequence["Metric"]) -> Table:
    from lm_eval_tasks.benedect.kinds.metric import units_note

    rows = [
        [m.name, f"{t['n']:,}", m.format(t["a"]), m.format(t["b"]), _gap(t, m), p_value(t["p"])]
        for m in metrics
        if (t := tests.get(m.name)) and not math.isnan(t["value"])
    ]
    note = f"{units_note(metrics)} Each test stands alone, with no correction for their number."
    return Table("By metric", ("Metric", "n", "A", "B", "B - A", "p"), rows, note)


def _slice_table(slices: list[dict[str, Any]], metric: "Metric") -> Table:
    rows = [
        [
            s["by"],
            s["slice"],
            f"{s['n']:,}",
            metric.format(s["a"]),
            metric.format(s["b"]),
            _gap(s, metric),
            p_value(s["p"]),
        ]
        for s in slices
    ]
    note = f"Corrected for {len(slices)} slices: intervals by Bonferroni, p by Holm."
    return Table(
        "By slice", ("By", "Slice", "n", "A", "B", "B - A", "p"), rows, note, text_columns=2
    )


def _flip_table(flipped: list[dict[str, Any]]) -> Table:
    def excerpt(row: dict[str, Any]) -> str:
        text, start, end = row["passage"], row["start"], row["end"]
        return " ".join(f"{text[:start][-30:]}⟦{row['number']}⟧{text[end:][:30]}".split())

    for_b = sum(row["right"] == "b" for row in flipped)
    return Table(
        f"Rows that flipped: B alone is right on {for_b:,}, A alone on {len(flipped) - for_b:,}",
        ("Right", "Id", "Passage"),
        [[row["right"].upper(), row["id"], excerpt(row)] for row in flipped[:_FLIPS_SHOWN]],
        "--json lists them all, with both answers.",
        text_columns=3,
    )
