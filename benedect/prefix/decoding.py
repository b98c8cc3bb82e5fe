"""Greedy decoding over one copy of each shared prefix, with rows that come and go."""

from collections.abc import Collection, Iterator, Sequence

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
    slots = Slots(PrefillCache(capacity=scheduler.longest))
    seated: list[Row] = []  # the running rows, in the order of their slots
    while scheduler.running or scheduler.waiting:
        if rows := scheduler.admit():
            requests = [PrefillRequest(row.tokens, 1, i) for i, row in enumerate(rows, len(seated))]
            seated += rows
            slots.add([(row.prefix, row.length) for row in rows])
            logits = torch.cat(list(engine.read(slots.prefill_cache, requests, budget, slots)))
        else:
            rows = seated = _unseat(scheduler.evict(), seated, slots)
            logits = engine.step(slots, [row.generated[-1] for row in rows])
        for row, token in zip(rows, _choose(logits, rows), strict=True):
            row.generated.append(token)
        finished = [row for row in rows if row.settings.ends(row.generated)]
        scheduler.finish(finished)
        seated = _unseat(finished, seated, slots)
        yield from ((row.index, row.generated) for row in finished)


def _unseat(rows: Collection[Row], seated: list[Row], slots: Slots) -> list[Row]:
    """Frees the slots of `rows`, and gives the others in their new order."""
    freed = {slot for slot, row in enumerate(seated) if row in rows}
    return [seated[origin] for origin in slots.drop(freed)]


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
