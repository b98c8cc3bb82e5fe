"""`hf-prefix` against `hf` and vLLM on this machine: time, its split, and peak memory.

Each measurement is a fresh process, and leaves out loading the model. A pilot on the requests of
median length picks the batch size at which `hf` is fastest, unless only one is given.
"""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from corpora import build_dataset

TASKS = {
    "benedect_few_correct": "paper",
    "benedect_few_correct_step_cot_yn": "paper",
    "benedect_pairs": "matched",
    "benedect_suite": "paper",
    "benedect_zero_correct": "paper",
}
VLLM_ON_CPU = [
    *("env", "VLLM_NO_USAGE_STATS=1", "DO_NOT_TRACK=1", "VLLM_HOST_IP=127.0.0.1"),
    *("GLOO_SOCKET_IFNAME=lo", "VLLM_CPU_KVCACHE_SPACE=2", "VLLM_CPU_OMP_THREADS_BIND=nobind"),
]


def load(backend: str, model: str, batch_size: int):
    from lm_eval.api.registry import get_model

    if backend == "vllm":
        options = {"max_model_len": 4096, "enforce_eager": True, "batch_size": "auto"}
    else:
        options = {"device": "cpu", "batch_size": batch_size}
    return get_model(backend)(pretrained=model, dtype="float32", **options)


def time_forward_passes(model, phases: dict) -> None:
    """For `hf`, where a pass over one token a row is decoding."""
    started = [0.0]

    def after(module, args, kwargs, output):
        tokens = args[0] if args else kwargs["input_ids"]
        phase = "decoding" if tokens.shape[1] == 1 else "prefill"
        phases[f"{phase}_seconds"] += time.perf_counter() - started[0]
        phases[f"{phase}_tokens"] += tokens.numel()

    model.register_forward_pre_hook(lambda *_: started.__setitem__(0, time.perf_counter()))
    model.register_forward_hook(after, with_kwargs=True)


def measure(
    backend: str, model: str, task_name: str, data: str, rows: int, batch_size: int, pilot: int = 0
):
    from collections import Counter

    from lm_eval.tasks import TaskManager

    from lm_eval_tasks.benedect.harness.task_files import FOLDER

    manager = TaskManager(
        include_path=FOLDER, include_defaults=False, metadata={"benedect_data": data}
    )
    task = manager.load(task_name)["tasks"][task_name]
    task.build_all_requests(limit=rows // 2 if task_name == "benedect_pairs" else rows)
    requests = task.instances
    if pilot:
        by_length = sorted(requests, key=lambda request: len(str(request.args)))
        requests = by_length[(rows - pilot) // 2 :][:pilot]
    lm, phases = load(backend, model, batch_size), Counter()
    if backend == "hf":
        time_forward_passes(lm.model, phases)
    started, cpu_started = time.perf_counter(), time.process_time()
    answers = getattr(lm, task.OUTPUT_TYPE)(requests)
    result = {"seconds": time.perf_counter() - started, "answers": answers}
    if backend != "vllm":  # which works in other processes
        result["cpu_seconds"] = time.process_time() - cpu_started
        result["peak_mb"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    if backend == "hf-prefix":
        for phase, seconds in lm.engine.seconds.items():
            phases.update({f"{phase}_seconds": seconds, f"{phase}_tokens": lm.engine.work[phase]})
        if task.OUTPUT_TYPE == "generate_until":
            prompts = [lm.tok_encode(request.args[0]) for request in requests]
            phases["distinct_tokens"] = distinct_tokens(prompts)
    return {**result, **phases}


def distinct_tokens(prompts: list[list[int]]) -> int:
    """The least that any prefill must compute: each distinct prefix once."""
    from benedect.prefix.pages import common_length

    neighbours = pairwise([[], *sorted(prompts)])
    return sum(len(prompt) - common_length(before, prompt) for before, prompt in neighbours)


def in_fresh_process(python: list[str], *arguments) -> dict:
    command = [*python, __file__, "--measure", json.dumps(arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(done.stderr[-3000:])
    return json.loads(next(line for line in done.stdout.splitlines() if line.startswith('{"sec')))


def agreement(ours: list, theirs: list) -> str:
    pairs = list(zip(ours, theirs, strict=True))
    if isinstance(ours[0], str):
        return f"{sum(a == b for a, b in pairs)}/{len(pairs)} texts equal"
    gaps = [abs(a[0] - b[0]) for a, b in pairs]
    return f"{sum(gap <= 1e-4 for gap in gaps)}/{len(gaps)} within 1e-4, at most {max(gaps):.1e}"


def best_batch_size(options: argparse.Namespace, task: str, data: str) -> int:
    if len(options.batch_sizes) == 1:
        return options.batch_sizes[0]
    run = partial(in_fresh_process, [sys.executable], "hf", options.model, task, data, options.rows)
    pilots = {size: run(size, options.pilot_rows)["seconds"] for size in options.batch_sizes}
    print("  pilot seconds:", {size: round(seconds, 1) for size, seconds in pilots.items()})
    return min(pilots, key=pilots.get)


def compare(options: argparse.Namespace, task: str, data: str) -> None:
    print(f"{task}, {options.rows} rows", flush=True)
    here, best = [sys.executable], best_batch_size(options, task, data)
    runs = [("hf", here, best), ("hf-prefix", here, best)]
    if best < options.roomy_batch_size:
        runs.append(("hf-prefix", here, options.roomy_batch_size))
    if options.vllm:
        runs.append(("vllm", [*VLLM_ON_CPU, options.vllm], 0))
    baseline = None
    for backend, python, size in runs:
        run = in_fresh_process(python, backend, options.model, task, data, options.rows, size)
        baseline = baseline or run
        figures = {key: round(value) for key, value in run.items() if key != "answers"}
        print(
            f"  {backend}, batch {size or 'auto'}: {baseline['seconds'] / run['seconds']:.2f}x,",
            agreement(run["answers"], baseline["answers"]),
            figures,
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--corpora", default="")
    parser.add_argument("--tasks", nargs="+", default=list(TASKS), choices=TASKS)
    parser.add_argument("--rows", type=int, default=200)
    parser.add_argument("--pilot-rows", type=int, default=16)
    parser.add_argument("--batch-sizes", nargs="+", type=int, default=[1, 4, 16])
    parser.add_argument("--roomy-batch-size", type=int, default=4, help="also tried for hf-prefix")
    parser.add_argument("--vllm", help="the Python of an environment that has vLLM")
    parser.add_argument("--measure", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.measure:
        print(json.dumps(measure(*json.loads(given.measure))))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            for name in given.tasks:
                folder = Path(scratch) / TASKS[name]
                if not folder.exists():
                    build_dataset(folder, given.corpora, TASKS[name])
                compare(given, name, str(folder))
