"""Scores for the Hub and for Every Eval Ever."""

import json
import os

import jsonschema
import pytest
import yaml
from huggingface_hub import parse_eval_result_entries
from support import ROOT, oracle, passages, right_on, run

from benedect_data.named import resolve
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK

SCHEMA = ROOT / ".venv-every-eval-ever/every_eval_ever/schemas/eval.schema.json"


def hub_entries(model_folder):
    (file,) = model_folder.glob(".eval_results/*.yaml")
    return {e.task_id: e for e in parse_eval_result_entries(yaml.safe_load(file.read_text()))}


def test_a_built_dataset_lists_the_tasks_that_a_model_reports(tmp_path, cli):
    (tmp_path / "farm.json").write_text(json.dumps(passages(60)))
    data, model = tmp_path / "farm: data", tmp_path / "model"
    for _ in range(2):  # it is ours to replace
        corpus = ("--corpus", f"farm={tmp_path}/farm.json", "--pairs-per-domain", 20)
        cli("build", data, *corpus, "--eval-yaml")
    benchmark = yaml.safe_load((data / "eval.yaml").read_text())
    assert list(benchmark) == ["name", "description", "evaluation_framework", "tasks"]
    assert {"id": SUITE_TASK, "config": "default", "split": "test"} in benchmark["tasks"]

    def submit(answers, task, *options):
        logs = tmp_path / f"logs-{len(list(tmp_path.iterdir()))}"
        run(answers, task, data, logs)
        return cli("submit", logs, "--out", tmp_path / "entry.json", "--eval-results", *options).err

    assert "--hub-dataset" in submit(right_on(0), SUITE_TASK, model)
    submit(right_on(0), MAIN_TASK, model / ".eval_results", "--hub-dataset", "org/farm")
    assert "--hub-dataset" not in submit(oracle, SUITE_TASK, model)
    entries = hub_entries(model)
    assert {task: (e.dataset_id, e.value) for task, e in entries.items()} == {
        MAIN_TASK: ("org/farm", 0),
        SUITE_TASK: ("org/farm", 100),
    }
    assert resolve(data).signature in entries[SUITE_TASK].notes
    assert entries[SUITE_TASK].date.endswith("+00:00")


def test_every_eval_ever_by_its_own_schema(matched, tmp_path, cli):
    if not SCHEMA.exists():
        assert not os.environ.get("CI"), "`make test` installs it"
        pytest.skip("needs the schema that `make test` installs")

    def model(request):
        return oracle(request) if request.request_type == "generate_until" else -1.0 - request.idx

    tasks, file = [SUITE_TASK, "benedect_pairs", "benedect_locate"], tmp_path / "record.json"
    run(lambda r: "Wrong: none" if "locate" in r.task_name else model(r), tasks, matched, tmp_path)
    for _ in range(2):
        cli("submit", tmp_path, "--out", tmp_path / "entry.json", "--every-eval-ever", file)
    record, schema = json.loads(file.read_text()), json.loads(SCHEMA.read_text())
    jsonschema.validate(record, schema)
    assert record["schema_version"] == schema["version"]
    results = {r["evaluation_result_id"]: r for r in record["evaluation_results"]}
    signature = resolve(matched).signature
    assert results[f"benedect_locate/{signature}/accuracy"]["score_details"]["score"] == 0.5
    assert results[f"{SUITE_TASK}/{signature}/false_alarm_rate"]["metric_config"]["lower_is_better"]
    assert results[f"benedect_pairs/{signature}/margin"]["metric_config"]["metric_unit"] == "nats"


@pytest.mark.parametrize(
    ("options", "limit", "message"),
    [
        (["--every-eval-ever", "mine.txt"], None, "did not write it"),
        (["--every-eval-ever", "entry.json"], None, "same file"),
        (["--eval-results", "mine.txt"], None, "is a file"),
        (["--eval-results", "."], None, "Mend it"),
        (["--eval-results", "new", "--hub-dataset", "farm"], None, "OWNER/NAME"),
        (["--hub-dataset", "org/farm"], None, "only with"),
        (["--partial", "--eval-results", "new"], 8, "would pass for"),
        (["--partial", "--model-card", "new"], 8, "would pass for"),
    ],
)
def test_a_refusal_writes_nothing(small, tmp_path, cli, monkeypatch, options, limit, message):
    run(oracle, MAIN_TASK, small, tmp_path / "logs", limit=limit)
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".eval_results").mkdir()
    for name in ("mine.txt", f".eval_results/benedect-small-{resolve(small).hash}.yaml"):
        (tmp_path / name).write_text("my: notes")
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    assert message in cli("submit", "logs", "--out", "entry.json", *options, fails=True).err
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before
