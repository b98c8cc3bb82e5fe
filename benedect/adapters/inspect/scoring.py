"""A kind's steps in Inspect's terms: a scorer reads an attempt, and a metric estimates means."""

import math
from collections.abc import Iterable

from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target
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

_READER = "reader"


def scorer_for(task: str, reader: str) -> Scorer:
    kind = _kind(task, reader)

    async def score(state: TaskState, target: Target) -> Score | None:
        if state.output.empty:  # its request failed, or it met a limit on time or tokens
            return None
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
            metadata={_READER: reader},
        )

    return score


def metric_for(task: str) -> Metric:
    # Inspect asks again and again while it runs, and each reply is read only once.
    read: dict[tuple[object, ...], Answer] = {}

    def attempt_in(score: SampleScore, record: SampleRecord) -> Answer:
        assert record.reply is not None
        reader, doc = (score.score.metadata or {})[_READER], _metadata(score)
        if (key := (reader, record.data, record.row, record.reply.attempt)) not in read:
            read[key] = Answer.of(_kind(task, reader), doc, record.reply.attempt)
        return read[key]

    def metric(scores: list[SampleScore]) -> dict[str, float]:
        records = [SampleRecord.model_validate(_metadata(score)[KEY]) for score in scores]
        if len({record.data for record in records}) > 1:
            raise BenedectError(
                "This run goes on from one on other data. Set BENEDECT_DATA as it was then, or "
                "start anew with `inspect eval`."
            )
        rows = by_row((r.row, attempt_in(s, r)) for s, r in zip(scores, records, strict=True))
        attempts = max((len(answer.responses) for answer in rows), default=0)
        answers = balanced([answer for answer in rows if len(answer.responses) == attempts])
        return _estimates(answers) if answers else {text_kind(task).headline.name: math.nan}

    return metric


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
