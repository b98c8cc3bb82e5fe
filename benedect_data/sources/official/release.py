"""Reading any file in the release's layout. An odd record is repaired or skipped, never fatal."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benedect_data.dataset.edition import Edition, Origin
from benedect_data.dataset.rows import Pair, interleave
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import shuffled
from benedect_data.sources.files.json_files import load_json
from benedect_data.sources.passages import without_surrogates
from benedect_data.text.numbers import Span, same_value

SOURCE = (
    "BeNEDect by Taku Sakamoto, Saku Sugawara and Akiko Aizawa, with their annotators' votes "
    "(github.com/cogma/BeNEDect): CC BY-NC-SA 4.0. Passages keep the terms of their corpora."
)
_WITHHELD_PREFIXES = ("mc", "race", "reclor")

_CLASS_NAMES = {
    "factual error": "factual",
    "type error": "type",
    "anomaly": "anomaly",
    "error in number relationships": "relationship",
    "undetectable error": "undetectable",
    "improper data": "improper",
}
_MOST_VOTES = 1000

Record = Mapping[str, Any]


@dataclass
class Release:
    pairs: list[Pair] = field(default_factory=list)
    # By pair id.
    withheld: dict[str, Record] = field(default_factory=dict)
    oddities: Counter[str] = field(default_factory=Counter)
    filled_in: int = 0

    def to_edition(self, name: str, command: str) -> Edition:
        notes = [f"{len(self.pairs):,} pairs."]
        if self.withheld:
            notes.append(
                f"Left out {len(self.withheld):,} pairs whose MCTest, RACE or ReClor passage is "
                "withheld. `benedect fetch --raw-data DIR` fills them in."
            )
        if self.filled_in:
            notes.append(
                f"{self.filled_in:,} pairs were filled in from a local copy of MCTest, RACE and "
                "ReClor. The release has no checksum of those passages, so only their ids and "
                "targets were checked, and the text may differ from the paper's."
            )
        notes += [f"{n:,} {oddity}." for oddity, n in sorted(self.oddities.items())]
        # Whatever the file is sorted by, `--limit` gets a fair sample.
        rows = interleave(shuffled(self.pairs, name=lambda pair: pair.id))
        return Edition(name, rows, Origin(command, [SOURCE], notes))


def read_release(path: Path) -> Release:
    content = load_json(path)
    if isinstance(content, dict) and "correct_number" in content:
        content = [content]
    if not isinstance(content, dict):
        content = dict(enumerate(content if isinstance(content, list) else []))
    release = Release()
    for key, record in content.items():
        if not isinstance(record, dict):
            release.oddities["skipped: not a record"] += 1
        else:
            _add(release, f"{_domain_of(record)}-{_text(key)}", record)
    if not release.pairs:
        raise BenedectError(
            f"{path} has no usable pair in the release's layout (records with correct_passage, "
            "error_passage, correct_number and error_number). To make a dataset from plain text, "
            "run `benedect build OUT --corpus NAME=PATH`."
        )
    return release


def _domain_of(record: Record) -> str:
    return _text(record.get("dataset")) or "unknown"


def _add(release: Release, pair_id: str, record: Record) -> None:
    correct, error = (_passage(record, side) for side in ("correct", "error"))
    old, new = (_text(record.get(f"{side}_number")) for side in ("correct", "error"))
    start = _stated_start(record)
    may_be_withheld = _text(record.get("passage_id")).lower().startswith(_WITHHELD_PREFIXES)

    if not old or not new:
        release.oddities["skipped: no number"] += 1
        return
    if same_value(old, new):
        release.oddities["skipped: the error equals the original in value"] += 1
        return
    found = _start_of_change(correct, error, old, new)
    stated = start is not None and correct.startswith(old, start)
    intact = found is not None and found == start
    if found is None and stated:
        found = start
    elif found is None and start is not None and not correct and error.startswith(new, start):
        correct, found = error[:start] + old + error[start + len(new) :], start
    # A placeholder can hold the number too, but then little else.
    if found is None or (may_be_withheld and not intact and len(correct.split()) < 10):
        if may_be_withheld:
            release.withheld[pair_id] = record
        else:
            problem = "the number is not in its passage" if correct or error else "no text"
            release.oddities[f"skipped: {problem}"] += 1
        return
    if not intact:
        release.oddities["repaired: offsets or twin rebuilt from the rest of the record"] += 1
    release.pairs.append(_pair(pair_id, record, correct, found))


def restored_pair(pair_id: str, record: Record, passage: str) -> Pair | None:
    """A withheld record's pair, if `passage` has its number, and no longer one, at its offset."""
    start, number = _stated_start(record), _text(record["correct_number"])
    whole_number = re.compile(f"(?<![0-9]){re.escape(number)}(?![0-9])")
    if start is None or not whole_number.match(passage, start):
        return None
    return _pair(pair_id, record, without_surrogates(passage), start)


def _pair(pair_id: str, record: Record, passage: str, start: int) -> Pair:
    old = _text(record["correct_number"])
    return Pair(
        id=pair_id,
        domain=_domain_of(record),
        passage=passage,
        target=Span(start, start + len(old), old),
        error_number=_text(record["error_number"]),
        operation=_text(record.get("operation")) or "unknown",
        votes=read_votes(record.get("error_annotation")),
    )


def _start_of_change(correct: str, error: str, old: str, new: str) -> int | None:
    """Where replacing `old` by `new` turns one twin into the other."""
    for found in re.finditer(f"(?<![0-9])(?={re.escape(old)})", correct):
        start = found.start()
        if correct[:start] + new + correct[start + len(old) :] == error:
            return start
    return None


def read_votes(annotation: object) -> dict[str, int]:
    items = annotation.items() if isinstance(annotation, dict) else ()
    return {
        name: min(_count(votes) or 0, _MOST_VOTES)
        for label, votes in items
        if (name := _CLASS_NAMES.get(label.strip().lower()))
    }


def _stated_start(record: Record) -> int | None:
    return _count(record.get("target_start_char"))


def _count(value: object) -> int | None:
    found = re.fullmatch(r"([0-9]{1,9})(\.0*)?", _text(value))
    return int(found[1]) if found else None


def _passage(record: Record, side: str) -> str:
    passage = record.get(f"{side}_passage")
    return without_surrogates(passage) if isinstance(passage, str) and passage.strip() else ""


def _text(value: object) -> str:
    usable = isinstance(value, str | int | float) and not isinstance(value, bool) and value == value
    return without_surrogates(str(value)).strip() if usable else ""
