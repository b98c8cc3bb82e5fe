"""Drawing scores by slice: a panel for each task, a row for each slice, a dot for each model."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from benedect.render.charts import Chart, Panel
from benedect.render.colours import GREY
from benedect.render.drawing import MARKERS, STYLE, save, short
from benedect.render.formatting import percent

# Up to this many in a panel, each dot has its value and its n beside it.
_MOST_LABELLED = 48
# In inches.
_LABELLED_LANE, _LANE, _LEAST_ROW, _LINE = 0.13, 0.05, 0.2, 0.19


@mpl.rc_context(STYLE)
def draw_slices(chart: Chart, data: str, colours: Mapping[str, str], stem: Path) -> None:
    """`colours` are by model. What has none, such as a floor, is grey."""
    panels = chart.panels
    lanes = max(len(panel.models) for panel in panels)
    is_labelled = lanes * len(chart.rows) <= _MOST_LABELLED
    row = max((lanes + 1) * (_LABELLED_LANE if is_labelled else _LANE), _LEAST_ROW)
    styles = {
        model: _style(model, colours) for panel in panels for model in filter(None, panel.models)
    }
    across = min(len(panels), 2)
    down = math.ceil(len(panels) / across)
    height = 0.3 + down * (0.75 + row * len(chart.rows)) + _LINE * len(styles)
    figure = Figure((5.2 + 1.8 * across, height), layout="constrained")
    figure.suptitle(chart.title)
    for place, panel in enumerate(panels):
        axes = figure.add_subplot(down, across, place + 1)
        _draw_panel(axes, panel, colours, is_labelled)
        labels = [short(name, 38) * (place % across == 0) for name in chart.rows]
        axes.set_yticks(range(len(labels)), labels, fontsize=8)
        axes.set_xlabel(chart.axis)
        title = f"{panel.title} on {data}" if panel.task else panel.title
        axes.set_title(short(title, 40), fontsize=9, loc="left")
        if chart.chance is not None:
            axes.axvline(100 * chart.chance, color=GREY, linewidth=0.8, linestyle=(0, (4, 3)))
    if styles:
        handles = [Line2D([], [], **style) for style in styles.values()]
        names = [" " + short(name, 80) for name in styles]
        figure.legend(handles, names, loc="outside lower left", frameon=False)
    save(figure, stem, ".svg", ".pdf")


def _style(model: str, colours: Mapping[str, str]) -> dict[str, Any]:
    distinct = list(dict.fromkeys(colours.values()))
    marker = MARKERS[distinct.index(colours[model]) % len(MARKERS)] if model in colours else "X"
    return {"color": colours.get(model, GREY), "marker": marker, "markersize": 4, "linestyle": ""}


def _draw_panel(axes: Any, panel: Panel, colours: Mapping[str, str], is_labelled: bool) -> None:
    lanes = len(panel.models)
    for lane, model in enumerate(panel.models):
        style, shift = _style(model, colours), (lane - (lanes - 1) / 2) / (lanes + 1)
        bars = {i + shift: bar for i, row in enumerate(panel.rows.values()) if (bar := row[lane])}
        values, lows, highs = 100 * np.array([(b.value, b.low, b.high) for b in bars.values()]).T
        axes.hlines(list(bars), lows, highs, color=style["color"], linewidth=0.9)
        axes.plot(values, list(bars), clip_on=False, **style)
        for place, bar in bars.items() if is_labelled else ():
            size = f"  n={bar.n:,}" if bar.n else ""
            axes.text(103, place, percent(bar.value) + size, va="center", fontsize=7.5)
    for stripe in range(0, len(panel.rows), 2):
        axes.axhspan(stripe - 0.5, stripe + 0.5, color="#f3f5f7", linewidth=0, zorder=0)
    axes.set(xlim=(0, 100), ylim=(len(panel.rows) - 0.5, -0.5))
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x", color="#e5e5e5")
    axes.set_axisbelow(True)
