"""Finding the "Wrong:" and "Should be:" of a reply, and which of them it stands by."""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from benedect_scoring.readers.location.claims import Claim, claim_in
from benedect_scoring.readers.location.passage import Passage
from benedect_scoring.readers.location.prose import prose_claims
from benedect_scoring.readers.location.wording import NONE, NOUN


class Form(IntEnum):
    """How closely a field keeps to what the prompt asked for."""

    # "The total is incorrect: 240 + 60 = 300", which is prose.
    REMARK = 0
    # "Incorrect number: 320"
    SYNONYM = 1
    # "So the answer is Wrong: 320, Should be: 300"
    INLINE = 2
    LINE = 3


class _Field(NamedTuple):
    names_wrong: bool
    form: Form
    value: str
    # From the value's end to the next field.
    rest: str


_WRONG = rf"(?:wrong|incorrect|erroneous)(?:[ _]{NOUN})?|error|mistake"
_SHOULD_BE = (
    rf"should[ _-]?(?:be|read|have been)|(?:correct(?:ed)?|right)[ _]{NOUN}"
    r"|(?:correction|correct|fix)(?= ?:\W{0,5}\d)"
)
_ASKED = re.compile(r"wrong|should[ _-]?be")
_LEAD = r"[^\w\n]{0,12}(?:(?:line )?\d[.):] ?)?(?:(?:final )?answer\W{1,4})?"
_LABEL = re.compile(
    rf"^(?P<lead>{_LEAD})(?:(?P<first>{_WRONG})|(?P<second>{_SHOULD_BE}))"
    r"(?:[\])]? ?[:=]|[\])]? ?$| ?[–—]| - | ?\|(?= ?[^\s|])|(?= [-−$€£]{0,2}\d| none\b))"
    rf"|(?<![^\W\d])(?:(?P<wrong>{_WRONG})|(?P<new>{_SHOULD_BE})) ?[:=]",
    re.MULTILINE,
)
# The value may stand on a later line, or be a list.
_VALUE = re.compile(r"[ \n]*((?<=\n)[-•] .*(?:\n ?[-•] .*)*|.*)")
_OPENS_A_CLAUSE = re.compile(r"(?:[^\w\s]|answer is|\bso|\btherefore|\bthus) ?\Z")
_OPENS_WITH_A_NUMBER = re.compile(r"[^\w=]{0,8}\d(?![\d,.]* ?[+×÷−])(?:[^=(]{0,80}\(|[^=]*\Z)")
_OPENS_WITH_A_SUM = re.compile(r"[^\w=]{0,8}\d[\d,.]* ?[+×÷−]")
_A_SENTENCE = re.compile(r"[a-z](?:(?! or ).)*")
_TAKES_BACK = (
    r"actually|wait|hold on|final|corrected|correction|revised|sorry|oops|scratch that|my mistake"
    r"|on (?:second thought|reflection|closer)|re-?(?:check|read|consider|eval|exam|calc|think)\w*"
)
_RETRACTION = re.compile(rf"\b(?:{_TAKES_BACK})")
_REVISION = re.compile(
    rf"\b(?:{_TAKES_BACK}|mistake|let me|let's|no[,.]|therefore|thus|hence|so\b|answer|however"
    r"|but\b|hmm|conclu|in summary|instead|i'll|i will|likel)"
)
_REASONS = re.compile(rf"{_REVISION.pattern}|\n(?:[^\s]{{1,30}} ){{7}}")
_ADDITION = re.compile(
    r"\b(?:alternativ\w+|or|also|another|second(?! thought)|option|next)\b[^.]*\Z"
)
_LATER_CORRECTION = re.compile(r"\b(?:it|this|that) should (?:be|read) ([^\n]*)")


