"""Decides which prompts are decoded together. It counts tokens, and knows nothing of a model."""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median_high

_MOST_ROWS = 512
_REMEMBERED_ANSWERS = 64


@dataclass(eq=False)
class Row:
    index: int
    prompt: list[int]
    generated: list[int] = field(default_factory=list)

    @property
    def tokens(self) -> list[int]:
        return self.prompt + self.generated

    @property
    def length(self) -> int:
        return len(self.prompt) + len(self.generated)


class Scheduler:
    """Keeps as many rows running as their keys and values have room for.

    The room is what `batch_size` of the longest prompts could take without sharing. Shorter
    prompts, short answers and the `prefix` tokens that all prompts share turn it into more rows.
    """

    def __init__(
        self, prompts: Sequence[list[int]], prefix: int, max_new_tokens: int, batch_size: int
    ) -> None:
        self.prefix = prefix
        self.max_new_tokens = max_new_tokens
        self.longest = max(map(len, prompts)) + max_new_tokens
        self.room = batch_size * self.longest - prefix
        self.waiting = _longest_first(Row(index, prompt) for index, prompt in enumerate(prompts))
        self.running: list[Row] = []
        self._answer_lengths: deque[int] = deque(maxlen=_REMEMBERED_ANSWERS)

    def admit(self) -> list[Row]:
        """Starts waiting rows, if enough of them fit."""
        if not self.waiting:
            return []
        # Rows are admitted for the usual answer's length, not the budget's, which few need.
        usual_answer = median_high(self._answer_lengths or [self.max_new_tokens])
        width = max(self._width(), self.waiting[0].length - self.prefix) + usual_answer
        count = min(self._rows_that_fit(width) - len(self.running), len(self.waiting))
        # Making space copies every running row, so wait until it is worth it.
        if count < min(len(self.running) // 3, len(self.waiting)):
            return []
        admitted = [self.waiting.popleft() for _ in range(count)]
        self.running += admitted
        return admitted

    def evict(self) -> list[Row]:
        """Sends rows back to wait, with their answers so far, if long answers used up the room."""
        excess = len(self.running) - self._rows_that_fit(self._width())
        if excess <= 0:
            return []
        # The shortest rows are the cheapest to read again.
        self.running.sort(key=lambda row: row.length)
        evicted, self.running = self.running[:excess], self.running[excess:]
        self.waiting = _longest_first([*self.waiting, *evicted])
        return evicted

    def finish(self, rows: Collection[Row]) -> None:
        self._answer_lengths.extend(len(row.generated) for row in rows)
        self.running = [row for row in self.running if row not in rows]

    def _width(self) -> int:
        """Rows are stored as wide as the longest, whose newest token is still unread."""
        return max((row.length - 1 - self.prefix for row in self.running), default=0)

    def _rows_that_fit(self, width: int) -> int:
        return min(max(self.room // width, 1), _MOST_ROWS)


def _longest_first(rows: Iterable[Row]) -> deque[Row]:
    return deque(sorted(rows, key=lambda row: -row.length))
