"""Where an answer ends because the model goes on to set itself further questions."""

import re

from benedect_scoring.readers.verdict import vocabulary as words
from benedect_scoring.readers.verdict.clauses import OTHER_NUMBER
from benedect_scoring.readers.verdict.vocabulary import TARGET

_NEW_QUESTION = re.compile(
    r"\b(?=[abefhimnpqrstu])(?:"
    r"(?m:^)(?:(?:user|human|task|instruction|input|text) ?:|q\d{1,2}[.)]"
    r"|(?:next |new )?(?:passage|example|problem|exercise|sentence) ?\d{0,2} ?:"
    r"|(?:example|exercise|problem|question) \d+(?m:$))"
    r"|(?:q|question(?<!the question)(?<!your question)(?<!original question)) ?\d{0,2} ?:"
    r"|question(?<=\[question)\]"
    r"|is \S{1,30} in the (?:following )?(?:passage|sentence)\b[^.?\n]{0,20}\?"
    r"|(?:practice|another|similar|related|follow-up|more|next|bonus) (?:question|exercise)s?\b"
    r"|here(?:'s| is) another\b|now,? (?:try|answer|consider the next)\b)"
)
_ON_TOPIC = (TARGET, "final answer", "final_answer", "the answer is", "the number")
_ANOTHER_QUESTION = re.compile(
    r"\bis (?:-?\$?\d\S* in the (?:following )?|the following )(?:passage|sentence|statement)"
    r"|\Ahere[^§]{1,40}\bis -?\$?\d[^§]*\Z"
    r"|\Aq\w* ?\d{0,2}: ?is -?\$?\d\S* (?:an error|correct)"
)
_LATER_ITEM = re.compile(r"[a-z]{4,10} [2-9]")

# Anything longer is reasoning, which may come to another end than it began with.
_LONGEST_PARAGRAPH = 250
_A_STEP = re.compile(r"(?m:^)\W{0,3}(?:step \d|1[.)] |first\b)")
_POSES_AN_ITEM = re.compile(
    r"\?|true or false|\b(?:an(?:other)?|next|second|new) (?:one|passage|sentence|example|item)\b"
    r"|(?m:^)\W{0,5}(?:claim|statement|prompt|item|task|case|test|sample|part|quiz|fact|next)\b"
)
_GOES_ON_THINKING = re.compile(r"(?:\A|[.?!\n])\W{0,3}(?:but|however|or|hmm|then again|let me)\b")
_CONCLUDES = re.compile(rf"\b(?:final|conclusion|{words.CONCLUDING})\b")


def new_questions(text: str) -> list[tuple[int, bool]]:
    """Where a question is posed afresh, and whether it is plainly about another number."""
    questions = []
    last_on_topic = max(map(text.rfind, _ON_TOPIC))
    for found in _NEW_QUESTION.finditer(text):
        question = text[found.start() : found.start() + 200].partition("?")[0]
        asked = _ANOTHER_QUESTION.search(question)
        # A quiz that follows other text, and never comes back to the target.
        quiz = found.start() > 0 and found[0] == "question:" and found.start() > last_on_topic
        numbered = TARGET not in text and _LATER_ITEM.match(found[0]) is not None
        questions.append((found.start(), asked is not None or quiz or numbered))
    return questions


def paragraph_before_other_matters(text: str) -> str | None:
    """A short first paragraph, if the rest leaves the target for other questions or numbers."""
    paragraph, _, rest = text.partition("\n\n" if "\n\n" in text else "\n")
    if not rest or len(paragraph) > _LONGEST_PARAGRAPH or TARGET in rest or _A_STEP.search(text):
        return None
    if (
        _NEW_QUESTION.search(paragraph)
        or words.RETRACTION.search(rest)
        or _GOES_ON_THINKING.search(rest)
    ):
        return None
    moves_on = _POSES_AN_ITEM.search(rest) or (
        OTHER_NUMBER.search(rest) and not _CONCLUDES.search(rest)
    )
    return paragraph if moves_on else None
