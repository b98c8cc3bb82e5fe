"""Matched errors: passages exchange targets, so every number is as often right as wrong."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from benedect_data.dataset.rows import Pair
from benedect_data.exceptions import BenedectError
from benedect_data.perturbation.operations import SWAP
from benedect_data.seeding import digest, shuffled
from benedect_data.sources.passages import Pool
from benedect_data.text.numbers import (
    UNSPACED,
    Notation,
    Span,
    find_numbers,
    find_targets,
    value_under,
)

# Bounds on the search for a partner, which keep a corpus with no matching linear in time.
_NUMBERS_TRIED = 64
_PASSAGES_TRIED = 8

_LETTER = re.compile(r"[^\W\d_]")
_DIGIT = re.compile(r"\d")


@dataclass
class _Passage:
    text: str
    notation: Notation
    values: Counter[float | None]
    matched: bool = False

    def accepts(self, number: str) -> bool:
        return number not in self.text and value_under(self.notation, number) not in self.values


_Offer = tuple[_Passage, Span]


def matched_pairs(pool: Pool, size: int | None, seed: int) -> list[Pair]:
    if size is not None and size % 2:
        raise BenedectError(
            f"Matched errors come two at a time, so {size:,} pairs a domain cannot be made. "
            f"Use --pairs-per-domain {size + 1}."
        )
    pairs = [
        Pair(f"{pool.domain}-{digest(own.text)}", pool.domain, own.text, span, other.number, SWAP)
        for exchange in islice(_exchanges(pool, seed), size and size // 2)
        for (own, span), (_, other) in (exchange, exchange[::-1])
    ]
    if len(pairs) < (size or 2):
        cure = f", or use --pairs-per-domain {len(pairs)}" if pairs else ", or use --errors paper"
        raise BenedectError(
            f"{pool.domain}: only {len(pairs):,} of {len(pool.passages):,} passages could be "
            f"matched, and {size or 2:,} are needed. Two passages match when each has a number "
            "that stands in it once, in the other not at all, and in like surroundings. "
            f"Add more varied text{cure}."
        )
    return pairs


def _exchanges(pool: Pool, seed: int) -> Iterator[tuple[_Offer, _Offer]]:
    """Greedy: each passage takes the first waiting partner that fits, or waits itself."""
    waiting: dict[object, dict[str, deque[_Offer]]] = defaultdict(dict)
    for text in shuffled(pool.passages, seed, pool.domain):
        notation = pool.notations[text]
        values = Counter(value_under(notation, number) for number in find_numbers(text))
        passage = _Passage(text, notation, values)
        surroundings = dict(_exchangeable(passage))
        spans = shuffled(surroundings, seed, digest(text), name=lambda span: span.start)
        for span in spans:
            if partner := _find_partner((passage, span), waiting[surroundings[span]]):
                passage.matched = partner[0].matched = True
                yield partner, (passage, span)
                break
        else:
            for span in spans:
                queues = waiting[surroundings[span]]
                queues.setdefault(span.number, deque()).append((passage, span))


def _find_partner(offer: _Offer, queues: dict[str, deque[_Offer]]) -> _Offer | None:
    passage, span = offer
    for number in list(islice(queues, _NUMBERS_TRIED)):
        queue = queues[number]
        while queue and queue[0][0].matched:
            queue.popleft()
        if not queue:
            del queues[number]
        elif passage.accepts(number):
            for other, other_span in islice(queue, _PASSAGES_TRIED):
                if not other.matched and other.accepts(span.number):
                    return other, other_span
    return None


def _exchangeable(passage: _Passage) -> Iterator[tuple[Span, object]]:
    """Each target that can be exchanged, with what its partner must share.

    A repeated target is a cue and an ambiguous question; `1991th` needs no understanding.
    """
    text, notation = passage.text, passage.notation
    for span in find_targets(text, notation):
        if not passage.values[value_under(notation, span.number)] == text.count(span.number) == 1:
            continue
        neighbours = text[span.start - 1 : span.start], text[span.end : span.end + 1]
        letters = [character for character in neighbours if character.isalpha()]
        form = notation, span.number.isascii()
        if not letters:
            yield span, (_surroundings(text, span), form)
        elif notation is not Notation.NAMED_DATA and all(map(UNSPACED.match, letters)):
            # Here one character is a word, and the one after a number is its unit.
            yield span, (neighbours, form)


def _surroundings(text: str, span: Span) -> object:
    """What two targets must share: the three characters before, and the shape of the three after.

    Agreeing symbols are not enough. "in " before a number tells a year from a count, and a
    classifier that sees only such characters would score well above chance.
    """
    before = text[max(span.start - 3, 0) : span.start].lower()
    after = _LETTER.sub("a", text[span.end : span.end + 3])
    return _DIGIT.sub("0", before), _DIGIT.sub("0", after)
