"""Charts as files, and as pictures in a page."""

import base64
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure

from benedect.render.charts import Picture, SizeChart
from benedect.render.drawing import NARROW, STYLE, WIDE, save
from benedect.render.size_drawing import size_figure
from benedect.render.token_drawing import token_figure


def draw(chart: Picture, stem: Path) -> None:
    with _styled():
        save(_figure(chart, WIDE), stem, ".svg", ".pdf")


def as_image(chart: Picture, is_narrow: bool = False) -> str:
    """The `src` of an `img`, in which no name can act as markup."""
    svg = io.BytesIO()
    with _styled():
        figure = _figure(chart, NARROW if is_narrow else WIDE)
        figure.savefig(svg, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode()


@contextmanager
def _styled() -> Iterator[None]:
    with mpl.rc_context(STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def _figure(chart: Picture, width: float) -> Figure:
    return size_figure(chart, width) if isinstance(chart, SizeChart) else token_figure(chart, width)
