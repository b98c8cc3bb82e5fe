"""The report and the leaderboard in a real browser, and users' text in every output."""

import csv
import json

import pytest
from support import make_dataset, oracle, passages, program, right_on, run

from benedect.analysis.logs import read_logs
from benedect.leaderboard.board import divisions_of
from benedect.leaderboard.site import write_site
from benedect.leaderboard.submission import make_submission
from benedect.leaderboard.submission_file import write_submission
from benedect.leaderboard.verification import verify
from benedect.report.assembly import Report
from benedect_data.named import resolve
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK

HOSTILE = (
    "=1+1 </script><img src=x onerror=\"document.title='hacked'\"> \\input{x} $_{ \x1b[2J [red]"
)
# The smallest type on the page, and the lowest contrast of any text with what lies behind it.
LEGIBILITY = """() => {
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
}"""


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Fails on any script error, and on any request but for the folder's own pages."""
    problems, contexts = [], []

    def visited(path, width=390, scheme="light"):
        size = {"width": width, "height": 800}
        contexts.append(browser.new_context(viewport=size, color_scheme=scheme))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        folder = path.parent.as_uri()
        page.on("request", lambda r: r.url.startswith(folder) or problems.append(r.url))
        page.goto(path.as_uri())
        return page

    yield visited
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture(scope="module")
def pages(small, tmp_path_factory):
    folder, entries = tmp_path_factory.mktemp("pages"), []
    names = {"org/a-long-name-" + "x" * 40: 0.5, "org/best": 1.0, HOSTILE.replace("/", ""): 0.8}
    for index, (name, share) in enumerate(names.items()):
        logs, file = folder / f"logs/{index}", folder / f"{index}.json"
        run(right_on(share), SUITE_TASK, small, logs, name)
        if share < 1:
            run(lambda _: "Wrong: none", "benedect_locate", small, logs, name)
        write_submission(*make_submission(read_logs([logs]), None, False), file)
        entries += verify(file, [resolve(small)])
    Report(read_logs([folder / "logs"]).runs, ["A note."]).write(folder / "report")
    write_site(divisions_of(entries, None), folder / "site")
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [390, 1440])
@pytest.mark.parametrize("which", ["report/index.html", "site/index.html", "site/model-org-a*"])
def test_every_page_can_be_read(pages, visit, which, width, scheme):
    page = visit(next(pages.glob(which)), width, scheme)
    page.evaluate("document.querySelectorAll('details').forEach((own) => { own.open = true; })")
    smallest, contrast, background = page.evaluate(LEGIBILITY)
    assert smallest >= 12
    assert contrast >= 4.5
    assert (background < 0.1) == (scheme == "dark")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert "BeNEDect" in page.title()


@pytest.mark.slow
def test_a_bar_is_as_long_as_its_value(pages, visit):
    page = visit(pages / "report/index.html")
    (data,) = json.loads((pages / "report/report.json").read_text())["datasets"]
    chart = next(chart for chart in data["charts"] if chart["name"] == "detection-by-domain")
    drawn = page.locator(".chart", has_text=chart["title"]).locator(".fill")
    lengths = drawn.evaluate_all("all => all.map((e) => e.offsetWidth / e.parentNode.offsetWidth)")
    assert sorted(lengths) == pytest.approx(sorted(b["value"] for b in chart["bars"]), abs=0.005)


def tab_to(page, text):
    for _ in range(200):
        page.keyboard.press("Tab")
        focused = page.locator(":focus")
        assert focused.evaluate("e => getComputedStyle(e).outlineStyle") != "none"
        if focused.evaluate("e => e.id || e.textContent") == text:
            return
    pytest.fail(f"The keyboard never reaches {text}")


@pytest.mark.slow
def test_the_leaderboard_by_keyboard(pages, visit):
    page = visit(pages / "site/index.html")
    front = page.locator("table").first

    def shown():
        return [name[:5] for name in front.locator("tbody a:visible").all_text_contents()]

    assert shown() == ["org/b", "=1+1 ", "org/a"]
    tab_to(page, "filter")
    page.keyboard.type("ORG/")
    assert shown() == ["org/b", "org/a"]
    assert front.get_by_text("Chance").is_visible()
    tab_to(page, "suite on small")
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    assert shown() == ["org/a", "org/b"]
    assert front.locator("[aria-sort=ascending]").text_content() == "suite on small"
    tab_to(page, "locate on small")
    for _ in range(2):  # the model that lacks this score is last either way
        page.keyboard.press("Enter")
        assert shown() == ["org/a", "org/b"]
    tab_to(page, "org/best")
    page.keyboard.press("Enter")
    page.wait_for_url("**/model-org-best-*.html")
    assert page.title() == "org/best on BeNEDect"


@pytest.mark.slow
def test_the_report_by_keyboard(pages, visit):
    page = visit(pages / "report/index.html")
    tab_to(page, "Accuracy by prompt, in the suite")
    assert page.locator(":focus").evaluate("e => !e.parentNode.open")
    page.keyboard.press("Enter")
    assert page.get_by_text("few_correct_step_cot_yn").locator("visible=true").count() == 1
    tab_to(page, "more")
    page.keyboard.press("Enter")
    assert page.locator("article").count() == 40
    assert page.locator("article").nth(20).evaluate("e => e === document.activeElement")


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


@pytest.mark.slow
def test_the_answers_can_be_browsed(hostile, visit):
    out, _, edition = hostile
    page = visit(out / "index.html")
    assert page.locator("article").count() == 20
    page.click("#more")
    assert page.locator("article").count() == 24
    page.select_option("#domain", "farm")
    page.select_option("#outcome", "error flagged")
    wrong = {r["passage"] for r in edition.rows if r["is_error"] and r["domain"] == "farm"}
    assert set(page.locator(".passage").all_text_contents()) == wrong
    assert page.locator(".passage [data-role=wrong]").count() == 6
    assert "its final answer" in page.locator(".reading").first.text_content()
    assert page.title() == "BeNEDect report"
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
