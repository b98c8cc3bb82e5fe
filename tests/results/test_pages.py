"""The report and the leaderboard in real browsers, and users' text in every output."""

import csv
import re

import pytest
from made_pages import BEST, HOSTILE, pages_of
from support import make_dataset, oracle, passages, run

from benedect_data.named import resolve
from benedect_scoring.paper_prompts import MAIN_TASK

# The smallest type on the page, and the lowest contrast of any text with what lies behind it.
LEGIBILITY = """(() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const luminance = (colour) => channels(colour).slice(0, 3)
    .map((v) => (v / 255 <= 0.04045 ? v / 255 / 12.92 : ((v / 255 + 0.055) / 1.055) ** 2.4))
    .reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0);
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour)[3] === 0 ? behind(element.parentElement) : colour;
  };
  const hasText = (e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
  const texts = [...document.querySelectorAll("main *")].filter((e) => e.offsetWidth && hasText(e));
  const contrasts = texts.map((e) => {
    const [a, b] = [getComputedStyle(e).color, behind(e)].map((c) => luminance(c) + 0.05);
    return Math.max(a / b, b / a);
  });
  const sizes = texts.map((e) => parseFloat(getComputedStyle(e).fontSize));
  return [Math.min(...sizes), Math.min(...contrasts), luminance(behind(document.body))];
})()"""
# The words that are split over two lines, though a row's label has room for them.
BROKEN_WORDS = """(() => {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const [range, broken] = [new Range(), []];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentNode.closest("script, article")) continue;
    for (const { 0: word, index } of node.data.matchAll(/\\b[a-z\\d]{2,14}\\b/gi)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = [...range.getClientRects()].filter((box) => box.width).map((box) => box.top);
      if (new Set(lines).size > 1) broken.push(word);
    }
  }
  return broken;
})()"""
# For each table that scrolls: where the first row's cells lie, before and after.
SCROLLED = """[...document.querySelectorAll(".scroll:has(.label)")]
  .filter((own) => own.scrollWidth > own.clientWidth).map((own) => {
    const boxes = (kind) => [...own.querySelector("tbody tr").querySelectorAll(kind)]
      .map((cell) => cell.getBoundingClientRect().toJSON());
    own.scrollLeft = 0;
    const [before, figures] = [boxes(".label"), boxes("td:not(.text)")];
    own.scrollLeft = own.scrollWidth;
    return { before, figures, after: boxes(".label"), headers: boxes("th[scope=row]").length };
  })"""
DRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
EVERY_KIND = ["report/index.html", "site/index.html", "site/model-org-a*"]


@pytest.fixture
def pages(small, tmp_path_factory):
    return pages_of(small, tmp_path_factory.getbasetemp())


def unfolded(page):
    page.evaluate("document.querySelectorAll('details').forEach((own) => { own.open = true; })")
    page.evaluate(DRAWN)
    return page


@pytest.mark.parametrize("which", EVERY_KIND)
def test_every_page_can_be_read(pages, visit, which):
    page = unfolded(visit(next(pages.glob(which))))
    assert "BeNEDect" in page.driver.title
    for width, scheme in [(390, "dark"), (1440, "light")]:
        page.resize(width)
        page.prefer(scheme)
        page.evaluate(DRAWN)
        smallest, contrast, background = page.evaluate(LEGIBILITY)
        assert smallest >= 12
        assert contrast >= 4.5
        assert (background < 0.1) == (scheme == "dark")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(BROKEN_WORDS) == []


@pytest.mark.parametrize("which", EVERY_KIND)
def test_a_wide_table_keeps_its_labels_in_view(pages, visit, which):
    page = unfolded(visit(next(pages.glob(which))))
    tables = page.evaluate(SCROLLED)
    assert tables
    for table in tables:
        labels, figure = table["before"], table["figures"][0]
        edge = max(box["right"] for box in labels)
        assert table["headers"] and edge - labels[0]["left"] <= 0.46 * 390
        assert figure["top"] == pytest.approx(labels[0]["top"], abs=1)
        assert figure["left"] == pytest.approx(edge, abs=1)
        assert [box["left"] for box in table["after"]] == pytest.approx(
            [box["left"] for box in labels], abs=1
        )


def test_a_name_is_copied_as_it_was_written(pages, visit):
    page = visit(pages / "site/index.html")
    name = page.one("tbody th a", BEST)
    assert page.evaluate("arguments[0].getClientRects().length", name) > 1
    copied = "(getSelection().selectAllChildren(arguments[0]), getSelection().toString())"
    assert page.evaluate(copied, name) == BEST


