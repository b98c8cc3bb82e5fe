"""Which chapters, tables, rows and columns a document has, so that it comes near its size."""

from functools import cache
from typing import NamedTuple

from more_itertools import divide

from benedect_data.documents.ledger.commentary import count_figures
from benedect_data.documents.ledger.formulas import Reference
from benedect_data.documents.ledger.grids import figures_by_row, layouts_of, recipe_of
from benedect_data.documents.ledger.kinds import Kind, Level
from benedect_data.documents.ledger.tables import PARTS, Chapter
from benedect_data.documents.ledger.words import Words, in_words, is_endless
from benedect_data.seeding import Rng

# Of the figures in a section's comments. The others are there to make the count exact.
_USUALLY_SAID = 0.45
_MOST_FOR_ONE_UNIT = 160
_MOST_PARTS, _PARTS_OF_A_GROUP = 12, 8
_SHAPES_TRIED, _SMALLEST_TABLE = 8, 6


class _Shape(NamedTuple):
    figures: int
    layout: list[str]
    counts: dict[tuple[str, str], int]


def outline(kind: Kind, figures: int, words: Words, rng: Rng) -> Chapter:
    budget: float = figures
    names: set[str] = set()

    def chapter(level: Level, parts: list[Chapter]) -> Chapter:
        made = Chapter(kind, level, words, rng, parts)
        unused = [name for name in level.name if name not in names]
        made.local["unit"] = words.say(unused or level.name, made.local)
        names.add(made.local["unit"])
        if parts:
            made.local["part"], made.local["parts"] = parts[0].level.noun
            made.local["number_of_parts"] = in_words(len(parts))
            made.local["number_of_units"] = in_words(sum(len(p.parts) or 1 for p in parts))
        return made

    if figures <= _MOST_FOR_ONE_UNIT:
        whole = chapter(kind.unit, [])
        _choose_sections(whole, budget, [])
        return whole
    # Longer documents have longer chapters, as well as more.
    usual = min(rng.between(65, 85) + 30 * (figures.bit_length() - 9), 0.7 * _capacity(kind))
    units = parts = [chapter(kind.unit, []) for _ in range(max(3, round(budget / usual)))]
    if len(units) > _MOST_PARTS:
        groups = min(max(3, round(len(units) / _PARTS_OF_A_GROUP)), len(kind.group.name))
        parts = [chapter(kind.group, list(own)) for own in divide(groups, units)]
    whole = chapter(kind.whole, parts)
    overviews = rng.shuffled(kind.overviews)[: 1 if figures < 400 else 2 if figures < 2000 else 3]
    layouts = {name: rng.choice(layouts_of(kind, name)) for name in overviews}
    for overview in (whole, *(part for part in parts if part.parts)):
        overview.layouts = layouts
        for name, layout in layouts.items():
            budget -= _shape(overview, name, layout, 0).figures + _in_comments(kind, name)
    columns = (kind.overviews[name].columns[c] for name in layouts for c in layouts[name])
    sources = [column.source.split(".") for column in columns if column.source]
    for done, unit in enumerate(units):
        left = len(units) - done
        share = budget / left * (rng.between(0.8, 1.2) if left > 1 else 1)
        budget -= _choose_sections(unit, share, [(path[0], path[2]) for path in sources])
    return whole


def _choose_sections(unit: Chapter, budget: float, wanted: list[tuple[str, str]]) -> float:
    """First those with the columns that an overview carries. Gives the number of their figures."""
    kind, rng, left = unit.kind, unit.rng, budget
    first = list(dict.fromkeys(name for name, _ in wanted))
    waiting = [*first, *rng.shuffled(kind.sections)]
    while waiting and left >= _SMALLEST_TABLE:
        name = waiting.pop(0)
        if name in unit.layouts:
            continue
        needed = {column for section, column in wanted if section == name}
        layouts = [own for own in layouts_of(kind, name) if needed <= set(own)]
        shapes = (
            _shape(unit, name, rng.choice(layouts or layouts_of(kind, name)), tried / _SHAPES_TRIED)
            for tried in range(_SHAPES_TRIED)
        )
        fitting = sorted((shape for shape in shapes if shape.figures <= left), key=lambda s: s[0])
        if not fitting:
            continue
        # A large chapter needs large tables, and a small one has room for only one.
        aim = left if left < 40 else max(budget * rng.between(0.15, 0.5), 24)
        shape = min(fitting, key=lambda own: abs(own.figures - aim))
        unit.layouts[name], left = shape.layout, left - shape.figures - _in_comments(kind, name)
        unit.counts |= shape.counts
        # Those that it carries figures from come next, but after one that an overview needs.
        at = int(any(other in first and other not in unit.layouts for other in waiting))
        waiting[at:at] = rng.shuffled(_drawn_on(kind, name))
    return budget - left


def _shape(chapter: Chapter, name: str, layout: list[str], fullness: float) -> _Shape:
    kind, figures, counts = chapter.kind, 0, {}
    for row, each in figures_by_row(kind, name, tuple(layout)).items():
        key, own = (name, row), kind.section(name).rows[row]
        while own.like:
            section, _, other = own.like.partition(".")
            key, own = (section, other), kind.section(section).rows[other]
        if own.each == PARTS:
            each *= len(chapter.parts)
        elif own.each:
            least, most = own.count[0], _most_rows(kind, *key)
            counts[key] = chapter.counts.get(key, least + int(fullness * 1.1 * (most - least + 1)))
            each *= counts[key]
        figures += each
    return _Shape(figures, layout, counts)


@cache
def _in_comments(kind: Kind, name: str) -> float:
    wordings = (comment.text[0] for comment in kind.section(name).comments)
    return _USUALLY_SAID * sum(map(count_figures, wordings))


@cache
def _most_rows(kind: Kind, section: str, name: str) -> int:
    row = kind.sections[section].rows[name]
    entries = kind.words[row.each or ""]
    return row.count[1] if is_endless(entries) else min(row.count[1], len(entries))


@cache
def _capacity(kind: Kind) -> int:
    """The most figures that the tables of one unit can have."""
    unit = Chapter(kind, kind.unit, Words(kind, Rng()), Rng())
    fullest = (_SHAPES_TRIED - 1) / _SHAPES_TRIED
    return sum(
        max(_shape(unit, name, layout, fullest).figures for layout in layouts_of(kind, name))
        for name in kind.sections
    )


@cache
def _drawn_on(kind: Kind, name: str) -> list[str]:
    """The other sections from which it carries figures."""
    section = kind.sections[name]
    recipes = (recipe_of(kind, name, row, c) for row in section.rows for c in section.columns)
    parts = (
        part for own in recipes if own for formula, _ in own.formulas for part in formula.parts
    )
    return sorted({part.section for part in parts if isinstance(part, Reference)} - {name})
