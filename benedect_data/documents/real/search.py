"""All the relations of one document, as a graph, and those that nearly hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benedect_data.documents.graph import Graph
from benedect_data.documents.real import repeats, wording
from benedect_data.documents.real.chance import Slip, Trial, is_near, outcome
from benedect_data.documents.real.lines import View, is_amount, rows_of
from benedect_data.documents.real.page import Page
from benedect_data.documents.real.prose import restatements
from benedect_data.documents.real.quotients import quotients_in
from benedect_data.documents.real.sums import sums_in


@dataclass(frozen=True)
class Survey:
    page: Page
    # One for each of the page's grids.
    views: list[View]
    # Its figures are the page's amounts.
    graph: Graph
    slips: list[Slip]

    @property
    def related(self) -> list[int]:
        return [index for index, own in enumerate(self.graph.relations_of) if own]


def survey(page: Page) -> Survey:
    graph = Graph()
    for amount in page.amounts:
        graph.add(amount.figure)
    views = [rows_of(grid, page.amounts) for grid in page.grids]
    cells = (own for grid in page.grids for row in grid.cells for own in row if own is not None)
    graph.table_of.update({cell: page.beside[cell] for cell in cells if cell >= 0})
    for column in (own for view in views for own in view.crossing):
        for index in filter(
            is_amount, column.entries if wording.QUANTITY.search(column.label) else ()
        ):
            figure = graph.figures[index]
            graph.figures[index] = figure._replace(is_exact=not figure.decimals)
    slips: dict[frozenset[int], Slip] = {}
    seen: set[frozenset[int]] = set()
    # By copy: what it repeats. No figure has two sources, so copies form no ring.
    sources: dict[int, int] = {}
    for trials in _patterns(page, views, graph):
        relations, missed = outcome(trials)
        for slip in missed:
            slips.setdefault(frozenset(slip.relation.members), slip)
        for relation in relations:
            members = frozenset(relation.members)
            if members in seen or (len(members) == 2 and not _joins(relation.members, sources)):
                continue
            seen.add(members)
            graph.relate(relation)
    results = {relation.members[-1] for relation in graph.relations}
    # A figure that is far from one pattern's result, and is another's, is no slip.
    unexplained = [
        slip
        for members, slip in slips.items()
        if members not in seen
        and (
            (result := slip.relation.members[-1]) not in results
            or is_near(graph.figures[result].value, slip.expected)
        )
    ]
    return Survey(page, views, graph, unexplained)


def _joins(pair: Sequence[int], sources: dict[int, int]) -> bool:
    """Enters a pair of equal figures, unless others link them already."""
    first, second = (_root(index, sources) for index in pair)
    if first != second:
        sources[second] = first
    return first != second


def _root(index: int, sources: dict[int, int]) -> int:
    while index in sources:
        index = sources[index]
    return index


def _patterns(page: Page, views: list[View], graph: Graph) -> Iterator[list[Trial]]:
    figures = graph.figures
    for rows in views:
        for view in (rows, rows.turned) if rows.lines else ():
            yield from sums_in(view, figures)
            yield from quotients_in(view, figures)
        yield from repeats.balances_brought_forward(rows, figures)
    yield from repeats.tagged_twice(page.facts, figures, set(graph.table_of))
    yield from repeats.repeated_rows(views, figures)
    yield from restatements(page, views, figures)
