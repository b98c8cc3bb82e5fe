"""What a kind of task must say about itself, and the two ways in which a model can answer."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, TypeVar

from benedect_data.dataset.edition import AnyFloors, Edition
from benedect_data.exceptions import BenedectError
from benedect_scoring import reducers
from benedect_scoring.attempts import Attempt
from benedect_scoring.metrics import TOKENS, Metric
from benedect_scoring.prompts import Doc, Prompt
from benedect_scoring.readings import REFUSAL, LogOdds, NoAnswer, Reading
from benedect_scoring.scores import Score

Loglikelihoods = Sequence[float]
# A context and its continuation.
Request = tuple[str, str]

NOT_FINITE = (
    "log-likelihoods are NaN or infinite. The weights have diverged, or float16 has overflowed: "
    "try dtype=bfloat16 or float32."
)
# The log-likelihoods of identical texts can differ by this much between batches.
_TIE = 1e-6

# The metrics of several attempts: the start of each one's name, its label, and its reducer.
_OVER_ATTEMPTS = (
    ("majority", "Majority right", reducers.majority),
    ("any", "Any attempt right", reducers.best),
    ("all", "All attempts right", reducers.worst),
)

_Response = TypeVar("_Response")
_Reading = TypeVar("_Reading", bound=Reading)


@dataclass(frozen=True)
class Kind(ABC, Generic[_Response, _Reading]):
    # One of `prompts`, or that of a user's own task file.
    prompt: Prompt

    # What the `kind` key of its task files says.
    name: ClassVar[str]
    # By task.
    prompts: ClassVar[Mapping[str, Prompt]]
    # The first is the headline. It must be a mean, since runs are compared and ranked by it.
    metrics: ClassVar[tuple[Metric, ...]]
    id_column: ClassVar[str] = "id"
    # Whether its data holds whole documents, and not twins.
    takes_documents: ClassVar[bool] = False

    @abstractmethod
    def read(self, doc: Doc, response: _Response) -> _Reading:
        """It may use what the prompt showed of the doc, and none of its labels."""

    @abstractmethod
    def score(self, doc: Doc, reading: _Reading) -> Score: ...

    @property
    def headline(self) -> Metric:
        return self.metrics[0]

    @property
    def answer_tokens(self) -> Metric:
        """It weighs the docs as the headline does."""
        shown: dict[str, Any] = {"label": "Tokens", "unit": TOKENS, "higher_is_better": False}
        own = replace(self.headline, name="answer_tokens", chance=None, **shown)
        return replace(own, reduce=reducers.mean_tokens, phrase="spends {value} an attempt on")

    def metrics_with(self, attempts: int, has_tokens: bool) -> tuple[Metric, ...]:
        """Those of a run with so many attempts at each row. Only answers in words add any."""
        return self.metrics

    def vote(self, doc: Doc, reading: _Reading) -> Hashable:
        """Attempts agree if this does. It must decide the headline."""
        return reading.label

    def docs(self, edition: Edition) -> list[dict[str, Any]]:
        """What the model is asked about. Scores within one `cluster` are not independent."""
        self.check_fit(edition.name, edition.has_documents)
        return edition.docs

    def check_fit(self, data: str, has_documents: bool) -> None:
        if has_documents and not self.takes_documents:
            raise BenedectError(
                f"{data} holds whole documents with any number of errors, and only benedect_audit "
                "can be scored on those. Use that task alone, or name data with twins, such as "
                "provable."
            )
        if self.takes_documents and not has_documents:
            raise BenedectError(
                f"benedect_audit takes whole documents, and {data} holds passages in twins. Name "
                "data with documents, such as ledger (in lm-eval, with --metadata "
                "benedect_data=ledger), or use benedect_locate."
            )

    def own_prompt_of(self, doc: Doc) -> str | None:
        """The task whose prompt asks this doc, where the docs of one task differ in that."""
        return None

    def is_error(self, doc: Doc) -> bool | None:
        """None for a doc that holds both twins, or has no twin."""
        return doc["is_error"]

    def wrong_number(self, doc: Doc) -> str | None:
        return doc["number"] if doc["is_error"] else None

    def floor(self, floors: AnyFloors) -> float | None:
        """The headline that can be had by a shortcut; None if it is unknown."""
        return floors.highest

    def objection_to(self, edition: Edition) -> str | None:
        return None


AnyKind = Kind[Any, Any]


class TextKind(Kind[Attempt, _Reading | NoAnswer]):
    """The model answers in words."""

    def prompt_for(self, doc: Doc) -> Prompt:
        return self.prompt

    def budget_for(self, doc: Doc) -> int:
        """The tokens for an answer, if the user sets none. A context must hold the prompt's own."""
        return self.prompt_for(doc).generation["max_gen_toks"]

    def metrics_with(self, attempts: int, has_tokens: bool) -> tuple[Metric, ...]:
        headline = replace(self.headline, chance=None, phrase=Metric.phrase)
        over_attempts = [
            replace(headline, name=f"{start}_{headline.name}", label=label, reduce=reduce)
            for start, label, reduce in _OVER_ATTEMPTS
        ]
        return (*self.metrics, *over_attempts * (attempts > 1), *[self.answer_tokens] * has_tokens)

    def read(self, doc: Doc, response: Attempt) -> _Reading | NoAnswer:
        if not isinstance(response, Attempt):
            raise TypeError(f"read takes Attempt(text), and not a {type(response).__name__}.")
        return REFUSAL if response.is_refusal else self.parse(doc, response.text)

    @abstractmethod
    def parse(self, doc: Doc, text: str) -> _Reading | NoAnswer: ...

    def variants(self) -> dict[str, "TextKind[_Reading]"]:
        """By name: the kind with other ways of reading, which are scored beside its own."""
        return {}


class LikelihoodKind(Kind[Loglikelihoods, LogOdds]):
    """The model gives the log-likelihoods of a few texts for each doc."""

    requests_per_doc: ClassVar[int]

    @abstractmethod
    def requests(self, doc: Doc, prompt_for: Callable[[Doc], str], chat: bool) -> list[Request]: ...

    def caution(self, loglikelihoods: Loglikelihoods, chat: bool) -> str | None:
        """It goes beside the score if it holds for most docs."""
        return None


def fault_in(loglikelihoods: Loglikelihoods) -> str | None:
    """Why no working model gives these, with the cure."""
    if not all(map(math.isfinite, loglikelihoods)):
        return NOT_FINITE
    # Of different texts, at most one can be certain.
    if max(loglikelihoods) > _TIE or not any(loglikelihoods):
        return (
            "log-likelihoods are all zero or above zero, as when a server returns none for the "
            "prompt. Use a server that supports `echo` with `logprobs`, such as vLLM, or run "
            "the model with --model hf-prefix or vllm."
        )
    return None


def win(lead: float) -> float:
    """Ties count half. A diverged model's NaN stays NaN, and does not pass for a loss."""
    return lead if math.isnan(lead) else 0.5 if abs(lead) < _TIE else float(lead > 0)
