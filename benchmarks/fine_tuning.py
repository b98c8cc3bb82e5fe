"""Does training on worked solutions carry over to other relations and to real documents?

Usage: python benchmarks/fine_tuning.py OUT (--hours H | --steps N)

It scores a model, fine-tunes it on a CPU, scores it again and compares the two. If it is stopped,
the same command goes on from there. It needs benedect[trl].
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

import datasets
from more_itertools import partition, take
from prefix_speed import ENVIRONMENT
from transformers import TrainerCallback
from trl import SFTConfig, SFTTrainer

import benedect
from benedect_data.named import resolve
from benedect_data.training import held_out

LOCATE, YES_OR_NO, AUDIT = "benedect_locate", "benedect_zero_correct_step", "benedect_audit"
# Each task's share of the training rows, and its dials.
MIX = {LOCATE: (0.6, {}), YES_OR_NO: (0.25, {}), AUDIT: (0.15, {"figures": "16..24"})}
TESTS = {"provable": [LOCATE, YES_OR_NO], "public-matched": [LOCATE, YES_OR_NO], "tatqa": [AUDIT]}
# Likelihoods can show a gain that a small model cannot put into words.
PAIRS, PAIRED_DATA = "benedect_pairs", ["provable", "public-matched"]
# A small model that loops would take hours over the documents' own budgets.
AUDIT_BUDGET = 2048
SECONDS_BETWEEN_SAVES = 600
# Written last, so it also shows that a checkpoint is whole.
SECONDS_FILE = "seconds.txt"


class Clock(TrainerCallback):
    """Saves and stops by the time spent in training, over all sittings."""

    def __init__(self, spent: float, hours: float | None) -> None:
        self.spent, self.saved, self.hours = spent, spent, hours

    def is_up(self) -> bool:
        return self.hours is not None and self.spent >= 3600 * self.hours

    def on_step_begin(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self.began = time.monotonic()

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self.spent += time.monotonic() - self.began
        control.should_training_stop |= self.is_up()
        # The last step goes into no checkpoint, or a run that resumed there would take one more.
        is_due = self.spent - self.saved >= SECONDS_BETWEEN_SAVES
        control.should_save = is_due and not control.should_training_stop

    def on_save(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self.saved, own = self.spent, Path(args.output_dir, f"checkpoint-{state.global_step}")
        (own / "partial").write_text(str(self.spent))
        (own / "partial").replace(own / SECONDS_FILE)
        for older in set(own.parent.glob("checkpoint-*")) - {own}:
            shutil.rmtree(older)


def train(options: argparse.Namespace, into: Path) -> None:
    size = options.steps * options.batch_size if options.steps else options.rows
    parts = [
        benedect.training_rows(task, max(round(share * size), 2), seed=options.seed + at, **dials)
        for at, (task, (share, dials)) in enumerate(MIX.items())
    ]
    checkpoints = options.out / "checkpoints"
    whole = {float(own.read_text()): own.parent for own in checkpoints.glob(f"*/{SECONDS_FILE}")}
    clock = Clock(max(whole, default=0), options.hours)
    config = SFTConfig(
        output_dir=str(checkpoints),
        use_cpu=True,
        bf16=options.bf16,
        model_init_kwargs={"dtype": "float32"},
        gradient_checkpointing=False,
        max_length=None,
        # Padding would cost more than a batch saves.
        per_device_train_batch_size=1,
        gradient_accumulation_steps=options.batch_size,
        learning_rate=options.learning_rate,
        # The last step is not known beforehand.
        lr_scheduler_type="constant_with_warmup",
        warmup_steps=10,
        num_train_epochs=1,
        max_steps=options.steps or -1,
        seed=options.seed,
        save_strategy="no",
        logging_steps=10,
        report_to="none",
    )
    rows = datasets.concatenate_datasets(parts)
    trainer = SFTTrainer(options.model, config, train_dataset=rows, callbacks=[clock])
    trainer.train(resume_from_checkpoint=str(whole[max(whole)]) if whole else None)
    trainer.save_model(str(into))
    trainer.state.save_to_json(str(into / "trainer_state.json"))
    (into / SECONDS_FILE).write_text(str(clock.spent))


def rows_to_score(data: str, count: int) -> list[int]:
    """The first of them, but half unseen in `provable`, and small documents in `tatqa`."""
    rows = list(enumerate(benedect.load(data)))
    if data == "provable":
        halves = partition(lambda row: row[1]["relation"] in held_out.PROVABLE, rows)
        return sorted(at for half in halves for at, _ in take(count // 2, half))
    return take(count, (at for at, row in rows if data != "tatqa" or row["figures"] <= 32))


def run_lm_eval(command: list[str], data: str, samples: dict[str, list[int]], into: Path) -> None:
    into.mkdir(parents=True)
    file = into / "rows.json"
    file.write_text(json.dumps(samples))
    tasks = ["--tasks", ",".join(samples), "--samples", file, "--metadata", f"benedect_data={data}"]
    logs = ["--log_samples", "--output_path", into]
    subprocess.run([*command, *tasks, *logs], check=True, env=ENVIRONMENT | os.environ)


def score(options: argparse.Namespace, model: str, data: str, into: Path) -> None:
    rows = rows_to_score(data, options.limits[list(TESTS).index(data)])
    model_args = f"pretrained={model},dtype={'bfloat16' if options.bf16 else 'float32'}"
    if options.vllm:
        model_args += ",max_model_len=8192,enforce_eager=True"
        backend = ["--model", "vllm", "--batch_size", "auto"]
    else:
        backend = ["--model", "hf-prefix", "--batch_size", "32", "--device", "cpu"]
    command = [options.vllm or sys.executable, "-m", "lm_eval", *backend]
    command += ["--model_args", model_args, "--apply_chat_template"]
    command += ["--gen_kwargs", f"max_gen_toks={AUDIT_BUDGET}"] * (AUDIT in TESTS[data])
    run_lm_eval(command, data, dict.fromkeys(TESTS[data], rows), into)


def score_pairs(options: argparse.Namespace, model: str, data: str, into: Path) -> None:
    """As many pairs as the other tasks have rows. Twins stand next to each other."""
    rows = rows_to_score(data, 2 * options.limits[list(TESTS).index(data)])
    command = [sys.executable, "-m", "lm_eval", "--model", "hf-prefix", "--device", "cpu"]
    command += ["--model_args", f"pretrained={model},dtype=float32", "--batch_size", "16"]
    run_lm_eval(command, data, {PAIRS: sorted({at // 2 for at in rows})}, into)


def score_all(options: argparse.Namespace, model: str, folder: Path) -> None:
    for data in TESTS:
        once(folder / data, score, options, model, data)
    for data in PAIRED_DATA:
        once(folder / f"{data}-pairs", score_pairs, options, model, data)


def once(folder: Path, stage: Callable[..., None], *arguments: object) -> None:
    """A stage's folder gets its name when the stage is done."""
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        stage(*arguments, partial)
        partial.rename(folder)


