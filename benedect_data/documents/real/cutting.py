"""Cutting a long document at its sections."""

from collections.abc import Iterator, Sequence

from more_itertools import split_before

from benedect_data.sources.documents.blocks import Block, Heading, Table

_WORDS_OF_A_CAPTION = 20


def cut(blocks: Sequence[Block], words: int) -> Iterator[list[Block]]:
    """Pieces of at most so many words, and the headings above them. No table is ever split."""
    above: list[Heading] = []
    piece: list[Block] = []
    size = 0
    for part in _parts(list(blocks), words):
        own = _words_in(part)
        if piece and size + own > words:
            yield piece
            level = part[0].level if isinstance(part[0], Heading) else float("inf")
            piece, size = [heading for heading in above if heading.level < level], 0
        piece, size = piece + part, size + own
        for heading in (block for block in part if isinstance(block, Heading)):
            above = [*(own for own in above if own.level < heading.level), heading]
    yield piece


def _parts(blocks: list[Block], words: int) -> Iterator[list[Block]]:
    """The largest sections that fit, and else single blocks with what leads up to them."""
    if _words_in(blocks) <= words:
        yield blocks
        return
    first = next((at for at, own in enumerate(blocks) if not isinstance(own, Heading)), len(blocks))
    levels = [own.level for own in blocks[first:] if isinstance(own, Heading)]
    if not levels:
        yield from _with_their_captions(blocks)
        return
    top = min(levels)
    opening, *sections = split_before(
        blocks[first:], lambda own: isinstance(own, Heading) and own.level == top
    )
    for section in (blocks[:first] + opening, *sections):
        yield from _parts(section, words)


def _with_their_captions(blocks: list[Block]) -> Iterator[list[Block]]:
    """A table keeps the paragraph before it, and the short ones before that."""
    parts: list[list[Block]] = []
    for block in reversed(blocks):
        own = parts[-1] if parts else []
        leads_up = own and isinstance(own[-1], Table) and not isinstance(block, Table)
        is_a_caption = len(own) == 1 or (
            len(own) <= 3 and _words_in([block]) <= _WORDS_OF_A_CAPTION
        )
        if own and (isinstance(block, Heading) or (leads_up and is_a_caption)):
            own.insert(0, block)
        else:
            parts.append([block])
    return reversed(parts)


def _words_in(blocks: Sequence[Block]) -> int:
    return sum(
        sum(len(cell.text.split()) for row in block.rows for cell in row)
        if isinstance(block, Table)
        else len(block.content.text.split())
        for block in blocks
    )
