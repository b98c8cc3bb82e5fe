"""A reply may copy a figure with its footnote marks, as in 1,234¹ or 1.30 (1)."""

import re

from benedect_data.text.notation import YEAR

# Once `markup.plain` has run, every raised mark follows a caret.
_RAISED = re.compile(r"(?:(?<![\d.,])(10))?(?:,?(?:\(\^\d\d?\)|\^\(\d\d?\)|\^\d\d?(?![.,]?\d)))+")
_RAISED_AFTER_TEN = re.compile("(?<![0-9.,])(?<![×x] )(?<![×x])10[⁽¹²³⁴-⁹]")
_IN_BRACKETS = re.compile(
    r"(?P<host>(?<![a-z])[a-z]+|(?<![\d.,])\d[\d.,]*[%)]{0,2})"
    r"(?P<marks> ?\(\d\)(?:,? ?\(\d\)){0,3})(?P<ends_cell>(?= ?\|))?"
)
_FIGURE_FOLLOWS = re.compile(r"(?::| ?\|)? [-−$€£( ]{0,3}\d")


def without_footnote_marks(reply: str, passage: str) -> str:
    if "^" in reply:
        has_powers = not _RAISED_AFTER_TEN.search(passage)
        reply = _RAISED.sub(lambda m: m[0] if m[1] and has_powers else m[1] or "", reply)
    if not _IN_BRACKETS.search(reply):
        return reply
    # Elsewhere (1) is minus one, so it is a mark only where the document has it as one.
    printed = {
        _place_of(found)
        for found in _IN_BRACKETS.finditer(passage.lower())
        if found["ends_cell"] is not None or not _is_a_label(found)
    }

    def bare(found: re.Match[str]) -> str:
        may_be = not _is_a_label(found) or _FIGURE_FOLLOWS.match(reply, found.end())
        return found["host"] if may_be and _place_of(found) in printed else found[0]

    return _IN_BRACKETS.sub(bare, reply)


def _is_a_label(marked: re.Match[str]) -> bool:
    return marked["host"].isalpha() or bool(YEAR.fullmatch(marked["host"]))


def _place_of(marked: re.Match[str]) -> tuple[str, str]:
    """A correction keeps the marks of its figure, so all figures count as one host."""
    return marked["host"] * _is_a_label(marked), marked["marks"].replace(" ", "")
