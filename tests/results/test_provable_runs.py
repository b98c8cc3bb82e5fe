"""Every task and command on data with proofs."""

import csv
import json
import math

import pytest
from support import oracle, run

from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_data.provable import proofs
from benedect_data.provable.config import ProvableConfig
from benedect_data.provable.generator import provable_edition
from benedect_data.storage.folder import write_folder
from benedect_data.training import held_out
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.paper_prompts import MAIN_TASK
from lm_eval_tasks.benedect.harness.task_files import fitting_tasks

LOCATE, PAIRS = "benedect_locate", "benedect_pairs"


def built(folder, **dials):
    write_folder(provable_edition(folder.name, ProvableConfig(seed=5, **dials)), folder)
    return folder


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return built(tmp_path_factory.mktemp("data") / "fresh", pairs_per_domain=24)


def knowing(request):
    if request.request_type == "generate_until":
        return oracle(request)
    if request.task_name == PAIRS:
        return -1.0 - request.idx
    return -1.0 - (request.idx < 2) * request.doc["is_error"] - 0.5 * (request.idx >= 2)


def good_at_sums(request):
    if request.doc["family"] == "sum":
        return knowing(request)
    return {LOCATE: "Wrong: none", MAIN_TASK: "Yes", PAIRS: -1.0}[request.task_name]


@pytest.mark.slow
def test_every_task_runs_and_an_oracle_gets_everything(data):
    tasks = fitting_tasks(known_tasks(), has_documents=False)
    results = run(knowing, tasks, data, limit=8)["results"]
    accuracies = {r.get("accuracy,flexible", r.get("accuracy,none")) for r in results.values()}
    assert (len(results), accuracies) == (len(known_tasks()) - 1, {1})


def test_the_original_mends_every_error_and_any_member_finds_it(data):
    def last_member(request):
        return f"Wrong: {max(proofs.members(request.doc).values()).number}"

    assert run(oracle, LOCATE, data)["results"][LOCATE]["correction_rate,flexible"] == 1
    scores = run(last_member, LOCATE, data)["results"][LOCATE]
    assert (scores["detection_rate,flexible"], scores["accuracy,flexible"]) == (1, 0.5)


def test_a_pair_holds_the_proof_of_its_correct_twin(data):
    docs = kind_of(PAIRS).docs(resolve(data))
    assert all(proofs.holds(doc["proof"]["formula"], proofs.values(doc)) for doc in docs)


def test_relations_that_only_the_tests_have_are_shown_apart(data, tmp_path, cli):
    def trained(request):
        return "Wrong: none" if request.doc["relation"] in held_out.PROVABLE else oracle(request)

    run(trained, LOCATE, data, tmp_path)
    (section,) = json.loads(cli("report", tmp_path, "--json").out)["datasets"]
    (chart,) = (own for own in section["charts"] if "seen-and-unseen" in own["name"])
    bars = [(bar["category"], bar["value"]) for bar in chart["bars"]]
    assert bars == [("seen in training rows", 1), ("only in the tests", 0.5)]


@pytest.mark.slow
def test_report_compare_submit_and_leaderboard(data, tmp_path, cli):
    for name, model in (("sums", good_at_sums), ("all", knowing)):
        run(model, [MAIN_TASK, LOCATE, PAIRS], data, tmp_path / "logs" / name, name)
    shown = cli("report", tmp_path / "logs/sums", "--out", tmp_path / "report").out
    assert "Floor without arithmetic" in shown and "numbers at random finds" in shown
    with (tmp_path / "report/slices.csv").open(encoding="utf-8-sig") as file:
        bars = list(csv.DictReader(file))
    by_family = [bar for bar in bars if bar["chart"] == "accuracy-by-family"]
    assert len(by_family) == 3 * 6
    assert all(float(bar["value"]) == (1 if bar["category"] == "sum" else 0.5) for bar in by_family)
    charts = {bar["chart"].removeprefix("accuracy-by-") for bar in bars}
    assert {"relation", "error-size", "steps"} <= charts
    assert not any(chart.startswith("classes") for chart in charts)
    assert "error found and corrected" in (tmp_path / "report/index.html").read_text()

    sides = (tmp_path / "logs/sums", tmp_path / "logs/all")
    compared = json.loads(cli("compare", *sides, "--task", LOCATE, "--json").out)
    gaps = {entry["slice"]: entry["value"] for entry in compared["slices"]}
    assert (gaps["sum"], gaps["rate"]) == (0, 0.5)

    for side in sides:
        cli("submit", side, "--out", tmp_path / f"entries/{side.name}.json")
    board = cli(
        "leaderboard", tmp_path / "entries", "--out", tmp_path / "site", "--data", data, "--json"
    )
    ranked = next(t for t in json.loads(board.out)["tables"] if t["task"] == LOCATE)["entries"]
    assert [(e["rank"], e["model"], e["verified"]) for e in ranked] == [
        (1, "all", True),
        (2, "sums", True),
    ]
    assert math.isclose(ranked[1]["correction_rate"]["value"], 1 / 6)


@pytest.mark.parametrize("damage", [{"formula": "open(x)"}, {"operands": [{"name": "a"}]}, None])
def test_a_log_with_a_damaged_proof_is_called_damaged(data, tmp_path, cli, damage):
    run(oracle, LOCATE, data, tmp_path, limit=4)
    path = next(tmp_path.rglob("samples_*"))
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    lines[1]["doc"]["proof"] = damage and lines[1]["doc"]["proof"] | damage
    path.write_text("\n".join(map(json.dumps, lines)))
    assert "it has 3 of 4 answers" in cli("report", tmp_path).err


@pytest.mark.slow
def test_a_report_over_the_context_is_not_cut_and_scored(tmp_path):
    from support import smol_tokenizer, tiny_model

    from benedect.prefix.model import PrefixHFLM

    data = built(tmp_path / "long", pairs_per_domain=2, words=500)
    model = PrefixHFLM(tiny_model(), tokenizer=smol_tokenizer(), max_length=300, batch_size=4)
    with pytest.raises(BenedectError, match=r"4 of 4 prompts do not fit.*Raise max_length"):
        run(model, LOCATE, data, limit=4, gen_kwargs={"max_gen_toks": 2})
