"""Telling the model's own words in quotation marks from somebody else's."""

import re

from benedect_scoring.readers.verdict import vocabulary as words
from benedect_scoring.readers.verdict.vocabulary import TARGET

# These go first, so that a quotation around them is seen whole.
_QUOTED_NUMBER = re.compile(r"""(["'])([$€£]?(?:§|\d[\d,.]{0,20}\d|\d)%?)\1""")
_SINGLE_QUOTED = re.compile(r"'(?<!\w')((?:[^'\n]|(?<=\w)'(?=\w)){1,300})'(?!\w)")
_QUOTED = re.compile(r'"([^"\n]{0,2000})"( ?:)?')
_A_BARE_ANSWER = re.compile(
    r" ?(?:yes|no|true|false|(?:not |in)?correct|(?:not? |an )?error)\b\W{0,2}"
)
_OUR_QUESTION = re.compile(r"is \W?§[^?]{0,40} (?:an error|correct)\?")
_INTRODUCES_AN_ANSWER = re.compile(
    r"(?:answer|verdict|response|respond|reply|a word|say|conclusion|result|assistant|put it"
    r"|return)\b[^.\n]{0,25}\Z"
)
_BEFORE_A_LABEL = (*":=([>", f"{TARGET} is", " it", " it as")
_SOUNDS_LIKE_AN_ANSWER = re.compile(
    rf" ?(?:(?:{words.YES}|{words.NO}|(?:in)?correct|wrong)(?:[.,;:!]| ?[—–-]| it\b| as\b)"
    r"|(?:not? |an )(?:an? )?(?:error|mistake|typo)|nothing\b|there(?:'s| is) (?:no|an? )"
    r"|.{0,60}, (?:yes|no)[.!,]"
    r"|looks |seems |\w+ly (?:not|an? |correct)|i (?:see|find|think|believe|do|would)"
    r"|(?:it|that|this)(?:'s| is| can| look| seem| must))"
    rf"|.*(?:\b(?:the|that|this) {words.THING}\b|§ (?:is|was|looks|seems|can|should|must))"
)


def unquoted(text: str, passage: str) -> str:
    if '"' not in text and "'" not in text:
        return text.strip()
    text = _SINGLE_QUOTED.sub(r'"\1"', _QUOTED_NUMBER.sub(r"\2", text))
    if '"' not in text:
        return text.strip()
    passage = _QUOTED_NUMBER.sub(r"\2", passage)
    return _QUOTED.sub(lambda found: _unquote(found, passage), text).strip(' \n\t"')


def _unquote(found: re.Match[str], passage: str) -> str:
    """Keeps an answer, a JSON key or our question; of anything else, only what it stands for."""
    quoted, colon = found[1], found[2] or ""
    is_key = colon and len(quoted) <= 30
    if is_key or _OUR_QUESTION.fullmatch(quoted) or _is_an_answer(found, passage):
        return quoted + colon
    ending = quoted[-1:] if quoted.endswith((".", ",", "?", "!")) else ""
    digits = re.search(r"\d[\d,.]*", quoted)
    placeholder = TARGET if TARGET in quoted else digits[0].rstrip(",.") if digits else "quote"
    is_passage = quoted.count(" ") > 3 or quoted.startswith("the passage")
    return ("the passage" if is_passage else placeholder) + ending + colon


def _is_an_answer(found: re.Match[str], passage: str) -> bool:
    quoted = found[1]
    lead = found.string[max(found.start() - 40, 0) : found.start()].rstrip(" \t")
    is_introduced = _INTRODUCES_AN_ANSWER.search(lead) is not None
    stands_apart = not lead or lead[-1] in "\n.?!"
    if _A_BARE_ANSWER.fullmatch(quoted):
        return is_introduced or stands_apart or lead.endswith(_BEFORE_A_LABEL)
    if quoted.rstrip(".,") in passage or (
        "?" in quoted and not re.search(r"\? (?:yes|no)\b", quoted)
    ):
        return False
    is_everything = found[0] == found.string.strip(" \n.")
    return (
        is_introduced
        or is_everything
        or (stands_apart and _SOUNDS_LIKE_AN_ANSWER.match(quoted) is not None)
    )
