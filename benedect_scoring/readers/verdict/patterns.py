"""Turning a list of phrases into one pattern that is quick to search for."""

import re
from collections import defaultdict

_SYNTAX = re.compile(r"\\.|\[(?:\\.|[^\]])+\]|[()|]")
_OPENS_WITH_A_LETTER = re.compile(r"[a-z](?![?*+{])")
_OPENS_WITH_A_CHOICE = re.compile(r"\(\?:([^()]+)\)(\??)(?![?*+{])")


def any_of(lines: str) -> str:
    """Alternatives, separated by `|` or by line ends.

    `re` tries alternatives one by one, so they are filed under their first letter, as in an index.
    Those that begin with no particular letter are tried last.
    """
    index, others = defaultdict(list), []
    for line in lines.strip().splitlines():
        for phrase in _spelt_out(_alternatives(line.strip())):
            if _OPENS_WITH_A_LETTER.match(phrase):
                index[phrase[0]].append(phrase[1:])
            else:
                others.append(phrase)
    entries = [f"{letter}(?:{'|'.join(rests)})" for letter, rests in index.items()]
    return f"(?:{'|'.join(entries + others)})"


def phrases(lines: str) -> re.Pattern[str]:
    # The lookahead spares every alternative a try at the end of each word.
    return re.compile(rf"\b(?=\w){any_of(lines)}(?!\w)")


def _alternatives(pattern: str) -> list[str]:
    """Split at each `|` outside brackets."""
    parts, start, depth = [], 0, 0
    for mark in _SYNTAX.finditer(pattern):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if mark[0] == "|" and depth == 0:
            parts.append(pattern[start : mark.start()])
            start = mark.end()
    return [*parts, pattern[start:]]


def _spelt_out(alternatives: list[str]) -> list[str]:
    """`(?:over|under)stated` as `overstated` and `understated`, to show first letters."""
    spelt = []
    for phrase in alternatives:
        if choice := _OPENS_WITH_A_CHOICE.match(phrase):
            prefixes = _alternatives(choice[1]) + ([""] if choice[2] else [])
            spelt += _spelt_out([prefix + phrase[choice.end() :] for prefix in prefixes])
        else:
            spelt.append(phrase)
    return spelt
