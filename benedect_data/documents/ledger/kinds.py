"""A kind of document, as its YAML file in `content` describes it. docs/ledger-kinds.md explains it.

The named editions rest on every word of those files, except for the folder `training`.
"""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

from more_itertools import always_iterable
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from benedect_data.provable.content import TRAINING, read_content

FOLDER = Path(__file__).parent / "content"

# One, or several to choose from.
Wordings = Annotated[list[str], BeforeValidator(lambda given: list(always_iterable(given)))]
Formulas = Annotated[list[str], BeforeValidator(lambda given: [*map(str, always_iterable(given))])]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Cells(_Strict):
    """Where some cells get their values, and how they are printed. None leaves it to others."""

    is_: Formulas = Field(default=[], alias="is")
    draw: str | None = None
    decimals: int | None = None
    exact: bool | None = None
    before: str | None = None
    after: str | None = None
    plus: bool | None = None


class Column(Cells):
    head: Wordings
    adds: bool | None = None
    adds_to: str | None = None
    source: str | None = Field(default=None, alias="from")
    last_year: str | None = None
    text: list[str] | None = None


class Row(Cells):
    label: Wordings = []
    each: str | None = None
    like: str | None = None
    count: tuple[int, int] = (3, 8)
    sort: str | None = None
    note: Wordings = []
    only: list[str] | None = None
    cells: dict[str, Cells] = {}

    @property
    def is_set(self) -> bool:
        return bool(self.each or self.like)


class Comment(_Strict):
    text: Wordings
    when: Formulas = []

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"text": given}


class Section(_Strict):
    heading: Wordings
    lead: Wordings
    stub: Wordings = [""]
    exact: bool = False
    given: dict[str, str] = {}
    rows: dict[str, Row]
    columns: dict[str, Column]
    layouts: list[list[str]] = []
    require: Formulas = []
    picks: dict[str, str] = {}
    comments: list[Comment]


class Level(_Strict):
    name: Wordings
    # Singular and plural.
    noun: tuple[str, str] = ("", "")
    # Of a document that is about this alone.
    title: Wordings = []
    opening: Wordings = []
    # Of its chapter in a larger document.
    introduction: Wordings = []


class Entry(BaseModel):
    """Of a list of words. Its other keys give its row constants, or the text of a column."""

    model_config = ConfigDict(extra="allow")
    label: str
    # Whether no table may lack it.
    always: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_label(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"label": given}


class Kind(_Strict):
    name: str
    words: dict[str, list[Entry]]
    local: list[str] = []
    negatives: Wordings = ["-{}"]
    given: dict[str, str] = {}
    whole: Level
    group: Level
    unit: Level
    sections: dict[str, Section]
    overviews: dict[str, Section]

    def __hash__(self) -> int:
        return id(self)

    def __eq__(self, other: object) -> bool:
        return self is other

    def section(self, name: str) -> Section:
        return self.sections.get(name) or self.overviews[name]


@cache
def training_kinds() -> list[str]:
    """Their names, such as training/KIND."""
    return sorted(f"{TRAINING}/{file.stem}" for file in (FOLDER / TRAINING).glob("*.yaml"))


@cache
def kind_named(name: str) -> Kind:
    return Kind(name=name, **read_content(name, FOLDER))
