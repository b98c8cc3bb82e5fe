"""A page as flows: stretches of one column, in the order in which they are read."""

from collections import Counter
from functools import partial
from itertools import groupby, pairwise

from benedect_data.sources.documents.pdf.phrases import Line, Phrase

# Phrases with fewer words than this drawn between them were drawn as parts of one row.
_IN_ONE_ROW = 12


def flows_of(lines: list[Line]) -> list[list[Line]]:
    starts = Counter(round(p.left) for line in lines for p in line.phrases if not p.figure)
    leftmost = min((line.left for line in lines), default=0)
    for start, count in starts.most_common(6):
        if count < 3 or start < leftmost + 8 * lines[0].size / 2:
            continue
        gutter = start - 2
        at = 0
        for crosses, group in groupby(lines, partial(_crosses, gutter=gutter)):
            band = list(group)
            if not crosses and _has_columns(band, gutter):
                left, right = _sides(band, gutter)
                parts = lines[:at], left, right, lines[at + len(band) :]
                return [flow for part in parts for flow in flows_of(part)]
            at += len(band)
    return [levelled(lines)] if lines else []


def _is_prose(phrases: list[Phrase]) -> bool:
    words = sum(phrase.text.count(" ") + 1 for phrase in phrases)
    return words >= 5 and all(b.left - a.right < 2 * a.size for a, b in pairwise(phrases))


def _halves(line: Line, gutter: float) -> tuple[list[Phrase], list[Phrase]]:
    count = sum(phrase.left < gutter for phrase in line.phrases)
    return line.phrases[:count], line.phrases[count:]


def _drawn_together(left: list[Phrase], right: list[Phrase]) -> bool:
    return bool(left and right) and 0 < right[0].order - left[-1].last < _IN_ONE_ROW


def _crosses(line: Line, gutter: float) -> bool:
    """A table across both columns may well have a gap at the gutter, and must not be cut there."""
    left, right = _halves(line, gutter)
    if left and left[-1].right > gutter:
        return True
    return _drawn_together(left, right) and any(phrase.figure for phrase in line.phrases)


def _has_columns(band: list[Line], gutter: float) -> bool:
    halves = [_halves(line, gutter) for line in band]
    prose = [sum(_is_prose(half[side]) for half in halves) for side in (0, 1)]
    firsts = [right[0] for _, right in halves if right]
    if sum(not first.figure for first in firsts) <= len(firsts) / 2 or not any(
        h[0] for h in halves
    ):
        return False
    if min(prose) >= 3:
        return True
    # Prose beside a table or a short column is drawn apart from it.
    return max(prose) >= 3 and not any(_drawn_together(*half) for half in halves)


def _sides(band: list[Line], gutter: float) -> tuple[list[Line], list[Line]]:
    left, right = zip(*(_halves(line, gutter) for line in band), strict=True)
    return [Line(half) for half in left if half], [Line(half) for half in right if half]


def levelled(lines: list[Line]) -> list[Line]:
    """The cells of one row may be in type of several sizes, on baselines a little apart."""
    kept = [lines[0]]
    for line in lines[1:]:
        last = kept[-1]
        if line.y - max(p.y for p in last.phrases) < 0.35 * max(line.size, last.size) and not any(
            ours.overlaps(theirs.left, theirs.right)
            for ours in line.phrases
            for theirs in last.phrases
        ):
            kept[-1] = Line(sorted(last.phrases + line.phrases, key=lambda phrase: phrase.left))
        else:
            kept.append(line)
    return kept
