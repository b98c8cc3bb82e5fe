"""A run: one model's answers to one task on one dataset."""

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from benedect_data.dataset.floors import Floors
from lm_eval_tasks.benedect import diagnosis
from lm_eval_tasks.benedect.kinds import kind_of
from lm_eval_tasks.benedect.kinds.base import UNREADABLE, Answer, Kind
from lm_eval_tasks.benedect.kinds.estimates import Estimate, RowScore
from lm_eval_tasks.benedect.kinds.metric import Metric
from lm_eval_tasks.benedect.prompts import TASK_VERSION


class Score(NamedTuple):
    value: float
    low: float
    high: float
    stderr: float
    n: int

    @classmethod
    def of(cls, metric: Metric, estimate: Estimate) -> "Score":
        return cls(estimate.value, *metric.interval(estimate), estimate.stderr, estimate.n)


_NO_SCORE = Score(math.nan, math.nan, math.nan, math.nan, 0)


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
    logged: dict[str, Score] = field(default_factory=dict)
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

    @property
    def data_hash(self) -> str:
        """Two runs used the same data when these agree, whatever the data was called."""
        return self.signature.rpartition(":")[2]

    @property
    def is_partial(self) -> bool:
        return self.docs_scored < self.docs_in_data

    @property
    def data_name(self) -> str:
        return self.signature.partition(":")[0]

    @cached_property
    def kind(self) -> Kind:
        return kind_of(self.task)

    @cached_property
    def scores(self) -> dict[str, Score]:
        """From the raw answers where there are any; else as logged."""
        if not self.answers:
            return self.logged
        # People never see both twins.
        metrics = [m for m in self.kind.metrics if not (self.is_human and m.needs_both_twins)]
        if self.fault:
            return {metric.name: _NO_SCORE._replace(n=len(self.answers)) for metric in metrics}
        rows = [answer.scores for answer in self.answers]
        return {m.name: Score.of(m, m.estimate(row[m.name] for row in rows)) for m in metrics}

    @property
    def headline(self) -> Score:
        return self.scores.get(self.kind.headline.name, _NO_SCORE)

    @property
    def merit(self) -> float:
        return self.kind.headline.merit(self.headline.value)

    def by_doc(self, metric: Metric) -> dict[str, RowScore]:
        return {answer.id: answer.scores[metric.name] for answer in self.answers}

    @cached_property
    def headline_by_doc(self) -> dict[str, RowScore]:
        return self.by_doc(self.kind.headline)

    @cached_property
    def headline_by_filter(self) -> dict[str, float]:
        """Under the kind's other ways of reading, such as the paper's strict one."""
        if not self.answers or (self.logged_by_filter and not self.is_rescored):
            return self.logged_by_filter
        found, metric = {}, self.kind.headline
        for name, read in self.kind.other_filters(self.kind.prompt(self.task)).items():
            answers = (a._replace(label=read(a.doc, str(a.response))) for a in self.answers)
            found[name] = metric.estimate(answer.scores[metric.name] for answer in answers).value
        return found

    @property
    def is_rescored(self) -> bool:
        """Whether today's rules, or today's answers, are not those behind the logged scores."""
        logged = self.logged.get(self.kind.headline.name, _NO_SCORE).value
        return self.task_version != TASK_VERSION or not abs(logged - self.headline.value) < 1e-9

    @cached_property
    def fault(self) -> str | None:
        """Why the answers can have no score."""
        faults = (self.kind.fault(answer.response) for answer in self.answers)
        return next((f"Its {fault}" for fault in faults if fault), None)

    @property
    def cautions(self) -> list[str]:
        """What anyone who quotes the score must know, each with its cure."""
        limits = diagnosis.cautions(
            cut_off=self.unreadable["cut_off"],
            prompts_cut=self.record.get("prompts_cut", 0),
            answers=len(self.answers) or self.docs_scored,
            shortened=self.record.get("passages_shortened", 0),
        )
        noted = [self.fault, self.record.get("broken"), *self.record.get("cautions", ())]
        return [*filter(None, (*noted, self.unreadable_caution)), *limits]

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
        scored = "again by today's rules" if self.answers else "as it was logged"
        return f"It was run with task version {self.task_version}, and is scored {scored}."

    @cached_property
    def unreadable(self) -> Counter[str]:
        if not self.answers:
            return Counter(self.record.get("unreadable", {}))
        return Counter(answer.rule for answer in self.answers if answer.label == UNREADABLE)
