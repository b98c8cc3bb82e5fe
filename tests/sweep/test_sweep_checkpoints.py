"""`benedect sweep` on checkpoints as other trainers name and save them, and its errors."""

import copy
import json
import random

import pytest
import torch
import torch.distributed.checkpoint as dcp
from small_models import margin_of, save, small_model, small_tokenizer

from benedect.sweep.checkpoints import Checkpoint, every_nth


@pytest.mark.parametrize(
    "names",
    [
        ["checkpoint-90", "checkpoint-500", "checkpoint-final"],
        ["step-200", "step-1000", "final_model"],
        ["global_step_2", "global_step_10"],
        ["global_step90", "global_step500"],
        ["iter_0000900", "iter_0001000"],
        ["epoch_0", "epoch_2", "epoch_10"],
        ["9", "10"],
        ["step0", "step512", "step3000", "main"],
        [
            *("stage1-step1000-tokens5B", "stage1-step928646-tokens3896B"),
            *("stage2-ingredient1-step11931-tokens50B", "stage2-ingredient2-step1000-tokens5B"),
        ],
        ["stage1-step1413814", "stage3-step11921", "stage10-step1"],
        ["stage2-step-4200000", "lc-4k-to-32k-step-4000", "lc-32k-to-64k-step-2000"],
    ],
)
def test_names_sort_in_the_order_of_training(names):
    shuffled = random.Random(0).sample(names, len(names))
    assert [at.name for at in sorted(map(Checkpoint.named, shuffled))] == names


def test_every_nth_keeps_the_end_of_each_stage():
    names = [f"stage{stage}-step{step}" for stage in (1, 2) for step in range(4)]
    kept = [at.name[5:] for at in every_nth(map(Checkpoint.named, names), 2)]
    assert kept == ["1-step0", "1-step2", "1-step3", "2-step0", "2-step2", "2-step3"]


def test_a_model_further_down_is_found_and_what_is_skipped_is_named(run, sweep, matched):
    save(run / "global_step_10/actor/huggingface", 1)
    save(run / "global_step_10/critic/huggingface", 2)
    save(run / "global_step_2/hf", 3)
    save(run / "final", 4)
    for name in ("global_step_5/actor/model_world_size_2_rank_0.pt", "logs/a", "2024/a"):
        (run / name).parent.mkdir(parents=True)
        (run / name).touch()
    done = sweep()
    assert list(done.by_name) == ["global_step_2", "global_step_10", "final"]
    assert done.margins[10] == margin_of(small_model(1), matched)
    assert list(done.json["skipped"]) == ["2024", "logs", "global_step_5"]
    assert "Skipped global_step_5, because it holds verl's shards" in done.err
    assert "half written" not in done.err
    assert sweep().scored == 0


def test_stages_follow_each_other_and_ingredients_run_side_by_side(run, sweep, figures):
    names = ["stage1-step10-tokens1B", "stage1-step90-tokens9B"]
    names += [f"stage2-ingredient{n}-step{s}-tokens{s}B" for n in (1, 2) for s in (1, 3)]
    for variant, name in enumerate(names):
        save(run / "checkpoints" / name, variant)
    points = sweep().by_name
    assert figures[0][0].x_axis == "tokens"
    stretches = [[point[0] / 1e9 for point in series.points] for series in figures[0][0].series]
    assert stretches == [[1, 9], [10, 12], [10, 12]]
    since_stage_1 = points[names[4]]["value"] - points[names[1]]["value"]
    assert points[names[4]]["change"] == pytest.approx(since_stage_1)


@pytest.mark.parametrize("names", [("epoch_1", "step_5"), ("step5", "step_5"), ("final", "main")])
def test_an_order_that_cannot_be_told_is_refused(run, sweep, names):
    for name in names:
        (run / name).mkdir(parents=True)
    assert "cannot be told" in sweep(fails=True).err


