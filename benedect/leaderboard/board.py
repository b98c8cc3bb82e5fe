"""The leaderboard: one table for each dataset, task and task version, with ranks that hold."""

import json
import math
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benedect.analysis import paper
from benedect.analysis.paired import ALPHA, paired_difference
from benedect.analysis.runs import Run
from benedect.leaderboard.verification import Entry
from benedect.outputs import publishing
from benedect.render.formatting import with_interval
from benedect.render.pages import write_page
from benedect.render.tables import Table
from benedect_data.seeding import digest
from benedect_data.text import markdown
from benedect_data.text.inert import one_line
from lm_eval_tasks.benedect.kinds.metric import Metric
from lm_eval_tasks.benedect.prompts import TASK_VERSION

_EXPLANATION = (
    "Every score is recomputed from the submitted answers; that the named model gave them is taken "
    "on trust. An entry shares the rank above it unless a paired test separates it from that "
    "rank's best entry (p < 0.05). Figures are in percent unless their column says otherwise."
)


@dataclass(frozen=True)
class Standing:
    signature: str
    task: str
    task_version: int
    ranked: list[tuple[int, Entry]]

    def as_json(self) -> dict[str, Any]:
        entries = [
            {"rank": rank, "model": entry.run.model, "file": entry.run.source.name}
            | {"settings": entry.run.settings, **entry.as_json()}
            | {name: score._asdict() for name, score in entry.run.scores.items()}
            for rank, entry in self.ranked
        ]
        about = {"signature": self.signature, "task": self.task, "task_version": self.task_version}
        return {**about, "entries": entries}

    def table(self) -> Table:
        runs = [entry.run for _, entry in self.ranked]
        first = runs[0]
        metrics = [metric for metric in first.kind.metrics if not metric.needs_both_twins]
        distinctions = _distinctions(runs)
        rows = []
        notes: list[str] = []
        for rank, entry in self.ranked:
            run, model = entry.run, entry.run.label
            if entry.remarks:
                notes.append(f"Note {len(notes) + 1}: {' '.join(entry.remarks)}")
                unchecked = "" if entry.is_confirmed else "claims not checked, "
                model += f" ({unchecked}note {len(notes)})"
            settings = _settings(run, distinctions[run.source])
            rows.append([str(rank), model, settings, *(_cell(run, metric) for metric in metrics)])
        with_paper = first.kind.is_from_the_paper and paper.applies_to(first.data_name)
        for name, value in _references(first, with_paper):
            rows.append(["", name, "", metrics[0].format(value), *[""] * (len(metrics) - 1)])
        header = ("Rank", "Model", "Settings", *map(_heading, metrics))
        if self.task_version < TASK_VERSION:
            notes.append(
                f"These answers are from task version {self.task_version}, and are not comparable "
                f"with those of version {TASK_VERSION}."
            )
        notes += [paper.caveat(self.signature)] if with_paper else []
        title = f"{self.task} on {self.signature}, task version {self.task_version}"
        return Table(title, header, rows, "\n".join(notes), text_columns=3)


def _references(run: Run, with_paper: bool) -> list[tuple[str, float]]:
    """The rows to hold the entries against, best first."""
    headline = run.kind.headline
    floor = (run.floors.name.capitalize(), run.kind.floor(run.floors))
    rows = [floor, ("Chance", headline.chance)]
    if with_paper:
        rows += [(f"{row.model} (paper)", row.accuracy) for row in paper.rows_for(run.task)]
    known = [(name, value) for name, value in rows if value is not None]
    return sorted(known, key=lambda row: -headline.merit(row[1]))


def _heading(metric: Metric) -> str:
    unit = "" if metric.is_share else f" in {metric.unit.name}"
    return metric.label + unit + ("" if metric.chance is None else " (95% interval)")


def _cell(run: Run, metric: Metric) -> str:
    value, low, high, *_ = run.scores[metric.name]
    return with_interval(
        value, math.nan if metric.chance is None else low, high, shown=metric.format
    )


def _settings(run: Run, distinctions: list[str]) -> str:
    given = run.settings
    marks = [
        given.get("revision") and f"revision {str(given['revision'])[:8]}",
        given.get("chat_template") and "chat template",
        given.get("system_instruction") and "system prompt",
        given.get("do_sample") and "sampled",
        given.get("max_gen_toks") and f"{str(given['max_gen_toks'])[:8]} tokens",
        given.get("prompts_cut") and "some prompts cut",
    ]
    return one_line(", ".join(str(mark) for mark in [*marks, *distinctions] if mark))


def _distinctions(runs: list[Run]) -> dict[Path, list[str]]:
    """By file: the settings that tell a run from others of its name, or else the file's name."""
    found = {}
    for label in {run.label for run in runs}:
        shown = {
            run.source: {key: _brief(v) for key, v in run.settings.items() if v is not None}
            for run in runs
            if run.label == label
        }
        keys = sorted({key for settings in shown.values() for key in settings})
        differing = [key for key in keys if len({own.get(key) for own in shown.values()}) > 1]
        for source, own in shown.items():
            found[source] = [f"{_brief(key)}={own[key]}" for key in differing if key in own]
            if list(shown.values()).count(own) > 1:
                found[source].append(f"file {source.name}")
    return found


def _brief(value: object) -> str:
    """Short, and different for values that differ, even if only in spaces or far from the start."""
    is_word = isinstance(value, str) and re.fullmatch(r"[A-Za-z][\w./-]*", value, re.ASCII)
    text = str(value) if is_word else json.dumps(value).replace("  ", r" \u0020")
    return text if len(text) <= 48 else f"{text[:32]}... ({digest(text)[:6]})"


def standings(entries: list[Entry]) -> list[Standing]:
    """The newest task version first."""
    groups: dict[tuple[str, str, int], list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[entry.run.signature, entry.run.task, entry.run.task_version].append(entry)
    keys = sorted(groups, key=lambda key: (-key[2], key))
    return [Standing(*key, _ranked(groups[key])) for key in keys]


def _ranked(entries: list[Entry]) -> list[tuple[int, Entry]]:
    ranked, rank = [], 1
    ordered = sorted(entries, key=lambda entry: (-entry.run.merit, entry.run.model))
    leader = ordered[0].run.headline_by_doc()
    for place, entry in enumerate(ordered, 1):
        own = entry.run.headline_by_doc()
        if paired_difference(entry.run.kind.headline, leader, own).p < ALPHA:
            leader, rank = own, place
        ranked.append((rank, entry))
    return ranked


def write_board(tables: list[Table], out: Path) -> None:
    parts = ["# BeNEDect leaderboard", _EXPLANATION]
    for table in tables:
        parts += [f"## {markdown.escape(table.title)}", markdown.table(table.header, table.rows)]
        parts += map(markdown.escape, table.note.splitlines())
    with publishing(out, "leaderboard") as folder:
        write_page(
            folder / "index.html", "leaderboard.html", tables=tables, explanation=_EXPLANATION
        )
        (folder / "leaderboard.md").write_bytes("\n\n".join(parts).encode(errors="replace") + b"\n")
