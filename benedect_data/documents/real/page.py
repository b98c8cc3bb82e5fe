"""A document as the Markdown that a model reads, and where its amounts stand in that."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, get_args

from benedect_data.documents.real import wording
from benedect_data.documents.real.amounts import (
    YEAR,
    Amount,
    Notation,
    amount_in_cell,
    amounts_in_prose,
    is_nil,
)
from benedect_data.sources.documents.blocks import Block, Fact, Heading, Paragraph, Table, Text
from benedect_data.text.notation import DecimalMark
from benedect_data.text.sentences import split_sentences

# Stands for a dash in a grid, where an amount would have its index.
NIL = -1

_NOTES_COLUMN = re.compile(
    r"notes?|exhibit|ref\.?|page|no\.?|nr\.?|#|id|code|anhang", re.IGNORECASE
)
_STARTS_A_BLOCK = re.compile(r"[#|]")


class Grid(NamedTuple):
    block: int
    texts: list[list[str]]
    # The index of each cell's amount, NIL, or None where it has none.
    cells: list[list[int | None]]


class Sentence(NamedTuple):
    block: int
    text: str
    amounts: list[int]


class Page:
    def __init__(self, blocks: Sequence[Block], notation: Notation) -> None:
        self.blocks, self.notation = blocks, notation
        # In the order of the text.
        self.amounts: list[Amount] = []
        # By amount: those of its table or its paragraph.
        self.beside: list[range] = []
        self.grids: list[Grid] = []
        self.sentences: list[Sentence] = []
        self.facts: list[tuple[Fact, int]] = []
        self._pieces: list[str] = []
        self._length = 0
        for at, block in enumerate(blocks):
            first = len(self.amounts)
            self._write("\n\n" * bool(at))
            if isinstance(block, Table):
                self._write_table(at, block)
            elif isinstance(block, Heading):
                self._write(f"{'#' * min(block.level, 6)} {block.content.text}")
            else:
                self._write_paragraph(at, block)
            own = range(first, len(self.amounts))
            self.beside += [own] * len(own)
        self.text = "".join(self._pieces)

    def _write(self, text: str) -> None:
        self._pieces.append(text)
        self._length += len(text)

    def _write_paragraph(self, at: int, paragraph: Paragraph) -> None:
        text, position = paragraph.content.text, 0
        self._write("\\" * bool(_STARTS_A_BLOCK.match(text)))
        start_of_all = len(self.amounts)
        for sentence in split_sentences(text):
            position, first = text.index(sentence, position), len(self.amounts)
            self.amounts += amounts_in_prose(sentence, self.notation, self._length + position)
            if own := list(range(first, len(self.amounts))):
                self.sentences.append(Sentence(at, sentence, own))
            position += len(sentence)
        self._tag(paragraph.content, start_of_all)
        self._write(text)

    def _write_table(self, at: int, table: Table) -> None:
        texts = [[cell.text for cell in row] for row in table.rows]
        grid = Grid(at, texts, [[None] * len(row) for row in texts])
        figures = _cells_with_figures(texts, self.notation.mark)
        for number, row in enumerate(table.rows):
            self._write(("\n|" + " --- |" * len(row)) * (number == 1) + "\n" * bool(number) + "|")
            for column, cell in enumerate(row):
                self._write(" ")
                if (number, column) in figures:
                    grid.cells[number][column] = self._enter(cell)
                self._write(cell.text.replace("|", "\\|") + " |")
        self._write(("\n|" + " --- |" * len(texts[0])) * (len(texts) == 1))
        self.grids += _stacked(grid)

    def _enter(self, cell: Text) -> int:
        amount = amount_in_cell(cell.text, self.notation.mark, self._length)
        if amount is None:
            return NIL
        self.amounts.append(amount)
        self._tag(cell, len(self.amounts) - 1)
        return len(self.amounts) - 1

    def _tag(self, text: Text, first: int) -> None:
        """The text is about to be written, and its amounts are those from `first` on."""
        for fact in text.facts:
            start, end = self._length + fact.start, self._length + fact.end
            at = bisect_left(self.amounts, start, lo=first, key=lambda own: own.span.start)
            if at < len(self.amounts) and self.amounts[at].span.end <= end:
                self.facts.append((fact, at))


def _stacked(grid: Grid) -> Iterator[Grid]:
    """New years over its columns start another table."""
    start = end = 0
    for number, (texts, cells) in enumerate(zip(grid.texts, grid.cells, strict=True)):
        if any(cell is not None for cell in cells):
            end = number + 1
        elif end > start and any(map(YEAR.search, texts[1:])):
            yield Grid(grid.block, grid.texts[start:end], grid.cells[start:end])
            start = end
    yield Grid(grid.block, grid.texts[start:], grid.cells[start:])


def _cells_with_figures(texts: list[list[str]], mark: DecimalMark) -> set[tuple[int, int]]:
    """Amounts and dashes, but for years and the numbers of rows and notes."""
    found: set[tuple[int, int]] = set()
    notes: set[int] = set()
    amounts = [[amount_in_cell(cell, mark) for cell in row] for row in texts]
    # Where 1,234 is written so, 2019 is a year.
    wholes = (own.span.number.partition(mark)[0] for row in amounts for own in row if own)
    groups_thousands = any(len(whole) == 5 and not whole.isdigit() for whole in wholes)
    for number, row in enumerate(texts):
        if not found:
            notes.update(at for at, cell in enumerate(row) if _NOTES_COLUMN.fullmatch(cell))
        own = {at for at, cell in enumerate(row) if amounts[number][at] or is_nil(cell)} - notes
        years = {at for at in own if YEAR.match(row[at])}
        if 0 in years or any(cell and at not in own for at, cell in enumerate(row)):
            own.discard(0)
        if 2 * len(years & own) > len(own) and (groups_thousands or not number or _heads(row)):
            continue
        found.update((number, at) for at in (own - years if groups_thousands else own))
    return found


def _heads(row: list[str]) -> bool:
    """Whether numbers such as 2010 and 1985 are the years over its columns, and not amounts."""
    years = sorted({int(own[0]) for cell in row[1:] if (own := YEAR.match(cell))})
    are_in_a_row = len(years) > 1 and all(b - a == 1 for a, b in pairwise(years))
    return not wording.is_total(row[0]) and (are_in_a_row or not wording.stems(row[0]))


def notations_of(blocks: Sequence[Block]) -> list[Notation]:
    """By a vote of the cells that only one decimal mark can read, and else of the prose.

    Both, where that is a tie.
    """
    tables = (block for block in blocks if isinstance(block, Table))
    cells = [cell.text for table in tables for row in table.rows for cell in row]
    prose = [block.content.text for block in blocks if isinstance(block, Paragraph)]
    notations, marks = {}, get_args(DecimalMark)
    for mark in marks:
        in_cells = [own for cell in cells if (own := amount_in_cell(cell, mark))]
        in_prose = [own for text in prose for own in amounts_in_prose(text, Notation(mark, " "), 0)]
        numbers = [
            number
            for own in (in_cells, in_prose)
            for number in sorted((amount.span.number for amount in own), key=len, reverse=True)
            if not YEAR.fullmatch(number)
        ]
        notations[Notation(mark).shown_by(numbers)] = len(in_cells), len(in_prose)
    return [own for own, votes in notations.items() if votes == max(notations.values())]
