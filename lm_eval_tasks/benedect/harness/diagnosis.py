"""Saying that a run is broken, and how to mend it."""

from collections import Counter
from typing import NamedTuple

from benedect_data.exceptions import BenedectError
from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds.base import AnyKind
from benedect_scoring.scores import Score

UNREADABLE_LIMIT = 0.2
CUT_LIMIT = 0.02
# Some models think only on hard rows. A stray marker does not make a mode.
_THINKING_SHARE = 0.1
ALIKE = "All attempts are the same on"
_SMALLER_DOCUMENTS = (
    "`benedect build` makes smaller documents, with --figures from ledger or with --words from "
    "your own."
)
_LONGER_CONTEXT = "Give the model a longer context (max_length or max_model_len)"

_CURES = {
    "cut_off": "seem cut off before a verdict. They need a larger max_gen_toks or a longer context",
    "empty": "are empty. Give an instruction model --apply_chat_template",
    "passage_continued": (
        "repeat or continue the prompt. Give an instruction model --apply_chat_template, and use "
        "benedect_pairs for a base model"
    ),
    "repetition": "repeat the same words, as greedy decoding makes some models do",
    "hedge": "hedge or refuse. The _yn prompts press for an answer",
    "several": "name several numbers as wrong, though the prompt allows one",
    "contradiction": "name wrong figures and also say that none is wrong",
    "bad_number": "give a number that cannot be read whole",
    "no_verdict": "give no verdict. Read them with --log_samples and `benedect report`",
}


class UnusableAnswersError(BenedectError):
    """The answers came, and show that the set-up must change. No run should go on from them."""


class ThinkingCutOffError(UnusableAnswersError):
    """Every rank raises it together, so a training loop can go on."""


class LongPromptError(BenedectError):
    """A server cannot take a prompt whole."""


class CutOff(NamedTuple):
    """How many replies were."""

    in_all: int
    # Those that the context, or a server's limit, gave less than their budget.
    by_context: int = 0


def is_cut_off(kind: AnyKind, attempt: object, score: Score) -> bool:
    """A list of errors can break off anywhere, and still be read."""
    has_hit_limit = isinstance(attempt, Attempt) and attempt.finish_reason == "length"
    is_wrong = not score.values[kind.headline.name]
    return score.reading.rule == "cut_off" or (kind.takes_documents and has_hit_limit and is_wrong)


def is_thinking(thoughts: int, answers: int) -> bool:
    """Whether a run counts as one of a thinking model."""
    return thoughts > _THINKING_SHARE * answers


def unreadable_warning(reasons: Counter[str], answers: int) -> str | None:
    if reasons.total() <= UNREADABLE_LIMIT * answers:
        return None
    return (
        f"{reasons.total():,} of {answers:,} answers are unreadable and count as wrong, so the "
        "score says little about the model."
    ) + "".join(f"\n  - {n:,} {_CURES.get(reason, reason)}." for reason, n in reasons.most_common())


def cut_off_cautions(kind: AnyKind, cut: CutOff, answers: float) -> list[str]:
    """The score then measures the run's limits as well as the model."""
    by_context = min(cut.by_context, cut.in_all)
    is_many = cut.in_all > CUT_LIMIT * answers > 0
    found = []
    # It falls on the largest documents, where even a few replies move the horizon.
    if by_context and (is_many or kind.takes_documents):
        found.append(
            f"{_share(by_context, answers)} of answers were cut off where the context, or the "
            f"server's limit, left less than their budget. {_LONGER_CONTEXT}."
            + f" If it has none, {_SMALLER_DOCUMENTS}"
            * kind.takes_documents
        )
    if is_many and (by_budget := cut.in_all - by_context):
        found.append(
            f"{_share(by_budget, answers)} of answers were cut off before a verdict. Raise "
            "max_gen_toks in --gen_kwargs."
            + " It holds for all documents, so give more than the longest reply took."
            * kind.takes_documents
        )
    return found


def _share(count: int, answers: float) -> str:
    return "<0.1%" if count < 0.0005 * answers else f"{count / answers:.1%}"


def truncation_cautions(prompts_cut: int, answers: int, shortened: int = 0) -> list[str]:
    more_room = "Raise max_length in --model_args."
    findings = [
        (prompts_cut, f"prompts were truncated. {more_room}"),
        (shortened, f"passages were shortened to fit, and may have lost evidence. {more_room}"),
    ]
    return [f"{n / answers:.1%} of {text}" for n, text in findings if n > CUT_LIMIT * answers > 0]


def alike_caution(alike: int, rows: int) -> str | None:
    """Of the rows whose first attempt is long."""
    if alike <= max(0.9 * rows, 3):
        return None
    return (
        f"{ALIKE} {alike:,} of {rows:,} rows with a long reply, so they count as little more than "
        "one. Raise the temperature, or turn off the server's cache of replies."
    )


def cut_off_error(count: int, answers: int, budget: int, is_limited: bool) -> ThinkingCutOffError:
    more_room = (
        _LONGER_CONTEXT
        if is_limited
        else f"Raise the budget with --gen_kwargs max_gen_toks={max(4 * budget, 8192)}"
    )
    return ThinkingCutOffError(
        f"{count} of the first {answers} answers were cut off in their thinking, at {budget:,} "
        f"tokens, so the score would describe the budget and not the model. {more_room}, or turn "
        "thinking off. If the thinking runs in circles, sample with --gen_kwargs temperature=0.6."
    )


def overlong_error(
    task: str, count: int, total: int, limit: int, budget: int, instead: str | None = None
) -> BenedectError:
    """`instead` is what to use in place of shorter passages."""
    beside = f" beside the {budget:,} of max_gen_toks" if budget else ""
    shorter = "shorter data, such as provable"
    shorter += ", a zero-shot task or a lower max_gen_toks." if budget else "."
    return BenedectError(
        f"{task}: {count:,} of {total:,} prompts do not fit the model's {limit:,} tokens{beside}, "
        "and a cut could remove what decides the answer. Raise max_length in --model_args if the "
        f"model allows it (T5 does), or use {instead or shorter}"
    )
