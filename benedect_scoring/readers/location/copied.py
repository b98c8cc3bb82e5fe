"""Digits that a reply copies along with a figure: its footnote marks, and the name of its row."""

import re
from functools import cached_property

from benedect_data.text.notation import YEAR
from benedect_scoring.readers.location.markup import plain

# Once `plain` has run, every raised mark follows a caret.
_RAISED = re.compile(r"(?:(?<![\d.,])(10))?(?:,?(?:\(\^\d\d?\)|\^\(\d\d?\)|\^\d\d?(?![.,]?\d)))+")
_RAISED_AFTER_TEN = re.compile("(?<![0-9.,])(?<![×x] )(?<![×x])10[⁽¹²³⁴-⁹]")
_IN_BRACKETS = re.compile(r"(?<![\w.,])(\d[\d.,]*[%)]{0,2})( ?\(\d\)(?:,? ?\(\d\)){0,3})")
_ROW_NAME = re.compile(r"^\|([^|\n\d]*\d[^|\n]*)\|", re.MULTILINE)
_NAMING = re.compile(r"(?<=wrong: ).{1,300}")
_BEFORE_A_FIGURE = re.compile(r"(?= ?[:,|]? [-−+$€£( ]{0,4}\d)")


class Copied:
    def __init__(self, passage: str) -> None:
        self._passage = passage

    @cached_property
    def _row_names(self) -> set[str]:
        """Those with digits, such as "4.5% notes". A first column may also hold figures."""
        names = plain("\n".join(dict.fromkeys(_ROW_NAME.findall(self._passage)))).splitlines()
        return {name.strip(" :") for name in names if re.search("[a-z]{2}", name)}

    @cached_property
    def _marks(self) -> set[str]:
        """Elsewhere (1) is minus one, so it is a mark only if the document has it as one."""
        found = _IN_BRACKETS.findall(self._passage)
        return {marks.replace(" ", "") for host, marks in found if not YEAR.fullmatch(host)}

    def removed_from(self, reply: str) -> str:
        """`reply` has been made plain."""
        reply = _RAISED.sub(self._without_raised, _NAMING.sub(self._without_row_name, reply))
        return _IN_BRACKETS.sub(self._without_marks, reply)

    def _without_row_name(self, naming: re.Match[str]) -> str:
        ends = [found.start() for found in _BEFORE_A_FIGURE.finditer(naming[0])]
        end = next((end for end in reversed(ends) if naming[0][:end] in self._row_names), 0)
        return "cell" * bool(end) + naming[0][end:]

    def _without_raised(self, raised: re.Match[str]) -> str:
        return raised[0] if raised[1] and not self._marks_a_ten else raised[1] or ""

    @cached_property
    def _marks_a_ten(self) -> bool:
        """Else 10^6 is a million."""
        return bool(_RAISED_AFTER_TEN.search(self._passage))

    def _without_marks(self, marked: re.Match[str]) -> str:
        is_a_mark = not YEAR.fullmatch(marked[1]) and marked[2].replace(" ", "") in self._marks
        return marked[1] if is_a_mark else marked[0]
