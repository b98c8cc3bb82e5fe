"""Which entries are one model's, and how their settings are shown."""

import json
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from more_itertools import flatten

from benedect.analysis.columns import GridRow, rows_of, runs_in
from benedect.analysis.runners import VERSIONS
from benedect.analysis.runs import Run
from benedect.analysis.settings import SEEDS, SERVER_DEFAULT, WAYS_OF_ASKING
from benedect.leaderboard.verification import Entry
from benedect_data.seeding import digest
from benedect_data.text.printable import one_line
from lm_eval_tasks.benedect.harness.gen_kwargs import BY_DOCUMENT

# What came of a run, or is said by its name.
_NO_CHOICES = ("prompts_cut", "cut_by_context", "passages_shortened", "revision_name", *VERSIONS)
# Most entries have these, so they show only where they tell two of one name apart.
_USUAL = (
    "backend",
    "max_length",
    "max_model_len",
    "base_revision",
    "softmax_dtype",
    "do_sample",
    *SEEDS,
)
_IN_WORDS = {"chat_template": "chat template", "system_instruction": "system prompt"}


@dataclass(frozen=True, eq=False)
class Entrant:
    """A row of the leaderboard."""

    results: GridRow
    entries: Sequence[Entry]
    # What a reader must know of how it was run, and all that tells it from its namesakes.
    settings: str
    # The fewest of those that tell it from its namesakes.
    distinction: str

    @property
    def name(self) -> str:
        return self.entries[0].run.name

    @property
    def label(self) -> str:
        return f"{self.name} ({self.distinction})" if self.distinction else self.name

    @cached_property
    def page(self) -> str:
        """It stays the same as other models join."""
        first = min((entry.file_name, entry.run.task) for entry in self.entries)
        words = "-".join(re.findall("[a-z0-9]+", self.name.lower()))[:60]
        return f"model-{words}-{digest(*first)[:8]}.html"


def without_duplicates(entries: Sequence[Entry]) -> tuple[list[Entry], dict[str, str]]:
    """Also gives, for each file that repeats an entry, the file that was counted."""
    kept: dict[Hashable, Entry] = {}
    duplicates = {}
    for entry in sorted(
        entries, key=lambda e: (not e.is_confirmed, not e.run.tokens, -e.run.attempts)
    ):
        run = entry.run
        # Neither the order of a row's attempts nor copying them all makes another entry.
        outcomes = sorted(
            (a.id, sorted({s.reading.label for s in a.scores}), run.headline_by_doc[a.id].value)
            for a in run.answers
        )
        asked = (_variant(run), run.mode, run.task, run.data.key, run.task_version)
        key = (asked, digest(repr(outcomes)))
        if (first := kept.setdefault(key, entry)) is not entry:
            duplicates[entry.file_name] = first.file_name
    return list(kept.values()), duplicates


def entrants_among(entries: Sequence[Entry]) -> list[Entrant]:
    entry_of = {entry.run: entry for entry in entries}
    rows = rows_of([entry.run for entry in entries], _identity, _variant)
    members = [runs_in(row) for row in rows]
    shown = [_settings(runs, members) for runs in members]
    alike = Counter((runs[0].name, *marks) for runs, marks in zip(members, shown, strict=True))
    for runs, marks in zip(members, shown, strict=True):
        if alike[(runs[0].name, *marks)] > 1:
            marks.append(f"file {entry_of[runs[0]].file_name}")
    entrants = []
    for row, runs, marks in zip(rows, members, shown, strict=True):
        namesakes = [
            other
            for own, other in zip(members, shown, strict=True)
            if own[0].name.lower() == runs[0].name.lower()
        ]
        texts = (one_line(", ".join(own)) for own in (marks, _telling(marks, namesakes)))
        entrants.append(Entrant(row, [entry_of[run] for run in runs], *texts))
    return entrants


def _telling(marks: list[str], namesakes: list[list[str]]) -> Iterator[str]:
    """Each mark that rules out a namesake which the earlier ones did not."""
    for mark in marks:
        if len(left := [other for other in namesakes if mark in other]) < len(namesakes):
            yield mark
        namesakes = left


def _chosen_settings(run: Run) -> dict[str, Any]:
    """Without the task's own budget and stop strings."""
    defaults = {**run.kind.prompt.generation}
    if run.kind.takes_documents:
        defaults["max_gen_toks"] = BY_DOCUMENT
    return {
        key: value
        for key, value in sorted(run.settings.items())
        if value is not None and key not in _NO_CHOICES and value != defaults.get(key)
    }


def _variant(run: Run) -> Hashable:
    return _name_with_settings(run, less={"thinking_budget"})


def _identity(run: Run) -> Hashable:
    # `rows_of` parts runs by how they sample, and lets the likelihood tasks join them.
    left_out = {key for key, value in run.settings.items() if value == SERVER_DEFAULT}
    return _name_with_settings(
        run, less={*WAYS_OF_ASKING, *SEEDS, *left_out, "temperature", "do_sample"}
    )


def _name_with_settings(run: Run, less: set[str]) -> Hashable:
    kept = {key: value for key, value in _chosen_settings(run).items() if key not in less}
    return run.name.lower(), json.dumps(kept)


def _settings(runs: list[Run], rows: list[list[Run]]) -> list[str]:
    namesakes = [row for row in rows if row[0].name.lower() == runs[0].name.lower()]

    def differs(key: str) -> bool:
        return (
            len({frozenset(_brief(run.settings.get(key)) for run in row) for row in namesakes}) > 1
        )

    def mark(key: str, value: object) -> str | None:
        if key == "revision":
            return "revision " + re.sub("^([0-9a-f]{8})[0-9a-f]{32}$", r"\1", _brief(value))
        if key in _IN_WORDS:
            # Its text, where there is more than one.
            texts = {str(run.settings.get(key)) for row in namesakes for run in row} - {"None"}
            return _IN_WORDS[key] + f" {_brief(value)}" * (len(texts) > 1)
        return f"{_brief(key)}={_brief(value)}" if key not in _USUAL or differs(key) else None

    marks = Counter(mark(*setting) for run in runs for setting in _chosen_settings(run).items())
    shown = (
        text if count == len(runs) else f"{text} in some tasks"
        for text, count in marks.items()
        if text
    )
    if any(run.thinking for run in runs):
        return ["thinking", *shown]
    is_contrast = any(r.thinking is False for r in runs) and any(
        r.thinking for r in flatten(namesakes)
    )
    return [*["not thinking"] * is_contrast, *shown]


def _brief(value: object) -> str:
    """Short, and different for values that differ, even if only in spaces or far from the start."""
    is_word = isinstance(value, str) and re.fullmatch(r"[A-Za-z][\w./-]*|[0-9a-f]{8,}", value, re.A)
    text = str(value) if is_word else json.dumps(value).replace("  ", r" \u0020")
    return text if len(text) <= 48 else f"{text[:32]}... ({digest(text)[:6]})"
