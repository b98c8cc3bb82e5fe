"""What a reply says is wrong, in the two lines that the prompt asks for or in prose."""

import re
from typing import NamedTuple

from lm_eval_tasks.benedect.location.amounts import DIGITS, Amount, amount_in_words, amounts_in


class Claim(NamedTuple):
    # Empty where the reply says that no number is wrong.
    wrong: list[Amount]
    should_be: Amount | None = None


_NOUN = r"(?:number|figure|value|year|amount|total)"
_WRONG = rf"(?:wrong|incorrect)(?:[ _]{_NOUN})?|(?:error|mistake)(?= ?:)"
_SHOULD_BE = rf"should[ _]?(?:be|read)|(?:correct(?:ed)?|right)[ _]{_NOUN}|correction(?=:\W*\d)"
# A label, as it stands before a colon, in a table's cell or as a heading.
_LABEL = re.compile(
    rf"\b(?:(?P<wrong>{_WRONG})|{_SHOULD_BE}) ?[:：=]\s*"
    rf"|^[^\w\n]*(?:(?P<heading>{_WRONG})|{_SHOULD_BE})(?: ?\n\s*| [-–—] | ?\| ?(?=[^\s|]))",
    re.MULTILINE,
)
# In "I see nothing wrong: 4 and 5 make 9", the word is no label.
_IN_A_SENTENCE = re.compile(r"\b(?:nothing|anything|not|no|isn't|\d\S*(?: \w+)? is) \Z")
_PLACEHOLDER = re.compile(r"<?the (?:number as it is written|right number>)")
_NONE = re.compile(
    r"\W*(?:none|nothing|null|nil|n/?a|no(?=\W*$| (?:\w+ )?(?:number|error|mistake|figure|one))"
    r"|there(?: is|'s| are) no|there (?:isn|aren)'t|not applicable|all\b[^.]{0,40}\bcorrect)\b"
    r"|\s*[-–—]+\s*$"
)
# Where a field's value ends, and its explanation begins.
_EXPLANATION = re.compile(r" \(| [-–—] |[.;] |\b(?:because|since|which|as|but|not|instead)\b")
_LISTED = re.compile(
    r"(?: ?[^\d\s,;(]{1,15}){0,3} ?"
    r"(?:[,;/&]|[,;(]? ?\b(?:and/or|and|or)\b(?: (?:possibly|maybe|perhaps|also|the))*) ?[-$€£¥]*"
)
_OPENING = re.compile(rf"\W*(?:the )?(?:{_NOUN} )?(?:of )?\W*")
_REVISION = re.compile(
    r"\b(?:actually|wait|hold on|final|corrected|correction|revised|sorry|mistake|on (?:second "
    r"thought|reflection)|re-?check\w*|let me|no[,.]|therefore|so\b|answer)"
)

_NUMBER = rf"[-−]?[$€£¥]?(?:{DIGITS})(?: ?[a-z%°²/]{{1,12}}){{0,3}}?"
_NAMED, _NEW = (
    rf"(?P<wrong>(?:{_NUMBER},? (?:and|or) )?{_NUMBER})",
    rf"(?P<new>{_NUMBER}\b.{{0,12}})",
)
_FAULTY = r"(?:wrong|incorrect|erroneous|inconsistent|mistaken|(?:an? )?(?:error|mistake|typo))"
_PROSE = [
    re.compile(rf"(?<![\d.,]){pattern}")
    for pattern in (
        rf"{_NAMED}\)? (?:is|are|was|seems|looks|must be)(?: \w+ly| the| to be)? {_FAULTY}",
        rf"(?:{_FAULTY} (?:{_NOUN}|one)|the (?:error|mistake|typo)|that(?: is|'s) {_FAULTY})"
        rf"(?: here| in the passage)? (?:is|was)(?: in)?(?: the {_NOUN})?(?: of)? "
        rf"{_NAMED}(?!,?\d)\b",
        rf"{_NAMED},? (?:which )?should (?:\w+ly )?(?:be|read|have been) (?:about )?(?={_NEW})",
        rf"(?:replace|change) (?:the )?{_NAMED} (?:with|to|by) (?={_NEW})",
        rf"\A{_NAMED} ?(?:->|→|=>) ?(?={_NEW})",
        rf"(?:says|states|gives) {_NAMED},? (?:but|when)\b",
        rf"(?P<new>{_NUMBER})(?:,? not| instead of| rather than) {_NAMED}(?!,?\d)\b",
    )
]
_CORRECTION = re.compile(
    rf"(?:it should (?:be|read)|(?:correct|right|true) {_NOUN} (?:is|would be)) (?=(.{{1,40}}))"
)
_SUPPOSED = re.compile(
    r"\?|\b(?:if|whether|suppose|unless|either|might|could|don't think|thought|at first)\b"
)
_ALL_IS_WELL = re.compile(
    r"\bno (?:\w+ ){0,2}(?:errors?|mistakes?|inconsistenc\w+|discrepanc\w+|wrong numbers?)\b"
    r"|\b(?:no number|none of the \w+|nothing)\b[^.]{0,30}\b(?:wrong|amiss|incorrect|off)\b"
    r"|\b(?:all|every(?:thing)?|the (?:numbers|figures|passage))\b(?:(?!not|n't)[^.]|\.\d){0,60}"
    r"\b(?:correct|consistent|plausible|accurate|fine|right|agree|checks? out|adds? up)\b"
    r"|\b(?:don't|do not|can't|cannot) (?:see|find|spot) a\w* (?:wrong|error|mistake)"
    r"|\banswer(?: is|:) none\b"
)
_EXCEPTION = re.compile(r"\b(?:except|apart from|but|however|other than|not all|although)\b")
_BOUND = re.compile(
    r"(?<!no )(?<!not )(?:\b(?P<range>between)"
    r"|(?P<lower>\b(?:above|over|after|(?:more|greater|higher|larger|later) than)|>)"
    r"|\b(?:below|under|before|(?:less|fewer|lower|smaller|earlier) than)|<) ?[-−]?[$€£¥]?\Z"
)
_JUST_INSIDE = 1e-7
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")


