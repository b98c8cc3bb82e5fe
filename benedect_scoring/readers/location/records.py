"""Rewriting the findings in a reply's tables and JSON as the lines that the prompt asks for."""

import json
import re

from benedect_scoring.readers.location.document import Document

_TABLE = re.compile(
    r"^([^\n|]*\|.*)\n(?=[ \t]*(?:\|[ :]*)?:?-)[-:| \t]+\r?\n((?:[^\n|]*\|.*\n?)+)", re.MULTILINE
)
_OBJECT = re.compile(r"\{\s*\"[^{}]*\}")
_NO_RECORDS = re.compile(
    r"(?:\A|```(?:json)?\n)\[\s*\]\s*(?:\Z|```)"
    r"|\"(?:wrong|errors|findings|mistakes|incorrect)\w*\" ?: ?\[\s*\]",
    re.IGNORECASE,
)
_NOUN = r"(?: (?:number|figure|value|amount|total)s?)?"
# The names of a column or a key, with the best first.
_OLD = [
    re.compile(rf"(?:{names}){_NOUN}(?: (?:as |in )[a-z ]+)?")
    for names in (
        "wrong",
        "incorrect|erroneous",
        "(?:figure |value |number )?(?:as |in (?:the )?)?"
        "(?:stated|reported|written|shown|given|printed|listed|document(?: says)?)"
        "|original|current|found|says|reads|old",
        "figure|value|number|error|actual",
    )
]
_NEW = [
    re.compile(rf"(?:{names}){_NOUN}")
    for names in (
        "should ?(?:be|read)",
        "correct(?:ed|ion)?|right|fix|new",
        "expected|(?:re)?(?:computed|calculated)|actual|true",
    )
]
_TICK = re.compile(
    r"[✓✔✅☑]|^\W*(?:ok(?:ay)?|correct|right|fine|match(?:es)?|consistent|pass|agrees|rounding)"
    r"(?: only)?(?:\W{0,5}$|\W{0,5}\()",
    re.IGNORECASE,
)
_LABELLED = re.compile(r"wrong\W{0,3}[:|][^\w\n]{0,8}(?:\d|none)", re.IGNORECASE)
_ANSWERS = re.compile(r"\W*(?:yes|no|true|false)\W*", re.IGNORECASE)
_BETWEEN_GROUPS = re.compile(r"(?<=\d)[,'’\s](?=\d{3}(?!\d)|\d\d,\d)")
_HAS_A_FIGURE = re.compile(r"\d|^\W*(?:none|null)\b", re.IGNORECASE)


def as_lines(reply: str, document: Document) -> str:
    reply = _TABLE.sub(lambda table: _table(table, document), reply)
    return _OBJECT.sub(_object, _NO_RECORDS.sub("\nincorrect: none\n", reply))


def _table(table: re.Match[str], document: Document) -> str:
    """One that holds no findings leaves only a mark, so that no cell is taken for a label."""
    names, *rows = (
        [cell.strip() for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]
        for line in [table[1], *table[2].splitlines()]
    )
    own = {name.strip("*").lower() for name in names}
    lines = _lines(names, [row for row in rows if len(row) == len(names)])
    if lines and not any(own <= header for header in document.headers):
        return lines
    return table[0] if _LABELLED.search(table[0]) else "a table.\n"


def _object(found: re.Match[str]) -> str:
    try:
        record = json.loads(found[0], parse_int=str, parse_float=str, strict=False)
    except (ValueError, RecursionError):
        return found[0]
    cells = ["; ".join(map(str, v)) if isinstance(v, list) else str(v) for v in record.values()]
    return _lines(list(record), [[" ".join(cell.split()) for cell in cells]]) or found[0]


def _lines(names: list[str], rows: list[list[str]]) -> str:
    names = [re.sub(r"\([^()]*\)|[*`:\"]", "", name).replace("_", " ").strip() for name in names]
    old, rank = _column(_OLD, names, rows)
    new, _ = _column(_NEW, names, rows, taken=old)
    is_named_wrong = rank < 2
    if old is None or (new is None and not is_named_wrong):
        return ""
    ticked = [any(map(_TICK.search, row[:old] + row[old + 1 :])) for row in rows]
    if new is not None and not is_named_wrong:
        # A table of working ticks off right figures, and also lists those that an error reached.
        if any(ticked) or any(_digits(row[old]) == _digits(row[new]) for row in rows):
            return ""
        if any(_ANSWERS.fullmatch(cell) for row in rows for cell in row):
            return ""
    label = "wrong" if rank == 0 else "incorrect"
    return "".join(
        f"\n{label}: {row[old]}\n" + ("" if new is None else f"should be: {row[new]}\n")
        for row, is_ticked in zip(rows, ticked, strict=True)
        if _HAS_A_FIGURE.search(row[old])
        and not (is_ticked and (new is None or _digits(row[new]) in ("", _digits(row[old]))))
    )


def _column(
    ranks: list[re.Pattern[str]], names: list[str], rows: list[list[str]], taken: int | None = None
) -> tuple[int | None, int]:
    """The best that has figures, with its rank."""
    for rank, pattern in enumerate(ranks):
        for at, name in enumerate(names):
            is_named = at != taken and pattern.fullmatch(name.lower())
            if is_named and any(_HAS_A_FIGURE.search(row[at]) for row in rows):
                return at, rank
    return None, len(ranks)


def _digits(cell: str) -> str:
    """Of its last number, which is the result of any working."""
    return "".join(re.findall(r"\d(?:[\d.]|,\d)*", _BETWEEN_GROUPS.sub("", cell))[-1:])
