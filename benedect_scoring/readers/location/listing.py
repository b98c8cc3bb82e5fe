"""Which figures the words after one "Wrong:" of an audit name, each with its correction."""

import re
from itertools import pairwise

from text_to_num import alpha2digit

from benedect_scoring.readers.location.amounts import BROKEN, Amount, Phrase
from benedect_scoring.readers.location.claims import (
    BUT_FOR,
    INLINE,
    OR_NONE,
    Claim,
    figures_in,
    pieces,
)
from benedect_scoring.readers.location.correction import Correction, correction_in, is_same
from benedect_scoring.readers.location.document import Document
from benedect_scoring.readers.location.prose import prose_claims
from benedect_scoring.readers.location.wording import COUNTED, IN_PIECES, NONE, OR, SUM

_ORDINAL = re.compile(
    r"\b(?:[a-z]+ty-)?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf"
    r"|[a-z]{3,5}teen|[a-z]{3,5}tie)th)\b"
)
_BEFORE_REMARKS = re.compile(r"[^(—–;,]*")
_NAME = re.compile(r"(?=\W*[a-z])[^\d(—–;,:]+(?=.*\d)")
# In "(1,204)" the brackets are a sign, unless they follow another figure.
_BRACKETED = re.compile(r"(?<![§)])(?<![§)] )\([$€£+]?§\)")
_ASIDE = re.compile(r"\((?:[^()]|\([^()]*\))*\)?|(?<=§ )\[[^\[\]]*\]")
_EXPLANATION = re.compile(
    r"[—|]| [-–] (?!§ ?[-=])|[.!?](?: |$)|[,;] [a-z_ ]+:(?! §)|≠"
    r"|\b(?:because|since|which|whereas|while|but|not|instead|rather|given|so|if|assuming|based"
    r"|i\.e|vs|versus|against|compared|when|where|(?:sum|total|difference) of"
    r"|carried|as(?! well))\b"
)
_SEPARATOR = re.compile(rf"[,;/&]? ?(?:{OR}|\band\b|\bas well as\b)|[,;&]|/(?= ?§)")
_HEDGE = re.compile(
    rf"(?:{OR}|\b(?:possibly|maybe|perhaps|alternatively)\b)(?:,? [a-z']+){{0,6}} \(?§"
)
_LEADS_WITH_WORDS = re.compile(r"[^\w§]*(?!(?:the |also )*§)[a-z]")
_WORKED_OUT = re.compile(r"[=≈]|\bequals\b")
_NEXT_CHANGE = re.compile(r"[;,]? and |[;,] ")
_PLAIN = re.compile(r"[^\w§<>≤≥]*§\)?(?:\.?$|,? (?:the|from|in|for|being|across|per|as) )")
_UNCHANGED = re.compile(r"\W*(?:no change|unchanged|(?:the )?same\b|(?:correct|right|fine)\W*$)")
_A_SENTENCE = re.compile(r" ?[a-z].*\b(?:is|are)\b")
_REST = re.compile(r"[^\w§]*no other")
_QUOTED_ROW = re.compile(r" ?\|")
_LONGEST_CORRECTION = 600


def claims_in(value: str, correction: str, document: Document) -> list[Claim] | None:
    """One for each figure. Empty if `value` says that none is wrong, and None if it is silent."""
    named, new = _phrase(value, document), _phrase(correction, document)
    if none := NONE.match(named.words) or _REST.match(named.words):
        if not (other := BUT_FOR.match(named.words, none.end())):
            return []
        if re.search(OR, other[0]):
            return [Claim([BROKEN])]
        named = named.part(none.end())
    if OR_NONE.search(named.words):
        return [Claim([BROKEN])]
    if _UNCHANGED.match(new.words) and not new.amounts:
        return [] if named.amounts else None
    if within := _changed_within(named, new):
        return [within]
    if len(new.amounts) == 1 and _LEADS_WITH_WORDS.match(named.words) and document.says(value):
        return _paired(_nearest(named.amounts, new), new, document) or None
    if len(named.amounts) > 1 and _A_SENTENCE.match(named.words) and not INLINE.search(value):
        # A whole sentence may say which of its numbers it means.
        said = [figure for own in prose_claims(value, document) for figure in own.wrong]
        if said and not re.search(OR, value):
            return _paired(said, new, document)
    claims = []
    changes = _changes(named)
    for old, inline in changes:
        own = new if len(changes) == 1 and new.amounts else inline
        claims += _paired(_figures(old, own, document), own, document)
    return claims or None


