"""What our tasks put in Inspect's logs, under `KEY` in the metadata of the task and of a sample."""

from collections.abc import Iterable
from typing import Annotated, Final

from more_itertools import map_reduce
from pydantic import BaseModel, Field, JsonValue

from benedect.analysis.rows import joined
from benedect.analysis.runs import Count
from benedect_data.dataset.edition import Edition
from benedect_scoring import thinking
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt, AttemptDetails
from benedect_scoring.kinds import kind_of
from benedect_scoring.version import TASK_VERSION

KEY = "benedect"
FORMAT: Final = 1
# The options for which our solver sends a value of its own.
OVERRIDDEN = ("temperature", "max_tokens", "seed")


class TaskHeader(BaseModel):
    format: Annotated[int, Field(ge=1, le=FORMAT)]
    # Its name in lm-eval.
    task: str
    task_version: Annotated[int, Field(ge=3, le=10**6)]
    prompt: str
    signature: Annotated[str, Field(pattern=r"^[^:]+:[0-9]{1,9}:[0-9a-f]+$")]
    labels_hash: Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]
    floors: dict[str, JsonValue]
    # In all the data.
    rows: Count

    @classmethod
    def of(cls, task: str, edition: Edition, rows: int) -> "TaskHeader":
        return cls(
            format=FORMAT,
            task=task,
            task_version=TASK_VERSION,
            prompt=kind_of(task).prompt.digest,
            signature=edition.signature,
            labels_hash=edition.labels_hash,
            floors=edition.stats.floors.model_dump(mode="json"),
            rows=rows,
        )

    @property
    def data(self) -> str:
        return f"{self.signature.rpartition(':')[2]} {self.labels_hash}"


class StoredReply(BaseModel):
    # As lm-eval's logs and submissions hold it.
    text: str
    details: AttemptDetails
    thought: bool = False
    # The rest is known only to our own solver.
    has_standard_prompt: bool = False
    budget: Count | None = None
    # The part of the budget that was for thinking, if any was due.
    room: Count | None = None
    # Whether it ran into a budget that the context, or the server, had lowered.
    met_context: bool = False
    # The options that were not sent as they were asked for.
    sent: dict[str, str] = {}
    # The user's values for `OVERRIDDEN`, as the solver found them.
    users: dict[str, int | float] | None = None
    # Those that the model's own files decided.
    settings: dict[str, str | float] = {}
    served_as: str | None = None
    # Of Inspect's message, which a later solver may follow with another.
    message_id: str | None = None

    @property
    def attempt(self) -> Attempt:
        return self.details.attempt(self.text)

    @property
    def is_cut_off(self) -> bool:
        return self.thought and thinking.after_thinking(self.text) is None


class SampleRecord(BaseModel):
    """The rest of a sample's metadata is its doc."""

    # Its place in the data.
    row: Count
    # A retry keeps the samples of the run before, whatever data it has now.
    data: str
    reply: StoredReply | None = None


def by_row(attempts: Iterable[tuple[int, Answer]]) -> list[Answer]:
    """Epochs as the attempts at a row, in the data's order."""
    rows = map_reduce(attempts, lambda own: own[0], lambda own: own[1], joined)
    return [rows[row] for row in sorted(rows)]
