"""Peak memory on long documents, which should grow no faster than their length.

The model is tiny and random but has a real model's vocabulary, so that logits and masks stand out.
Each measurement is a fresh process that reads one pair of twins. It gives its peak above what it
held with the model loaded, and its CPU time.
"""

import argparse
import logging
import random
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import tokenizers
import transformers
from lm_eval.api.instance import Instance
from lm_eval.models.huggingface import HFLM

from benedect.prefix.model import PrefixHFLM

BACKENDS = {"hf-prefix": PrefixHFLM, "hf": HFLM}
# The request, and the share of the document that comes before the target.
JOBS = [("loglikelihood", 0.1), ("loglikelihood", 0.6), ("generate_until", 0.6)]


def load(options: argparse.Namespace):
    words = {f"w{token}": token for token in range(options.vocabulary)}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel(words, "w0"))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    config = transformers.MistralConfig(
        vocab_size=options.vocabulary,
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        sliding_window=options.window,
    )
    transformers.set_seed(0)
    return BACKENDS[options.backend](
        transformers.MistralForCausalLM(config),
        tokenizer=transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="w2"),
        batch_size=options.batch_size,
    )


def twins(method: str, length: int, share: float) -> list:
    words = [f" w{token}" for token in random.Random(0).choices(range(10, 1000), k=length)]
    target = int(length * share)
    before, after = "".join(words[:target]), "".join(words[target:])
    numbers = (" w7", " w8 w9")
    if method == "loglikelihood":
        return [Instance(method, {}, (before, number + after), 0) for number in numbers]
    settings = {"until": [], "max_gen_toks": 8}
    return [Instance(method, {}, (before + number + after, settings), 0) for number in numbers]


def peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(options: argparse.Namespace, method: str, length: int, share: float) -> str:
    logging.disable(logging.WARNING)
    lm, requests = load(options), twins(method, length, share)
    engine = getattr(lm, "engine", None)
    loaded, started = peak_mb(), time.process_time()
    getattr(lm, method)(requests, disable_tqdm=True)
    figures = f"{peak_mb() - loaded:,.0f} MB, {time.process_time() - started:.1f} s"
    return f"{figures}, {engine.work['prefill']:,} tokens read" if engine else figures


def main(options: argparse.Namespace) -> None:
    # Imported once, before each measurement's process is forked.
    context = get_context("forkserver")
    context.set_forkserver_preload(["benedect.prefix.model"])
    for method, share in JOBS:
        for length in options.lengths:
            with ProcessPoolExecutor(1, context) as process:
                figures = process.submit(measure, options, method, length, share).result()
            print(f"{method}, target at {share:.0%} of {length:,} tokens: {figures}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--backend", default="hf-prefix", choices=BACKENDS)
    parser.add_argument("--lengths", nargs="+", type=int, default=[1500, 3000, 6000, 25000])
    parser.add_argument("--vocabulary", type=int, default=49152)
    parser.add_argument("--batch-size", type=int, default=2)
    parser.add_argument("--window", type=int, help="a sliding window")
    main(parser.parse_args())
