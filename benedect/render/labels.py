"""Putting a label beside each point of a chart, so that no label covers another or a point."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Bbox

SIZE = 8
# All in points.
_DISTANCES = (6, 16, 28, 42, 60)
_MARKER, _MARGIN = 5, 1.5
# The corners come first, since the intervals run along the axes.
_ANGLES = (45, 135, 315, 225, 20, 160, 340, 200, 70, 110, 290, 250)


class Place(NamedTuple):
    # The corner of the label that is nearest to its point, counted from there.
    right: float
    up: float
    # Whether a line must tie it to its point.
    is_far: bool = False


def places_for(
    axes: Any, points: Sequence[tuple[float, float]], texts: Sequence[str]
) -> list[Place | None]:
    """The figure must have been laid out. None for a label that finds no room."""
    scale = 72 / axes.figure.dpi
    frame = Bbox(axes.bbox.get_points() * scale)
    centres = axes.transData.transform(points) * scale
    taken = [Bbox([centre, centre]).padded(_MARKER - _MARGIN) for centre in centres]
    tried = [
        Place(distance * math.cos(angle), distance * math.sin(angle), distance > _DISTANCES[0])
        for distance in _DISTANCES
        for angle in map(math.radians, _ANGLES)
    ]
    found: list[Place | None] = []
    for (x, y), text in zip(centres, texts, strict=True):
        font = FontProperties(size=SIZE, weight="bold")
        width = text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]
        for place in tried:
            left, bottom = x + place.right - width * (place.right < 0), y + place.up
            box = Bbox.from_bounds(left, bottom - SIZE * (place.up < 0), width, SIZE)
            is_inside = frame.contains(*box.min) and frame.contains(*box.max)
            # Without a line, it must not seem to belong to another point.
            is_clear = place.is_far or box.padded(_DISTANCES[0]).count_contains(centres) <= 1
            if is_inside and is_clear and not box.count_overlaps(taken):
                taken.append(box.padded(_MARGIN))
                found.append(place)
                break
        else:
            found.append(None)
    return found


def put(axes: Any, point: tuple[float, float], text: str, place: Place, **style: Any) -> None:
    corner = (int(place.right < 0), int(place.up < 0))
    line = {"arrowstyle": "-", "linewidth": 0.5, "relpos": corner, "shrinkA": 0, "shrinkB": 4}
    label = axes.annotate(
        text,
        point,
        place[:2],
        textcoords="offset points",
        ha=("left", "right")[corner[0]],
        va=("bottom", "top")[corner[1]],
        fontsize=SIZE,
        arrowprops=line | {"color": "#555555"} if place.is_far else None,
        bbox={"facecolor": "white", "alpha": 0.75, "linewidth": 0, "pad": 0.4},
        zorder=2.5,
        **style,
    )
    label.set_in_layout(False)
