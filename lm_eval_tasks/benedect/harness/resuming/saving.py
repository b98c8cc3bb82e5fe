"""Learning when the `lm_eval` command has saved its results. It only warns if it could not."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.attributes import replace_attributes


def after_saving(tracker: Any, then: Callable[[], None]) -> None:
    """`tracker` is the command's EvaluationTracker, which it calls with or without a path."""
    save_results, save_samples = tracker.save_results_aggregated, tracker.save_results_samples
    unsaved: set[str] = set()
    # By our task: the number of its samples.
    expected: dict[str, int] = {}

    def results_saved(results: dict[str, Any], samples: dict[str, Any] | None = None) -> None:
        save_results(results=results, samples=samples)
        for task, config in results["configs"].items() if samples else ():
            unsaved.add(task)
            if samples and "benedect" in (config.get("metadata") or {}):
                expected[task] = len(samples[task])
        finish()

    def samples_saved(task_name: str, samples: list[Any]) -> None:
        save_samples(task_name=task_name, samples=samples)
        unsaved.discard(task_name)
        finish()

    def finish() -> None:
        if not unsaved:
            if tracker.output_path:
                _require_whole_files(tracker, expected)
            then()

    replace_attributes(
        tracker, save_results_aggregated=results_saved, save_results_samples=samples_saved
    )


def _require_whole_files(tracker: Any, samples: dict[str, int]) -> None:
    path, model = Path(tracker.output_path), tracker.general_config_tracker.model_name_sanitized
    is_file, time = path.suffix == ".json", getattr(tracker, "date_id", "")
    folder, stem = (path.parent, path.stem) if is_file else (path / str(model), "results")
    with suppress(OSError, ValueError):
        json.loads((folder / f"{stem}_{time}.json").read_bytes())
        if all(_lines(folder / f"samples_{t}_{time}.jsonl") >= n for t, n in samples.items()):
            return
    raise BenedectError(
        f"lm-eval could not save the results whole in {folder}. The answers are kept: make room "
        "there, or give another --output_path, and run the command again."
    )


def _lines(file: Path) -> int:
    with file.open("rb") as lines:
        return sum(line.endswith(b"\n") for line in lines)
