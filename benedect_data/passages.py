"""Choosing the usable passages of a corpus, and counting the others."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from benedect_data.numbers import find_targets

# The official data's longest passages have about 1,800 words.
MAX_PASSAGE_CHARACTERS = 50_000

_LETTER = re.compile(r"[^\W\d_]")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Pool:
    """A domain's distinct passages that have a target."""

    domain: str
    passages: list[str]
    skipped: Counter[str]

    def summary(self) -> str:
        reasons = ", ".join(f"{n:,} {reason}" for reason, n in sorted(self.skipped.items()))
        skipped = f" (skipped: {reasons})" if reasons else ""
        return f"{self.domain}: {len(self.passages):,} usable passages{skipped}"


def storable(text: str) -> str:
    """JSON allows half an emoji, as in a cut tweet; Parquet does not. Offsets are kept."""
    return _LONE_SURROGATE.sub("\ufffd", text)


def make_pool(domain: str, texts: Iterable[str]) -> Pool:
    seen: set[str] = set()
    usable: list[str] = []
    skipped: Counter[str] = Counter()
    for raw in texts:
        text = storable(raw).replace("\r\n", "\n").replace("\r", "\n").strip()
        if not text:
            skipped["without text"] += 1
        elif len(text) > MAX_PASSAGE_CHARACTERS:
            skipped[f"too long (over {MAX_PASSAGE_CHARACTERS:,} characters)"] += 1
        elif text in seen:
            skipped["repeated"] += 1
        elif not _LETTER.search(text):
            skipped["with no words"] += 1
        elif not find_targets(text):
            skipped["with no number"] += 1
        else:
            usable.append(text)
        seen.add(text)
    return Pool(domain, usable, skipped)
