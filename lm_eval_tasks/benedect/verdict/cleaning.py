"""Reducing a response to the words that count: no thinking, echoes, further questions or markup.

Every pattern here has bounded repeats or stops at a delimiter, so time stays linear.
"""

import re

# Stands for the target number from here on.
TARGET = "§"

_THINKING = r"(?:think(?:ing)?|thought|reasoning|analysis|scratchpad)"
_THINKING_ENDS = re.compile(
    rf"[<\[◁]/(?:\w{{1,8}}:)?{_THINKING}[>\]▷]|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>"
    r"|assistantfinal|\.\.\.done thinking\."
)
_THINKING_STARTS = re.compile(
    rf"[<\[◁](?:\w{{1,8}}:)?{_THINKING}[>\]▷]|<\|begin_of_thought\|>|<\|channel\|>analysis"
    r"|\Athinking\.\.\.\n|\Aanalysis(?=[a-z])"
)
_TURN_ENDS = re.compile(r"<\|(?:endoftext|im_end|eot_id|end|return)\|>|</s>|<end_of_turn>|\[inst\]")

_BOXED = re.compile(r"\\(?:boxed|fbox)\s?\{|[<\[](?:answer|verdict)[>\]]")
_MARKUP = re.compile(
    r"~~[^~\n]{0,200}~~|\[ \][^\n]{0,30}|\[x\]"  # struck out, or a box left unticked
    r"|</?[a-z_|][^<>\n]{0,30}>|\\[a-z]{2,12}\{|\\[\[\]()]|\$\$"  # HTML and LaTeX
    r"|```[a-z]{0,8}|[*`#{}]|(?<![a-z])_{1,2}|_{1,2}(?![a-z])|(?m:^ {0,3}>)"  # Markdown
    r"|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]"  # emoji
    r"|\bif (?:i ha(?:d|ve)|forced|pressed) to \w+,?"  # a figure of speech, not a condition
)
_TYPOGRAPHY = str.maketrans({**dict.fromkeys("“”", '"'), "’": "'", "‘": "'", "−": "-", TARGET: "s"})
_THE_CHOICE = re.compile(
    r"""\(?["']?\byes["']? ?(?:or|/) ?(?:a )?["']?no\b["']?\)?"""
    r"|(?m:^[-•] (?:yes|no) ?\n[-•] (?:yes|no) ?$)"
    r"|\(?\ba[.)] (?:yes|no)[\s,]{1,3}\(?b[.)] (?:yes|no)\b|\(?\b[ab]\) (?=yes\b|no\b)"
)
_SNAKE_CASE_LABEL = re.compile(r"\b(not?)_(?:an_)?(error|correct)\b")
_SINGLE_QUOTED = re.compile(r"(?<!\w)'([^'\n]{1,300})'(?!\w)")
_QUOTED = re.compile(r'"([^"\n]{0,2000})"( ?:)?')
_A_BARE_ANSWER = re.compile(
    r" ?(?:yes|no|true|false|(?:not |in)?correct|(?:not? |an )?error)\b\W{0,2}"
)
_INTRODUCES_AN_ANSWER = re.compile(
    r"(?:answer|verdict|response|say|conclusion|result)\b[^.\n]{0,25}\Z"
)

_NUMBER_WORDS = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_SPELT = {
    str(value): re.compile(rf"(?<![\w-]){word}(?![\w-]| hundred| thousand)")
    for value, word in zip([*range(2, 20), *range(20, 100, 10)], _NUMBER_WORDS.split(), strict=True)
}

_NEW_QUESTION = re.compile(
    r"(?m:^) ?(?:user|human|task|instruction|input|text) ?:"
    r"|(?m:^) ?(?:next |new )?(?:passage|example|problem|exercise|sentence) ?\d{0,2} ?:"
    r"|(?:\bq|(?<!the )(?<!your )(?<!original )\bquestion) ?\d{0,2} ?:"
    r"|(?m:^(?:example|exercise|problem|question) \d+$)"
    r"|\bis \S{1,30} in the (?:following )?(?:passage|sentence)\b[^.?\n]{0,20}\?"
    r"|\b(?:practice|another|similar|related|follow-up|more|next|bonus) (?:question|exercise)s?\b"
    r"|(?m:^q\d{1,2}[.)])|\bnow,? (?:try|answer|consider the next)\b"
)


def after_thinking(response: str) -> str | None:
    """In lower case. None if the response ends inside, or right after, its thinking."""
    *thoughts, text = _THINKING_ENDS.split(response.lower().strip())
    text, *unfinished = _THINKING_STARTS.split(text, maxsplit=1)
    text = _TURN_ENDS.split(text.strip(), maxsplit=1)[0].strip()
    return None if (thoughts or unfinished) and not text else text


def plain_words(text: str, number: str | None, passage: str | None) -> str:
    text = text.translate(_TYPOGRAPHY)
    passage = (passage or "").lower().translate(_TYPOGRAPHY).strip()
    if passage.count(" ") >= 2:
        text = text.replace(passage.rstrip(".!?"), "the passage")
        lines = text.split("\n")
        text = "\n".join("the passage" if _is_excerpt(line, passage) else line for line in lines)
    text = _MARKUP.sub("", _BOXED.sub(" final answer: ", text))
    text = _THE_CHOICE.sub("", _SNAKE_CASE_LABEL.sub(r"\1 \2", text))
    if number:
        text = _mark_target(text, number.lower())
    if spelt := _SPELT.get(number or ""):
        text = spelt.sub(TARGET, text)

    def unquote(found: re.Match[str]) -> str:
        """Keeps an answer or a JSON key; anything else in quotes is somebody else's words."""
        quoted, colon = found[1], found[2] or ""
        lead = found.string[max(found.start() - 40, 0) : found.start()].rstrip(" \t")
        is_key = colon and len(quoted) <= 30
        answers = not lead or lead[-1] in "\n:" or _INTRODUCES_AN_ANSWER.search(lead)
        if is_key or (answers and _A_BARE_ANSWER.fullmatch(quoted)):
            return quoted + colon
        if _INTRODUCES_AN_ANSWER.search(lead) and quoted not in passage and "?" not in quoted:
            return quoted
        ending = quoted[-1:] if quoted.endswith((".", ",", "?", "!")) else ""
        digits = re.search(r"\d[\d,.]*", quoted)
        stand_in = TARGET if TARGET in quoted else digits[0].rstrip(",.") if digits else "quote"
        is_passage = quoted.count(" ") > 3 or quoted.startswith("the passage")
        return ("the passage" if is_passage else stand_in) + ending + colon

    return _QUOTED.sub(unquote, _SINGLE_QUOTED.sub(r'"\1"', text)).strip(' \n\t"')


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
    for found in _NEW_QUESTION.finditer(text):
        question = text[found.start() : found.start() + 200].partition("?")[0]
        asked = re.search(r"\bis (-?\$?\d\S*) in the (?:following )?(?:passage|sentence)", question)
        marks.append((found.start(), asked is not None))
    return marks
