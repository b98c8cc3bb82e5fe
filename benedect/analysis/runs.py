"""A run: one model's answers to one task on one dataset."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from benedect.analysis.answers import Answer
from benedect_data.floors import Floors
from lm_eval_tasks.benedect import diagnosis
from lm_eval_tasks.benedect.metrics import estimate_all, interval_of
from lm_eval_tasks.benedect.prompts import PROMPT_TASKS, TASK_VERSION


class Score(NamedTuple):
    value: float
    low: float
    high: float
    stderr: float
    n: int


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

    @property
    def is_prompted(self) -> bool:
        return self.task in PROMPT_TASKS

    @cached_property
    def scores(self) -> dict[str, Score]:
        """From the raw answers where there are any; else as logged."""
        if not self.answers:
            return self.logged
        estimates = estimate_all([answer.scores for answer in self.answers])
        if self.is_human:  # who never see both twins
            del estimates["pair_accuracy"]
        return {
            name: Score(found.value, *interval_of(name, found), found.stderr, found.n)
            for name, found in estimates.items()
        }

    @property
    def accuracy(self) -> Score:
        return self.scores.get("accuracy", Score(math.nan, math.nan, math.nan, math.nan, 0))

    @property
    def cautions(self) -> list[str]:
        """What anyone who quotes the score must know, each with its cure."""
        cut_off, prompts_cut = self.unreadable["cut_off"], self.record.get("prompts_cut", 0)
        return diagnosis.cautions(cut_off, prompts_cut, len(self.answers) or self.docs_scored)

    @property
    def unreadable(self) -> Counter[str]:
        if not self.answers:
            return Counter(self.record.get("unreadable", {}))
        return Counter(answer.rule for answer in self.answers if answer.label == "unreadable")


def short_name(model: str) -> str:
    """A Hub id as it is; a local path, or an address, by its last part."""
    parts = [part for part in model.partition("?")[0].replace("\\", "/").split("/") if part]
    is_local = len(parts) > 2 or model.startswith(("/", ".", "~")) or ":" in model.partition("/")[0]
    return parts[-1].rpartition("@")[2] if is_local and "/" in model.replace("\\", "/") else model


def name_runs(runs: list[Run]) -> None:
    """Runs get one label only if their model and settings are the same."""
    by_name: dict[str, list[Run]] = defaultdict(list)
    for run in runs:
        by_name[short_name(run.model)].append(run)
    for name, namesakes in by_name.items():
        models = list(dict.fromkeys(run.model for run in namesakes))
        keys = dict.fromkeys(key for run in namesakes for key in run.settings)
        differing = [key for key in keys if len({str(r.settings.get(key)) for r in namesakes}) > 1]
        for run in namesakes:
            marks = [f"{key}={run.settings[key]}" for key in differing if key in run.settings]
            if len(models) > 1:
                marks.insert(0, f"#{models.index(run.model) + 1}")
            run.label = f"{name} ({', '.join(marks)})" if marks else name
