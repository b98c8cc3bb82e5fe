"""The real `lm_eval` command: what it prints and stores, and which data it runs."""

import json
import os
import subprocess
import sys
from unittest.mock import patch

import pytest
from lm_eval import simple_evaluate
from lm_eval.models.openai_completions import LocalChatCompletion
from lm_eval.tasks import TaskManager
from loopback import rejects, says, serving
from support import oracle, read_output, record_in, run, scripted

from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.paper_prompts import MAIN_TASK
from lm_eval_tasks.benedect.harness.task_files import FOLDER

OTHER_TASK = """\
task: other
dataset_path: json
dataset_kwargs: {{data_files: {folder}/other.jsonl}}
test_split: train
output_type: generate_until
doc_to_text: question
doc_to_target: question
metric_list: [{{metric: exact_match}}]
"""


@pytest.mark.slow
def test_no_key_is_printed_or_stored_and_a_config_files_data_holds(small, tmp_path):
    (tmp_path / "other.jsonl").write_text('{"question": "Another task"}')
    (tmp_path / "other.yaml").write_text(OTHER_TASK.format(folder=tmp_path))
    (tmp_path / "config.yml").write_text(f"metadata: {{benedect_data: {small}}}")
    failed = set()

    def fails_once(body):
        is_new = (text := json.dumps(body["messages"])) not in failed
        failed.add(text)
        return rejects("Busy for SECRET-variable", 503) if is_new else says("Yes")

    with serving(fails_once) as (address, _):
        arguments = f"model=m,base_url={address}?key=SECRET-query,num_concurrent=2"
        command = [sys.executable, "-m", "lm_eval", "--model", "local-chat-completions"]
        command += ["--model_args", f"{arguments},api_key=SECRET-argument", "--limit", "2"]
        command += ["--tasks", f"{MAIN_TASK},other", "--include_path", tmp_path]
        command += ["--config", tmp_path / "config.yml", "--metadata", "note=x"]
        command += ["--apply_chat_template", "--log_samples", "--output_path", tmp_path / "out"]
        variables = {**os.environ, "OPENAI_API_KEY": "SECRET-variable"}
        done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[-3000:]
    assert "API request failed" in done.stderr
    assert [line for line in (done.stdout + done.stderr).splitlines() if "SECRET" in line] == []
    assert not [
        path for path in (tmp_path / "out").rglob("*.json*") if "SECRET" in path.read_text()
    ]
    results, _ = read_output(tmp_path / "out")
    assert results["config"]["model_args"]["api_key"] == "***"
    assert record_in(results, MAIN_TASK)["signature"] == resolve(small).signature


@pytest.mark.parametrize("status", [401, 500, None])
def test_the_error_of_a_failed_run_holds_no_key(small, monkeypatch, no_pauses, caplog, status):
    monkeypatch.setenv("OPENAI_API_KEY", "SECRET-variable")
    with serving(lambda _: rejects("Bad key SECRET-variable", status)) as (address, _):
        lm = LocalChatCompletion(f"{address}?key=SECRET-query", model="m", num_concurrent=2)
        with pytest.raises(BenedectError) as stopped:
            run(lm, MAIN_TASK, small, apply_chat_template=True)
    assert stopped.value.__cause__ is stopped.value.__context__ is None
    assert "SECRET" not in str(stopped.value) + caplog.text


@pytest.mark.parametrize("arguments", ["model=m,token=SECRET", {"model": "m", "token": "SECRET"}])
def test_a_program_keeps_its_arguments_and_its_metadata_holds(small, arguments):
    manager = TaskManager(include_path=FOLDER, include_defaults=False)
    with patch("lm_eval.evaluator.add_env_info"):
        results = simple_evaluate(
            model=scripted(oracle),
            model_args=arguments,
            tasks=[MAIN_TASK, "benedect_zero"],
            task_manager=manager,
            metadata={"benedect_data": str(small)},
        )
    assert results["config"]["model_args"] == {"model": "m", "token": "***"}
    assert "SECRET" in str(arguments)
    assert all("thinking" in record_in(results, task) for task in results["results"])
    assert record_in(results, MAIN_TASK)["signature"] == resolve(small).signature


@pytest.mark.slow
def test_a_refusal_is_shown_without_a_traceback(small):
    command = [sys.executable, "-m", "lm_eval", "--model", "dummy", "--tasks", "benedect_audit"]
    command += ["--metadata", f"benedect_data={small}"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 1
    assert "Error: benedect_audit takes whole documents" in done.stderr
    assert "Traceback" not in done.stderr
