import json
import shutil
from statistics import fmean

import pytest
from support import FIXTURES, make_dataset, passages

from benedect_data.dataset import locate_floor
from benedect_data.dataset.floors import VERSION, measure_floors
from benedect_data.dataset.rows import Pair, interleave
from benedect_data.named import resolve
from benedect_data.sources.official.release import read_release
from benedect_data.storage import older_folders
from benedect_data.text.digits import shape_of, shared_digits
from benedect_data.text.numbers import Span, number_spans, value_of
from benedect_scoring.kinds import kind_of
from benedect_scoring.readers.location import Location

RELEASED = FIXTURES / "dataset-2-floors"


def test_shapes_and_shared_digits():
    assert shape_of("3,700") == (3, 0, 2, 2)
    assert shape_of("0.050") == (-2, 3, 1, 1)
    pairs = [("3.7", "3,731,000"), ("0.25", "2,500"), ("19", "20")]
    assert [shared_digits(*pair) for pair in pairs] == [2, 4, 0]


@pytest.mark.slow
def test_the_floor_of_provable_holds_what_digits_give_away():
    floors = resolve("provable").stats.floors
    assert 0.575 < floors.highest < floors.magnitudes_in_pairs < 0.62
    assert floors.by_family["restatement"] > 0.70 and floors.by_error_size["10x or more"] > 0.75
    assert 0.5 <= floors.locate < 0.53


@pytest.mark.slow
def test_the_floor_of_locating(cli):
    assert 0.77 < resolve("public").stats.floors.locate < 0.81
    assert 0.5 <= resolve("public-matched").stats.floors.locate < 0.52
    assert "in benedect_locate" in cli("stats", "public").out


@pytest.mark.slow
def test_odd_numbers_give_about_68_percent_on_the_authors_errors(corpora):
    release = read_release(corpora / "benedect_official/recovered_records.json")
    assert 0.65 < release.to_edition("sample", "").stats.floors.locate < 0.72


def test_the_rule_names_the_first_odd_number_and_pays_for_false_alarms():
    def floor(*changes):
        pairs = [
            Pair(
                str(i),
                "d",
                f"{before} 40 hens.",
                Span(len(before) + 1, len(before) + 3, "40"),
                new,
                "",
            )
            for i, (before, new) in enumerate(changes)
        ]
        return measure_floors(interleave(pairs)).locate

    assert floor(("In 1990-91:", "-40"), ("Of 7,", "0"), ("Only", "4.5")) == 1
    assert floor(("Only", "4.5"), ("Only", "41")) == 0.75
    assert floor(*[("Only", "4.5")] * 3, ("On 2.5 acres,", "4.5")) == 0.75
    assert floor(("On 2.5 acres,", "4.5")) == 0.5


def test_a_shortcut_is_scored_as_a_model_is(small):
    kind = kind_of("benedect_locate")
    for doc in [*resolve(small).docs, *resolve(RELEASED).docs]:
        for span in [None, *number_spans(doc["passage"])]:
            score = kind.score(doc, Location("field", span and value_of(span.number)))
            assert locate_floor._is_right(doc, span) == score.values["accuracy"]


def test_passages_with_no_digits_or_endless_ones_get_a_floor():
    for tail in ("", " " + "9" * 5000 + " 1.2.3 ٣٤"):
        pairs = [
            Pair(str(i), "d", f"Ten {'a' * i}{tail}", Span(0, 3, "Ten"), "Six", "swap")
            for i in range(60)
        ]
        assert measure_floors(interleave(pairs)).locate == 0.5


@pytest.mark.slow
def test_a_sample_gives_about_the_floor_of_the_whole(tmp_path, monkeypatch):
    edition = resolve(make_dataset(tmp_path / "d", {"farm": passages(1200)}, size=1200))
    monkeypatch.setattr(locate_floor, "_ENOUGH_NUMBERS", 2400)
    sample = locate_floor._sample(edition.rows)
    assert len(sample) == 1200 and fmean(item.row["is_error"] for item in sample) == 0.5
    floor = locate_floor.locate_floor(edition.rows, 5)
    assert floor == pytest.approx(edition.stats.floors.locate, abs=0.04)


@pytest.mark.parametrize(
    "cache", ["empty", *(pytest.param(c, marks=pytest.mark.slow) for c in ("damaged", "a file"))]
)
def test_a_released_folder_gets_todays_floors_and_stays_as_it_is(tmp_path, monkeypatch, cache):
    monkeypatch.setenv("BENEDECT_CACHE", str(tmp_path / "cache"))
    if cache == "a file":
        (tmp_path / "cache").touch()
    elif cache == "damaged":
        resolve(shutil.copytree(RELEASED, tmp_path / "earlier"))
        (stored,) = (tmp_path / "cache").rglob("*.json")
        stored.write_text("{")
    folder = shutil.copytree(RELEASED, tmp_path / "d")
    edition = resolve(folder)
    stale = json.loads((folder / "benedect.json").read_text())["stats"]["floors"]
    assert edition.stats.floors == measure_floors(edition.rows)
    assert edition.stats.floors.version == VERSION
    assert edition.stats.floors.magnitudes != stale["magnitudes"]
    assert {f.name: f.read_bytes() for f in folder.iterdir()} == {
        f.name: f.read_bytes() for f in RELEASED.iterdir()
    }


def test_a_floor_that_a_folder_lacks_is_measured(small, tmp_path):
    manifest = shutil.copytree(small, tmp_path / "d") / "benedect.json"
    fields = json.loads(manifest.read_text())
    del fields["stats"]["floors"]["locate"]
    manifest.write_text(json.dumps(fields))
    assert resolve(tmp_path / "d").stats == resolve(small).stats


def test_stale_floors_are_measured_only_once(tmp_path, monkeypatch):
    first = resolve(shutil.copytree(RELEASED, tmp_path / "a"))
    monkeypatch.delattr(older_folders, "measure_floors")
    assert resolve(shutil.copytree(RELEASED, tmp_path / "b")).stats == first.stats
