"""A document without errors: its text with places for figures, and the graph of those."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from more_itertools import chunked_even

from benedect_data.documents import graph, mistakes
from benedect_data.documents.figures import RIGHTLY_ROUNDED, Figure
from benedect_data.documents.graph import Graph, Relation
from benedect_data.documents.ledger import commentary
from benedect_data.documents.ledger.cells import Cell, Line, Sum, UnfitError
from benedect_data.documents.ledger.commentary import Mention, Sentence
from benedect_data.documents.ledger.kinds import Kind
from benedect_data.documents.ledger.outline import outline
from benedect_data.documents.ledger.tables import Chapter, Table
from benedect_data.documents.ledger.words import Words
from benedect_data.documents.rules import Tally, rule_of
from benedect_data.seeding import Rng

_SENTENCES_IN_A_PARAGRAPH = 4


class Ordinal(NamedTuple):
    """The "nd" of "2nd", which must follow its figure if that is changed."""

    figure: int


# An integer stands for the figure with that index.
Piece = str | int | Ordinal


class Draft:
    def __init__(self, kind: Kind, figures: int, rng: Rng) -> None:
        """With exactly so many figures. Raises UnfitError if this draw cannot have them."""
        self.graph, self.words, self._rng = Graph(), Words(kind, rng), rng
        self._negative = rng.choice(kind.negatives).split("{}")
        self._comments_lead = rng.happens(0.3)
        # By figure: its cell, or else the sum that a sentence states.
        self.origins: list[Cell | Sum] = []
        self._whole = outline(kind, figures, self.words, rng)
        tables = [own.table(name) for own in _chapters(self._whole) for name in own.layouts]
        self._tables = {table: self._print(table) for table in tables}
        self.comments: dict[Table, dict[int, list[Piece]]] = {table: {} for table in tables}
        for cell in list(self.origins):
            assert isinstance(cell, Cell)
            self._relate_cell(cell)
        if [] in self.graph.relations_of:
            raise UnfitError(f"{self.origins[self.graph.relations_of.index([])]} has no relation")
        self._comment(figures)
        for at in self.graph.broken(RIGHTLY_ROUNDED):
            members = self.graph.relations[at].members
            figures_of = [f"{self.origins[m]} = {self.graph.figures[m].value}" for m in members]
            raise ValueError(f"{kind.name} contradicts itself: {', '.join(figures_of)}")

    def _add(self, origin: Cell | Sum, figure: Figure) -> int:
        self.origins.append(origin)
        return self.graph.add(figure)

    def _print(self, table: Table) -> list[Piece]:
        chapter, section = table.chapter, table.section
        layout = chapter.layouts[table.name]
        heads = [section.stub, *(section.columns[column].head for column in layout)]
        rules = ("---:" if section.columns[c].text is None else "---" for c in layout)
        pieces: list[Piece] = [
            f"| {' | '.join(map(table.say, heads))} |\n",
            f"| --- | {' | '.join(rules)} |\n",
        ]
        first = len(self.origins)
        for line in _in_order(table):
            pieces.append(f"| {line.label} |")
            for column in layout:
                pieces += self._print_cell(table, line, column)
            pieces.append("\n")
        cells = range(first, len(self.origins))
        self.graph.table_of |= dict.fromkeys(cells, cells)
        for row in section.rows.values():
            if row.note:
                pieces += ["\n", *self._print_note(table, row.note, layout), "\n"]
        return pieces

    def _print_cell(self, table: Table, line: Line, column: str) -> Sequence[Piece]:
        if (recipe := table.recipe(line, column)) is None:
            is_text = table.section.columns[column].text is not None and column in line.traits
            return [f" {line.traits[column]} |" if is_text else " |"]
        cell = table.cell(line, column)
        figure = cell.form.showing(cell.value)
        if cell.sum and cell.sum.relation == graph.RANK:
            figure = figure._replace(plausible=range(1, len(table.lines[line.name]) + 1))
        cell.figure = self._add(cell, figure)
        plus = "+" * (recipe.plus and figure.digits > 0)
        opener, closer = self._negative if figure.sign < 0 else (plus, "")
        before = recipe.before and table.say([recipe.before])
        return f" {opener}{before}", cell.figure, f"{recipe.after}{closer} |"

    def _print_note(self, table: Table, wordings: list[str], layout: list[str]) -> list[Piece]:
        """The first wording that speaks only of the columns that are shown."""
        for wording in wordings:
            said = commentary.sentence(table, [wording])
            cells = [own.sum.cells[0] for own in said if isinstance(own, Mention)]
            if all(cell.place and cell.place.column in layout for cell in cells):
                return [own if isinstance(own, str) else self._state(own) for own in said]
        raise ValueError(f"{table.name} has no note for the columns {layout}")

    def _state(self, mention: Mention) -> int:
        (cell,) = mention.sum.cells
        assert mention.sum.expression == "v[0]" and cell.figure is None, "a note states its cells"
        cell.figure = self._add(cell, mention.figure)
        return cell.figure

    def _relate_cell(self, cell: Cell) -> None:
        assert cell.figure is not None and cell.place and cell.place.line and cell.place.column
        for own, is_rows in cell.place.table.sums_of(cell.place.line, cell.place.column):
            if own.can_be_checked():
                self._relate(own, cell.figure, is_rows)

    def _relate(self, own: Sum, result: int, is_rows: bool = False) -> None:
        rule, name = rule_of(own.expression, len(own.cells)), own.relation
        foots = is_rows and rule.is_linear and name != graph.CARRIED
        if rule.is_linear and len(own.cells) > 1 and any(map(_is_in_a_note, own.cells)):
            name = graph.NOTE
        operands = (cell.figure for cell in own.cells if cell.figure is not None)
        self.graph.relate(Relation(name, rule, (*operands, result), foots))

    def _comment(self, figures: int) -> None:
        """Until the document has exactly so many figures."""
        options = [(t, at) for t in self._tables for at in range(len(t.section.comments))]
        for table, at in self._rng.shuffled(options):
            left = figures - len(self.graph.figures)
            if left <= 0:
                break
            comment = table.section.comments[at]
            with suppress(UnfitError):
                if all(map(table.holds, comment.when)):
                    self._say(table, at, commentary.sentence(table, comment.text), left)
        if len(self.graph.figures) != figures:
            raise UnfitError("too few comments fit")

    def _say(self, table: Table, at: int, said: Sentence, most: int) -> None:
        mentions = [own for own in said if isinstance(own, Mention)]
        can_be_checked = all(own.sum.can_be_checked() for own in mentions)
        if len(mentions) > most or not (can_be_checked and commentary.reads_well(said)):
            return
        pieces = self.comments[table][at] = []
        for own in said:
            if isinstance(own, str):
                pieces.append(own)
                continue
            index = self._add(own.sum, own.figure)
            self._relate(own.sum, index)
            pieces += [index, Ordinal(index)] if own.is_ordinal else [index]

    def pieces(self) -> Iterator[Piece]:
        whole = self._whole
        yield f"# {self.words.say(whole.level.title, whole.local)}\n\n"
        yield f"{self.words.say(whole.level.opening, whole.local)}\n"
        yield from self._write(whole, depth=2)

    def _write(self, chapter: Chapter, depth: int) -> Iterator[Piece]:
        sections = chapter.kind.overviews if chapter.parts else chapter.kind.sections
        for table in (chapter.tables[name] for name in sections if name in chapter.layouts):
            yield f"\n{'#' * depth} {table.say(table.section.heading)}\n"
            comments = list(self._paragraphs(table))
            shown = [f"\n{table.say(table.section.lead)}\n\n", *self._tables[table]]
            yield from (*comments, *shown) if self._comments_lead else (*shown, *comments)
        for part in chapter.parts:
            yield f"\n{'#' * depth} {part.local['unit']}\n"
            if part.level.introduction:
                yield f"\n{self.words.say(part.level.introduction, part.local)}\n"
            yield from self._write(part, depth + 1)

    def _paragraphs(self, table: Table) -> Iterator[Piece]:
        comments = [pieces for _, pieces in sorted(self.comments[table].items())]
        for paragraph in chunked_even(comments, _SENTENCES_IN_A_PARAGRAPH):
            for at, pieces in enumerate(paragraph):
                yield from (" " if at else "\n", *pieces)
            yield "\n"

    def mix_ups(self, index: int) -> Mapping[str, Sequence[float]]:
        """What the figure would be if its writer had looked at the wrong year or the wrong cell."""
        origin = self.origins[index]
        own = origin if isinstance(origin, Sum) else Sum(graph.CARRIED, "v[0]", [origin])
        if isinstance(rule_of(own.expression, len(own.cells)), Tally):
            return {}
        last_year = [older for older in map(_last_year, own.cells) if older]
        stale = [own._replace(cells=last_year).value()] if len(last_year) == len(own.cells) else []
        # A table's own neighbours are not taken, since two like figures in it show at a glance.
        is_copy = len(own.cells) == 1 and isinstance(origin, Sum)
        source = origin.sum if isinstance(origin, Cell) else None
        if source and source.relation == graph.CARRIED:
            own, is_copy = source, True
        beside = _neighbours(own.cells[0]) if is_copy else ()
        return {
            mistakes.LAST_YEAR: stale,
            mistakes.NEIGHBOUR: [own._replace(cells=[other]).value() for other in beside],
        }


def _chapters(chapter: Chapter) -> Iterator[Chapter]:
    yield chapter
    for part in chapter.parts:
        yield from _chapters(part)


def _in_order(table: Table) -> Iterator[Line]:
    for name, row in table.section.rows.items():
        lines = table.lines[name]
        if column := row.sort:
            lines = sorted(lines, key=lambda line: -table.cell(line, column).value)
        yield from () if row.note else lines


def _is_in_a_note(cell: Cell) -> bool:
    assert cell.place and cell.place.line
    return bool(cell.place.table.section.rows[cell.place.line.name].note)


def _last_year(cell: Cell) -> Cell | None:
    assert cell.place
    table, line, column = cell.place
    older = table.section.columns[column or ""].last_year
    return table.cell(line, older) if line and older and table.recipe(line, older) else None


def _neighbours(cell: Cell) -> Iterator[Cell]:
    """Those that are printed beside it, above it and below it, in the same form."""
    assert cell.place and cell.place.line and cell.place.column
    table, line, column = cell.place.table, cell.place.line, cell.place.column
    if cell.figure is None or _is_in_a_note(cell):
        return
    lines, layout = list(_in_order(table)), table.chapter.layouts[table.name]
    row, at = lines.index(line), layout.index(column)
    places = [(other, column) for other in lines[max(row - 1, 0) : row + 2]]
    places += [(line, other) for other in layout[max(at - 1, 0) : at + 2]]
    last_year = table.section.columns[column].last_year
    cells = (own.cells.get(name) for own, name in places if name != last_year)
    yield from (own for own in cells if own and own is not cell and own.form == cell.form)
