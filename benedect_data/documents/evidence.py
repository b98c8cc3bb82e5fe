"""What shows that one planted figure is wrong, and what it should be."""

import math
from collections.abc import Collection
from typing import NamedTuple

from benedect_data.documents.figures import RIGHTLY_ROUNDED, ROUNDED_EITHER_WAY, Figure
from benedect_data.documents.graph import Graph, Relation
from benedect_data.documents.rules import MEMBER


class Evidence(NamedTuple):
    relation: Relation
    # How far from the original a correction can come out, as the figure is printed.
    tolerance: float
    # Other members, a change to any one of which would mend the document as well.
    rivals: tuple[int, ...] = ()


def evidence_for(
    right: Graph, wrong: Graph, index: int, changed: Collection[int]
) -> Evidence | None:
    """A broken relation with no other changed figure: one that gives it, or else the tightest."""
    original = right.figures[index]
    own = (right.relations[at] for at in right.relations_of[index])
    sound = [r for r in own if not any(m != index and m in changed for m in r.members)]
    broken = [relation for relation in sound if not wrong.holds(relation, ROUNDED_EITHER_WAY)]
    ranges = [(right.solve(relation, index, RIGHTLY_ROUNDED), relation) for relation in broken]
    pinning = [((r.members[-1] != index, ends[1] - ends[0]), r) for ends, r in ranges if ends]
    if not pinning:
        return None
    proof = min(pinning, key=lambda found: found[0])[1]
    # A reader may work from the proof or any sum, and rounded figures give each another result.
    routes = (relation for relation in sound if relation.rule.is_linear or relation is proof)
    results = filter(None, (right.solve(relation, index, rounding=0) for relation in routes))
    gap = max((abs(result[0] - original.value) for result in results), default=0)
    tolerance = round((gap / original.step + RIGHTLY_ROUNDED) * original.unit, 9)
    is_apart = abs(wrong.figures[index].size - original.size) > tolerance
    return Evidence(proof, tolerance) if is_apart else None


def formula_of(graph: Graph, relation: Relation, index: int) -> tuple[str, dict[str, int]]:
    """A proof's formula with `index` as x, and its operands by name. `graph` has no errors."""
    others = [member for member in relation.members if member != index]
    operands = {f"a{number}": member for number, member in enumerate(others, 1)}
    names = {member: name for name, member in operands.items()} | {index: "x"}
    terms = [_term(names[member], graph.figures[member]) for member in relation.members]
    expression = MEMBER.sub(lambda found: terms[int(found[1])], relation.rule.expression)
    result = relation.members[-1]
    low, high = graph.solve(relation, result, RIGHTLY_ROUNDED) or (0, 0)
    middle = (graph.solve(relation, result, 0) or (0, 0))[0]
    figure = graph.figures[result]
    slack = max(high - middle, middle - low) + figure.box(RIGHTLY_ROUNDED)[1]
    # Rounded up, with room for the error of binary fractions.
    hundredths = math.floor(100 * slack / figure.step + 1e-6) + 1
    return f"abs({expression} - {terms[-1]}) <= {hundredths * figure.step / 100:.12g}", operands


def _term(name: str, figure: Figure) -> str:
    term = "-" * (figure.sign < 0) + name + f" / {figure.scale}" * (figure.scale != 1)
    return term if term == name else f"({term})"
