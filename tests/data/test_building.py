import json
import shutil
from collections import Counter

import datasets
import pytest
from support import FIXTURES, passages

import benedect
from benedect_data.dataset.edition import SCHEMAS
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_data.storage.folder import write_folder


@pytest.fixture
def text(tmp_path):
    path = tmp_path / "farm.txt"
    path.write_text("\n".join(passages(60)))
    return path


@pytest.fixture
def build(cli, text):
    def run(out, *options, **expect):
        return cli(
            "build", out, f"--corpus=farm={text}", "--pairs-per-domain=20", *options, **expect
        )

    return run


@pytest.mark.slow
def test_public_is_pinned_and_laid_out_for_limit():
    assert resolve("public").signature == "public:10000:871cde42ffdb"
    assert resolve("public-matched").signature == "public-matched:10000:1dc1d9c1f572"
    assert "The American Presidency Project" in resolve("public").origin.sources[0]
    rows = benedect.load("public")
    assert rows[:10]["is_error"] == [False, True] * 5
    assert set(Counter(rows[:50]["domain"]).values()) == {10}
    assert len(set(rows["id"])) == 10000
    assert len(set(rows["passage_id"])) == 5000


@pytest.mark.slow
def test_the_five_real_corpora_give_10000_rows(cli, corpora, tmp_path):
    names = ("numeracy600k", "aclsent", "drop", "qa_text", "finnum")
    options = [f"--corpus={name}={corpora / name}" for name in names]
    built = json.loads(cli("build", tmp_path / "five", *options, "--json").out)
    assert built["rows"] == 10000
    assert {domain["passages"] for domain in built["domains"].values()} == {1000}
    assert len(built["operations"]) == 27
    assert 0.70 < built["floors"]["rule"] < built["floors"]["classifier"] < 0.85


def test_datasets_opens_the_folder(small):
    opened = datasets.load_dataset(str(small), split="test")
    assert opened.column_names == SCHEMAS[1].names
    assert opened.to_list() == benedect.load(small).to_list()


def test_format_1_still_opens():
    edition = resolve(FIXTURES / "dataset-1")
    assert edition.signature == "dataset-1:8:8bc82375d2a3"
    assert edition.stats.domains["farm"].pairs == 4


def test_format_1_is_written_as_it_was_read(cli, tmp_path):
    stored = json.loads((FIXTURES / "dataset-1/benedect.json").read_text())
    write_folder(resolve(FIXTURES / "dataset-1"), tmp_path / "again")
    written = json.loads((tmp_path / "again/benedect.json").read_text())
    stored["stats"]["floors"] |= {"version": 2, "locate": 0.5}
    assert written | {"sha256": None} == stored | {"sha256": None, "labels_hash": "e6eefa3f64bf"}
    shown = json.loads(cli("stats", tmp_path / "again", "--json").out)
    assert shown["floors"] == stored["stats"]["floors"]


def test_eval_yaml_is_written_only_on_request(build, tmp_path):
    folder = shutil.copytree(FIXTURES / "dataset-2-floors", tmp_path / "released")
    assert (folder / "eval.yaml").exists()
    for options in ([], ["--eval-yaml"], []):
        build(folder, *options)
        assert (folder / "eval.yaml").exists() == bool(options)
        assert len(resolve(folder).rows) == 40


@pytest.mark.slow
def test_a_build_from_the_public_text_says_when_it_repeats_the_test_set(cli, tmp_path):
    def built(*options):
        out = cli("build", tmp_path / "out", "--pairs-per-domain=4", "--json", *options).out
        return json.loads(out)["seed"], json.loads(out)["notes"][-1]

    seed, note = built()
    assert seed == 0 and note.startswith("35 of these 40 rows are rows of the test set public,")
    assert "set public-matched," in built("--from=public", "--errors=matched", "--seed=0")[1]
    seed, note = built("--from=public")
    assert seed != 0 and "test set" not in note


def test_rows_depend_on_the_seed_and_not_on_file_order(cli, tmp_path):
    texts = passages(60)
    for name, lines in {"a": texts[:30], "b": texts[30:], "all": texts[::-1]}.items():
        (tmp_path / f"{name}.txt").write_text("\n".join(lines))

    def signature(*files, seed=0):
        options = [f"--corpus=farm={tmp_path / name}.txt" for name in files]
        cli("build", tmp_path / "out", *options, "--pairs-per-domain=20", f"--seed={seed}")
        return resolve(tmp_path / "out").signature

    assert signature("a", "b") == signature("b", "a") == signature("all")
    assert signature("all", seed=1) != signature("all")


