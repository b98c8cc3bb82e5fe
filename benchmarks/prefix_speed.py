"""`hf-prefix` beside `hf`, vLLM and llama.cpp's server, on the same requests and one core of Linux.

Each measurement is a fresh process, and leaves out loading the model. While it runs, this one times
the core's arithmetic and memory now and then, because both can vary on a shared machine.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import harmonic_mean
from typing import Any

import torch
import transformers
from corpora import build_dataset

from benedect.prefix.pages import common_length
from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of

SMALL = ("HuggingFaceTB/SmolLM2-135M-Instruct", "float32")
LARGE = ("HuggingFaceTB/SmolLM3-3B", "bfloat16")
# Those of SmolLM3's makers, with the top_k that `hf` adds to them.
SAMPLED = {"do_sample": True, "temperature": 0.6, "top_p": 0.95, "top_k": 50}
ENVIRONMENT = {
    **{"OMP_NUM_THREADS": "1", "VLLM_NO_USAGE_STATS": "1", "DO_NOT_TRACK": "1"},
    **{"VLLM_HOST_IP": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo", "VLLM_CPU_KVCACHE_SPACE": "1"},
    **{"VLLM_CPU_OMP_THREADS_BIND": "nobind", "VLLM_ENABLE_V1_MULTIPROCESSING": "0"},
}


@dataclass
class Job:
    model: tuple[str, str]
    task: str
    rows: int
    options: dict[str, Any]
    # Each back end with its batch size. "earlier" is the `hf-prefix` of another checkout.
    runs: str
    attempts: int = 1
    chat: bool = False


OTHERS = "vllm:0 llama.cpp:16"
JOBS = {
    "sampled": Job(SMALL, "few_correct", 48, SAMPLED, f"hf:4 hf-prefix:4 {OTHERS}"),
    "suite": Job(SMALL, "suite", 48, {}, f"hf:4 earlier:4 hf-prefix:4 hf-prefix:16 {OTHERS}"),
    # With nothing to stop at, the model makes up questions and answers until its budget ends.
    "long": Job(
        *(SMALL, "few_correct", 14, {"until": [], "max_gen_toks": 512}),
        f"hf:14 earlier:14 hf-prefix:14 {OTHERS}",
    ),
    "attempts": Job(
        *(LARGE, "zero_correct", 4, {**SAMPLED, "until": [], "max_gen_toks": 128}),
        *(f"hf:16 hf-prefix:16 {OTHERS}", 4, True),
    ),
    "thinking": Job(
        *(LARGE, "zero_correct", 14, {"until": [], "max_gen_toks": 640}),
        *("earlier:14 hf-prefix:14", 1, True),
    ),
    "long-thinking": Job(
        *(LARGE, "locate", 14, {"until": [], "max_gen_toks": 768}),
        *("earlier:14 hf-prefix:14", 1, True),
    ),
}


def requests_of(job: Job, data: str, tokenizer: Any) -> list[tuple[str, dict]]:
    kind, made = kind_of(f"benedect_{job.task}"), []
    for doc in kind.docs(resolve(data))[: job.rows]:
        prompt = kind.prompt_for(doc)
        text = prompt.text(doc)
        if job.chat:
            turns = [{"role": "user", "content": text}]
            text = tokenizer.apply_chat_template(turns, tokenize=False, add_generation_prompt=True)
        made += [(text, {**prompt.generation, **job.options})] * job.attempts
    return made


class Core:
    """Times the fastest product of matrices that torch has, and reading more than a cache holds."""

    def __init__(self, dtype: str) -> None:
        self.rows, weight = torch.ones(2, 1024, 1024, dtype=getattr(torch, dtype))
        self.weight = torch.ops.mkldnn._reorder_linear_weight(weight)
        self.memory = torch.ones(2**24, dtype=torch.int64)
        self.samples: list[tuple[float, float, float]] = []

    def sample(self) -> None:
        first = time.thread_time()
        torch.ops.mkldnn._linear_pointwise(self.rows, self.weight, None, "none", [], "")
        second = time.thread_time()
        self.memory.sum()
        speeds = 2 * 1024**3 / (second - first), self.memory.nbytes / (time.thread_time() - second)
        self.samples.append((time.time(), *speeds))

    def during(self, result: dict) -> tuple[float, ...]:
        """Operations and bytes a second."""
        within = [rest for at, *rest in self.samples if result["started"] < at < result["ended"]]
        return tuple(map(harmonic_mean, zip(*within or [self.samples[-1][1:]], strict=True)))


def least_seconds(
    job: Job, prompts: list[list[int]], lengths: list[int], speeds: tuple[float, ...]
) -> tuple[float, float]:
    """For the arithmetic of the linear layers, with each distinct prefix read once, and for reading
    their weights once for each token of the longest answer. Attention comes on top of both."""
    with torch.device("meta"):
        config = transformers.AutoConfig.from_pretrained(job.model[0])
        model = transformers.AutoModelForCausalLM.from_config(config)
    inner = model.num_parameters(exclude_embeddings=True)
    whole = inner + model.lm_head.weight.numel()
    neighbours = pairwise([[], *sorted(prompts)])
    distinct = sum(len(prompt) - common_length(before, prompt) for before, prompt in neighbours)
    operations = 2 * (inner * distinct + whole * sum(lengths))
    read = whole * getattr(torch, job.model[1]).itemsize * max(lengths)
    return operations / speeds[0], read / speeds[1]


def in_fresh_process(order: dict, options: argparse.Namespace, core: Core) -> dict:
    python, environment = sys.executable, os.environ | ENVIRONMENT
    if order["backend"] == "vllm":
        python = options.vllm
    if order["backend"] == "earlier":
        order, environment["PYTHONPATH"] = order | {"backend": "hf-prefix"}, options.earlier
    with tempfile.TemporaryDirectory() as scratch:
        source, target, log = (Path(scratch) / name for name in ("order", "result", "log"))
        source.write_text(json.dumps(order))
        command = [python, Path(__file__).with_name("prefix_backends.py"), source, target]
        with log.open("w") as output:
            worker = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
        while worker.poll() is None:
            core.sample()
            time.sleep(2)
        if not target.exists():
            sys.exit(log.read_text()[-3000:])
        return json.loads(target.read_text())


def compare(name: str, data: str, options: argparse.Namespace) -> None:
    job = JOBS[name]
    (model, dtype), core = job.model, Core(job.model[1])
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    asked = requests_of(job, data, tokenizer)
    prompts = [tokenizer.encode(text) for text, _ in asked]
    length = max(map(len, prompts)) + max(settings["max_gen_toks"] for _, settings in asked) + 8
    order = {"model": model, "dtype": dtype, "requests": asked, "length": length}
    order |= {"server": options.llama_server, "gguf": f"{options.ggufs}/{Path(model).name}.gguf"}
    print(f"{name}: {model}, {len(asked)} requests of {sum(map(len, prompts)):,} tokens")
    given = {"vllm": options.vllm, "llama.cpp": options.llama_server, "earlier": options.earlier}
    first = None
    for backend, size in (run.split(":") for run in options.runs or job.runs.split()):
        if not given.get(backend, True):
            continue
        run = order | {"backend": backend, "batch_size": int(size)}
        result = in_fresh_process(run, options, core)
        answers, speeds = result["answers"], core.during(result)
        first = first or answers
        lengths = [len(tokenizer.encode(answer, add_special_tokens=False)) for answer in answers]
        arithmetic, memory = least_seconds(job, prompts, lengths, speeds)
        print(
            f"  {backend}, batch size {int(size) or 'its own'}:",
            f"{result['ended'] - result['started']:.0f} s, {result['peak_mb']:,.0f} MB,",
            f"{sum(lengths):,} tokens, {sum(map(str.__eq__, answers, first))} texts as the first;",
            f"at {speeds[0] / 1e9:.0f} GFLOP/s and {speeds[1] / 1e9:.0f} GB/s,",
            f"arithmetic takes {arithmetic:.0f} s and reading the weights {memory:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpora", default="")
    parser.add_argument("--jobs", nargs="+", default=list(JOBS), choices=JOBS)
    parser.add_argument("--runs", nargs="+", help="instead of each job's own, such as hf-prefix:8")
    parser.add_argument("--vllm", help="the Python of an environment that has vLLM")
    parser.add_argument("--llama-server", help="llama.cpp's program")
    parser.add_argument("--ggufs", default=".", help="the folder of SmolLM3-3B.gguf and the like")
    parser.add_argument("--earlier", help="another checkout of benedect")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    torch.set_num_threads(1)
    with tempfile.TemporaryDirectory() as parent:
        build_dataset(Path(parent) / "data", arguments.corpora, "paper")
        for job_name in arguments.jobs:
            compare(job_name, f"{parent}/data", arguments)
