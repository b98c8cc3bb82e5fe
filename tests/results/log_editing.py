"""Changing the logs and submissions that a test has made or copied."""

import json
import shutil

from support import FIXTURES


def rewrite(folder, change):
    path = next(folder.rglob("results_*.json"))
    results = json.loads(path.read_text())
    change(results)
    path.write_text(json.dumps(results))
    return path


def note(folder, task, **record):
    """Sets what the task noted about its run."""
    rewrite(folder, lambda r: r["configs"][task]["metadata"]["benedect"].update(record))


def rewrite_samples(folder, task, change):
    """`change` takes a sample, and gives it back, or None to drop it."""
    (path,) = folder.rglob(f"samples_{task}_2*")
    samples = filter(None, map(change, map(json.loads, path.read_text().splitlines())))
    path.write_text("".join(json.dumps(sample) + "\n" for sample in samples))


def copied(fixture, folder):
    return shutil.copytree(FIXTURES / fixture, folder)


def edited(source, target, change):
    content = json.loads(source.read_bytes())
    change(content, content["tasks"])
    target.parent.mkdir(exist_ok=True)
    target.write_text(json.dumps(content))
    return target


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
