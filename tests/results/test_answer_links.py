"""A link selects the rows that its cell counts, in the page and in `answers.csv`."""

import csv
import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from made_runs import made_run, mostly_right, page_of, provable, selected

from benedect.analysis import slices
from benedect.analysis.audits import TRAITS, detection_by
from benedect.analysis.runs import measure
from benedect.render.formatting import percent
from benedect.report import filters, score_tables
from benedect.report.answers import browser
from benedect.report.answers.export import write_answers
from benedect.report.dataset_runs import DatasetRuns
from benedect.report.links import answers_of, behind_metric
from benedect_data.documents.ledger.config import LedgerConfig
from benedect_data.documents.ledger.generator import ledger_edition
from benedect_data.named import resolve
from benedect_scoring.paper_prompts import MAIN_TASK

TASKS = ("benedect_suite", "benedect_locate", "benedect_pairs", "benedect_yesno", MAIN_TASK)
LINK = re.compile(r'<a [^>]*?href="(\?[^"]*#answers)"(.*?)</a>', re.DOTALL)


def blind_to_sums(kind, doc, _):
    return "Wrong: none" if doc["family"] == "sum" else kind.prompt.answer(doc)


def labelled(doc, at):
    classes = [["factual"], ["type", "undetectable"], ["anomaly"]][at % 3] * doc["is_error"]
    return doc | {"label_source": "human" if at % 4 == 1 else "rule", "error_classes": classes}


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


@pytest.mark.slow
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
            assert set(parse_qsl(urlsplit(link).query)) <= set(page["slices"])


def scores_on(run, answers, link):
    """All that a cell could show of these rows, each with its n."""
    for metric in run.metrics:
        score = measure(metric, answers)
        yield metric.format(score.value), score.n
    wanted = parse_qsl(urlsplit(link).query)
    if run.task == MAIN_TASK and "outcome" in dict(wanted):
        yield percent(len(answers) / len(run.answers)), len(answers)
    for key, trait in TRAITS.items() if run.kind.takes_documents else ():
        pooled = detection_by(answers, lambda *e, k=key, t=trait: "in" * ((k, t(*e)) in wanted))
        yield from ((percent(score.value), score.n) for score in pooled.values())


@pytest.mark.slow
def test_every_link_of_a_report_selects_the_rows_of_its_score(runs, small, tmp_path):
    weak = made_run(provable(pairs=80), "benedect_locate", blind_to_sums, "weak")
    # The same data as other runs have, but with classes.
    later = made_run(resolve(small), MAIN_TASK, mostly_right(), "later")
    later.answers = [a._replace(doc=labelled(a.doc, at)) for at, a in enumerate(later.answers)]
    runs = [*runs, weak, later]
    page, keys = browser.browsable(runs), set()
    links = LINK.findall(page_of(runs, tmp_path).read_text())
    for address, inside in set(links):
        link, text = html.unescape(address), re.sub("<.*?>", "", inside.partition(">")[2])
        (at,), places = map(set, zip(*selected(page, link), strict=True))
        answers = [runs[at].answers[place] for place in sorted(places)]
        shown = re.search(r"-?[\d.]+", text)[0]
        sizes = {n for value, n in scores_on(runs[at], answers, link) if value == shown}
        stated = re.search(r"(?:n = |% of )([\d,]+)", inside)
        assert int(stated[1].replace(",", "")) in sizes if stated else sizes, (link, text)
        keys |= dict(parse_qsl(urlsplit(link).query)).keys()
    assert keys >= filters.TITLES.keys() - {"distance"}  # all of these passages are short


def test_an_outcomes_share_leads_to_its_answers(runs, page):
    own = next(run for run in runs if run.task == MAIN_TASK)
    (row,) = score_tables.outcomes(DatasetRuns([own])).rows
    counts = [len(selected(page, cell.answers)) if cell.answers else 0 for cell in row[4:]]
    assert [percent(count / len(own.answers)) for count in counts] == list(map(str, row[4:]))
    assert sum(counts) == len(own.answers)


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
