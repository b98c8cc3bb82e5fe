"""Trains a small GPT-2 from scratch, for the learning curve in docs/training.md.

Usage: python benchmarks/training_curve.py OUT; then `benedect sweep OUT --limit 1000`.
It sees only windows around numbers, from public passages that the sweep does not score.
"""

import sys

import torch
import transformers
from tokenizers import ByteLevelBPETokenizer

import benedect
from benedect_data.sources.public import public_pools

LIMIT, BLOCK = 1000, 24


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
    has_digit = [any(map(str.isdigit, tokenizer.decode([token]))) for token in range(2000)]
    numbers = [i for i, token in enumerate(tokens) if has_digit[token] > has_digit[tokens[i - 1]]]
    starts = [i - before for i in numbers for before in (4, 8, 12, 16, 19)]
    windows = [tokens[i : i + BLOCK] for i in starts if 0 <= i <= len(tokens) - BLOCK]
    transformers.set_seed(0)
    sizes = {"n_embd": 96, "n_layer": 2, "n_head": 4, "n_positions": BLOCK, "vocab_size": 2000}
    config = transformers.GPT2Config(
        **sizes, attn_pdrop=0, resid_pdrop=0, bos_token_id=0, eos_token_id=0
    )
    steps = {"max_steps": 3000, "save_steps": 500, "logging_steps": 500, "warmup_steps": 100}
    steps["per_device_train_batch_size"] = 32
    trainer = transformers.Trainer(
        transformers.GPT2LMHeadModel(config),
        transformers.TrainingArguments(sys.argv[1], learning_rate=4e-3, report_to=[], **steps),
        data_collator=lambda rows: dict.fromkeys(("input_ids", "labels"), torch.tensor(rows)),
        train_dataset=windows,
        processing_class=tokenizer,
        callbacks=[benedect.BenedectCallback(limit=100)],
    )
    trainer.model.save_pretrained(f"{sys.argv[1]}/checkpoint-0")
    trainer.train()
