"""Solutions for ledger documents: every relation, and then each mistake with its correction."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from benedect_data.documents.figures import RIGHTLY_ROUNDED, Figure
from benedect_data.documents.graph import Graph, Relation
from benedect_data.documents.judging import Mistake, Planted
from benedect_data.documents.rules import MEMBER
from benedect_data.seeding import Rng
from benedect_data.solutions.arithmetic import (
    TIMES,
    Number,
    Operation,
    Term,
    Worked,
    number,
    rounded,
    solved_for,
    term_of,
    worked,
)
from benedect_data.solutions.places import Place, places_of
from benedect_data.solutions.writing import Check, Numbers, Outcome, finding, phrase, written
from benedect_data.text.numbers import Span

# Beyond those that are printed, where a figure is exact and its sum does not come out so.
_MORE_PLACES = 2


def worked_back(graph: Graph, relation: Relation, index: int) -> Worked | None:
    """One member from the others, written as the document writes it."""
    figures = [graph.figures[member] for member in relation.members]
    numbers = list(map(_signed, figures))
    *operands, result = map(_in_units_of_the_tables, numbers, figures)
    names = {f"v{at}": operand for at, operand in enumerate(operands)}
    term = term_of(MEMBER.sub(r"v\1", relation.rule.expression), names)
    figure = graph.figures[index]
    most = max(figure.decimals, 0)
    if index == relation.members[-1]:
        most += _MORE_PLACES * figure.is_exact
        solved: Term | None = term
        if figure.scale != 1:
            solved = Operation(term, TIMES, number(f"{figure.scale:,}"))
    else:
        solved = solved_for(numbers[relation.members.index(index)], term, result)
    try:
        return solved and worked(solved, figure.decimals, most)
    except ZeroDivisionError:
        return None


def can_be_solved(right: Graph, planted: Planted) -> bool:
    """Whether all can be worked out, with the mistakes and without."""
    touched = {at for own, _ in planted.errors for at in _relations_with(right, own)}
    results = [(right.relations[at], right.relations[at].members[-1]) for at in touched]
    proofs = [(evidence.relation, mistake.figure) for mistake, evidence in planted.errors]
    graphs = (right, planted.graph)
    return all(worked_back(graph, *own) for own in (*results, *proofs) for graph in graphs)


class Case(NamedTuple):
    """A document with all that its solution needs. A clean one has mistakes that it leaves out."""

    right: Graph
    planted: Planted
    is_clean: bool
    passage: str
    spans: Mapping[int, Span]

    @property
    def _graph(self) -> Graph:
        return self.right if self.is_clean else self.planted.graph

    def on_the_document(self, budget: int, rng: Rng) -> str:
        relations, places = self.right.relations, places_of(self.passage, self.spans)
        order = sorted(range(len(relations)), key=lambda at: self.spans[relations[at].members[-1]])
        turns = {at: turn for turn, at in enumerate(order)}
        checks = [self._check(relations[at], places) for at in order]
        # A clean document is solved by the steps of its erroneous twin, so that it takes as long.
        errors = sorted(self.planted.errors, key=lambda error: self.spans[error[0].figure])
        needed = {turns[at] for mistake, _ in errors for at in _relations_with(self.right, mistake)}
        first = phrase("document_holds" if self.is_clean else "document_fails", rng)
        findings = [self._finding(mistake.figure, why.relation) for mistake, why in errors]
        answer = ["Wrong: none"] if self.is_clean else findings

        def closing(numbers: Numbers) -> str:
            shown = {at: numbers[turns[at]] for at in order if turns[at] in numbers}
            looks = (self._look(own, why.relation, shown, places, rng) for own, why in errors)
            return "\n".join([first, *looks, "", *answer])

        opening = phrase("document", rng)
        return written(checks, needed, opening, closing, budget, rng, needs_numbers=True)

    def _check(self, relation: Relation, places: Mapping[int, Place]) -> Check:
        *operands, index = relation.members
        printed, found = _signed(self._graph.figures[index]), self._worked(relation, index)
        outcome: Outcome = "same" if found.result.value == printed.value else "near"
        if not self._graph.holds(relation, RIGHTLY_ROUNDED):
            outcome = "differs"
        sources = [places[operand].cell for operand in operands]
        origin = f", from {_listed(sources)}" if len(sources) <= 2 and all(sources) else ""
        topic = places[index].cell or f"the text's {self.spans[index].number}{origin}"
        heading = places[index].section
        return Check(f"{topic} ({relation.name})", found, printed.text, outcome, heading=heading)

    def _look(
        self,
        mistake: Mistake,
        proof: Relation,
        numbers: Numbers,
        places: Mapping[int, Place],
        rng: Rng,
    ) -> str:
        """The closer look at one figure. `numbers` are those of the checks, by relation."""
        index, wrong = mistake.figure, self.planted.graph
        own = {at: wrong.relations[at] for at in wrong.relations_of[index]}
        broken = sorted(numbers[at] for at in own if not wrong.holds(own[at], RIGHTLY_ROUNDED))
        found = self._worked(proof, index)
        look = phrase(
            "figure_holds" if self.is_clean else "figure_fails",
            rng,
            stated=_signed(self._graph.figures[index]).text,
            place=places[index].cell or "in the text",
            checks=f"check{'s' * (len(broken) > 1)} {_listed(list(map(str, broken)))}",
            proof=str(next(numbers[at] for at in own if own[at] == proof)),
            working=found.at_once,
            got=found.result.text,
        )
        followers = [at for at in mistake.changes if at != index]
        if not followers:
            return look
        listed = _listed([places[at].cell or "the text" for at in followers])
        return look + phrase("feeds" if self.is_clean else "was_carried", rng, followers=listed)

    def _finding(self, index: int, proof: Relation) -> str:
        """Without signs, as a reply names a figure."""
        size = abs(self._worked(proof, index).result.value)
        places = max(self.right.figures[index].decimals, 0)
        return finding(self.spans[index].number, rounded(size, places).text)

    def _worked(self, relation: Relation, index: int) -> Worked:
        found = worked_back(self._graph, relation, index)
        assert found
        return found


def _relations_with(graph: Graph, mistake: Mistake) -> list[int]:
    return [at for index in mistake.changes for at in graph.relations_of[index]]


def _signed(figure: Figure) -> Number:
    return number("-" * (figure.sign < 0) + figure.number)


def _in_units_of_the_tables(printed: Number, figure: Figure) -> Term:
    return printed if figure.scale == 1 else Operation(printed, "/", number(f"{figure.scale:,}"))


def _listed(words: Sequence[str]) -> str:
    *others, last = dict.fromkeys(words)
    return f"{', '.join(others)} and {last}" if others else last
