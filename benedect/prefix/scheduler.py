"""Decides which prompts are decoded together. It counts pages, and knows nothing of a model."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cache
from statistics import median_high

from benedect.prefix import pages
from benedect.prefix.sampler import Sampler

# A longer prompt takes the place of several in a batch.
LONG_PROMPT = 4096
_MOST_ROWS = 512
_REMEMBERED_ANSWERS = 64
# The tokens expected of an answer until some have ended. Few think for all of a large budget.
_FIRST_GUESS = 1024


@dataclass(frozen=True, eq=False)
class GenerationSettings:
    max_new_tokens: int
    is_finished: Callable[[list[int]], bool]
    sampler: Sampler


@dataclass(eq=False)
class Row:
    index: int
    prompt: list[int]
    settings: GenerationSettings
    seed: int = 0
    page_names: list[int] = field(default_factory=list)
    generated: list[int] = field(default_factory=list)
    has_ended: bool = False

    @property
    def tokens(self) -> list[int]:
        return self.prompt + self.generated

    @property
    def length(self) -> int:
        return len(self.prompt) + len(self.generated)

    def add(self, token: int) -> None:
        self.generated.append(token)
        is_spent = len(self.generated) >= self.settings.max_new_tokens
        self.has_ended = is_spent or self.settings.is_finished(self.generated)

    def own_pages(self, answer: int) -> int:
        """Those that no other row can share, once it has stored so many tokens of its answer."""
        return pages.needed(len(self.prompt) + answer) - len(self.page_names)


class Scheduler:
    """Keeps as many rows running as their keys and values have room for.

    The room is what `batch_size` of the longest rows could take without sharing, and at most
    `tokens_that_fit`. Shorter prompts, short answers and shared pages turn it into more rows.
    It does not grow with prompts beyond `LONG_PROMPT`, but one row may always run. Rows run
    together whatever their prompts and settings, so no task waits for another's last answer.
    """

    def __init__(self, rows: Sequence[Row], batch_size: int, tokens_that_fit: int) -> None:
        for row, names in zip(rows, pages.names([row.prompt for row in rows]), strict=True):
            row.page_names = names
        # The answers that may be long start first, so that none is left to run alone at the end.
        # Then prompts are sorted, because each can reuse only the one that was read just before.
        self.waiting = deque(sorted(rows, key=lambda r: (-r.settings.max_new_tokens, r.prompt)))
        self.running: list[Row] = []
        self.longest = max(len(row.prompt) + row.settings.max_new_tokens for row in rows)
        counted = max(min(len(r.prompt), LONG_PROMPT) + r.settings.max_new_tokens for r in rows)
        # The sequence read last takes memory too.
        fitting = (tokens_that_fit - self.longest) // pages.SIZE
        room = min(min(batch_size, len(rows)) * pages.needed(counted), fitting)
        self.room = max(room, pages.needed(self.longest))
        self._answer_lengths: dict[GenerationSettings, deque[int]] = defaultdict(
            lambda: deque(maxlen=_REMEMBERED_ANSWERS)
        )

    def admit(self) -> list[Row]:
        """Starts waiting rows, if enough of them fit."""
        if not self.waiting:
            return []
        usual_answer = cache(self._usual_answer)

        def expected_pages(row: Row) -> int:
            """For the usual answer, not for the budget. One that is longer may well double."""
            usual, so_far = usual_answer(row.settings), len(row.generated)
            answer = usual if so_far < usual else 2 * so_far
            return row.own_pages(min(answer, row.settings.max_new_tokens))

        named = {name for row in self.running for name in row.page_names}
        own, count = sum(map(expected_pages, self.running)), 0
        for row in self.waiting:
            named.update(row.page_names)
            own += expected_pages(row)
            if len(named) + own > self.room or len(self.running) + count == _MOST_ROWS:
                break
            count += 1
        # To read them takes a pass of its own, so wait until that is worth it.
        if count < min(len(self.running) // 8, len(self.waiting)):
            return []
        admitted = [self.waiting.popleft() for _ in range(count)]
        self.running += admitted
        return admitted

    def evict(self) -> list[Row]:
        """Sends rows back to wait, with their answers so far, if the next step has no room."""
        evicted = []
        while self._pages_for_a_step() > self.room:
            # The shortest answer is the least to read again.
            evicted.append(min(reversed(self.running), key=lambda row: len(row.generated)))
            self.running.remove(evicted[-1])
        self.waiting.extendleft(evicted)
        return evicted

    def finish(self, rows: Collection[Row]) -> None:
        for row in rows:
            self._answer_lengths[row.settings].append(len(row.generated))
        self.running = [row for row in self.running if row not in rows]

    def _usual_answer(self, settings: GenerationSettings) -> int:
        return median_high(self._answer_lengths[settings] or [_FIRST_GUESS])

    def _pages_for_a_step(self) -> int:
        named = {name for row in self.running for name in row.page_names}
        return len(named) + sum(row.own_pages(len(row.generated)) for row in self.running)
