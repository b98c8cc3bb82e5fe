"""Log-likelihoods of continuations, sharing whatever their contexts have in common."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np
import torch
from torch import Tensor

from benedect.prefix.devices import upload
from benedect.prefix.engine import PrefillRequest

# A request's index, a token of its continuation, and whether that is the last one.
_Target = tuple[int, int, bool]
# The log-softmax of a whole pass would take as much memory again as its logits.
_POSITIONS_AT_ONCE = 64


def score(
    read: Callable[[Sequence[PrefillRequest]], Iterator[Tensor]],
    requests: Sequence[tuple[list[int], list[int]]],
    max_length: int,
    softmax_dtype: torch.dtype,
) -> Iterator[tuple[int, tuple[float, bool]]]:
    """For each (context, continuation): its index, its log-likelihood, and whether it is greedy."""
    # Continuations that differ only in their last token, such as yes and no, share one input.
    by_input: dict[tuple[int, ...], dict[int, list[int]]] = defaultdict(dict)
    for index, (context, continuation) in enumerate(requests):
        if not (context and 0 < len(continuation) <= max_length):
            raise ValueError(
                f"A continuation of {len(continuation)} tokens after {len(context)} cannot be "
                f"scored with max_length {max_length}."
            )
        by_input[tuple((context + continuation)[-(max_length + 1) : -1])][index] = continuation
    inputs = sorted(by_input)
    prefills = [
        PrefillRequest(tokens, max(map(len, by_input[tokens].values()))) for tokens in inputs
    ]
    wanted = (targets for tokens in inputs for targets in _by_position(by_input[tokens]))
    # Summed as Python floats: over a long document even float32 could round twins into a tie.
    totals, all_greedy = [0.0] * len(requests), [True] * len(requests)
    for logits in filter(len, read(prefills)):
        scored = _look_up(logits, list(islice(wanted, len(logits))), softmax_dtype)
        del logits  # or it would outlive the next pass
        for (index, _, is_last), log_probability, is_greedy in scored:
            totals[index] += log_probability
            all_greedy[index] &= bool(is_greedy)
            if is_last:
                yield index, (totals[index], all_greedy[index])


def _by_position(continuations: dict[int, list[int]]) -> Iterator[list[_Target]]:
    """The targets at each position of one input. Its continuations end together."""
    for back in range(max(map(len, continuations.values())), 0, -1):
        begun = ((index, tokens) for index, tokens in continuations.items() if len(tokens) >= back)
        yield [(index, tokens[-back], back == 1) for index, tokens in begun]


def _look_up(
    logits: Tensor, by_position: list[list[_Target]], softmax_dtype: torch.dtype
) -> Iterator[tuple[_Target, float, float]]:
    """Each target, its log-probability, and 1 if it is the likeliest token. It waits only once."""
    figures = []
    for start in range(0, len(logits), _POSITIONS_AT_ONCE):
        part = slice(start, start + _POSITIONS_AT_ONCE)
        pairs = [(i, token) for i, here in enumerate(by_position[part]) for _, token, _ in here]
        places, tokens = upload(np.transpose(pairs), logits.device)
        log_probabilities = logits[part].log_softmax(-1, dtype=softmax_dtype)
        is_greedy = (log_probabilities.argmax(-1)[places] == tokens).to(softmax_dtype)
        figures.append(torch.stack([log_probabilities[places, tokens], is_greedy]))
    targets = (target for here in by_position for target in here)
    return zip(targets, *torch.cat(figures, dim=1).tolist(), strict=True)
