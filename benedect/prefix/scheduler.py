"""Decides which prompts are decoded together. It counts tokens, and knows nothing of a model."""

from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from statistics import median_high

from more_itertools import split_when

from benedect.prefix.attention import common_length

# A longer prompt takes the place of several in a batch.
LONG_PROMPT = 4096
_MOST_ROWS = 512
_REMEMBERED_ANSWERS = 64
_SHARED_BY_TWINS = 4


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
    It does not grow with prompts beyond `LONG_PROMPT`, but one row may always run.
    """

    def __init__(
        self, prompts: Sequence[list[int]], prefix: int, max_new_tokens: int, batch_size: int
    ) -> None:
        self.prefix = prefix
        self.max_new_tokens = max_new_tokens
        longest_prompt = max(map(len, prompts))
        self.longest = longest_prompt + max_new_tokens
        counted = min(longest_prompt, prefix + LONG_PROMPT)
        self.room = batch_size * (counted + max_new_tokens) - prefix
        self.waiting = _in_reading_order(prompts, prefix)
        self.running: list[Row] = []
        self._answer_lengths: deque[int] = deque(maxlen=_REMEMBERED_ANSWERS)

    def admit(self) -> list[Row]:
        """Starts waiting rows, if enough of them fit."""
        # Rows are admitted for the usual answer's length, not the budget's, which few need.
        usual_answer = median_high(self._answer_lengths or [self.max_new_tokens])
        count, width = 0, self._width()
        for row in self.waiting:
            width = max(width, row.length - self.prefix)
            if len(self.running) + count >= self._rows_that_fit(width + usual_answer):
                break
            count += 1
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
        self.waiting.extendleft(evicted)
        return evicted

    def finish(self, rows: Collection[Row]) -> None:
        self._answer_lengths.extend(len(row.generated) for row in rows)
        self.running = [row for row in self.running if row not in rows]

    def _width(self) -> int:
        """Rows are stored as wide as the longest, whose newest token is still unread."""
        return max((row.length - 1 - self.prefix for row in self.running), default=0)

    def _rows_that_fit(self, width: int) -> int:
        return min(max(self.room // width, 1), _MOST_ROWS)


def _in_reading_order(prompts: Sequence[list[int]], prefix: int) -> deque[Row]:
    """Longest first, so that rows of like length run together, but with twins side by side.

    A prompt can reuse only the opening of the one that was read just before it.
    """
    rows = sorted(map(Row, range(len(prompts)), prompts), key=lambda row: row.prompt)
    families = split_when(
        rows, lambda a, b: common_length(a.prompt, b.prompt) < prefix + _SHARED_BY_TWINS
    )
    by_length = sorted(families, key=lambda family: -max(row.length for row in family))
    return deque(row for family in by_length for row in family)
