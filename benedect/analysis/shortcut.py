"""On the paper's errors: the pairs in which the number alone gives the answer away."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from benedect_data.dataset.decimal_commas import row_with_points
from benedect_data.dataset.floors import blind_guesses
from benedect_data.text.digits import looks_wrong
from benedect_scoring.answers import Answer

GIVEN_AWAY, THE_REST = "given away", "the rest"

# The pair's id, its passage's id, the right number and the wrong one.
_Pair = tuple[str, str, str, str]


@dataclass(frozen=True)
class Shortcut:
    # What guessed from the numbers, in words.
    guesser: str
    # By pair: the share of its two twins on which the guess was right.
    accuracy: dict[str, float]

    def slice_of(self, answer: Answer) -> list[str]:
        """Twins stay together, so that always giving one answer scores 50% in both slices."""
        guessed = self.accuracy.get(answer.doc["pair_id"])
        return [] if guessed is None else [GIVEN_AWAY if guessed == 1 else THE_REST]

    @property
    def given_away(self) -> int:
        return sum(accuracy == 1 for accuracy in self.accuracy.values())

    def own_accuracy(self) -> dict[str, float]:
        parts = {GIVEN_AWAY: [1.0] * self.given_away}
        parts[THE_REST] = [accuracy for accuracy in self.accuracy.values() if accuracy < 1]
        return {name: fmean(own) for name, own in parts.items() if own}


def shortcut_among(answers: Iterable[Answer]) -> Shortcut:
    pairs = {
        doc["pair_id"]: (doc["pair_id"], doc["passage_id"], doc["original_number"], wrong)
        for kind, doc in ((answer.kind, row_with_points(answer.doc)) for answer in answers)
        if (wrong := kind.wrong_number(doc)) is not None
    }
    return _better_guesser(tuple(pairs.values()))


@lru_cache(maxsize=4)  # a leaderboard asks once for each model
def _better_guesser(pairs: tuple[_Pair, ...]) -> Shortcut:
    numbers = [number for *_, right, wrong in pairs for number in (right, wrong)]
    passages = [passage for _, passage, *_ in pairs for _ in range(2)]
    guesses = {
        'the rule "negative, decimal or zero means error"': list(map(looks_wrong, numbers)),
        "a cross-validated classifier": blind_guesses(
            numbers, passages, [False, True] * len(pairs)
        ),
    }
    shortcuts = [
        Shortcut(name, {p[0]: (1 - said[2 * i] + said[2 * i + 1]) / 2 for i, p in enumerate(pairs)})
        for name, said in guesses.items()
        if said is not None
    ]
    return max(shortcuts, key=lambda shortcut: sum(shortcut.accuracy.values()))
