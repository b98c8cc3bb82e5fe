"""The leaderboard: one table for each dataset and task, with ranks that the data can support."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benedect.analysis import paper
from benedect.analysis.answers import accuracy_by_row
from benedect.analysis.paired import ALPHA, paired_difference
from benedect.analysis.runs import Run
from benedect.formatting import Table, percent, with_interval
from benedect.outputs import publishing
from benedect.pages import write_page
from benedect_data import markdown

_EXPLANATION = (
    "Every score is recomputed from the submitted answers; that the named model gave them is taken "
    "on trust. An entry shares the rank above it unless a paired test separates it from that "
    "rank's best entry (p < 0.05). Figures are in percent, margins in nats."
)
_COLUMNS = {
    "accuracy": "Accuracy (95% interval)",
    "detection_rate": "Detection",
    "false_alarm_rate": "False alarms",
    "generation_error": "Unreadable",
    "margin": "Margin",
    "auroc": "AUROC",
}


@dataclass(frozen=True)
class Standing:
    signature: str
    task: str
    ranked: list[tuple[int, Run]]

    def as_json(self) -> dict[str, Any]:
        entries = [
            {"rank": rank, "model": run.model, "file": run.source.name, "settings": run.settings}
            | {name: score._asdict() for name, score in run.scores.items()}
            for rank, run in self.ranked
        ]
        return {"signature": self.signature, "task": self.task, "entries": entries}

    def table(self) -> Table:
        first = self.ranked[0][1]
        metrics = [name for name in _COLUMNS if name in first.scores]
        rows = [
            [str(rank), run.model, _settings(run), *(_cell(run, name) for name in metrics)]
            for rank, run in self.ranked
        ]
        references = [("Chance", 0.5)]
        if first.floors.matched or self.task != "benedect_pairs":
            references.insert(0, ("Passage-blind floor", first.floors.highest))
        with_paper = first.is_prompted and paper.applies_to(first.data_name)
        if with_paper:
            references += [
                (f"{row.model} (paper)", row.accuracy) for row in paper.rows_for(self.task)
            ]
        for name, accuracy in sorted(references, key=lambda reference: -reference[1]):
            rows.append(["", name, "", percent(accuracy), *[""] * (len(metrics) - 1)])
        header = ("Rank", "Model", "Settings", *(_COLUMNS[name] for name in metrics))
        note = paper.caveat(self.signature) if with_paper else ""
        return Table(f"{self.task} on {self.signature}", header, rows, note, text_columns=3)


def _cell(run: Run, metric: str) -> str:
    score = run.scores[metric]
    if metric in ("accuracy", "margin", "auroc"):
        return with_interval(*score[:3], metric=metric)
    return percent(score.value)


def _settings(run: Run) -> str:
    given = run.settings
    marks = [
        given.get("revision") and f"revision {str(given['revision'])[:8]}",
        given.get("chat_template") and "chat template",
        given.get("system_instruction") and "system prompt",
        given.get("do_sample") and "sampled",
        given.get("max_gen_toks") and f"{str(given['max_gen_toks'])[:8]} tokens",
        given.get("prompts_cut") and "some prompts cut",
    ]
    return ", ".join(str(mark) for mark in marks if mark)


def standings(runs: list[Run]) -> list[Standing]:
    groups: dict[tuple[str, str], list[Run]] = defaultdict(list)
    for run in runs:
        groups[run.signature, run.task].append(run)
    return [Standing(*key, _ranked(groups[key])) for key in sorted(groups)]


def _ranked(runs: list[Run]) -> list[tuple[int, Run]]:
    ranked, rank = [], 1
    ordered = sorted(runs, key=lambda run: (-run.accuracy.value, run.model))
    leader = accuracy_by_row(ordered[0].answers)
    for place, run in enumerate(ordered, 1):
        own = accuracy_by_row(run.answers)
        if paired_difference(leader, own).p < ALPHA:
            leader, rank = own, place
        ranked.append((rank, run))
    return ranked


def write_board(tables: list[Table], out: Path) -> None:
    parts = ["# BeNEDect leaderboard", _EXPLANATION]
    for table in tables:
        parts += [f"## {markdown.escape(table.title)}", markdown.table(table.header, table.rows)]
        parts += [table.note] if table.note else []
    with publishing(out) as folder:
        write_page(
            folder / "index.html", "leaderboard.html", tables=tables, explanation=_EXPLANATION
        )
        (folder / "leaderboard.md").write_bytes("\n\n".join(parts).encode(errors="replace") + b"\n")
