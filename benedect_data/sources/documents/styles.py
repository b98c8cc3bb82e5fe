"""What an HTML element's tag and CSS do to its text."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

_TAGS = {
    "display:none": "script style title template noscript noframes noembed iframe svg nav select "
    "datalist textarea rp annotation annotation-xml xml ix:header ix:hidden",
    "display:block": "address article aside blockquote body center dd details div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu ol p pre "
    "section summary ul caption",
    "display:table": "table",
    "display:table-row": "tr",
    "display:table-cell": "td th",
    "font-weight:bold": "b strong",
    "font-style:italic": "i em",
    "text-decoration:underline": "u",
    "text-decoration:line-through": "del s strike",
    "vertical-align:super": "sup",
    "vertical-align:sub": "sub",
}
_DEFAULTS = {tag: css for css, tags in _TAGS.items() for tag in tags.split()}
HIDING_TAGS = _TAGS["display:none"].split()
_SHOWS = r"(?i)display|visibility"
_HIDES = r"(?i)display\s*:\s*none|visibility\s*:\s*hidden"
_POINTS = {"pt": 1.0, "px": 0.75, "": 0.75, "in": 72.0, "cm": 28.35, "mm": 2.835, "rem": 12.0}
_LENGTH = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))([a-z%]*)")
_BREAKS = {"always", "page", "left", "right"}


class Font(NamedTuple):
    """What an element hands down to those inside it."""

    size: float = 12.0
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    # 1 in a superscript and -1 in a subscript.
    shift: int = 0
    invisible: bool = False
    deleted: bool = False
    preformatted: bool = False
    link: bool = False


class Box(NamedTuple):
    # none, inline, block, table, table-row or table-cell.
    display: str
    font: Font
    gap_before: bool = False
    gap_after: bool = False
    page_before: bool = False
    page_after: bool = False
    # Its children stand side by side, and apart.
    flex: bool = False


class StyleSheet:
    """The rules that hold on every screen, for a tag, a class, a tag with a class, or an id."""

    def __init__(self, css: str) -> None:
        self._rules: dict[str, list[tuple[int, str]]] = defaultdict(list)
        shown: set[str] = set()
        depth, selectors, last = 0, "", ""
        pieces = re.split(r"([{}])", re.sub(r"(?s)/\*.*?(?:\*/|\Z)|<!--|-->", "", css))
        for order, piece in enumerate(pieces):
            if piece == "{":
                depth, selectors = depth + 1, last.rpartition(";")[2]
            elif piece == "}":
                for selector in filter(None, map(str.strip, selectors.split(","))):
                    if depth == 1 and re.fullmatch(r"#[-\w]+|\w*(?:\.[-\w]+)?", selector):
                        key = re.sub(r"^\w+", lambda tag: tag[0].lower(), selector)
                        self._rules[key].append((order, last))
                    # What shows only under the pointer, such as a cell's comment, is not text.
                    elif ":hover" in selector:
                        continue
                    elif re.search(_SHOWS, last) and not re.search(_HIDES, last):
                        shown.update(re.findall(r"[.#]?[-\w]+", selector.split()[-1]))
                depth, selectors = max(depth - 1, 0), ""
            last = piece
        # What a rule that we cannot follow may show again is not surely hidden.
        for key in shown & self._rules.keys():
            self._rules[key] = [(at, re.sub(_HIDES, "", css)) for at, css in self._rules[key]]

    def declared(self, tag: str, attributes: Mapping[str, str]) -> str:
        """An element's declarations, of which the later win."""
        own = attributes.get("style", "")
        if not self._rules:
            return own
        classes = ["." + name for name in attributes.get("class", "").split()]
        ranks = [tag], classes, [tag + name for name in classes], ["#" + attributes.get("id", "")]
        found = [
            sorted(rule for key in keys for rule in self._rules.get(key, ())) for keys in ranks
        ]
        return ";".join([*(css for rules in found for _, css in rules), own])


@lru_cache(maxsize=4096)
def box_of(tag: str, declared: str, parent: Font) -> Box:
    default = _parse(_DEFAULTS.get(tag, ""))
    css = default | _parse(declared)
    if tag in ("html", "body"):
        # A page that hides itself whole does so until its scripts have run.
        css |= {"display": "block", "visibility": "visible"}
    display = _display(default.get("display", "inline"), css.get("display", "inline"))
    inline = display == "inline"

    def length(*names: str) -> float:
        return sum(_points(css.get(name, ""), parent.size) for name in names)

    size = length("font-size") or parent.size * (0.8 if css.get("font-size") == "smaller" else 1)
    align = css.get("vertical-align", "")
    rise = length("vertical-align")
    if css.get("position") == "relative":
        rise += length("bottom") - length("top")
    # Whole lines are nudged too, so only smaller type counts as raised by a length.
    raised = align == "super" or (
        (rise > 0 or align in ("top", "text-top")) and (size < parent.size or rise >= 2.5)
    )
    shift = 1 if raised or tag == "sup" else -1 if align == "sub" else parent.shift
    weight, slant = css.get("font-weight", ""), css.get("font-style", "")
    shorthand = css.get("font", "").split()
    lines = css.get("text-decoration", "") + css.get("text-decoration-line", "")
    visibility = css.get("visibility")
    font = Font(
        size=size,
        bold=weight.startswith(("bold", "6", "7", "8", "9"))
        if weight
        else parent.bold or "bold" in shorthand,
        italic=slant != "normal" if slant else parent.italic or "italic" in shorthand,
        underlined=parent.underlined or "underline" in lines,
        shift=shift if inline else 0,
        invisible=visibility in ("hidden", "collapse") if visibility else parent.invisible,
        deleted=parent.deleted or tag == "del" or "line-through" in lines,
        preformatted=parent.preformatted or tag == "pre",
        link=parent.link or tag == "a[href]",
    )
    sized = css.get("display") == "inline-block" and length("width", "min-width") >= 6
    return Box(
        display,
        font,
        gap_before=inline and (sized or length("padding-left", "margin-left") >= 2),
        gap_after=inline and (sized or length("padding-right", "margin-right") >= 2),
        page_before=not _BREAKS.isdisjoint((css.get("page-break-before"), css.get("break-before"))),
        page_after=not _BREAKS.isdisjoint((css.get("page-break-after"), css.get("break-after"))),
        flex="flex" in css.get("display", "") or "grid" in css.get("display", ""),
    )


def _display(default: str, declared: str) -> str:
    if "none" in (default, declared):
        return "none"
    if default.startswith("table"):
        return default
    if declared in ("table", "table-row", "table-cell"):
        return declared
    return "block" if declared in ("block", "flex", "grid", "list-item") else "inline"


def _parse(declarations: str) -> dict[str, str]:
    pairs = [part.partition(":") for part in declarations.lower().split(";")]
    pairs.sort(key=lambda pair: "!" in pair[2])
    return {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs}


def _points(value: str, em: float) -> float:
    match = _LENGTH.fullmatch(value)
    if not match:
        return 0.0
    return float(match[1]) * {"em": em, "%": em / 100}.get(match[2], _POINTS.get(match[2], 0.0))
