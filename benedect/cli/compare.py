"""`benedect compare`."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from benedect.cli.output import JsonFlag, Labels, say, show, show_table, working
from benedect.render.formatting import p_value, to_json, with_interval, with_refused
from benedect.render.tables import Table

if TYPE_CHECKING:
    from benedect_scoring.metrics import Metric

_FLIPS_SHOWN = 10


def compare(
    runs: Annotated[
        list[Path],
        typer.Argument(
            metavar="A [B C ...]",
            help="Results files or folders: two to test B against A; more, or one folder, to rank.",
        ),
    ],
    task: Annotated[str | None, typer.Option(help="Which task, where there are several.")] = None,
    label: Labels = None,
    as_json: JsonFlag = False,
) -> None:
    """Test whether B is better than A on the same rows, or rank many models."""
    if len(runs) == 2:
        _compare_two(runs[0], runs[1], task, label or (), as_json)
    else:
        _rank(runs, task, label or (), as_json)


def _rank(runs: list[Path], task: str | None, labels: Sequence[str], as_json: bool) -> None:
    from benedect.analysis.contest import rank_runs, ranking_as_json
    from benedect.report.rankings import difference_matrix, ranking_table

    with working("Reading the answers"):
        rankings, notes = rank_runs(runs, task, labels)
    if as_json:
        print(to_json({"rankings": list(map(ranking_as_json, rankings.values())), "notes": notes}))
        return
    for heading, ranking in rankings.items():
        show_table(ranking_table(heading, ranking))
        show_table(difference_matrix(ranking))
    for note in notes:
        say(f"Note: {note}")


def _compare_two(a: Path, b: Path, task: str | None, labels: Sequence[str], as_json: bool) -> None:
    from benedect.analysis import comparison
    from benedect_scoring.kinds import kind_of

    with working("Reading the answers"):
        found = comparison.compare(a, b, task, labels)
    if as_json:
        print(to_json(found))
        return
    kind = kind_of(found["a"]["task"])
    overall, metric = found["overall"], kind.headline
    unit = "points" if metric.is_share else metric.unit.name
    for side in "ab":
        run = found[side]
        score = metric.with_unit(overall[side]) + with_refused(run["refused"])
        show(f"{side.upper()}: {run['model']} on {run['task']}: {score}")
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
    from benedect_scoring.metrics import units_note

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
