"""Which repeated runs become the attempts of one run, and which must not."""

import random
import shutil

import pytest
from log_editing import copied, note, rewrite, rewrite_samples
from sampled_logs import as_json, by_seed, right_in, sampled, saying, spending
from support import right_on, run

from benedect.analysis.logs import read_logs
from benedect_scoring.paper_prompts import MAIN_TASK


@pytest.fixture(scope="module")
def made(small, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    sampled(by_seed(), small, folder / "first")
    sampled(by_seed(), small, folder / "other_seed", seed=1)
    sampled(by_seed(key="ignored"), small, folder / "other_draws")
    return folder


@pytest.fixture
def runs(made, tmp_path):
    return shutil.copytree(made, tmp_path / "runs")


def read(*folders, labels=()):
    logs = read_logs(folders, labels=labels)
    return logs.runs, " ".join(logs.notes)


def sent(folder, **options):
    rewrite(folder, lambda r: r["configs"][MAIN_TASK]["generation_kwargs"].update(options))


@pytest.mark.parametrize("second", ["other_seed", "other_draws"])
def test_independent_runs_become_attempts(made, second):
    apart = [read(made / name)[0][0] for name in ("first", second)]
    (pooled,), notes = read(made / "first", made / second)
    assert (pooled.name, pooled.attempts, pooled.headline.n) == (apart[0].name, 2, 80)
    assert pooled.headline.value == pytest.approx(sum(own.headline.value for own in apart) / 2)
    assert pooled.answers[5].responses == tuple(own.answers[5].response for own in apart)
    assert pooled.pooled_from == tuple(own.source for own in apart)
    assert all(own.source.name in notes for own in apart)
    assert ("torch_seed" in pooled.settings) == (second == "other_draws")
    assert not pooled.record.cautions


def test_a_copy_counts_once(runs):
    shutil.copytree(runs / "first", runs / "copy")
    (pooled,), notes = read(runs)
    assert pooled.attempts == 3
    assert "repeats the other's draws" in notes


def test_a_seed_that_is_honoured_but_for_rounding(made, small, tmp_path):
    def nearly(request):
        return "Maybe" if request.doc_id < 2 else by_seed()(request)

    assert read(made / "first", sampled(nearly, small, tmp_path))[0][0].attempts == 1


def test_fewer_attempts_with_one_seed_are_the_start_of_more(small, tmp_path):
    sampled(by_seed(), small, tmp_path / "four", attempts=4, limit=20)
    sampled(by_seed(), small, tmp_path / "two", attempts=2, limit=20)
    sampled(by_seed(), small, tmp_path / "other", attempts=2, seed=1, limit=20)
    assert read(tmp_path / "four", tmp_path / "two")[0][0].attempts == 4
    assert read(tmp_path)[0][0].attempts == 6


def test_in_process_one_seed_is_one_draw_whatever_the_answers(runs):
    for folder in runs.iterdir():
        rewrite(folder, lambda results: results.update(model_source="hf"))
    assert read(runs / "first", runs / "other_draws")[0][0].attempts == 1
    assert read(runs / "first", runs / "other_seed")[0][0].attempts == 2


def test_hidden_thinking_shows_other_draws_by_its_length(small, tmp_path):
    for name in "ab":
        draw = random.Random(name)

        def tokens(sample, _, draw=draw):
            return spending(draw.randint(100, 900))

        sampled(right_in(0), small, tmp_path / name, limit=8, tokens=tokens)
    assert read(tmp_path)[0][0].attempts == 2


def test_a_cache_that_ignores_the_seed(small, tmp_path):
    for seed in (1, 2):
        sampled(lambda r: "Well. " * 80 + saying(r, True), small, tmp_path, seed=seed, limit=8)
    assert read(tmp_path)[0][0].attempts == 1


def test_the_servers_default_temperature_is_sampling(small, tmp_path):
    for name in "ab":
        run(right_on(0.8, name), MAIN_TASK, small, tmp_path / name)
    (greedy,), notes = read(tmp_path)
    assert greedy.attempts == 1
    assert "more than once" in notes
    assert "pooled" not in notes
    for name in "ab":
        sent(tmp_path / name, temperature="server default")
    assert read(tmp_path)[0][0].attempts == 2


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda f: sent(f, max_gen_toks=9), "differ in max_gen_toks"),
        (lambda f: sent(f, top_k=1), "more than once"),
        (lambda f: note(f, MAIN_TASK, broken="It broke."), "has a fault"),
        (lambda f: next(f.rglob("samples*")).unlink(), "--log_samples"),
        (lambda f: rewrite_samples(f, MAIN_TASK, lambda s: s["doc_id"] and s), "--log_samples"),
        (
            lambda f: rewrite(f, lambda r: r["configs"][MAIN_TASK].update(description="Hurry.")),
            "differ in prompt",
        ),
    ],
)
def test_what_keeps_runs_from_being_pooled(runs, change, reason):
    change(runs / "other_seed")
    (kept,), notes = read(runs / "first", runs / "other_seed")
    assert (kept.attempts, kept.pooled_from) == (1, ())
    assert reason in notes


def test_thinking_and_its_room_are_part_of_the_set_up(runs):
    note(runs / "first", MAIN_TASK, thinking=True, thinking_budget=8192)
    note(runs / "other_seed", MAIN_TASK, thinking=True, thinking_budget=1024)
    found, notes = read(runs)
    assert [(own.thinking, own.attempts) for own in found] == [(False, 1), (True, 1)]
    assert "room for thinking" in notes


def test_a_run_with_fewer_rows_is_left_out(made, small, tmp_path):
    sampled(by_seed(), small, tmp_path, attempts=3, seed=2, limit=20)
    (pooled,), notes = read(made, tmp_path)
    assert {len(answer.responses) for answer in pooled.answers} == {3}
    assert pooled.headline.n == 80
    assert "same --limit" in notes


def test_runs_that_sampling_cannot_explain_get_a_caution(made, small, tmp_path):
    (pooled,), _ = read(made / "first", sampled(by_seed(0.1), small, tmp_path, seed=2))
    assert "sampling does not explain" in pooled.record.cautions[0]


def test_labels_keep_runs_apart(made, cli):
    labels = [f"--label={made / name}={name}" for name in ("first", "other_seed", "other_draws")]
    assert len(as_json(cli, "compare", made, *labels)["rankings"][0]["models"]) == 3
    assert "give each a --label" in cli("compare", made, fails=True).err


def test_compare_pools_each_side_and_never_both(runs, cli):
    found = as_json(cli, "compare", runs / "first", runs / "other_seed")
    assert found["flipped"]
    assert "attempts" not in found["a"] | found["b"]
    shutil.move(runs / "other_draws", runs / "first")
    found = as_json(cli, "compare", runs / "first", runs / "other_seed")
    assert found["a"]["attempts"] == 2
    assert "majority_accuracy" not in found["metrics"]


def test_old_logs_are_pooled_by_their_answers(tmp_path):
    for name in ("a", "copy", "b"):
        sent(copied("logs-2", tmp_path / name), temperature=0.6, do_sample=True)
    rewrite_samples(tmp_path / "b", MAIN_TASK, lambda s: s | {"resps": [["<think>Hm</think>No"]]})
    attempts = {own.task: own.attempts for own in read(tmp_path)[0]}
    assert attempts == {MAIN_TASK: 2, "benedect_locate": 1, "benedect_pairs": 1}
