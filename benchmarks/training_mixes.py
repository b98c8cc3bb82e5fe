"""Trains two small GPT-2s from scratch, for the comparison in docs/training.md.

Usage: python benchmarks/training_mixes.py OUT. OUT/prose sees the public text alone. Half of what
OUT/numbers sees is correct passages of a provable edition with another seed than the scored one.
"""

import random
import sys

import torch
import transformers
from more_itertools import chunked
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

from benedect_data.provable.editions import provable_edition
from benedect_data.provable.recipe import Recipe
from benedect_data.sources.public import public_pools

STEPS, ROWS, BLOCK, VOCABULARY, END = 1200, 8, 256, 2000, "<end>"


def learn_tokenizer(texts: list[str]) -> transformers.PreTrainedTokenizerFast:
    """With a token for each digit."""
    learnt, as_bytes = Tokenizer(models.BPE()), pre_tokenizers.ByteLevel(add_prefix_space=False)
    learnt.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.Digits(True), as_bytes])
    learnt.decoder = decoders.ByteLevel()
    options = {"special_tokens": [END], "initial_alphabet": as_bytes.alphabet()}
    learnt.train_from_iterator(texts, trainers.BpeTrainer(vocab_size=VOCABULARY, **options))
    return transformers.PreTrainedTokenizerFast(tokenizer_object=learnt, eos_token=END)


def blocks_of(texts: list[str], tokenizer, count: int) -> list[list[int]]:
    encoded = tokenizer([text + END for text in random.Random(0).sample(texts, len(texts))])
    tokens = [token for text in encoded["input_ids"] for token in text]
    blocks = list(chunked(tokens, BLOCK))[:-1]
    return [blocks[index % len(blocks)] for index in range(count)]


def train(out: str, blocks: list[list[int]], tokenizer) -> None:
    transformers.set_seed(0)
    sizes = {"n_embd": 96, "n_layer": 2, "n_head": 4, "n_positions": BLOCK}
    dropout = {"attn_pdrop": 0, "resid_pdrop": 0, "embd_pdrop": 0}
    config = transformers.GPT2Config(
        vocab_size=VOCABULARY, bos_token_id=0, eos_token_id=0, **sizes, **dropout
    )
    arguments = transformers.TrainingArguments(
        out,
        max_steps=STEPS,
        save_steps=STEPS // 4,
        logging_steps=STEPS // 12,
        warmup_steps=STEPS // 20,
        learning_rate=5e-3,
        per_device_train_batch_size=ROWS,
        include_num_input_tokens_seen=True,
        report_to=[],
    )
    transformers.Trainer(
        transformers.GPT2LMHeadModel(config),
        arguments,
        data_collator=lambda rows: dict.fromkeys(("input_ids", "labels"), torch.tensor(rows)),
        train_dataset=blocks,
        processing_class=tokenizer,
    ).train()


if __name__ == "__main__":
    prose = [text for pool in public_pools() for text in pool.passages]
    edition = provable_edition("training", Recipe(seed=1, pairs_per_domain=2000))
    numerical = [row["passage"] for row in edition.rows if not row["is_error"]]
    shared, total = learn_tokenizer(prose + numerical), STEPS * ROWS
    train(f"{sys.argv[1]}/prose", blocks_of(prose, shared, total), shared)
    halves = [blocks_of(texts, shared, total // 2) for texts in (prose, numerical)]
    train(f"{sys.argv[1]}/numbers", halves[0] + halves[1], shared)
