"""A run: one model's answers to one task on one dataset."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, JsonValue

from benedect.analysis.horizon import Horizon, horizon_of
from benedect.analysis.runners import INSPECT, RUNNER, in_inspects_words
from benedect_data.dataset.edition import AnyFloors
from benedect_scoring.answers import Answer, metrics_of
from benedect_scoring.attempts import MOST_ATTEMPTS
from benedect_scoring.estimates import Estimate, Observation
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.base import AnyKind, TextKind
from benedect_scoring.metrics import GENERATION_ERROR, Metric
from benedect_scoring.readings import REFUSED, UNREADABLE, Reading
from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness.scoring import other_filters

Count = Annotated[int, Field(ge=0, le=10**9)]
# How answers were made, unless greedily and without thinking. Modes never share a row.
Mode = tuple[str, ...]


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


def measure(metric: Metric, answers: Iterable[Answer]) -> Measurement:
    return Measurement.of(metric, metric.estimate(answer.observation(metric) for answer in answers))


def estimate_without_rows(value: float, stderr: float, n: int, docs: int) -> Estimate:
    """The number of clusters is not logged, and hardly moves an interval."""
    return Estimate(value, stderr, n, clusters=max(docs // 2, 2))


class RunData(NamedTuple):
    """What a run was scored on."""

    signature: str
    floors: AnyFloors
    labels_hash: str | None = None
    # Set by `mark_other_labels`, where other runs have the same signature and other labels.
    labels_mark: str = ""

    @property
    def name(self) -> str:
        return self.signature.partition(":")[0]

    @property
    def hash(self) -> str:
        return self.signature.rpartition(":")[2]

    @property
    def key(self) -> str:
        """Two runs used the same data when these agree, whatever the data was called."""
        return f"{self.hash} {self.labels_mark}".strip()

    @property
    def title(self) -> str:
        return self.signature + f" with labels {self.labels_mark}" * bool(self.labels_mark)


class TaskRecord(BaseModel):
    """What was noted as the run was made."""

    # By the task.
    attempts: Annotated[int, Field(ge=1, le=MOST_ATTEMPTS)] = 1
    # Stands for all the user's seeds, or was drawn without any. None if greedy, or in older logs.
    seed: int | None = None
    # A hash of what a server called the model in its replies.
    served_as: str | None = None
    thinking_budget: Count | None = None
    broken: str | None = None
    cautions: list[str] = []
    refused: Count = 0
    unreadable: dict[str, Count] = {}
    # Replies, as `diagnosis.CutOff` has them.
    cut_off: Count | None = None
    cut_by_context: Count = 0
    prompts_cut: Count | None = None
    passages_shortened: Count | None = None
    # By the runner.
    generation: dict[str, JsonValue] = {}
    max_length: JsonValue = None
    had_limit: bool = False
    # Its version.
    lm_eval: JsonValue = None
    inspect: str | None = None
    date: float = 0


@dataclass(eq=False)
class Run:
    model: str
    task: str
    data: RunData
    source: Path
    # Of the task that got the answers. They are always read by today's rules.
    task_version: int = TASK_VERSION
    # A hash of where the weights came from, for models whose public names are alike.
    origin: str | None = None
    # Those that affect the score, and never a token or a path.
    settings: dict[str, Any] = field(default_factory=dict)
    # None for a likelihood task, and where the answers do not tell.
    thinking: bool | None = None
    is_human: bool = False
    has_standard_prompt: bool = True
    prompt_digest: str = ""
    record: TaskRecord = field(default_factory=TaskRecord)

    docs_scored: int = 0
    docs_in_data: int = 0
    answers: list[Answer] = field(default_factory=list)
    # Why the rows that it was run on can give no score.
    no_score: str | None = None
    # The runner's own scores, and its headline under each of its other filters.
    logged: dict[str, Measurement] = field(default_factory=dict)
    logged_by_filter: dict[str, float] = field(default_factory=dict)

    # Set by `one_of_each`: the results files whose attempts it holds, if they are several.
    pooled_from: tuple[Path, ...] = ()
    # Set by `name_runs`: the model, and whatever tells it from the others.
    name: str = ""
    # The same, less what differs only in how it was asked.
    row_name: str = ""

    @cached_property
    def kind(self) -> AnyKind:
        return kind_of(self.task)

    @property
    def is_in_words(self) -> bool:
        return isinstance(self.kind, TextKind)

    @property
    def is_partial(self) -> bool:
        return self.docs_scored < self.docs_in_data

    @property
    def is_of_inspect(self) -> bool:
        return self.settings.get(RUNNER) == INSPECT

    def worded(self, advice: str) -> str:
        """With the options of its own runner."""
        return in_inspects_words(advice) if self.is_of_inspect else advice

    @property
    def sources(self) -> tuple[Path, ...]:
        return self.pooled_from or (self.source,)

    @property
    def is_sampled(self) -> bool:
        """A temperature that was left to the server counts as sampling."""
        sent = self.record.generation
        is_greedy = (
            sent.get("do_sample") is False or sent.get("top_k") == 1 or sent.get("top_p") == 0
        )
        return self.is_in_words and bool(sent.get("temperature")) and not is_greedy

    @property
    def attempts(self) -> int:
        """At each row. All rows have as many."""
        return len(self.answers[0].responses) if self.answers else self.record.attempts

    @property
    def replies(self) -> int:
        """All the attempts at all the rows."""
        return (len(self.answers) or self.docs_scored) * self.attempts

    @property
    def mode(self) -> Mode:
        temperature = self.is_in_words and self.settings.get("temperature")
        shown = f"{temperature:g}" if isinstance(temperature, float) else temperature
        return (*["thinking"] * bool(self.thinking), *[f"temperature={shown}"] * bool(temperature))

    @cached_property
    def fault(self) -> str | None:
        """Why the answers can have no score."""
        faults = Counter(filter(None, (answer.fault for answer in self.answers)))
        if self.no_score or not faults:
            return self.no_score
        ((fault, count),) = faults.most_common(1)
        return f"For {count:,} of {len(self.answers):,} docs, the {fault}"

    @cached_property
    def metrics(self) -> tuple[Metric, ...]:
        """Its kind's, and those of several attempts and of tokens if it has them."""
        if not self.answers:
            return self.kind.metrics_with(
                self.attempts, self.kind.answer_tokens.name in self.logged
            )
        # People never see both twins.
        metrics = metrics_of(self.kind, self.answers)
        return tuple(m for m in metrics if not (self.is_human and m.needs_both_twins))

    @cached_property
    def scores(self) -> dict[str, Measurement]:
        """From the raw answers where there are any; else as logged."""
        if not self.answers:
            return dict.fromkeys(self.logged, _UNMEASURED) if self.fault else self.logged
        if self.fault:
            return {m.name: _UNMEASURED._replace(n=len(self.answers)) for m in self.metrics}
        return {metric.name: measure(metric, self.answers) for metric in self.metrics}

    @property
    def defined_scores(self) -> dict[str, float]:
        """A model that names no figure has no precision."""
        return {name: own.value for name, own in self.scores.items() if not math.isnan(own.value)}

    @property
    def headline(self) -> Measurement:
        return self.scores.get(self.kind.headline.name, _UNMEASURED)

    @cached_property
    def horizon(self) -> Horizon | None:
        return horizon_of(self.answers)

    @property
    def tokens(self) -> Measurement | None:
        """Generated in an attempt."""
        found = self.scores.get(self.kind.answer_tokens.name, _UNMEASURED)
        return None if math.isnan(found.value) else found

    @cached_property
    def headline_by_doc(self) -> dict[str, Observation]:
        return {} if self.fault else {a.id: a.observation(self.kind.headline) for a in self.answers}

    @cached_property
    def headline_by_filter(self) -> dict[str, float]:
        """Under the kind's other ways of reading, such as the paper's strict one."""
        if self.fault:
            return {}
        logged = self.logged.get(self.kind.headline.name, _UNMEASURED).value
        is_as_logged = abs(logged - self.headline.value) < 1e-9
        is_current = self.logged_by_filter and is_as_logged and self.task_version == TASK_VERSION
        if is_current or not self.answers:
            return self.logged_by_filter
        found = {}
        for name, kind in other_filters(self.kind).items():
            read_again = (Answer.of(kind, answer.doc, *answer.responses) for answer in self.answers)
            found[name] = measure(kind.headline, read_again).value
        return found

    @cached_property
    def refused(self) -> int:
        """How many replies the server refused or filtered."""
        if not self.answers:
            return self.record.refused
        return sum(reading.label == REFUSED for reading in self._readings())

    @cached_property
    def unreadable(self) -> Counter[str]:
        """How many replies, by the reason."""
        if not self.answers:
            return Counter(self.record.unreadable)
        return Counter(reading.rule for reading in self._readings() if reading.label == UNREADABLE)

    @property
    def unreadable_share(self) -> float:
        """As its metric has it, since that of the suite weighs the prompts alike."""
        measured = self.defined_scores.get(GENERATION_ERROR.name)
        return self.share_of(self.unreadable.total()) if measured is None else measured

    def share_of(self, count: int) -> float:
        """Of its replies."""
        return count / self.replies if self.replies else math.nan

    def _readings(self) -> Iterator[Reading]:
        return (score.reading for answer in self.answers for score in answer.scores)


def by_mode(runs: Sequence[Run]) -> dict[Mode, list[Run]]:
    """A likelihood task has no mode. It joins the tasks of its own file, or else the plainest."""
    in_words = [run for run in runs if run.is_in_words]
    groups: dict[Mode, list[Run]] = {}
    for run in runs:
        beside = [run] if run.is_in_words else [r for r in in_words if run.source in r.sources]
        mode = min((other.mode for other in beside or in_words), default=())
        groups.setdefault(mode, []).append(run)
    return groups
