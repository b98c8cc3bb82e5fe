"""Scoring every checkpoint of a run once, and keeping each doc's score for paired tests."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from benedect.analysis.answers import doc_id
from benedect.analysis.paired import paired_difference
from benedect.training import checkpoints
from benedect.versioned import parse_versioned
from benedect_data import atomic
from benedect_data.errors import BenedectError
from benedect_data.named import resolve
from lm_eval_tasks.benedect.metrics import estimate_all, interval_of
from lm_eval_tasks.benedect.prompts import TASK_VERSION

FORMAT = 1


class Settings(BaseModel):
    """Scores are comparable only while these stay the same."""

    tasks: list[str]
    signature: str
    limit: int | None
    apply_chat_template: bool
    dtype: str
    task_version: int = TASK_VERSION


class Scored(BaseModel):
    """One `checkpoint-N.json`."""

    model_config = ConfigDict(ser_json_inf_nan="constants")

    format: int = FORMAT
    step: int
    weights: str
    settings: Settings
    # By task and doc id: the doc's scores, as `lm_eval_tasks.benedect.metrics` makes them.
    docs: dict[str, dict[str, dict[str, list[str | bool | float | None]]]]


@dataclass(frozen=True)
class Sweep:
    folder: Path
    out: Path
    tasks: list[str]
    data: str
    limit: int | None
    apply_chat_template: bool
    dtype: str
    tokenizer: str | None
    device: str | None
    batch_size: int

    def run(self, say: Callable[[str], None]) -> tuple[list[Scored], dict[int, str]]:
        """All that is scored, deleted checkpoints included, and why any were skipped."""
        settings = Settings(
            tasks=sorted(self.tasks),
            signature=resolve(self.data).signature,
            limit=self.limit,
            apply_chat_template=self.apply_chat_template,
            dtype=self.dtype,
        )
        scored = {result.step: result for result in read_results(self.out)}
        for result in scored.values():
            if changed := [
                name for name, value in result.settings if dict(settings)[name] != value
            ]:
                raise BenedectError(
                    f"{self.out} holds scores with other {', '.join(changed)} "
                    f"({result.settings}). Use those settings, or another --out."
                )
        found = checkpoints.find_checkpoints(self.folder)
        if not found and not scored:
            raise BenedectError(
                f"{self.folder} has no checkpoint-N folders. Name the Trainer's output_dir."
            )
        skipped = {}
        for step, checkpoint in found.items():
            stamp = checkpoints.weights_stamp(checkpoint)
            if step in scored and scored[step].weights == stamp:
                continue
            say(f"Scoring {checkpoint.name}")
            docs = self._score(checkpoint)
            if isinstance(docs, str):
                skipped[step] = docs
                say(f"Skipped {checkpoint.name}, which may be half written: {docs}")
                continue
            scored[step] = Scored(step=step, weights=stamp, settings=settings, docs=docs)
            atomic.write_file(self.out / f"checkpoint-{step}.json", scored[step].model_dump_json())
        if not scored:
            raise BenedectError(f"No checkpoint in {self.folder} could be loaded; see above.")
        return [scored[step] for step in sorted(scored)], skipped

    def _score(self, checkpoint: Path) -> dict[str, Any] | str:
        """The docs' scores, or why the checkpoint does not load."""
        try:
            from benedect.training.evaluation import load_tasks, score
        except ImportError as error:
            raise BenedectError(f"{error}. Scoring needs the `hf` extra of benedect.") from error

        load_tasks(self.tasks, self.data)
        try:
            model = checkpoints.load_model(checkpoint, self.device, self.dtype)
            tokenizer = checkpoints.load_tokenizer(checkpoint, self.tokenizer)
        except BenedectError:
            raise
        except Exception as error:  # each kind of cut file has its own exception
            return f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
        options = (self.tasks, self.data, self.limit, self.batch_size, self.apply_chat_template)
        results = score(model, tokenizer, *options, log_samples=True) or {}
        return {
            task: {
                doc_id(sample["doc"]): {
                    name: sample[name] for name in sample["metrics"] if not name.endswith("_stderr")
                }
                for sample in samples
                if sample["filter"] != "strict"
            }
            for task, samples in results["samples"].items()
        }


def read_results(out: Path) -> list[Scored]:
    cure = "Delete it to have that checkpoint scored again."
    return [
        parse_versioned(Scored, FORMAT, path.read_bytes(), str(path), cure)
        for path in sorted(out.glob("checkpoint-*.json"))
    ]


def curve(results: list[Scored]) -> list[dict[str, Any]]:
    """One point for each task, metric and step, with its change from the step before."""
    points = []
    for task in results[0].docs:
        estimates = [estimate_all(list(result.docs[task].values())) for result in results]
        for metric in estimates[0]:
            for index, result in enumerate(results):
                estimate = estimates[index][metric]
                low, high = interval_of(metric, estimate)
                point = {"task": task, "metric": metric, "step": result.step, "n": estimate.n}
                point |= {"value": estimate.value, "low": low, "high": high}
                point |= dict.fromkeys(("change", "change_low", "change_high", "p"))
                if index and metric in ("accuracy", "margin"):
                    now, before = (_values(r, task, metric) for r in (result, results[index - 1]))
                    change = paired_difference(now, before)
                    point |= {"change": change.value, "p": change.p}
                    point |= {"change_low": change.low, "change_high": change.high}
                points.append(point)
    return points


def _values(result: Scored, task: str, metric: str) -> dict[str, Any]:
    return {doc: tuple(scores[metric]) for doc, scores in result.docs[task].items()}
