"""The paper's rule (section 4.1): patterns for one side only, or it is a generation error.

The paper's 120 patterns are unpublished. These are ours, so scores are comparable, not identical.
None of its models thought before answering; where a model does, only the answer is read.
"""

import re
from typing import Literal

from benedect_scoring.prompts import Asks
from benedect_scoring.thinking import after_thinking

Label = Literal["error", "correct", "unreadable"]

_WRONG = r"(?:an? (?:error|mistake|typo)|incorrect|wrong|erroneous|inaccurate)"
_RIGHT = r"(?:correct|accurate|right)"
_IS_NOT = r"(?:is not|isn't|'s not)"
_SAYS_ERROR = re.compile(rf"(?:\bis|'s) {_WRONG}\b|{_IS_NOT} {_RIGHT}\b")
_SAYS_CORRECT = re.compile(rf"(?:\bis|'s) {_RIGHT}\b|{_IS_NOT} {_WRONG}\b|\bno (?:error|mistake)")
_YES = re.compile(r"\byes\b")
_NO = re.compile(r"\bno\b(?! [a-z])")


def read_strictly(response: str | None, asks: Asks) -> Label:
    text = (after_thinking(response or "") or "").replace("’", "'")
    yes, no = _YES.search(text), _NO.search(text)
    error = (yes if asks == "error" else no) or _SAYS_ERROR.search(text)
    correct = (no if asks == "error" else yes) or _SAYS_CORRECT.search(text)
    if bool(error) == bool(correct):
        return "unreadable"
    return "error" if error else "correct"
