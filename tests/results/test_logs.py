import json
import shutil

import pytest
from log_editing import rewrite
from support import FIXTURES, make_dataset, oracle, right_on, run, without_links

from benedect.analysis.cautions import cautions_of
from benedect.analysis.logs import read_logs
from benedect_scoring.paper_prompts import MAIN_TASK
from benedect_scoring.version import TASK_VERSION


@pytest.mark.parametrize(
    ("option", "first", "second", "shown"),
    [
        (
            "model_args",
            {"chat_template_args": {"reasoning_effort": "low"}},
            {"chat_template_args": {"reasoning_effort": "high"}},
            "chat_template_args.reasoning_effort=high",
        ),
        (
            "gen_kwargs",
            {"chat_template_kwargs": {"enable_thinking": True}},
            {"chat_template_kwargs": {"enable_thinking": False}},
            "chat_template_kwargs.enable_thinking=False",
        ),
        ("gen_kwargs", {"presence_penalty": 0}, {"presence_penalty": 1.5}, "presence_penalty=1.5"),
        ("gen_kwargs", {"logit_bias": {"7": 1}}, {"logit_bias": {"7": 2}}, "logit_bias=#"),
        (
            "model_args",
            {"peft": "org/lora", "pretrained": "/SECRET/a/final"},
            {"peft": "org/lora", "pretrained": "/SECRET/b/final"},
            "base=final#",
        ),
        ("model_args", {"new_option": "SECRET1"}, {"new_option": "SECRET2"}, "new_option=#"),
        ("model_args", {"base_url": "http://a.invalid"}, {"base_url": "http://b.invalid"}, "url=#"),
    ],
)
def test_settings_that_can_change_answers_separate_runs(
    small, tmp_path, option, first, second, shown
):
    for settings in (first, second):
        run(oracle, MAIN_TASK, small, tmp_path, limit=2, **{option: dict(settings)})
    runs = read_logs([tmp_path]).runs
    assert len(runs) == 2
    assert shown in runs[1].name
    assert "SECRET" not in str([(r.name, r.settings, r.record) for r in runs])


def test_a_revision_keeps_its_name_beside_its_commit(small, tmp_path, cli):
    run(oracle, MAIN_TASK, small, tmp_path / "logs", model_args={"revision": "stage1-step3000"})
    rewrite(tmp_path, lambda results: results["config"].update(model_sha="5a" * 20))
    assert "org/model@stage1-step3000 is right" in cli("report", tmp_path / "logs").out
    (tmp_path / "board").mkdir()
    cli("submit", tmp_path / "logs", "--out", tmp_path / "board/entry.json")
    cli("leaderboard", tmp_path / "board", "--data", small, "--out", tmp_path / "site")
    board = without_links((tmp_path / "site/leaderboard.md").read_text())
    assert "| org/model@stage1-step3000 |" in board and "| revision 5a5a5a5a" in board


def test_speed_and_secrets_do_not_separate_runs(small, tmp_path):
    for n in (1, 2):
        secrets = {"token": f"a{n}", "api_key": n, "header": {"X-Id": f"a{n}"}}
        speed = {"num_concurrent": n, "base_url": f"https://me:{n}@api.invalid/v1?key={n}"}
        run(oracle, MAIN_TASK, small, tmp_path, limit=2, model_args=secrets | speed)
    (only,) = read_logs([tmp_path]).runs
    assert set(only.settings) == {"backend", "base_url"}


def test_an_output_path_that_names_a_file(small, tmp_path):
    run(oracle, MAIN_TASK, small, tmp_path / "x[1].json")
    run(oracle, MAIN_TASK, small, tmp_path / "y.json", "org/other")
    (only,) = read_logs([tmp_path / "x[1].json"]).runs
    assert (only.model, len(only.answers)) == ("org/model", 80)


def test_a_null_date_and_a_null_answer(small, tmp_path):
    for _ in range(2):
        run(oracle, MAIN_TASK, small, tmp_path, limit=2)
    rewrite(tmp_path, lambda results: results.update(date=None))
    for samples in tmp_path.rglob("samples_*"):
        samples.write_text(samples.read_text().replace('[["yes"]]', "[[null]]"))
    (only,) = read_logs([tmp_path]).runs
    assert [(a.stored, a.rule) for a in only.answers] == [("", "empty"), ("no", "yes_no")]


