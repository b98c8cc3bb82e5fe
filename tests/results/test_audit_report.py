import csv
import json
from collections import Counter
from operator import itemgetter

import pytest
from loopback import says
from spenders import run_sampled
from support import make_documents, oracle, right_on, run

from benedect.analysis.logs import read_logs
from benedect.analysis.slices import use_in_training
from benedect.report.answers.browser import browsable
from benedect.report.answers.export import write_answers
from benedect.report.assembly import Report
from benedect_data.named import resolve
from benedect_data.training import held_out
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds import kind_of
from benedect_scoring.paper_prompts import MAIN_TASK

AUDIT = "benedect_audit"
# No document has it.
STRAY = {"number": "0.987654", "original_number": "1"}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return make_documents(tmp_path_factory.mktemp("data") / "books", documents=24, most=64)


@pytest.fixture(scope="module")
def docs(data):
    return resolve(str(data)).docs


def naming(errors):
    return kind_of(AUDIT).prompt.answer({"errors": errors})


def sloppy(doc):
    """Right up to 32 figures. Beyond, it names the first error and one figure too many."""
    return naming(doc["errors"] if doc["figures"] <= 32 else [*doc["errors"][:1], STRAY])


@pytest.fixture(scope="module")
def logs(data, tmp_path_factory):
    out = tmp_path_factory.mktemp("logs")
    run(lambda request: sloppy(request.doc), AUDIT, data, out, "org/sloppy")
    return out


def report_on(*paths):
    found = read_logs(list(paths))
    return Report(found.runs, found.notes)


def bars(section, name):
    chart = next(chart for chart in section["charts"] if chart["name"] == name)
    return {bar["category"]: (bar["value"], bar["n"]) for bar in chart["bars"]}


