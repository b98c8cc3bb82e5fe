"""Finding the tasks, and choosing their data, rows and options."""

import json
import os
import subprocess
import sys

import pytest
from inspect_runs import answer_key, evaluate, knowing, metrics, mock, served, task_of
from loopback import serving
from support import ROOT

from benedect.analysis.logs import read_logs
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.kinds.base import TextKind

pytestmark = pytest.mark.slow

SAMPLED = {"epochs": 2, "temperature": 1}


def silent():
    return mock(lambda question, config: "Wrong: none")


def test_the_entry_point_names_the_tasks_and_loads_nothing_else(inspect_ai, tmp_path):
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    module = project["entry-points"]["inspect_ai"]["benedect"]
    (info := tmp_path / "entry-0.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: entry\nVersion: 0\n")
    (info / "entry_points.txt").write_text(f"[inspect_ai]\nbenedect = {module}\n")
    script = """
import json, sys
import inspect_ai
from inspect_ai._util.registry import registry_lookup
before = set(sys.modules)
names = ("locate", "suite", "zero_correct", "audit")
assert all(registry_lookup("task", f"benedect/{name}") for name in names)
added = set(sys.modules) - before
print(json.dumps(sorted(m for m in added if m.split(".")[0] not in sys.stdlib_module_names)))
"""
    path = os.pathsep.join([str(tmp_path), *filter(None, [os.environ.get("PYTHONPATH")])])
    out = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": path}
    )
    assert json.loads(out) == ["benedect", "benedect.adapters", "benedect.adapters.inspect", module]


def test_the_data_is_named_as_for_lm_eval(inspect_ai, twins, monkeypatch):
    monkeypatch.setenv("BENEDECT_DATA", str(twins))
    assert task_of("locate", "").dataset.name == resolve(twins).signature


@pytest.mark.parametrize(
    ("name", "data", "cure"),
    [
        ("audit", "", r"benedect/audit takes whole documents, and official .* -T data=ledger"),
        ("locate", "ledger", "only benedect/audit can be scored on those"),
        ("locate", "provabel", "neither a path that exists nor one of"),
    ],
)
def test_data_that_does_not_fit_is_refused_with_the_cure(inspect_ai, name, data, cure):
    from benedect.adapters.inspect.insides import PrerequisiteError

    with pytest.raises(PrerequisiteError, match=cure):
        task_of(name, data)


def test_a_shuffled_sample_is_balanced(inspect_ai, twins, tmp_path, cli):
    log = evaluate("locate", twins, silent(), limit=10, sample_shuffle=3)
    ids = [row["id"] for row in resolve(twins).rows]
    assert set(log.eval.dataset.sample_ids) != set(ids[:10])
    assert (metrics(log)["accuracy"], metrics(log)["rows"]) == (0.5, 10)
    refusal = cli("submit", "logs", "--out", "entry.json", "--partial", fails=True).err
    assert "--sample-shuffle" in refusal


def test_samples_that_part_twins_are_refused_before_any_request(inspect_ai, twins):
    ids = [row["id"] for row in resolve(twins).rows]
    for choice in ({"sample_id": [ids[0], ids[2]]}, {"limit": (0, 3)}, {"limit": 1}):
        log, received = served("locate", twins, knowing("locate", twins), **choice)
        assert "guessing would pay" in log.error.message
        assert not received
    assert metrics(evaluate("locate", twins, silent(), sample_id=ids[2:4]))["accuracy"] == 0.5


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ({"epochs": 2}, "--temperature 0.6"),
        ({"epochs": 2, "temperature": 1, "top_k": 1}, "decoding is greedy"),
        ({"num_choices": 3}, "--epochs 3"),
        ({"fallback_models": ["other"]}, "another model's answers"),
        ({"stop_seqs": ["<|im_end|>", "\n"]}, "could end a model's thinking"),
        ({"log_model_api": False}, "what was really sent"),
    ],
)
def test_options_that_would_mislead_are_refused(inspect_ai, twins, options, cure):
    assert cure in evaluate("locate", twins, silent(), limit=2, **options).error.message