@pytest.mark.parametrize("junk", [None, 10**400, "x", [[]], {"a": {}}], ids=lambda v: str(v)[:9])
def test_junk_anywhere_in_the_logs_gives_no_traceback(small, tmp_path, junk):
    from benedect.report.assembly import Report
    from benedect_data.exceptions import BenedectError

    def spoilt(value):
        yield junk
        for key, item in value.items() if isinstance(value, dict) else ():
            yield from ({**value, key: other} for other in spoilt(item))

    run(oracle, MAIN_TASK, small, tmp_path, limit=2, gen_kwargs={"do_sample": False})
    outcomes = set()
    for path in sorted(tmp_path.rglob("*.json*")):
        whole = path.read_text()
        first, _, rest = whole.partition("\n") if path.suffix == ".jsonl" else (whole, "", "")
        for text in ["[" * 100_000, *map(json.dumps, spoilt(json.loads(first)))]:
            path.write_text(f"{text}\n{rest}")
            try:
                logs = read_logs([tmp_path])
                Report(logs.runs, logs.notes).as_json()
                outcomes.add("damaged" if logs.notes else "read")
            except BenedectError:
                outcomes.add("refused")
        path.write_text(whole)
    assert outcomes == {"read", "damaged", "refused"}


def test_logs_of_version_1(tmp_path, cli):
    """Its template opened a think block, and its first answer was cut off inside it."""
    (old,) = read_logs([FIXTURES / "logs-1"]).runs
    assert (old.logged["accuracy"].value, old.headline.value) == (1, 7 / 8)
    assert old.unreadable == {"cut_off": 1}
    assert len({answer.doc["cluster"] for answer in old.answers}) == 2
    assert "run with task version 1" in cli("report", FIXTURES / "logs-1").out

    shutil.copytree(FIXTURES / "logs-1", tmp_path / "logs")
    data = make_dataset(tmp_path / "tiny", size=2, errors="matched")
    run(oracle, MAIN_TASK, data, tmp_path / "logs", apply_chat_template=True)
    cli("report", tmp_path / "logs", "--out", tmp_path / "out")
    (found,) = json.loads((tmp_path / "out/report.json").read_text())["datasets"]
    versions = {entry["task_version"]: entry["model"] for entry in found["runs"]}
    assert "task version 1" in versions[1]
    assert "task version" not in versions[TASK_VERSION]
    assert f"task version 1 and {TASK_VERSION}" in (tmp_path / "out/tables.tex").read_text()


def test_version_1_with_think_end_token_cannot_be_read_again(tmp_path):
    shutil.copytree(FIXTURES / "logs-1", tmp_path / "logs")
    rewrite(tmp_path, lambda r: r["config"]["model_args"].update(think_end_token="</think>"))
    (old,) = read_logs([tmp_path]).runs
    assert old.unreadable == {}
    assert "do not tell cut-off thinking from an answer" in cautions_of(old)[0]


def test_compare_prints_only_what_can_be(small, tmp_path, cli):
    run(lambda r: oracle(r) if r.doc_id < 2 else "", MAIN_TASK, small, tmp_path / "a", limit=4)
    run(lambda r: "" if r.doc_id < 2 else oracle(r), MAIN_TASK, small, tmp_path / "b", limit=4)
    shown = cli("compare", tmp_path / "a", tmp_path / "b").out
    assert "+0.0 (-100.0 to +100.0) points" in shown
    assert "can detect" not in shown
    run(right_on(0.2), MAIN_TASK, small, tmp_path / "c")
    run(oracle, MAIN_TASK, small, tmp_path / "d")
    assert "rows, p < 0.001: B is better" in cli("compare", tmp_path / "c", tmp_path / "d").out


def test_an_answer_is_read_from_its_text_and_not_from_its_logged_label(small, tmp_path):
    run(lambda _: "Yes", MAIN_TASK, small, tmp_path)
    (samples,) = tmp_path.rglob("samples_*")
    samples.write_text(samples.read_text().replace('[["Yes"]]', '[["No"]]'))
    (only,) = read_logs([tmp_path]).runs
    assert {answer.label for answer in only.answers} == {"error"}
