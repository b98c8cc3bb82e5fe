"""The paper's Tables 3 to 7, for our runs."""

import math
from collections import Counter
from statistics import fmean, stdev

from benedect.analysis import paper
from benedect.analysis.paired import Difference, difference_of, differences
from benedect.analysis.paper import CELLS
from benedect.analysis.runs import Run
from benedect.render.formatting import MISSING, p_value, percent, with_interval
from benedect.render.tables import Table
from benedect.report.section import Section, best
from benedect_scoring.metrics import units_note
from benedect_scoring.paper_prompts import PROMPT_PARTS
from benedect_scoring.readings import REFUSED

_OUTCOMES = (
    *("Model", "Prompt", "n", "Accuracy (95% interval)", "Error flagged", "Error missed"),
    *("Correct flagged", "Correct passed", "Unreadable"),
)
_SUM_NOTE = "In percent of all passages; the columns after the accuracy sum to 100."


def cell_shares(run: Run) -> dict[str, float]:
    if run.fault or not (run.is_from_the_paper and run.answers):
        return {}
    counts = Counter(answer.score.outcome for answer in run.answers)
    cells = [*CELLS, *[REFUSED] * bool(run.refused)]
    return {cell: counts[cell] / len(run.answers) for cell in cells}


def _summing_to_100(shares: list[float]) -> list[str]:
    """To one decimal, by largest remainder."""
    tenths = [math.floor(share * 1000 + 1e-9) for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda i: tenths[i] - shares[i] * 1000)
    for index in by_remainder[: 1000 - sum(tenths)]:
        tenths[index] += 1
    return [f"{tenth / 10:.1f}" for tenth in tenths]


def _outcome_row(run: Run, mark: str = "") -> list[str]:
    shares = list(cell_shares(run).values())
    refused = [percent(run.share_of(run.refused))] * bool(run.refused)
    logged = [*[MISSING] * 4, percent(run.scores["generation_error"].value), *refused]
    return [
        run.label,
        run.task.removeprefix("benedect_") + mark,
        f"{run.headline.n:,}",
        with_interval(*run.headline[:3]),
        *(_summing_to_100(shares) if shares else logged),
    ]


def _paper_row(row: paper.PaperRow, mark: str = "") -> list[str]:
    prompt = row.prompt + mark if row.prompt else MISSING
    size = "10,000" if row.prompt else "600"
    return [
        f"{row.model} (paper)",
        prompt,
        size,
        *map(percent, [row.accuracy, *row.cells.values()]),
    ]


def _outcome_table(title: str, rows: list[list[str]], note: str = "") -> Table:
    """With a column for refusals if any row has one."""
    header = (*_OUTCOMES, *["Refused"] * any(len(row) > len(_OUTCOMES) for row in rows))
    filled = [row + [MISSING] * (len(header) - len(row)) for row in rows]
    return Table(title, header, filled, note, text_columns=2)


def outcomes(section: Section) -> Table:
    rows = []
    for runs in section.prompted_by_model().values():
        for shots in ("_zero", "_few"):
            if tried := [run for run in runs if shots in run.task]:
                rows.append(_outcome_row(best(tried), " *" if len(tried) > 1 else ""))
    if section.has_paper_rows:
        rows += [_paper_row(row, " *") for row in paper.best_rows()]
    note = _SUM_NOTE
    if any(row[1].endswith("*") for row in rows):
        note += " * The best prompt, chosen on the test data, so the score is optimistic."
    if section.has_paper_rows:
        note += " " + paper.caveat(section.signature)
    return _outcome_table("Outcomes (the paper's Table 3)", rows, note)


def brief_outcomes(section: Section) -> Table:
    """The rows of Table 3, in few enough columns for a terminal."""
    full = outcomes(section)
    kept = [0, 1, 3, *range(_OUTCOMES.index("Unreadable"), len(full.header))]
    rows = [[row[column] for column in kept] for row in full.rows]
    header = [full.header[column] for column in kept]
    return Table(
        "Scores", header, rows, full.note.replace(_SUM_NOTE, "In percent."), text_columns=2
    )


def every_prompt(section: Section) -> Table:
    models = section.prompted_by_model().values()
    rows = [_outcome_row(run) for runs in models for run in runs]
    if section.has_paper_rows:
        prompts = {row[1] for row in rows}
        rows += [_paper_row(row) for row in paper.paper_rows() if row.prompt in prompts]
    elif all(len(runs) == 1 for runs in models):
        rows = []  # the same as Table 3
    return _outcome_table("Every prompt (the paper's Tables 4-6)", rows)


def spread(section: Section) -> Table:
    rows = []
    for model, runs in section.prompted_by_model().items():
        if len(values := [run.headline.value for run in runs if not run.fault]) > 1:
            figures = (min(values), fmean(values), max(values), stdev(values))
            rows.append([model, str(len(values)), *map(percent, figures)])
    header = ("Model", "Prompts", "Lowest", "Mean", "Highest", "Standard deviation")
    return Table("Spread over prompts", header, rows, "Accuracy in percent.")


def prompt_effects(runs: list[Run]) -> dict[str, tuple[int, Difference]]:
    """For each part: the number of prompt pairs that differ in it alone, and their mean gap."""
    accuracy = {run.task: run.headline_by_doc for run in runs if run.headline_by_doc}
    effects = {}
    for part in PROMPT_PARTS:
        pairs = [
            (accuracy[task], accuracy[without])
            for task in accuracy
            if (without := task.replace(f"_{part}", "")) != task and without in accuracy
        ]
        if pairs:
            gaps = (gap for pair in pairs for gap in differences(*pair))
            effects[part] = len(pairs), difference_of(gaps).of_shares()
    return effects


def effects(by_model: dict[str, dict[str, tuple[int, Difference]]]) -> Table:
    rows = [
        [model, part, str(pairs), with_interval(*gap[:3], sign="+"), p_value(gap.p)]
        for model, parts in by_model.items()
        for part, (pairs, gap) in parts.items()
    ]
    header = ("Model", "Part", "Prompt pairs", "Change in accuracy (95% interval)", "p")
    note = "In points, with the part minus without it, paired by row. p is not corrected."
    return Table("Effect of each part of the prompt", header, rows, note, text_columns=2)


def other_tasks(section: Section) -> list[Table]:
    """Every metric of the tasks that are not the paper's."""
    runs = section.other_runs()
    titles = dict.fromkeys(run.presentation.title for run in runs)
    return [
        _metrics(title, [run for run in runs if run.presentation.title == title])
        for title in titles
    ]


def _metrics(title: str, runs: list[Run]) -> Table:
    rows = [
        [run.label, run.task, m.name, f"{score.n:,}", with_interval(*score[:3], shown=m.format)]
        for run in runs
        for m in run.kind.metrics
        if (score := run.scores.get(m.name))
    ]
    header = ("Model", "Task", "Metric", "n", "Score (95% interval)")
    note = units_note(metric for run in runs for metric in run.kind.metrics)
    return Table(title, header, rows, note, text_columns=3)


def paper_undetectable(section: Section) -> Table:
    rows = [
        [f"{model} (paper)", *map(str, rates)]
        for model, rates in paper.UNDETECTABLE.items()
        if section.has_paper_rows
    ]
    title = "Detection of undetectable errors in the paper (its Table 7)"
    return Table(title, ("Model", *paper.UNDETECTABLE_DOMAINS), rows, "In percent.")