def test_a_corpus_joins_the_passages_of_other_data(cli, small, text, tmp_path):
    options = (tmp_path / "out", f"--from={small}", "--pairs-per-domain=6")
    built = json.loads(cli("build", *options, f"--corpus=mine={text}", "--json").out)
    assert {name: domain["pairs"] for name, domain in built["domains"].items()} == {
        "farm": 6,
        "mine": 6,
        "shop": 6,
    }
    assert built["command"] == (
        "benedect build OUT --from small --corpus mine=farm.txt --pairs-per-domain 6 --seed 0 "
        "--errors paper"
    )
    clash = cli("build", *options, f"--corpus=farm={text}", fails=True)
    assert "already has a domain farm" in clash.err


def test_too_few_passages_says_how_many_and_why(cli, tmp_path):
    lines = [*passages(3), *passages(2), "No digits here.", "A long 1 " + "x" * 60_000]
    (tmp_path / "few.txt").write_text("\n".join(lines))
    error = cli("build", tmp_path / "out", f"--corpus=few={tmp_path}/few.txt", fails=True).err
    for part in ("3 usable", "2 repeated", "1 with no number", "1 too long", "-domain 3"):
        assert part in error
    assert not (tmp_path / "out").exists()


def test_never_overwrites_what_it_did_not_make(build, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/thesis.tex").write_text("precious")
    assert "did not make it" in build(tmp_path / "mine", fails=True).err
    build(tmp_path / "ours")
    build(tmp_path / "ours", "--seed=1")
    (tmp_path / "ours/README.md").write_text("my edits")
    assert "README.md" in build(tmp_path / "ours", fails=True).err
    assert (tmp_path / "mine/thesis.tex").read_text() == "precious"
    assert (tmp_path / "ours/README.md").read_text() == "my edits"
    assert len(resolve(tmp_path / "ours").rows) == 40


def test_the_card_has_the_floors_and_no_local_path(build, tmp_path):
    build(tmp_path / "official")
    card = (tmp_path / "official/README.md").read_text()
    assert "negative, decimal or zero" in card and "naming the number that looks odd" in card
    assert "--corpus farm=farm.txt" in card
    assert str(tmp_path) not in card + (tmp_path / "official/benedect.json").read_text()
    assert resolve(tmp_path / "official").name == "local-official"


def test_a_changed_or_newer_folder_is_refused(small, matched, tmp_path):
    folder = shutil.copytree(small, tmp_path / "copy")
    assert resolve(folder).signature == resolve(small).signature
    shutil.copy(matched / "test.parquet", folder)
    with pytest.raises(BenedectError, match="changed after it was built"):
        resolve(folder)
    (folder / "benedect.json").write_text('{"format": 4}')
    with pytest.raises(BenedectError, match=r"format 4.*Upgrade"):
        resolve(folder)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": null', "at format"),
        ('"format": 1', '"format": 0', "at format"),
        ('"format": 1', '"format": ' + "9" * 400, "over 100 digits"),
        ('"pairs": 4', '"pairs": ' + "9" * 5000, "over 100 digits"),
        ('"rule": 0.5', '"rule": NaN', "at stats.floors.rule"),
        ('"notes": [', '"notes": [null, ', "at origin.notes.0"),
        ('"format": 1', '"format": 1, "x": ' + "[" * 200 + "]" * 200, "nested over 50"),
        ('"format": 1', '"format": ' + "[" * 100_000, "nested over 50"),
    ],
    ids=range(8),
)
def test_a_damaged_manifest_says_where(tmp_path, old, new, message):
    manifest = shutil.copytree(FIXTURES / "dataset-1", tmp_path / "d") / "benedect.json"
    manifest.write_text(manifest.read_text().replace(old, new))
    with pytest.raises(BenedectError, match=f"benedect.json.*{message}"):
        resolve(tmp_path / "d")


@pytest.mark.parametrize(
    ("change", "schema", "message"),
    [
        ({"domain": None}, SCHEMAS[1], "row 1: a value is missing"),
        ({"is_error": True}, SCHEMAS[1], "row 1: twins are adjacent"),
        ({}, SCHEMAS[1].remove(0), "columns"),
    ],
)
def test_rows_that_another_program_wrote_are_checked(
    small, tmp_path, rewrite_rows, change, schema, message
):
    folder = shutil.copytree(small, tmp_path / "d")
    rewrite_rows(folder, [row | change for row in resolve(small).rows], schema)
    with pytest.raises(BenedectError, match=message):
        resolve(folder)


def test_stats_prints_table_1_and_the_floors(cli, small, matched):
    shown = cli("stats", small).out
    assert all(word in shown for word in ("Integers", "shop", "swap", "Passage-blind floors"))
    assert f'error": {resolve(small).stats.floors.heuristic:.1%}' in shown
    assert "exactly 50%" in cli("stats", matched).out
    assert "public-matched" in cli("stats", "pubic", fails=True).err


@pytest.mark.slow
def test_stats_of_the_public_data(cli):
    shown = cli("stats", "public").out
    assert all(word in shown for word in ("Integers", "speeches_early", "*(-1)", "70.6%", "rule"))
    assert "exactly 50%" in cli("stats", "public-matched").out
