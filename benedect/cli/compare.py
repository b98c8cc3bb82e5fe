"""`benedect compare`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from benedect.cli.output import JsonFlag, Labels, say, show, show_table, working
from benedect.render.formatting import p_value, to_json, token_count, with_interval, with_refused
from benedect.render.tables import Table

if TYPE_CHECKING:
    from benedect.analysis.columns import Result
    from benedect.analysis.ranking import Gaps, Ranking
    from benedect_scoring.metrics import Metric

_FLIPS_SHOWN = 10
_FIGURES = ("n", "A", "B", "B - A", "p")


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
    from benedect.analysis.comparison import compare_two, rank_many
    from benedect.report.attempts_table import attempts_table

    with working("Reading the answers"):
        if len(runs) == 2:
            found, rankings = compare_two(runs, task, label or ()), None
        else:
            rankings, notes = rank_many(runs, task, label or ())
            found = {"rankings": [own.as_json() for own in rankings.values()], "notes": notes}
    if as_json:
        print(to_json(found))
        return
    if rankings is None:
        _show_two(found)
    for heading, ranking in (rankings or {}).items():
        show_table(_ranking_table(heading, ranking))
        if (attempts := attempts_table({heading: ranking.results}, is_brief=True)).rows:
            show_table(attempts)
        for table in _difference_matrices(ranking):
            show_table(table)
    for note in found["notes"]:
        say(f"Note: {note}")


def _show_two(found: dict[str, Any]) -> None:
    from benedect_scoring.kinds import kind_of

    kind = kind_of(found["a"]["task"])
    overall, metric = found["overall"], kind.headline
    unit = _unit(metric)
    for side in "ab":
        run = found[side]
        score = metric.with_unit(overall[side]) + with_refused(run["refused"])
        score += f", as the mean of {run['attempts']} attempts" if "attempts" in run else ""
        show(f"{side.upper()}: {run['model']} on {run['task']}: {score}")
    for name, value in found["references"].items():
        show(f"{name}: {metric.with_unit(value)}")
    ahead = "B" if metric.merit(overall["value"]) > 0 else "A"
    show(
        f"B - A = {_gap(overall, metric)} {unit} on {overall['n']:,} rows, {_p(overall['p'])}: "
        + (f"{ahead} is better." if overall["p"] < 0.05 else "no difference is shown.")
    )
    if not math.isnan(overall["detectable"]):
        detectable = metric.format(overall["detectable"])
        show(f"These rows can detect a gap of {detectable} {unit} (80% power).")
    if kind.takes_documents:
        _show_horizons(found)
    if tokens := found["metrics"].get(kind.answer_tokens.name):
        _show_tokens(tokens, kind.answer_tokens)
    if len(found["metrics"]) > 1:
        metrics = kind.metrics_with(attempts=2, has_tokens=bool(tokens))
        show_table(_metric_table(found["metrics"], metrics))
    if found["slices"]:
        show_table(_slice_table(found["slices"], metric))
    if found["flipped"]:
        show_table(_flip_table(found["flipped"]))


def _show_horizons(found: dict[str, Any]) -> None:
    from benedect.leaderboard.horizons import HORIZON_HEADING, HORIZON_NOTE

    a, b = ("{text} ({interval_text})".format_map(found[side]["horizon"]) for side in "ab")
    show(f"\n{HORIZON_HEADING}: A {a}, B {b}.\n{HORIZON_NOTE}")


def _show_tokens(test: dict[str, Any], metric: "Metric") -> None:
    from benedect.analysis.frontier import TOKENIZER_NOTE

    thriftier = "B" if test["value"] < 0 else "A"
    show(f"\nTokens an attempt: A {token_count(test['a'])}, B {token_count(test['b'])}.")
    show(
        f"B - A = {_gap(test, metric)} tokens, {_p(test['p'])}: "
        + (f"{thriftier} spends fewer." if test["p"] < 0.05 else "no difference is shown.")
    )
    show(TOKENIZER_NOTE)


def _unit(metric: "Metric") -> str:
    return "points" if metric.is_share else metric.unit.name


def _p(p: float) -> str:
    return "too few to test" if math.isnan(p) else "p < 0.001" if p < 0.001 else f"p = {p_value(p)}"


def _gap(entry: dict[str, Any], metric: "Metric") -> str:
    span = (entry["value"], entry["low"], entry["high"])
    return with_interval(*span, shown=partial(_shown, metric), sign="+")


def _shown(metric: "Metric", value: float, sign: str = "") -> str:
    from benedect.analysis.presentation import formatter_of

    return formatter_of(metric)(value, sign)


def _figures(test: dict[str, Any], metric: "Metric") -> list[str]:
    scores = (_shown(metric, test["a"]), _shown(metric, test["b"]))
    return [f"{test['n']:,}", *scores, _gap(test, metric), p_value(test["p"])]


def _metric_table(tests: dict[str, dict[str, Any]], metrics: Sequence["Metric"]) -> Table:
    from benedect_scoring.metrics import units_note

    tested = [m for m in metrics if m.name in tests and not math.isnan(tests[m.name]["value"])]
    rows = [[metric.name, *_figures(tests[metric.name], metric)] for metric in tested]
    note = f"{units_note(metrics)} Each test stands alone, with no correction for their number."
    return Table("By metric", ("Metric", *_FIGURES), rows, note)


def _slice_table(tests: list[dict[str, Any]], metric: "Metric") -> Table:
    rows = [[test["by"], test["slice"], *_figures(test, metric)] for test in tests]
    note = f"Corrected for {len(tests)} slices: intervals by Bonferroni, p by Holm."
    return Table("By slice", ("By", "Slice", *_FIGURES), rows, note, text_columns=2)


def _flip_table(flipped: list[dict[str, Any]]) -> Table:
    def excerpt(row: dict[str, Any]) -> str:
        if "errors" in row:
            wrong = (f"{own['number']} for {own['original_number']}" for own in row["errors"])
            return f"{row['figures']:,} figures: {'; '.join(wrong) or 'clean'}"
        text, start, end = row["passage"], row["start"], row["end"]
        return " ".join(f"{text[:start][-30:]}⟦{row['number']}⟧{text[end:][:30]}".split())

    def right(row: dict[str, Any], side: str) -> str:
        attempts = len(row[f"answers_{side}"])
        return f"{row[f'score_{side}'] * attempts:.3g} of {attempts}"

    doc = "Document" if "errors" in flipped[0] else "Passage"
    for_b = sum(row["right"] == "b" for row in flipped)
    if "score_a" in flipped[0]:
        return Table(
            f"Rows that differ: B is right more often on {for_b:,}, A on {len(flipped) - for_b:,}",
            ("Id", doc, "A right", "B right"),
            [
                [row["id"], excerpt(row), right(row, "a"), right(row, "b")]
                for row in flipped[:_FLIPS_SHOWN]
            ],
            "The widest gaps come first. --json lists them all, with every attempt.",
            text_columns=2,
        )
    return Table(
        f"Rows that flipped: B alone is right on {for_b:,}, A alone on {len(flipped) - for_b:,}",
        ("Right", "Id", doc),
        [[row["right"].upper(), row["id"], excerpt(row)] for row in flipped[:_FLIPS_SHOWN]],
        "--json lists them all, with both answers.",
        text_columns=3,
    )


def _ranking_table(heading: str, ranking: "Ranking") -> Table:
    from benedect.analysis.ranking import RANKS_NOTE
    from benedect.leaderboard.horizons import HORIZON_HEADING, HORIZON_NOTE, horizon_cell
    from benedect.report.grid import MEAN, MEAN_NOTE

    first, rows = ranking.results[0], []
    metric = first.metric
    for number, result in enumerate(ranking.results, 1):
        score = with_interval(*result.score[:3], shown=metric.format) + MEAN * result.is_mean
        name = f"({number}) {result.run.name}"
        score += with_refused(result.refused)
        rows.append((ranking.rank_text(result), name, score, horizon_cell(result)))
    docs = f"On {first.score.n:,} {first.column.presentation.docs_are} of {first.run.data.title}."
    note = f"{docs} {RANKS_NOTE}" + f" {MEAN_NOTE}" * any(r.is_mean for r in ranking.results)
    header = ("Rank", "Model", f"{metric.label} (95% interval)", HORIZON_HEADING)
    references = [["", name, metric.format(value), ""] for name, value in first.references.items()]
    note += f" {HORIZON_NOTE}" * bool(first.run.horizon)
    table = Table(f"Ranking: {heading}", header, rows, note, text_columns=2, references=references)
    return table if first.run.horizon else table.only(range(len(header) - 1))


def _difference_matrices(ranking: "Ranking") -> Iterator[Table]:
    from benedect.analysis.frontier import TOKENIZER_NOTE

    first = ranking.results[0]
    yield _matrix(ranking.results, ranking.gaps, first.metric)
    if ranking.token_gaps:
        table = _matrix(ranking.results, ranking.token_gaps, first.column.kind.answer_tokens)
        yield replace(
            table, title=f"{table.title}, in tokens", note=f"{table.note} {TOKENIZER_NOTE}"
        )


def _matrix(ranked: list["Result"], gaps: "Gaps", metric: "Metric") -> Table:
    numbers = {result: f"({number})" for number, result in enumerate(ranked, 1)}
    results = [result for result in ranked if any(result in pair for pair in gaps)]

    def cell(row: "Result", column: "Result") -> str:
        gap = gaps.get((row, column))
        return "*" * gap.is_significant + _gap(gap._asdict(), metric) if gap else ""

    rows = [
        [f"{numbers[row]} {row.run.name}", *(cell(row, column) for column in results[1:])]
        for row in results[:-1]
    ]
    note = (
        f"In {_unit(metric)}, paired by row. * Significant. "
        f"Corrected for {len(gaps)} tests: intervals by Bonferroni, stars by Holm."
    )
    header = ("Model", *(numbers[column] for column in results[1:]))
    return Table("The row's model minus the column's", header, rows, note)
