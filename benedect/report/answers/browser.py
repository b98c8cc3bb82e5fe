"""What the page holds of the answers: the slices of every attempt, and cards for a sample."""

import json
from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache
from string import ascii_letters
from typing import Any, Generic, TypeVar

from more_itertools import map_reduce, roundrobin

from benedect.analysis.presentation import outcome_in_words, short_task
from benedect.analysis.runs import Run
from benedect.analysis.slices import in_order
from benedect.report import filters
from benedect.report.answers import audit_cards, excerpts, twin_cards
from benedect.report.answers.replies import reply_of
from benedect.report.answers.sample import Candidate, Pool, in_turn
from benedect.report.dataset_runs import DatasetRuns
from benedect.report.filters import RowSlices, Slice
from benedect_data.seeding import shuffled
from benedect_scoring.answers import Answer

MOST_ANSWERS = 4000
_MOST_BYTES = 5_000_000
_IN_A_HEADING = ("domain", "relation", "operation", "human_class", "size", "error_count")

_Item = TypeVar("_Item", bound=Hashable)


class _Numbered(Generic[_Item]):
    """What the page holds once, and refers to by its place."""

    def __init__(self) -> None:
        self.places: dict[_Item, int] = {}

    def __call__(self, item: _Item) -> int:
        return self.places.setdefault(item, len(self.places))


class _Browsed:
    """One run. Its attempts are numbered row by row."""

    def __init__(self, run: Run, slices: RowSlices) -> None:
        self.run = run
        self.rows = [slices.of(run, answer) for answer in run.answers]
        attempts = (attempt for answer in run.answers for attempt in answer.each_attempt())
        self.outcomes = [outcome_in_words(filters.outcome_of(own)) for own in attempts]

    def candidates(self) -> Iterator[Candidate]:
        count = self.run.attempts
        for row in self._order:
            for place in range(row * count, (row + 1) * count):
                yield Candidate(place, self.outcomes[place], self.rows[row])

    @cached_property
    def _order(self) -> list[int]:
        """Alike for all runs, so that they share their passages and can be compared on them."""
        return _shuffled_places(tuple(answer.id for answer in self.run.answers))

    @cached_property
    def _twins(self) -> dict[tuple[str, bool | None], Answer]:
        return {(a.doc["pair_id"], a.is_error): a for a in self.run.answers}

    def card(self, place: int) -> dict[str, Any]:
        run, (row, turn) = self.run, divmod(place, self.run.attempts)
        attempt = run.answers[row].each_attempt()[turn]
        if run.kind.takes_documents:
            passage, marks, notes = audit_cards.shown_of(attempt)
            stretches = excerpts.of_document(passage, marks)
        else:
            twin = self._twins.get((attempt.doc["pair_id"], not attempt.is_error))
            passage, marks, notes = twin_cards.shown_of(attempt, twin)
            stretches = excerpts.of_passage(passage, marks)
        slices = filters.by_key(self.rows[row])
        asked_by = ": ".join([short_task(run.task), *slices.get("prompt", ())])
        traits = [own.replace("_", " ") for key in _IN_A_HEADING for own in slices.get(key, ())]
        turns = [f"attempt {turn + 1} of {run.attempts}"] * (run.attempts > 1)
        return {
            "about": [f"{asked_by} on {run.data.name}", *traits, attempt.id, *turns],
            "isDocument": run.kind.takes_documents,
            "pieces": [(start, passage[start:end]) for start, end in stretches],
            "length": len(passage),
            "marks": sorted(marks),
            "notes": notes,
            **reply_of(attempt),
        }


@lru_cache(maxsize=8)
def _shuffled_places(ids: tuple[str, ...]) -> list[int]:
    return shuffled(range(len(ids)), name=ids.__getitem__)


def browsable(runs: list[Run]) -> dict[str, Any]:
    """A letter for each attempt's outcome lets the page count what it has no card for."""
    row_slices = RowSlices(runs)
    browsed = [_Browsed(run, row_slices) for run in runs if run.answers]
    slices, outcomes = _Numbered[Slice](), _Numbered[str]()
    profiles, layouts = _Numbered[tuple[Slice, ...]](), _Numbered[tuple[int, ...]]()
    of_runs = [
        {
            "slices": [slices((key, value)) for key, (value,) in filters.of_run(own.run).items()],
            "layout": layouts(tuple(map(profiles, own.rows))),
            "outcomes": "".join(ascii_letters[outcomes(outcome)] for outcome in own.outcomes),
        }
        for own in browsed
    ]
    return {
        "runs": of_runs,
        # For each row of a run, its place among the profiles, which are the sets of slices.
        "layouts": list(layouts.places),
        "profiles": [list(map(slices, profile)) for profile in profiles.places],
        "outcomes": {
            ascii_letters[at]: slices(("outcome", o)) for o, at in outcomes.places.items()
        },
        "slices": list(slices.places),
        "menus": _menus(list(slices.places)),
        "total": sum(len(own.outcomes) for own in browsed),
        **_cards(browsed),
    }


def _menus(slices: list[Slice]) -> list[tuple[str, str, list[str]]]:
    values = filters.by_key(slices)
    return [(key, title, in_order(values.get(key, ()))) for key, title in filters.TITLES.items()]


def _cards(browsed: list[_Browsed]) -> dict[str, Any]:
    by_data = map_reduce((own.run for own in browsed), lambda run: run.data.key).values()
    sliced = {run for own in map(DatasetRuns, by_data) for run in (*own.featured, *own.others)}
    entries: list[dict[str, Any]] = []
    texts, size = _Numbered[str](), 0
    for at, place in in_turn([Pool(own.candidates, own.run in sliced) for own in browsed]):
        card = {"run": at, "place": place, **browsed[at].card(place)}
        pieces = card.pop("pieces")
        text = json.dumps([card, [own for _, own in pieces if own not in texts.places]])
        size += len(text) + 5 * sum(map(text.count, "<>&'"))  # which the page holds escaped
        if len(entries) == MOST_ANSWERS or size > _MOST_BYTES:
            break
        entries.append(card | {"pieces": [(start, texts(own)) for start, own in pieces]})
    # The runs share their passages, and the first few cards should not all show one.
    by_text = map_reduce(entries, lambda entry: tuple(entry["pieces"])).values()
    return {"entries": list(roundrobin(*by_text)), "texts": list(texts.places)}
