"""Rebuilding a dataset in place: caches, kills and other writers."""

import itertools
import json
import multiprocessing
import os
import shutil
import signal
import sys
import time

import datasets
import pytest
from support import make_dataset

from benedect_data import named
from benedect_data.dataset.edition import Edition
from benedect_data.dataset.rows import with_votes
from benedect_data.named import resolve
from benedect_data.storage import atomic
from benedect_data.storage.folder import check_replaceable, read_folder, write_folder

FORK = multiprocessing.get_context("fork")


@pytest.fixture(params=["in one step", "by two renames"])
def swap(request, monkeypatch, tmp_path_factory):
    if request.param == "by two renames":
        monkeypatch.setattr(atomic, "_exchange", lambda *folders: False)
    elif not atomic._exchange(tmp_path_factory.mktemp("a"), tmp_path_factory.mktemp("b")):
        pytest.skip("this file system cannot exchange folders")
    return request.param


def killed_at(step, write):
    """Runs `write` in a process that dies before its nth change on disk. False if it has fewer."""
    steps = itertools.count()

    def die_in_turn(event, arguments):
        changes = ("open", "os.mkdir", "os.rename", "os.remove", "os.rmdir", "shutil.rmtree")
        if event in changes and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    process = FORK.Process(target=lambda: sys.addaudithook(die_in_turn) or write())
    process.start()
    process.join()
    assert process.exitcode in (0, -signal.SIGKILL)
    return process.exitcode != 0


def together(*writes):
    processes = [FORK.Process(target=write) for write in writes]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0] * len(writes)


def test_datasets_never_serves_an_earlier_build(tmp_path):
    folder = tmp_path / "d"
    builds = [
        read_folder(make_dataset(folder, size=size, seed=seed))
        for size, seed in [(2, 0), (4, 0), (4, 1)]
    ]
    rows = [with_votes(row, {"factual": int(row["is_error"])}) for row in builds[-1].rows]
    builds.append(Edition("d", rows, builds[-1].origin))
    assert builds[-1].signature == builds[-2].signature
    for edition in builds:
        write_folder(edition, folder)
        assert datasets.load_dataset(str(folder), split="test").to_list() == edition.rows
    assert len({edition.to_dataset()._fingerprint for edition in builds}) == 4


@pytest.mark.slow
def test_a_kill_at_any_step_leaves_a_whole_dataset(small, matched, tmp_path, swap):
    old, new, folder = read_folder(small), read_folder(matched), tmp_path / "d"
    survivors, missing = set(), 0
    for step in itertools.count():
        write_folder(old, folder)
        assert not list(tmp_path.glob("*.partial"))
        if not killed_at(step, lambda: write_folder(new, folder)):
            break
        missing += not folder.exists()
        survivors.add(resolve(folder).hash)
    assert survivors == {old.hash, new.hash}
    assert (missing > 0) == (swap == "by two renames")


@pytest.mark.slow
def test_a_deleted_dataset_is_not_brought_back(small, tmp_path, swap):
    edition, folder = read_folder(small), tmp_path / "d"
    for step in itertools.count():
        write_folder(edition, folder)
        if not killed_at(step, lambda: write_folder(edition, folder)):
            break
        if folder.exists():
            shutil.rmtree(folder)
            assert not atomic.was_left_aside(folder)


def test_builds_at_once_do_not_destroy_each_other(small, matched, tmp_path, swap):
    editions, folder = [read_folder(small), read_folder(matched)], tmp_path / "d"

    def build(edition):
        for _ in range(10):
            check_replaceable(folder)
            write_folder(edition, folder)

    together(*(lambda edition=edition: build(edition) for edition in editions * 2))
    assert read_folder(folder).hash in {edition.hash for edition in editions}
    assert not list(tmp_path.glob("*.partial"))


def test_of_eight_processes_one_prepares_named_data(small, tmp_path, monkeypatch):
    edition = read_folder(small)

    def make(name):
        (tmp_path / f"made-by-{os.getpid()}").touch()
        time.sleep(0.2)
        return edition

    def use():
        assert resolve("public").rows == edition.rows

    monkeypatch.setenv("BENEDECT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setitem(named.PINS, "public", (edition.hash, edition.labels_hash))
    monkeypatch.setattr(named, "_make", make)
    together(*[use] * 8)
    assert len(list(tmp_path.glob("made-by-*"))) == 1


def test_a_killed_write_leaves_a_whole_file_and_the_next_clears_up(tmp_path):
    path, left = tmp_path / "scores [1].json", 0
    for step in itertools.count():
        atomic.write_file(path, "old")
        assert list(tmp_path.iterdir()) == [path]
        if not killed_at(step, lambda: atomic.write_file(path, "new")):
            break
        assert path.read_text() in ("old", "new")
        left += len(list(tmp_path.glob("*.partial")))
    assert left > 0


def test_writes_at_once_all_succeed(tmp_path):
    path = tmp_path / "scores.json"

    def write():
        for _ in range(50):
            atomic.write_file(path, json.dumps([os.getpid()] * 1000))
            assert len(json.loads(path.read_text())) == 1000

    together(*[write] * 4)
    assert list(tmp_path.iterdir()) == [path]
