"""`benedect sweep` on real Trainer runs: one curve is one run, scored with one set-up."""

import copy
import json
import math
import os
import shutil

import pytest
import torch
from safetensors.torch import load_file, save_file
from small_models import endless_thinking, margin_of, save, small_model, small_tokenizer, train
from support import SMOL, tiny_model

from benedect.sweep import identity
from benedect_scoring.kinds import kind_of

NO_LOG = {"logging_steps": 500}


def stored_files(run):
    return {path.read_bytes() for path in (run / "benedect-sweep").rglob("checkpoint-*.json")}


def edit_json(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def edit_weights(checkpoint, edit):
    weights = load_file(checkpoint / "model.safetensors")
    edit(weights["transformer.ln_f.weight"])
    save_file(weights, checkpoint / "model.safetensors", {"format": "pt"})


def save_other_tokenizer(folder):
    """The same vocabulary, with other rules."""
    tokenizer = copy.deepcopy(small_tokenizer())
    tokenizer.add_tokens(["o"])
    tokenizer.save_pretrained(folder)


@pytest.mark.usefixtures("real_figures")
def test_sweep(matched, tmp_path, cli):
    train(tmp_path, max_steps=10, save_steps=4)
    weights = tmp_path / "checkpoint-8/model.safetensors"
    whole = weights.read_bytes()
    weights.write_bytes(whole[:5000])
    command = ("sweep", tmp_path, "--data", matched, "--limit=6", "--json")
    first = json.loads(cli(*command).out)
    assert list(first["skipped"]) == ["8"]
    weights.write_bytes(whole)
    shutil.rmtree(tmp_path / "checkpoint-4")
    again = cli(*command)
    assert again.err.count("Scoring checkpoint") == 1
    margins = [point for point in json.loads(again.out)["points"] if point["metric"] == "margin"]
    assert [point["step"] for point in margins] == [4, 8, 10]
    assert margins[1]["change"] == pytest.approx(margins[1]["value"] - margins[0]["value"])
    assert 0 < margins[1]["p"] <= 1
    assert (tmp_path / "benedect-sweep/curve.png").read_bytes().startswith(b"\x89PNG")
    assert "other limit" in cli("sweep", tmp_path, "--data", matched, fails=True).err


@pytest.mark.parametrize("logging", [{}, NO_LOG, {"logging_strategy": "epoch", "save_steps": 16}])
def test_a_resumed_run_that_deletes_old_checkpoints_is_one_run(run, sweep, logging):
    every = logging.get("save_steps", 2)
    train(run, max_steps=2 * every, save_total_limit=2, **logging)
    before = sweep().margins
    train(run, resume=True, max_steps=4 * every, save_total_limit=2, **logging)
    assert not (run / f"checkpoint-{2 * every}").exists()
    after = sweep()
    assert list(after.margins) == [every, 2 * every, 3 * every, 4 * every]
    assert after.scored == 2
    assert before.items() < after.margins.items()
    assert ("cannot be told" in after.err) == bool(logging)


def test_a_copied_or_thinned_folder_is_not_scored_again(run, sweep, tmp_path):
    train(run, max_steps=6)
    before = sweep().margins
    copied = shutil.copytree(run, tmp_path / "copy", copy_function=shutil.copy)
    (copied / "checkpoint-2/model.safetensors").unlink()
    (copied / "checkpoint-4/trainer_state.json").unlink()
    after = sweep(folder=copied)
    assert (after.scored, after.margins, after.json["cautions"]) == (0, before, [])


@pytest.mark.parametrize("second", [{"weight_decay": 0.5}, NO_LOG])
def test_scores_of_deleted_checkpoints_do_not_join_another_run(run, sweep, second):
    train(run)
    sweep()
    before = stored_files(run)
    for checkpoint in run.glob("checkpoint-*"):
        shutil.rmtree(checkpoint)
    train(run, max_steps=5, save_steps=5, **second)
    message = sweep(fails=True).err
    assert "logged losses differ" in message
    assert "another --out" in message
    assert stored_files(run) == before
    assert list(sweep("--out", run / "second").margins) == [5]


def test_without_logs_the_architecture_shows_another_run(run, sweep):
    save(run / "step2")
    sweep()
    shutil.rmtree(run / "step2")
    small_model(num_hidden_layers=1).save_pretrained(run / "step4")
    small_tokenizer().save_pretrained(run)
    assert "the architecture differs" in sweep(fails=True).err


def test_checkpoints_of_two_runs_in_one_folder_are_refused(run, sweep):
    train(run, max_steps=6)
    train(run, max_steps=2, seed=1)
    assert "checkpoint-6 is of another training run than checkpoint-2:" in sweep(fails=True).err


def test_a_branch_resumed_from_an_earlier_checkpoint_is_another_run(run, sweep):
    train(run, max_steps=6)
    train(run, resume=str(run / "checkpoint-2"), max_steps=4, per_device_train_batch_size=3)
    assert "checkpoint-6 is of another training run than checkpoint-4:" in sweep(fails=True).err


def test_without_logs_an_overwritten_checkpoint_shows_the_second_run(run, sweep):
    train(run, **NO_LOG)
    sweep()
    before = stored_files(run)
    train(run, max_steps=2, weight_decay=0.5, **NO_LOG)
    assert "checkpoint-4 may be of another training run" in sweep(fails=True).err
    assert stored_files(run) == before


def test_a_run_that_overwrote_everything_sets_the_old_scores_aside(run, sweep):
    train(run)
    first, before = sweep(), stored_files(run)
    train(run, seed=1)
    second = sweep()
    assert second.scored == 2
    assert not set(first.margins.values()) & set(second.margins.values())
    assert before < stored_files(run)


def test_a_change_to_one_weight_is_seen(run, sweep):
    train(run, max_steps=2)
    before, path = sweep().margins, run / "checkpoint-2/model.safetensors"
    state, content = path.stat(), bytearray(path.read_bytes())
    place = content.index(load_file(path)["transformer.ln_f.weight"].numpy().tobytes())
    content[place + 3] ^= 0x80  # its sign
    path.write_bytes(content)
    os.utime(path, ns=(state.st_atime_ns, state.st_mtime_ns))
    assert sweep().margins[2] != before[2]


def test_unchanged_weights_are_not_read_again(run, sweep, monkeypatch):
    train(run, max_steps=2)
    sweep()
    read, hash_file = [], identity._hash_file
    monkeypatch.setattr(
        identity, "_hash_file", lambda path, times: read.append(path.name) or hash_file(path, times)
    )
    sweep()
    assert set(read) == {"config.json", "generation_config.json"}


def test_another_tokenizer_has_the_checkpoints_scored_again(run, sweep, tmp_path):
    train(run)
    first = sweep()
    padding = copy.deepcopy(small_tokenizer())
    padding.backend_tokenizer.enable_padding(length=64)
    padding.save_pretrained(tmp_path / "same")
    assert sweep("--tokenizer", tmp_path / "same").scored == 0
    save_other_tokenizer(tmp_path / "other")
    named = sweep("--tokenizer", tmp_path / "other")
    assert named.scored == 2
    assert named.margins[2] != first.margins[2]
    assert sweep().margins == first.margins
    shutil.rmtree(run / "checkpoint-2")
    save_other_tokenizer(run / "checkpoint-4")
    assert "checkpoint-2 cannot be scored again, and had another tokenizer" in sweep(fails=True).err


def test_edited_configs_and_templates_have_the_checkpoint_scored_again(run, sweep):
    train(run, max_steps=2)
    checkpoint, options = run / "checkpoint-2", ("--tasks=benedect_yesno", "--apply-chat-template")
    sweep(*options)
    edit_json(checkpoint / "config.json", layer_norm_epsilon=0.5)
    edit_json(checkpoint / "generation_config.json", repetition_penalty=1.5)
    (checkpoint / "chat_template.jinja").write_text("Q: {{ messages[0].content }} A:")
    again = sweep(*options)
    assert again.scored == 1
    assert "(config.json, generation_config.json, chat template)" in again.err


def test_an_adapter_is_scored_on_its_base_as_it_is_now(matched, run, sweep, tmp_path):
    from peft import LoraConfig, get_peft_model

    model, named = small_model(), ("--tokenizer", tmp_path / "tokenizer")
    small_tokenizer().save_pretrained(named[1])
    model.save_pretrained(tmp_path / "base")
    model.name_or_path = str(tmp_path / "base")
    adapted = get_peft_model(model, LoraConfig(task_type="CAUSAL_LM", init_lora_weights=False))
    adapted.save_pretrained(run / "checkpoint-1")
    assert "--tokenizer" in sweep(fails=True).err
    margin = sweep(*named).margins[1]
    assert margin == margin_of(adapted, matched)
    edit_weights(tmp_path / "base", lambda weight: weight.mul_(2))
    assert sweep(*named).margins[1] != margin


def test_a_base_on_the_hub_is_known_by_its_commit():
    assert len(bytes.fromhex(identity._hash_base(SMOL))) == 20


def test_a_diverged_checkpoint_stays_nan_and_is_named(cli, matched, run, sweep):
    train(run)
    edit_weights(run / "checkpoint-4", lambda weight: weight.fill_(torch.nan))
    tasks = "--tasks=benedect_pairs,benedect_yesno"
    points = sweep(tasks).json["points"]
    assert {point["value"] for point in points if point["step"] == 4} == {None}
    assert all(math.isfinite(point["value"]) for point in points if point["step"] == 2)
    table = cli("sweep", run, "--data", matched, "--limit=4", tasks).out
    assert table.count(" NaN ") == 4
    assert "checkpoint-4, benedect_yesno: its scores are NaN" in table


def test_prompts_that_do_not_fit_stop_the_sweep(run, sweep):
    room = 20 + kind_of("benedect_few_correct").prompt.generation["max_gen_toks"]
    model = tiny_model("gpt2", len(small_tokenizer()), max_position_embeddings=room)
    model.save_pretrained(run / "checkpoint-1")
    small_tokenizer().save_pretrained(run)
    assert "4 of 4 prompts do not fit" in sweep("--tasks=benedect_few_correct", fails=True).err
    assert not stored_files(run)


def test_a_checkpoint_that_thinks_without_end_is_skipped(run, sweep):
    train(run, max_steps=2)
    sweep("--tasks=benedect_zero_correct")
    train(run, resume=True)
    with endless_thinking():
        found = sweep("--tasks=benedect_zero_correct").json
    assert {point["step"] for point in found["points"]} == {2}
    assert "cut off in their thinking" in found["skipped"]["4"]


@pytest.mark.parametrize("name", ["trainer_state.json", "adapter_config.json"])
def test_a_damaged_file_in_a_checkpoint_is_named(run, sweep, name):
    train(run, max_steps=2)
    huge = {"log_history": [{"loss": 10**400}], "base_model_name_or_path": 10**400}
    nulls = dict.fromkeys(huge)
    for text in ("[" * 100_000, "null", "9" * 5000, "{", json.dumps(huge), json.dumps(nulls)):
        (run / "checkpoint-2" / name).write_text(text)
        assert str(run / "checkpoint-2" / name) in sweep(fails=True).err


def test_the_last_row_of_an_odd_limit_is_not_scored(run, matched, cli):
    """With it, a model that always says the same would not score 50%."""
    save(run / "checkpoint-1")
    command = ("sweep", run, "--data", matched, "--tasks=benedect_yesno", "--json")
    assert "without its twin" in cli(*command, "--limit=1", fails=True).err
    assert {point["n"] for point in json.loads(cli(*command, "--limit=5").out)["points"]} == {4}


def test_no_checkpoint_joins_a_curve_on_other_docs(run, sweep):
    save(run / "checkpoint-1")
    sweep()
    stored = run / "benedect-sweep/checkpoint-1.json"
    (task, docs), *_ = json.loads(stored.read_text())["docs"].items()
    edit_json(stored, docs={task: dict([*docs.items()][:-1])})
    save(run / "checkpoint-2", variant=1)
    before = stored_files(run)
    assert "checkpoint-2 cannot join their curve" in sweep(fails=True).err
    assert stored_files(run) == before
