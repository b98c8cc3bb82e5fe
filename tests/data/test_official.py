import gzip
import json
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from support import passages, release_record

from benedect_data.dataset.edition import NAMES
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_data.sources import download
from benedect_data.sources.official.pinned import RELEASE
from benedect_data.sources.official.release import read_release

STORY = "Tom had 12 hens and a goat, and he fed them all before school each day."
RECORDS = {
    str(index): release_record(text, text.split()[3], "5", error_annotation={"Anomaly": 2})
    for index, text in enumerate(passages(30))
}
CONTENT = json.dumps(RECORDS, indent=1).encode()


@pytest.fixture
def pin(tmp_path, monkeypatch):
    """Makes some content the pinned release, in an empty cache."""
    monkeypatch.setenv("BENEDECT_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)

    def pinned(content):
        (tmp_path / "release.json").write_bytes(content)
        blob = subprocess.check_output(["git", "hash-object", "--stdin"], input=content)
        monkeypatch.setattr(RELEASE, "blob_id", blob.decode().strip())
        return tmp_path / "release.json"

    return pinned


@pytest.fixture
def server(pin, monkeypatch):
    """Plays the replies that a test appends to `script`, and repeats the last."""
    pin(CONTENT)
    released = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            reply = served.script[min(served.requests, len(served.script) - 1)]
            served.requests += 1
            if reply == "silent":
                released.wait(30)
                return
            if reply == "compressed, of no stated length":
                self.send_response(200)
                self.send_header("Content-Encoding", "gzip")
                self.end_headers()
                self.wfile.write(gzip.compress(CONTENT))
                return
            body = {"whole": CONTENT, "cut": CONTENT[:100], "other": CONTENT[::-1]}.get(reply, b"")
            self.send_response(reply if isinstance(reply, int) else 200)
            self.send_header("Content-Length", str(len(CONTENT) if body else 0))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    served = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    served.script, served.requests = [], 0
    threading.Thread(target=served.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("BENEDECT_OFFICIAL_URL", f"http://127.0.0.1:{served.server_port}/file")
    monkeypatch.setattr(download, "_TIMEOUT_SECONDS", 0.5)
    monkeypatch.setattr(download, "_PAUSE_SECONDS", 0)
    yield served
    released.set()
    served.shutdown()
    served.server_close()


def test_retries_then_downloads_once_and_works_offline(server, cli, monkeypatch):
    server.script += [503, "cut", "silent", "whole"]
    assert "60 rows, signature official:60:" in cli("fetch").out
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert resolve().name == "official"
    assert server.requests == 4


def test_a_mirror_may_compress_the_file(server):
    server.script.append("compressed, of no stated length")
    assert RELEASE.path().read_bytes() == CONTENT


@pytest.mark.parametrize("reply", [404, "cut", "other", "silent"])
def test_a_failed_download_gives_both_ways_out_and_leaves_nothing(server, tmp_path, reply):
    server.script.append(reply)
    with pytest.raises(BenedectError, match=r"(?s)benedect fetch --file.*benedect_data=public"):
        resolve("official")
    assert {path.suffix for path in (tmp_path / "cache").rglob("*")} <= {".lock"}


def test_offline_makes_no_request(server, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(BenedectError, match="HF_HUB_OFFLINE"):
        resolve("official")
    assert server.requests == 0


def test_only_the_pinned_file_becomes_official(pin, cli, tmp_path):
    copy = pin(CONTENT)
    other = tmp_path / "official.json"
    other.write_text(json.dumps(RECORDS))
    assert f"benedect_data={other}" in cli("fetch", "--file", other, fails=True).err
    assert resolve(other).name == "local-official"
    copy.write_bytes(CONTENT.replace(b"\n", b"\r\n"))
    cli("fetch", "--file", copy)
    assert resolve("official").hash == resolve(other).hash


def test_fresh_and_matched_editions_drop_the_human_labels(pin, cli, tmp_path):
    cli("fetch", "--file", pin(CONTENT))
    cli("build", tmp_path / "fresh", "--from=official", "--seed=7")
    official = resolve("official")
    assert official.rows[1]["label_source"] == "human"
    for edition in (resolve(tmp_path / "fresh"), resolve("official-matched")):
        assert edition.hash != official.hash
        assert {r["passage"] for r in edition.rows[::2]} <= {
            r["passage"] for r in official.rows[::2]
        }
        assert len(edition.rows) > 40
        assert not any(
            r["label_source"] == "human" or any(r["votes"].values()) for r in edition.rows
        )


def read(tmp_path, *records):
    (tmp_path / "release.json").write_text(json.dumps([RECORDS["0"], *records]))
    return read_release(tmp_path / "release.json")


@pytest.mark.parametrize("text", ["", None, "absent", "[WITHHELD]", "see race/train/high/12.txt"])
def test_withheld_passages_are_left_out_and_counted(tmp_path, text):
    record = release_record(STORY, "12", "120", passage_id="race/train/high/12.txt")
    record |= {"correct_passage": text, "error_passage": text}
    release = read(tmp_path, {key: value for key, value in record.items() if value != "absent"})
    assert len(release.pairs) == 1
    assert "Left out 1 pairs" in release.to_edition("x", "").origin.notes[1]


@pytest.mark.parametrize(
    "change",
    [
        {"target_start_char": 3},
        {"target_start_char": None, "operation": None},
        {"error_passage": None},
        {"correct_passage": None},
        {"correct_number": 12, "target_start_char": "8", "error_annotation": [1]},
    ],
)
def test_odd_records_are_repaired(tmp_path, change):
    right, wrong = read(tmp_path, release_record(STORY, "12", "120", **change)).pairs[1].twins()
    assert (right["passage"], wrong["passage"]) == (STORY, STORY.replace("12", "120"))


@pytest.mark.parametrize("key", RECORDS["0"])
@pytest.mark.parametrize("value", [None, 10**400, [[None]]], ids=["null", "huge", "nested"])
def test_no_field_breaks_the_reader_or_becomes_none(tmp_path, key, value):
    edition = read(tmp_path, release_record(STORY, "12", "120", **{key: value})).to_edition("x", "")
    assert "None" not in json.dumps([edition.table.to_pylist(), edition.stats.model_dump()])


def test_hopeless_records_are_skipped_and_counted(tmp_path):
    lost = release_record(STORY, "12", "120", correct_number="99")
    half_emoji = release_record(STORY + "\ud83d", "12", "120")
    release = read(tmp_path, None, {}, release_record(STORY, "12", "12.0"), lost, half_emoji)
    assert release.oddities.total() == 4
    assert len(release.to_edition("x", "").to_dataset()) == 4


@pytest.mark.parametrize(
    ("votes", "classes", "source"),
    [
        ({"Type Error": 2, "Anomaly": 1}, ["type"], "human"),
        ({"Type Error": 2, "Error in Number Relationships": 2}, ["type", "relationship"], "human"),
        ({"Type Error": 0}, [], "none"),
    ],
)
def test_votes_become_classes(tmp_path, votes, classes, source):
    record = release_record(STORY, "12", "120", error_annotation=votes)
    right, wrong = read(tmp_path, record).pairs[1].twins()
    assert (wrong["error_classes"], wrong["label_source"]) == (classes, source)
    assert right["error_classes"] == []


def blanked(records):
    hidden = {"correct_passage": "", "error_passage": ""}
    withheld = ("mc", "race", "reclor")
    return json.dumps(
        {
            k: r | hidden if str(r["passage_id"]).startswith(withheld) else r
            for k, r in records.items()
        }
    ).encode()


def test_official_full_waits_for_every_passage(pin, cli, tmp_path):
    ids = ("mc160.train.0", "race/train/high/1.txt", "reclor_train_4")
    records = RECORDS | {i: release_record(STORY, "12", "120", passage_id=i) for i in ids}
    cli("fetch", "--file", pin(blanked(records)))
    raw = tmp_path / "raw"
    (raw / "RACE/train/high").mkdir(parents=True)
    (raw / "mc160.train.tsv").write_text(f"mc160.train.0\tAuthor: 1\t{STORY}\r\n")
    (raw / "RACE/train/high/1.txt").write_text(json.dumps({"article": "So " + STORY}))
    error = cli("fetch", "--raw-data", raw, fails=True).err
    assert "RACE: 1 pairs whose passage does not match" in error
    assert "ReClor: 1 pairs whose passage is missing" in error
    assert "--raw-data" in cli("stats", "official-full", fails=True).err
    (raw / "RACE/train/high/1.txt").write_text(json.dumps({"article": STORY}))
    (raw / "train.json").write_text(json.dumps([{"id_string": "train_4", "context": STORY}]))
    cli("fetch", "--raw-data", raw)
    assert (len(resolve("official").rows), len(resolve("official-full").rows)) == (60, 66)


@pytest.fixture
def race(pin, cli, tmp_path):
    """Pins a release that withholds one passage with two errors. Writes a copy of that passage."""
    name = "race/train/high/1.txt"
    records = {n: release_record(STORY + " All 3.", n, "5", passage_id=name) for n in ("12", "3")}
    cli("fetch", "--file", pin(blanked(RECORDS | {f"r{n}": r for n, r in records.items()})))

    def write(article, copy="RACE", **fields):
        folder = tmp_path / "raw" / copy / "train/high"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "1.txt").write_text(json.dumps({"article": article, "id": "high1.txt", **fields}))
        return "--raw-data", tmp_path / "raw"

    return write


def test_official_full_follows_its_raw_data_and_claims_no_more(race, cli):
    for ending in (" All 3.", " All 3. The end."):
        shown = cli("fetch", *race(STORY + ending)).out
        assert "may differ from the paper's" in " ".join(shown.split())
        assert STORY + ending in {row["passage"] for row in resolve("official-full").rows}
    kept = resolve("official-full").signature
    cli("fetch", *race("Another text."), fails=True)
    assert resolve("official-full").signature == kept


def test_official_full_checks_all_that_the_release_says(race, cli):
    def refusal(*options):
        return " ".join(cli("fetch", *options, fails=True).err.split())

    assert "2 pairs whose passage does not match" in refusal(*race(STORY + " All 30."))
    assert "holds the passage 'high2.txt'" in refusal(*race(STORY + " All 3.", id="high2.txt"))
    race(STORY + " All 3.")
    assert "several versions" in refusal(*race(STORY + " All 3!", copy="other"))


@pytest.mark.slow
def test_real_withheld_passages_come_back_exactly(pin, cli, corpora):
    original = corpora / "benedect_official/recovered_records.json"
    partial = pin(blanked(json.loads(original.read_text())))
    assert "Left out 275 pairs" in cli("fetch", "--file", partial).out
    cli("fetch", "--raw-data", corpora / "raw_data")
    assert resolve("official-full").rows == resolve(original).rows
    assert [resolve(name).signature for name in NAMES if name.startswith("official")] == [
        "official:400:fea9e78437f8",
        "official-full:950:6da2176d75bf",
        "official-matched:288:d26d04180cef",
    ]
