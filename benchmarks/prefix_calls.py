"""Counts what would slow `hf-prefix` on a GPU: attention calls, their shapes, and host syncs.

The counts need no GPU. They come from a small random model on the CPU, once with the calls that a
GPU gets and once with those that a CPU gets.
"""

import argparse
import logging
from collections import Counter
from contextlib import nullcontext
from typing import Any
from unittest.mock import patch

import prefix_workload as workload
import torch
from more_itertools import always_iterable
from torch import Tensor
from torch.overrides import TorchFunctionMode

from benedect.prefix.model import PrefixHFLM

JOBS = ("few_correct", "sampled", "zero_correct", "mixed", "pairs")
_READS = {"tolist", "item", "cpu", "numpy", "nonzero", "__bool__", "__int__", "__float__"}


class Counts(TorchFunctionMode):
    """For each pass through the model, what happens from its start until that of the next.

    An attention call is a fused kernel or a softmax. Only fused kernels need a plan for each shape.
    A sync reads a tensor, or makes one from Python's numbers, which on a GPU waits for the device.
    """

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model
        self.passes: list[Counter] = []
        self.shapes: set[tuple] = set()

    def __enter__(self) -> "Counts":
        self.hook = self.model.register_forward_pre_hook(lambda *_: self.passes.append(Counter()))
        return super().__enter__()

    def __exit__(self, *failure: object) -> None:
        self.hook.remove()
        super().__exit__(*failure)

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name, now = func.__name__, self.passes[-1] if self.passes else Counter()
        if name == "scaled_dot_product_attention":
            self.shapes.add((args[0].shape, args[1].shape))
        is_attention = name == "softmax" and args[0].dim() > 2  # unlike that of sampling
        now["attention"] += is_attention or name == "scaled_dot_product_attention"
        now["syncs"] += name in _READS or func is torch.tensor or _indexes_by_list(name, args)
        return func(*args, **(kwargs or {}))

    def most(self, what: str) -> int:
        return max(counts[what] for counts in self.passes)

    def total(self, what: str) -> int:
        return sum(counts[what] for counts in self.passes)


def _indexes_by_list(name: str, args: tuple) -> bool:
    if name not in ("__getitem__", "__setitem__"):
        return False
    return any(isinstance(part, list) for part in always_iterable(args[1], (list, Tensor)))


def main(options: argparse.Namespace) -> None:
    logging.disable(logging.WARNING)
    model = workload.random_model("llama", small=True, device="cpu")
    model.generation_config.repetition_penalty = options.repetition_penalty
    tokenizer, layers = workload.tokenizer(model.config.vocab_size), model.config.num_hidden_layers
    for job in JOBS:
        for device in options.calls_of:
            lm = PrefixHFLM(model, tokenizer=tokenizer, batch_size=options.batch_size)
            asked = workload.requests(job, options.rows, options.new_tokens)
            assert lm.engine
            few_calls = patch("benedect.prefix.devices.prefers_few_calls", lambda _: True)
            with Counts(model) as counts, few_calls if device == "gpu" else nullcontext():
                workload.answer(lm, asked)
            print(
                f"{job}, as on a {device.upper()}: {len(counts.passes)} passes;",
                f"{counts.total('attention') // layers} attention calls a layer,",
                f"at most {counts.most('attention') // layers} a pass;",
                f"{len(counts.shapes)} shapes;",
                f"{counts.total('syncs')} syncs, at most {counts.most('syncs')} a pass",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls-of", nargs="+", default=["gpu", "cpu"], choices=["gpu", "cpu"])
    parser.add_argument("--rows", type=int, default=960)
    parser.add_argument("--batch-size", type=int, default=32)
    parser.add_argument("--new-tokens", type=int, default=8)
    parser.add_argument("--repetition-penalty", type=float, default=1.0)
    main(parser.parse_args())
