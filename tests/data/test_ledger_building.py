"""`benedect build --from ledger`, and folders of format 3."""

import copy
import json
import re
import shutil

import pytest
from support import FIXTURES

import benedect
from benedect_data.dataset.edition import SCHEMAS
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve

FIXTURE = FIXTURES / "dataset-3"


@pytest.fixture
def build(cli, tmp_path):
    def run(*options, name="fresh", source="ledger", **expect):
        return cli("build", tmp_path / name, "--from", source, *options, **expect)

    return run


def test_format_3_still_opens():
    edition = resolve(FIXTURE)
    assert (edition.format, edition.signature) == (3, "dataset-3:12:1cc0ca039342")
    assert edition.stats.floors.always_none == 0.25
    columns = ["id", "domain", "passage", "decimal_mark", "figures", "errors", "slips"]
    assert benedect.load(FIXTURE).column_names == columns


@pytest.mark.slow
def test_the_card_has_a_checker_that_runs_and_a_command_that_rebuilds(build, cli, tmp_path):
    build("--seed=7", "--figures=20..90", "--documents=9")
    edition, card = resolve(tmp_path / "fresh"), (tmp_path / "fresh/README.md").read_text()
    assert [row["figures"] for row in edition.rows] == [20, 40, 80] * 3
    assert "model-written" in card and "benedect_audit" in card
    script = {"FOLDER": str(tmp_path / "fresh")}
    exec(re.search(r"```python\n(.*?)```", card, re.DOTALL)[1], script)
    assert script["row"] == edition.rows[-1]
    cli("build", tmp_path / "again", *re.search("benedect build OUT (.*)", card)[1].split())
    assert resolve(tmp_path / "again").hash == edition.hash


def test_with_no_seed_one_is_drawn_and_seed_0_is_marked_as_the_test_set(build):
    drawn = json.loads(build("--figures=16", "--documents=2", "--json").out)
    assert drawn["seed"] and "test set" not in str(drawn["notes"])
    notes = json.loads(build("--seed=0", "--figures=16..32", "--documents=2", "--json").out)[
        "notes"
    ]
    assert "2 of these 2 rows are rows of the test set ledger," in notes[-1]


def test_stats_shows_the_sizes_the_errors_and_the_floors(cli):
    shown = cli("stats", FIXTURE).out
    assert all(word in shown for word in ("Figures", "Kinds of error", "Relations", "none: 25.0%"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        *((f"--figures={size}", "from 16 to 16,384") for size in ("8..64", "64..32", "16..99999")),
        *((f"--figures={size}", "such as 16..128") for size in ("", "many", "16..", "1..2..3")),
        ("--documents=0", "from 1 to"),
        ("--documents=1000000000", "100,000 documents"),
        ("--figures=8192 --documents=1000", "from 1 to 610"),
        ("--pairs-per-domain=4", "use --documents"),
        ("--words=1000", "only to --from provable"),
        ("--errors=paper", "--errors does not apply"),
        ("--corpus=a=b.txt", "--corpus does not apply"),
    ],
)
def test_impossible_settings_are_refused(build, tmp_path, options, message):
    assert message in " ".join(build(*options.split(), fails=True).err.split())
    assert not (tmp_path / "fresh").exists()


def test_the_dials_apply_to_nothing_else_and_documents_give_no_passages(build):
    assert "only to --from ledger" in build("--figures=16", source="provable", fails=True).err
    assert "whole documents" in " ".join(build(source=str(FIXTURE), fails=True).err.split())


def spoil_operand(row):
    """The second error becomes an operand of the first."""
    first, second = row["errors"][:2]
    first["carried_into"] = [{**second, **first["proof"]["operands"][0]}]
    figure = first["carried_into"][0]
    figure["number"] = row["passage"][figure["start"] : figure["end"]]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda row: row.update(passage=None), "passage is missing"),
        (lambda row: row.update(figures=0), "figures must count"),
        (lambda row: row["errors"][0].update(start=0), "is not the number"),
        (lambda row: row["errors"][0].update(original_number="-4"), "not a bare number"),
        (
            lambda row: row["errors"][0].update(original_number="98765432"),
            "false with the original",
        ),
        (lambda row: row["errors"][0].update(tolerance=1e9), "tolerance"),
        (lambda row: row["errors"].append(row["errors"][0]), "counts for two errors"),
        (lambda row: row["errors"][0]["proof"].update(formula="open(x)"), "not allowed"),
        (spoil_operand, "itself wrong"),
        (lambda row: row["errors"][0].update(kind="other"), "labels hash"),
        (lambda row: row["errors"].pop(), "changed after it was built"),
    ],
)
def test_a_spoilt_folder_is_refused(rewrite_rows, tmp_path, spoil, message):
    folder = shutil.copytree(FIXTURE, tmp_path / "spoilt")
    rows = copy.deepcopy(resolve(FIXTURE).rows)
    spoil(next(row for row in rows if len(row["errors"]) > 1))
    rewrite_rows(folder, rows, SCHEMAS[3])
    with pytest.raises(BenedectError, match=message):
        resolve(folder)
