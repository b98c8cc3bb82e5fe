"""Whether the benchmark's flexible reader could take a reply otherwise than by its ending.

That reader takes a millisecond, so it is asked only where this cheap screen leaves a doubt.
"""

import re
import unicodedata

# The word labels nothing in the middle of a sentence that ends in a full stop.
_WRONG_AS_A_LABEL = re.compile(r"wrong(?:(?<![a-z] wrong)|(?![a-z0-9 ,]{0,200}\.))")
# A made-up next item, a piece of the prompt, and markup that may hide a label or part a word.
_WORDS = ("question", "passage:", "as it is written", "right number")
_MARKUP = re.compile(
    r"[\\&{}_<*`\"“”«»$\u200b-\u200f\u2060\ufeff\xad\ufe0f]"
    r"(?:(?<=[\\&{}_])|(?<=<)(?! )|(?<=[a-z].)[^\s\d]{0,8}?[a-z:])"
)
_BARE_LINES = re.compile(r"(?:(?:wrong|should be): (?:none|[$€£]?[0-9.,]+%?)\s*)+")


def is_doubtful(working: str, ending: str, passage: str) -> bool:
    """For `Wrong:` and `Should be:` lines. All three texts are in lower case."""
    return bool(
        not _BARE_LINES.fullmatch(ending)
        or any(words in working for words in (*_WORDS, passage.strip()))
        or _WRONG_AS_A_LABEL.search(working)
        or _MARKUP.search(working)
        or not unicodedata.is_normalized("NFKC", working)
    )
