"""How reports and the leaderboard show each kind of task. None of it bears on a score."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from benedect.analysis.runs import Run
from benedect.analysis.slices import floor_among
from benedect.render.formatting import token_count
from benedect_data.dataset.decimal_commas import row_with_points
from benedect_data.dataset.floors import Floors
from benedect_data.text.numbers import find_numbers, value_of
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import locate
from benedect_scoring.kinds.base import AnyKind
from benedect_scoring.metrics import TOKENS, Metric
from benedect_scoring.prompts import Doc

_OUTCOMES = {
    "correct_flagged": "false alarm",
    "generation_error": "unreadable",
    "corrected": "error found and corrected",
    "found": "error found, not corrected",
    "misplaced": "another number named",
    "missed": "error missed",
    "passed": "correct passed",
    "all_found": "all errors found",
    "some_found": "some errors found",
    "too_many": "all errors found, and more named",
}


@dataclass(frozen=True)
class Presentation:
    # Kinds with one title share a table in reports.
    title: str
    docs_are: str = "passages"
    # Whether it has columns on the leaderboard's front page, and comes early in the main table.
    is_on_front_page: bool = False
    floor_by_error_size: Callable[[Floors], Mapping[str, float]] = lambda _: {}
    # How its floor is scored, unless by a guess at a named number.
    about_its_floor: str = ""
    # A sentence on what else the scores on these docs should be held against.
    baseline: Callable[[Sequence[Answer]], str | None] = lambda _: None


def _naming_at_random(answers: Sequence[Answer]) -> str | None:
    chances = [_chance_of_naming_a_member(answer.doc) for answer in answers if answer.is_error]
    if not chances:
        return None
    return (
        "Always answering none scores 50%, and naming one of the passage's numbers at random "
        f"finds {fmean(chances):.1%} of the errors."
    )


def _chance_of_naming_a_member(doc: Doc) -> float:
    doc = row_with_points(doc)
    members = {abs(value) for value in locate.members(doc).values()}
    written = set(map(value_of, find_numbers(doc["passage"])))
    return len(members & written) / max(len(written), 1)


def _given_the_target(floors: Floors) -> Mapping[str, float]:
    return floors.by_error_size


_BY_KIND = {
    "verdict": Presentation("The paper's prompts", floor_by_error_size=_given_the_target),
    "suite": Presentation(
        "The mean over the paper's prompts",
        is_on_front_page=True,
        floor_by_error_size=_given_the_target,
    ),
    "locate": Presentation(
        "Finding the wrong number",
        is_on_front_page=True,
        about_its_floor=(
            "In locate no number is named, so the shortcut must pick one by its looks and its "
            "surroundings, or none."
        ),
        baseline=_naming_at_random,
    ),
    "audit": Presentation("Auditing whole documents", docs_are="documents", is_on_front_page=True),
    "pairs": Presentation(
        "Likelihood tasks",
        docs_are="pairs",
        floor_by_error_size=lambda floors: floors.pairs_by_error_size,
    ),
    "yesno": Presentation("Likelihood tasks", floor_by_error_size=_given_the_target),
}


def presentation_of(kind: AnyKind) -> Presentation:
    return _BY_KIND.get(kind.name) or Presentation(kind.name.capitalize())


def floor_of(run: Run) -> float | None:
    """A part of the documents has a floor of its own, which only its samples tell."""
    if run.kind.takes_documents and run.is_partial:
        return floor_among(run.answers) if run.answers else None
    return run.kind.floor(run.data.floors)


def formatter_of(metric: Metric) -> Callable[[float, str], str]:
    """Short answers differ by less than a token."""
    return token_count if metric.unit is TOKENS else metric.format


def short_task(task: str) -> str:
    return task.removeprefix("benedect_")


def outcome_in_words(outcome: str) -> str:
    return _OUTCOMES.get(outcome) or outcome.replace("_", " ")


def tracked_metrics(kind: AnyKind) -> list[Metric]:
    """Those that say how good a model is, and so get a curve. The others explain them."""
    return [m for m in kind.metrics if m.chance is not None or m == kind.headline]
