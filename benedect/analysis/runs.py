"""A run: one model's answers to one task on one dataset."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from benedect.analysis.settings import at_revision, short_name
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
    prompt_digest: str = ""
    docs_scored: int = 0
    docs_in_data: int = 0
    answers: list[Answer] = field(default_factory=list)
    is_human: bool = False
    # Set by `name_runs`: the model, and whatever tells it from the others.
    label: str = ""

    @property
    def data_hash(self) -> str:
        """Two runs used the same data when these agree, whatever the data was called."""
        return self.signature.rpartition(":")[2]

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

    def headline_by_doc(self) -> dict[str, RowScore]:
        return self.by_doc(self.kind.headline)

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
        return [*filter(None, noted), *limits]

    @property
    def version_note(self) -> str | None:
        if self.task_version == TASK_VERSION:
            return None
        scored = "again by today's rules" if self.answers else "as it was logged"
        return f"It was run with task version {self.task_version}, and is scored {scored}."

    @property
    def unreadable(self) -> Counter[str]:
        if not self.answers:
            return Counter(self.record.get("unreadable", {}))
        return Counter(answer.rule for answer in self.answers if answer.label == UNREADABLE)


def name_runs(runs: list[Run]) -> None:
    """Runs get one label only if their model, settings and task version are the same."""
    mixed_versions = len({run.task_version for run in runs}) > 1
    by_name: dict[str, list[Run]] = defaultdict(list)
    for run in runs:
        by_name[at_revision(short_name(run.model), run.settings)].append(run)
    for name, namesakes in by_name.items():
        models = list(dict.fromkeys(run.model for run in namesakes))
        keys = dict.fromkeys(key for run in namesakes for key in run.settings)
        differing = [key for key in keys if len({str(r.settings.get(key)) for r in namesakes}) > 1]
        for run in namesakes:
            marks = [f"{key}={run.settings[key]}" for key in differing if key in run.settings]
            if len(models) > 1:
                marks.insert(0, f"#{models.index(run.model) + 1}")
            if mixed_versions and run.task_version != TASK_VERSION:
                marks.append(f"task version {run.task_version}")
            run.label = f"{name} ({', '.join(marks)})" if marks else name
