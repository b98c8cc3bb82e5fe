"""Log-likelihoods of continuations, sharing whatever their contexts have in common."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch

from benedect.prefix.attention import LastRead
from benedect.prefix.engine import Engine, Reading


def score(
    engine: Engine,
    requests: Sequence[tuple[list[int], list[int]]],
    max_length: int,
    budget: int,
    softmax_dtype: torch.dtype,
) -> Iterator[tuple[int, tuple[float, bool]]]:
    """For each (context, continuation): its index, its log-likelihood, and whether it is greedy."""
    # Continuations that differ only in their last token, such as yes and no, share one reading.
    by_input: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for index, (context, continuation) in enumerate(requests):
        if not (context and 0 < len(continuation) <= max_length):
            raise ValueError(
                f"A continuation of {len(continuation)} tokens after {len(context)} cannot be "
                f"scored with max_length {max_length}."
            )
        by_input[tuple((context + continuation)[-(max_length + 1) : -1])].append(index)
    readings = [
        Reading(tokens, logits=max(len(requests[index][1]) for index in by_input[tokens]))
        for tokens in sorted(by_input)
    ]
    last_read = LastRead(capacity=max(map(len, by_input), default=0))
    for reading, logits in zip(readings, engine.read(last_read, readings, budget), strict=True):
        log_probabilities = logits.log_softmax(-1, dtype=softmax_dtype)
        greedy = log_probabilities.argmax(-1)
        for index in by_input[tuple(reading.tokens)]:
            target = torch.tensor(requests[index][1], device=logits.device)
            chosen = log_probabilities[-len(target) :].gather(1, target[:, None])
            # In float32: a sum in half precision would round twins into a tie.
            total = float(chosen.sum(dtype=torch.float32))
            yield index, (total, bool((greedy[-len(target) :] == target).all()))
