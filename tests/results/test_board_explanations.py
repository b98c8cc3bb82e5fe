"""What the leaderboard tells a visitor who has never heard of the project."""

import html
import re

import pytest
from log_editing import edited
from support import FIXTURES, make_dataset, oracle, run, without_links

from benedect.cli.leaderboard import leaderboard, submit
from benedect.leaderboard.example import EXAMPLE
from benedect.report import terms
from benedect_data.named import resolve

LOCATE = "benedect_locate"


def test_the_examples_sum_is_true_and_of_its_own_numbers():
    def numbers(text):
        return [int(own.replace(",", "")) for own in re.findall(r"-?\d[\d,]*\d", text)]

    added = numbers(EXAMPLE.sum.replace("− ", "-"))
    assert [sum(added)] == numbers(EXAMPLE.right) != numbers(EXAMPLE.wrong)
    assert list(map(abs, added)) == numbers(EXAMPLE.before)


@pytest.mark.slow
def test_the_example_is_an_error_of_provable():
    (row,) = (row for row in resolve("provable").rows if row["id"] == EXAMPLE.row)
    assert row["passage"][: row["start"]].endswith(f". {EXAMPLE.before}")
    assert row["passage"][row["start"] :] == EXAMPLE.wrong + EXAMPLE.after
    assert (row["number"], row["original_number"]) == (EXAMPLE.wrong, EXAMPLE.right)


def missing(errors, thought=""):
    return lambda r: thought + ("Wrong: none" if r.doc_id < 2 * errors else oracle(r))


@pytest.fixture(scope="module")
def site(small, tmp_path_factory):
    """The middle model cannot be told from the two others, which differ from each other."""
    folder = tmp_path_factory.mktemp("board")
    namesake = make_dataset(folder / "small", seed=1)
    runs = [
        ("first", missing(0), small, None),
        ("middle", missing(4), small, None),
        ("last", missing(8), small, None),
        ("last", missing(0), namesake, None),
        ("first", missing(1), small, 8),
        ("first", missing(0, "<think>Hmm.</think>"), small, 8),
    ]
    for index, (name, model, data, limit) in enumerate(runs):
        run(model, LOCATE, data, folder / f"logs/{index}", name, limit=limit)
        submit(folder / f"logs/{index}", folder / f"entries/{index}.json", partial=True)
    leaderboard(folder / "entries", folder / "site", [str(small), str(namesake)])
    return folder / "site"


def text_of(markup):
    markup = re.sub(r"(?s)<(script|style).*?</\1>", "", markup)
    return " ".join(html.unescape(re.sub("<.*?>", "", markup)).split())


def page_of(site, name):
    """In the first ranking."""
    return site / re.search(rf"\[{name}\]\((.*?)\)", (site / "leaderboard.md").read_text())[1]


@pytest.mark.slow
def test_a_models_page_names_those_that_share_its_rank(site):
    pages = {name: text_of(page_of(site, name).read_text()) for name in ("first", "middle", "last")}
    standing = r"Rank (\S+) of 3 by locate on small \(\d\) .*? difference from (.*?)\."
    assert {name: re.search(standing, page).groups() for name, page in pages.items()} == {
        "first": ("1–2", "middle"),
        "middle": ("1–3", "first or last"),
        "last": ("2–3", "middle"),
    }
    assert re.findall(r"Rank \S+ of (\d)", pages["last"]) == ["3", "1"]
    assert "first (thinking) Partial runs: the first 8 passages" in pages["first"]


@pytest.mark.slow
def test_no_heading_holds_a_hash_and_datasets_of_one_name_are_told_apart(site, small):
    markdown = (site / "leaderboard.md").read_text()
    headings = re.findall(r"(?m)^(?:#|\| Rank).*", markdown)
    for page in site.glob("*.html"):
        found = re.findall(
            r"(?s)<(title|h\d|summary|th|figcaption)\b.*?>(.*?)</\1>", page.read_text()
        )
        headings += [text_of(text) for _, text in found]
    assert [text for text in headings if re.search("[0-9a-f]{6}", text)] == []
    signatures = dict(re.findall(r"(small \(\d\)) has the signature ([\w:]+)", markdown))
    assert len(set(signatures.values())) == 2
    ranked_on = set(re.findall("Ranked by locate on (.*)", markdown))
    assert [signatures[name] for name in ranked_on] == [resolve(small).signature]
    assert f"Results on {ranked_on.pop()}" in text_of(page_of(site, "first").read_text())


@pytest.mark.slow
def test_every_link_within_the_site_leads_somewhere(site):
    pages = {page.name: page.read_text() for page in site.glob("*.html")}
    ids = {name: re.findall(r' id="(.*?)"', page) for name, page in pages.items()}
    for name, page in pages.items():
        assert len(set(ids[name])) == len(ids[name])
        for file, fragment in re.findall(r'<a [^>]*href="([^"#]*)#?(.*?)"', page):
            assert fragment in ["", *ids[file or name]]
        assert not re.search("<(h2|h3|details)(?![^>]* id=)", page)


@pytest.mark.slow
def test_terms_are_explained_in_every_file(site):
    used = [terms.of_task(LOCATE), terms.TWIN, terms.FLOOR, terms.CHANCE, terms.TASK_VERSION]
    for file in (site / "index.html", site / "leaderboard.md", page_of(site, "last")):
        text = text_of(file.read_text())
        assert all(term.meaning in text for term in used)
        assert terms.of_column(LOCATE, "small") in text
        assert terms.HORIZON.meaning not in text


@pytest.mark.slow
def test_scores_come_before_settings_and_namesakes_say_what_differs(site):
    markdown = without_links((site / "leaderboard.md").read_text())
    rows = re.findall(r"\| (first \(.*?\)) \| \W*([\d.]+).* \| (.*?) \|", markdown)
    assert rows == 2 * [
        ("first (thinking)", "100.0", "thinking, thinking_budget=8192"),
        ("first (not thinking)", "87.5", "not thinking"),
    ]


def test_a_namesake_shows_no_more_settings_than_tell_it_apart(tmp_path, cli):
    for index, own in enumerate([{}, {"a": 1, "b": 1}, {"a": 1, "c": 1}]):
        edited(
            FIXTURES / "submission-3.json",
            tmp_path / f"{index}.json",
            lambda _, tasks, own=own: [t["settings"].update(own, z=1) for t in tasks.values()],
        )
    cli("leaderboard", tmp_path, "--out", tmp_path / "site", "--data", FIXTURES / "dataset-1")
    shown = re.findall(r"\.html\)(.*?)\|", (tmp_path / "site/leaderboard.md").read_text())
    assert set(map(str.strip, shown)) == {"", "(a=1, b=1)", "(a=1, c=1)"}


def test_the_first_screen_explains_the_top_of_the_ranking(site, visit):
    page = visit(site / "index.html", width=1440)
    page.resize(1440, 900)
    for selector, text in (
        ("#example p", f"{EXAMPLE.sum} is {EXAMPLE.right}, not {EXAMPLE.wrong}"),
        ("#reading p", terms.RANK.meaning),
        ("nav summary", "There are 2 rankings"),
        ("thead small", terms.of_column(LOCATE, "small")),
        ("tbody a", "last"),
    ):
        shown = page.one(selector, text).rect
        assert shown["y"] + shown["height"] <= 900
