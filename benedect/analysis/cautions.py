"""The sentences that stand beside a run's score."""

from statistics import fmean

from benedect.analysis import older_logs
from benedect.analysis.runs import Run
from benedect.render.formatting import small_share
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness import diagnosis


def cautions_of(run: Run) -> list[str]:
    """What anyone who quotes the score must know, each with its cure."""
    noted = [run.fault, run.record.broken, *run.record.cautions]
    found = [older_logs.failure_caution(run), _refusal_caution(run), _unreadable_caution(run)]
    cut = cut_off_in(run)
    # So that the caution gives the tables' share.
    out_of = round(cut.in_all / cut_off_share(run), 6) if cut.in_all else run.replies
    limits = diagnosis.cut_off_cautions(run.kind, cut, out_of)
    limits += diagnosis.truncation_cautions(
        prompts_cut=run.record.prompts_cut or 0,
        answers=run.replies,
        shortened=older_logs.passages_cut(run),
    )
    return [run.worded(caution) for caution in (*noted, *found, *limits) if caution]


def cut_off_in(run: Run) -> diagnosis.CutOff:
    count = run.unreadable["cut_off"]
    if run.kind.takes_documents:
        given = (own for a in run.answers for own in zip(a.responses, a.scores, strict=True))
        found = sum(diagnosis.is_cut_off(run.kind, *own) for own in given)
        count = found if run.answers else run.record.cut_off or 0
    return diagnosis.CutOff(count, run.record.cut_by_context)


def cut_off_share(run: Run) -> float:
    """It is part of the unreadable share, so in the suite it too weighs the prompts alike."""
    count = cut_off_in(run).in_all
    if not (count and run.answers and run.task == SUITE_TASK):
        return run.share_of(count)
    return run.kind.headline.estimate(
        answer.observation(run.kind.headline)._replace(
            value=fmean(score.reading.rule == "cut_off" for score in answer.scores)
        )
        for answer in run.answers
    ).value


def _refusal_caution(run: Run) -> str | None:
    if not run.refused:
        return None
    share = small_share(run.share_of(run.refused))
    return f"{share} of replies were refused, and count as not right."


def _unreadable_caution(run: Run) -> str | None:
    """Answers that were cut off have a caution of their own."""
    share = run.unreadable_share
    cut = (
        run.share_of(run.unreadable["cut_off"]) if run.kind.takes_documents else cut_off_share(run)
    )
    if share - cut > diagnosis.UNREADABLE_LIMIT:
        return f"{share:.1%} of answers are unreadable, and count as wrong."
    return None


def version_notes(run: Run) -> list[str]:
    if run.task_version == TASK_VERSION:
        return []
    scored = "rescored by today's rules" if run.answers else "scored as it was logged"
    return [f"It was run with task version {run.task_version}, and is {scored}."]


def notes_on(run: Run) -> list[str]:
    """The cautions, and the lesser things that a report lists."""
    # Unreadable answers get a longer note below, with their reasons.
    notes = [caution for caution in cautions_of(run) if caution != _unreadable_caution(run)]
    if run.is_partial:
        notes.append(f"scored {run.docs_scored:,} of {run.docs_in_data:,} docs.")
    if not run.has_standard_prompt:
        notes.append("its prompt or its number of shots is not the standard one.")
    notes += older_logs.truncation_notes(run)
    if unreadable := diagnosis.unreadable_warning(run.unreadable, run.docs_scored * run.attempts):
        notes.append(run.worded(unreadable))
    metric = run.kind.headline
    logged = run.logged.get(metric.name)
    if run.answers and logged and abs(logged.value - run.headline.value) > 1e-9:
        notes.append(
            f"read again, its {metric.name} is {metric.with_unit(run.headline.value, 1)}; "
            f"{'Inspect' if run.is_of_inspect else 'lm-eval'} logged "
            f"{metric.with_unit(logged.value, 1)} with task version {run.task_version}."
        )
    return [f"{run.name}, {run.task}: {note}" for note in notes]
