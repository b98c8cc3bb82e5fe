"""A page's view lives in its address."""

from urllib.parse import urljoin

import pytest
from made_pages import BEST, pages_of

from benedect.render import pages as rendering

WORST_FIRST, BEST_FIRST = ["org/a", "=1+1 ", "Huggi"], ["Huggi", "=1+1 ", "org/a"]
VIEW = """(() => {
  const tables = [...document.querySelectorAll("table.sortable")];
  const shown = (table) => [...table.tBodies[0].querySelectorAll("tr:not([hidden]) a")];
  return {
    filter: document.getElementById("filter").value,
    rows: tables.map((table) => shown(table).map((link) => link.textContent.slice(0, 5))),
    sorted: [...document.querySelectorAll("[aria-sort] button")].map((own) => own.textContent),
    open: [...document.querySelectorAll("details")].map((fold) => fold.open),
  };
})()"""
FOLDS = """{% extends "base.html" %}{% block title %}Folds{% endblock %}{% block content %}
<a href="#d%C3%A9j%C3%A0">To the heading</a> <a href="#outer">To the fold</a>
<details id="first" open><summary>First</summary>One</details>
<p style="height: 200vh"></p>
<details id="outer"><summary>Outer</summary><p style="height: 200vh"></p>
<details id="inner"><summary>Inner</summary><h3 id="déjà">Heading</h3></details></details>
{% endblock %}"""


@pytest.fixture
def pages(small, tmp_path_factory):
    return pages_of(small, tmp_path_factory.getbasetemp())


def view(page):
    return page.evaluate(VIEW)


@pytest.mark.parametrize("served", [False, True])
def test_every_way_back_restores_the_view(pages, visit, served):
    page = visit(pages / "site/index.html", served=served)
    page.click("th button", "suite")
    page.click("th button", "suite")
    page.click("details:has(.sortable) summary", "suite")
    page.click("details th button", "Model")
    page.type("#filter", "8b")
    chosen = view(page)
    assert chosen["rows"][0] == ["org/a", "Huggi"]
    assert chosen["filter"] == "8b" and len(chosen["sorted"]) == 2 and any(chosen["open"])
    assert page.texts("#count")[0].startswith("2 of 3")
    link = page.evaluate("location.search")

    page.click("tbody a", BEST)
    assert page.driver.title == f"{BEST} on BeNEDect"
    page.back()
    assert view(page) == chosen
    page.reload()
    assert view(page) == chosen
    page.forward()
    page.reload()
    page.click("#back")
    assert view(page) == chosen
    assert view(visit(pages / "site/index.html", link, served=served)) == chosen


def test_a_page_from_the_back_forward_cache_follows_its_address(pages, visit):
    page = visit(pages / "site/index.html", "?filter=8b", served=True)
    # Through BiDi, since Firefox keeps no page in which `evaluate` has run.
    page.driver.script.execute("""() => {
      document.body.dataset.kept = "yes";
      document.getElementById("filter").value = "the browser's own";
    }""")
    model = next(pages.glob("site/model-*")).name
    page.driver.get(urljoin(page.driver.current_url, model))
    page.back()
    assert page.evaluate("document.body.dataset.kept") == "yes"
    page.until(lambda: view(page)["filter"] == "8b")
    assert view(page)["rows"][0] == ["Huggi", "org/a"]


def test_back_undoes_a_sort_and_forward_does_it_again(pages, visit):
    page = visit(pages / "site/index.html")
    first = view(page)
    page.click("th button", "Model")
    page.type("#filter", "8b")
    second = view(page)
    page.back()
    page.until(lambda: view(page) == first)
    assert page.query == {} and first["rows"][0] == BEST_FIRST
    page.forward()
    page.until(lambda: view(page) == second)


def test_a_link_outlives_the_arrival_of_a_model(pages, visit):
    page = visit(pages / "before/index.html")
    page.click("th button", "suite")
    page.click("th button", "suite")
    page.click("details:has(.sortable) summary", "suite")
    page.click("details th button", "Model")
    before = view(page)
    after = view(visit(pages / "site/index.html", page.evaluate("location.search")))
    assert after["rows"][0] == WORST_FIRST
    assert (after["sorted"], after["open"]) == (before["sorted"], before["open"])


def test_a_malformed_or_stale_address_does_no_harm(pages, visit):
    page = visit(pages / "site/index.html")
    plain = view(page)
    page.click("th button", "Model")
    (key,) = page.query
    page = visit(pages / "site/index.html", f"?{key}=-gone&sort-gone=Model&open=gone+%E0%&=&%#%")
    assert view(page) == plain
    page.click("th button", "suite")
    assert view(page)["sorted"] == ["suite on small"]

    page = visit(pages / "site/index.html", "?filter=%3Cimg+src%3Dy%3E(%5B")
    assert view(page)["filter"] == "<img src=y>(["
    assert page.texts("#count") == ["No model matches."]

    page = visit(next(pages.glob("site/model-*")), "?back=javascript:alert(1)%23//x")
    assert page.one("#back").get_dom_attribute("href").startswith("index.html?javascript%3A")


def test_folds_keep_their_state_and_open_for_a_link(visit, tmp_path):
    def are_open(*ids):
        found = "[...document.querySelectorAll('details[open]')].map((fold) => fold.id)"
        page.until(lambda: page.evaluate(found) == list(ids))

    def shows_the_heading():
        top = "document.querySelector('h3').getBoundingClientRect().top"
        page.until(lambda: page.all("h3") and 0 <= page.evaluate(top) < 800)

    path = tmp_path / "folds.html"
    path.write_text(rendering._ENVIRONMENT.from_string(FOLDS).render(), encoding="utf-8")
    page = visit(path)
    page.click("summary", "First")
    page.until(lambda: page.query == {"closed": "first"})
    page.click("a", "To the heading")
    are_open("outer", "inner")
    shows_the_heading()
    page.back()
    are_open()

    page = visit(path, "?closed=first#d%C3%A9j%C3%A0")
    shows_the_heading()
    page.click("summary", "Inner")
    page.until(lambda: page.query == {"open": "outer", "closed": "first"})
    page.reload()
    are_open("outer")

    page = visit(path, "#outer")
    are_open("first", "outer")
