"""Greedy decoding over one copy of each shared prefix, with rows that come and go."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from benedect.prefix.cache import PrefillCache, Slots
from benedect.prefix.devices import upload
from benedect.prefix.engine import Engine, PrefillRequest
from benedect.prefix.scheduler import GenerationSettings, Row, Scheduler


def decode(
    engine: Engine,
    prompts: Sequence[list[int]],
    settings: Sequence[GenerationSettings],
    batch_size: int,
    budget: int,
) -> Iterator[tuple[int, list[int]]]:
    """Each prompt's index and new tokens, as it finishes. Each has its own settings."""
    scheduler = Scheduler(prompts, settings, batch_size, engine.tokens_that_fit())
    batch = _Batch(engine, Slots(PrefillCache(capacity=scheduler.longest)), budget)
    while scheduler.running or scheduler.waiting:
        if admitted := scheduler.admit():
            rows, logits = batch.add(admitted)
        else:
            batch.drop(scheduler.evict())
            rows, logits = batch.step()
        for row, token in zip(rows, _choose(logits, rows), strict=True):
            row.generated.append(token)
        finished = [row for row in rows if row.settings.ends(row.generated)]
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
        requests = [
            PrefillRequest(row.tokens, 1, slot) for slot, row in enumerate(rows, len(self.rows))
        ]
        self.rows += rows
        self.slots.add([(row.prefix, row.length) for row in rows])
        logits = self.engine.read(self.slots.prefill_cache, requests, self.budget, self.slots)
        return rows, torch.cat(list(logits))

    def step(self) -> tuple[list[Row], Tensor]:
        return self.rows, self.engine.step(self.slots, [row.generated[-1] for row in self.rows])

    def drop(self, rows: Collection[Row]) -> None:
        freed = {slot for slot, row in enumerate(self.rows) if row in rows}
        self.rows = [self.rows[origin] for origin in self.slots.drop(freed)]


def _choose(logits: Tensor, rows: list[Row]) -> list[int]:
    """`generate` applies a model's own repetition penalty even when greedy, so we do too."""
    penalties = [row.settings.repetition_penalty for row in rows]
    if set(penalties) != {1.0}:
        # Repeating a row's first token pads it without changing what it has seen.
        longest = max(row.length for row in rows)
        padded = [row.tokens + row.prompt[:1] * (longest - row.length) for row in rows]
        seen = upload(padded, logits.device)
        penalty = upload(penalties, logits.device, np.float32)[:, None]
        logits = logits.float()
        old = logits.gather(1, seen)
        logits.scatter_(1, seen, torch.where(old < 0, old * penalty, old / penalty))
    return logits.argmax(-1).tolist()
