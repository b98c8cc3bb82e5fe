import os
import subprocess
import sys

import pytest

from benedect.outputs import publishing
from benedect_data.exceptions import BenedectError

KILLED = """
import os, pathlib, sys
from benedect.outputs import publishing

replace, left = pathlib.Path.replace, int(sys.argv[2])

def dying(*paths):
    global left
    if (left := left - 1) < 0:
        os._exit(9)
    return replace(*paths)

pathlib.Path.replace = dying
with publishing(pathlib.Path(sys.argv[1]), "report") as scratch:
    for name in "ac":
        (scratch / name).write_text("killed")
"""


def publish(folder, command, files):
    with publishing(folder, command) as scratch:
        for name, text in files.items():
            (scratch / name).write_text(text)


def files_in(folder):
    return {p.name: p.read_text() for p in folder.glob("[!.]*") if p.is_file()}


def as_the_first_release(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text)
    (folder / ".benedect-files").write_text("\n".join(sorted(files)))


def edit_later(path):
    path.write_text("mine")
    os.utime(path, (path.stat().st_mtime + 60,) * 2)


def test_a_command_replaces_and_removes_only_its_own_unchanged_files(tmp_path):
    publish(tmp_path, "report", dict.fromkeys("abc", "old"))
    publish(tmp_path, "sweep", {"d": "sweep"})
    (tmp_path / "c").write_text("mine")
    publish(tmp_path, "report", {"a": "new"})
    assert files_in(tmp_path) == {"a": "new", "c": "mine", "d": "sweep"}


@pytest.mark.parametrize(
    ("command", "name", "message"),
    [
        ("leaderboard", "index.html", "index.html belongs to `benedect report`"),
        ("report", "tables.tex", "tables.tex was changed"),
        ("report", "notes.txt", "notes.txt is a file that benedect did not write"),
    ],
)
@pytest.mark.parametrize("write", [as_the_first_release, lambda f, n: publish(f, "report", n)])
def test_nothing_is_replaced_until_the_way_is_clear(tmp_path, write, command, name, message):
    write(tmp_path, dict.fromkeys(["index.html", "report.json", "tables.tex"], "old"))
    edit_later(tmp_path / "tables.tex")
    edit_later(tmp_path / "notes.txt")
    before = files_in(tmp_path)
    with pytest.raises(BenedectError, match=message):
        publish(tmp_path, command, {"other": "new", name: "new"})
    assert files_in(tmp_path) == before
    (tmp_path / name).unlink()
    publish(tmp_path, command, {name: "new"})
    assert files_in(tmp_path)[name] == "new"


@pytest.mark.parametrize(("command", "name"), [("sweep", "sweep.csv"), ("report", "report.json")])
def test_files_of_the_first_release_are_set_aside_once(tmp_path, caplog, command, name):
    as_the_first_release(tmp_path, {name: "old", "figure": "old"})
    publish(tmp_path, "leaderboard", {"page": "board"})
    for text in ("new", "newer"):
        publish(tmp_path, command, {name: text})
    (aside,) = tmp_path.glob("earlier-*")
    assert files_in(aside) == {name: "old", "figure": "old"}
    assert files_in(tmp_path) == {name: "newer", "page": "board"}
    assert str(aside) in caplog.text


@pytest.mark.parametrize("renames", range(4))
def test_a_kill_leaves_nothing_in_the_way(tmp_path, renames):
    publish(tmp_path, "report", dict.fromkeys("ab", "old"))
    killed = subprocess.run([sys.executable, "-c", KILLED, tmp_path, str(renames)], check=False)
    assert killed.returncode == 9
    publish(tmp_path, "report", dict.fromkeys("ac", "new"))
    assert files_in(tmp_path) == dict.fromkeys("ac", "new")
    assert [path.name for path in tmp_path.glob(".*")] == [".benedect-files"]
