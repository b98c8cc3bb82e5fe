"""Which of a document's errors the named numbers find. Models and floors are marked alike."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from benedect_data.dataset.documents import rivals_of
from benedect_data.text.notation import value_in


class Match(NamedTuple):
    # For each error, the number that finds it.
    finders: list[float | None]
    # Those that a slip excuses, each with the slip's place in the row.
    excused: dict[float, int]
    falsely_named: list[float]

    @property
    def is_exact(self) -> bool:
        return None not in self.finders and not self.falsely_named


class Key:
    """An error, a slip and a figure that an error was carried into each account for one number."""

    def __init__(self, row: Mapping[str, Any]) -> None:
        def values(members: Iterable[Mapping[str, Any]]) -> set[float]:
            return {value_in(member["number"], row["decimal_mark"]) for member in members}

        errors = row["errors"]
        self._own = [value_in(error["number"], row["decimal_mark"]) for error in errors]
        self._rivals = [values(rivals_of(error, row["passage"]).values()) for error in errors]
        self._carried = [{value} for error in errors for value in values(error["carried_into"])]
        self._slips = [values(slip["members"]) for slip in row["slips"]]

    @property
    def numbers(self) -> set[float]:
        """Any other is a false alarm."""
        return set(self._own).union(*self._rivals, *self._carried, *self._slips)

    def match(self, named: Iterable[float]) -> Match:
        """An error takes its own number, or else its first rival.

        A number may be both a rival and a member of slips. As few as possible are left over, so
        the order in which they are named never decides whether an audit is right.
        """
        order = {number: place for place, number in enumerate(dict.fromkeys(named))}
        others = order.keys() - self._own
        errors = [
            {own} if own in order else rivals & others
            for own, rivals in zip(self._own, self._rivals, strict=True)
        ]
        accounts = [*errors, *(members & others for members in (*self._carried, *self._slips))]
        taken = _most_taken([sorted(numbers, key=order.__getitem__) for numbers in accounts])
        by_account = {account: number for number, account in taken.items()}
        first_slip = len(accounts) - len(self._slips)
        return Match(
            finders=[by_account.get(account) for account in range(len(errors))],
            excused={number: at - first_slip for number, at in taken.items() if at >= first_slip},
            falsely_named=[number for number in order if number not in taken],
        )


def _most_taken(choices: Sequence[Sequence[float]]) -> dict[float, int]:
    """A maximum matching by augmenting paths, in which earlier choosers never go without."""
    taken: dict[float, int] = {}
    for chooser in range(len(choices)):
        # Each step is one who could move, and the moves that this would let others make.
        steps: deque[tuple[int, dict[float, int]]] = deque([(chooser, {})])
        seen: set[float] = set()
        while steps:
            mover, moves = steps.popleft()
            if free := [number for number in choices[mover] if number not in taken]:
                taken |= {**moves, free[0]: mover}
                break
            steps += [(taken[n], {**moves, n: mover}) for n in choices[mover] if n not in seen]
            seen.update(choices[mover])
    return taken
