"""Time and memory of everything but the model, against the targets in docs/benchmarks.md."""

import json
import random
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from scripted_lm_eval import typical_cases

from benedect import read_verdict
from benedect_data.named import resolve
from benedect_scoring.paper_prompts import PROMPT_TASKS

# A process inherits its parent's peak memory, so a small parent stands in between.
LAUNCHER = """
import resource, subprocess, sys
subprocess.run([sys.executable, "-m", *sys.argv[1:]], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
missed = []


def check(name: str, value: float, limit: float, unit: str) -> None:
    print(f"{name}: {value:,.2f} {unit} (limit {limit:,.0f})", flush=True)
    if value > limit:
        missed.append(name)


def command(*arguments: object) -> tuple[float, float]:
    """Seconds, and peak memory in MB."""
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", LAUNCHER, *map(str, arguments)], capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(done.stderr[-3000:])
    return time.perf_counter() - started, int(done.stdout.split()[-1]) / 1024


def building(folder: Path) -> None:
    seconds, _ = command("benedect", "build", folder / "public", "--seed=1")
    check("build public, 10,000 rows", seconds, 15, "s")
    draw = random.Random(0)
    texts = [row["passage"] for row in resolve(folder / "public").rows[::2]]

    def build(passages: list[str], pairs: int, errors: str) -> tuple[float, float]:
        (folder / "corpus.json").write_text(json.dumps([{"title": text} for text in passages]))
        options = (f"--corpus=all={folder}/corpus.json", f"--pairs-per-domain={pairs}")
        return command("benedect", "build", folder / "out", *options, "--errors", errors)

    def variations(count: int) -> list[str]:
        words = ("".join(draw.choices("abcdefghij", k=8)) for _ in range(count))
        return [f"{text} {word}" for word, text in zip(words, cycle(texts), strict=False)]

    for errors in ("paper", "matched"):
        small, large = (build(variations(3 * n // 2), n, errors) for n in (5_000, 50_000))
        check(f"100,000 rows, {errors}, in {large[0]:.0f} s", large[0] / small[0], 12, "x 10,000")
        check(f"100,000 rows, {errors}", large[1], 2000, "MB")
    titles = [f"Top {draw.randint(2, 99)} things to see and do in town {i}" for i in range(600_000)]
    seconds, memory = build(titles, 1000, "paper")
    check(f"600,000 titles, in {seconds:.0f} s", memory, 2000, "MB")


def reading(cases: list[dict]) -> None:
    started = time.perf_counter()
    for case in islice(cycle(cases), 240_000):
        read_verdict(case["response"], case["asks"], case["number"], case["passage"])
    check("240,000 answers", time.perf_counter() - started, 60, "s")
    slowest = 0.0
    for unit in (
        "a",
        " ",
        '"',
        "'a ",
        "not correct ",
        "12 is wrong, ",
        "the answer is ",
        "<think>",
    ):
        started = time.perf_counter()
        read_verdict(
            "So " + unit * (2**20 // len(unit)) + " it is.", "error", "12", "It is 12 now."
        )
        slowest = max(slowest, time.perf_counter() - started)
    check("a megabyte of repetition, at worst", slowest, 2, "s")


def reporting(folder: Path) -> None:
    logs, data = folder / "logs", f"--metadata=benedect_data={folder}/public"
    # Four tasks at a time, because lm-eval holds all its samples in memory.
    for first in range(0, len(PROMPT_TASKS), 4):
        tasks = f"--tasks={','.join(PROMPT_TASKS[first : first + 4])}"
        options = (tasks, data, "--log_samples", f"--output_path={logs}")
        command("benchmarks.scripted_lm_eval", "--model=scripted", "--model_args=model=x", *options)
    seconds, memory = command("benedect", "report", logs, "--out", folder / "report")
    # The limit for reading the answers, and 30 s for all else.
    check("report of 24 x 10,000", seconds, 90, "s")
    check("report of 24 x 10,000", memory, 2000, "MB")
    check("its page", (folder / "report/index.html").stat().st_size / 1e6, 10, "MB")


def evaluating() -> None:
    """What a second call of `evaluate` takes when the back end answers at once."""
    from unittest.mock import patch

    import transformers

    import benedect
    from benedect.prefix.model import PrefixHFLM

    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    model = transformers.AutoModelForCausalLM.from_pretrained(name)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    with patch.object(PrefixHFLM, "loglikelihood", lambda _, asked: [(-1.0, False)] * len(asked)):
        benedect.evaluate(model, tokenizer, limit=2)
        started = time.perf_counter()
        benedect.evaluate(model, tokenizer)
    check("overhead of evaluate on 5,000 pairs", time.perf_counter() - started, 1, "s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        building(Path(scratch))
        reading(typical_cases())
        reporting(Path(scratch))
    evaluating()
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
