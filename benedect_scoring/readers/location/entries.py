"""Finding each "Wrong:" of an audit, with its "Should be:" and the words that lead up to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from benedect_scoring.readers.location.wording import NONE, NOUN


class Entry(NamedTuple):
    value: str
    correction: str
    # From the last entry to this one, without the lines that only place or explain that entry.
    lead: str
    # Whether its label is the prompt's own.
    is_asked: bool


@dataclass(slots=True)
class _Field:
    label: re.Match[str]
    values: list[str]
    rest: str
    corrections: list[str] = field(default_factory=list)


_NUMBERED = r"(?: ?#?\d{1,3}(?= ?[:(]))?(?: ?\([^()\n]{1,60}\))?"
_LABEL = re.compile(
    r"(?<![^\W\d])(?:(?P<old>(?:(?P<asked>wrong(?![ _](?:total|amount|year)))"
    r"|wrong|incorrect|erroneous)"
    rf"(?:[ _]{NOUN}s?)?|(?P<error>(?:error|mistake)s?(?: found)?)"
    rf"|(?P<quoted>stated|reported|(?:as )?written|shown|printed)(?:[ _]{NOUN})?)"
    r"|(?P<new>should[ _-]?(?:be|read|have been)"
    rf"|(?:correct(?:ed)?|right)[ _]{NOUN}s?|(?:correction|correct(?:ed)?|fix)(?= ?:\W{{0,5}}\d)))"
    rf"(?:{_NUMBERED}[\])]? ?(?::|=(?!>))"
    r"|(?P<loose> ?$| ?[–—]| - | ?\|(?= ?[^\s|])|(?= [-−$€£(]{0,2}\d| none\b)))",
    re.MULTILINE,
)
_OPENS_A_LINE = re.compile(r"(?:\A|\n)[^\w\n]{0,12}(?:\d{1,4}[.):] ?)?\Z")
_OPENS_A_CLAUSE = re.compile(r"(?:[^\w\s]|\d|answer is|\bso|\btherefore|\bthus) ?\Z")
_BULLET = r" ?(?:[-•+] |\d{1,3}[.)] )"
# After `plain`, a bullet that was a star is a space.
_LIST = re.compile(
    rf" ?\n(?: ?\n){{0,3}}(?P<items>(?:(?:{_BULLET}| |(?=[-$€£(]{{0,2}}\d)).+\n{{0,2}})+)"
)
_LINE = re.compile(r"\s*(.*)")
_LABELLED_LIST = re.compile(rf"(?:wrong|incorrect)(?: {NOUN}s?)?:{_LIST.pattern}")
_CORRECTED_ITEM = re.compile(
    rf"(?<=\S)(?: |\n(?:{_BULLET}| ))?\(?"
    rf"(?<![a-z])(?:should be|correct(?:ed)?(?: {NOUN})?):(?= ?\W{{0,3}}\d)"
)
_OPENS_WITH_A_FIGURE = re.compile(r"[^\w=]{0,8}\d(?![\d,.]*\)? ?[+×÷−] ?\(?[$€£]?\d)")
_REVISES = re.compile(r"\b(?:sorry|oops|wait|actually|correction|i mis\w+|my mistake)\b")
_DETAIL = re.compile(
    r"^[^\w\n]{0,8}(?:location|where|place|reason(?:ing)?|why|explanation|because|evidence|section|table"
    r"|row|column|working|check|calculation) ?:.*",
    re.MULTILINE,
)
_LONGEST_OPENING = 20
_LONGEST_ASIDE = 600


def entries_in(text: str) -> tuple[list[Entry], str]:
    """With the text after the last of them."""
    text = _LABELLED_LIST.sub(_with_corrections_inline, text)
    labels = [label for label in _LABEL.finditer(text) if _is_a_label(label)]
    ends = [*(label.start() for label in labels[1:]), len(text)]
    fields = [_field(label, end) for label, end in zip(labels, ends, strict=False)]
    _pair(fields)
    entries: list[Entry] = []
    lead = [text[: labels[0].start()] if labels else text]
    for own in fields:
        if own.label["old"] and _is_an_answer(own):
            said = _DETAIL.sub("", "".join(lead)) if entries else "".join(lead)
            for value, correction in _members(own):
                entries.append(Entry(value, correction, said, bool(own.label["asked"])))
                said = ""
            lead = []
        elif own.values:
            lead += [own.label[0], "\n".join(own.values)]
        lead.append(own.rest)
    return entries, "".join(lead)


def _with_corrections_inline(found: re.Match[str]) -> str:
    """In "- 320 (correct: 300)", the label must not end the list."""
    is_of_pairs = re.search("(?:wrong|incorrect|stated|written):", found["items"])
    inline, count = _CORRECTED_ITEM.subn(" should be", found[0])
    return inline if count > 1 and not is_of_pairs else found[0]


def _follows(pattern: re.Pattern[str], label: re.Match[str]) -> bool:
    start = max(label.start() - _LONGEST_OPENING, 0)
    return bool(pattern.search(label.string, start, label.start()))


def _is_a_label(label: re.Match[str]) -> bool:
    if label["loose"] is not None:
        return not (label["quoted"] or label["error"]) and _follows(_OPENS_A_LINE, label)
    return not (label["quoted"] or label["error"]) or _opens(label)


def _opens(label: re.Match[str]) -> bool:
    return _follows(_OPENS_A_LINE, label) or _follows(_OPENS_A_CLAUSE, label)


def _field(label: re.Match[str], end: int) -> _Field:
    """Its value is on the same line or the next, or is a list."""
    if found := _LIST.match(label.string, label.end(), end):
        lines = found["items"].splitlines()
        values = [re.sub(rf"\A{_BULLET}", "", line) for line in lines if line.strip()]
    else:
        found = next(_LINE.finditer(label.string, label.end(), end))
        values = [found[1]]
    return _Field(label, values, label.string[found.end() : end])


def _pair(fields: list[_Field]) -> None:
    """Moves the values of each "Should be:" to the "Wrong:" that it belongs to."""
    runs = [list(run) for _, run in groupby(fields, key=lambda own: bool(own.label["old"]))]
    is_reversed = len(runs) > 1 and not runs[0][0].label["old"] and not runs[-1][0].label["new"]
    if is_reversed and not any(re.search("[a-z]", run[-1].rest) for run in runs[::2]):
        pairs = [(olds[:1], news[-1:]) for news, olds in zip(runs[::2], runs[1::2], strict=True)]
    else:
        runs = runs[1:] if runs and runs[0][0].label["new"] else runs
        pairs = list(zip(runs[::2], runs[1::2], strict=False))
    for olds, news in pairs:
        # All the wrong figures may come first, and then all the corrections.
        together = len(olds) == len(news) and not any(own.rest.strip() for own in olds[:-1])
        for old, new in zip(olds, news, strict=True) if together else [(olds[-1], _kept(news))]:
            if len(old.rest) < _LONGEST_ASIDE:
                old.corrections, new.values = new.values, []


def _kept(news: list[_Field]) -> _Field:
    """The first correction, unless the reply goes straight on to mend it."""
    for new in news[:-1]:
        if len(new.rest) > _LONGEST_ASIDE or not _REVISES.search(new.rest):
            return new
        new.values, new.rest = [], ""
    return news[-1]


def _is_an_answer(own: _Field) -> bool:
    """ "The total is wrong: 240 + 60 = 300" is a step of the working."""
    label, value = own.label, own.values[0]
    is_plain = bool(_OPENS_WITH_A_FIGURE.match(value) or NONE.match(value))
    if label["quoted"]:
        return bool(own.corrections)
    if label["error"]:
        is_a_list = len(own.values) > 1 and label["error"].split()[0].endswith("s")
        is_paired = bool(own.corrections) and not own.rest.strip()
        return is_paired or bool(NONE.match(value)) or (is_a_list and "→" in value)
    if label["asked"] and _follows(_OPENS_A_LINE, label) and label["loose"] is None:
        return is_plain or bool(own.corrections) or "=" not in value
    if _opens(label):
        return is_plain or bool(own.corrections)
    return is_plain and bool(own.corrections) and not own.rest.strip()


def _members(own: _Field) -> Iterator[tuple[str, str]]:
    if len(own.values) == len(own.corrections):
        yield from zip(own.values, own.corrections, strict=True)
    elif not own.corrections:
        yield from ((value, "") for value in own.values)
    else:
        yield "; ".join(own.values), "; ".join(own.corrections)
