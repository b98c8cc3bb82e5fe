"""The report's answers in a browser: their cards, their counts and their address."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest
from made_runs import made_run, mostly_right, page_of, provable, selected
from real_rows import error, row
from test_answer_cards import long_document

from benedect.report.answers import browser
from benedect.report.links import answers_of
from benedect_data.dataset.edition import Edition, Origin
from benedect_scoring.paper_prompts import MAIN_TASK

GO_TO = "history.pushState(null, '', arguments[0]), dispatchEvent(new Event('popstate'))"
MARKUP = "<img src=x onerror=console.error(1)>"
TABLE = f"""\
# Sales 😀 {MARKUP}

| Shop \\| stall | 2024 |
| --- | ---: |
| North {MARKUP} | 120 |
| South | 340 |
| **Total** | **640** |

The North has 17 staff.
"""


def thinking(kind, doc, turn):
    return f"<think>Let me add. {MARKUP}</think>" + mostly_right()(kind, doc, turn)


@pytest.fixture(scope="module")
def runs():
    total = error(TABLE, "640", "460", "abs(a + b - x) <= 0.5", ["120", "340"], rivals=())
    books = Edition("books", [row("sales", TABLE, 3, [total]), long_document()], Origin("a test"))
    data = provable()
    return [
        made_run(data, MAIN_TASK, thinking, "thinker", attempts=2),
        made_run(data, "benedect_locate", mostly_right(), "a&b #1"),
        made_run(data, "benedect_pairs", mostly_right(), "a&b #1"),
        made_run(books, "benedect_audit", lambda *_: "Wrong: 17\nShould be: 18", "auditor"),
    ]


@pytest.fixture(scope="module")
def index(runs, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(browser, "MOST_ANSWERS", 150)
        return page_of(runs, tmp_path_factory.mktemp("page"))


def view(page):
    menus = "[...document.querySelectorAll('#filters select')].map((e) => e.value).filter(Boolean)"
    return page.evaluate(menus), page.texts("#count"), page.texts("article > h3 + .aside")


def test_back_reload_and_a_shared_link_restore_the_view(index, visit):
    page = visit(index)
    first = view(page)
    assert page.texts("#count") == ["150 of 212 answers."]
    assert [menu.get_attribute("id") for menu in page.all("#filters select")] == [
        *("model", "task", "data", "outcome")
    ]
    page.select("#model", "thinker")
    page.click("#more")
    second = view(page)
    assert len(second[2]) == 25 and page.query == {"model": "thinker", "shown": "25"}
    page.click("#other-filters")
    assert not page.all("#size")
    page.select("#family", "sum")
    third = view(page)
    assert page.query == {"model": "thinker", "family": "sum"}
    page.reload()
    assert view(page) == third and page.all("#family") and not page.all("#steps")
    for earlier in (second, first):
        page.back()
        page.until(lambda earlier=earlier: view(page) == earlier)
    assert view(visit(index, "?model=thinker&shown=25")) == second


def test_a_cell_sets_its_filters_without_a_reload(index, visit):
    page = visit(index, "?family=sum&shown=40&other=kept")
    before = view(page)
    page.evaluate("window.isSamePage = true")
    cell = 'td a[href*="task=locate"][href$="#answers"]'
    wanted = dict(parse_qsl(urlsplit(page.one(cell).get_attribute("href")).query))
    page.click(cell)
    assert page.query == wanted | {"other": "kept"} and page.evaluate("window.isSamePage")
    assert page.texts("#count")[0].endswith("60 answers.")
    assert abs(page.evaluate("document.getElementById('answers').getBoundingClientRect().top")) < 60
    page.back()
    page.until(lambda: view(page) == before)


def test_the_count_is_that_of_the_whole_run(index, runs, visit):
    page = visit(index)
    held = json.loads(page.evaluate("document.getElementById('answer-data').textContent"))
    cards = {(card["run"], card["place"]) for card in held["entries"]}
    links = [
        answers_of(runs[0], row="error rows", outcome=("error_flagged", "error_missed")),
        answers_of(runs[1:3], family=("sum", "rate"), steps="1 step"),
        answers_of(runs[3], kind="transposed digits"),
    ]
    for link in links:
        page.evaluate(GO_TO, link)
        found = selected(held, link)
        sample = f"{len(found & cards)} of " * (not found <= cards)
        assert found and page.texts("#count") == [f"{sample}{len(found)} answers."]
    assert page.all('a[href="answers.csv"]')


def test_a_stale_value_says_so(index, visit):
    page = visit(index, f"?model=gone{MARKUP}&shown=many")
    assert f"“gone{MARKUP}” under Model" in page.texts("#stale")[0]
    assert page.texts("#count") == ["0 answers."] and not page.all("article")
    page.click("#clear")
    assert not page.all("#stale") and len(page.all("article")) == 5 and not page.query


def test_thinking_is_folded(index, visit):
    page = visit(index, "?model=thinker")
    assert not page.all("article .response", "Let me add")
    page.click(".thinking summary")
    assert page.texts("article .response", "Let me add") == [f"<think>Let me add. {MARKUP}</think>"]


def test_a_document_has_real_tables_and_marks_in_place(index, visit):
    page = visit(index, "?task=audit")
    page.click("article button", "640, missed")
    assert page.evaluate("document.activeElement.textContent") == "640"
    assert page.texts(".document th", "Shop") == ["Shop | stall"]
    assert page.texts(".document td", "North") == [f"North {MARKUP}"]
    assert page.texts(".document td strong mark[data-role=missed]") == ["640"]
    assert {"120", "340"} <= set(page.texts(".document td mark[data-role=operand]"))
    assert page.texts(".document p mark[data-role='falsely named']") == ["17"]
    assert page.texts(".proofs li", "120 + 340 is 460, not 640")
    assert "is an error that it did not name" in page.texts("#legend")[0]

    page.click("article button", "51,949, missed")
    (rents,) = page.texts(".document table", "Rent")
    assert "Hall 1499" in rents and "characters left out" in rents and "Hall 900" not in rents
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
