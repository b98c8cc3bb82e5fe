"""Trains a small GPT-2 from scratch, for the learning curve in docs/training.md.

Usage: python benchmarks/training_curve.py OUT; then `benedect sweep OUT --limit 1000`.
It also times what `benedect.evaluate` adds to the model's own work.
"""

import sys
import time

import torch
import transformers
from tokenizers import ByteLevelBPETokenizer

import benedect
from benedect.prefix.model import PrefixHFLM
from benedect_data.public import public_pools

LIMIT, BLOCK = 1000, 64


def overhead(model, tokenizer) -> float:
    """Seconds of a second call that are not spent in the back end's tokenizing and scoring."""
    inside, loglikelihood = [], PrefixHFLM.loglikelihood

    def timed(*arguments):
        started = time.perf_counter()
        result = loglikelihood(*arguments)
        inside.append(time.perf_counter() - started)
        return result

    PrefixHFLM.loglikelihood = timed
    benedect.evaluate(model, tokenizer, limit=2)
    started = time.perf_counter()
    benedect.evaluate(model, tokenizer, limit=LIMIT)
    return time.perf_counter() - started - inside[-1]


if __name__ == "__main__":
    scored = set(benedect.load("public-matched")[: 2 * LIMIT]["passage"])
    texts = [text for pool in public_pools() for text in pool.passages if text not in scored]
    learnt = ByteLevelBPETokenizer()
    learnt.train_from_iterator(
        texts, vocab_size=2000, special_tokens=["<end>"], show_progress=False
    )
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=learnt._tokenizer, eos_token="<end>"
    )
    tokens = [token for text in texts for token in tokenizer.encode(text + "<end>")]
    transformers.set_seed(0)
    sizes = {"n_embd": 96, "n_layer": 2, "n_head": 4, "n_positions": BLOCK, "vocab_size": 2000}
    config = transformers.GPT2Config(**sizes, bos_token_id=0, eos_token_id=0)
    steps = {"max_steps": 1500, "save_steps": 250, "logging_steps": 250, "warmup_steps": 100}
    trainer = transformers.Trainer(
        transformers.GPT2LMHeadModel(config),
        transformers.TrainingArguments(sys.argv[1], learning_rate=4e-3, report_to=[], **steps),
        data_collator=lambda rows: dict.fromkeys(("input_ids", "labels"), torch.tensor(rows)),
        train_dataset=[tokens[i : i + BLOCK] for i in range(0, len(tokens) - BLOCK, BLOCK)],
        processing_class=tokenizer,
        callbacks=[benedect.BenedectCallback(limit=100)],
    )
    trainer.model.save_pretrained(f"{sys.argv[1]}/checkpoint-0")
    trainer.train()
    print(f"overhead of evaluate at limit={LIMIT}: {overhead(trainer.model, tokenizer):.2f} s")
