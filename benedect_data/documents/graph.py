"""A document's figures, and the relations that tie them together. Both go by their index."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from benedect_data.documents.figures import Box, Figure
from benedect_data.documents.rules import Range, Rule, overlap

TOTAL, DIFFERENCE, ROLL_FORWARD, NOTE = "total", "difference", "roll-forward", "note"
CARRIED, RESTATEMENT, FILTERED_SUM = "carried figure", "restatement", "filtered sum"
SHARE, GROWTH, PRODUCT, RATIO, MEAN = "share", "growth", "product", "ratio", "mean"
RANK, COUNT = "rank", "count"
RELATIONS = (
    *(TOTAL, DIFFERENCE, ROLL_FORWARD, FILTERED_SUM, NOTE, CARRIED, RESTATEMENT),
    *(SHARE, GROWTH, PRODUCT, RATIO, MEAN, RANK, COUNT),
)


class Relation(NamedTuple):
    name: str
    rule: Rule
    # The operands, and then their result.
    members: tuple[int, ...]
    # Whether the result is a total below its operands.
    foots: bool = False


@dataclass
class Graph:
    figures: list[Figure] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    # By figure.
    relations_of: list[list[int]] = field(default_factory=list)
    # By figure: those of its table. A figure in prose has no entry.
    table_of: dict[int, range] = field(default_factory=dict)

    def add(self, figure: Figure) -> int:
        self.figures.append(figure)
        self.relations_of.append([])
        return len(self.figures) - 1

    def relate(self, relation: Relation) -> None:
        for member in relation.members:
            self.relations_of[member].append(len(self.relations))
        self.relations.append(relation)

    def with_figures(self, changed: Mapping[int, Figure]) -> "Graph":
        figures = list(self.figures)
        for index, figure in changed.items():
            figures[index] = figure
        return replace(self, figures=figures)

    def solve(self, relation: Relation, figure: int, rounding: float) -> Range | None:
        """What the relation's other members say that this one is."""
        boxes = [self.figures[member].box(rounding) for member in relation.members]
        return relation.rule.solve(relation.members.index(figure), boxes)

    def holds(self, relation: Relation, rounding: float) -> bool:
        return fit(relation.rule, [self.figures[m].box(rounding) for m in relation.members])

    def broken(self, rounding: float) -> list[int]:
        boxes = [figure.box(rounding) for figure in self.figures]
        return [
            index
            for index, relation in enumerate(self.relations)
            if not fit(relation.rule, [boxes[member] for member in relation.members])
        ]


def fit(rule: Rule, boxes: list[Box]) -> bool:
    allowed, (middle, radius) = rule.solve(len(boxes) - 1, boxes), boxes[-1]
    return allowed is None or overlap(allowed, (middle - radius, middle + radius)) is not None
