import json
import math
import sys
from collections import Counter

import pexpect
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_runs import page_of
from support import FIXTURES, oracle, run

from benedect.annotation.baseline import human_runs
from benedect.annotation.flow import classification_step
from benedect.annotation.merging import nominal_alpha
from benedect.annotation.sheet import Header, Item, Sheet, read_sheet
from benedect_data.dataset.rows import ERROR_CLASSES
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_data.seeding import digest
from benedect_scoring.paper_prompts import MAIN_TASK


@pytest.fixture
def assign(small, tmp_path, cli):
    def assigned(*options, out="sheets"):
        cli("annotate", "assign", small, "--out", tmp_path / out, *options)
        return [read_sheet(path) for path in sorted((tmp_path / out).iterdir())]

    return assigned


def rows_of(sheet, data):
    by_key = {digest(row["id"]): row for row in resolve(data).rows}
    return [by_key[item.item] for item in sheet.items]


def start(path):
    command = ["-m", "benedect", "annotate", "run", str(path)]
    return pexpect.spawn(
        sys.executable, command, encoding="utf-8", timeout=60, dimensions=(50, 140)
    )


def press(terminal, key, then):
    terminal.expect("q quit")
    terminal.waitnoecho()  # the program is reading keys
    terminal.send(key)
    terminal.expect_exact(then)


@pytest.mark.parametrize(
    ("keys", "labels"),
    [
        ("y", ["improper"]),
        ("nn", ["undetectable"]),
        ("nyyyy", ["factual", "relationship", "type"]),
        ("nynyn", ["factual"]),
        ("nynnyy", ["anomaly", "relationship"]),
        ("nynnnn", []),
    ],
)
def test_the_flow_of_appendix_a(keys, labels):
    replies = [key == "y" for key in keys]
    assert classification_step(replies[:-1]).question
    assert classification_step(replies).question is None
    assert sorted(classification_step(replies).labels) == labels


@pytest.mark.slow
def test_a_person_classifies_goes_back_is_killed_and_resumes(assign):
    (sheet,) = assign("--people=a", "--rows=2")
    first, second = sheet.items
    terminal = start(sheet.path)
    terminal.expect_exact(f"⟦{first.passage[first.start : first.end]}⟧")
    press(terminal, "?", "Spiders have 9 limbs")
    press(terminal, "y", "1 of 2 done")
    press(terminal, "b", "Your earlier answer: improper")
    press(terminal, "n", "Can you tell that the number is an error?")
    press(terminal, "n", "2 / 2")
    terminal.kill(9)
    terminal.wait()
    with sheet.path.open("a") as file:
        file.write('{"answer_to": "12')
    terminal = start(sheet.path)
    terminal.expect_exact("1 of 2 done")
    press(terminal, "y", "All done")
    press(terminal, "q", "2 of 2 answers are saved")
    assert read_sheet(sheet.path).answers == {
        first.item: ["undetectable"],
        second.item: ["improper"],
    }


def test_blind_mode_asks_the_models_question_and_shows_no_label(assign):
    (sheet,) = assign("--people=a", "--rows=2", "--blind")
    assert "error" not in sheet.path.read_text()
    terminal = start(sheet.path)
    terminal.expect(r'Is "[^"]+" in the following passage correct\?')
    press(terminal, "n", "1 of 2 done")
    press(terminal, "q", "1 of 2 answers")
    assert list(read_sheet(sheet.path).answers.values()) == [["error"]]


def test_assignment_is_seeded_stratified_and_overlapping(assign, small, tmp_path, cli):
    options = ("--people=a,b,c", "--rows=24", "--overlap=2", "--blind")
    sheets = assign(*options)
    assert [s.items for s in sheets] == [s.items for s in assign(*options, out="again")]
    assert sheets[0].items != assign(*options, "--seed=1", out="other")[0].items
    assert set(Counter(item.item for sheet in sheets for item in sheet.items).values()) == {2}
    for sheet in sheets:
        rows = rows_of(sheet, small)
        assert len({row["passage_id"] for row in rows}) == 16
        assert list(Counter((row["domain"], row["is_error"]) for row in rows).values()) == [4] * 4
    again = cli("annotate", "assign", small, "--out", tmp_path / "sheets", *options, fails=True)
    assert "may hold answers" in again.err


def test_merging_labels_earlier_runs(assign, small, matched, tmp_path, cli):
    run(oracle, MAIN_TASK, small, tmp_path / "logs")
    sheets = assign("--people=a,b,c", "--rows=3", "--overlap=3")
    items = sheets[0].items
    votes = [["type"] * 3, ["anomaly", "anomaly", "factual"], ["type", "factual", "anomaly"]]
    for item, chosen in zip(items, votes, strict=True):
        for sheet, label in zip(sheets, chosen, strict=True):
            sheet.record(item, [label])
    sheets[0].path.write_text(sheets[0].path.read_text(), encoding="utf-16", newline="\r\n")
    merge = ("annotate", "merge", small, tmp_path / "sheets", "--out", tmp_path / "labelled")
    summary = json.loads(cli(*merge, "--json").out)
    assert (summary["all_agree"], summary["at_least_two_agree"]) == (1 / 3, 2 / 3)
    assert summary["alpha"] == pytest.approx(1 - 8 * 5 / 52)  # by hand, from the coincidences
    labelled = resolve(tmp_path / "labelled")
    assert labelled.signature == resolve(small).signature
    assert [row["error_classes"] for row in rows_of(sheets[0], tmp_path / "labelled")] == [
        ["type"],
        ["anomaly"],
        ["factual", "type", "anomaly"],
    ]
    assert sum(row["label_source"] == "human" for row in labelled.rows) == 3
    report = cli("report", tmp_path / "logs", "--data", tmp_path / "labelled", "--json").out
    assert "detection-by-class-human" in report
    refused = cli(
        "annotate", "merge", matched, tmp_path / "sheets", "--out", tmp_path / "x", fails=True
    )
    assert "made for other data" in refused.err


