import json
import logging

import pytest
from support import oracle, run, scripted, warnings_in

from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of
from benedect_scoring.paper_prompts import MAIN_TASK
from benedect_scoring.version import TASK_VERSION


def test_the_signature_is_in_the_results_and_the_flag_beats_the_variable(
    small, matched, monkeypatch
):
    monkeypatch.setenv("BENEDECT_DATA", str(matched))
    flagged = run(oracle, MAIN_TASK, small, limit=2)
    assert flagged["versions"][MAIN_TASK] == f"{TASK_VERSION}+{resolve(small).signature}"
    unflagged = run(oracle, MAIN_TASK, None, limit=2, metadata={"benedect_data": None})
    assert unflagged["versions"][MAIN_TASK] == f"{TASK_VERSION}+{resolve(matched).signature}"


def test_a_misspelt_key_does_not_fall_back_to_other_data(small):
    with pytest.raises(BenedectError, match="benedect_dataset"):
        run(oracle, MAIN_TASK, small, metadata={"benedect_dataset": "public"})


def test_the_request_cache_follows_data_budget_and_samples(small, matched, tmp_path, monkeypatch):
    monkeypatch.setattr("lm_eval.caching.cache.PATH", str(tmp_path))

    def requests(data, **options):
        model = scripted(oracle)
        results = run(model, MAIN_TASK, data, cache_requests=True, **options)["results"]
        assert results[MAIN_TASK]["accuracy,flexible"] == 1
        return model.requests

    for data in (small, matched, small):
        expected = [kind_of(MAIN_TASK).prompt.text(row) for row in resolve(data).rows]
        assert sorted(request.args[0] for request in requests(data)) == sorted(expected)
    assert len(list(tmp_path.iterdir())) == 2
    assert requests(small, gen_kwargs={"max_gen_toks": 9})[0].args[1]["max_gen_toks"] == 9
    assert len(requests(small, samples={MAIN_TASK: [1, 2]})) == 2


@pytest.mark.parametrize("options", [{"limit": 7}, {"samples": {MAIN_TASK: [9, 0, 1, 4]}}])
def test_split_pairs_do_not_count_as_pairs(small, options):
    scores = run(oracle, MAIN_TASK, small, **options)["results"][MAIN_TASK]
    assert scores["accuracy,flexible"] == scores["pair_accuracy,flexible"] == 1


@pytest.mark.parametrize("limit", [3, 7])
def test_an_odd_limit_does_not_reward_guessing(small, limit):
    scores = run(lambda _: "Yes", MAIN_TASK, small, limit=limit)["results"][MAIN_TASK]
    assert scores["accuracy,flexible"] == 0.5


def test_one_row_has_no_standard_error(small):
    from lm_eval.utils import make_table

    results = run(oracle, MAIN_TASK, small, limit=1)
    assert results["results"][MAIN_TASK]["accuracy_stderr,flexible"] == "N/A"
    assert "N/A" in make_table(results)


@pytest.mark.slow
def test_a_token_is_in_nothing_that_we_write(small, tmp_path, cli, caplog):
    caplog.set_level(logging.DEBUG, "lm_eval.benedect")
    secrets = {"token": "hf_SECRET", "base_url": "https://me:SECRET@api.invalid/v1"}
    results = run(oracle, MAIN_TASK, small, tmp_path / "logs", model_args=secrets)
    assert "SECRET" not in json.dumps(results["configs"], default=str) + caplog.text
    shown = cli("report", tmp_path / "logs", "--out", tmp_path / "ours")
    cli("submit", tmp_path / "logs", "--out", tmp_path / "ours/entry.json")
    assert "SECRET" not in shown.out + shown.err
    for path in [*(tmp_path / "ours").iterdir(), *tmp_path.rglob("samples_*")]:
        assert b"SECRET" not in path.read_bytes()


@pytest.mark.parametrize(
    ("answer", "cure"),
    [
        ("<think>The number could be", "Raise max_gen_toks"),
        ("First we look at the number, which", "Raise max_gen_toks"),
        ("", "are empty"),
        ("and then the buyers carried them home", "--apply_chat_template"),
        ("fühlt " * 20, "repeat the same words"),
    ],
)
def test_a_broken_run_says_so_once(small, caplog, answer, cure):
    run(lambda request: answer if request.doc_id < 3 else "Yes", MAIN_TASK, small, limit=10)
    (warning,) = warnings_in(caplog)
    assert "3 of 10 answers are unreadable" in warning
    assert cure in warning


def test_a_fifth_unreadable_is_no_alarm(small, caplog):
    results = run(lambda request: "Yes" * (request.doc_id > 1), MAIN_TASK, small, limit=10)
    assert results["results"][MAIN_TASK]["generation_error,flexible"] == 0.2
    assert warnings_in(caplog) == []


def test_a_prompt_that_is_too_long_stops_the_run_before_any_request(small):
    model = scripted(oracle)
    model.max_length, model.tok_encode = 400, lambda text: [0] * len(text.split()) * 2
    with pytest.raises(BenedectError, match="benedect_few: 4 of 4 prompts do not fit"):
        run(model, [MAIN_TASK, "benedect_few"], small, limit=4)
    assert not model.requests
    run(model, MAIN_TASK, small, limit=4)
    assert len(model.requests) == 4


