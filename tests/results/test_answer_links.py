"""A link selects the rows that its cell counts, in the page and in `answers.csv`."""

import csv

import pytest
from made_runs import made_run, mostly_right, provable, selected

from benedect.analysis import slices
from benedect.analysis.runs import measure
from benedect.report import browser, filters
from benedect.report.answer_export import write_answers
from benedect.report.links import answers_of, behind_metric
from benedect_data.documents.ledger.config import LedgerConfig
from benedect_data.documents.ledger.generator import ledger_edition
from benedect_data.named import resolve
from benedect_scoring.paper_prompts import MAIN_TASK

TASKS = ("benedect_suite", "benedect_locate", "benedect_pairs", "benedect_yesno", MAIN_TASK)


@pytest.fixture(scope="module")
def runs(small):
    """Each model and task on two datasets."""
    books = ledger_edition("books", LedgerConfig(1, 16, 32, 12))
    plan = [(data, task) for data in (provable(), resolve(small)) for task in TASKS]
    return [
        made_run(data, task, mostly_right(share), name)
        for data, task in (*plan, (books, "benedect_audit"))
        for name, share in (("a&b=c #1", 0.8), ("org/é", 0.5))
    ]


@pytest.fixture(scope="module")
def page(runs):
    return browser.browsable(runs)


def test_a_slice_selects_its_rows_in_the_page_and_in_the_csv(runs, page, tmp_path):
    write_answers(tmp_path / "answers.csv", runs)
    lines = csv.DictReader((tmp_path / "answers.csv").open(encoding="utf-8-sig", newline=""))
    for at, run in enumerate(runs):
        own = [next(lines) for _ in run.answers]
        for key, grouping in filters.FILTERS.items():
            for name, members in slices.group(run.answers, grouping).items():
                ids = {answer.id for answer in members}
                places = {(at, place) for place, a in enumerate(run.answers) if a.id in ids}
                assert selected(page, answers_of(run, **{key: name})) == places
                if key not in ("prompt", "operation"):  # which keep their older meaning
                    assert {line["id"] for line in own if name in line[key].split("; ")} == ids
        assert all(line["outcome"] for line in own)


def test_a_metric_selects_the_rows_that_it_counts(runs, page):
    for run in runs:
        for metric in (m for m in run.metrics if m.name not in ("pair_accuracy", "auroc")):
            link = behind_metric(run, metric.name)
            assert len(selected(page, link)) == measure(metric, run.answers).n, metric.name


def test_several_runs_and_none(runs, page):
    assert len(selected(page, answers_of(runs[0:4:2]))) == 120
    assert answers_of([]) == ""
    with pytest.raises(KeyError, match="not among the filters"):
        answers_of(runs[0], colour="red")


@pytest.mark.slow
def test_a_small_sample_has_a_card_for_every_outcome_and_slice(monkeypatch):
    monkeypatch.setattr(browser, "MOST_ANSWERS", 220)
    data = provable(pairs=40)
    runs = [made_run(data, task, mostly_right(0.95), attempts=2) for task in TASKS[:2]]
    page = browser.browsable(runs)
    cards = {(card["run"], card["place"]) for card in page["entries"]}
    assert (len(cards), page["total"]) == (220, 1600)
    for run in runs:
        for key, value in page["slices"]:
            found = selected(page, answers_of(run, **{key: value}))
            assert not found or found & cards, (key, value)
