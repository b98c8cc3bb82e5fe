"""What a score is held against: chance, the floor of its data, and the paper's people."""

from benedect.analysis import paper
from benedect.analysis.columns import Result
from benedect_scoring.kinds.verdict import Verdicts

PEOPLE, FLOOR, CHANCE = "People (paper)", "Floor", "Chance"


def references_for(result: Result) -> dict[str, float]:
    kind, run = result.column.kind, result.run
    asked_as_people_were = isinstance(kind, Verdicts) and paper.applies_to(run.data_name)
    found = {
        PEOPLE: paper.people().accuracy if asked_as_people_were else None,
        FLOOR: kind.floor(run.floors),
        CHANCE: kind.headline.chance,
    }
    return {name: value for name, value in found.items() if value is not None}
