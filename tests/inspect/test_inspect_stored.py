"""Logs that Inspect 0.3.299 wrote of scripted answers. Reading them needs no Inspect."""

import json
import re
import shutil
from collections import Counter

import pytest
from support import FIXTURES

from benedect.analysis import inspect_files
from benedect.analysis.logs import read_logs
from benedect.analysis.runners import in_inspects_words
from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds import kind_of
from lm_eval_tasks.benedect.harness import diagnosis

LOGS = FIXTURES / "inspect-1"


@pytest.fixture
def log():
    return json.loads((LOGS / "zero_correct.json").read_text())


def read(folder, **logs):
    for name, log in logs.items():
        (folder / f"{name}.json").write_text(json.dumps(log))
    return read_logs([folder], required=False)


def test_format_1_opens_whole():
    logs = read_logs([LOGS])
    locate, verdicts = logs.runs
    assert logs.notes == []
    assert {run.data.signature for run in logs.runs} == {"provable:10000:7985535a86e7"}
    assert (locate.task, locate.mode) == ("benedect_locate", ("thinking", "temperature=0.5"))
    assert (locate.attempts, locate.refused, locate.record.thinking_budget) == (2, 2, 8192)
    assert (locate.headline.value, locate.headline.stderr) == (13 / 16, pytest.approx(0.1875))
    assert locate.answers[0].responses[0][1:] == ("stop", (100, 90, 479, None))
    assert (verdicts.model, verdicts.headline.value, verdicts.thinking) == ("m", 0.75, False)
    assert verdicts.headline_by_filter == {"strict": 0.75}
    assert all(run.has_standard_prompt and run.record.had_limit for run in logs.runs)


def test_a_stored_log_can_be_submitted(cli, tmp_path):
    cli("submit", LOGS / "locate.eval", "--out", tmp_path / "entry.json", "--partial")
    task = json.loads((tmp_path / "entry.json").read_text())["tasks"]["benedect_locate"]
    assert (task["limit"], task["attempts"], len(task["rows"])) == (8, 2, 16)
    assert task["settings"].items() >= {"runner": "inspect", "backend": "openai-api"}.items()
    assert "127.0.0.1" not in json.dumps(task)


@pytest.mark.parametrize(
    ("status", "ending"), [("cancelled", "was cancelled"), ("started", "is still running")]
)
def test_an_unfinished_log_is_left_out(tmp_path, log, status, ending):
    logs = read(tmp_path, a=log | {"status": status})
    assert not logs.runs
    assert ending in logs.notes[0] and f"inspect eval-retry {tmp_path}/a.json" in logs.notes[0]


def test_a_run_that_was_refused_is_not_worth_a_retry(tmp_path, log):
    (note,) = read(tmp_path, a=log | {"status": "error", "samples": []}).notes
    assert note.endswith("stopped on an error, and holds no answers.")


def test_an_archive_without_its_header_is_of_a_run_that_was_killed(tmp_path):
    zipfile = inspect_files.zipfile
    with (
        zipfile.ZipFile(LOGS / "locate.eval") as whole,
        zipfile.ZipFile(tmp_path / "a.eval", "w") as part,
    ):
        for name in set(whole.namelist()) - {"header.json"}:
            part.writestr(name, whole.read(name))
    assert "or was killed" in read(tmp_path).notes[0]


def test_a_log_is_known_by_its_name_whatever_it_starts_with(tmp_path, log):
    name = "2027-01-01T08-05-41-00-00_zero-correct_MjU4uvwsyZnLbuaXyEub4B"
    assert read(tmp_path, **{name: dict(reversed(log.items()))}).runs[0].headline.value == 0.75
    assert "cut off or damaged" in read(tmp_path, **{name: ""}).notes[0]


def test_a_copy_counts_once(tmp_path):
    for name in ("a.eval", "b.EVAL"):
        shutil.copy(LOGS / "locate.eval", tmp_path / name)
    logs = read(tmp_path)
    assert ([run.attempts for run in logs.runs], logs.notes) == ([2], [])


def test_an_invalidated_sample_takes_its_twin_along(tmp_path, log):
    log["samples"][0]["invalidation"] = {"author": "someone"}
    (run,) = read(tmp_path, a=log).runs
    assert run.headline.n == 2
    assert run.record.broken.startswith("1 of 4 samples")


def test_samples_of_other_data_are_refused(tmp_path, log):
    log["samples"][0]["metadata"]["benedect"]["data"] = "0123456789ab 0123456789ab"
    assert "on other data" in read(tmp_path, a=log).notes[0]


@pytest.mark.parametrize("field", ["format", "task_version"])
def test_a_later_log_asks_for_an_upgrade(tmp_path, log, field):
    log["eval"]["metadata"]["benedect"][field] = 99
    assert "Upgrade benedect" in read(tmp_path, a=log).notes[0]


@pytest.mark.parametrize("name", ["locate.eval", "zero_correct.json"])
@pytest.mark.parametrize("damage", [lambda b: b[:5000], lambda b: b[:9000] + b[9050:]])
def test_a_damaged_log_is_named(tmp_path, name, damage):
    (tmp_path / name).write_bytes(damage((LOGS / name).read_bytes()))
    with pytest.raises(BenedectError, match="cut off or damaged"):
        read_logs([tmp_path / name])


def test_advice_names_no_option_of_lm_eval():
    reasons = ("cut_off", "empty", "passage_continued", "no_verdict")
    advice = [
        *diagnosis.cut_off_cautions(kind_of("benedect_audit"), diagnosis.CutOff(9, 4), 10),
        *(str(diagnosis.cut_off_error(9, 16, 512, limited)) for limited in (False, True)),
        diagnosis.unreadable_warning(Counter(reasons), 4),
    ]
    worded = in_inspects_words(" ".join(advice))
    assert "--max-tokens 8192" in worded
    assert not re.search(r"--\w+_|max_\w+", worded)
