import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from benedect_data.exceptions import BenedectError
from benedect_data.sources.download import blob_id, cache_copy
from benedect_data.sources.tatqa_files import FILES

CONTENTS = [b"[1]\n", b"[2]\n"]
PINNED = [replace(f, blob_id=blob_id(c)) for f, c in zip(FILES, CONTENTS, strict=True)]


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("BENEDECT_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)


@pytest.fixture
def mirror(tmp_path):
    """A served folder, and its address."""
    (tmp_path / "mirror").mkdir()
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield tmp_path / "mirror", f"http://127.0.0.1:{server.server_port}/mirror"
        server.shutdown()


@pytest.mark.parametrize("ending", ["", "/"])
def test_both_files_come_once_from_the_mirrors_folder(mirror, monkeypatch, ending):
    folder, address = mirror
    monkeypatch.setenv("BENEDECT_TATQA_URL", address + ending)
    for file, content in zip(PINNED, CONTENTS, strict=True):
        (folder / file.name).write_bytes(content)
    assert [file.path().read_bytes() for file in PINNED] == CONTENTS
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert [file.path().read_bytes() for file in PINNED] == CONTENTS


def test_a_failed_download_names_both_ways_out(mirror, monkeypatch):
    monkeypatch.setenv("BENEDECT_TATQA_URL", mirror[1])
    with pytest.raises(BenedectError, match=r"tatqa data is not available.*404") as refusal:
        PINNED[0].path()
    command = f"benedect fetch tatqa --file {FILES[0].name} --file {FILES[1].name}"
    for part in (command, "benedect_data=ledger", FILES[0].url, FILES[1].url):
        assert part in str(refusal.value)


def test_a_copy_is_known_by_its_content(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    copy = tmp_path / FILES[0].name
    copy.write_bytes(b"[2]\r\n")
    assert cache_copy(copy, PINNED).path().read_bytes() == CONTENTS[1]
    with pytest.raises(BenedectError, match="HF_HUB_OFFLINE"):
        PINNED[0].path()
    copy.write_bytes(b"[3]\n")
    with pytest.raises(BenedectError, match="cannot become `tatqa`"):
        cache_copy(copy, PINNED)


def test_the_real_files_are_the_pinned_ones(corpora):
    assert [cache_copy(corpora / "tatqa" / file.name, FILES) for file in FILES] == list(FILES)