def stated_claims(text: str) -> list[Claim]:
    """One for each "Wrong:" line that the reply does not take back."""
    labels = [m for m in _LABEL.finditer(text) if not _in_a_sentence(text, m.start())]
    ends = [label.start() for label in labels[1:]] + [len(text)]
    fields = [
        (bool(label["wrong"] or label["heading"]), *text[label.end() : end].partition("\n")[::2])
        for label, end in zip(labels, ends, strict=False)
    ]
    claims: list[Claim] = []
    wrong = correction = between = ""
    for is_wrong, value, rest in fields:
        if is_wrong and (claim := _claim(value, "" if wrong else correction)):
            claims = [claim] if _REVISION.search(between) else [*claims, claim]
            wrong, between = value, ""
        elif not is_wrong:  # which may come first, or a second time
            correction = value
            claims[-1:] = filter(None, [_claim(wrong, correction)])
        between += f" {value} {rest}"
    return claims


def prose_claims(text: str) -> list[Claim]:
    sentences = [part for part in _SENTENCE_END.split(text) if not _SUPPOSED.search(part)]
    claims = [
        Claim(amounts_in(found["wrong"]), _correction(found.groupdict().get("new") or ""))
        for sentence in sentences
        for pattern in _PROSE
        for found in pattern.finditer(sentence)
    ]
    claims = [c for c in claims if c.wrong and not (c.should_be and _same(c.wrong[0], c.should_be))]
    if claims:
        stated = _CORRECTION.findall(" ".join(sentences))
        return [
            c._replace(should_be=c.should_be or _correction("".join(stated[-1:]))) for c in claims
        ]
    last = "".join(sentences[-1:])
    opening = "".join(sentences[:1])
    if _NONE.match(opening) or any(map(_ALL_IS_WELL.search, (opening, last))):
        return [] if _EXCEPTION.search(" ".join(sentences)) else [Claim([])]
    amounts = amounts_in(text)
    is_bare = len(amounts) == 1 and len(text.split()) <= 3
    return [Claim(amounts)] if is_bare else []


def _in_a_sentence(text: str, place: int) -> bool:
    return bool(_IN_A_SENTENCE.search(text, max(place - 40, 0), place))


def _claim(value: str, correction: str) -> Claim | None:
    if _PLACEHOLDER.match(value):
        return None
    if _NONE.match(value):
        return Claim([])
    value, *inline = re.split(r"->|→|=>|\bshould (?:be|read)\b", value, maxsplit=1)
    correction = correction or "".join(inline)
    named = amounts_in(_head(value))
    if changed := _only_change(named, amounts_in(_head(correction))):
        return changed
    named = _named_in(value)
    return Claim(named, _correction(correction)) if named else None


def _named_in(value: str) -> list[Amount]:
    """Numbers that only place or explain the first one are not named."""
    amounts = amounts_in(value)
    if len(amounts) < 2:
        return amounts
    first, second, *_ = amounts
    if _LISTED.fullmatch(value[first.end : second.start]):
        return amounts
    if _OPENING.fullmatch(value[: first.start]) or len(amounts_in(_head(value))) == 1:
        return [first]
    return [amount for claim in prose_claims(value) for amount in claim.wrong] or amounts


def _only_change(old: list[Amount], new: list[Amount]) -> Claim | None:
    """ "May 45, 2020" to "May 15, 2020" names one number."""
    if len(old) != len(new) or len(old) < 2:
        return None
    changes = [Claim([a], b) for a, b in zip(old, new, strict=True) if not _same(a, b)]
    return changes[0] if len(changes) == 1 else None


def _correction(value: str) -> Amount | None:
    head = _head(re.split(r"\bshould (?:be|read)\b", value)[-1]).rpartition("=")[2]
    amounts = amounts_in(head) or amount_in_words(head)
    if len(amounts) > 1 and re.search(r"\bor\b", head[amounts[0].end : amounts[1].start]):
        return None
    return _inside_bounds(head, *amounts[:2]) if amounts else None


def _inside_bounds(text: str, first: Amount, second: Amount | None = None) -> Amount:
    """A broken comparison has no one right value, so a bound stands for a value that meets it."""
    bound = _BOUND.search(text, 0, first.start)
    if bound and bound["range"] and second:
        return first._replace(value=(first.value + second.value) / 2)
    if not bound or bound["range"]:
        return first
    step = abs(first.value) * _JUST_INSIDE or _JUST_INSIDE
    return first._replace(value=first.value + (step if bound["lower"] else -step))


def _head(value: str) -> str:
    """Up to the explanation that follows its first number."""
    first = next(iter(amounts_in(value)), None)
    explanation = _EXPLANATION.search(value, first.end if first else 0)
    return value[: explanation.start()] if explanation else value


def _same(one: Amount, other: Amount) -> bool:
    return one.value * one.scale == other.value * other.scale
