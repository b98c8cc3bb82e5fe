"""The other places to which `submit` writes a model's scores."""

from dataclasses import dataclass
from pathlib import Path

from benedect.analysis.logs import Logs
from benedect.leaderboard import every_eval_ever, hub_files
from benedect.leaderboard.model_card import card_with_scores
from benedect.leaderboard.overwriting import require_replaceable
from benedect.leaderboard.submission_file import Submission
from benedect.outputs import destination
from benedect_data.exceptions import BenedectError


@dataclass(frozen=True)
class Exports:
    model_card: Path | None
    eval_results: Path | None
    hub_dataset: str | None
    every_eval_ever: Path | None

    def __post_init__(self) -> None:
        if self.hub_dataset is not None and self.eval_results is None:
            raise BenedectError("--hub-dataset applies only with --eval-results. Add that.")
        if self.eval_results and self.eval_results.is_file():
            raise BenedectError(f"{self.eval_results} is a file. Name the model's folder.")

    def files(self, submission: Submission, logs: Logs, beside: Path) -> dict[Path, bytes]:
        """Each with its new content. Nothing is written until all could be made."""
        named = [path for path in (self.model_card, self.every_eval_ever) if path]
        if len({destination(path) for path in (beside, *named)}) <= len(named):
            raise BenedectError(
                "Two of --out, --model-card and --every-eval-ever are the same file. Name two."
            )
        if (named or self.eval_results) and any(run.is_partial for run in logs.runs):
            raise BenedectError(
                "Elsewhere the score of a partial run would pass for that of a whole one. Leave "
                "out --model-card, --eval-results and --every-eval-ever, or run it without --limit."
            )
        require_replaceable(beside, submission)
        files = {}
        if self.model_card:
            files[self.model_card] = card_with_scores(submission, logs.runs, self.model_card)
        if self.eval_results:
            path, content = hub_files.eval_results(
                submission, logs.runs, self.eval_results, self.hub_dataset
            )
            if destination(path) in map(destination, (beside, *named)):
                raise BenedectError(
                    f"{path} is for --eval-results. Give the other file another name."
                )
            files[path] = content
            if f"id: {hub_files.placeholder_id(logs.runs[0])}\n".encode() in content:
                logs.notes.append(
                    "The Hub shows these scores only for a dataset that it holds as a benchmark. "
                    "Once the data is there, give its id with --hub-dataset OWNER/NAME."
                )
        if self.every_eval_ever:
            path = self.every_eval_ever
            files[path] = every_eval_ever.record_of(submission, logs.runs, path)
        return files
