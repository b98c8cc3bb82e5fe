"""Choosing the usable passages of a corpus, and counting the others."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from benedect_data.text.numbers import Notation, find_targets, notation_of_each

# The official data's longest passages have about 1,800 words.
MAX_PASSAGE_CHARACTERS = 50_000

_LETTER = re.compile(r"[^\W\d_]")
_LINE_END = re.compile(r"\r\n?")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Pool:
    """A domain's distinct passages that have a target."""

    domain: str
    # By passage.
    notations: dict[str, Notation]
    skipped: Counter[str]

    @property
    def passages(self) -> list[str]:
        return list(self.notations)

    def summary(self) -> str:
        reasons = ", ".join(f"{n:,} {reason}" for reason, n in sorted(self.skipped.items()))
        skipped = f" (skipped: {reasons})" if reasons else ""
        summary = f"{self.domain}: {len(self.passages):,} usable passages{skipped}"
        if commas := Counter(self.notations.values())[Notation.DECIMAL_COMMA]:
            summary += f"; {commas:,} are read and written with decimal commas"
        return summary


def without_surrogates(text: str) -> str:
    """JSON allows half an emoji, as in a cut tweet; Parquet does not. Offsets are kept."""
    return _LONE_SURROGATE.sub("\ufffd", text)


def make_pool(domain: str, texts: Iterable[str], notation: Notation | None = None) -> Pool:
    """With no `notation`, each text shows its own."""
    cleaned = [_LINE_END.sub("\n", without_surrogates(raw)).strip() for raw in texts]
    notations = dict.fromkeys(cleaned, notation) if notation else notation_of_each(cleaned)
    seen: set[str] = set()
    usable: dict[str, Notation] = {}
    skipped: Counter[str] = Counter()
    for text in cleaned:
        if not text:
            skipped["without text"] += 1
        elif len(text) > MAX_PASSAGE_CHARACTERS:
            skipped[f"too long (over {MAX_PASSAGE_CHARACTERS:,} characters)"] += 1
        elif text in seen:
            skipped["repeated"] += 1
        elif not _LETTER.search(text):
            skipped["with no words"] += 1
        elif not find_targets(text, notations[text]):
            skipped["with no number that can be a target"] += 1
        else:
            usable[text] = notations[text]
        seen.add(text)
    return Pool(domain, usable, skipped)
