"""A submission's scores as the evaluation metadata of a Hugging Face model card."""

from pathlib import Path
from typing import Any

import yaml
from huggingface_hub import EvalResult, ModelCard

from benedect.leaderboard.submission import Submission
from benedect_data.errors import BenedectError
from benedect_data.readers.decoding import read_text


def card_with_scores(submission: Submission, path: Path) -> str:
    """The card at `path`, if any, with these results in place of earlier ones of the same kind."""
    content = read_text(path) if path.exists() else f"---\n{{}}\n---\n\n# {submission.model}\n"
    try:
        card: Any = ModelCard(content)
    except (ValueError, yaml.YAMLError) as error:
        raise BenedectError(
            f"{path}: its front matter cannot be read ({error}). Mend it."
        ) from error
    name = submission.signature.partition(":")[0]
    results = [
        EvalResult(
            task_type="text-generation",
            dataset_type="benedect",
            dataset_name=f"BeNEDect {name} ({task})",
            dataset_config=task,
            dataset_split="test",
            dataset_revision=submission.signature,
            metric_type=metric,
            metric_value=round(value, 4),
        )
        for task, entry in submission.tasks.items()
        for metric, value in entry.scores.items()
    ]
    replaced = {result.unique_identifier for result in results}
    kept = [r for r in card.data.eval_results or [] if r.unique_identifier not in replaced]
    card.data.eval_results = kept + results
    card.data.model_name = card.data.model_name or submission.model
    return str(card)
