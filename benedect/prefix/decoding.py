"""Decoding over one copy of whatever rows have in common, with rows that come and go."""

from collections.abc import Collection, Iterator, Sequence

import torch
from more_itertools import map_reduce
from torch import Tensor

from benedect.prefix.cache import PrefillCache, Slots
from benedect.prefix.devices import upload
from benedect.prefix.engine import Engine, PrefillRequest
from benedect.prefix.sampler import NO_TOKEN, Sampler
from benedect.prefix.scheduler import Row, Scheduler
from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.sampling import uniform


def decode(
    engine: Engine, unfinished: Sequence[Row], batch_size: int, budget: int
) -> Iterator[list[Row]]:
    """Goes on until all rows have ended. Each pass gives those that it added a token to."""
    scheduler = Scheduler(unfinished, batch_size, engine.tokens_that_fit())
    slots = Slots(PrefillCache(capacity=scheduler.longest), scheduler.room)
    seated: list[Row] = []  # the running rows, in the order of their slots
    while scheduler.running or scheduler.waiting:
        if rows := scheduler.admit():
            requests = [PrefillRequest(row.tokens, 1, i) for i, row in enumerate(rows, len(seated))]
            seated = seated + rows
            for row in rows:
                slots.add(row.length, row.page_names)
            logits = torch.cat(list(engine.read(slots.prefill_cache, requests, budget, slots)))
        else:
            rows = seated = _unseat(scheduler.evict(), seated, slots)
            logits = engine.step(slots, [row.generated[-1] for row in rows])
        for row, token in zip(rows, _choose(logits, rows), strict=True):
            row.add(token)
        finished = [row for row in rows if row.has_ended]
        scheduler.finish(finished)
        seated = _unseat(finished, seated, slots)
        yield rows


def _unseat(rows: Collection[Row], seated: list[Row], slots: Slots) -> list[Row]:
    """Frees the slots of `rows`, and gives the others."""
    if rows:
        slots.drop({slot for slot, row in enumerate(seated) if row in rows})
    return [row for row in seated if row not in rows]


def _choose(logits: Tensor, rows: list[Row]) -> list[int]:
    """It waits for the device only once."""
    groups = map_reduce(range(len(rows)), lambda place: rows[place].settings.sampler)
    chosen = torch.empty(len(rows), dtype=torch.int64, device=logits.device)
    for sampler, places in groups.items():
        index = upload(places, logits.device)
        own = logits if len(groups) == 1 else logits.index_select(0, index)
        chosen[index] = _choose_with(sampler, own, [rows[place] for place in places])
    tokens = chosen.tolist()
    if NO_TOKEN in tokens:
        raise BenedectError(
            "The model's logits hold NaN or infinity, so no token can be drawn. If it runs in "
            "float16, use dtype=bfloat16 or float32 in --model_args."
        )
    return tokens


def _choose_with(sampler: Sampler, logits: Tensor, rows: list[Row]) -> Tensor:
    logits = sampler.penalize(logits, [row.prompt for row in rows], [row.generated for row in rows])
    if not sampler.do_sample:
        return logits.argmax(-1)
    return sampler.draw(logits, [uniform(row.seed, len(row.generated)) for row in rows])
