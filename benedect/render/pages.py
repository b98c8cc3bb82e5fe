"""Self-contained HTML pages. Autoescape keeps passages, answers and names as text."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from benedect.render.charts import Picture
from benedect.render.formatting import percent, slug
from benedect.render.tables import Table, cells
from benedect_data.text.printable import printable

_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# Browsers break at a hyphen by themselves, but not all of them before a digit.
_BETWEEN_WORDS = re.compile(r"(?<=\w[/\\_=:@+|])(?=[^\s/])|(?<=\w[,;.])(?=[^\W\d])|(?<=\w-)(?=\d)")


def _image(chart: Picture, is_narrow: bool = False) -> str:
    from benedect.render.pictures import as_image

    return as_image(chart, is_narrow)


def _breakable(name: str) -> Markup:
    """A line may end between the words of a name. A zero-width space would be copied too."""
    return Markup("<wbr>").join(_BETWEEN_WORDS.split(name))


def _unlinked(table: Table) -> Table:
    """For a page that holds no answers."""
    return replace(table, rows=[[replace(c, answers="") for c in cells(row)] for row in table.rows])


_ENVIRONMENT.filters |= {"percent": percent, "image": _image, "breakable": _breakable}
_ENVIRONMENT.filters |= {"slug": slug, "unlinked": _unlinked}


def write_page(path: Path, template: str, **values: Any) -> None:
    path.write_bytes(printable(_ENVIRONMENT.get_template(template).render(values)).encode())