def keep_recipe(options: argparse.Namespace) -> None:
    recipe = json.dumps({**vars(options), "out": None, "mix": MIX, "tests": TESTS}, indent=1)
    file = options.out / "recipe.json"
    if not file.exists() and not any(options.out.glob("*")):
        options.out.mkdir(parents=True, exist_ok=True)
        file.write_text(recipe)
    if not file.exists() or file.read_text() != recipe:
        sys.exit(f"{options.out} holds other work. Give the options in {file}, or a new folder.")


def main(options: argparse.Namespace) -> None:
    keep_recipe(options)
    for data in TESTS:  # so that a download fails now, and not in some hours
        resolve(data)
    out, tuned = options.out, options.out / "model"
    score_all(options, options.model, out / "before")
    once(tuned, train, options)
    shutil.rmtree(out / "checkpoints", ignore_errors=True)
    score_all(options, str(tuned.resolve()), out / "after")

    steps = json.loads((tuned / "trainer_state.json").read_text())["global_step"]
    hours = float((tuned / SECONDS_FILE).read_text()) / 3600
    parts = [f"{steps:,} steps of {options.batch_size} rows took {hours:.2f} hours."]
    tests = [(task, data, data) for data, tasks in TESTS.items() for task in tasks]
    for task, data, name in tests + [(PAIRS, data, f"{data}-pairs") for data in PAIRED_DATA]:
        runs = [out / stage / name for stage in ("before", "after")]
        command = [sys.executable, "-m", "benedect", "compare", *runs, "--task", task]
        parts += [f"## {task} on {data}", subprocess.check_output(command, encoding="utf-8")]
    (out / "comparison.txt").write_text("\n\n".join(parts), encoding="utf-8")
    print(*parts, sep="\n\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--hours", type=float, help="of training, without the scoring")
    length.add_argument("--steps", type=int)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--rows", type=int, default=6_000, help="the most to use with --hours")
    parser.add_argument("--batch-size", type=int, default=8)
    parser.add_argument("--learning-rate", type=float, default=2e-4)
    parser.add_argument("--bf16", action="store_true", help="faster on a CPU with AVX512-BF16")
    parser.add_argument("--seed", type=int, default=0)
    limits = f"how many rows to score of {', '.join(TESTS)}"
    parser.add_argument("--limits", type=int, nargs=3, default=[800, 240, 60], help=limits)
    parser.add_argument("--vllm", help="the Python of an environment that has vLLM, to score with")
    main(parser.parse_args())