def test_each_attempt_has_its_own_seed(inspect_ai, twins):
    def seeds(seed):
        options = {"limit": 2, "epochs": 3, "temperature": 1, "seed": seed}
        _, received = served("locate", twins, knowing("locate", twins), **options)
        return {body["seed"] for body in received}

    first = seeds(1)
    assert len(first) == 6
    assert first == seeds(1)
    assert not first & seeds(2)


def test_another_solver_is_scored_but_cannot_be_submitted(inspect_ai, twins, tmp_path, cli):
    from inspect_ai.solver import generate, system_message

    key = answer_key("locate", twins)
    model = mock(lambda question, config: key[question][1])
    solver = [system_message("Take care."), generate()]
    assert metrics(evaluate("locate", twins, model, limit=8, solver=solver))["accuracy"] == 1
    (run,) = read_logs([tmp_path / "logs"]).runs
    assert not run.has_standard_prompt
    assert run.is_sampled and run.mode == ("temperature=server default",)
    assert "its own solver" in cli("submit", "logs", "--out", "e.json", "--partial", fails=True).err


def test_the_score_command_finds_the_scorer_again_and_again(inspect_ai, twins):
    from inspect_ai.log import read_eval_log

    log = evaluate("zero_correct", twins, mock(lambda *_: "I think yes"), limit=4, **SAMPLED)
    for action in ("overwrite", "append"):
        command = ["score", log.location, "--action", action, "--overwrite", "--display", "none"]
        subprocess.run([sys.executable, "-m", "inspect_ai", *command], check=True)
    again = read_eval_log(log.location)
    readers = ("flexible", "strict")
    found = [{name: own.value for name, own in s.metrics.items()} for s in again.results.scores]
    assert found == [metrics(log, reader) for reader in readers] * 2
    assert [score.name for score in again.results.scores[:2]] == [*readers]


def test_every_task_in_words_is_there(inspect_ai, twins, documents):
    names = [task for task in known_tasks() if isinstance(kind_of(task), TextKind)]
    assert len(names) == 24 + 3
    for name in names:
        data = documents if kind_of(name).takes_documents else twins
        assert task_of(name.removeprefix("benedect_"), data).metadata["benedect"]["task"] == name


@pytest.mark.parametrize("version", ["0.3.298", "0.4.0", "1.0.dev3+g123"])
def test_another_inspect_is_refused_with_the_cure(inspect_ai, twins, monkeypatch, version):
    from benedect.adapters.inspect.insides import PrerequisiteError

    monkeypatch.setattr(inspect_ai, "__version__", version)
    with pytest.raises(PrerequisiteError, match="pip install inspect-ai=="):
        task_of("locate", twins)


def test_options_that_inspect_hides_from_the_solver_give_no_report(
    inspect_ai, twins, tmp_path, monkeypatch
):
    from inspect_ai.model import GenerateConfig

    monkeypatch.setattr("benedect.adapters.inspect.insides.active_generate_config", GenerateConfig)
    evaluate("locate", twins, silent(), limit=2, temperature=0.7)
    with pytest.raises(BenedectError, match="does not fit that version of Inspect"):
        read_logs([tmp_path / "logs"])


def test_a_cache_may_not_repeat_attempts(inspect_ai, twins):
    from inspect_ai.model import CachePolicy

    log = evaluate("locate", twins, silent(), cache=CachePolicy(per_epoch=False), **SAMPLED)
    assert "every attempt the same reply" in log.error.message


def test_a_provider_without_a_chat_template_is_refused(inspect_ai, twins):
    with serving(lambda body: 400) as (address, received):
        log = evaluate("locate", twins, "openai-api-completions/local/m", model_base_url=address)
    assert "run a base model with lm-eval" in log.error.message
    assert not received
