"""Chooses each row's next token, from the distribution that transformers' `generate` has."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from benedect.prefix import devices
from benedect.prefix.devices import upload

# What `draw` gives for a row whose logits are no distribution.
NO_TOKEN = -1
# How many tokens to try first: without top-k, and beyond it, for those that tie with its last.
_CANDIDATES = 512
_SPARE_CANDIDATES = 32


@dataclass(frozen=True)
class Sampler:
    """The settings of `generate`, in the order in which it applies them."""

    encoder_repetition_penalty: float = 1.0
    repetition_penalty: float = 1.0
    do_sample: bool = False
    temperature: float = 1.0
    top_k: int = 0
    top_p: float = 1.0
    min_p: float = 0.0

    def out_of_range(self) -> set[str]:
        in_range = {
            "encoder_repetition_penalty": self.encoder_repetition_penalty > 0,
            "repetition_penalty": self.repetition_penalty > 0,
            "temperature": self.temperature > 0,
            "top_k": isinstance(self.top_k, int) and self.top_k >= 0,
            "top_p": self.top_p >= 0,
            "min_p": 0 <= self.min_p <= 1,
        }
        return {name for name, holds in in_range.items() if not holds}

    def penalize(
        self, logits: Tensor, prompts: Sequence[list[int]], answers: Sequence[list[int]]
    ) -> Tensor:
        """`generate` does so even when it is greedy."""
        if self.encoder_repetition_penalty != 1:
            logits = _penalized(logits, prompts, 1 / self.encoder_repetition_penalty)
        if self.repetition_penalty != 1:
            seen = [prompt + answer for prompt, answer in zip(prompts, answers, strict=True)]
            logits = _penalized(logits, seen, self.repetition_penalty)
        return logits

    def draw(self, logits: Tensor, uniforms: Sequence[float]) -> Tensor:
        """For each row, the first token whose cumulative probability exceeds its number.

        To sort a whole vocabulary takes a CPU as long as a small model's pass, so it tries the
        best few tokens first. A GPU would rather sort than wait to hear whether those were enough.
        """
        numbers = upload(uniforms, logits.device, np.float32 if logits.is_mps else np.float64)
        count = self.top_k + _SPARE_CANDIDATES if self.top_k else _CANDIDATES
        truncates = self.top_k or self.top_p < 1 or self.min_p
        if not truncates or count >= logits.shape[-1] or devices.prefers_few_calls(logits.device):
            return _first_beyond(self.final_scores(logits), numbers)
        tokens, scores, are_enough = self.best_few(logits, count)
        places = _first_beyond(scores, numbers)
        drawn = tokens.gather(1, places.clamp(min=0)[:, None])[:, 0]
        for row in (~are_enough | (places == NO_TOKEN)).nonzero():
            drawn[row] = _first_beyond(self.final_scores(logits[row]), numbers[row])
        return drawn

    def final_scores(self, logits: Tensor) -> Tensor:
        """With -inf for what is cut off."""
        return self._by_min_p(self._by_top_p(self._by_top_k(self._scores(logits))))

    def best_few(self, logits: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor]:
        """Each row's best tokens in the order of their ids, their final scores, and whether those
        are sure to be what the whole vocabulary would give."""
        tokens = logits.topk(count, sorted=False).indices.sort().values
        scores = self._scores(logits.gather(1, tokens))
        # Without top-k, the other tokens count toward top-p.
        total = None if self.top_k else self._scores(logits).logsumexp(-1, keepdim=True)
        top = self._by_top_k(scores)
        final = self._by_min_p(self._by_top_p(top, total))
        reaches_the_edge = scores.amin(-1) < _lowest(top if self.top_k else final)
        # Which of equal tokens top-p keeps depends on how torch sorts the whole vocabulary.
        splits_a_tie = ((scores == _lowest(final)[:, None]) & final.isinf()).any(-1)
        return tokens, final, reaches_the_edge & ~splits_a_tie

    def _scores(self, logits: Tensor) -> Tensor:
        return logits.float() / self.temperature

    def _by_top_k(self, scores: Tensor) -> Tensor:
        if not self.top_k:
            return scores
        kth = scores.topk(min(self.top_k, scores.shape[-1])).values[:, -1:]
        return scores.masked_fill(scores < kth, -torch.inf)

    def _by_top_p(self, scores: Tensor, total: Tensor | None = None) -> Tensor:
        """`total` is the logsumexp of all scores, if the lowest are missing."""
        if self.top_p >= 1:
            return scores
        rising, order = scores.sort()
        shares = rising.softmax(-1) if total is None else (rising - total).exp()
        missing = 0 if total is None else 1 - shares.sum(-1, keepdim=True)
        cut = missing + shares.cumsum(-1) <= 1 - self.top_p
        cut[:, -1] = False
        return scores.masked_fill(cut.scatter(1, order, cut), -torch.inf)

    def _by_min_p(self, scores: Tensor) -> Tensor:
        if not self.min_p:
            return scores
        shares = scores.softmax(-1)
        return scores.masked_fill(shares < self.min_p * shares.amax(-1, keepdim=True), -torch.inf)


def _lowest(scores: Tensor) -> Tensor:
    """Of those that are not cut off."""
    return scores.nan_to_num(neginf=torch.inf).amin(-1)


def _first_beyond(scores: Tensor, numbers: Tensor) -> Tensor:
    cumulative = scores.softmax(-1).cumsum(-1, dtype=numbers.dtype)
    total = cumulative[:, -1:]
    # At the latest, the last token that has any probability.
    places = ((cumulative <= numbers[:, None] * total) & (cumulative < total)).sum(-1)
    return places.masked_fill_(total[:, 0].isnan(), NO_TOKEN)


def _penalized(logits: Tensor, seen: Sequence[list[int]], penalty: float) -> Tensor:
    # Repeating a row's first token pads it without changing what it has seen.
    longest = max(map(len, seen))
    tokens = upload([row + row[:1] * (longest - len(row)) for row in seen], logits.device)
    old = logits.gather(1, tokens).float()
    return logits.float().scatter(1, tokens, torch.where(old < 0, old * penalty, old / penalty))
