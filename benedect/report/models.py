"""The models of a report. Each has one colour, in every chart and on every dataset."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from benedect.analysis.columns import GridRow, runs_in
from benedect.render.colours import colour_of
from benedect.render.formatting import slug


class Model(NamedTuple):
    name: str
    # For its headings in a page.
    id: str
    colour: str
    # Those of its runs, which may differ in how they were asked.
    names: frozenset[str]


def name_of(row: GridRow) -> str:
    runs = runs_in(row)
    return runs[0].name if len({run.name for run in runs}) == 1 else runs[0].row_name


def models_of(rows: Iterable[GridRow]) -> list[Model]:
    models, uses = [], Counter[str]()
    for index, row in enumerate(rows):
        stem = slug(name_of(row))
        uses[stem] += 1
        unique = stem + f"--{uses[stem]}" * (uses[stem] > 1)
        names = frozenset(run.name for run in runs_in(row))
        models.append(Model(name_of(row), unique, colour_of(index), names))
    return models


def colours_of(models: Iterable[Model]) -> dict[str, str]:
    """By the name of each run."""
    return {name: model.colour for model in models for name in model.names}