def _changed_within(old: Phrase, new: Phrase) -> Claim | None:
    """ "552 (35.0%)" to "552 (30.0%)" names one figure."""
    if len(old.amounts) < 2 or old.words.strip(" .") != new.words.strip(" ."):
        return None
    pairs = zip(old.amounts, new.amounts, strict=True)
    changes = [Claim([a], Correction(b)) for a, b in pairs if a.value != b.value]
    return changes[0] if len(changes) == 1 else None


def _phrase(value: str, document: Document) -> Phrase:
    # The name of a row or a column may open with a number, as "Three to twelve months" does.
    if (name := _NAME.match(value)) and document.says(f"| {name[0].strip()} |"):
        value = "cell " + value[name.end() :]
    placeless = document.without_places(value)
    value = placeless if re.search(r"\d", placeless) or _ORDINAL.search(value) else value
    start = next(_BEFORE_REMARKS.finditer(value))[0]
    # Beside digits, "third" only places the figure.
    if not re.search(r"\d", start) and _ORDINAL.search(start):
        is_a_place = re.search(r"\d", value) and not re.fullmatch(
            rf"\W*(?:joint )?{_ORDINAL.pattern}(?: place|[ -]\w+est)? ?", start
        )
        if not is_a_place:
            value = _ORDINAL.sub(lambda word: alpha2digit(word[0], "en", 0), value, count=1)
    return figures_in(value, document.has_decimal_commas, longest=None)


def _changes(named: Phrase) -> list[tuple[Phrase, Phrase]]:
    """The two sides of each change in "12 -> 13, 340 -> 304"."""
    if not named.amounts:
        return []
    arrows = list(INLINE.finditer(named.words, named.first))
    if not arrows:
        return [(named, Phrase("", []))]
    bare = _blanked(_ASIDE, named.words)
    cuts = [
        (gap.end(), second)
        for first, second in pairwise(arrows)
        if (gap := _NEXT_CHANGE.search(bare, first.end(), second.start()))
        and "§" in named.words[gap.end() : second.start()]
    ]
    bounds = [0, arrows[0].end(), *(at for start, arrow in cuts for at in (start, arrow.end()))]
    parts = _split(named, [*bounds, len(named.words)])
    return list(zip(parts[::2], parts[1::2], strict=True))


def _split(phrase: Phrase, bounds: list[int]) -> list[Phrase]:
    """As `Phrase.part` for each stretch, but in one pass."""
    parts, taken = [], 0
    for start, end in pairwise(bounds):
        words = phrase.words[start:end]
        parts.append(Phrase(words, phrase.amounts[taken : (taken := taken + words.count("§"))]))
    return parts


def _blanked(pattern: re.Pattern[str], words: str) -> str:
    return pattern.sub(lambda found: " " * len(found[0]), words)


def _items(value: Phrase) -> list[Phrase]:
    """The members of a list, each with a figure, without asides and any explanation after it."""
    signed = _BRACKETED.sub(lambda found: "§".center(len(found[0])), value.words)
    bare = _blanked(_ASIDE, signed)
    if "§" not in bare:
        bare = signed.replace("(", " ")
    places = (at for at, character in enumerate(signed) if character == "§")
    amounts = [amount for at, amount in zip(places, value.amounts, strict=True) if bare[at] == "§"]
    head = Phrase(re.sub(" +", " ", bare), amounts)
    if explanation := _EXPLANATION.search(head.words, head.first):
        head = head.part(0, explanation.start())
    cuts = [found.end() for found in _SEPARATOR.finditer(head.words)]
    items = [item for item in _split(head, [0, *cuts, len(head.words)]) if item.amounts]
    # "4,231, up from 3,900" is one figure, and "sales 4,231, costs 3,900" is two.
    if items and not _LEADS_WITH_WORDS.match(head.words):
        listed = [
            before.words.endswith(("and", ";")) or not _LEADS_WITH_WORDS.match(item.words)
            for before, item in pairwise(items)
        ]
        return items[: 1 + [*listed, False].index(False)]
    return items


