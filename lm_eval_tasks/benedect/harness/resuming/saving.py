"""Learning when the `lm_eval` command has saved its results. It only warns if it could not."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.attributes import replace_attributes


def after_saving(tracker: Any, then: Callable[[], None]) -> None:
    """`tracker` is the command's EvaluationTracker, which it calls with or without a path."""
    save_results, save_samples = tracker.save_results_aggregated, tracker.save_results_samples
    unsaved: set[str] = set()

    def results_saved(results: dict[str, Any], samples: dict[str, Any] | None = None) -> None:
        save_results(results=results, samples=samples)
        if tracker.output_path:
            stem = path.stem if (path := Path(tracker.output_path)).suffix == ".json" else "results"
            _check(tracker, f"{stem}_{{}}.json", lambda file: json.loads(file.read_bytes()))
            unsaved.update(results["configs"] if samples else ())
        if not unsaved:
            then()

    def samples_saved(task_name: str, samples: list[Any]) -> None:
        def is_whole(file: Path) -> bool:
            with file.open("rb") as lines:
                return sum(line.endswith(b"\n") for line in lines) >= len(samples)

        save_samples(task_name=task_name, samples=samples)
        if task_name in unsaved:
            if samples:
                _check(tracker, f"samples_{task_name}_{{}}.jsonl", is_whole)
            unsaved.remove(task_name)
            if not unsaved:
                then()

    replace_attributes(
        tracker, save_results_aggregated=results_saved, save_results_samples=samples_saved
    )


def _check(tracker: Any, name: str, is_whole: Callable[[Path], object]) -> None:
    """`name` has a place for the time."""
    path, model = Path(tracker.output_path), tracker.general_config_tracker.model_name_sanitized
    folder = path.parent if path.suffix == ".json" else path / str(model)
    start, _, end = name.rpartition("{}")
    try:
        if is_whole(folder / f"{start}{getattr(tracker, 'date_id', '')}{end}"):
            return
    except (OSError, ValueError):
        pass
    raise BenedectError(
        f"lm-eval could not save the results whole in {folder}. The answers are kept: make room "
        "there, or give another --output_path, and run the command again."
    )
