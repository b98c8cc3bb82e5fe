"""`benedect sweep --revisions`, against a stand-in for the Hub on loopback."""

import hashlib
import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from huggingface_hub import constants
from small_models import margin_of, save, small_model

REPOSITORY = "lab/tiny"
REVISIONS = ["step0", "step8", "step16", "step100", "main", "step-old"]


def sha(content):
    return hashlib.sha1(content).hexdigest()


def entry(path, has_hashes):
    content = path.read_bytes()
    listed = {"type": "file", "path": path.name, "size": len(content), "oid": "0" * 40}
    lfs = {"oid": hashlib.sha256(content).hexdigest(), "size": len(content), "pointerSize": 130}
    return listed | ({"lfs": lfs} if has_hashes and path.suffix != ".json" else {})


@pytest.fixture
def hub(tmp_path, monkeypatch):
    state = SimpleNamespace(downloads=[], refused=None, has_hashes=True, cache=tmp_path / "cache")
    names = {sha(name.encode()): name for name in REVISIONS}
    for variant, name in enumerate(REVISIONS):
        save(tmp_path / "hub" / name, variant)
        for unwanted in ("optimizer.pt", "pytorch_model.bin"):
            (tmp_path / "hub" / name / unwanted).write_bytes(b"large")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = urlsplit(self.path).path.removeprefix("/api/models")
            action, commit, file, *_ = [*path.split("/")[3:], "", ""]
            name = names.get(commit)
            if not path.startswith(f"/{REPOSITORY}/") or (name and name == state.refused):
                return self.reply(404 if name is None else 403, b"{}")
            if action == "refs":
                refs = [{"name": n, "ref": n, "targetCommit": c} for c, n in names.items()]
                listed = {"branches": refs, "tags": [], "converts": []}
                return self.reply(200, json.dumps(listed).encode())
            folder = tmp_path / "hub" / name
            if action == "tree":
                files = [entry(path, state.has_hashes) for path in folder.iterdir()]
                return self.reply(200, json.dumps(files).encode())
            if self.command == "GET":
                state.downloads.append((name, file))
            return self.reply(200, (folder / file).read_bytes(), commit)

        do_HEAD = do_GET

        def reply(self, status, body, commit=""):
            self.send_response(status)
            headers = {"Content-Length": len(body), "ETag": sha(body), "X-Repo-Commit": commit}
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body * (self.command == "GET"))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(state.cache))
        monkeypatch.chdir(tmp_path)
        yield state
        server.shutdown()


def test_revisions_are_scored_in_order_and_only_once(hub, sweep, matched):
    first = sweep("--revisions=step*", "--every=2", folder=REPOSITORY)
    assert list(first.by_name) == ["step0", "step16", "step100"]
    assert first.margins[16] == margin_of(small_model(2), matched)
    assert (list(first.json["skipped"]), first.json["cautions"]) == (["step-old"], [])
    assert not {"optimizer.pt", "pytorch_model.bin"} & {file for _, file in hub.downloads}
    assert list(hub.cache.rglob("model.safetensors"))
    hub.downloads.clear()
    again = sweep("--revisions=step?,main", folder=REPOSITORY)
    assert list(again.by_name) == ["step0", "step8", "step16", "step100", "main"]
    assert {name for name, _ in hub.downloads} == {"step8", "main"}


def test_a_broken_sweep_resumes_and_downloads_are_deleted(hub, sweep, tmp_path):
    options = ("--revisions=step*", "--delete-downloads")
    hub.refused = "step16"
    message = sweep(*options, folder=REPOSITORY, fails=True).err
    assert "step16 cannot be scored" in message
    assert "403" in message
    hub.refused = None
    assert sweep(*options, folder=REPOSITORY).scored == 2
    assert not [*hub.cache.rglob("*.safetensors"), *tmp_path.glob("benedect-sweep/*/.downloads")]
    assert len(sweep(folder="benedect-sweep/lab--tiny").margins) == 4


def copy_weights(tmp_path, source, *targets):
    for target in targets:
        shutil.copy(tmp_path / "hub" / source / "model.safetensors", tmp_path / "hub" / target)


@pytest.mark.parametrize("has_hashes", [True, False])
def test_identical_revisions_are_no_curve(hub, sweep, tmp_path, has_hashes):
    hub.has_hashes = has_hashes
    copy_weights(tmp_path, "step100", "step0")
    done = sweep("--revisions=step*", folder=REPOSITORY)
    assert list(done.by_name) == ["step8", "step16"]
    assert "step0, step100 have identical weights" in done.json["skipped"]["step0"]
    assert ("step0" in dict(hub.downloads)) != has_hashes
    assert sweep(folder="benedect-sweep/lab--tiny").margins == done.margins


def test_a_copy_of_a_revision_that_was_not_chosen_is_never_downloaded(hub, sweep, tmp_path):
    copy_weights(tmp_path, "main", "step0", "step16")
    message = sweep("--revisions=step0", folder=REPOSITORY, fails=True).err
    assert "step0, step16, main have identical weights" in message
    assert not hub.downloads
    assert list(sweep("--revisions=step?", folder=REPOSITORY).by_name) == ["step8"]
    assert list(sweep("--revisions=main", folder=REPOSITORY).by_name) == ["step8", "main"]


def test_main_may_be_the_last_step(hub, sweep, tmp_path):
    copy_weights(tmp_path, "step100", "main")
    done = sweep("--revisions=step1*,main", folder=REPOSITORY)
    assert (list(done.by_name), done.json["cautions"]) == (["step16", "step100"], [])
    assert done.json["skipped"] == {"main": "it has the weights of step100."}
    assert "main" not in dict(hub.downloads)


def test_a_repositorys_scores_stand_in_for_nothing_else(hub, sweep, run):
    sweep("--revisions=step8", "--out=out", folder=REPOSITORY)
    save(run / "step100", 9)
    for other in ("lab/other", run):
        assert "scores of lab/tiny" in sweep("--out=out", folder=other, fails=True).err


def test_a_wrong_name_or_pattern_is_explained(hub, sweep):
    assert "Cannot list the revisions" in sweep("--revisions=*", folder="lab/none", fails=True).err
    assert "such as main, step-old" in sweep("--revisions=ckpt*", folder=REPOSITORY, fails=True).err
    assert "--revisions" in sweep(folder=REPOSITORY, fails=True).err
