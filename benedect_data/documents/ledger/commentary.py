"""Sentences with figures in them: the comments on a table, and its notes."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from more_itertools import all_unique

from benedect_data.documents import graph
from benedect_data.documents.figures import Figure
from benedect_data.documents.ledger.binding import bind
from benedect_data.documents.ledger.cells import CLEAR, Place, Sum, UnfitError
from benedect_data.documents.ledger.formulas import OverRows
from benedect_data.documents.ledger.tables import Table
from benedect_data.documents.ledger.words import SLOT
from benedect_data.documents.rules import Tally, rule_of

_THOUSANDS, _ORDINAL = "000", "th"
# One significant digit says too little to be checked, and "1 wards" is not English.
_FEWEST_ROUNDED, _FEWEST_COUNTED = 10, 2


class Mention(NamedTuple):
    """A figure in a sentence, which is printed without its sign."""

    sum: Sum
    figure: Figure
    is_ordinal: bool


Sentence = list[str | Mention]


def sentence(table: Table, wordings: Sequence[str]) -> Sentence:
    """Raises UnfitError if the values do not suit it."""
    text_and_slots = SLOT.split(table.chapter.words.choose(wordings))
    return [_filled(table, piece) if at % 2 else piece for at, piece in enumerate(text_and_slots)]


def reads_well(said: Sentence) -> bool:
    """Nobody writes "32.4%, against 32.4%", or "0.76 million"."""
    sizes = [(own.figure.size, then) for own, then in pairwise(said) if isinstance(own, Mention)]
    is_small = any(size < 1 and str(then).startswith(" million") for size, then in sizes)
    return all_unique(size for size, _ in sizes) and not is_small


def count_figures(wording: str) -> int:
    formulas = (slot for slot in SLOT.findall(wording) if "." in slot or "(" in slot)
    return sum("?" not in slot and not slot.endswith((".name", ".lower")) for slot in formulas)


def _filled(table: Table, slot: str) -> str | Mention:
    if (word := table.chapter.words.word(slot, table.local_words())) is not None:
        return word
    row, _, form = slot.partition(".")
    if form in ("name", "lower"):
        label = table.line(row, None).label
        return label if form == "name" else label[0].lower() + label[1:]
    source, _, directions = slot.partition("?")
    if directions:
        return _direction(table, source, directions)
    source, _, style = slot.partition(":")
    return _mention(table, source, style)


def _direction(table: Table, source: str, directions: str) -> str:
    own = bind(table.parse(source), Place(table))
    reach = max(cell.form.box(CLEAR)[1] for cell in own.cells) * (2 * len(own.cells) - 1)
    if abs(own.value()) <= reach:
        raise UnfitError("it hardly moved")
    return directions.split("|")[own.value() < 0]


def _mention(table: Table, source: str, style: str) -> Mention:
    formula = table.parse(source)
    own = bind(formula, Place(table))
    if own.relation == graph.CARRIED:
        own = own._replace(relation=graph.RESTATEMENT)
    if not own.cells or (own.relation == graph.FILTERED_SUM and not _filters_some(table, source)):
        raise UnfitError("too few rows, or all of them")
    figure = _form(own, formula.divides, style).showing(own.value())
    if not own.is_clear() or figure.digits not in figure.plausible:
        raise UnfitError("a tie, or too small a figure")
    return Mention(own, figure, style == _ORDINAL)


def _filters_some(table: Table, source: str) -> bool:
    for part in table.parse(source).parts:
        if isinstance(part, OverRows) and (only := part.filter):
            lines = table.chapter.table(part.rows.section).lines[part.rows.row or ""]
            chosen = sum(only.admits(line.traits) for line in lines)
            return 2 <= chosen < len(lines)
    return True


def _form(own: Sum, divides: bool, style: str) -> Figure:
    rule = rule_of(own.expression, len(own.cells))
    if isinstance(rule, Tally):
        # "All", "first" and "last" are said in words.
        most = len(rule.comparisons) + rule.least
        return Figure(0, is_exact=True, plausible=range(_FEWEST_COUNTED, most))
    decimals = max(cell.form.decimals for cell in own.cells)
    is_exact = not divides and all(cell.form.is_exact for cell in own.cells)
    if style == _THOUSANDS:
        return _checkable(Figure(0, decimals - 3, is_exact=is_exact, scale=1000))
    if style not in ("", _ORDINAL):
        return _checkable(Figure(0, int(style), is_exact=is_exact and int(style) >= decimals))
    return _checkable(Figure(0, 1 if divides else decimals, is_exact=is_exact))


def _checkable(form: Figure) -> Figure:
    fewest = _FEWEST_COUNTED if form.is_exact else _FEWEST_ROUNDED
    return form._replace(plausible=range(fewest, form.plausible.stop))
