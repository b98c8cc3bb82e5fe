"""Reports and submissions from the logs that the real Inspect writes."""

import json

import pytest
from inspect_runs import QUIET, answer_key, knowing, metrics, mock, question_in, served, spent
from loopback import rejects, serving
from support import oracle, run

from benedect.analysis.logs import read_logs
from benedect_data.exceptions import BenedectError

pytestmark = pytest.mark.slow

KEY = "sk-proj-notARealKey0123456789abcdef"


def test_logs_of_both_runners_reach_the_leaderboard(inspect_ai, twins, documents, tmp_path, cli):
    secrets = {"extra_headers": {"X-Key": KEY}, "system_message": f"Use {KEY}."}
    with serving(lambda body: spent("Wrong: none")) as (address, _):
        for name, form in (("locate", "eval"), ("zero_correct", "json")):
            inspect_ai.eval(
                f"benedect/{name}",
                task_args={"data": str(twins)},
                model="openai-api/local/org/model",
                model_base_url=address.replace("//", "//user:hunter2@"),
                model_args={"api_key": KEY},
                limit=8,
                log_format=form,
                **secrets | QUIET,
            )
    run(oracle, "benedect_locate", twins, tmp_path / "results", limit=8, log_samples=True)

    report = cli("report", "logs", "results", "--out", "report", "--json").out
    assert "runner=inspect" in report
    compared = json.loads(cli("compare", "logs", "results", "--json").out)
    assert "runner=inspect" in compared["a"]["model"] and compared["b"]["model"].startswith("org/")
    assert compared["overall"]["a"] == 0.5 and compared["overall"]["b"] == 1

    for folder in ("logs", "results"):
        cli("submit", folder, "--out", f"entries/{folder}.json", "--partial")
    entry = json.loads((tmp_path / "entries/logs.json").read_text())
    assert (entry["model"], len(entry["tasks"])) == ("org/model", 2)
    assert entry["tasks"]["benedect_locate"]["settings"]["inspect"] == inspect_ai.__version__
    cli("verify", "entries/logs.json", "--data", twins)
    cli("leaderboard", "entries", "--out", "site", "--data", twins)
    lines = (tmp_path / "site/leaderboard.md").read_text().splitlines()
    first, second = [line for line in lines if "org/model" in line][:2]
    assert "runner" not in first and "runner=inspect" in second

    for folder in ("report", "entries", "site"):
        for file in (tmp_path / folder).rglob("*.*"):
            assert not any(s.encode() in file.read_bytes() for s in (KEY, "hunter2", str(tmp_path)))


def test_a_whole_audit_is_exported(inspect_ai, documents, tmp_path, cli):
    served("audit", documents, knowing("audit", documents))
    cli("submit", "logs", "--out", "entry.json", "--every-eval-ever", "record.json")
    assert "accuracy 100.0" in cli("verify", "entry.json", "--data", documents).out
    library = json.loads((tmp_path / "record.json").read_text())["eval_library"]
    assert library == {"name": "inspect_ai", "version": inspect_ai.__version__}


@pytest.fixture
def flaky(inspect_ai, twins):
    """Starts runs in which the fourth row fails, until `down` is cleared."""
    key = answer_key("locate", twins)
    down = [list(key)[3]]

    def reply(body):
        question = question_in(body)
        return rejects("Down.") if question in down else spent(key.get(question, "..")[1])

    with serving(reply) as (address, _):

        def start(**options):
            model = {"model": "openai-api/local/m", "model_base_url": address}
            named = {"task_args": {"data": str(twins)}}
            return inspect_ai.eval("benedect/locate", limit=8, **named | model | QUIET | options)[0]

        yield start, down


def test_a_stopped_run_has_no_score_until_it_is_retried(inspect_ai, flaky, tmp_path):
    start, down = flaky
    log = start(max_samples=1)
    with pytest.raises(BenedectError, match=r"stopped on an error.*inspect eval-retry"):
        read_logs([tmp_path / "logs"])
    down.clear()
    (again,) = inspect_ai.eval_retry(log, **QUIET)
    assert metrics(again)["rows"] == 8
    logs = read_logs([tmp_path / "logs"])
    assert (logs.notes, [run.headline.n for run in logs.runs]) == ([], [8])


@pytest.mark.parametrize("score_on_error", [False, True])
def test_failed_samples_are_never_wrong(inspect_ai, flaky, tmp_path, cli, score_on_error):
    start, down = flaky
    log = start(fail_on_error=False, score_on_error=score_on_error, epochs=2, temperature=1)
    assert (metrics(log)["accuracy"], metrics(log)["rows"]) == (1, 6)
    (run,) = read_logs([tmp_path / "logs"]).runs
    assert (run.headline.value, run.headline.n) == (1, 6)
    refusal = cli("submit", "logs", "--out", "entry.json", "--partial", fails=True).err
    assert "2 of 16 samples failed" in " ".join(refusal.split())

    down.clear()
    inspect_ai.eval_retry(log, **QUIET)
    (run,) = read_logs([tmp_path / "logs"]).runs
    assert (run.record.broken, run.headline.n, run.attempts) == (None, 8, 2)


def test_independent_runs_are_pooled(flaky, tmp_path):
    start, down = flaky
    down.clear()
    for seed in (1, 2):
        start(temperature=1, seed=seed)
    (run,) = read_logs([tmp_path / "logs"]).runs
    assert (run.attempts, len(run.pooled_from)) == (2, 2)


def test_logs_of_other_tasks_and_without_samples(inspect_ai, twins, tmp_path):
    for form in ("eval", "json"):
        other = inspect_ai.Task(name="locate")
        inspect_ai.eval(other, model=mock(lambda *_: "4"), log_format=form, **QUIET)
    served("locate", twins, knowing("locate", twins), limit=2, log_samples=False)
    served("zero_correct", twins, knowing("zero_correct", twins), limit=2)
    logs = read_logs([tmp_path / "logs"])
    assert [run.task for run in logs.runs] == ["benedect_zero_correct"]
    (note,) = logs.notes
    assert "without --no-log-samples" in note
