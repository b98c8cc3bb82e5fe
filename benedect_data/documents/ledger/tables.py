"""The true values of a chapter's tables. Each is worked out when it is first needed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from benedect_data.documents import graph
from benedect_data.documents.ledger.binding import bind
from benedect_data.documents.ledger.cells import CLEAR, Cell, Line, Place, Sum, UnfitError
from benedect_data.documents.ledger.formulas import Formula, Reference, parse
from benedect_data.documents.ledger.grids import Recipe, recipe_of
from benedect_data.documents.ledger.kinds import Kind, Level
from benedect_data.documents.ledger.words import Words, in_words
from benedect_data.seeding import Rng

PARTS = "parts"
_MOST_DRAWS = 200


@dataclass(eq=False)
class Chapter:
    """A unit with its own tables, or else an overview of its parts."""

    kind: Kind
    level: Level
    words: Words
    rng: Rng
    parts: list["Chapter"] = field(default_factory=list)
    local: dict[str, str] = field(default_factory=dict)
    # By section and row, for sets.
    counts: dict[tuple[str, str], int] = field(default_factory=dict)
    # The columns of the sections that are printed.
    layouts: dict[str, list[str]] = field(default_factory=dict)
    tables: dict[str, "Table"] = field(default_factory=dict)
    given: dict[str, float] = field(default_factory=dict)

    def table(self, name: str) -> "Table":
        if name not in self.tables:
            self.tables[name] = Table(self, name)
            self.tables[name].settle()
        return self.tables[name]


class Table:
    def __init__(self, chapter: Chapter, name: str) -> None:
        self.chapter, self.name, self.section = chapter, name, chapter.kind.section(name)
        self.lines = {row: self._lines(row) for row in self.section.rows}
        self._sizes = {f"#{row}": in_words(len(own)) for row, own in self.lines.items()}
        self._given: dict[str, float] = {}
        self._picked: dict[str, Line] = {}

    def _lines(self, name: str) -> list[Line]:
        chapter, row = self.chapter, self.section.rows[name]
        words, local = chapter.words, chapter.local
        if row.each == PARTS:
            lines = [Line(name, part.local["unit"], at) for at, part in enumerate(chapter.parts)]
        elif row.like:
            section, _, other = row.like.partition(".")
            models = chapter.table(section).lines[other]
            lines = [Line(name, own.label, own.index, dict(own.traits)) for own in models]
        elif row.each:
            entries = words.entries(row.each, chapter.counts.get((self.name, name), row.count[0]))
            lines = [
                Line(name, words.say([entry.label], local), at, dict(entry.model_extra or {}))
                for at, entry in enumerate(entries)
            ]
        else:
            return [Line(name, words.say(row.label, local) if row.label else "")]
        for column, own in self.section.columns.items():
            if own.text:
                # Each text once before any is drawn, so that a column is not all alike.
                texts = [*dict.fromkeys(own.text), *(chapter.rng.choice(own.text) for _ in lines)]
                for line, text in zip(
                    lines, chapter.rng.shuffled(texts[: len(lines)]), strict=True
                ):
                    line.traits.setdefault(column, text)
        return lines

    def settle(self) -> None:
        """Draws the values until they meet the section's conditions."""
        lines = [line for own in self.lines.values() for line in own]
        for _ in range(_MOST_DRAWS):
            if all(map(self.holds, self.section.require)) and self._ranks_are_clear(lines):
                return
            self._given.clear()
            for line in lines:
                line.cells.clear()
        raise UnfitError(f"{self.name} does not meet its conditions")

    def _ranks_are_clear(self, lines: list[Line]) -> bool:
        ranks = [c for c in self.chapter.layouts.get(self.name, ()) if self._is_rank(c)]
        cells = (self.cell(line, c) for c in ranks for line in lines if self.recipe(line, c))
        return all(cell.sum.is_clear() for cell in cells if cell.sum)

    def _is_rank(self, column: str) -> bool:
        sources = self.section.columns[column].is_
        return any(self.parse(source).relation == graph.RANK for source in sources)

    def say(self, wordings: Sequence[str]) -> str:
        return self.chapter.words.say(wordings, self.local_words())

    def local_words(self) -> dict[str, str]:
        """The chapter's, with `#row` for the size of each of this table's sets."""
        self.chapter.local |= self._sizes
        return self.chapter.local

    def parse(self, source: str) -> Formula:
        return parse(source, self.chapter.kind, self.name)

    def holds(self, condition: str) -> bool:
        """One that names no row must hold in each row of every set."""
        formula = self.parse(condition)
        by_row = any(isinstance(p, Reference) and p.row is None for p in formula.parts)
        sets = (self.lines[name] for name, row in self.section.rows.items() if row.is_set)
        lines: list[Line | None] = [line for own in sets for line in own] if by_row else [None]
        return all(bind(formula, Place(self, line)).value() for line in lines)

    def recipe(self, line: Line, column: str) -> Recipe | None:
        return recipe_of(self.chapter.kind, self.name, line.name, column)

    def cell(self, line: Line, column: str) -> Cell:
        if column not in line.cells:
            self._work_out(line, column)
        return line.cells[column]

    def _work_out(self, line: Line, column: str) -> None:
        recipe, place = self.recipe(line, column), Place(self, line, column)
        if recipe is None:
            raise ValueError(f"{self.name}.{line.name}.{column} is blank, but a formula uses it")
        own = self.section.columns[column]
        if recipe.formulas or not recipe.draw:
            is_carried = own.source and self.section.rows[line.name].each == PARTS
            first = (
                self._carried(line, column) if is_carried else bind(recipe.formulas[0][0], place)
            )
            line.cells[column] = Cell(first.value(), recipe.form, place, first)
            return
        shares_out = own.adds_to and self.section.rows[line.name].is_set
        lines = self.lines[line.name] if shares_out else [line]
        places = [Place(self, each, column) for each in lines]
        values = [bind(recipe.draw, each).value(self.chapter.rng) for each in places]
        ends = list(accumulate(values, initial=0.0))
        if shares_out:
            whole = bind(self.parse(own.adds_to or ""), place).value(self.chapter.rng)
            ends = [end * whole / ends[-1] for end in ends]
        if recipe.form.is_exact:
            ends = [recipe.form.showing(end).value for end in ends]
        for each, own_place, (start, end) in zip(lines, places, pairwise(ends), strict=True):
            each.cells[column] = Cell(end - start, recipe.form, own_place)

    def sums_of(self, line: Line, column: str) -> list[tuple[Sum, bool]]:
        """All of which a cell is the result, each with whether it is its row's."""
        cell, recipe = self.cell(line, column), self.recipe(line, column)
        if not (cell.sum and recipe):
            return []
        place, others = Place(self, line, column), recipe.formulas[1:]
        first = cell.sum, bool(recipe.formulas) and recipe.formulas[0][1]
        return [first, *((bind(own, place), is_rows) for own, is_rows in others)]

    def _carried(self, line: Line, column: str) -> Sum:
        part = self.chapter.parts[line.index]
        path = f"{self.name}.total.{column}" if part.parts else self.section.columns[column].source
        section, row, source = (path or "").split(".")
        table = part.table(section)
        return Sum(graph.CARRIED, "v[0]", [table.cell(table.lines[row][0], source)])

    def constant(self, name: str, line: Line | None) -> float:
        chapter = self.chapter
        if line and name in line.traits:
            return line.traits[name]
        is_own = name in self.section.given
        known = self._given if is_own else chapter.given
        if name not in known:
            source = self.section.given[name] if is_own else chapter.kind.given[name]
            known[name] = bind(self.parse(source), Place(self)).value(chapter.rng)
        return known[name]

    def line(self, name: str, current: Line | None) -> Line:
        """Of a set, the row that goes with the current one."""
        if name in self.section.picks:
            if name not in self._picked:
                self._picked[name] = self._pick(self.section.picks[name])
            return self._picked[name]
        return self.lines[name][current.index if current and self.section.rows[name].is_set else 0]

    def _pick(self, source: str) -> Line:
        function, _, arguments = source.rstrip(")").partition("(")
        name, _, column = (argument.strip() for argument in arguments.partition(","))
        if function == "any":
            free = [line for line in self.lines[name] if line not in self._picked.values()]
            return self.chapter.rng.choice(free or self.lines[name])
        way = {"max": -1, "min": 1}[function]
        ranked = sorted(self.lines[name], key=lambda line: way * self.cell(line, column).value)
        first, second = (self.cell(line, column) for line in ranked[:2])
        if abs(first.value - second.value) <= 2 * first.form.box(CLEAR)[1]:
            raise UnfitError("a tie")
        return ranked[0]
