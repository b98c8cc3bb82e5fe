"""A run: one model's answers to one task on one dataset."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from benedect.analysis.keys import without_keys
from benedect.analysis.presentation import Presentation, presentation_of
from benedect.analysis.settings import is_served
from benedect.render.formatting import small_share
from benedect_data.dataset.floors import Floors
from benedect_scoring import diagnosis
from benedect_scoring.answers import Answer
from benedect_scoring.estimates import Estimate, Observation
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.base import AnyKind, TextKind
from benedect_scoring.metrics import Metric
from benedect_scoring.paper_prompts import PROMPT_TASKS
from benedect_scoring.readings import REFUSED, UNREADABLE
from benedect_scoring.thinking import OPENER
from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness.scoring import other_filters


class Measurement(NamedTuple):
    value: float
    low: float
    high: float
    stderr: float
    n: int

    @classmethod
    def of(cls, metric: Metric, estimate: Estimate) -> "Measurement":
        return cls(estimate.value, *metric.interval(estimate), estimate.stderr, estimate.n)


_UNMEASURED = Measurement(math.nan, math.nan, math.nan, math.nan, 0)


def _estimate(metric: Metric, answers: Iterable[Answer]) -> Estimate:
    return metric.estimate(answer.observation(metric) for answer in answers)


@dataclass
class Run:
    model: str
    task: str
    signature: str
    floors: Floors
    source: Path
    # Of the task that got the answers. They are always read by today's rules.
    task_version: int = TASK_VERSION
    # Those that affect the score, and never a token or a path.
    settings: dict[str, Any] = field(default_factory=dict)
    # What the task noted in the results file.
    record: dict[str, Any] = field(default_factory=dict)
    logged: dict[str, Measurement] = field(default_factory=dict)
    # The headline under each of lm-eval's other filters.
    logged_by_filter: dict[str, float] = field(default_factory=dict)
    prompt_digest: str = ""
    docs_scored: int = 0
    docs_in_data: int = 0
    answers: list[Answer] = field(default_factory=list)
    is_human: bool = False
    # Set by `name_runs`: the model, and whatever tells it from the others.
    label: str = ""
    # The same, less what differs only in how it was asked.
    entrant: str = ""
    # From --label. It stands for both.
    given_name: str = ""
    # A hash of where the weights came from, for models whose public names are alike.
    origin: str | None = None
    # None for a likelihood task, and where older answers do not tell.
    thinking: bool | None = None
    # None before task version 3.
    labels_hash: str | None = None
    # Set by `mark_other_labels`, where other runs have the same signature and other labels.
    labels_mark: str = ""
    # Why the rows that it was run on can give no score.
    no_score: str | None = None

    @property
    def data_hash(self) -> str:
        return self.signature.rpartition(":")[2]

    @property
    def data_key(self) -> str:
        """Two runs used the same data when these agree, whatever the data was called."""
        return f"{self.data_hash} {self.labels_mark}".strip()

    @property
    def data_title(self) -> str:
        return self.signature + f" with labels {self.labels_mark}" * bool(self.labels_mark)

    @property
    def file_name(self) -> str:
        return without_keys(self.source.name)

    @property
    def is_in_words(self) -> bool:
        return isinstance(self.kind, TextKind)

    @property
    def is_from_the_paper(self) -> bool:
        """Whether the paper's tables, figures and results apply."""
        return self.task in PROMPT_TASKS

    @property
    def mode(self) -> tuple[str, ...]:
        """How its answers were made, unless greedily and without thinking. Modes share no row."""
        temperature = self.is_in_words and self.settings.get("temperature")
        shown = f"{temperature:g}" if isinstance(temperature, float) else temperature
        return (*["thinking"] * bool(self.thinking), *[f"temperature={shown}"] * bool(temperature))

    @property
    def is_partial(self) -> bool:
        return self.docs_scored < self.docs_in_data

    @property
    def data_name(self) -> str:
        return self.signature.partition(":")[0]

    @cached_property
    def kind(self) -> AnyKind:
        return kind_of(self.task)

    @property
    def presentation(self) -> Presentation:
        return presentation_of(self.kind)

    @cached_property
    def scores(self) -> dict[str, Measurement]:
        """From the raw answers where there are any; else as logged."""
        if not self.answers:
            return dict.fromkeys(self.logged, _UNMEASURED) if self.fault else self.logged
        # People never see both twins.
        metrics = [m for m in self.kind.metrics if not (self.is_human and m.needs_both_twins)]
        if self.fault:
            return {metric.name: _UNMEASURED._replace(n=len(self.answers)) for metric in metrics}
        return {m.name: Measurement.of(m, _estimate(m, self.answers)) for m in metrics}

    @property
    def headline(self) -> Measurement:
        return self.scores.get(self.kind.headline.name, _UNMEASURED)

    @property
    def merit(self) -> float:
        return self.kind.headline.merit(self.headline.value)

    def by_doc(self, metric: Metric) -> dict[str, Observation]:
        return {} if self.fault else {a.id: a.observation(metric) for a in self.answers}

    @cached_property
    def headline_by_doc(self) -> dict[str, Observation]:
        return self.by_doc(self.kind.headline)

    @cached_property
    def headline_by_filter(self) -> dict[str, float]:
        """Under the kind's other ways of reading, such as the paper's strict one."""
        if self.fault:
            return {}
        if not self.answers or (self.logged_by_filter and not self.is_rescored):
            return self.logged_by_filter
        return {
            name: _estimate(
                kind.headline, (Answer.of(kind, a.doc, a.stored) for a in self.answers)
            ).value
            for name, kind in other_filters(self.kind).items()
        }

    @property
    def is_rescored(self) -> bool:
        """Whether today's rules, or today's answers, are not those behind the logged scores."""
        logged = self.logged.get(self.kind.headline.name, _UNMEASURED).value
        return self.task_version != TASK_VERSION or not abs(logged - self.headline.value) < 1e-9

    @cached_property
    def fault(self) -> str | None:
        """Why the answers can have no score."""
        faults = (answer.fault for answer in self.answers)
        return self.no_score or next((f"Its {fault}" for fault in faults if fault), None)

    @property
    def cautions(self) -> list[str]:
        """What anyone who quotes the score must know, each with its cure."""
        limits = diagnosis.cautions(
            cut_off=self.unreadable["cut_off"],
            prompts_cut=self.record.get("prompts_cut", 0),
            answers=len(self.answers) or self.docs_scored,
            shortened=self.passages_cut,
        )
        noted = [self.fault, self.record.get("broken"), *self.record.get("cautions", ())]
        served = [self.failure_caution, self.refusal_caution]
        return [*filter(None, (*noted, *served, self.unreadable_caution)), *limits]

    @property
    def passages_cut(self) -> int:
        """Since version 3, a passage is shortened only where it keeps all its evidence."""
        return self.record.get("passages_shortened", 0) if self.task_version < 3 else 0

    @cached_property
    def _texts_of_failures(self) -> tuple[str, ...]:
        """What a request that failed inside HTTP 200 was stored as, before version 3."""
        if self.task_version >= 3 or not is_served(self.settings):
            return ()
        # A prompt that opened a think block put its opener before the empty text.
        is_chat = "chat" in str(self.settings.get("backend"))
        return ("",) if is_chat else ("", OPENER)

    def is_failure(self, answer: Answer) -> bool:
        return answer.label == UNREADABLE and answer.stored in self._texts_of_failures

    @cached_property
    def failure_caution(self) -> str | None:
        if not self._texts_of_failures:
            return None
        count = (
            sum(map(self.is_failure, self.answers)) if self.answers else self.unreadable["empty"]
        )
        if not count:
            return None
        return (
            f"{self._percent(count)} of replies are empty, which is how task version "
            f"{self.task_version} stored a request that failed. They count as wrong, so this "
            "may not be the model's score. Run it again."
        )

    @cached_property
    def refused(self) -> int:
        """How many replies the server refused or filtered."""
        if not self.answers:
            return self.record.get("refused", 0)
        return sum(answer.label == REFUSED for answer in self.answers)

    @property
    def refusal_caution(self) -> str | None:
        if not self.refused:
            return None
        return f"{self._percent(self.refused)} of replies were refused, and count as not right."

    def _percent(self, count: int) -> str:
        return small_share(self.share_of(count))

    @property
    def unreadable_caution(self) -> str | None:
        """Answers that were cut off have a caution of their own."""
        share = self.share_of(self.unreadable.total())
        if share - self.share_of(self.unreadable["cut_off"]) > diagnosis.UNREADABLE_LIMIT:
            return f"{share:.1%} of answers are unreadable, and count as wrong."
        return None

    def share_of(self, count: int) -> float:
        docs = len(self.answers) or self.docs_scored
        return count / docs if docs else math.nan

    @property
    def version_note(self) -> str | None:
        if self.task_version == TASK_VERSION:
            return None
        scored = "rescored by today's rules" if self.answers else "scored as it was logged"
        return f"It was run with task version {self.task_version}, and is {scored}."

    @property
    def thinking_note(self) -> str | None:
        if not self.thinking:
            return None
        budget = self.record.get("thinking_budget")
        room = f", with room for {budget:,} tokens of thinking" if budget else ""
        return f"It thought before it answered{room}."

    @cached_property
    def unreadable(self) -> Counter[str]:
        if not self.answers:
            return Counter(self.record.get("unreadable", {}))
        return Counter(answer.rule for answer in self.answers if answer.label == UNREADABLE)
