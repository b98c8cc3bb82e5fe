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

from benedect.render.charts import Chart, Curve, Group
from benedect_data.text.printable import printable

# Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#999999", "#f0e442")
GREY = "#6b7480"
MARKERS = "os^Dv"
STYLE: Any = {
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "svg.hashsalt": "benedect",
}


def short(text: str, width: int) -> str:
    return textwrap.fill(printable(text)[: 3 * width], width)


def footnote(axes: Any, label: Any, text: str) -> None:
    """Below the label of the x axis."""
    below = {"xycoords": (axes.transAxes, label), "textcoords": "offset points", "va": "top"}
    axes.annotate(short(text, 100), (0, 0), (0, -5), fontsize=7.5, color=GREY, **below)


def save(figure: Figure, stem: Path, *suffixes: str) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for suffix in suffixes:
            figure.savefig(stem.with_name(stem.name + suffix), dpi=150)
            figure.set_layout_engine("none")  # laying out takes as long as drawing


@mpl.rc_context(STYLE)
def draw_bars(chart: Chart, rows: list[Group], stem: Path) -> None:
    series = chart.series
    pitch = len(series) + 0.6
    figure = Figure((6, 0.9 + 0.16 * (pitch * len(rows) + 1.3 * len(series))), layout="constrained")
    axes = figure.subplots()
    for row, bar in ((row, bar) for row, group in enumerate(rows) for bar in group.bars):
        index = series.index(bar.series)
        place = row * pitch + index
        colour = COLOURS[index % len(COLOURS)]
        fill: Any = (
            {"facecolor": "white", "hatch": "////"} if bar.is_false_alarm else {"color": colour}
        )
        axes.barh(place, 100 * bar.value, 0.85, edgecolor=colour, **fill)
        if not math.isnan(bar.low):
            axes.plot([100 * bar.low, 100 * bar.high], [place, place], color="black", linewidth=0.9)
        size = f"  n={bar.n:,}" if bar.n else ""
        axes.text(102, place, f"{bar.value:.0%}{size}", va="center", fontsize=7.5)
    axes.set_yticks(
        [row * pitch + (len(series) - 1) / 2 for row in range(len(rows))],
        [short(group.name, 30) for group in rows],
    )
    axes.set(xlim=(0, 100), ylim=(len(rows) * pitch - 0.8, -0.8), xlabel=chart.axis)
    axes.grid(axis="x", color="#e5e5e5")
    axes.set_axisbelow(True)
    handles = [Patch(color=COLOURS[index % len(COLOURS)]) for index in range(len(series))]
    figure.legend(
        handles, [" " + short(s, 80) for s in series], loc="outside upper left", frameon=False
    )
    save(figure, stem, ".svg", ".pdf")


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
        colour, marker = COLOURS[index % len(COLOURS)], MARKERS[index % len(MARKERS)]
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
