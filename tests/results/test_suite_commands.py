"""Every command on runs of `benedect_suite`."""

import json
import random
from dataclasses import replace
from unittest.mock import patch

import pytest
from support import (
    make_dataset,
    oracle,
    prompt_of,
    right_on,
    run,
    smol_tokenizer,
    tiny_model,
    without_links,
)

import benedect
from benedect_scoring.kinds import rotation, suite
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK, PROMPTS


def needs_shots(request):
    right = "few" in request.doc["prompt"] or random.Random(request.doc["id"]).random() < 0.5
    return prompt_of(request).answer({"is_error": request.doc["is_error"] == right})


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """Five or six pairs for each prompt."""
    return make_dataset(tmp_path_factory.mktemp("suite") / "data", size=65)


@pytest.fixture(scope="module")
def logs(data):
    folder = data.parent / "logs"
    run(oracle, MAIN_TASK, data, folder / "both", "good")  # whose docs have no prompt
    run(needs_shots, SUITE_TASK, data, folder / "good", "good")
    run(right_on(0.6), SUITE_TASK, data, folder / "weak", "weak")
    return folder


def reported(cli, *paths):
    found = json.loads(cli("report", *paths, "--json").out)
    return found["datasets"][0], found["notes"]


def test_the_report_finds_the_part_that_matters(logs, cli):
    found, notes = reported(cli, logs)
    good = found["suite"]["good"]
    assert notes == []  # so the scores that were read again are the logged ones
    headline = next(r for r in found["runs"] if (r["model"], r["task"]) == ("good", SUITE_TASK))
    accuracies = [score["value"] for score in good["prompts"].values()]
    assert headline["scores"]["accuracy"]["value"] == pytest.approx(sum(accuracies) / 24)
    assert [part for part, gap in good["effects"].items() if gap["p"] < 0.01] == ["few"]
    assert good["effects"]["few"]["low"] < 0.5 < good["effects"]["few"]["high"]
    assert good["effects"]["cot"]["value"] == 0
    assert "zero" in good["spread"]["lowest"]
    alike = found["suite"]["weak"]["spread"]
    assert alike["deviation_less_noise"] < 0.1 < alike["deviation"]


@pytest.mark.slow
def test_the_report_shows_it(logs, tmp_path, cli):
    shown = cli("report", logs / "good", "--out", tmp_path / "report").out
    assert "Spread over the suite's prompts" in shown and "Effect of each part" in shown
    page = (tmp_path / "report/index.html").read_text()
    assert "Accuracy by prompt" in page and "suite: few_step_cot" in page
    for figure in ("accuracy-by-prompt", "detection-by-domain"):
        assert (tmp_path / f"report/{figure}.svg").exists()


@pytest.mark.parametrize(("limit", "prompts"), [(2, 1), (10, 5), (48, 24)])
def test_a_report_on_a_few_rows(data, tmp_path, cli, limit, prompts):
    run(right_on(0.6), SUITE_TASK, data, tmp_path, "m", limit=limit)
    assert len(reported(cli, tmp_path)[0]["suite"]["m"]["prompts"]) == prompts
    assert "nan" not in cli("report", tmp_path).out


def test_a_log_cannot_name_a_file_as_its_prompt(data, tmp_path, cli):
    run(oracle, SUITE_TASK, data, tmp_path, limit=4)
    (samples,) = tmp_path.rglob("samples_*")
    samples.write_text(samples.read_text().replace(rotation.ORDER[0], "../_base"))
    assert "cut off or damaged: it has 2 of 4" in reported(cli, tmp_path)[1][0]


def test_a_comparison_is_the_gap_between_the_headlines(logs, cli):
    gap = json.loads(cli("compare", logs / "weak", logs / "good", "--json").out)["overall"]
    assert gap["value"] == pytest.approx(gap["b"] - gap["a"], abs=1e-12)
    assert gap["p"] < 0.001


def test_submissions_are_verified_and_ranked(logs, data, tmp_path, cli):
    for name in ("good", "weak"):
        cli("submit", logs / name, "--out", tmp_path / f"entries/{name}.json")
    assert SUITE_TASK in cli("verify", tmp_path / "entries/good.json", "--data", data).out
    cli("leaderboard", tmp_path / "entries", "--out", tmp_path / "site", "--data", data)
    board = without_links((tmp_path / "site/leaderboard.md").read_text())
    assert "| 1 | good |" in board and "| 2 | weak |" in board


OTHER_BUDGET = {"benedect_few_step_yn": replace(PROMPTS["benedect_few_step_yn"], generation={})}


@pytest.mark.parametrize(
    "change",
    [
        patch.object(rotation, "VERSION", 0),
        patch.object(rotation, "ORDER", rotation.ORDER[::-1]),
        patch.dict(PROMPTS, OTHER_BUDGET),
    ],
)
def test_the_rotation_and_every_prompt_are_its_identity(logs, data, tmp_path, cli, change):
    entry = tmp_path / "good.json"
    cli("submit", logs / "good", "--out", entry)
    with change, patch.dict(suite.Suite.prompts, {SUITE_TASK: suite._rotating_prompt()}):
        assert "another prompt" in cli("verify", entry, "--data", data, fails=True).err
        again = cli("submit", logs / "good", "--out", tmp_path / "again.json", fails=True)
        assert "prompt or shots were changed" in again.err


def test_fewer_shots_cannot_be_submitted(small, tmp_path, cli):
    run(oracle, SUITE_TASK, small, tmp_path / "logs", num_fewshot=2)
    refused = cli("submit", tmp_path / "logs", "--out", tmp_path / "m.json", fails=True)
    assert "without --num_fewshot" in refused.err


@pytest.mark.slow
def test_evaluate_and_sweep_on_a_real_model(small, tmp_path, cli):
    tokenizer = smol_tokenizer()
    model = tiny_model(eos_token_id=list(range(0, 49152, 2)))  # which soon ends each answer
    scores = benedect.evaluate(model, tokenizer, tasks=SUITE_TASK, data=small, limit=6)
    for step in (1, 2):
        model.save_pretrained(tmp_path / f"checkpoint-{step}")
        tokenizer.save_pretrained(tmp_path / f"checkpoint-{step}")
        # A sweep refuses identical weights. Greedy answers do not depend on the logits' scale.
        model.lm_head.weight.data *= 2
    command = ("sweep", tmp_path, "--tasks", SUITE_TASK, "--data", small, "--limit=6", "--json")
    first, from_its_files = (json.loads(cli(*command).out)["points"] for _ in range(2))
    assert first == from_its_files
    swept = {f"{SUITE_TASK}/{point['metric']}": point["value"] for point in first}
    assert len(swept) == 5 and swept.items() <= scores.items()
