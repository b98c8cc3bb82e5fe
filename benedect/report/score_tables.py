"""The paper's Tables 3 to 7, for our runs."""

from collections import Counter
from dataclasses import replace

from more_itertools import map_reduce

from benedect.analysis import paper
from benedect.analysis.paper import CELLS
from benedect.analysis.presentation import formatter_of, presentation_of, short_task
from benedect.analysis.runs import Run
from benedect.render.formatting import MISSING, percent, with_interval
from benedect.render.tables import Cell, Row, Table, cell_of
from benedect.report import terms
from benedect.report.dataset_runs import DatasetRuns, best
from benedect.report.links import answers_of, behind_metric
from benedect_scoring.metrics import Metric, units_note
from benedect_scoring.paper_prompts import PROMPT_TASKS
from benedect_scoring.readings import REFUSED

_OUTCOMES = (
    *("Model", "Prompt", "n", "Accuracy (95% interval)", "Error flagged", "Error missed"),
    *("Correct flagged", "Correct passed", "Unreadable"),
)
_SUM_NOTE = (
    "In percent of all passages; the columns after the accuracy sum to 100, but for rounding."
)
_AUDIT_NOTE = (
    " Detection and correction are shares of errors, precision of named figures, and false alarms "
    "of clean documents. n counts the documents that have a part in each."
)


def cell_shares(run: Run) -> dict[str, float]:
    if run.fault or not (run.task in PROMPT_TASKS and run.answers):
        return {}
    counts = Counter(score.outcome for answer in run.answers for score in answer.scores)
    cells = [*CELLS, *[REFUSED] * bool(run.refused)]
    return {cell: run.share_of(counts[cell]) for cell in cells}


def _outcome_row(run: Run, mark: str = "") -> Row:
    shares = [
        Cell(percent(share), answers=answers_of(run, outcome=outcome) if share else "")
        for outcome, share in cell_shares(run).items()
    ]
    refused = [percent(run.share_of(run.refused))] * bool(run.refused)
    logged = [*[MISSING] * 4, percent(run.scores["generation_error"].value), *refused]
    return [
        run.name,
        short_task(run.task) + mark,
        f"{run.headline.n:,}",
        Cell(with_interval(*run.headline[:3]), answers="" if run.fault else answers_of(run)),
        *(shares or logged),
    ]


def _paper_row(row: paper.PaperRow, mark: str = "") -> Row:
    prompt = row.prompt + mark if row.prompt else MISSING
    size = "10,000" if row.prompt else "600"
    shares = map(percent, [row.accuracy, *row.cells.values()])
    return [f"{row.model} (paper)", prompt, size, *shares]


def _outcome_table(title: str, rows: list[Row], note: str = "") -> Table:
    """With a column for refusals if any row has one."""
    header = (*_OUTCOMES, *["Refused"] * any(len(row) > len(_OUTCOMES) for row in rows))
    filled = [[*row, *[MISSING] * (len(header) - len(row))] for row in rows]
    return Table(title, header, filled, note, text_columns=2)


def outcomes(runs: DatasetRuns) -> Table:
    rows = []
    for own in runs.prompted.values():
        for shots in ("_zero", "_few"):
            if tried := [run for run in own if shots in run.task]:
                rows.append(_outcome_row(best(tried), " *" if len(tried) > 1 else ""))
    if runs.has_paper_rows:
        rows += [_paper_row(row, " *") for row in paper.best_rows()]
    note = _SUM_NOTE
    if any(str(row[1]).endswith("*") for row in rows):
        note += " * The best prompt, chosen on the test data, so the score is optimistic."
    if runs.has_paper_rows:
        note += " " + paper.caveat(runs.data.signature)
    return _outcome_table("Outcomes (the paper's Table 3)", rows, note)


def brief(full: Table) -> Table:
    """The rows of Table 3, in few enough columns for a terminal."""
    kept = [0, 1, 3, *range(_OUTCOMES.index("Unreadable"), len(full.header))]
    return replace(
        full.only(kept), title="Scores", note=full.note.replace(_SUM_NOTE, "In percent.")
    )


def every_prompt(runs: DatasetRuns) -> Table:
    models = runs.prompted.values()
    rows = [_outcome_row(run) for own in models for run in own]
    if runs.has_paper_rows:
        prompts = {row[1] for row in rows}
        rows += [_paper_row(row) for row in paper.paper_rows() if row.prompt in prompts]
    elif all(len(own) == 1 for own in models):
        rows = []  # the same as Table 3
    return _outcome_table("Every prompt (the paper's Tables 4-6)", rows)


def other_tasks(runs: DatasetRuns) -> list[Table]:
    """Every metric of the tasks that are not the paper's."""
    by_title = map_reduce(runs.others, lambda run: presentation_of(run.kind).title)
    return [_metrics(title, own) for title, own in by_title.items()]


def by_task(runs: DatasetRuns) -> list[Table]:
    """For a page: a row for each model, and a column for each metric."""
    return [_of_one_task(own) for own in map_reduce(runs.shown, lambda run: run.task).values()]


def _of_one_task(runs: list[Run]) -> Table:
    def cell(run: Run, metric: Metric) -> Cell:
        if metric.name not in run.scores:
            return Cell(MISSING)
        shown = cell_of(*run.scores[metric.name][:3], lambda own: formatter_of(metric)(own, ""))
        return replace(shown, answers=behind_metric(run, metric.name) * (shown.text != MISSING))

    metrics = {metric.label: metric for run in runs for metric in run.metrics}
    task, kind = runs[0].task, runs[0].kind
    return Table(
        f"{short_task(task)}: {terms.of_task(task).brief}",
        ("Model", *metrics, "n"),
        [[r.name, *(cell(r, m) for m in metrics.values()), f"{r.headline.n:,}"] for r in runs],
        f"{units_note(metrics.values())} The brackets hold 95% intervals.",
        explanations={
            label: own
            for label, metric in metrics.items()
            if (own := terms.of_metric(kind, metric))
        },
    )


def _metrics(title: str, runs: list[Run]) -> Table:
    rows = [
        [
            *(run.name, run.task, m.name, f"{score.n:,}"),
            with_interval(*score[:3], shown=formatter_of(m)),
        ]
        for run in runs
        for m in run.metrics
        if (score := run.scores.get(m.name))
    ]
    header = ("Model", "Task", "Metric", "n", "Score (95% interval)")
    note = units_note(metric for run in runs for metric in run.metrics)
    note += _AUDIT_NOTE * runs[0].kind.takes_documents
    return Table(title, header, rows, note, text_columns=3)


def paper_undetectable(runs: DatasetRuns) -> Table:
    rows = [
        [f"{model} (paper)", *map(str, rates)]
        for model, rates in paper.UNDETECTABLE.items()
        if runs.has_paper_rows
    ]
    title = "Detection of undetectable errors in the paper (its Table 7)"
    return Table(title, ("Model", *paper.UNDETECTABLE_DOMAINS), rows, "In percent.")
