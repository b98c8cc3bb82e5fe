"""Drawing. No global state of matplotlib's is touched, and no name is read as mathematics."""

import math
import textwrap
import warnings
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import EngFormatter

from benedect.render.charts import Curve
from benedect.render.colours import GREY, colour_of
from benedect_data.text.printable import printable

# In inches. Labels keep their size in a narrow figure, so a phone shows them larger.
WIDE, NARROW = 6.4, 3.4
MARKERS = "os^Dv"
STYLE: Any = {
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "svg.hashsalt": "benedect",
}


def short(text: str, width: int, inches: float = WIDE) -> str:
    """`width` is in characters, for a wide figure."""
    return textwrap.fill(printable(text)[: 3 * width], round(width * inches / WIDE))


def is_narrow(axes: Any) -> bool:
    return axes.figure.get_figwidth() < WIDE


def footnote(axes: Any, label: Any, text: str) -> None:
    """Below the label of the x axis."""
    below = {"xycoords": (axes.transAxes, label), "textcoords": "offset points", "va": "top"}
    lines = short(text, 100, axes.figure.get_figwidth() - 0.5 * is_narrow(axes))
    axes.annotate(
        lines, (0, 0), (0, -5), fontsize=8 if is_narrow(axes) else 7.5, color=GREY, **below
    )


def save(figure: Figure, stem: Path, *suffixes: str) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for suffix in suffixes:
            figure.savefig(stem.with_name(stem.name + suffix), dpi=150)
            figure.set_layout_engine("none")  # laying out takes as long as drawing


@mpl.rc_context(STYLE)
def draw_curves(curves: list[Curve], title: str, stem: Path) -> None:
    columns = min(len(curves), 2 if len(curves) < 6 else 3)
    rows = math.ceil(len(curves) / columns)
    figure = Figure((4 * columns, 0.4 + 2.8 * rows), layout="constrained")
    figure.suptitle(title)
    legend: dict[str, Any] = {}
    for index, curve in enumerate(curves, 1):
        legend |= _draw_curve(figure.add_subplot(rows, columns, index), curve)
    figure.legend(
        legend.values(),
        [" " + short(name, 40) for name in legend],
        loc="outside lower center",
        ncols=2 * columns,
        frameon=False,
    )
    save(figure, stem, ".png", ".pdf")


def _draw_curve(axes: Any, curve: Curve) -> dict[str, Any]:
    """Returns what belongs in the legend."""
    names = list(dict.fromkeys(series.name for series in curve.series))
    legend: dict[str, Any] = {}
    for series in curve.series:
        index = names.index(series.name)
        colour, marker = colour_of(index), MARKERS[index % len(MARKERS)]
        places, values, lows, highs = zip(*series.points, strict=True)
        axes.fill_between(places, lows, highs, alpha=0.2, color=colour, linewidth=0)
        if len(places) == 1:  # which has no band
            axes.vlines(places, lows, highs, alpha=0.4, color=colour)
        (line,) = axes.plot(places, values, marker=marker, markersize=3, color=colour)
        legend |= {series.name: line} if series.name else {}
        for place in (place for place, value, *_ in series.points if math.isnan(value)):
            legend["NaN"] = axes.axvline(place, color=colour, linestyle=":")
    legend["95% interval"] = Patch(color="grey", alpha=0.2, linewidth=0)
    if curve.chance is not None:
        legend["chance"] = axes.axhline(curve.chance, color="grey", linestyle="--")
    axes.set(title=curve.title, xlabel=curve.x_axis, ylabel=curve.y_axis)
    if curve.x_axis == "tokens":
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    return legend
