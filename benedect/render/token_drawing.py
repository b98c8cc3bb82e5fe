"""Drawing scores against tokens."""

import math
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter
from more_itertools import divide

from benedect.render import labels
from benedect.render.charts import BudgetChart, FrontierChart, Point, Series, TokenChart
from benedect.render.colours import GREY, colour_of
from benedect.render.drawing import NARROW, footnote, is_narrow, short
from benedect_data.text.printable import one_line

_HEIGHT, _LINE = 3.9, 0.18  # in inches
_FRONTIER = colour_of(0)
# Tokens get a log axis if the most are this many times the fewest.
_LOG_FROM = 8
# Beyond these, points get numbers, and a key below gives their names.
_MOST_NAMES, _LONGEST_NAME = 14, 44
_COMPACT: Any = {"fontsize": 8, "handletextpad": 0.4, "columnspacing": 1.2}
_DASHES = ("-", (0, (5, 1.5)), (0, (1, 1)), (0, (5, 1, 1, 1)), (0, (2.5, 2.5)))


def token_figure(chart: TokenChart, width: float) -> Figure:
    return _frontier(chart, width) if isinstance(chart, FrontierChart) else _budgets(chart, width)


def _budgets(chart: BudgetChart, width: float) -> Figure:
    names = [short(curve.name, 84, width) for curve in chart.curves]
    lines = len("\n".join(names).splitlines())
    figure = Figure((width, _HEIGHT - 0.3 + _LINE * lines), layout="constrained")
    axes = figure.subplots()
    handles: list[Any] = []
    drawn = [_from_last_zero(curve) for curve in chart.curves]
    for index, points in enumerate(drawn):
        budgets, values, lows, highs = (np.array(points) * (1, 100, 100, 100)).T
        colour, dashes = chart.curves[index].colour, _DASHES[index % len(_DASHES)]
        # The interval of no right answer says only how few the rows are.
        axes.fill_between(
            budgets, lows, highs * (values > 0), color=colour, alpha=0.16, linewidth=0
        )
        (line,) = axes.plot(budgets, values, color=colour, linewidth=1.8, linestyle=dashes)
        axes.plot([budgets[-1]] * 2, [lows[-1], highs[-1]], color=colour, linewidth=0.9, alpha=0.55)
        axes.plot(budgets[-1], values[-1], "o", color=colour, markersize=5, zorder=3)
        handles.append((Patch(color=colour, alpha=0.16, linewidth=0), line))
    least, most = min(points[0][0] for points in drawn), max(points[-1][0] for points in drawn)
    _scale_tokens(axes, least, most, is_log=most >= _LOG_FROM * least)
    _scale_scores(axes, [0, 1], chart)
    _label_tokens(axes, "Budget of generated tokens", f"Bands are 95% intervals. {chart.footnote}")
    figure.legend(
        handles, [" " + name for name in names], loc="outside upper left", frameon=False, **_COMPACT
    )
    return figure


def _from_last_zero(curve: Series) -> list[tuple[float, float, float, float]]:
    first_right = next((index for index, point in enumerate(curve.points) if point[1]), 0)
    return curve.points[max(first_right - 1, 0) :]


def _frontier(chart: FrontierChart, width: float) -> Figure:
    points = sorted(chart.points, key=lambda p: (not p.is_on_frontier, -p.score[0], p.tokens[0]))
    names = [one_line(point.label) for point in points]
    if len(names) <= _MOST_NAMES and max(map(len, names)) <= _LONGEST_NAME:
        figure, all_fit = _labelled(chart, points, names, [], width)
        if all_fit:
            return figure
    numbers = [str(number) for number in range(1, len(points) + 1)]
    key = [f"{number}  {short(name, 48)}" for number, name in zip(numbers, names, strict=True)]
    return _labelled(chart, points, numbers, key, width)[0]


def _labelled(
    chart: FrontierChart, points: list[Point], texts: list[str], key: list[str], width: float
) -> tuple[Figure, bool]:
    """Also whether each label found room."""
    columns = divide(1 if width == NARROW else 2, key)
    key_lines = max(len("\n".join(column).splitlines()) for column in columns)
    figure = Figure((width, _HEIGHT + _LINE * key_lines), layout="constrained")
    axes = figure.subplots()
    means = [point.tokens[0] for point in points]
    ends = [end for point in points for end in point.tokens if not math.isnan(end)]
    is_log = 0 < _LOG_FROM * min(means) <= max(means)
    _scale_tokens(axes, max(min(ends), min(means) / 3), max(ends), is_log)
    # A lone point has only the references to be held against.
    alone = [*chart.references.values(), 1] * (len(points) == 1)
    _scale_scores(axes, [*alone, *(end for point in points for end in point.score)], chart)
    _label_tokens(axes, "Generated tokens an attempt", chart.footnote)
    _draw_points(axes, points)
    if key:
        _draw_key(figure, key, points)
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    centres = [(point.tokens[0], 100 * point.score[0]) for point in points]
    places = labels.places_for(axes, centres, texts)
    for point, centre, text, place in zip(points, centres, texts, places, strict=True):
        weight = "bold" if point.is_on_frontier and len(points) > 1 else "normal"
        labels.put(axes, centre, text, place or labels.Place(4, 4), weight=weight)
    return figure, all(places)


