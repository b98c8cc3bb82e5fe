import gzip
import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import FIXTURES

from benedect.leaderboard import submission_file
from benedect.leaderboard.submission import _storable
from benedect.leaderboard.submission_file import StoredAnswer, StoredTask, Submission
from benedect_data.exceptions import BenedectError
from benedect_scoring.attempts import AttemptDetails

DATA = ("--data", FIXTURES / "dataset-1")
HONEST = (FIXTURES / "submission-1.json").read_text()
UP_TO_ROWS = HONEST[: HONEST.index('{"id"')]
ROW = '{"id":"farm-e2de1c79733e5ad9-c","answer":"yes"},'

names = st.text(min_size=1, max_size=20)
numbers = st.floats(-1e30, 1e30)
any_setting = st.one_of(
    st.text(), st.booleans(), st.integers(), st.floats(), st.lists(st.text(), max_size=3)
)
entries = st.builds(
    StoredTask,
    task_version=st.integers(1, 9),
    scored_version=st.integers(1, 9),
    prompt=names,
    settings=st.dictionaries(names, any_setting.map(_storable), max_size=5),
    scores=st.dictionaries(names, numbers, max_size=3),
)
counts = st.none() | st.integers(0, 10**9)
details = st.builds(AttemptDetails, generated_tokens=counts, thinking_tokens=counts)
answers = st.text() | st.lists(numbers, max_size=4)
rows = st.lists(
    st.builds(
        StoredAnswer,
        id=names,
        attempt=st.integers(0, 9),
        answer=answers,
        details=st.none() | details,
    )
)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(
    names,
    st.dictionaries(names, st.tuples(entries, rows), min_size=1, max_size=3),
    st.sampled_from(["a.json", "a.json.gz"]),
)
def test_a_stored_submission_round_trips(tmp_path_factory, model, tasks, name):
    path, read = tmp_path_factory.mktemp("entry") / name, {task: [] for task in tasks}
    submission = Submission(
        format=3,
        model=model,
        revision=None,
        signature="data:8:" + "0" * 12,
        tasks={task: entry for task, (entry, _) in tasks.items()},
    )
    written = {task: own for task, (_, own) in tasks.items()}
    submission_file.write_submission(submission, written, path)
    assert (
        submission_file.read_submission(path, lambda task, row: read[task].append(row))
        == submission
    )
    assert read == written


def test_settings_keep_their_values():
    kept = ["{}" * 20_000, True, -3, 0.5, ["", "\n" * 300]]
    assert list(map(_storable, kept)) == kept
    as_text = [2**64 - 1, math.inf, {"a": [1]}]
    assert [json.loads(_storable(value)) for value in as_text] == as_text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_saved_again_in_another_order_and_encoding_verifies(tmp_path, cli, encoding):
    content = json.loads(HONEST, object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    (tmp_path / "a.json").write_text(json.dumps(content, indent=2), encoding, newline="\r\n")
    assert "accuracy 100.0" in cli("verify", tmp_path / "a.json", *DATA).out


@pytest.mark.parametrize("compress", [False, True])
@pytest.mark.parametrize(
    ("prefix", "repeated", "times", "message"),
    [
        (UP_TO_ROWS, "{},", 10**6, "damaged row, number 1 "),
        (UP_TO_ROWS, "null,", 10, "damaged row, number 1 "),
        (UP_TO_ROWS, ROW, 10**5, "rows repeated"),
        (UP_TO_ROWS, '{"id":"","answer":""},', 10**5, "not in the data"),
        (UP_TO_ROWS + '{"answer":[', "0,", 10**6, "16 MiB"),
        (UP_TO_ROWS + '{"answer":"', "a", 20 * 2**20, "16 MiB"),
        (UP_TO_ROWS, " ", 20 * 2**20, "16 MiB"),
        (UP_TO_ROWS, "[", 10**5, "nested"),
        (UP_TO_ROWS + "[", "9", 5000, "overflow"),
        (UP_TO_ROWS + '"\\udc00', '",', 1, "not valid JSON"),
        (UP_TO_ROWS, ROW, 1, "not valid JSON"),
        ('{"model":[', "[],", 10**6, "16 MiB"),
        ("{", '"model":1,', 10, "'model' twice"),
        ('{"format":4,"tasks":', "[", 10, "Upgrade"),
        ('{"tasks":null', "}", 1, "tasks is not an object"),
        ("", "[", 10**5, "top level is not an object"),
        ("", "", 0, "not valid JSON"),
    ],
    ids=lambda value: str(value)[-12:],
)
def test_only_the_bad_file_is_left_out(tmp_path, cli, prefix, repeated, times, message, compress):
    content = (prefix + repeated * times).encode()
    (tmp_path / "bad.json").write_bytes(gzip.compress(content, 1) if compress else content)
    (tmp_path / "good.json").write_text(HONEST)
    board = json.loads(cli("leaderboard", tmp_path, "--out", tmp_path / "s", *DATA, "--json").out)
    assert message in board["refused"]["bad.json"]
    assert [entry["file"] for entry in board["tables"][0]["entries"]] == ["good.json"]


def test_the_limit_is_on_the_unpacked_size(tmp_path, cli, monkeypatch):
    monkeypatch.setattr(submission_file, "MAX_UNPACKED_BYTES", 2**20)
    padded = HONEST.encode() + b" " * 2**20
    for content in (padded, gzip.compress(padded)):
        (tmp_path / "a.json").write_bytes(content)
        assert "more than the limit" in cli("verify", tmp_path / "a.json", *DATA, fails=True).err


def test_a_cut_archive_is_refused(tmp_path, cli):
    (tmp_path / "a.json.gz").write_bytes(gzip.compress(HONEST.encode())[:-20])
    assert "cannot be read" in cli("verify", tmp_path / "a.json.gz", fails=True).err


def test_nothing_is_written_that_could_not_be_read(tmp_path):
    submission = submission_file.read_submission(
        FIXTURES / "submission-1.json", lambda task, row: None
    )
    (task,), path = submission.tasks, tmp_path / "a.json"
    with pytest.raises(BenedectError, match="max_gen_toks"):
        submission_file.write_submission(
            submission, {task: [StoredAnswer(id="a", answer="a" * 2**23)]}, path
        )
    assert not path.exists()
