"""Which twin is the likelier text? It shows a signal in models too small to answer in words."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from benedect_data.dataset.edition import AnyFloors, Edition
from benedect_data.dataset.floors import Floors
from benedect_scoring.kinds.base import LikelihoodKind, Loglikelihoods, Request, win
from benedect_scoring.metrics import ACCURACY, NATS, Metric
from benedect_scoring.prompts import Doc, Prompt
from benedect_scoring.readings import LogOdds
from benedect_scoring.scores import Score

_OF_THE_TEXT = ("passage", "number", "end", "proof")


class Pairs(LikelihoodKind):
    name = "pairs"
    # It asks nothing. The templates only tell its logs from those of other prompts.
    prompts: ClassVar[Mapping[str, Prompt]] = {"benedect_pairs": Prompt("passage", "number")}
    metrics = (ACCURACY, Metric("margin", "Margin", unit=NATS, chance=0.0))
    id_column = "pair_id"
    requests_per_doc = 2

    def docs(self, edition: Edition) -> list[dict[str, Any]]:
        """One doc a pair: its correct passage, with the twin's number and labels."""
        rows = super().docs(edition)
        return [
            {name: value for name, value in error.items() if name not in ("id", "is_error")}
            | {name: correct[name] for name in _OF_THE_TEXT if name in correct}
            | {"error_number": error["number"]}
            for correct, error in zip(rows[::2], rows[1::2], strict=True)
        ]

    def is_error(self, doc: Doc) -> None:
        return None

    def wrong_number(self, doc: Doc) -> str:
        return doc["error_number"]

    def floor(self, floors: AnyFloors) -> float | None:
        assert isinstance(floors, Floors)
        return max(0.5, floors.magnitudes_in_pairs or 0) if floors.matched else None

    def objection_to(self, edition: Edition) -> str | None:
        if self.floor(edition.stats.floors) is not None:
            return None
        return (
            f"{edition.name} does not have matched errors, so the numbers' own likelihood "
            "inflates this score: on the paper's errors, the shorter number wins about 76%. "
            "Use public-matched, official-matched or `benedect build --errors matched`."
        )

    def requests(self, doc: Doc, prompt_for: Callable[[Doc], str], chat: bool) -> list[Request]:
        passage, start, end = doc["passage"], doc["start"], doc["end"]
        # Split before the target's word, where no token can span context and continuation.
        split = len(passage[: max(passage.rfind(" ", 0, start), 0)].rstrip())
        return [
            (passage[:split], passage[split:start] + number + passage[end:])
            for number in (doc["number"], doc["error_number"])
        ]

    def read(self, doc: Doc, response: Loglikelihoods) -> LogOdds:
        correct, error = response
        return LogOdds(correct - error)

    def score(self, doc: Doc, reading: LogOdds) -> Score:
        return Score(reading, {"accuracy": win(reading.value), "margin": reading.value})
