"""The colours of models, which pages and figures share."""

import colorsys

GREY = "#6b7480"
# The first six are Okabe and Ito's, which colour-blind readers can tell apart.
_PALETTE = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
    *("#8250df", "#8c6d31", "#a3b800", "#c2185b"),
)
_GOLDEN_TURN = 0.381966


def colour_of(index: int) -> str:
    """No two are the same."""
    if index < len(_PALETTE):
        return _PALETTE[index]
    channels = colorsys.hls_to_rgb(index * _GOLDEN_TURN % 1, (0.36, 0.62)[index % 2], 0.6)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)
