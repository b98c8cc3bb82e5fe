import copy
import json
import re
import shutil
import subprocess
import sys

import pytest
from support import FIXTURES

from benedect_data.dataset.edition import SCHEMAS
from benedect_data.dataset.rows import hash_rows
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_data.provable import generator
from benedect_data.provable.config import ProvableConfig

FIXTURE = FIXTURES / "dataset-2"


@pytest.fixture
def build(cli, tmp_path):
    def run(*options, name="fresh", source="provable", **expect):
        return cli("build", tmp_path / name, "--from", source, *options, **expect)

    return run


def test_format_2_still_opens():
    edition = resolve(FIXTURE)
    assert edition.signature == "dataset-2:20:6a88c07128ac"
    assert edition.stats.proofs["Steps"] and edition.rows[0]["proof"]["operands"]


def test_the_format_is_2_only_with_proofs(build, small, tmp_path):
    build("--pairs-per-domain=2")
    manifests = [folder / "benedect.json" for folder in (small, tmp_path / "fresh")]
    assert [json.loads(path.read_text())["format"] for path in manifests] == [1, 2]


def test_the_card_has_a_checker_that_runs_and_a_command_that_rebuilds(build, cli, tmp_path):
    build("--seed=7", "--pairs-per-domain=4", "--steps=2", "--error-size=2.5%..3x")
    card = (tmp_path / "fresh/README.md").read_text()
    assert "model-written" in card
    checker = re.search(r"```python\n(.*?)```", card, re.DOTALL)[1]
    assert len(checker.splitlines()) <= 10
    script = {"FOLDER": str(tmp_path / "fresh")}
    exec(checker, script)
    assert script["row"]["id"] == resolve(tmp_path / "fresh").rows[-1]["id"]
    cli("build", tmp_path / "again", *re.search("benedect build OUT (.*)", card)[1].split())
    assert resolve(tmp_path / "again").hash == resolve(tmp_path / "fresh").hash


@pytest.mark.parametrize("name", ["provable", "Provable-4K"])
def test_a_fresh_edition_cannot_pass_for_a_named_one(build, tmp_path, name):
    build("--seed=1", "--pairs-per-domain=2", name=name)
    assert resolve(tmp_path / name).signature.startswith(f"local-{name}:20:")


def test_a_long_name_sets_the_length_and_stats_shows_the_slices(build, cli, tmp_path):
    build("--seed=1", "--pairs-per-domain=2", source="provable-4k")
    assert 4000 <= len(resolve(tmp_path / "fresh").rows[0]["passage"].split()) < 4200
    shown = cli("stats", tmp_path / "fresh").out
    assert all(word in shown for word in ("Family", "Error size", "Steps", "Distance", "50%"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--pairs-per-domain=3", "even number"),
        ("--pairs-per-domain=1000000000", "from 2 to 10,000"),
        ("--words=0", "from 500 to 32,000"),
        ("--words=1000000", "from 500 to 32,000"),
        ("--words=16000 --pairs-per-domain=1000", "--pairs-per-domain 250 or less"),
        ("--steps=0", "from 1 to 3"),
        ("--steps=4", "from 1 to 3"),
        *((f"--error-size={size}", "MIN..MAX") for size in ("5%", "25%..5%", "0..1", "2x..5000x")),
        *((f"--error-size={size}", "MIN..MAX") for size in ("", "nan..1", "1..2..3", "-1..2")),
        ("--error-size=900x..1000x --words=1000", "Widen --error-size"),
        ("--errors=paper", "--errors does not apply"),
        ("--corpus=a=b.txt", "--corpus does not apply"),
        ("--text-column=a", "--text-column does not apply"),
    ],
)
def test_impossible_settings_are_refused(build, tmp_path, options, message):
    assert message in " ".join(build("--seed=0", *options.split(), fails=True).err.split())
    assert not (tmp_path / "fresh").exists()


@pytest.mark.parametrize("dial", ["--words=1000", "--steps=1", "--error-size=5%..9%"])
def test_the_dials_apply_to_nothing_else(build, dial):
    assert "only to --from provable" in " ".join(
        build(dial, source="public", fails=True).err.split()
    )


def test_the_rows_do_not_depend_on_the_process():
    code = (
        "from benedect_data.provable.generator import *\n"
        "print(*(provable_edition('x', ProvableConfig(3, 4, n)).hash for n in (None, 600)))"
    )
    here = [
        generator.provable_edition("x", ProvableConfig(3, 4, words)).hash for words in (None, 600)
    ]
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == here


