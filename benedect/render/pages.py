"""Self-contained HTML pages. Autoescape keeps passages, answers and names as text."""

import re
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from benedect.render.charts import Picture
from benedect.render.formatting import percent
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


def _image(chart: Picture) -> str:
    from benedect.render.pictures import as_image

    return as_image(chart)


def _breakable(name: str) -> Markup:
    """A line may end between the words of a name. A zero-width space would be copied too."""
    return Markup("<wbr>").join(_BETWEEN_WORDS.split(name))


_ENVIRONMENT.filters |= {"percent": percent, "image": _image, "breakable": _breakable}


def write_page(path: Path, template: str, **values: Any) -> None:
    path.write_bytes(printable(_ENVIRONMENT.get_template(template).render(values)).encode())
