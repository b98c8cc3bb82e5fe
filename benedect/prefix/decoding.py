"""Greedy decoding over one copy of the prompts' shared prefix, with rows that come and go."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median_high

import torch
from torch import Tensor

from benedect.prefix.attention import Path, Slots, common_length
from benedect.prefix.engine import Engine, Reading

_MOST_ROWS = 512
_REMEMBERED = 64


@dataclass(frozen=True)
class Settings:
    max_new_tokens: int
    is_finished: Callable[[list[int]], bool]
    repetition_penalty: float


@dataclass
class _Row:
    index: int
    prompt: list[int]
    generated: list[int] = field(default_factory=list)

    @property
    def tokens(self) -> list[int]:
        return self.prompt + self.generated


def decode(
    engine: Engine, prompts: Sequence[list[int]], settings: Settings, batch_size: int, budget: int
) -> Iterator[tuple[int, list[int]]]:
    """Each prompt's index and new tokens, as it finishes.

    Keys and values take no more room than `batch_size` of the longest prompts could without
    sharing. Shorter prompts, short answers and the shared prefix turn that room into more rows.
    """
    lengths = [len(prompt) for prompt in prompts]
    prefix = min(common_length(min(prompts), max(prompts)), min(lengths) - 1)
    longest = max(lengths) + settings.max_new_tokens
    room = batch_size * longest - prefix
    waiting = deque(sorted(map(_Row, range(len(prompts)), prompts), key=lambda r: -len(r.prompt)))
    slots = Slots(Path(capacity=longest), prefix)
    rows: list[_Row] = []
    answer_lengths: list[int] = []
    while rows or waiting:
        # Rows are admitted for the usual answer's length, not the budget's, which few need.
        usual = median_high(answer_lengths[-_REMEMBERED:] or [settings.max_new_tokens])
        width = max([*slots.lengths, len(waiting[0].tokens) - prefix if waiting else 0])
        free = min(max(room // (width + usual), 1), _MOST_ROWS) - len(rows)
        # Making space copies every row, so wait until it is worth it.
        if waiting and free >= max(min(len(rows) // 3, len(waiting)), 1):
            joining = [waiting.popleft() for _ in range(min(free, len(waiting)))]
            joining.sort(key=lambda row: row.tokens)
            slots.add([len(row.tokens) - prefix for row in joining])
            readings = [Reading(row.tokens, 1, at) for at, row in enumerate(joining, len(rows))]
            logits = torch.cat(list(engine.read(slots.path, readings, budget, slots)))
            rows += joining
            advanced = joining
        else:
            if (excess := len(rows) - max(room // max(slots.lengths), 1)) > 0:
                # Long answers have used up the room. The shortest rows are cheapest to read again.
                leaving = sorted(range(len(rows)), key=slots.lengths.__getitem__)[:excess]
                waiting = deque(
                    sorted([*waiting, *(rows[at] for at in leaving)], key=lambda r: -len(r.tokens))
                )
                rows = [rows[origin] for origin in slots.drop(set(leaving))]
            logits = engine.step(slots, [row.generated[-1] for row in rows])
            advanced = rows
        finished = set()
        chosen = _choose(logits, advanced, settings.repetition_penalty)
        for at, token in enumerate(chosen, len(rows) - len(advanced)):
            generated = rows[at].generated
            generated.append(token)
            if len(generated) >= settings.max_new_tokens or settings.is_finished(generated):
                finished.add(at)
                answer_lengths.append(len(generated))
                yield rows[at].index, generated
        if finished:
            rows = [rows[origin] for origin in slots.drop(finished)]


def _choose(logits: Tensor, rows: list[_Row], penalty: float) -> list[int]:
    """`generate` applies a model's own repetition penalty even when greedy, so we do too."""
    if penalty != 1.0:
        logits = logits.float()
        for scores, row in zip(logits, rows, strict=True):
            seen = torch.tensor(row.tokens, device=logits.device)
            old = scores[seen]
            scores[seen] = torch.where(old < 0, old * penalty, old / penalty)
    return logits.argmax(-1).tolist()
