"""Drawing accuracy against the size of documents."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from benedect.render.charts import SizeChart
from benedect.render.colours import GREY
from benedect.render.drawing import MARKERS, footnote, short

# How far apart the curves' points are set, in doublings, so that their intervals can be told apart.
_DODGE = 0.045


def size_figure(chart: SizeChart, width: float) -> Figure:
    names = [short(curve.name, 84, width) for curve in chart.curves]
    lines = len("\n".join(names).splitlines())
    figure = Figure((width, 3.7 + 0.18 * lines), layout="constrained")
    axes = figure.subplots()
    handles = []
    for index, curve in enumerate(chart.curves):
        sizes, values, lows, highs = (np.array(curve.points) * (1, 100, 100, 100)).T
        sizes *= 2 ** (_DODGE * (index - (len(chart.curves) - 1) / 2))
        colour, marker = curve.colour, MARKERS[index % len(MARKERS)]
        axes.vlines(sizes, lows, highs, color=colour, linewidth=0.9, alpha=0.6)
        handles += axes.plot(sizes, values, color=colour, marker=marker, markersize=4.5)
    _scale(axes, [point[0] for curve in chart.curves for point in curve.points])
    _draw_references(axes, chart)
    axes.set_ylabel(chart.axis)
    label = axes.set_xlabel("Figures in the document, log scale")
    footnote(axes, label, f"Upright lines are 95% intervals. {chart.footnote}")
    place: Any = {"loc": "outside upper left", "frameon": False, "fontsize": 8}
    figure.legend(handles, [" " + name for name in names], **place)
    return figure


def _scale(axes: Any, sizes: list[float]) -> None:
    first, last = np.log2([min(sizes), max(sizes)]).round().astype(int)
    rungs = [2**power for power in range(first, last + 1)]
    axes.set_xscale("log", base=2)
    axes.set(xlim=(min(rungs[0], *sizes) / 1.25, max(rungs[-1], *sizes) * 1.25), ylim=(-3, 103))
    axes.set_xticks(rungs, [f"{rung:,}" for rung in rungs])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.set_yticks(range(0, 101, 25))
    axes.grid(color="#ebebeb", linewidth=0.7)
    axes.set_axisbelow(True)


def _draw_references(axes: Any, chart: SizeChart) -> None:
    line = {"color": GREY, "linewidth": 0.9, "zorder": 1}
    sizes, shares = zip(*chart.floor, strict=True)
    left, right = axes.get_xlim()
    floor = 100 * np.array([shares[0], *shares, shares[-1]])
    axes.plot([left, *sizes, right], floor, linestyle=(0, (1, 2)), **line)
    axes.axhline(100 * chart.level, linestyle=(0, (4, 3)), **line)
    beside = {"transform": axes.get_yaxis_transform(), "fontsize": 8, "color": GREY}
    is_crowded = abs(floor[-1] - 100 * chart.level) < 8
    axes.text(1.01, 100 * chart.level, "half", va="bottom" if is_crowded else "center", **beside)
    height = min(floor[-1], 100 * chart.level) if is_crowded else floor[-1]
    axes.text(1.01, height, "floor", va="top" if is_crowded else "center", **beside)
