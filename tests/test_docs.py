"""Links, anchors and paths in the Markdown files, and the pages that other files point to."""

import re
import subprocess
from html.parser import HTMLParser
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[1]
MARKDOWN = MarkdownIt("commonmark").enable("table")
# They only look like paths.
INSPECT_TASKS = {f"benedect/{name}" for name in ("locate", "suite", "zero_correct", "audit")}


@pytest.fixture(scope="module")
def files():
    listed = subprocess.check_output(
        ["git", "ls-files", "-z", "--", ":!tests/fixtures"], cwd=ROOT, encoding="utf-8"
    )
    return [name for name in listed.split("\0") if (ROOT / name).is_file()]


@pytest.fixture(scope="module")
def pages(files):
    found = [name for name in files if name.endswith(".md")]
    assert "README.md" in found
    return found


class Links(HTMLParser):
    """From the rendered page, so that those written as HTML count too."""

    def __init__(self, page):
        super().__init__()
        self.targets = []
        self.feed(MARKDOWN.render(page.read_text(encoding="utf-8")))

    def handle_starttag(self, tag, attrs):
        self.targets += [value for name, value in attrs if name in ("href", "src")]


def anchors(page):
    """GitHub's: lower case, no punctuation, a hyphen for each space, and repeats numbered."""
    tokens = MARKDOWN.parse(page.read_text(encoding="utf-8"))
    found = set()
    for before, heading in pairwise(tokens):
        if before.type == "heading_open":
            text = "".join(t.content for t in heading.children if t.type in ("text", "code_inline"))
            anchor = first = re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
            repeats = 0
            while anchor in found:
                repeats += 1
                anchor = f"{first}-{repeats}"
            found.add(anchor)
    return found


def is_broken(link, source):
    url = urlsplit(link)
    if url.scheme or url.netloc:
        return False
    target = source.parent / unquote(url.path) if url.path else source
    if url.fragment and target.suffix == ".md" and target.exists():
        return unquote(url.fragment) not in anchors(target)
    return not target.exists()


def broken_links(page):
    return [link for link in Links(page).targets if is_broken(link, page)]


def test_links_images_and_anchors_lead_somewhere(pages):
    broken = [f"{name}: {link}" for name in pages for link in broken_links(ROOT / name)]
    assert not broken, "\n".join(broken)


def test_pages_that_other_files_mention_exist(files):
    mentions = [
        (name, link)
        for name in files
        if not name.endswith(".md")
        for link in re.findall(
            r"(?<![\w/])docs/[\w/-]+\.md(?:#[\w-]+)?",
            (ROOT / name).read_text(encoding="utf-8", errors="replace"),
        )
    ]
    assert mentions
    broken = [f"{name}: {link}" for name, link in mentions if is_broken(link, ROOT / "README.md")]
    assert not broken, "\n".join(broken)


def test_source_paths_that_the_pages_name_exist(files, pages):
    folders = "|".join({re.escape(name.split("/")[0]) for name in files if "/" in name})
    named = [
        (name, path.rstrip("."))
        for name in pages
        if name != "CHANGELOG.md"  # It may name what is gone.
        for path in re.findall(
            rf"(?<![\w./-])(?:{folders})/[\w./-]*", (ROOT / name).read_text(encoding="utf-8")
        )
    ]
    assert named
    named = [(name, path) for name, path in named if path not in INSPECT_TASKS]
    missing = [f"{name}: {path}" for name, path in named if not (ROOT / path).exists()]
    assert not missing, "\n".join(missing)


def test_a_broken_link_image_or_anchor_is_caught(tmp_path):
    (tmp_path / "other page.md").write_text(
        "# The `hf-prefix` back end, *fast*!\n\n## Twice\n\n## Twice\n\n```\n# A comment\n```\n"
    )
    (tmp_path / "page.md").write_text(
        "# Here\n\n"
        "[a](#here) [b](other%20page.md#the-hf-prefix-back-end-fast) [c](other%20page.md#twice-1)\n"
        "[d](https://example.org/gone.md) `[e](code.md)`\n\n"
        "| Broken |\n|---|\n"
        "| [f](gone.md) [g](#there) [h](other%20page.md#a-comment) [i][named] |\n"
        '| ![j](gone.png) <img src="gone.svg"> |\n\n'
        "[named]: other%20page.md#twice-2\n"
    )
    assert broken_links(tmp_path / "page.md") == [
        "gone.md",
        "#there",
        "other%20page.md#a-comment",
        "other%20page.md#twice-2",
        "gone.png",
        "gone.svg",
    ]
