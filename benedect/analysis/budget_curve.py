"""From one run, the score that each smaller budget of tokens would have given."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

import numpy as np

from benedect.analysis.runs import Measurement, Run
from benedect_scoring import thinking
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt, Tokens
from benedect_scoring.budgets import within
from benedect_scoring.kinds.base import TextKind
from lm_eval_tasks.benedect.harness.gen_kwargs import BY_DOCUMENT

# The budgets to each doubling. Each cut into an answer must be read, so large runs get fewer.
_STEPS = (8, 4, 2, 1)
_MOST_READINGS = 40_000
# Each so many characters of a document make a reading of its audit cost one more.
_CHARACTERS_IN_A_READING = 2000


def budget_curve(run: Run) -> dict[int, Measurement]:
    """By budget, rising. Empty without the answers and their tokens."""
    if not (run.answers and run.tokens):
        return {}
    budgets, metric = _budgets(run), run.kind.headline
    rows = [answer.observation(metric) for answer in run.answers]
    values = np.array([_values(answer, budgets) for answer in run.answers])
    curve: dict[int, Measurement] = {}
    for index, budget in enumerate(budgets):
        if index and np.array_equal(values[:, index], values[:, index - 1]):
            curve[budget] = curve[budgets[index - 1]]
            continue
        cut = zip(rows, values[:, index].tolist(), strict=True)
        estimate = metric.estimate(row._replace(value=value) for row, value in cut)
        curve[budget] = Measurement.of(metric, estimate)
    return curve


def _values(answer: Answer, budgets: Sequence[int]) -> list[float]:
    """The row's headline at each budget."""

    def value(attempt: Answer) -> float:
        return attempt.score.values[answer.kind.headline.name] or 0.0

    totals = np.zeros(len(budgets))
    for attempt in answer.each_attempt():
        own = np.full(len(budgets), value(attempt))
        spent = max((tokens.generated for tokens in _tokens(attempt)), default=0)
        for index in reversed(range(bisect_left(budgets, spent))):
            cut = within(attempt, budgets[index])
            own[: index + 1] = value(cut)
            if cut.stored == thinking.OPENER:  # and so it is for every smaller budget
                break
        totals += own
    return (totals / len(answer.responses)).tolist()


def _tokens(answer: Answer) -> Iterator[Tokens]:
    for attempt in answer.responses:
        if isinstance(attempt, Attempt) and attempt.tokens and not attempt.is_refusal:
            yield attempt.tokens


def _budgets(run: Run) -> list[int]:
    """Round numbers, up to the longest attempt or the run's own budget if that is less."""
    counts = [tokens for answer in run.answers for tokens in _tokens(answer)]
    longest = max(tokens.generated for tokens in counts)
    last = max(min(longest, _own_budget(run) or longest), 1)
    thought, spent = np.array([(tokens.thinking or 0, tokens.generated) for tokens in counts]).T
    costs = [_cost_of_reading(answer) for answer in run.answers for _ in _tokens(answer)]
    for steps in _STEPS:
        doublings = range(last.bit_length())
        round_ones = {
            (steps + step << power) // steps for power in doublings for step in range(steps)
        }
        budgets = sorted({last, *(budget for budget in round_ones if budget < last)})
        readings = np.searchsorted(budgets, spent) - np.searchsorted(budgets, thought)
        if np.dot(readings, costs) <= _MOST_READINGS:
            break
    return budgets


def _cost_of_reading(answer: Answer) -> int:
    length = len(answer.doc["passage"]) if answer.kind.takes_documents else 0
    return 1 + length // _CHARACTERS_IN_A_READING


def _own_budget(run: Run) -> int | None:
    """The largest, where its prompts or its documents each have their own."""
    given = [run.record.generation.get("max_gen_toks")]
    if isinstance(kind := run.kind, TextKind):
        is_stock = given[0] in (None, BY_DOCUMENT)
        given = [kind.budget_for(answer.doc) for answer in run.answers] if is_stock else given
    budget = max((own for own in given if isinstance(own, int)), default=None)
    return budget and budget + (run.record.thinking_budget or 0)
