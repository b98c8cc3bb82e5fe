"""A document as every reader gives it: headings, paragraphs and tables, with no markup left."""

from typing import NamedTuple

from benedect_data.exceptions import BenedectError


class UnreadableError(BenedectError):
    """A file that gives no document. The message has the cause and the cure, and not the path."""


class Fact(NamedTuple):
    """A number that inline XBRL tags. Those with one `key` state the same thing."""

    # Where the tagged characters are in their `Text`.
    start: int
    end: int
    # Its concept, context and unit.
    key: str
    # The printed number times ten to this power is the value's size.
    scale: int = 0
    # What the tag says that the value's sign is, however it is printed.
    sign: int = 1
    # The value is accurate to so many decimals, such as -6 for millions. None if it is exact.
    decimals: int | None = None


class Text(NamedTuple):
    """One line as a reader sees it, with single spaces, and superscript digits as in `m²`."""

    text: str
    facts: tuple[Fact, ...] = ()


class Heading(NamedTuple):
    level: int
    content: Text


class Paragraph(NamedTuple):
    content: Text


class Table(NamedTuple):
    """Rows of one length, in which a whole figure such as `$(1,234)` has one cell.

    A heading over several columns stands in each of them. A figure never stands twice.
    """

    rows: list[list[Text]]


Block = Heading | Paragraph | Table


class Source(NamedTuple):
    """One document. Most files hold one."""

    blocks: list[Block]
    # Tells it from the others in its file.
    part: str = ""
    # What the user should know of the reading, such as "2 hidden sheets were left out".
    notes: tuple[str, ...] = ()
