"""Greedy decoding over one copy of the prompts' shared prefix, with rows that come and go."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor

from benedect.prefix.attention import LastRead, Slots, common_length
from benedect.prefix.engine import Engine, Reading
from benedect.prefix.scheduler import Row, Scheduler


@dataclass(frozen=True)
class Settings:
    max_new_tokens: int
    is_finished: Callable[[list[int]], bool]
    repetition_penalty: float

    def ends(self, generated: list[int]) -> bool:
        return len(generated) >= self.max_new_tokens or self.is_finished(generated)


def decode(
    engine: Engine, prompts: Sequence[list[int]], settings: Settings, batch_size: int, budget: int
) -> Iterator[tuple[int, list[int]]]:
    """Each prompt's index and new tokens, as it finishes."""
    prefix = min(common_length(min(prompts), max(prompts)), min(map(len, prompts)) - 1)
    scheduler = Scheduler(prompts, prefix, settings.max_new_tokens, batch_size)
    batch = _Batch(engine, Slots(LastRead(capacity=scheduler.longest), prefix), budget)
    while scheduler.running or scheduler.waiting:
        if admitted := scheduler.admit():
            rows, logits = batch.add(admitted)
        else:
            batch.drop(scheduler.evict())
            rows, logits = batch.step()
        for row, token in zip(
            rows, _choose(logits, rows, settings.repetition_penalty), strict=True
        ):
            row.generated.append(token)
        finished = [row for row in rows if settings.ends(row.generated)]
        scheduler.finish(finished)
        batch.drop(finished)
        yield from ((row.index, row.generated) for row in finished)


@dataclass
class _Batch:
    """The running rows, in the order of their slots. `add` and `step` give rows and next logits."""

    engine: Engine
    slots: Slots
    budget: int
    rows: list[Row] = field(default_factory=list)

    def add(self, rows: list[Row]) -> tuple[list[Row], Tensor]:
        readings = [Reading(row.tokens, 1, slot) for slot, row in enumerate(rows, len(self.rows))]
        self.rows += rows
        self.slots.add([row.length - self.slots.prefix for row in rows])
        logits = self.engine.read(self.slots.last_read, readings, self.budget, self.slots)
        return rows, torch.cat(list(logits))

    def step(self) -> tuple[list[Row], Tensor]:
        return self.rows, self.engine.step(self.slots, [row.generated[-1] for row in self.rows])

    def drop(self, rows: Collection[Row]) -> None:
        freed = {slot for slot, row in enumerate(self.rows) if row in rows}
        self.rows = [self.rows[origin] for origin in self.slots.drop(freed)]


def _choose(logits: Tensor, rows: list[Row], penalty: float) -> list[int]:
    """`generate` applies a model's own repetition penalty even when greedy, so we do too."""
    if penalty != 1.0:
        logits = logits.float()
        for scores, row in zip(logits, rows, strict=True):
            seen = torch.tensor(row.tokens, device=logits.device)
            old = scores[seen]
            scores[seen] = torch.where(old < 0, old * penalty, old / penalty)
    return logits.argmax(-1).tolist()