def test_a_persons_files_count_once_and_may_not_conflict(assign, small, tmp_path, cli):
    (sheet,) = assign("--people=a", "--rows=3")
    sheet.record(sheet.items[0], ["type"])
    sheet.path.with_name("a (1).jsonl").write_bytes(sheet.path.read_bytes())
    sheet.path.with_name("b.jsonl").touch()
    sheet.record(sheet.items[1], ["anomaly"])
    merge = ("annotate", "merge", small, tmp_path / "sheets", "--out", tmp_path / "labelled")
    merged = cli(*merge, "--json")
    summary = json.loads(merged.out)
    assert (summary["people"], summary["rows"], summary["unanswered"]) == (1, 2, 1)
    assert "b.jsonl, which is not an annotation file" in merged.err
    sheet.record(sheet.items[0], ["factual"])
    assert "Leave out the older file" in cli(*merge, fails=True).err


def test_people_stand_beside_the_models(assign, small, tmp_path, cli):
    run(oracle, MAIN_TASK, small, tmp_path / "logs")
    for sheet, right in zip(
        assign("--people=a,b", "--rows=8", "--overlap=2", "--blind"), (True, False), strict=True
    ):
        for item, row in zip(sheet.items, rows_of(sheet, small), strict=True):
            sheet.record(item, ["error" if row["is_error"] == right else "correct"])
    shown = cli("report", tmp_path / "logs", tmp_path / "sheets", "--data", small, "--json").out
    (dataset,) = json.loads(shown)["datasets"]
    runs = dataset["runs"]
    assert {found["model"]: found["scores"]["accuracy"]["value"] for found in runs} == {
        "org/model": 1,
        "Person a": 1,
        "Person b": 0,
        "People (all 2)": 0.5,
    }
    (chart,) = (chart for chart in dataset["charts"] if "gives-away" in chart["name"])
    assert {bar["value"] for bar in chart["bars"] if bar["series"].startswith("People")} == {0.5}


@pytest.mark.slow
def test_a_page_of_people_alone(assign, small, tmp_path):
    sheets = assign("--people=a,b", "--rows=8", "--overlap=2", "--blind")
    for sheet in sheets:
        for item in sheet.items:
            sheet.record(item, ["error"])
    page = page_of(human_runs(sheets, [resolve(small)], []), tmp_path).read_text()
    assert "People (all 2)" in page and "verdict was" in page and "reply was read" not in page


def test_format_1_still_opens():
    sheet = read_sheet(FIXTURES / "annotation-1.jsonl")
    ((row, labels),) = sheet.answered_rows(resolve(FIXTURES / "dataset-1"))
    assert (row["is_error"], labels) == (True, ["anomaly"])


@pytest.mark.parametrize(
    ("observers", "alpha"),
    [
        (["0100000010", "1110010000"], 0.095),
        (["aabbdcccedda", "babbbccceddd"], 0.692),
        (["123321412...", "1233224125.3", ".3332342251.", "12332441251."], 0.743),
    ],
)
def test_alpha_has_its_published_values(observers, alpha):
    """From Krippendorff, "Computing Krippendorff's Alpha-Reliability" (2011). A dot is a gap."""
    units = [[value for value in unit if value != "."] for unit in zip(*observers, strict=True)]
    assert nominal_alpha(units) == pytest.approx(alpha, abs=5e-4)


@pytest.mark.parametrize("units", [[], ["a", "b"], ["aa", "aaa"]])
def test_alpha_is_undefined_without_pairs_or_variation(units):
    assert math.isnan(nominal_alpha(units))


@pytest.mark.parametrize("line", [1, 2, 4])
@pytest.mark.parametrize(
    "damage",
    [
        "null",
        "[" * 100_000,
        '{"format": ' + "9" * 5000 + "}",
        '{"answer_to": null, "labels": null}',
        '{"item": "a", "passage": "It is 5.", "start": 6, "end": 100000000000000000000}',
    ],
    ids=lambda damage: damage[:12],
)
def test_a_damaged_line_is_named(tmp_path, line, damage):
    lines = (FIXTURES / "annotation-1.jsonl").read_text().splitlines()
    lines[line - 1] = damage
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    with pytest.raises(BenedectError, match=f"line {line}"):
        read_sheet(tmp_path / "a.jsonl")


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(
    st.lists(
        st.tuples(st.text(min_size=1), st.none() | st.lists(st.sampled_from(ERROR_CLASSES))),
        max_size=5,
    )
)
def test_a_stored_file_round_trips(tmp_path_factory, rows):
    header = Header(
        format=1, kind="benedect-annotation", mode="classify", person="Zoë", signature="d:2:0"
    )
    items = [
        Item(item=str(index), passage=passage, start=0, end=len(passage))
        for index, (passage, _) in enumerate(rows)
    ]
    sheet = Sheet(tmp_path_factory.mktemp("sheet") / "a.jsonl", header, items)
    sheet.save()
    for item, (_, labels) in zip(items, rows, strict=True):
        if labels is not None:
            sheet.record(item, labels)
    assert read_sheet(sheet.path) == sheet
    sheet.save()
    assert read_sheet(sheet.path) == sheet