@pytest.mark.parametrize("task", [MAIN_TASK, "benedect_locate", "benedect_suite", "benedect_yesno"])
@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([0, 2, 4, 6], "4 correct passages and 0 with an error"),
        ([0, 1, 3], "1 correct passages and 2 with"),
        ([0, 0, 1, 3], "different numbers"),
        ([0, -1], "from 0 to 79"),
    ],
)
def test_samples_that_would_reward_guessing(small, task, rows, cause):
    with pytest.raises(BenedectError, match=cause):
        run(lambda _: "Yes", task, small, samples={task: rows})


def test_pairs_scores_wins_ties_and_margins(matched, small, caplog):
    def likelihood(request):
        return -5.0 - (request.idx == 1) * [2, 0, -1, 3][request.doc_id]

    model = scripted(likelihood)
    scores = run(model, "benedect_pairs", matched, limit=4)["results"]["benedect_pairs"]
    assert (scores["accuracy,none"], scores["margin,none"]) == (2.5 / 4, 1.0)
    twins = [row["passage"] for row in resolve(matched).rows[:8]]
    assert ["".join(request.args) for request in model.requests] == twins
    assert warnings_in(caplog) == []
    run(likelihood, "benedect_pairs", small, limit=4)
    assert "does not have matched errors" in warnings_in(caplog)[0]


def test_two_pairs_that_exchanged_numbers_are_one_cluster(small, matched):
    def prefers_small_numbers(request):
        return -float(request.doc["error_number" if request.idx else "number"].replace(",", ""))

    # It wins exactly one pair of every exchange, on any draw of the data.
    scores = run(prefers_small_numbers, "benedect_pairs", matched)["results"]["benedect_pairs"]
    assert (scores["accuracy,none"], scores["accuracy_stderr,none"]) == (0.5, 0)
    assert scores["margin_stderr,none"] == pytest.approx(0)
    assert len(set(resolve(matched).pair_clusters.values())) == 20
    assert len(set(resolve(small).pair_clusters.values())) == 40


@pytest.mark.parametrize("task", [MAIN_TASK, "benedect_yesno"])
def test_every_task_clusters_on_the_exchange(matched, tmp_path, cli, task):
    def blind_to_the_passage(request):
        flags = request.doc["number"][-1] in "01234"
        if task == MAIN_TASK:
            return "no" if flags else "yes"
        return -1.0 - (flags == (request.idx < 2))

    # Right on two of every exchange's four rows, though not on one of every pair's two.
    scores = run(blind_to_the_passage, task, matched, tmp_path)["results"][task]
    assert scores[f"accuracy_stderr,{'flexible' if task == MAIN_TASK else 'none'}"] == 0
    (data,) = json.loads(cli("report", tmp_path, "--json").out)["datasets"]
    assert data["runs"][0]["scores"]["accuracy"]["stderr"] == 0


def test_the_request_cache_follows_the_chat_template(small, tmp_path, monkeypatch):
    monkeypatch.setattr("lm_eval.caching.cache.PATH", str(tmp_path))
    for ending in ("<think>", "<think></think>"):
        model = scripted(lambda request: "</think>" + oracle(request))
        model.apply_chat_template = lambda chat, ending=ending, **_: chat[-1]["content"] + ending
        run(model, MAIN_TASK, small, cache_requests=True, apply_chat_template=True)
        assert model.requests[0].args[0].endswith("Answer:" + ending)


def test_wandb_gets_every_sample(matched, tmp_path, wandb):
    from lm_eval.loggers import WandbLogger

    def model(request):
        return oracle(request) if request.task_name == MAIN_TASK else -1.0 - request.idx

    results = run(model, [MAIN_TASK, "benedect_pairs", "benedect_yesno"], matched, limit=4)
    samples, logger = results.pop("samples"), WandbLogger({"mode": "offline"})
    try:
        logger.post_init(results)
        logger.log_eval_result()
        logger.log_eval_samples(samples)
    finally:
        logger.run.finish()
    tables = {
        path.name.partition("_eval_results")[0]: json.loads(path.read_text())
        for path in tmp_path.rglob("*_eval_results*.table.json")
    }
    accuracy = {
        task: [row[table["columns"].index("accuracy")] for row in table["data"]]
        for task, table in tables.items()
    }
    # A prompt's rows are logged once for each of its two filters.
    assert accuracy == {MAIN_TASK: [1] * 8, "benedect_pairs": [1] * 4, "benedect_yesno": [1, 0] * 2}


def test_yesno_separates_ranking_from_bias(small):
    def always_prefers_yes(request):
        return -1.0 if "yes" in request.args[1].lower() else -9.0 + request.doc["is_error"]

    scores = run(always_prefers_yes, "benedect_yesno", small)["results"]["benedect_yesno"]
    assert (scores["accuracy,none"], scores["auroc,none"]) == (0.5, 1.0)
    ties = run(lambda _: -1.0, "benedect_yesno", small)["results"]["benedect_yesno"]
    assert ties["accuracy,none"] == ties["auroc,none"] == 0.5
