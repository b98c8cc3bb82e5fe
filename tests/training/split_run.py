"""On two ranks that hold parts of one model: hf-prefix agrees with one rank, and training refuses.

Usage: split_run.py OUT DATA transformers|deepspeed
"""

import sys
from unittest.mock import patch

import pytest
import torch
import torch.distributed as dist
from accelerate import DistributedType, PartialState
from small_models import small_tokenizer
from support import passages, run, tiny_model
from transformers import AutoModelForCausalLM, Trainer, TrainingArguments

import benedect
from benedect.prefix import devices
from benedect.prefix.model import PrefixHFLM
from benedect_data.exceptions import BenedectError

TASKS = ["benedect_pairs", "benedect_zero_correct"]


def llama():
    return tiny_model("llama", len(small_tokenizer()))


def answers(lm, data):
    """The first rank has memory for about two rows, and the second for all."""
    with patch.object(devices, "free_bytes", lambda _: 300_000 * 1000 ** dist.get_rank()):
        samples = run(lm, TASKS, data, limit=12, log_samples=True)
    return samples and (
        [sample["resps"][0][0] for sample in samples["samples"][TASKS[1]]],
        pytest.approx(samples["results"][TASKS[0]]["margin,none"], abs=1e-4),
    )


def check_answers(lm, data):
    alone = PrefixHFLM(llama().eval(), tokenizer=small_tokenizer(), batch_size=8)
    assert answers(lm, data) == answers(alone, data)


def check_refusal(model, data):
    with pytest.raises(BenedectError, match="benedect sweep"):
        benedect.evaluate(model, small_tokenizer(), data=data, limit=2)


def check_transformers(out, data):
    from accelerate.big_modeling import _attach_context_parallel_hooks
    from transformers.distributed import DistributedConfig

    if dist.get_rank() == 0:
        llama().save_pretrained(out)
        small_tokenizer().save_pretrained(out)
    dist.barrier()
    split = PrefixHFLM(out, tp_plan="auto", batch_size=8)
    assert split.engine
    check_answers(split, data)
    check_refusal(split.model, data)
    with pytest.raises(BenedectError, match="--batch_size a number"):
        PrefixHFLM(out, tp_plan="auto", batch_size="auto")

    stages = AutoModelForCausalLM.from_pretrained(out, distributed_config={"pp_size": 2})
    with pytest.raises(BenedectError, match="tp_plan=auto"):
        PrefixHFLM(stages, tokenizer=small_tokenizer())
    check_refusal(stages, data)

    tiny_model("mixtral", len(small_tokenizer())).save_pretrained(f"{out}/experts")
    dist.barrier()
    config = DistributedConfig(fsdp_size=2, ep_size=2)
    check_refusal(
        AutoModelForCausalLM.from_pretrained(f"{out}/experts", distributed_config=config), data
    )

    hooked = llama()
    _attach_context_parallel_hooks(hooked)
    check_refusal(hooked, data)

    sharded = AutoModelForCausalLM.from_pretrained(out, distributed_config={"fsdp_size": 2})
    ours, whole = (
        benedect.evaluate(model, small_tokenizer(), data=data, limit=4)
        for model in (sharded, llama())
    )
    assert ours == pytest.approx(whole, abs=1e-4)


def check_deepspeed(out, data):
    import deepspeed
    from deepspeed.moe.layer import MoE
    from deepspeed.runtime.sequence_parallel.ulysses_sp import UlyssesSPAttentionHF

    config = {"train_micro_batch_size_per_gpu": 2, "tensor_parallel": {"autotp_size": 2}}
    config["zero_optimization"] = {"stage": 0}
    model = llama()
    optimizer = torch.optim.AdamW(model.parameters(), 0.01)
    engine = deepspeed.initialize(model=model, optimizer=optimizer, config=config)[0]
    assert model.model.layers[0].mlp.up_proj.weight.shape[0] == 32
    check_refusal(engine, data)
    check_refusal(model, data)

    # Under DeepSpeed, accelerate looks for ranks only on accelerators.
    on_cpus = "gloo", DistributedType.MULTI_CPU
    with patch.object(PartialState, "_prepare_backend", return_value=on_cpus):
        options = {"max_steps": 1, "per_device_train_batch_size": 2, "deepspeed": config}
        arguments = TrainingArguments(out, **options)
    trainer = Trainer(
        llama(),
        arguments,
        data_collator=lambda rows: dict.fromkeys(("input_ids", "labels"), torch.tensor(rows)),
        train_dataset=[small_tokenizer().encode(text)[:8] for text in passages(8)],
        processing_class=small_tokenizer(),
        callbacks=[benedect.BenedectCallback(data=data, limit=2)],
    )
    with pytest.raises(BenedectError, match=r"cannot serve this run.*tensor"):
        trainer.train()
    assert (trainer.is_deepspeed_enabled, trainer.state.global_step) == (True, 0)

    experts = llama()
    experts.model.layers[0].mlp = MoE(32, torch.nn.Linear(32, 32), num_experts=2, ep_size=2)
    check_refusal(experts, data)

    model = llama()
    UlyssesSPAttentionHF.register_with_transformers(model, "sdpa", 2, micro_batch_size=1)
    check_refusal(model, data)


if __name__ == "__main__":
    out, data, library = sys.argv[1:]
    dist.init_process_group("gloo")
    globals()[f"check_{library}"](out, data)
    print(library, "is handled")
    dist.barrier()
    dist.destroy_process_group()
