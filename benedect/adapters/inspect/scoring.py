"""A kind's steps in Inspect's terms: a scorer reads an attempt, and a metric estimates means."""

import math
from collections.abc import Iterable
from operator import itemgetter

from inspect_ai.scorer import SampleScore, Score, Scorer, Target
from inspect_ai.solver import TaskState

from benedect.adapters.inspect import replies
from benedect.adapters.inspect.tasks import text_kind
from benedect.analysis.inspect_records import KEY, SampleRecord, by_row
from benedect.analysis.rows import balanced
from benedect_data.exceptions import BenedectError
from benedect_scoring.answers import Answer, metrics_of
from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds.base import AnyKind
from benedect_scoring.prompts import Doc
from lm_eval_tasks.benedect.harness import diagnosis
from lm_eval_tasks.benedect.harness.scoring import other_filters

_UNANSWERED = "unanswered"


def scorer_for(task: str, reader: str) -> Scorer:
    kind = _kind(task, reader)

    async def score(state: TaskState, target: Target) -> Score:
        if state.output.empty:  # its request failed, or it met a limit on time or tokens
            return Score(value={_UNANSWERED: 1}, explanation="Its row is not scored.")
        doc, record = state.metadata, SampleRecord.model_validate(state.metadata[KEY])
        if record.reply is None or record.reply.message_id != state.output.message.id:
            # Another solver than ours has written it.
            prompt = text_kind(task).prompt_for(doc)
            record.reply = replies.stored(replies.reply_in(state.output), prompt)
            record.reply.message_id = state.output.message.id
            state.metadata[KEY] = record.model_dump()
        earned = Answer.of(kind, doc, record.reply.attempt).score
        return Score(
            value={name: value for name, value in earned.values.items() if name != "pair_accuracy"},
            answer=earned.reading.label,
            explanation=f"{earned.outcome}, by the rule {earned.reading.rule}",
            metadata={"task": task, "reader": reader},
        )

    return score


def estimates_of(scores: list[SampleScore], read: dict[object, Answer]) -> dict[str, float]:
    """`read` keeps each reply's reading for the next call."""
    records = [SampleRecord.model_validate(_metadata(score)[KEY]) for score in scores]
    if len({record.data for record in records}) > 1:
        raise BenedectError(
            "This run goes on from one on other data. Set BENEDECT_DATA as it was then, or "
            "start anew with `inspect eval`."
        )
    given = []
    for score, record in zip(scores, records, strict=True):
        if record.reply:
            task, reader = itemgetter("task", "reader")(score.score.metadata or {})
            if (key := (task, reader, record.data, record.row, record.reply.attempt)) not in read:
                read[key] = Answer.of(_kind(task, reader), _metadata(score), record.reply.attempt)
            given.append((record.row, read[key]))
    rows = by_row(given)
    attempts = max((len(answer.responses) for answer in rows), default=0)
    answers = balanced([answer for answer in rows if len(answer.responses) == attempts])
    found = _estimates(answers) if answers else {"accuracy": math.nan}
    # Inspect warns of samples that failed, but not of those that met a limit.
    return found | ({_UNANSWERED: lost} if (lost := len(scores) - len(given)) else {})


def _estimates(answers: list[Answer]) -> dict[str, float]:
    found: dict[str, float] = {}
    for metric in metrics_of(answers[0].kind, answers):
        estimate = metric.estimate(answer.observation(metric) for answer in answers)
        found |= {metric.name: estimate.value, f"{metric.name}_stderr": estimate.stderr}
    found |= _troubles(attempt for answer in answers for attempt in answer.each_attempt())
    defined = {name: value for name, value in found.items() if not math.isnan(value)}
    return defined | {"rows": len(answers)}


def _troubles(attempts: Iterable[Answer]) -> dict[str, float]:
    """What lm-eval warns of. Each is shown only if it happened."""
    given = [(own.kind, own.response, own.score) for own in attempts]
    counts = {
        "cut_off_rate": sum(diagnosis.is_cut_off(*own) for own in given),
        "refusal_rate": sum(isinstance(own, Attempt) and own.is_refusal for _, own, _ in given),
    }
    return {name: count / len(given) for name, count in counts.items() if count}


def _kind(task: str, reader: str) -> AnyKind:
    return other_filters(text_kind(task)).get(reader, text_kind(task))


def _metadata(score: SampleScore) -> Doc:
    return score.sample_metadata or {}
