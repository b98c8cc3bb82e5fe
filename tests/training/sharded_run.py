"""On two ranks: a sharded model scores as the whole one, and scoring does not change its training.

Usage: sharded_run.py OUT DATA SCHEME...
"""

import functools
import math
import sys

import pytest
import torch
import torch.distributed as dist
from small_models import endless_thinking, make_trainer, small_model, small_tokenizer
from support import passages
from test_plain_module import Plain
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import FullyShardedDataParallel, fully_shard
from torch.distributed.fsdp.wrap import ModuleWrapPolicy
from transformers import EarlyStoppingCallback
from transformers.models.gpt2.modeling_gpt2 import GPT2Block

import benedect
from benedect.training.evaluation import Evaluation
from benedect_data.exceptions import BenedectError

TASKS = ["benedect_pairs", "benedect_yesno", "benedect_zero_correct"]
MARGIN = "benedect_pairs/margin"
LOGGED = f"eval_{MARGIN}"
ZERO_3 = {
    "train_micro_batch_size_per_gpu": 2,
    "zero_optimization": {"stage": 3, "stage3_param_persistence_threshold": 0},
}


def fsdp_2(model):
    mesh = init_device_mesh("cpu", (2,))
    for block in [module for module in model.modules() if isinstance(module, GPT2Block)]:
        fully_shard(block, mesh=mesh)
    return fully_shard(model, mesh=mesh)


def fsdp_1(model):
    options = {"auto_wrap_policy": ModuleWrapPolicy({GPT2Block}), "use_orig_params": True}
    return FullyShardedDataParallel(model, device_id=torch.device("cpu"), **options)


def zero_3(model):
    import deepspeed

    optimizer = torch.optim.AdamW(model.parameters(), 0.01)
    return deepspeed.initialize(model=model, optimizer=optimizer, config=ZERO_3)[0]


def with_adapter():
    from peft import LoraConfig, get_peft_model

    config = LoraConfig(task_type="CAUSAL_LM", init_lora_weights=False, fan_in_fan_out=True)
    return get_peft_model(small_model(), config)


def check_scores(shard, data):
    """Five docs give the ranks unequal work, and one doc leaves a rank without any."""
    for make, limit in ((small_model, 5), (small_model, 1), (with_adapter, 3), (Plain, 3)):
        tasks = TASKS if limit > 1 else TASKS[:1]  # only a pair is whole in one doc
        evaluation, tokenizer = Evaluation(tasks, data, limit, 2, False, 512), small_tokenizer()
        whole, model = evaluation.results(make(), tokenizer), shard(make())
        ours = evaluation.results(model, tokenizer, on_all_ranks=True)
        if dist.get_rank() == 0 and TASKS[2] in tasks:
            texts = [
                sorted((s["doc_id"], s["resps"][0][0]) for s in results["samples"][TASKS[2]])
                for results in (whole, ours)
            ]
            assert texts[0] == texts[1]
        scores = benedect.evaluate(model, tokenizer, data=data, limit=limit, max_length=512)
        expected = whole["results"][TASKS[0]]["margin,none"]
        assert scores[MARGIN] == pytest.approx(expected, abs=1e-4)


def local_weights(model):
    parts = (getattr(weight, "ds_tensor", weight) for weight in model.parameters())
    return torch.cat([getattr(part, "_local_tensor", part).flatten() for part in parts])


def check_own_loop(shard, data):
    def train(score):
        model = shard(small_model(resid_pdrop=0.3).train())
        is_engine = hasattr(model, "step")
        optimizer = model if is_engine else torch.optim.AdamW(model.parameters(), 0.01)
        for step in range(3):
            texts = passages(32)[4 * step + dist.get_rank() :: 16]
            tokens = torch.tensor([small_tokenizer().encode(text)[:8] for text in texts])
            loss = model(input_ids=tokens, labels=tokens).loss
            model.backward(loss) if is_engine else loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            options = {"tokenizer": small_tokenizer(), "data": data, "limit": 3}
            if score and step == 0:
                benedect.evaluate(model, **options)
            if score and step == 1:
                with endless_thinking():
                    scores = benedect.evaluate(model, tasks=TASKS, **options)
                assert math.isnan(scores[f"{TASKS[2]}/accuracy"]) and scores[MARGIN]
        return local_weights(model)

    assert torch.equal(train(score=False), train(score=True))


def check_trainer(out, data):
    """accelerate shards only on GPUs, so the Trainer is given a model that is sharded already."""

    def train(*callbacks, **arguments):
        options = {"save_strategy": "no", **arguments}
        trainer = make_trainer(out, list(callbacks), **options)
        fsdp_2(trainer.model)
        trainer.is_distributed_loading_by_transformers = True
        trainer.train()
        return trainer

    callback = functools.partial(benedect.BenedectCallback, data=data, limit=5, every=1)
    plain, scored = train(), train(callback())
    assert torch.equal(local_weights(plain.model), local_weights(scored.model))
    whole = small_model()
    whole.load_state_dict({k: v.full_tensor() for k, v in scored.model.state_dict().items()})
    expected = benedect.evaluate(whole, small_tokenizer(), data=data, limit=5)[MARGIN]
    margins = [entry[LOGGED] for entry in scored.state.log_history if LOGGED in entry]
    assert (len(margins), margins[-1]) == (4, pytest.approx(expected, abs=1e-4))
    stopping = {"metric_for_best_model": MARGIN, "max_steps": 20, "learning_rate": 0.1}
    assert train(EarlyStoppingCallback(), callback(), **stopping).state.global_step < 20


def check_tensor_parallelism_is_refused(data):
    from torch.distributed.tensor.parallel import ColwiseParallel, parallelize_module

    model = small_model(tie_word_embeddings=False)
    parallelize_module(model, init_device_mesh("cpu", (2,)), {"lm_head": ColwiseParallel()})
    with pytest.raises(BenedectError, match="tensor"):
        benedect.evaluate(model, small_tokenizer(), data=data, limit=2)


if __name__ == "__main__":
    out, data, *schemes = sys.argv[1:]
    dist.init_process_group("gloo")
    for scheme in schemes:
        check_scores(globals()[scheme], data)
        check_own_loop(globals()[scheme], data)
        print(scheme, "agrees")
    if "fsdp_2" in schemes:
        check_trainer(out, data)
        check_tensor_parallelism_is_refused(data)
    dist.barrier()
    dist.destroy_process_group()
