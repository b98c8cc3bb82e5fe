"""lm-eval filters: each answer becomes `error`, `correct` or `unreadable`."""

from collections.abc import Callable, Iterable, Sequence

from lm_eval_tasks.benedect.prompts import Asks, Doc
from lm_eval_tasks.benedect.verdict import read_verdict
from lm_eval_tasks.benedect.verdict.strict import read_strictly

Filter = Callable[[Iterable[Sequence[str]], Sequence[Doc]], list[list[str]]]


def _flexible(asks: Asks) -> Filter:
    def flexible(responses: Iterable[Sequence[str]], docs: Sequence[Doc]) -> list[list[str]]:
        return [
            [read_verdict(answer, asks, doc["number"], doc["passage"]).label for answer in answers]
            for answers, doc in zip(responses, docs, strict=True)
        ]

    return flexible


def _strict(asks: Asks) -> Filter:
    def strict(responses: Iterable[Sequence[str]], docs: Sequence[Doc]) -> list[list[str]]:
        return [[read_strictly(answer, asks) for answer in answers] for answers in responses]

    return strict


flexible_asks_error = _flexible("error")
flexible_asks_correct = _flexible("correct")
strict_asks_error = _strict("error")
strict_asks_correct = _strict("correct")
