"""What the ledger documents are like, checked on their text.

For one training kind: pytest tests/data/test_ledger.py -k training/KIND
"""

import re
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest
from markdown_it import MarkdownIt

from benedect_data.dataset.document_floors import measure_document_floors
from benedect_data.dataset.document_validation import fault_of_documents
from benedect_data.dataset.documents import keeps_magnitude
from benedect_data.documents import graph, mistakes
from benedect_data.documents.ledger import kinds
from benedect_data.documents.ledger.config import CONFIGS, DOMAINS, LedgerConfig
from benedect_data.documents.ledger.generator import (
    document,
    document_of,
    drafted,
    ledger_edition,
    lot_of,
)
from benedect_data.documents.ledger.words import in_words
from benedect_data.named import resolve
from benedect_data.text.numbers import find_numbers, to_float
from benedect_data.training import held_out

CONFIG = LedgerConfig(seed=3, most=256, documents=80)
TRAINING = [pytest.param(kind, marks=pytest.mark.slow) for kind in kinds.training_kinds()]
each_content = pytest.mark.parametrize("kind", [pytest.param(None, id="tests"), *TRAINING])


@cache
def drafts(kind):
    return [drafted(kind, size, 3, seed) for size in CONFIG.rungs for seed in range(3)]


@cache
def rows(kind=None):
    if kind:
        return [document_of(*own, str(at), kind)[0] for at, own in enumerate(drafts(kind))]
    return ledger_edition("some", CONFIG).rows


def figures_in(passage):
    """All its numbers but the years, and the 000 of a heading."""
    return [n for n in find_numbers(passage) if not re.fullmatch(r"20\d\d|000", n)]


@pytest.mark.parametrize(
    ("count", "words"), [(7, "seven"), (40, "forty"), (112, "one hundred and twelve")]
)
def test_counts_in_words(count, words):
    assert in_words(count) == words


def test_every_file_of_content_is_a_domain():
    assert sorted(file.stem for file in kinds.FOLDER.glob("*.yaml")) == sorted(DOMAINS)
    assert {row["domain"] for row in rows()} == set(DOMAINS)


@pytest.mark.parametrize("kind", TRAINING)
def test_a_training_kind_has_no_relation_that_is_held_out(kind):
    used = {relation.name for draft, _ in drafts(kind) for relation in draft.graph.relations}
    assert not used & held_out.LEDGER


@pytest.mark.parametrize("kind", TRAINING)
def test_a_training_kind_can_be_of_any_size(kind):
    for figures in (17, 45, 161, 300, 2048):
        row, _ = document_of(*drafted(kind, figures, 1), "x", kind)
        assert len(figures_in(row["passage"])) == figures


@each_content
def test_every_proof_holds_and_every_number_is_a_figure(kind):
    assert fault_of_documents(rows(kind)) is None
    assert all(len(figures_in(row["passage"])) == row["figures"] for row in rows(kind))


@each_content
def test_documents_are_markdown_with_nothing_left_unfilled(kind):
    markdown = MarkdownIt().enable("table")
    for row in rows(kind):
        page = markdown.render(row["passage"])
        assert page.startswith("<h1>") and "<table>" in page
        assert not re.search(r"[{}\[\]|*]|\w  \w| [.,]|\.\.|\bNone\b", page), row["id"]
        for table in re.findall(r"(?:^\|.*\n?)+", row["passage"], re.MULTILINE):
            assert len({line.count("|") for line in table.splitlines()}) == 1


@each_content
def test_no_right_figure_in_its_table_or_its_proof_has_the_wrong_number(kind):
    for row in rows(kind):
        tables = list(re.finditer(r"(?:^\|.*\n?)+", row["passage"], re.MULTILINE))
        for error in row["errors"]:
            wrong = [own["number"] for own in (error, *error["carried_into"])]
            for table in (own for own in tables if own.start() < error["start"] < own.end()):
                assert figures_in(table[0]).count(wrong[0]) <= wrong.count(wrong[0])
            spans = error["proof"]["operands"]
            operands = {to_float(row["passage"][own["start"] : own["end"]]) for own in spans}
            assert to_float(error["number"]) not in operands


