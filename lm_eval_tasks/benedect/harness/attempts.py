"""Several attempts at a row, each a request of its own with a seed of its own.

Many servers refuse `n`, and with it no attempt could be kept before the longest had ended.
"""

import copy
import random
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lm_eval.api.instance import Instance

from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from benedect_scoring.attempts import MOST_ATTEMPTS

ATTEMPTS_KEY = "benedect_attempts"
# Some servers take no seed beyond a signed 32-bit integer.
_SEEDS = 2**31 - 1


@dataclass
class Request(Instance):
    # Counted from 0.
    attempt: int = 0
    # None for greedy decoding.
    seed: int | None = None
    # What its doc allows beyond `max_gen_toks`, as far as the context has room.
    growth: int = 0

    def with_prompt(self, prompt: Any) -> "Request":
        return self._with(prompt, self.args[1])

    def with_options(self, **options: Any) -> "Request":
        return self._with(self.args[0], {**self.args[1], **options})

    def _with(self, prompt: Any, options: dict[str, Any]) -> "Request":
        other = copy.copy(self)
        other.arguments = (prompt, options, *self.args[2:])
        return other


def attempts_in(given: object) -> int:
    if given is None:
        return 1
    if not str(given).isdecimal() or not 0 < int(str(given)) <= MOST_ATTEMPTS:
        raise BenedectError(
            f"--metadata {ATTEMPTS_KEY} is {given!r}. Give a whole number from 1 to "
            f"{MOST_ATTEMPTS:,}."
        )
    return int(str(given))


def is_sampled(options: Mapping[str, Any]) -> bool:
    """A server samples at any temperature but 0, and never sees do_sample."""
    return bool(options.get("temperature"))


def require_sampling(attempts: int, options: Mapping[str, Any]) -> None:
    leaves_one_token = options.get("top_k") == 1 or options.get("top_p") == 0
    if attempts > 1 and (
        leaves_one_token or not (is_sampled(options) and options.get("do_sample", True))
    ):
        raise BenedectError(
            f"{ATTEMPTS_KEY} is {attempts}, but decoding is greedy, so every attempt would be the "
            "same. Sample as the model's makers advise, such as with --gen_kwargs "
            "temperature=0.6,top_p=0.95. For a server that allows no other, give temperature=1."
        )


def seed_of_run(given: Sequence[object], gather: Callable[[int], list[int]] | None) -> int:
    """From all the seeds that a user can set. Without any, it is drawn as torch would draw."""
    if any(seed is not None for seed in given):
        return _seed(*given)
    torch = sys.modules.get("torch")
    drawn = int(torch.randint(_SEEDS, ())) if torch else random.randrange(_SEEDS)
    return gather(drawn)[0] if gather else drawn  # since ranks may hold parts of one model


def requests_for(
    instance: Instance, row_id: str, attempts: int, seed: int, growth: int = 0
) -> list[Request]:
    """An attempt's seed depends on neither --limit, nor the rank, nor the number of attempts."""
    prompt, options, *rest = instance.args
    fields = (instance.request_type, instance.doc)
    place = (instance.idx, (instance.task_name, instance.doc_id, 1))
    if not is_sampled(options):
        return [Request(*fields, instance.args, *place, growth=growth)]
    arguments = (prompt, {name: value for name, value in options.items() if name != "seed"}, *rest)
    keys = (seed, instance.task_name, row_id)
    return [
        Request(
            *fields, arguments, *place, attempt=attempt, seed=_seed(*keys, attempt), growth=growth
        )
        for attempt in range(attempts)
    ]


def _seed(*keys: object) -> int:
    """Never 0, which some servers take for no seed."""
    return int(digest(*keys), 16) % _SEEDS + 1
