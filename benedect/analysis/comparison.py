"""`benedect compare`: two runs row by row, or a ranking of many."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from benedect.analysis import older_logs, slices
from benedect.analysis.cautions import cautions_of, version_notes
from benedect.analysis.columns import Result, headings_of, rows_of, runs_in
from benedect.analysis.logs import SAMPLES_HINT, Logs, mark_other_labels, read_logs
from benedect.analysis.names import name_runs
from benedect.analysis.paired import ALPHA, holm, paired_difference
from benedect.analysis.ranking import Ranking
from benedect.analysis.rows import balanced
from benedect.analysis.runs import Run
from benedect_data.dataset.documents import rivals_of
from benedect_data.exceptions import BenedectError
from benedect_scoring.answers import Answer
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.metrics import Metric
from benedect_scoring.paper_prompts import MAIN_TASK, PROMPT_TASKS

_GROUPINGS = {
    "rows": slices.by_truth,
    "domain": slices.by_domain,
    "class (human)": slices.by_class("human"),
    "class (rule)": slices.by_class("rule"),
    "operation": slices.by_operation,
    # Dozens of relations would drown the other slices in the correction.
    **{name: grouping for name, grouping in slices.BY_PROOF.items() if name != "relation"},
}
_GROUPINGS_OF_DOCUMENTS = {
    "errors": slices.by_error_count,
    "domain": slices.by_domain,
    "size": slices.by_rung,
}

# B's answers, by id.
_Answers = Mapping[str, Answer]


def compare_two(paths: Sequence[Path], task: str | None, labels: Sequence[str]) -> dict[str, Any]:
    """Every difference is B minus A."""
    logs = [read_logs([path], [task] if task else []) for path in paths]
    a, b = _one_run_of_each(logs, paths)
    mark_other_labels([a, b])
    name_runs([a, b], labels)
    notes = [note for log in logs for note in log.notes]
    if a.data.key != b.data.key:
        raise BenedectError(
            f"These runs used different data ({a.data.title} and {b.data.title}), so their scores "
            "cannot be compared. Run both on the same data."
        )
    if a.kind.headline != b.kind.headline:
        raise BenedectError(f"{a.task} and {b.task} measure different things. Use --task.")
    common = _common_ids([a, b], ["A", "B"], notes)
    if len(common) < max(len(a.answers), len(b.answers)):
        notes.append(f"Compared on the {len(common):,} rows that both runs answered.")
    of_a = [answer for answer in a.answers if answer.id in common]
    of_b = {answer.id: answer for answer in b.answers}
    tests = {m.name: _test(m, of_a, of_b) for m in _common_metrics(a, b, notes)}
    return {
        "a": _about(a, common),
        "b": _about(b, common),
        "signature": a.data.signature,
        "overall": tests[a.kind.headline.name],
        "references": _common_references(a, b, common),
        "metrics": tests,
        "slices": _tests_by_slice(a.kind.headline, of_a, of_b),
        "flipped": _flipped(a.kind.headline, of_a, of_b),
        "notes": notes,
    }


def _common_references(a: Run, b: Run, common: set[str]) -> dict[str, float]:
    """The better of two runs can still be below chance. Two tasks may differ in their floor."""
    of_a, of_b = (Result([run]).only_on(common).references for run in (a, b))
    return {name: value for name, value in of_a.items() if of_b.get(name) == value}


def rank_many(
    paths: Sequence[Path], task: str | None, labels: Sequence[str]
) -> tuple[dict[str, Ranking], list[str]]:
    """A ranking for each task and dataset that all have run, by its heading, and notes."""
    tasks = [SUITE_TASK, *PROMPT_TASKS] if task == SUITE_TASK else [task] if task else []
    logs = read_logs(paths, tasks, labels=labels)
    rows = rows_of(logs.runs)
    if len(rows) < 2:
        raise BenedectError(
            f"There is only {logs.runs[0].name} to compare. Name two runs, or a folder that "
            "holds several models' runs. "
            + "To rank runs of one set-up, give each a --label. " * bool(logs.runs[0].pooled_from)
            + " ".join(logs.notes)
        )
    headings = {c: heading for c, heading in headings_of(rows).items() if task in (None, c.task)}
    rankings, gaps = {}, []
    for column, heading in headings.items():
        if lacking := [runs_in(row)[0].name for row in rows if column not in row]:
            gaps.append(f"{heading} was not run by {', '.join(lacking[:4])}.")
            continue
        results = [row[column] for row in rows]
        runs = [run for result in results for run in result.runs]
        common = _common_ids(runs, [f"{run.name}, {run.task}" for run in runs], logs.notes)
        if any(len(result.by_doc) != len(common) for result in results):
            note = f"{heading}: compared on the {len(common):,} rows that all runs answered."
            logs.notes.append(note)
            results = [result.only_on(common) for result in results]
        rankings[heading] = Ranking(results)
    if not rankings:
        raise BenedectError(
            f"These models have no task and data in common: {' '.join(gaps[:4])} "
            "Run them alike, or name only those that were."
        )
    return rankings, [*logs.notes, *(f"Left out: {gap}" for gap in gaps)]


def _common_ids(runs: list[Run], names: list[str], notes: list[str]) -> set[str]:
    """The rows on which runs can be compared: balanced, and with no request that failed."""
    for run, name in zip(runs, names, strict=True):
        if not run.answers:
            raise BenedectError(f"{name} has no answers. {' '.join(notes) or SAMPLES_HINT}")
        if run.fault:
            raise BenedectError(f"{name} has no score. {run.fault}")
        notes += [f"{name}: {note}" for note in (*version_notes(run), *cautions_of(run))]
    common = set.intersection(*({a.id for a in r.answers} - older_logs.failed_ids(r) for r in runs))
    for run in runs:
        common = {answer.id for answer in balanced([a for a in run.answers if a.id in common])}
    if not common:
        shared = "document" if runs[0].kind.takes_documents else "pair"
        problem = f"The runs of {runs[0].task} have no {shared} in common. Use the same --limit."
        raise BenedectError(" ".join([problem, *notes]))
    return common


def _common_metrics(a: Run, b: Run, notes: list[str]) -> list[Metric]:
    if a.attempts != b.attempts:
        notes.append(
            f"A has {a.attempts} and B {b.attempts} attempts at each row. Their means can be "
            "compared, but not how often the majority, any attempt or all attempts are right."
        )
    if bool(a.tokens) != bool(b.tokens):
        notes.append(f"Tokens are not compared, since {'B' if a.tokens else 'A'} lacks counts.")
    attempts = a.attempts if a.attempts == b.attempts else 1
    ours, theirs = (run.kind.metrics_with(attempts, bool(run.tokens)) for run in (a, b))
    return [metric for metric in ours if metric in theirs]


def _one_run_of_each(logs: list[Logs], paths: Sequence[Path]) -> list[Run]:
    """Two single runs may differ in their prompt."""
    common = set.intersection(*({run.task for run in log.runs} for log in logs))
    task = common.pop() if len(common) == 1 else MAIN_TASK if MAIN_TASK in common else None
    chosen = []
    for log, path in zip(logs, paths, strict=True):
        runs = [run for run in log.runs if task in (None, run.task)]
        if len(runs) > 1:
            listed = "; ".join(f"{run.name} on {run.task}, {run.data.title}" for run in runs[:4])
            raise BenedectError(
                f"{path} holds {len(runs)} runs ({listed}). Name one results file, or use --task."
            )
        chosen += runs
    return chosen


def _about(run: Run, ids: set[str]) -> dict[str, Any]:
    result = Result([run]).only_on(ids)
    return {
        "model": run.name,
        "task": run.task,
        "task_version": run.task_version,
        "thinking": run.thinking,
        "refused": result.refused,
        **({"attempts": run.attempts} if run.attempts > 1 else {}),
        **result.horizon_as_json,
    }


def _test(
    metric: Metric, of_a: list[Answer], of_b: _Answers, alpha: float = ALPHA
) -> dict[str, Any]:
    a = {answer.id: answer.observation(metric) for answer in of_a}
    b = {row: of_b[row].observation(metric) for row in a}
    return {
        "a": metric.estimate(a.values()).value,
        "b": metric.estimate(b.values()).value,
        **paired_difference(metric, b, a, alpha)._asdict(),
    }


def _tests_by_slice(metric: Metric, of_a: list[Answer], of_b: _Answers) -> list[dict[str, Any]]:
    groupings = _GROUPINGS_OF_DOCUMENTS if of_a[0].kind.takes_documents else _GROUPINGS
    groups = [
        (by, name, members)
        for by, grouping in groupings.items()
        for name, members in slices.group(of_a, grouping).items()
        # A slice of every row would repeat the overall test, with a larger p.
        if len(members) < len(of_a)
    ]
    tests = [
        {"by": by, "slice": name, **_test(metric, members, of_b, ALPHA / len(groups))}
        for by, name, members in groups
    ]
    corrected = holm([test["p"] for test in tests])
    return [test | {"p": p} for test, p in zip(tests, corrected, strict=True)]


def _flipped(metric: Metric, of_a: list[Answer], of_b: _Answers) -> list[dict[str, Any]]:
    """The rows on which the runs' scores differ. With several attempts, the widest gaps lead."""

    def score(answer: Answer) -> float:
        return answer.observation(metric).value or 0.0

    def replies(a: Answer, b: Answer) -> dict[str, Any]:
        if not has_attempts:
            return {"answer_a": a.stored, "answer_b": b.stored}
        ours, theirs = ([attempt.stored for attempt in own.each_attempt()] for own in (a, b))
        return {"score_a": score(a), "score_b": score(b), "answers_a": ours, "answers_b": theirs}

    rows = [(a, of_b[a.id]) for a in of_a]
    if has_attempts := any(len(answer.responses) > 1 for answer in rows[0]):
        rows.sort(key=lambda row: -abs(score(row[0]) - score(row[1])))
    return [
        {
            "id": a.id,
            "right": "b" if metric.merit(score(b)) > metric.merit(score(a)) else "a",
            **_shown_of(a),
            **replies(a, b),
        }
        for a, b in rows
        if score(a) != score(b)
    ]


def _shown_of(answer: Answer) -> dict[str, Any]:
    doc = answer.doc
    if not answer.kind.takes_documents:
        return {key: doc[key] for key in ("number", "start", "end", "passage")}
    keys = ("number", "start", "end", "original_number")
    errors = [
        {key: error[key] for key in keys} | {"rivals": [*rivals_of(error, doc["passage"]).values()]}
        for error in doc["errors"]
    ]
    return {"errors": errors} | {key: doc[key] for key in ("figures", "slips", "passage")}
