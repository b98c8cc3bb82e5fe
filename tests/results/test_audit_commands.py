"""benedect_audit through compare, submit, verify and leaderboard, and the data that is refused."""

import json
import math
import random
import re

import numpy as np
import pytest
import yaml
from support import FIXTURES, make_documents, oracle, run

from benedect.analysis.paired import paired_difference
from benedect.leaderboard.hub_files import benchmark_files
from benedect_data.named import resolve
from benedect_scoring.estimates import Observation
from benedect_scoring.kinds import kind_of

TASK = "benedect_audit"
NAME = "<b>=keen|*x*"


def up_to(figures):
    def answer(request):
        return oracle(request) if request.doc["figures"] <= figures else "Wrong: 0.123"

    return answer


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return make_documents(tmp_path_factory.mktemp("data") / "books", documents=36)


@pytest.fixture(scope="module")
def logs(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    models = {"keen": up_to(32), "weak": up_to(16), "silent": lambda _: "Wrong: none"}
    for name, answer in models.items():
        run(answer, TASK, data, folder / name, name=name)
    return folder


def test_two_runs_are_compared(cli, logs):
    found = json.loads(cli("compare", logs / "weak", logs / "keen", "--json").out)
    assert found["overall"]["value"] == pytest.approx(1 / 3)
    assert [found[side]["horizon"]["text"] for side in "ab"] == ["23", "45"]
    for test in found["metrics"].values():
        assert test["value"] == pytest.approx(test["b"] - test["a"])
    by_size = {test["slice"]: test["value"] for test in found["slices"] if test["by"] == "size"}
    assert list(by_size.items()) == [("16 figures", 0), ("32 figures", 1), ("64 figures", 0)]
    assert {row["figures"] for row in found["flipped"]} == {32}
    shown = cli("compare", logs / "silent", logs / "keen").out
    assert "Horizon, in figures: A below 16" in shown and "32 figures: " in shown


def test_a_ranking_has_the_horizons(cli, logs):
    (ranking,) = json.loads(cli("compare", logs, "--json").out)["rankings"]
    assert [model["horizon"]["text"] for model in ranking["models"]] == ["45", "23", "below 16"]
    assert "below 16" in cli("compare", logs).out


def test_the_interval_of_a_difference_in_precision_covers():
    """The runs name figures in different documents, and both do worse on the hard ones."""
    metric = next(metric for metric in kind_of(TASK).metrics if metric.name == "precision")
    rng, covered = np.random.default_rng(0), []

    def claims(skill, eagerness):
        named = rng.poisson(eagerness, len(skill))
        pairs = enumerate(zip(rng.binomial(named, skill), named, strict=True))
        return {i: Observation(str(i), r / n if n else None, float(n)) for i, (r, n) in pairs}

    for _ in range(300):
        ease = rng.uniform(-0.3, 0.3, 60)
        gap = paired_difference(metric, claims(0.65 + ease, 0.5), claims(0.45 + ease, 2))
        covered.append(gap.low < 0.2 < gap.high)
    assert 0.9 < np.mean(covered) < 0.99
    assert math.isnan(paired_difference(metric, claims(ease + 0.5, 0), claims(ease + 0.5, 2)).p)


def test_a_model_that_names_nothing_is_published_without_a_precision(cli, logs, data, tmp_path):
    files = {name: tmp_path / name for name in ("entry.json", "README.md", "record.json")}
    cli(
        *("submit", logs / "silent", "--out", files["entry.json"], "--eval-results", tmp_path),
        *("--model-card", files["README.md"], "--every-eval-ever", files["record.json"]),
    )
    assert "Its horizon is below 16" in cli("verify", files["entry.json"], "--data", data).out
    for path in (*files.values(), *tmp_path.glob(".eval_results/*")):
        assert "precision" not in path.read_text() and "nan" not in path.read_text().split()
        assert ("horizon" in path.read_text()) == (path.name != "entry.json")


def edit_answer(task):
    row = next(row for row in task["rows"] if row["answer"].count("Wrong") > 1)
    row["answer"] = row["answer"].rpartition("Wrong")[0]


@pytest.mark.parametrize(
    ("edit", "refusal"),
    [
        (edit_answer, "claims 'accuracy'"),
        (lambda task: task["scores"].pop("precision"), "claims 'precision' = nothing"),
        (lambda task: task["rows"].pop(), "1 rows missing"),
        (lambda task: task["settings"].update(cut_by_context=-1), "not a count"),
    ],
)
def test_an_edited_submission_is_refused(cli, logs, data, tmp_path, edit, refusal):
    cli("submit", logs / "keen", "--out", (path := tmp_path / "entry.json"))
    entry = json.loads(path.read_text())
    edit(entry["tasks"][TASK])
    path.write_text(json.dumps(entry))
    assert refusal in cli("verify", path, "--data", data, fails=True).err


def test_the_readings_of_a_submission_are_bounded(cli, logs, data, tmp_path, monkeypatch):
    cli("submit", logs / "keen", "--out", (path := tmp_path / "entry.json"))
    monkeypatch.setattr("benedect.leaderboard.submitted_rows.MAX_NAMED", 10)
    assert "names over 10 figures" in cli("verify", path, "--data", data, fails=True).err


def test_a_partial_run_may_be_odd_and_has_its_own_floor(cli, data, tmp_path):
    def answer(request):
        return oracle(request) if random.Random(request.seed).random() < 0.5 else "Wrong: none"

    sampled = {"metadata": {"benedect_attempts": 3}, "gen_kwargs": {"temperature": 1}}
    run(answer, TASK, data, tmp_path / "logs", limit=9, **sampled)
    cli("submit", tmp_path / "logs", "--partial", "--out", tmp_path / "entries" / "a.json")
    cli("leaderboard", tmp_path / "entries", "--data", data, "--out", tmp_path / "site")
    clean = sum(not row["errors"] for row in resolve(data).rows[:9]) / 9
    page = (tmp_path / "site" / "leaderboard.md").read_text()
    assert re.findall(r"\| (?:Floor|Chance) .*? \| ([\d.]+)", page) == [f"{100 * clean:.1f}"] * 2


def test_a_leaderboard_has_audits_beside_twins(cli, logs, data, small, tmp_path):
    run(oracle, "benedect_locate", small, tmp_path / "twins", name="keen")
    run(up_to(32), TASK, data, tmp_path / "set", name="keen", gen_kwargs={"max_gen_toks": 1024})
    entries, site = tmp_path / "entries", tmp_path / "site"
    for folder in (logs / "keen", tmp_path / "twins"):
        cli("submit", folder, "--name", NAME, "--out", entries / f"{folder.name}.json")
    for folder in (logs / "silent", tmp_path / "set"):
        cli("submit", folder, "--out", entries / f"{folder.name}.json")
    options = ("--data", data, "--data", small, "--rank-on", "books", "--out", site, "--json")
    (front,) = json.loads(cli("leaderboard", entries, *options).out)["front_pages"]
    models = {model["model"]: model for model in front["models"]}
    assert list(models[NAME]["scores"]) == ["audit on books", "locate on small"]
    assert models[NAME]["scores"]["audit on books"]["horizon"]["text"] == "45"
    assert [models[name]["settings"] for name in (NAME, "keen")] == ["", "max_gen_toks=1024"]
    assert (site / "index.html").read_text().count("Horizon, in figures") == 2
    assert "orizon" in (site / models[NAME]["page"]).read_text()
    for page in site.glob("*.html"):
        assert NAME not in page.read_text() and 'data-order="nan"' not in page.read_text()


def test_a_stored_submission_verifies(cli):
    given = (FIXTURES / "submission-3-audit.json", "--data", FIXTURES / "audit-3", "--json")
    found = json.loads(cli("verify", *given).out)
    assert found["verified"] and found["checks"][TASK]["attempts"] == 2
    assert "where the context" in found["checks"][TASK]["cautions"][0]


def test_tasks_and_data_that_do_not_fit_are_refused(cli, logs, data, small, tmp_path):
    def refusal(*arguments):
        return " ".join(cli(*arguments, fails=True).err.split())

    assert "takes whole documents" in refusal("stats", small, "--task", TASK)
    assert "only benedect_audit" in refusal("stats", data, "--task", "benedect_locate")
    people = ("--people", "a", "--rows", 2, "--out", tmp_path / "sheets")
    assert "takes passages in twins" in refusal("annotate", "assign", data, *people)
    cli("annotate", "assign", small, *people)
    merged = (tmp_path / "sheets", "--out", tmp_path / "merged")
    assert "takes passages in twins" in refusal("annotate", "merge", data, *merged)

    cli("submit", logs / "keen", "--out", (path := tmp_path / "entry.json"))
    assert "Name that data with --data" in refusal("verify", path, "--data", small)
    path.write_text(path.read_text().replace(TASK, "benedect_locate"))
    assert "benedect_locate cannot be run on books" in refusal("verify", path, "--data", data)


def test_a_benchmark_lists_the_tasks_that_fit_its_data(data, small):
    def tasks(folder):
        listed = yaml.safe_load(benchmark_files(resolve(folder))["eval.yaml"])["tasks"]
        return [task["id"] for task in listed]

    assert tasks(data) == [TASK]
    assert TASK not in tasks(small) and "benedect_locate" in tasks(small)
