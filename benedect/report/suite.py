"""The tables and the figure that only runs of `benedect_suite` have."""

from dataclasses import dataclass, replace
from typing import Any

from benedect.analysis import suite
from benedect.analysis.paired import Difference
from benedect.analysis.runs import Measurement, Run
from benedect.render.charts import Bar, Chart
from benedect.render.formatting import percent, with_interval
from benedect.render.tables import Table
from benedect.report import tables
from benedect.report.section import Section
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.metrics import GENERATION_ERROR


@dataclass(frozen=True)
class _Findings:
    accuracy: dict[str, Measurement]
    unreadable: dict[str, Measurement]
    spread: suite.Spread | None
    effects: dict[str, tuple[int, Difference]]

    @classmethod
    def of(cls, run: Run) -> "_Findings":
        accuracy = suite.scores_by_prompt(run, run.kind.headline)
        effects = suite.part_effects(suite.rows_by_prompt(run, run.kind.headline))
        unreadable = suite.scores_by_prompt(run, GENERATION_ERROR)
        return cls(accuracy, unreadable, suite.spread_of(accuracy), effects)


def suite_runs(section: Section) -> list[Run]:
    return [run for run in section.runs if run.task == SUITE_TASK and run.headline_by_doc]


class SuiteFindings:
    def __init__(self, section: Section) -> None:
        self.by_model = {run.label: _Findings.of(run) for run in suite_runs(section)}

    def every_prompt(self) -> Table:
        rows = [
            [
                *(model, _short(prompt), f"{score.n:,}", with_interval(*score[:3])),
                percent(found.unreadable[prompt].value),
            ]
            for model, found in self.by_model.items()
            for prompt, score in found.accuracy.items()
        ]
        header = ("Model", "Prompt", "n", "Accuracy (95% interval)", "Unreadable")
        note = "In percent. Each prompt has rows of its own."
        return Table("Every prompt of the suite", header, rows, note, text_columns=2)

    def spread(self) -> Table:
        rows = [
            [
                *(model, str(len(found.accuracy))),
                *(f"{percent(found.accuracy[p].value)} {_short(p)}" for p in found.spread[:2]),
                *map(percent, found.spread[2:]),
            ]
            for model, found in self.by_model.items()
            if found.spread
        ]
        header = ("Model", "Prompts", "Lowest", "Highest", "Standard deviation", "Less noise")
        note = (
            "Accuracy in percent. Each prompt has rows of its own, so chance alone spreads them. "
            "The last column takes that out of the standard deviation."
        )
        return Table("Spread over the suite's prompts", header, rows, note, text_columns=4)

    def effects(self) -> Table:
        return replace(
            tables.effects({model: found.effects for model, found in self.by_model.items()}),
            title="Effect of each part of the suite's prompts",
            note=(
                "In points, with the part minus without it, on different rows. few is measured "
                "without cot, and cot among the few-shot prompts. p is not corrected."
            ),
        )

    def charts(self) -> list[Chart]:
        bars = [
            Bar(model, _short(prompt), False, score.value, score.low, score.high, score.n)
            for model, found in self.by_model.items()
            for prompt, score in found.accuracy.items()
        ]
        title = "Accuracy by prompt, in the suite"
        return [Chart("accuracy-by-prompt", title, "Accuracy (%)", bars)] if bars else []

    def as_json(self) -> dict[str, Any]:
        return {
            model: {
                "prompts": {prompt: score._asdict() for prompt, score in found.accuracy.items()},
                "spread": found.spread and found.spread._asdict(),
                "effects": {part: gap._asdict() for part, (_, gap) in found.effects.items()},
            }
            for model, found in self.by_model.items()
        }


def _short(prompt: str) -> str:
    return prompt.removeprefix("benedect_")
