"""No column that a score rests on can change unnoticed."""

import json
import shutil
from dataclasses import replace

import pytest
from support import FIXTURES

from benedect_data import named
from benedect_data.dataset.edition import SCHEMAS, Edition
from benedect_data.dataset.rows import with_votes
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_data.provable.config import ProvableConfig
from benedect_data.provable.generator import provable_edition
from benedect_data.storage.folder import write_folder

CHANGES = {
    "pair_id": "other",
    "passage_id": "other",
    "domain": "other",
    "number": "1",
    "original_number": "1",
    "operation": "*10",
    "family": "duration",
    "relation": "other",
    "steps": 3,
    "error_size": 0.123,
}


def changed(edition, column):
    rows = [row | {column: CHANGES[column]} for row in edition.rows[:2]]
    return replace(edition, rows=[*rows, *edition.rows[2:]])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("data", "labels"),
    [
        ("public", "6b3e80057911"),
        ("public-matched", "1673fd08d9f8"),
        ("provable", "3855385c651c"),
        ("provable-1k", "0ae4420c3ae0"),
        ("provable-4k", "1283b3b45311"),
        ("provable-16k", "f68c855000c4"),
    ],
)
def test_the_labels_are_pinned(data, labels):
    assert resolve(data).labels_hash == labels


def test_the_labels_of_stored_folders_are_pinned():
    assert resolve(FIXTURES / "dataset-1").labels_hash == "e6eefa3f64bf"
    assert resolve(FIXTURES / "dataset-2").labels_hash == "f1afd5cfc08f"


@pytest.mark.parametrize(
    ("pairs", "words", "hashes"),
    [
        (12, None, ("03d6f0ce7f60", "5bbed0f344be")),
        (6, 1000, ("f9987866cb10", "d85136c0a71e")),
        (2, 16000, ("6c4dd8434ea8", "8a710788d9cd")),
    ],
)
def test_the_first_rows_of_the_provable_editions_are_pinned(pairs, words, hashes):
    edition = provable_edition("first", ProvableConfig(0, pairs, words))
    assert (edition.hash, edition.labels_hash) == hashes


def test_errors_in_a_users_text_are_pinned(small, matched):
    assert [(edition.hash, edition.labels_hash) for edition in map(resolve, (small, matched))] == [
        ("a418f3000a9f", "2e466fceef2c"),
        ("d1057dc50c31", "38e2e3d00ac8"),
    ]


def test_every_column_is_in_one_of_the_hashes_or_is_a_class():
    signed = {"id", "passage", "start", "end", "is_error", "exchange_id", "proof"}
    assert set(SCHEMAS[2].names) - signed - set(CHANGES) == {
        *("error_classes", "label_source", "votes")
    }
    edition = resolve(FIXTURES / "dataset-2")
    for column in CHANGES:
        assert changed(edition, column).signature == edition.signature
        assert changed(edition, column).labels_hash != edition.labels_hash, column


def test_peoples_classes_and_stored_statistics_do_not_move_it(matched):
    edition = resolve(matched)
    voted = [with_votes(row, {"factual": 2}) for row in edition.rows]
    assert Edition("other", voted, edition.origin).labels_hash == edition.labels_hash
    stats = edition.stats.model_copy(deep=True)
    stats.floors.matched = False
    assert replace(edition, stored_stats=stats).docs == edition.docs


@pytest.mark.parametrize("column", ["original_number", "domain", "family", "passage_id", "pair_id"])
def test_an_edited_folder_is_refused_even_with_a_new_checksum(tmp_path, rewrite_rows, column):
    edition = resolve(FIXTURES / "dataset-2")
    write_folder(edition, tmp_path / "d")
    rewrite_rows(tmp_path / "d", changed(edition, column).rows, SCHEMAS[2])
    with pytest.raises(BenedectError, match=r"scores depend on.*not f1afd5cfc08f\). Restore it"):
        resolve(tmp_path / "d")


@pytest.mark.parametrize("damage", ["labels", "rows"])
def test_named_data_is_checked_when_it_is_made_and_when_it_is_read(tmp_path, monkeypatch, damage):
    right = replace(resolve(FIXTURES / "dataset-2"), name="public")
    wrong = changed(right, "domain") if damage == "labels" else replace(right, rows=right.rows[4:])
    monkeypatch.setenv("BENEDECT_CACHE", str(tmp_path))
    monkeypatch.setitem(named.PINS, "public", (right.hash, right.labels_hash))
    monkeypatch.setattr(named, "_make", lambda name: wrong)
    with pytest.raises(BenedectError, match=f"makes public with other {damage}.*Reinstall"):
        resolve("public")
    cached = tmp_path / "named-1/public"
    assert not cached.exists()

    write_folder(wrong, cached)
    with pytest.raises(BenedectError, match=f"public has other {damage}.*Delete {cached}"):
        resolve("public")
    shutil.rmtree(cached)
    monkeypatch.setattr(named, "_make", lambda name: right)
    assert resolve("public").rows == right.rows


def test_stats_and_the_card_show_it(cli, small):
    labels = resolve(small).labels_hash
    assert json.loads(cli("stats", small, "--json").out)["labels_hash"] == labels
    assert labels in cli("stats", small).out
    assert labels in (small / "README.md").read_text()
