"""Checks `hf-prefix` against `hf` on a device, and prints the speed and peak memory of both.

It needs no network: the models have real shapes and random weights. On a CPU they are small. It
exits with an error if `hf-prefix` strays further from `hf` in float32 than rounding explains.
"""

import argparse
import logging
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

import prefix_workload as workload
import torch
import transformers
from lm_eval.models.huggingface import HFLM
from prefix_accuracy import plain_logits, shared_logits
from torch.utils._python_dispatch import TorchDispatchMode

from benedect.prefix.model import PrefixHFLM
from lm_eval_tasks.benedect.harness.backends.hf_batches import tracking_rows

DTYPES = ("float32", "bfloat16", "float16")
JOBS = ("few_correct", "sampled", "zero_correct", "mixed", "pairs")
STEPS = 3
# The error of `hf-prefix` may be this many times that of `hf`, plus float32's own rounding.
TIMES_THE_ERROR_OF_HF = 2
ROUNDING = 2e-3
# In float32, a near tie between two tokens can still change a text now and then.
LEAST_SHARE_OF_EQUAL_TEXTS = 0.98


class Accuracy:
    """Errors against `hf` in float32, whose tokens both back ends are fed while decoding."""

    def __init__(self, exact: HFLM, rows: int) -> None:
        asked = workload.requests("few_correct", rows, STEPS)
        self.prompts = [exact.tok_encode(request.args[0]) for request in asked]
        self.twins = workload.requests("pairs", rows, STEPS)
        logits = plain_logits(exact, self.prompts, STEPS)
        self.forced = logits.argmax(-1).tolist()
        self.truth = self._outputs(exact, logits)

    def check(self, theirs: HFLM, ours: PrefixHFLM) -> bool:
        plain = self._outputs(theirs, plain_logits(theirs, self.prompts, STEPS, self.forced))
        shared = self._outputs(ours, shared_logits(ours, self.prompts, self.forced))
        passed = []
        for phase, truth in self.truth.items():
            hf, prefix = ((each[phase] - truth).square().mean().sqrt() for each in (plain, shared))
            passed.append(bool(prefix <= TIMES_THE_ERROR_OF_HF * hf + ROUNDING))
            print(f"  error in {phase}: hf {hf:.1e}, hf-prefix {prefix:.1e}{_mark(passed[-1])}")
        return all(passed)

    def _outputs(self, lm: HFLM, logits: torch.Tensor) -> dict[str, torch.Tensor]:
        totals = torch.tensor([total for total, _ in workload.answer(lm, self.twins)])
        return {"prefill": logits[:, 0].cpu(), "decoding": logits[:, 1:].cpu(), "pairs": totals}


class _TensorBytes(TorchDispatchMode):
    """A CPU has no counter of its peak, so this adds up the new tensors that are alive."""

    def __init__(self) -> None:
        super().__init__()
        self.peak, self.alive = 0, WeakKeyDictionary()

    def __torch_dispatch__(
        self, operation: Any, types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        result = operation(*args, **(kwargs or {}))
        if isinstance(result, torch.Tensor) and not operation.is_view:
            self.alive[result.untyped_storage()] = result.untyped_storage().nbytes()
            self.peak = max(self.peak, sum(self.alive.values()))
        return result


def peak_bytes(run: Callable[[], list], device: torch.device) -> int:
    """Above the loaded model."""
    if device.type == "cpu":
        with _TensorBytes() as tensors:
            run()
        return tensors.peak
    torch.cuda.reset_peak_memory_stats(device)
    before = torch.cuda.memory_allocated(device)
    run()
    return torch.cuda.max_memory_allocated(device) - before


def measure(lm: HFLM, asked: list) -> tuple[list, float, str]:
    """Times a first run, which meets each shape for the first time, as a user's run does."""
    run, started = partial(workload.answer, lm, asked), time.perf_counter()
    answers = run()
    seconds = time.perf_counter() - started
    return answers, seconds, f"{seconds:.2f} s, {peak_bytes(run, lm.device) / 2**20:,.0f} MB"


def race(theirs: HFLM, ours: PrefixHFLM, job: str, options: argparse.Namespace) -> bool:
    asked = workload.requests(job, options.rows, options.new_tokens)
    # With this, `hf` too draws by each attempt's seed.
    with tracking_rows(theirs) if job == "sampled" else nullcontext():
        expected, their_seconds, their_figures = measure(theirs, asked)
    answers, our_seconds, our_figures = measure(ours, asked)
    line = f"  {job}: hf {their_figures}; hf-prefix {our_figures}; "
    line += f"{their_seconds / our_seconds:.1f} times as fast"
    passed = True
    if job != "pairs":
        equal = sum(a == b for a, b in zip(answers, expected, strict=True))
        in_half = ours.model.dtype != torch.float32
        passed = in_half or equal >= LEAST_SHARE_OF_EQUAL_TEXTS * len(asked)
        line += f"; {equal} of {len(asked)} texts equal"
    print(line + _mark(passed), flush=True)
    return passed


def check_model(kind: str, options: argparse.Namespace) -> bool:
    def load(dtype: str) -> list:
        small = options.device == "cpu"
        model = workload.random_model(kind, small, options.device, getattr(torch, dtype))
        settings = {"batch_size": options.batch_size, "softmax_dtype": "float32"}
        settings["tokenizer"] = workload.tokenizer(model.config.vocab_size)
        return [backend(model, backend="causal", **settings) for backend in (HFLM, PrefixHFLM)]

    accuracy = Accuracy(load("float32")[0], min(options.rows, 32))
    passed = []
    for dtype in DTYPES:
        theirs, ours = load(dtype)
        print(f"{kind}, {ours.model.num_parameters():,} parameters, {dtype}", flush=True)
        if ours.engine is None:
            print(f"  it takes the plain path{_mark(False)}")
            return False
        passed.append(accuracy.check(theirs, ours))
        passed += [race(theirs, ours, job, options) for job in options.jobs]
    return all(passed)


def _mark(passed: bool) -> str:
    return "" if passed else "  FAILED"


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda", help="cuda, cuda:N or cpu")
    parser.add_argument("--models", nargs="+", default=[*workload.MODELS], choices=workload.MODELS)
    parser.add_argument("--jobs", nargs="+", default=JOBS, choices=JOBS)
    parser.add_argument("--rows", type=int, help="512, or 8 on a CPU")
    parser.add_argument("--batch-size", type=int, default=16)
    parser.add_argument("--new-tokens", type=int, default=8)
    options = parser.parse_args(arguments)
    on_cpu = options.device == "cpu"
    if not on_cpu and not (options.device.startswith("cuda") and torch.cuda.is_available()):
        sys.exit(f"torch finds no CUDA device {options.device!r}. DEVICE=cpu runs a small check.")
    options.rows = options.rows or (8 if on_cpu else 512)
    name = "CPU" if on_cpu else torch.cuda.get_device_name(options.device)
    print(f"{name}, torch {torch.__version__}, transformers {transformers.__version__},", end=" ")
    print(f"{options.rows} rows at batch size {options.batch_size}")
    if failed := [kind for kind in options.models if not check_model(kind, options)]:
        sys.exit(f"hf-prefix failed the check on {', '.join(failed)}.")
    print("hf-prefix passed every check.")


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s", level=logging.ERROR)
    logging.getLogger("lm_eval").setLevel(logging.ERROR)
    main(sys.argv[1:])
