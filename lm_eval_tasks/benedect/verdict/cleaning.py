"""Reducing a response to the words that count: no echoes, further questions or markup.

Every pattern here has bounded repeats or stops at a delimiter, so time stays linear.
"""

import re

# Stands for the target number from here on.
TARGET = "§"

# In order: pattern, replacement, and cues. Without a cue in the text the pattern is not tried.
_REWRITES = [
    (re.compile(pattern), replacement, cues)
    for pattern, replacement, cues in [
        (r"\\(?:boxed|fbox)\s?\{|[<\[](?:answer|verdict)[>\]]", " final answer: ", "\\<["),
        (r"[<\[]/(?:answer|verdict)[>\]]", "\n", ("</", "[/")),
        # Abbreviations, whose points end no sentence.
        (r"\b(a|p|e|i|u)\.(m|g|e|s)\.(?= [a-z(]|,)", r"\1\2", (".m.", "e.g.", "i.e.", "u.s.")),
        # Struck out, or a box left unticked.
        (r"~~[^~\n]{0,200}~~|\[ \][^\n]{0,30}|\[x\]", "", "~["),
        # JSON's escaped quotes around the number.
        (r'\\"([^"\s]{1,30})\\"', r"\1", ('\\"',)),
        # HTML, LaTeX, Markdown and emoji.
        (r"</?[a-z_|][^<>\n]{0,30}>|(?m:^ {0,3}>)", "", ">"),
        (r"\\[a-z]{2,12}\{|\\[\[\]()]|\$\$|```[a-z]{0,8}", "", ("\\", "$$", "```")),
        (r"[*`#{}\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]", "", ("",)),
        (r"(?<![a-z])_{1,2}|_{1,2}(?![a-z])", "", "_"),
        (r"\b(not?)_(?:an_)?(error|correct)\b", r"\1 \2", "_"),
        # Figures of speech that are no condition and no negation.
        (
            r"\bif (?:i ha(?:d|ve)|forced|pressed) to \w+,?",
            "",
            ("if i ", "if forced", "if pressed"),
        ),
        (r"\b(?:no|beyond|without(?: a)?) (?:question|doubt)\b", "", (" question", " doubt")),
        # The choice between yes and no, as opposed to making it.
        (r"""\(?["']?\byes["']? ?(?:or|/) ?(?:a )?["']?no\b["']?\)?""", "", ("yes",)),
        (r"(?m:^[-•] (?:yes|no) ?\n[-•] (?:yes|no) ?$)", "", ("- yes", "• yes")),
        (
            r"\(?\b[a1][.)]{1,2} (?:yes|no)[\s,]{1,3}\(?[b2][.)]{1,2} (?:yes|no)\b(?![,.] \w)"
            r"|\(?\b[ab]\) (?=yes\b|no\b)",
            "",
            (") yes", ") no", "a. yes", "1. yes", "). yes"),
        ),
        # Missing apostrophes.
        (r"\b(is|was|are|does|do|ca|wo)nt\b", r"\1n't", ("snt", "arent", "dont", "wont", "cant")),
        (r"\bits not\b", "it's not", ("its not",)),
    ]
]
_TYPOGRAPHY = {"“": '"', "”": '"', "’": "'", "‘": "'", "−": "-", TARGET: "s"}
# "No. 5" in the passage, which is no answer when the model repeats it.
_NUMBER_SIGN = re.compile(r"\bno\. \d+")
_SINGLE_QUOTED = re.compile(r"'(?<!\w')([^'\n]{1,300})'(?!\w)")
_QUOTED = re.compile(r'"([^"\n]{0,2000})"( ?:)?')
_A_BARE_ANSWER = re.compile(
    r" ?(?:yes|no|true|false|(?:not |in)?correct|(?:not? |an )?error)\b\W{0,2}"
)
_OUR_QUESTION = re.compile(r"is \W?§[^?]{0,40} (?:an error|correct)\?")
_INTRODUCES_AN_ANSWER = re.compile(
    r"(?:answer|verdict|response|say|conclusion|result)\b[^.\n]{0,25}\Z"
)

_NUMBER_WORDS = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_SPELT = {
    str(value): re.compile(rf"{word}(?<![\w-]{word})(?![\w-]| hundred| thousand)")
    for value, word in zip([*range(2, 20), *range(20, 100, 10)], _NUMBER_WORDS.split(), strict=True)
}