def _draw_points(axes: Any, points: list[Point]) -> None:
    # Where colours stand for models, the frontier takes none of them.
    best_colour = GREY if points[0].colour else _FRONTIER

    def marker(is_best: bool, is_claimed: bool, colour: str = "") -> dict[str, Any]:
        colour = colour or (best_colour if is_best else GREY)
        shape = {"marker": "D" if is_best else "o", "markersize": 5.5, "linestyle": ""}
        return {**shape, "color": colour, "markerfacecolor": "white" if is_claimed else colour}

    left, right = axes.get_xlim()
    for point in points:
        (x, fewest, most), (y, low, high) = point.tokens, (100 * end for end in point.score)
        style = marker(point.is_on_frontier, point.is_claimed, point.colour)
        interval = {"color": style["color"], "linewidth": 0.9, "alpha": 0.55}
        axes.plot([max(fewest, left), most], [y, y], [x, x], [low, high], **interval)
        axes.plot(x, y, zorder=3 + point.is_on_frontier, **style)
    best = sorted((p.tokens[0], 100 * p.score[0]) for p in points if p.is_on_frontier)
    legend = {"95% intervals": Line2D([], [], color=GREY, marker="+", markersize=10, linewidth=0)}
    are_all_claimed = all(point.is_claimed for point in points)
    if len(points) > 1:
        steps = zip(*best, (right, best[-1][1]), strict=True)
        axes.step(*steps, where="post", color=best_colour, linewidth=3, alpha=0.16, zorder=1)
        legend = {
            "no other beats it on both": Line2D([], [], **marker(True, are_all_claimed))
        } | legend
    if any(point.is_claimed for point in points):
        legend["hollow: tokens claimed, not checked"] = Line2D([], [], **marker(False, True))
    place = {"loc": "outside upper left", "ncols": 1 if is_narrow(axes) else 3}
    axes.figure.legend(legend.values(), legend, frameon=False, **place, **_COMPACT)


def _draw_key(figure: Figure, key: list[str], points: list[Point]) -> None:
    blank = [Line2D([], [], linestyle="")] * len(key)
    columns = 1 if is_narrow(figure.axes[0]) else 2
    place: Any = {"loc": "outside lower left", "ncols": columns, "handlelength": 0}
    legend = figure.legend(blank, key, frameon=False, **place, **_COMPACT)
    for text, point in zip(legend.get_texts(), points, strict=True):
        text.set_color(_FRONTIER if point.is_on_frontier and not point.colour else "black")


def _scale_tokens(axes: Any, least: float, most: float, is_log: bool) -> None:
    if is_log:
        margin = (most / least) ** 0.06
        axes.set(xscale="log", xlim=(max(least / margin, min(least, 1)), most * margin))
        has_room = most < (30 if is_narrow(axes) else 1000) * least
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if has_room else (1,)))
        axes.xaxis.set_minor_formatter(NullFormatter())
    else:
        axes.set(xlim=(0, 1.1 * max(most, 1)))
        ticks = 4 if is_narrow(axes) else 8
        axes.xaxis.set_major_locator(MaxNLocator(ticks, integer=True, steps=(1, 2, 5, 10)))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda tokens, _: f"{tokens:,.10g}"))


def _label_tokens(axes: Any, name: str, note: str) -> None:
    label = axes.set_xlabel(name + ", log scale" * (axes.get_xscale() == "log"))
    if note:
        footnote(axes, label, note)


def _scale_scores(axes: Any, shares: list[float], chart: TokenChart) -> None:
    """A reference is drawn only near the scores, so that models near 100% stay apart."""
    known = [100 * share for share in shares if not math.isnan(share)]
    reach = max(max(known) - min(known), 4)
    near = {
        name: 100 * share
        for name, share in chart.references.items()
        if min(known) - reach <= 100 * share <= max(known) + reach
    }
    low, high = min([*known, *near.values()]), max([*known, *near.values()])
    margin = 0.07 * max(high - low, 8)
    axes.set(ylim=(low - margin * (1 if low else 0.2), high + margin), ylabel=chart.axis)
    ticks = MaxNLocator(7, steps=(1, 2, 5, 10)).tick_values(low - margin, high + margin)
    bottom, top = axes.get_ylim()
    axes.set_yticks([tick for tick in ticks if max(bottom, 0) <= tick <= min(top, 100)])
    axes.grid(color="#ebebeb", linewidth=0.7)
    axes.set_axisbelow(True)
    for name, value in near.items():
        axes.axhline(value, color=GREY, linestyle=(0, (4, 3)), linewidth=0.8, zorder=1)
        side = {"color": GREY}
        # The floor may lie just above chance.
        is_crowded = any(0 < abs(value - other) < 0.04 * (top - bottom) for other in near.values())
        side["va"] = (
            "center" if not is_crowded else "bottom" if value == max(near.values()) else "top"
        )
        axes.text(1.01, value, name, transform=axes.get_yaxis_transform(), fontsize=8, **side)