@each_content
def test_each_slip_is_what_it_is_called(kind):
    def digits(number):
        return re.sub(r"\D", "", number)

    checks = {
        mistakes.TRANSPOSED: lambda new, old: sorted(new) == sorted(old),
        mistakes.CHANGED: lambda new, old: sum(map(str.__ne__, new, old)) == 1,
        mistakes.DROPPED: lambda new, old: new in {old[:i] + old[i + 1 :] for i in range(len(old))},
    }
    errors = [error for row in rows(kind) for error in row["errors"]]
    for error in errors:
        check = checks.get(error["kind"], str.__ne__)
        is_scale = error["kind"] == mistakes.WRONG_SCALE
        assert is_scale or check(digits(error["number"]), digits(error["original_number"])), error
        assert not (is_scale and keeps_magnitude(error, "."))
        assert bool(error["carried_into"]) == (error["kind"] == mistakes.CARRIED_ON)
    assert {error["kind"] for error in errors} >= set(checks)


@pytest.mark.parametrize("name", CONFIGS)
def test_sizes_double_and_take_turns_and_a_quarter_is_clean(name):
    config = CONFIGS[name]
    places = [config.place_of(index) for index in range(config.documents)]
    assert [size for size, _ in places[: len(config.rungs)]] == config.rungs
    assert config.rungs[-1] == config.most == config.fewest * 2 ** (len(config.rungs) - 1)
    for limit in (4 * len(config.rungs), config.documents):
        clean = Counter(size for size, turn in places[:limit] if lot_of(size, turn).is_clean)
        assert clean == dict.fromkeys(config.rungs, limit / len(config.rungs) / 4)
    lots = [lot_of(*place) for place in places]
    assert {lot.domain for lot in lots[:24]} == set(DOMAINS)
    assert {lot.domain for lot in lots[:48] if lot.is_clean} == set(DOMAINS)
    assert {lot.errors for lot in lots} == {1, 2, 3, 4, 5}
    for domain in DOMAINS:
        own = [lot.is_clean for lot in lots if lot.domain == domain]
        assert sum(own) / len(own) == pytest.approx(0.25, abs=0.06)


def test_a_document_can_be_made_by_itself_and_depends_on_no_other_dial():
    assert document(CONFIG, 57) == rows()[57]
    assert document(LedgerConfig(3, 64, 64, 20), 11) == rows()[57]
    assert document(LedgerConfig(4, most=256), 57)["passage"] != rows()[57]["passage"]


@pytest.mark.slow
def test_the_rows_do_not_depend_on_the_process():
    code = (
        "from benedect_data.documents.ledger.generator import *\n"
        f"print(ledger_edition('x', {CONFIG}).hash)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == ledger_edition("x", CONFIG).hash


@pytest.mark.slow
@pytest.mark.parametrize("figures", [17, 45, 161, 300, 16_384])
def test_any_size_is_met_exactly_in_every_domain(figures):
    count = 2 if figures > 1000 else len(DOMAINS)
    made = ledger_edition("x", LedgerConfig(5, figures, figures, count)).rows
    assert [len(figures_in(row["passage"])) for row in made] == [figures] * count


@pytest.mark.slow
def test_ledger_has_its_pinned_rows_every_kind_and_no_shortcut():
    edition = resolve("ledger")
    stats = edition.stats
    assert set(stats.kinds) == set(mistakes.KINDS) and set(stats.relations) == set(graph.RELATIONS)
    assert stats.floors.always_none == 0.25
    assert stats.floors.of_figures.accuracy <= 0.52 and stats.floors.of_documents.accuracy <= 0.52


@pytest.mark.slow
def test_the_floor_finds_a_shortcut_that_is_there():
    """Here every error is the last figure of its document, and ends in 7."""
    marked = []
    for index in range(300):
        row = document(LedgerConfig(1, 16, 16), index)
        start, errors = len(row["passage"]) + 5, row["errors"][:1]
        tell = {"start": start, "end": start + 3, "number": "777", "original_number": "123"}
        tell["carried_into"] = []
        text = row["passage"] + "\nSee 777." * len(errors)
        marked.append(row | {"passage": text, "errors": [error | tell for error in errors]})
    floors = measure_document_floors(marked)
    assert floors.of_figures.accuracy > 0.9 and floors.of_documents.accuracy > 0.6