@pytest.mark.filterwarnings("ignore:torch.distributed is")
def test_sharded_saves(run, sweep, matched):
    state, other = small_model(1).state_dict(), small_model(2).state_dict()
    dcp.save({"model": state, "optimizer": {"model": state}}, checkpoint_id=run / "step-1")
    dcp.save({"model": other}, checkpoint_id=run / "step-2/pytorch_model_fsdp_0")
    dcp.save({"tok_embeddings.weight": torch.ones(2)}, checkpoint_id=run / "step-3")
    dcp.save(small_model(num_hidden_layers=3).state_dict(), checkpoint_id=run / "step-4")
    dcp.save(small_model(hidden_size=16).state_dict(), checkpoint_id=run / "step-5")
    dcp.save(state, checkpoint_id=run / "step-6")
    next((run / "step-6").glob("*.distcp")).write_bytes(b"cut")
    small_tokenizer().save_pretrained(run)
    assert "Save the model's config.json" in sweep(fails=True).err
    small_model().config.save_pretrained(run)
    done = sweep()
    assert done.margins == {step: margin_of(small_model(step), matched) for step in (1, 2)}
    reasons = ("transformers' names", "also hold transformer.h.2", "Size mismatch", "half written")
    for reason, given in zip(reasons, done.json["skipped"].values(), strict=True):
        assert reason in given


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "trained",
    [
        {"modules_to_save": ["wte", "lm_head"]},
        {"target_modules": ["c_attn", "wte"]},
        {"trainable_token_indices": [400]},
        {},
    ],
)
def test_an_adapter_that_adds_tokens(run, sweep, matched, tmp_path, trained):
    from peft import LoraConfig, get_peft_model

    model, tokenizer = small_model(), copy.deepcopy(small_tokenizer())
    model.save_pretrained(tmp_path / "base")
    model.name_or_path = model.config._name_or_path = str(tmp_path / "base")
    assert tokenizer.add_tokens(["each."]) == 1 and len(tokenizer) == 401
    model.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    config = LoraConfig(task_type="CAUSAL_LM", init_lora_weights=False, **trained)
    adapted = get_peft_model(model, config)
    adapted.save_pretrained(run / "checkpoint-1")
    tokenizer.save_pretrained(run)
    assert sweep().margins[1] == margin_of(adapted, matched, tokenizer)


def test_a_models_own_code_runs_only_when_trusted(run, sweep, matched, tmp_path, monkeypatch):
    monkeypatch.setattr("transformers.dynamic_module_utils.HF_MODULES_CACHE", str(tmp_path / "m"))
    folder = run / "checkpoint-1"
    save(folder, 1)
    (folder / "own.py").write_text(
        "import transformers\n"
        "class Config(transformers.GPT2Config):\n    model_type = 'own'\n"
        "class Model(transformers.GPT2LMHeadModel):\n    config_class = Config\n"
    )
    own = {"model_type": "own"}
    own["auto_map"] = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    config = folder / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | own))
    assert "pass --trust-remote-code" in sweep(fails=True).err
    assert sweep("--trust-remote-code").margins[1] == margin_of(small_model(1), matched)


class Touches:
    """Creates a file when it is unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_pickles_in_a_checkpoint_run_no_code(run, sweep, tmp_path):
    save(run / "checkpoint-1", 1)
    small_model().config.save_pretrained(run / "checkpoint-2")
    for name in ("checkpoint-1/training_args.bin", "checkpoint-2/pytorch_model.bin"):
        torch.save(Touches(tmp_path / "ran"), run / name)
    assert list(sweep().json["skipped"]) == ["2"]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--dtype=bf16", "--dtype is bf16. Use"),
        ("--dtype=int8", "--dtype is int8. Use"),
        ("--device=gpu", "--device gpu cannot be used"),
        ("--device=cuda:99", "--device cuda:99 cannot be used"),
        ("--every=2", "Pass --revisions"),
        ("--revisions=step*", "is a folder here"),
    ],
)
def test_what_every_checkpoint_would_hit_stops_at_once(run, sweep, option, message):
    save(run / "checkpoint-1")
    done = sweep(option, fails=True)
    assert (message in done.err, done.scored, "half written" in done.err) == (True, 0, False)


def test_running_out_of_memory_is_named_and_stops_the_sweep(run, sweep, monkeypatch):
    for step in (1, 2):
        save(run / f"checkpoint-{step}", step)
    monkeypatch.setattr("transformers.GPT2Model.forward", lambda *_, **__: torch.empty(2**60))
    done = sweep(fails=True)
    assert (done.scored, "Lower --batch-size" in done.err) == (1, True)
