"""Reading lm-eval's output: `results_*.json`, and the `samples_*.jsonl` beside it."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benedect.analysis.answers import LIKELIHOODS_PER_DOC, Answer, Response, doc_id
from benedect.analysis.runs import Run, Score, name_runs, short_name
from benedect_data.errors import BenedectError
from benedect_data.floors import Floors
from benedect_data.readers.decoding import read_text
from benedect_data.rows import Row
from lm_eval_tasks.benedect.clustered import Estimate
from lm_eval_tasks.benedect.metrics import interval_of
from lm_eval_tasks.benedect.prompts import LIKELIHOOD_TASKS, PROMPT_TASKS, prompt_digest

# Named one by one, because --model_args and --gen_kwargs may also hold tokens and paths.
_MODEL_ARGUMENTS = (
    *("dtype", "max_length", "max_model_len", "add_bos_token", "think_end_token"),
    *("enable_thinking", "quantization", "load_in_4bit", "load_in_8bit", "max_gen_toks"),
)
# These choose among the weights of one repository.
_WEIGHT_ARGUMENTS = ("subfolder", "gguf_file")
_GENERATION_ARGUMENTS = (
    *("max_gen_toks", "max_new_tokens", "max_tokens", "until", "do_sample", "temperature"),
    *("top_p", "top_k", "min_p", "num_beams", "repetition_penalty", "reasoning_effort"),
)
_DOC_FIELDS = set(Row.__annotations__) - {"id", "is_error"}
SAMPLES_HINT = (
    "Run lm_eval with --log_samples to get today's reading of the answers, the confusion table, "
    "the figures, the answer browser, `compare` and `submit`."
)


@dataclass
class Logs:
    runs: list[Run] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # By data hash and id, so that 24 prompts hold each passage once.
    docs: dict[tuple[str, str], dict[str, Any]] = field(default_factory=dict)


def read_logs(paths: Sequence[Path], tasks: Sequence[str] = (), required: bool = True) -> Logs:
    """The benedect runs in these files and folders; of `tasks` only, if any are named."""
    logs = Logs()
    files = {file.resolve(): file for path in paths for file in _results_files(path)}
    for file in files.values():
        try:
            logs.runs += _runs_in(file, logs.notes)
        except BenedectError as error:
            if file in paths:
                raise
            logs.notes.append(f"Left out: {error}")
    logs.runs = [run for run in logs.runs if not tasks or run.task in tasks]
    if required and not logs.runs:
        wanted = " or ".join(tasks) or "a benedect task"
        raise BenedectError(
            f"No results of {wanted} in {', '.join(map(str, paths))}. "
            + " ".join([*logs.notes, "Name what you gave lm_eval as --output_path."])
        )
    name_runs(logs.runs)
    logs.runs = _one_of_each(logs)
    for run in logs.runs:
        _read_samples(run, logs)
    return logs


def _results_files(path: Path) -> list[Path]:
    if not path.exists():
        raise BenedectError(f"{path} does not exist. Name what you gave lm_eval as --output_path.")
    if not path.is_dir():
        return [path]
    # With `--output_path x.json`, lm-eval writes x_<time>.json.
    return sorted({*path.rglob("results*.json"), *path.rglob("*_20??-??-??T*.json")})


def _runs_in(file: Path, notes: list[str]) -> list[Run]:
    text = read_text(file)
    try:
        results = json.loads(text)
        configs = results["configs"]
        ours = [task for task in (*PROMPT_TASKS, *LIKELIHOOD_TASKS) if task in configs]
        if others := sorted(set(configs) - set(ours)):
            listed = ", ".join(others[:5]) + (", ..." if len(others) > 5 else "")
            notes.append(f"{file.name}: left out tasks that are not benedect's ({listed}).")
        return [_run(file, results, task) for task in ours]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise BenedectError(
            f"{file} is cut off, or is not a results file of lm-eval. Name its results_*.json, "
            "or the folder that holds it."
        ) from error


def _run(file: Path, results: dict[str, Any], task: str) -> Run:
    config, counts = results["configs"][task], results["n-samples"][task]
    record = config["metadata"]["benedect"]
    shots = (config.get("fewshot_config") or {}).get("samples") or []
    settings = _settings(results)
    if config["num_fewshot"] != len(shots):
        settings["num_fewshot"] = config["num_fewshot"]
    # lm-eval names a run after its adapter for `hf`, but after the base model for vLLM.
    adapter = _model_arguments(results).get("lora_local_path")
    return Run(
        model=str(adapter or results.get("model_name") or results["config"]["model"]),
        task=task,
        signature=record["signature"],
        floors=Floors.model_validate(record["floors"]),
        source=file,
        task_version=int(record["task_version"]),
        settings=settings,
        record={
            **record,
            "max_length": results.get("max_length"),
            "generation": _only(config.get("generation_kwargs"), _GENERATION_ARGUMENTS),
            "lm_eval": results.get("lm_eval_version"),
            "date": results.get("date", 0),
        },
        logged=_logged_scores(results["results"][task], counts["effective"]),
        prompt_digest=prompt_digest(
            config.get("description", "") + config["doc_to_text"],
            config["doc_to_target"],
            shots[: config["num_fewshot"]],
        ),
        docs_scored=counts["effective"],
        docs_in_data=counts["original"],
    )


def _model_arguments(results: dict[str, Any]) -> dict[str, Any]:
    arguments = results["config"].get("model_args") or {}
    if isinstance(arguments, str):
        return dict(item.partition("=")[::2] for item in arguments.split(","))
    return arguments


def _settings(results: dict[str, Any]) -> dict[str, Any]:
    config, arguments = results["config"], _model_arguments(results)
    template = results.get("chat_template_sha")
    settings = {
        "backend": results.get("model_source") or config["model"],
        "revision": config.get("peft_sha") or config.get("model_sha") or arguments.get("revision"),
        "chat_template": template and template[:8],
        "single_turn_shots": (bool(template) and not results.get("fewshot_as_multiturn")) or None,
        "system_instruction": results.get("system_instruction"),
        **_only(arguments, _MODEL_ARGUMENTS),
        **{key: short_name(str(arguments.get(key) or "")) for key in _WEIGHT_ARGUMENTS},
        **_only(config.get("gen_kwargs"), _GENERATION_ARGUMENTS),
    }
    return {key: value for key, value in settings.items() if value not in (None, "")}


def _only(arguments: object, names: Sequence[str]) -> dict[str, Any]:
    given = arguments if isinstance(arguments, dict) else {}
    return {name: given[name] for name in names if name in given}


def _logged_scores(metrics: dict[str, Any], docs: int) -> dict[str, Score]:
    scores = {}
    for key, value in metrics.items():
        name, _, filter_name = key.partition(",")
        if filter_name in ("flexible", "none") and name != "bypass" and "_stderr" not in name:
            stderr = metrics.get(f"{name}_stderr,{filter_name}")
            stderr = stderr if isinstance(stderr, int | float) else math.nan
            n = docs // 2 if name.endswith("_rate") or name == "pair_accuracy" else docs
            # The number of passages is not logged; it hardly moves the interval.
            estimate = Estimate(float(value), stderr, n, clusters=max(docs // 2, 2))
            scores[name] = Score(estimate.value, *interval_of(name, estimate), stderr, n)
    return scores


def _samples_file(run: Run) -> Path | None:
    time = run.source.stem.rpartition("_")[2]
    path = run.source.with_name(f"samples_{run.task}_{time}.jsonl")
    return path if path.is_file() else None


def _one_of_each(logs: Logs) -> list[Run]:
    """Of repeated runs, the one with the most rows; then the one with samples; then the newest."""
    kept: dict[tuple[str, str, str], Run] = {}
    for run in sorted(
        logs.runs, key=lambda r: (-r.docs_scored, not _samples_file(r), -r.record["date"])
    ):
        first = kept.setdefault((run.label, run.task, run.data_hash), run)
        if first is not run:
            logs.notes.append(
                f"{run.label} ran {run.task} more than once: using {first.source.name} "
                f"({first.docs_scored:,} docs), not {run.source.name} ({run.docs_scored:,})."
            )
    return [run for run in logs.runs if kept[run.label, run.task, run.data_hash] is run]


def _read_samples(run: Run, logs: Logs) -> None:
    if (path := _samples_file(run)) is None:
        logs.notes.append(f"{run.label}, {run.task}: no samples file. {SAMPLES_HINT}")
        return
    answers: dict[str, Answer] = {}
    with path.open("rb") as lines:
        for line in lines:
            if b'"filter": "strict"' in line:  # the same answers again
                continue
            try:
                sample = json.loads(line)
                doc, response = sample["doc"], _response(run.task, sample["resps"])
                if doc.keys() >= _DOC_FIELDS:
                    doc = logs.docs.setdefault((run.data_hash, doc_id(doc)), doc)
                    doc.setdefault("cluster", doc["passage_id"])
                    answers[doc_id(doc)] = Answer.read(run.task, doc, response)
            except (ValueError, LookupError, TypeError, AttributeError):
                continue  # counted below
    if len(answers) == run.docs_scored:
        run.answers = list(answers.values())
        return
    # What is left of a log is no fair sample: ranks are written in turn, and each has one twin.
    shown = "Only the logged scores are shown" if run.logged else "It has no scores to show"
    logs.notes.append(
        f"{path.name} is cut off or damaged: it has {len(answers):,} of {run.docs_scored:,} "
        f"answers. {shown}. Copy the file again, or repeat the run."
    )


def _response(task: str, responses: list[Any]) -> Response:
    if task in LIKELIHOODS_PER_DOC:
        return [float(responses[index][0][0]) for index in range(LIKELIHOODS_PER_DOC[task])]
    return str(responses[0][0])
