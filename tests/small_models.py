"""Small models, saved and trained, for the tests of the callback and the sweep."""

import copy
import functools
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import torch
from support import passages, smol_tokenizer, tiny_model
from transformers import Trainer, TrainingArguments

import benedect
from benedect.training.backends import InMemoryLM


@functools.cache
def small_tokenizer():
    return smol_tokenizer().train_new_from_iterator(passages(32), vocab_size=400)


def small_model(variant=0, **settings):
    model = tiny_model("gpt2", len(small_tokenizer()), **settings)
    with torch.no_grad():
        model.transformer.ln_f.weight.mul_(1 + variant / 4)
    return model


def save(folder, variant=0):
    small_model(variant).save_pretrained(folder)
    small_tokenizer().save_pretrained(folder)


@pytest.fixture(autouse=True)
def without_collecting_garbage(monkeypatch):
    """accelerate does that before each training, and it takes longer than a small one."""
    monkeypatch.setattr("accelerate.utils.memory.gc", SimpleNamespace(collect=lambda: 0))


def make_trainer(out, callbacks, adapter=False, eval_dataset=None, **arguments):
    tokenizer = copy.deepcopy(small_tokenizer())
    tokenizer.pad_token = None
    model = tiny_model("gpt2", len(tokenizer), resid_pdrop=0.3, attn_pdrop=0.3)
    if adapter:
        from peft import LoraConfig, get_peft_model

        model = get_peft_model(model, LoraConfig(task_type="CAUSAL_LM", lora_dropout=0.3))
    encoded = [tokenizer.encode(text)[:12] for text in passages(32)]
    settings = {"max_steps": 4, "save_steps": 2, "logging_steps": 1, "learning_rate": 1e-2}
    settings |= {"per_device_train_batch_size": 2, "use_cpu": True, "report_to": [], **arguments}
    return Trainer(
        model,
        TrainingArguments(str(out), **settings),
        data_collator=lambda rows: dict.fromkeys(("input_ids", "labels"), torch.tensor(rows)),
        train_dataset=encoded,
        eval_dataset=eval_dataset,
        processing_class=tokenizer,
        callbacks=callbacks,
    )


def train(run, resume=None, **arguments):
    make_trainer(run, [], **arguments).train(resume_from_checkpoint=resume)


def endless_thinking():
    """Every model in memory begins to think, and never comes to an end."""
    return patch.object(InMemoryLM, "generate_until", lambda _, asked: ["<think>Hm"] * len(asked))


def margin_of(model, data, tokenizer=None):
    scores = benedect.evaluate(model, tokenizer or small_tokenizer(), data=data, limit=4)
    return pytest.approx(scores["benedect_pairs/margin"], abs=1e-4)