@pytest.mark.parametrize("source", ["provable", "provable-1k"])
def test_with_no_seed_one_is_drawn_printed_and_recorded(build, tmp_path, source):
    first, second = (build("--pairs-per-domain=2", "--json", name=n, source=source) for n in "ab")
    seed = json.loads(first.out)["seed"]
    assert seed not in (0, json.loads(second.out)["seed"])
    for text in (
        first.err,
        json.loads(first.out)["command"],
        (tmp_path / "a/README.md").read_text(),
    ):
        assert f"--seed {seed} " in text
    again = build("--pairs-per-domain=2", f"--seed={seed}", source=source)
    assert resolve(tmp_path / "fresh").hash == resolve(tmp_path / "a").hash
    assert "test set" not in first.out + again.out and "Drew" not in again.err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "named", "count"),
    [
        ("--pairs-per-domain=4", "provable", 40),
        ("--pairs-per-domain=102 --words=1000", "provable-1k", 1000),
        ("--pairs-per-domain=2 --words=1001", "provable-1k", 0),
        ("--pairs-per-domain=2 --steps=1", "provable", 0),
        ("--pairs-per-domain=2 --error-size=5%..24.9%", "provable", 0),
    ],
)
def test_a_seed_that_repeats_named_rows_is_called_out(build, tmp_path, options, named, count):
    shown = build("--seed=0", *options.split()).out
    rows, known = resolve(tmp_path / "fresh").rows, {row["passage"] for row in resolve(named).rows}
    assert sum(row["passage"] in known for row in rows) == count
    note = f"{count:,} of these {len(rows):,} rows are rows of the test set {named},"
    assert note in shown if count else "test set" not in shown
    assert (note in (tmp_path / "fresh/README.md").read_text()) == bool(count)


def test_seed_0_is_called_out_at_any_size(build):
    shown = build("--seed=0", "--pairs-per-domain=2").out
    assert "20 of these 20 rows are rows of the test set provable," in shown


def test_the_hash_covers_proofs_and_exchanges():
    rows = resolve(FIXTURE).rows
    proof = {**rows[0]["proof"], "formula": "x > 0"}
    changed = [[rows[0] | change, *rows[1:]] for change in ({"proof": proof}, {"exchange_id": "z"})]
    assert len({hash_rows(variant) for variant in (rows, *changed)}) == 3


def operand(**change):
    return lambda rows: rows[0]["proof"]["operands"][0].update(change)


def formula(text):
    return lambda rows: rows[0]["proof"].update(formula=text.format(rows[0]["proof"]["formula"]))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (operand(end=10**6), "row 1: the span of .* is not a number"),
        (operand(start=-3), "row 1: the span of .* is not a number"),
        (operand(start=0, end=2), "row 1: the span of .* is not a number"),
        (operand(start=None), "row 1: a value is missing"),
        (operand(name="x"), "row 1: each operand needs a name of its own"),
        (operand(name="other"), "row 1: the formula must use x and every operand"),
        (lambda rows: operand(start=rows[0]["start"], end=rows[0]["end"])(rows), "overlap"),
        (lambda rows: rows[0]["proof"].update(operands=None), "row 1: a value is missing"),
        (lambda rows: rows[0]["proof"].update(operands=[]), "from 1 to 20 operands"),
        (formula("round(x) > 0 and {}"), "row 1: The formula .* is not allowed"),
        (formula("{}" + " and x > 0" * 600), "row 1: .* longer than 5000"),
        (formula("{} and x < 0"), "row 1: the proof is false on a correct row"),
        (lambda rows: rows[0].update(is_error=True), "row 1: the proof is true on an error row"),
        (lambda rows: rows[0].update(number="none"), "is not the number"),
        (lambda rows: rows[2].update(family="magic"), "row 3: the family must be"),
        (lambda rows: rows[2].update(steps=0), "row 3: steps must be"),
        (lambda rows: rows[2].update(error_size=float("nan")), "row 3: error_size"),
        (lambda rows: rows[5].update(pair_id="z"), "row 5: an exchange is four"),
        (lambda rows: rows[5].update(exchange_id="z"), "row 5: an exchange is four"),
        (lambda rows: rows.extend(rows[:4]), "row 21: an exchange is four"),
        (lambda rows: rows.pop(), "row 17: an exchange is four"),
    ],
)
def test_a_strangers_rows_are_checked(tmp_path, rewrite_rows, damage, message):
    folder = shutil.copytree(FIXTURE, tmp_path / "theirs")
    rows = copy.deepcopy(resolve(FIXTURE).rows)
    damage(rows)
    rewrite_rows(folder, rows, SCHEMAS[2])
    with pytest.raises(BenedectError, match=message):
        resolve(folder)
