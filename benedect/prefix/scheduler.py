"""Decides which prompts are decoded together. It counts tokens, and knows nothing of a model."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from statistics import median_high

from more_itertools import split_when

from benedect.prefix.prefixes import Prefix, common_length, find_prefixes

# A longer prompt takes the place of several in a batch.
LONG_PROMPT = 4096
_MOST_ROWS = 512
_MOST_PREFIXES = 16
_REMEMBERED_ANSWERS = 64
_SHARED_BY_TWINS = 4


@dataclass(frozen=True, eq=False)
class GenerationSettings:
    max_new_tokens: int
    is_finished: Callable[[list[int]], bool]
    repetition_penalty: float

    def ends(self, generated: list[int]) -> bool:
        return len(generated) >= self.max_new_tokens or self.is_finished(generated)


@dataclass(eq=False)
class Row:
    index: int
    prompt: list[int]
    settings: GenerationSettings
    prefix: Prefix
    generated: list[int] = field(default_factory=list)

    @property
    def tokens(self) -> list[int]:
        return self.prompt + self.generated

    @property
    def length(self) -> int:
        return len(self.prompt) + len(self.generated)

    @property
    def own_length(self) -> int:
        return self.length - self.prefix.length


class Scheduler:
    """Keeps as many rows running as their keys and values have room for.

    The room is what `batch_size` of the longest prompts could take without sharing, and at most
    `tokens_that_fit`. Shorter prompts, short answers and shared prefixes turn it into more rows.
    It does not grow with prompts beyond `LONG_PROMPT`, but one row may always run. Rows run
    together whatever their prefixes and settings, so no task waits for another's last answer.
    """

    def __init__(
        self,
        prompts: Sequence[list[int]],
        settings: Sequence[GenerationSettings],
        batch_size: int,
        tokens_that_fit: int,
    ) -> None:
        rows: list[Row] = []
        for prefix in find_prefixes(prompts):
            members = [Row(i, prompts[i], settings[i], prefix) for i in prefix.prompts]
            rows += _in_reading_order(members)
        # The answers that may be long start first, so that none is left to run alone at the end.
        self.waiting = deque(sorted(rows, key=lambda row: -row.settings.max_new_tokens))
        self.running: list[Row] = []
        self.longest = max(row.length + row.settings.max_new_tokens for row in self.waiting)
        counted = max(
            min(row.length, row.prefix.length + LONG_PROMPT) + row.settings.max_new_tokens
            for row in self.waiting
        )
        # The sequence read last takes memory too.
        self.room = min(batch_size * counted, tokens_that_fit - self.longest)
        self._answer_lengths: dict[GenerationSettings, deque[int]] = defaultdict(
            lambda: deque(maxlen=_REMEMBERED_ANSWERS)
        )

    def admit(self) -> list[Row]:
        """Starts waiting rows, if enough of them fit."""
        # Rows are admitted for the usual answer's length, not the budget's, which few need.
        usual_answer = cache(self._usual_answer)
        prefixes = {row.prefix for row in self.running}
        widths = (row.own_length - 1 + usual_answer(row.settings) for row in self.running)
        count, width = 0, max(widths, default=0)
        for row in self.waiting:
            prefixes.add(row.prefix)
            width = max(width, row.own_length + usual_answer(row.settings))
            fitting = self._rows_that_fit(width, prefixes)
            if len(self.running) + count >= fitting or len(prefixes) > _MOST_PREFIXES:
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
        # Rows are stored as wide as the longest, whose newest token is still unread.
        width = max(row.own_length - 1 for row in self.running)
        prefixes = {row.prefix for row in self.running}
        excess = len(self.running) - self._rows_that_fit(width, prefixes)
        if excess <= 0:
            return []
        # The shortest rows are the cheapest to read again.
        self.running.sort(key=lambda row: row.length)
        evicted, self.running = self.running[:excess], self.running[excess:]
        self.waiting.extendleft(evicted)
        return evicted

    def finish(self, rows: Collection[Row]) -> None:
        for row in rows:
            self._answer_lengths[row.settings].append(len(row.generated))
        self.running = [row for row in self.running if row not in rows]

    def _usual_answer(self, settings: GenerationSettings) -> int:
        return median_high(self._answer_lengths[settings] or [settings.max_new_tokens])

    def _rows_that_fit(self, width: int, prefixes: Collection[Prefix]) -> int:
        shared = len(prefixes) * max(prefix.length for prefix in prefixes)
        return min(max((self.room - shared) // width, 1), _MOST_ROWS)


def _in_reading_order(rows: list[Row]) -> Iterator[Row]:
    """The sorted rows of a prefix: longest first, so that like lengths run together.

    Twins stay side by side, because a prompt can reuse only the one that was read just before it.
    """
    least = rows[0].prefix.length + _SHARED_BY_TWINS
    twins = split_when(rows, lambda a, b: common_length(a.prompt, b.prompt) < least)
    by_length = sorted(twins, key=lambda group: -max(row.length for row in group))
    return (row for group in by_length for row in group)