def _figures(value: Phrase, new: Phrase, document: Document) -> list[Amount]:
    """Every candidate of a hedge is named, so that it costs what a false alarm costs."""
    if len(value.amounts) == 1 and not IN_PIECES.search(value.words):
        named = value.amounts
    elif _QUOTED_ROW.match(value.words):
        named = _nearest(value.amounts, new)
    else:
        items = _items(value)
        own = new if len(items) == 1 else Phrase("", [])
        named = [figure for item in items for figure in _named_in(item, own, document)]
        hedges = [found.end() for found in _HEDGE.finditer(value.words, value.first)]
        hedged = (part.amounts[-1] for part in _split(value, [0, *hedges]))
        seen = set(named)
        # "20,802 items, or 64.3%" may be the document's own words.
        named += [one for one in hedged if one not in seen and not document.says(f"or {one.text}")]
    return [figure for amount in named for figure in _apart(amount, document)]


def _apart(amount: Amount, document: Document) -> list[Amount]:
    """240/320 is a list, if the document has both."""
    parts = [amount] if document.meant_by(amount) else pieces([amount], at_spaces=True)
    return parts if all(map(document.meant_by, parts)) else [amount]


def _named_in(item: Phrase, new: Phrase, document: Document) -> list[Amount]:
    if IN_PIECES.search(item.words):
        return [BROKEN]
    if (result := _WORKED_OUT.search(item.words)) and SUM.search(item.words, 0, result.start()):
        return (item.part(result.end()).amounts or item.amounts)[:1]
    # In "Ward 7: 412", the figure follows its place.
    place, colon, _ = item.words.partition(":")
    if colon and re.match(rf"(?![^\w§]*§{COUNTED} ?$)", place):
        item = item.part(len(place)) if "§" in item.words[len(place) :] else item
    if not _LEADS_WITH_WORDS.match(item.words):
        return item.amounts[:1]
    return _nearest(list(filter(document.meant_by, item.amounts)) or item.amounts[:1], new)


def _nearest(quoted: list[Amount], new: Phrase) -> list[Amount]:
    """Of the figures in a quoted row or sentence, the correction shows which is meant."""
    size = new.amounts[0].magnitude * new.amounts[0].scale if new.amounts else 0
    if len(quoted) < 2 or not size:
        return quoted
    ratios = {one: one.magnitude * one.scale / size for one in quoted}
    others = [one for one in quoted if ratios[one] not in (0, 1)] or quoted
    return [max(others, key=lambda one: min(ratios[one], 1 / (ratios[one] or 1)))]


def _paired(figures: list[Amount], new: Phrase, document: Document) -> list[Claim]:
    if len(figures) > 1 and new.amounts:
        items = _items(new)
        if len(items) == 1:
            # "4,231 in the text, 4,213 in the table" quotes the right figure too.
            others = [one for one in figures if not is_same(items[0].amounts[-1], one)]
            figures = others if others and not re.search(OR, new.words) else figures
        elif len(items) == len(figures):
            return [
                Claim([figure], _correction(item, figure, document))
                for figure, item in zip(figures, items, strict=True)
            ]
    if len({(document.meant_by(figure) or figure).value for figure in figures}) == 1:
        return [Claim(figures[:1], _correction(new, figures[0], document))]
    return [Claim([figure]) for figure in figures]


def _correction(new: Phrase, wrong: Amount, document: Document) -> Correction | None:
    if not new.amounts:
        return None
    if _PLAIN.match(new.words) and not re.search(OR, new.words):
        return Correction(new.amounts[0])
    return correction_in(new.part(0, _LONGEST_CORRECTION), wrong, document)
