"""Whether the benchmark's flexible reader could take a reply otherwise than by its ending.

That reader takes up to a millisecond, so it is asked only where a cheap screen leaves a doubt.
Every text here is in lower case.
"""

import re
import unicodedata

from benedect_scoring.readers.verdict import continuations

# The word labels nothing in the middle of a sentence that ends in a full stop.
_WRONG_AS_A_LABEL = re.compile(r"wrong(?:(?<![a-z] wrong)|(?![a-z0-9 ,]{0,200}\.))")
_SHOULD_BE_AS_A_LABEL = re.compile(r"should be[ *_]{0,4}:")
# A made-up next item, a piece of the prompt, and markup that may hide a label or part a word.
_WORDS = ("question", "passage:", "as it is written", "right number")
_MARKUP = re.compile(
    r"[\\&{}_<*`\"“”«»$\u200b-\u200f\u2060\ufeff\xad\ufe0f]"
    r"(?:(?<=[\\&{}_])|(?<=<)(?! )|(?<=[a-z].)[^\s\d]{0,8}?[a-z:])"
)
_BARE_LINES = re.compile(r"(?:(?:wrong|should be): (?:none|[$€£]?[0-9.,]+%?)\s*)+")
# A sentence of its own, which nothing before it can turn into a supposition.
_LAST_SENTENCES = tuple(
    f"{before}{lead} answer is {word}."
    for before in ("\n", ". ")
    for lead in ("so the", "so, the", "therefore, the", "thus, the", "the")
    for word in ("yes", "no")
)


def verdict_is_doubtful(said: str, passage: str) -> bool:
    """A last stated answer decides, unless the reader stops before it, at a new question."""
    return said.rstrip(".") not in ("yes", "no") and bool(
        not said.endswith(_LAST_SENTENCES)
        or any(mark in said for mark in '*`"')
        or _hides_words(said, passage)
        or continuations.new_questions(said)
        or continuations.paragraph_before_other_matters(said)
    )


def lines_are_doubtful(working: str, ending: str, passage: str) -> bool:
    """For `Wrong:` and `Should be:` lines."""
    return bool(
        not _BARE_LINES.fullmatch(ending)
        or _WRONG_AS_A_LABEL.search(working)
        or _SHOULD_BE_AS_A_LABEL.search(working)
        or _hides_words(working, passage)
    )


def _hides_words(working: str, passage: str) -> bool:
    return bool(
        any(words in working for words in (*_WORDS, passage.strip()))
        or _MARKUP.search(working)
        or not unicodedata.is_normalized("NFKC", working)
    )
