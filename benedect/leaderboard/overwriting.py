"""Whose scores a file holds, so that `submit` replaces no other model's."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path

from benedect.analysis.settings import WEIGHTS, thinking_shown
from benedect.leaderboard.submission_file import StoredAnswer, Submission, read_submission
from benedect_data.exceptions import BenedectError
from benedect_scoring.thinking import has_thought

# By aspect, such as "name". None where a file does not say.
Owner = Mapping[str, object]


def _owner_of(submission: Submission) -> Owner:
    entries = submission.tasks.values()
    weights = {tuple(str(entry.settings.get(name)) for name in WEIGHTS) for entry in entries}
    return {
        "name": submission.model.lower(),
        "revision": submission.revision,
        "source of the weights": submission.origin,
        "choice of weights": weights,
        "data": submission.signature.rpartition(":")[2],
        "labels of the data": submission.labels_hash,
        "thinking mode": {entry.thinking for entry in entries} - {None} or None,
    }


def require_same_owner(path: Path, name: str, held: Owner, own: Submission, cure: str) -> None:
    """`held` is what `path` says of the scores that it holds, which are those of `name`."""
    for aspect, value in _owner_of(own).items():
        if value is not None and held.get(aspect) not in (None, value):
            raise BenedectError(
                f"{path} holds the scores of {name}, and these of {own.model} differ in the "
                f"{aspect}. Nothing was written. {cure}"
            )


def require_replaceable(path: Path, own: Submission) -> None:
    """A submission may take the place of an earlier one of its model, mode and data."""
    if not path.exists():
        return
    thoughts: dict[str, Counter[bool]] = defaultdict(Counter)

    def count(task: str, row: StoredAnswer) -> None:
        if isinstance(row.answer, str):
            thoughts[task][has_thought(row.answer)] += 1

    try:
        held = read_submission(path, count)
    except BenedectError as error:
        raise BenedectError(f"{path} exists and is no submission. Use another --out.") from error
    for task, counts in thoughts.items():
        if (entry := held.tasks[task]).thinking is None:
            entry.thinking = thinking_shown(counts[True], counts.total(), entry.settings)
    cure = "Use another --out, or delete that file."
    require_same_owner(path, held.model, _owner_of(held), own, cure)