def lines(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_horizon_and_the_slices(logs, docs):
    (section,) = report_on(logs).as_json()["datasets"]
    assert section["runs"][0]["horizon"]["text"] == "45"
    by_size = {"16 figures": (1, 8), "32 figures": (1, 8), "64 figures": (0, 8)}
    assert list(bars(section, "accuracy-by-size").items()) == list(by_size.items())
    for trait, chart in (("kind", "kind-of-error"), ("relation", "relation")):
        errors = Counter(error[trait] for doc in docs for error in doc["errors"])
        missed = Counter(e[trait] for d in docs if d["figures"] > 32 for e in d["errors"][1:])
        expected = {name: (pytest.approx(1 - missed[name] / n), n) for name, n in errors.items()}
        assert bars(section, f"detection-by-{chart}") == expected
    clean = sum(not doc["errors"] for doc in docs)
    assert bars(section, "accuracy-by-number-of-errors")["0 errors"][1] == clean
    assert bars(section, "accuracy-by-domain").keys() == {doc["domain"] for doc in docs}


def test_relations_that_only_the_tests_have_are_shown_apart(data, docs, tmp_path):
    def learnt(doc):
        return [error for error in doc["errors"] if error["relation"] not in held_out.LEDGER]

    run(lambda request: naming(learnt(request.doc)), AUDIT, data, tmp_path)
    (section,) = report_on(tmp_path).as_json()["datasets"]
    seen, errors = (sum(len(own(doc)) for doc in docs) for own in (learnt, itemgetter("errors")))
    expected = {"seen in training rows": (1, seen), "only in the tests": (0, errors - seen)}
    assert bars(section, "detection-by-seen-and-unseen-relations") == expected
    assert use_in_training({"id": "ledger-0", "domain": "ledger"}, {"relation": "total"}) is None


def test_precision_counts_the_named_figures(logs, docs):
    faulty, clean = ([doc for doc in docs if bool(doc["errors"]) == own] for own in (True, False))
    true = sum(len(d["errors"]) if d["figures"] <= 32 else 1 for d in faulty) / len(faulty)
    stray, false = (sum(d["figures"] > 32 for d in own) / len(own) for own in (faulty, clean))
    (section,) = report_on(logs).as_json()["datasets"]
    _, common = section["runs"][0]["expected_precision"]
    assert common["value"] == pytest.approx(true / (true + stray + 9 * false))
    assert f"{common['value']:.1%}" in section["summary"][0]


def test_the_terminal_knows_no_chance_of_a_half(logs, cli):
    shown = cli("report", logs).out
    assert "is right on 66.7% of 24 documents" in shown and "Its horizon is 45 figures" in shown
    assert all(title in shown for title in ("Horizons", "Accuracy by size", "by kind of error"))
    assert "hance" not in shown and "passages" not in shown and "Tokens" not in shown


@pytest.mark.parametrize("limit", [1, 7])
def test_the_floor_of_a_partial_run_is_its_own(data, docs, tmp_path, limit):
    run(lambda _: "Wrong: none", AUDIT, data, tmp_path, limit=limit)
    found = report_on(tmp_path).as_json()
    clean = sum(not doc["errors"] for doc in docs[:limit]) / limit
    # In the first document, a habit happens to name the one error.
    floor = clean if limit > 1 else 1
    assert found["main_table"]["references"] == {"Floor": {"audit on books": floor}}
    summary = found["datasets"][0]["summary"][0]
    assert (f"no detectable difference from the floor of {clean:.1%}" in summary) == (limit > 1)


def test_a_flawless_run_promises_only_what_its_size_allows(data, tmp_path):
    run(oracle, AUDIT, data, tmp_path)
    summary = report_on(tmp_path).sections[0].summary[0]
    assert "Its horizon is above 64 figures" in summary and "expect at least " in summary


def test_without_samples_only_the_logged_scores_stand(data, tmp_path):
    run(oracle, AUDIT, data, tmp_path, limit=12, log_samples=False)
    report = report_on(tmp_path)
    assert "horizon" not in json.dumps(report.as_json()) and not report.size_charts
    assert report.sections[0].summary[0].endswith("to 100.0).")


def test_other_data_has_a_horizon_of_its_own(logs, tmp_path):
    other = make_documents(tmp_path / "more", documents=6, most=32, seed=2)
    run(oracle, AUDIT, other, tmp_path / "logs", "org/sloppy")
    report = report_on(logs, tmp_path / "logs")
    rows = report.main_tables()["tab:benedect-horizons"].rows
    assert {row[1]: row[3].text for row in rows} == {
        "audit on books": "45",
        "audit on more": "above 32",
    }
    assert len({chart.name for chart in report.size_charts}) == 2


def test_tokens_per_figure_and_budgets_that_grow_with_the_document(data, docs, tmp_path):
    def reply(prompt, doc, draw):
        return says(prompt.answer(doc), usage={"completion_tokens": 900 + 30 * doc["figures"]})

    run_sampled(reply, str(data), tmp_path, 2, AUDIT)
    found = report_on(tmp_path).as_json()
    spent = found["datasets"][0]["runs"][0]["tokens_per_figure"]
    assert spent["value"] == pytest.approx(30 + 900 * 24 / sum(doc["figures"] for doc in docs))
    last = found["budget_curves"][0]["points"][-1]
    assert (last["budget"], last["value"]) == (900 + 30 * 64, 1)


def test_a_list_that_broke_off_counts_as_cut_off(logs, docs):
    (found,) = read_logs([logs]).runs
    found.answers = [
        Answer.of(found.kind, doc, Attempt(naming(doc["errors"][:1]), "length")) for doc in docs
    ]
    (row,) = Report([found], []).as_json()["main_table"]["rows"]
    broke_off = sum(len(doc["errors"]) > 1 for doc in docs)
    assert row["cells"]["audit on books"]["cut_off"] == broke_off / 24 > 0


def test_cards_and_lines_hold_the_key_but_no_long_document(logs, docs, tmp_path):
    (found,) = read_logs([logs]).runs
    doc = next(doc for doc in docs if doc["figures"] > 32 and len(doc["errors"]) > 1)
    (answer,) = (answer for answer in found.answers if answer.id == doc["id"])
    found.answers = [answer._replace(doc=doc | {"passage": doc["passage"] + " word" * 40_000})]
    page = browsable([found])
    first, *others = (error["number"] for error in doc["errors"])
    assert [lead for lead, *_ in page["entries"][0]["notes"]] == [
        f"{first}, found and corrected",
        *(f"{number}, missed" for number in others),
        f"{STRAY['number']}, falsely named",
    ]
    assert ("outcome", "some errors found") in page["slices"] and len(json.dumps(page)) < 10_000
    write_answers(tmp_path / "answers.csv", [found])
    (line,) = lines(tmp_path / "answers.csv")
    assert (line["found"], line["missed"]) == (first, "; ".join(others))
    assert line["falsely_named"] == STRAY["number"]
    assert not line["passage"] and "is_error" not in line


@pytest.fixture(scope="module")
def out(logs, small, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    run(right_on(0.8), MAIN_TASK, small, folder / "twins", "org/sloppy")
    report_on(logs, folder / "twins").write(folder / "out")
    return folder / "out"


@pytest.mark.slow
def test_the_files_of_audits_and_twins(out):
    assert len(list(out.glob("*accuracy-by-size.*"))) == 2
    assert len(lines(out / "answers.csv")) == 24 + 80
    assert lines(out / "main-table.csv")[0]["audit on books: horizon"] == "45"
    assert (
        sum(line["metric"] == "precision_at_1_percent" for line in lines(out / "scores.csv")) == 2
    )


def test_a_page_of_audits_and_twins(out, visit):
    page = visit(out / "index.html", "?size=64+figures&shown=20")
    assert page.evaluate("[...document.images].some((e) => e.alt.includes('0.0% at 64 figures'))")
    cards = page.texts("article")
    assert len(cards) == 8 and all(f"{STRAY['number']}, falsely named" in c for c in cards)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
