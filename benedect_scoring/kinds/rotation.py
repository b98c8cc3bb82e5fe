"""Which of the paper's 24 prompts asks each row in `benedect_suite`."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from benedect_data.provable.difficulty import error_size_band
from benedect_scoring.prompts import Doc

# Raise it whenever a row would get another prompt. It is part of the suite's identity.
VERSION = 1

_SHOTS = (("zero", ""), ("few", ""), ("few", "cot"))
# Each is followed by its opposite, so that even a part of the first round is balanced.
_WORDINGS = (
    *(("correct", "", ""), ("", "step", "yn"), ("correct", "step", ""), ("", "", "yn")),
    *(("correct", "", "yn"), ("", "step", ""), ("correct", "step", "yn"), ("", "", "")),
)
ORDER = tuple(
    "_".join(filter(None, ("benedect", shots, correct, step, cot, yn)))
    for (shots, cot), (correct, step, yn) in zip(_SHOTS * 8, _WORDINGS * 3, strict=True)
)


def prompts_by_cluster(docs: Sequence[Doc]) -> dict[str, str]:
    """Clusters take the prompts in rounds of 24, in the order in which they first appear.

    Each takes, of the prompts left in the round, the one that has had the fewest rows like its own.
    Plain turns would not do: provable data has six families in turn, and six divides 24.
    """
    clusters: dict[str, list[Doc]] = defaultdict(list)
    for doc in docs:
        clusters[doc["cluster"]].append(doc)
    had: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    chosen: dict[str, str] = {}
    left: list[str] = []
    for cluster, rows in clusters.items():
        left = left or list(ORDER)
        traits = [had[trait] for trait in _traits(rows[0]).items()]
        loads = [sum(counts[prompt] for counts in traits) for prompt in left]
        chosen[cluster] = left.pop(loads.index(min(loads)))
        for counts in traits:
            counts[chosen[cluster]] += len(rows)
    return chosen


def _traits(doc: Doc) -> dict[str, str]:
    traits = {"domain": doc["domain"]}
    if doc.get("proof"):
        traits |= {"family": doc["family"], "error size": error_size_band(doc)}
    return traits