def tab_to(page, text):
    for _ in range(60):
        page.press("TAB")
        name, outline = page.evaluate(
            "((e) => [e.id || e.textContent, getComputedStyle(e).outlineStyle])"
            "(document.activeElement)"
        )
        assert outline != "none"
        if name == text:
            return
    pytest.fail(f"The keyboard never reaches {text}")


def test_the_leaderboard_by_keyboard(pages, visit):
    page = visit(pages / "site/index.html")

    def shown():
        return [name[:5] for name in page.texts("tbody a")]

    assert shown() == ["Huggi", "=1+1 ", "org/a"]
    tab_to(page, "filter")
    page.type("#filter", "8B")
    assert shown() == ["Huggi", "org/a"]
    assert page.all("tbody th", "Chance")
    tab_to(page, "suite on small")
    page.press("ENTER", "SPACE")
    assert shown() == ["org/a", "Huggi"]
    assert page.texts("[aria-sort=ascending] button") == ["suite on small"]
    tab_to(page, "locate on small")
    for _ in range(2):  # the model that lacks this score is last either way
        page.press("ENTER")
        assert shown() == ["org/a", "Huggi"]
    tab_to(page, BEST)
    page.press("ENTER")
    page.until(lambda: page.driver.title == f"{BEST} on BeNEDect")
    assert page.texts("h1") == [f"{BEST} on BeNEDect"]


def test_the_report_by_keyboard(pages, visit):
    page = visit(pages / "report/index.html")
    tab_to(page, "Scores")
    page.press("ENTER")
    tab_to(page, page.texts("td a")[0])
    page.press("ENTER")
    assert page.query["model"] == BEST and page.evaluate("document.activeElement.id") == "answers"
    assert len(page.all("article")) == 5
    tab_to(page, "more")
    page.press("ENTER")
    cards = page.all("article")
    assert len(cards) == 25 and page.driver.switch_to.active_element == cards[5]

    page = visit(pages / "report/index.html")
    tab_to(page, "charts by slice")
    page.press("ENTER")
    assert not page.all(".bars")
    tab_to(page, page.texts(".chart > summary")[0])
    page.press("ENTER")
    assert page.all(".bars")


def test_a_phones_first_screen_has_the_example_and_the_first_model(pages, visit):
    page = visit(pages / "site/index.html")
    bottom = "document.querySelector(arguments[0]).getBoundingClientRect().bottom"
    assert page.evaluate(bottom, "#example") < page.evaluate(bottom, "tbody tr") <= 780


def test_every_heading_can_be_linked_to(pages):
    for path in (next(pages.glob(which)) for which in EVERY_KIND):
        page = path.read_text()
        ids = re.findall(r' id="([^"]*)"', page)
        assert not re.search("<h[2-4]>", page) and len(ids) == len(set(ids))


@pytest.fixture
def hostile(tmp_path, cli):
    texts = {
        "farm": [f"{HOSTILE[5:].replace('2', '')} {t}" for t in passages(6)],
        "shop": passages(6, "shop"),
    }
    data = make_dataset(tmp_path / "data", texts, size=6)
    run(
        lambda r: f"{HOSTILE}\nAnswer: {oracle(r)}",
        MAIN_TASK,
        data,
        tmp_path / "logs",
        "=<b>x_$\x1b",
    )
    shown = cli("report", tmp_path / "logs", "--out", tmp_path / "out")
    return tmp_path / "out", shown, resolve(data)


def test_text_stays_text_in_the_terminal_csv_and_latex(hostile):
    out, shown, _ = hostile
    assert "\x1b" not in shown.out
    with (out / "answers.csv").open(encoding="utf-8-sig", newline="") as file:
        row = next(csv.DictReader(file))
    assert row["answer"].startswith("'=1+1")
    assert row["model"].startswith("'=")
    assert r"=\textless{}b\textgreater{}x\_\$" in (out / "tables.tex").read_text()


def test_text_stays_text_in_a_page(hostile, visit):
    out, _, edition = hostile
    page = visit(out / "index.html", "?domain=farm&outcome=error+flagged&shown=20")
    wrong = {r["passage"] for r in edition.rows if r["is_error"] and r["domain"] == "farm"}
    assert set(page.texts(".passage")) == wrong
    assert page.all("tbody th", "=<b>x_$")
    assert page.driver.title == "BeNEDect report"
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
