"""Keeping to rows on which always giving one answer scores 50%, as chance and the floors assume."""

from collections import Counter
from collections.abc import Sequence

from benedect.analysis.runs import Run
from benedect_scoring.answers import Answer

_CURE = "Run it again with an even --limit, or with both twins of each pair in --samples."


def balanced(answers: Sequence[Answer]) -> list[Answer]:
    """All of them if each prompt has as many errors as correct twins, and else the whole pairs."""
    surplus: Counter[str | None] = Counter()
    for answer in answers:
        if answer.is_error is not None:
            surplus[answer.kind.own_prompt_of(answer.doc)] += 1 if answer.is_error else -1
    if not any(surplus.values()):
        return list(answers)
    twins = Counter(answer.doc["pair_id"] for answer in answers)
    return [answer for answer in answers if twins[answer.doc["pair_id"]] == 2]


def balance(run: Run) -> None:
    """Tasks stop on an unbalanced selection since version 3, but older logs can hold one."""
    if not run.is_partial or run.kind.id_column == "pair_id":
        return
    if not run.answers:
        if run.task_version < 3 and (run.docs_scored % 2 or not run.record["had_limit"]):
            run.no_score = f"Its rows need not be half errors, and no samples show them. {_CURE}"
    elif not (kept := balanced(run.answers)):
        errors = sum(bool(answer.is_error) for answer in run.answers)
        run.no_score = (
            f"Of its {len(run.answers):,} rows {errors:,} are errors, and none has its twin, so "
            f"always giving one answer need not score 50%. {_CURE}"
        )
    elif lone := len(run.answers) - len(kept):
        run.answers, run.logged, run.logged_by_filter = kept, {}, {}
        run.record["cautions"].append(
            f"It is scored on whole pairs only, without {lone:,} of its {run.docs_scored:,} rows, "
            f"since the rows were not half errors. {_CURE}"
        )


def common_rows(runs: Sequence[Run]) -> set[str]:
    """The ids on which runs can be compared: balanced, and with no request that failed."""
    answered = ({a.id for a in run.answers if not run.is_failure(a)} for run in runs)
    common = set.intersection(*answered)
    for run in runs:
        common = {answer.id for answer in balanced([a for a in run.answers if a.id in common])}
    return common
