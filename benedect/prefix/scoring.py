"""Log-likelihoods of continuations, sharing whatever their contexts have in common."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor

from benedect.prefix.engine import Reading


def score(
    read: Callable[[Sequence[Reading]], Iterator[Tensor]],
    requests: Sequence[tuple[list[int], list[int]]],
    max_length: int,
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
    parts = read(readings)
    for reading in readings:
        indices = by_input[tuple(reading.tokens)]
        continuations = [requests[index][1] for index in indices]
        yield from zip(indices, _likelihoods(parts, continuations, softmax_dtype), strict=True)


def _likelihoods(
    parts: Iterator[Tensor], continuations: list[list[int]], softmax_dtype: torch.dtype
) -> Iterator[tuple[float, bool]]:
    """Takes one reading's logits from `parts`, and keeps of each part only what is scored."""
    length = max(map(len, continuations))
    # [position, continuation]. The continuations end together, so short ones are padded in front.
    targets = torch.tensor([[0] * (length - len(tokens)) + tokens for tokens in continuations]).T
    chosen: list[list[float]] = []
    greedy: list[int] = []
    while len(greedy) < length:
        log_probabilities = next(parts).log_softmax(-1, dtype=softmax_dtype)
        here = targets[len(greedy) :][: len(log_probabilities)]
        chosen += log_probabilities.gather(1, here.to(log_probabilities.device)).tolist()
        greedy += log_probabilities.argmax(-1).tolist()
    for column, tokens in enumerate(continuations):
        # Summed as Python floats: over a long document even float32 could round twins into a tie.
        total = sum(position[column] for position in chosen[-len(tokens) :])
        yield total, greedy[-len(tokens) :] == tokens