def stated_claims(text: str, passage: Passage) -> tuple[Form, list[Claim]]:
    """Those of the best form in the reply that it does not take back, with that form."""
    fields = list(_fields(text))
    starts = [at for at, field in enumerate(fields) if field.names_wrong]
    best = Form.REMARK
    claims: list[Claim] = []
    since: list[str] = []  # what the reply has said since its last claim
    for start, end in zip(starts, [*starts[1:], len(fields)], strict=False):
        field, corrections = fields[start], fields[start + 1 : end]
        if not corrections and start == 1 and not fields[0].names_wrong:
            corrections = fields[:1]  # the two lines in the other order
        form, correction = _form_in_context(field, corrections), _correction(field, corrections)
        claim = claim_in(field.value, correction, passage) if form > Form.REMARK else None
        # A whole sentence may say which of its numbers it means.
        if claim and len(claim.wrong) > 1 and _A_SENTENCE.fullmatch(field.value):
            said = {amount for own in prose_claims(field.value, passage) for amount in own.wrong}
            claim = claim_in(said.pop().text, correction, passage) if len(said) == 1 else claim
        is_last_word = end == len(fields) and not (corrections or field.rest)
        breaks_off = claim and is_last_word and not all(map(passage.meant_by, claim.wrong))
        if claim and not (claims and breaks_off) and (form >= best or form is Form.INLINE):
            between = " ".join(since)
            # The prompt asks for the answer at the end, so lines before more reasoning are a draft.
            ends_reasons = end == len(fields) and corrections and not corrections[-1].rest
            cue = _RETRACTION if form < best else _REASONS if ends_reasons else _REVISION
            if form > best or _revises(between, cue):
                best, claims, since = max(form, best), [claim], []
            elif form == best:
                claims.append(claim)
            since = [] if form == best else since[-1:]
        since += [f"{own.value} {own.rest}" for own in (field, *corrections)]
    return best, claims


def _revises(between: str, cue: re.Pattern[str]) -> bool:
    return bool(cue.search(between)) and not _ADDITION.search(between.rstrip()[-30:])


def _fields(text: str) -> Iterator[_Field]:
    labels = list(_LABEL.finditer(text))
    if any(_names_wrong(label) and _form_of(label) is Form.LINE for label in labels):
        labels = [m for m in labels if not _names_wrong(m) or _form_of(m) >= Form.INLINE]
    # A lead such as "Final answer:" stays with the text before, as a sign of revision.
    starts = [m.end("lead") if "answer" in (m["lead"] or "") else m.start() for m in labels]
    ends = [*starts[1:], len(text)]
    for label, end in zip(labels, ends, strict=False):
        found = _VALUE.match(text, label.end(), end)
        assert found
        value = re.sub(r"\n ?[-•] ", ", ", found[1])
        if "\n" in found[0]:
            value = value.removeprefix("- ")
        elif re.match(r"- \d", value):  # on the label's own line, a dash is no bullet
            value = "−" + value[2:]
        yield _Field(_names_wrong(label), _form_of(label), value, text[found.end() : end])


def _names_wrong(label: re.Match[str]) -> bool:
    return bool(label["first"] or label["wrong"])


def _form_of(label: re.Match[str]) -> Form:
    if label["lead"] is not None:
        form = Form.LINE if label[0].endswith(":") else Form.INLINE
    elif _OPENS_A_CLAUSE.search(label.string, max(label.start() - 12, 0), label.start()):
        form = Form.INLINE
    else:
        return Form.REMARK
    name = label["first"] or label["second"] or label["wrong"] or label["new"]
    return form if _ASKED.fullmatch(name) else Form.SYNONYM


def _form_in_context(field: _Field, corrections: list[_Field]) -> Form:
    """Without a partner, a field that opens with a sum or with words may be a mere step."""
    is_paired = bool(corrections) and not field.rest.strip()
    is_plain = _OPENS_WITH_A_NUMBER.match(field.value) or NONE.match(field.value)
    if field.form is Form.REMARK:
        return Form.SYNONYM if is_paired and is_plain else Form.REMARK
    if is_paired and _OPENS_WITH_A_SUM.match(field.value):
        return min(field.form, Form.INLINE)
    return field.form if is_paired or is_plain else Form(max(field.form - 2, 0))


def _correction(wrong: _Field, fields: list[_Field]) -> str:
    """The first, unless a better or a revised one follows."""
    if not fields:
        return "".join(_LATER_CORRECTION.findall(wrong.rest)[:1])
    chosen = fields[0]
    is_adjacent = not wrong.rest.strip()
    for previous, field in pairwise(fields):
        is_better = field.form > chosen.form and not is_adjacent
        between = f"{previous.value} {previous.rest}"
        is_revised = field.form >= Form.INLINE and _revises(between, _REVISION)
        if field.value and (is_better or is_revised):
            chosen = field
    return chosen.value