_NEW_QUESTION = re.compile(
    r"\b(?=[aebfhimnpqrstu])(?:"
    r"(?m:^)(?:(?:user|human|task|instruction|input|text) ?:|q\d{1,2}[.)]"
    r"|(?:next |new )?(?:passage|example|problem|exercise|sentence) ?\d{0,2} ?:"
    r"|(?:example|exercise|problem|question) \d+(?m:$))"
    r"|(?:q|question(?<!the question)(?<!your question)(?<!original question)) ?\d{0,2} ?:"
    r"|question(?<=\[question)\]"
    r"|is \S{1,30} in the (?:following )?(?:passage|sentence)\b[^.?\n]{0,20}\?"
    r"|(?:practice|another|similar|related|follow-up|more|next|bonus) (?:question|exercise)s?\b"
    r"|now,? (?:try|answer|consider the next)\b)"
)

_ON_TOPIC = (TARGET, "final answer", "final_answer", "the answer is", "the number")
_ANOTHER_QUESTION = re.compile(
    r"\bis (?:-?\$?\d\S* in the (?:following )?|the following )(?:passage|sentence|statement)"
)


def plain_words(text: str, number: str | None, passage: str | None) -> str:
    text = _plain_typography(text)
    passage = _plain_typography((passage or "").lower()).strip()
    if passage.count(" ") >= 2:
        text = text.replace(passage.rstrip(".!?"), "the passage")
        lines = text.split("\n")
        text = "\n".join("the passage" if _is_excerpt(line, passage) else line for line in lines)
    for sign in set(_NUMBER_SIGN.findall(passage)) if "no. " in passage else ():
        text = text.replace(sign, sign.replace("no.", "number"))
    for pattern, replacement, cues in _REWRITES:
        if any(map(text.__contains__, cues)):
            text = pattern.sub(replacement, text)
    if number:
        text, passage = (_mark_target(words, number.lower()) for words in (text, passage))
    if spelt := _SPELT.get(number or ""):
        text = spelt.sub(TARGET, text)

    def unquote(found: re.Match[str]) -> str:
        """Keeps an answer, a JSON key or our question; the rest is somebody else's words."""
        quoted, colon = found[1], found[2] or ""
        lead = found.string[max(found.start() - 40, 0) : found.start()].rstrip(" \t")
        is_key = colon and len(quoted) <= 30
        answers = not lead or lead[-1] in "\n:" or _INTRODUCES_AN_ANSWER.search(lead)
        is_answer = answers and _A_BARE_ANSWER.fullmatch(quoted)
        if is_key or is_answer or _OUR_QUESTION.fullmatch(quoted):
            return quoted + colon
        if (
            _INTRODUCES_AN_ANSWER.search(lead)
            and quoted.rstrip(".,") not in passage
            and "?" not in quoted
        ):
            return quoted
        ending = quoted[-1:] if quoted.endswith((".", ",", "?", "!")) else ""
        digits = re.search(r"\d[\d,.]*", quoted)
        stand_in = TARGET if TARGET in quoted else digits[0].rstrip(",.") if digits else "quote"
        is_passage = quoted.count(" ") > 3 or quoted.startswith("the passage")
        return ("the passage" if is_passage else stand_in) + ending + colon

    return _QUOTED.sub(unquote, _SINGLE_QUOTED.sub(r'"\1"', text)).strip(' \n\t"')


def _plain_typography(text: str) -> str:
    for fancy, plain in _TYPOGRAPHY.items():  # many times faster than `translate` beyond ASCII
        text = text.replace(fancy, plain)
    return text


def _is_excerpt(line: str, passage: str) -> bool:
    return line.count(" ") >= 4 and line.strip(' >"*.') in passage


def _mark_target(text: str, number: str) -> str:
    """Without compiling a pattern for each number, which would cost more than all the rest."""
    pieces = text.split(number)
    marked = [pieces[0]]
    for before, after in zip(pieces, pieces[1:], strict=False):  # noqa: RUF007
        inside = (
            before[-1:].isdigit()
            or after[:1].isdigit()
            or (before[-1:] in (".", ",") and before[-2:-1].isdigit())
            or (after[:1] in (".", ",") and after[1:2].isdigit())
            or before.endswith("step ")
            or (before[-1:] in ("", "\n") and after[:2] in (". ", ") "))  # a list item's number
        )
        marked += [number if inside else TARGET, after]
    return "".join(marked)


def question_marks(text: str) -> list[tuple[int, bool]]:
    """Where a question is posed afresh, and whether it is plainly about another number."""
    marks = []
    last_on_topic = max(map(text.rfind, _ON_TOPIC))
    for found in _NEW_QUESTION.finditer(text):
        question = text[found.start() : found.start() + 200].partition("?")[0]
        asked = _ANOTHER_QUESTION.search(question)
        # A quiz that follows other text, and never comes back to the target.
        quiz = found.start() > 0 and found[0] == "question:" and found.start() > last_on_topic
        marks.append((found.start(), asked is not None or quiz))
    return marks
