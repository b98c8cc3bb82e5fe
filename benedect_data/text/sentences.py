"""Sentence splitting. It is ours and fixed, because a library's next release would move rows."""

import re

_BREAK = re.compile(r"""[.!?]["”’)]?(\s+)(?=["“(]?[A-Z])""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Z]|Mrs?|Ms|Dr|St|Mt|Gen|Lt|Col|Sgt|Sen|Rep|Gov|Jr|Sr|No|vs?|al|e\.g|i\.e))\.\Z"
)


def split_sentences(text: str) -> list[str]:
    sentences, start = [], 0
    for found in _BREAK.finditer(text):
        end = found.start(1)
        if not _ABBREVIATION.search(text, max(end - 5, 0), end):
            sentences.append(text[start:end])
            start = found.end()
    return [*sentences, text[start:]]
