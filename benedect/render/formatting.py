"""Numbers as people read them, and as JSON."""

import json
import math
import re
from collections.abc import Callable
from typing import Any

MISSING = "-"


def percent(share: float | None, sign: str = "") -> str:
    return MISSING if share is None or math.isnan(share) else f"{100 * share:{sign}.1f}"


def token_count(mean: float, sign: str = "") -> str:
    return f"{mean:{sign},.{int(abs(mean) < 99.95)}f}"


def token_rate(mean: float) -> str:
    """For each figure of a document, of which a terse model spends a small part of one."""
    return f"{mean:.2f}" if mean < 9.995 else token_count(mean)


def small_share(share: float) -> str:
    """Of something that did happen, so never 0.0%."""
    return "<0.1%" if share < 0.0005 else f"{share:.1%}"


def with_refused(share: float) -> str:
    """What follows a score."""
    return f", {small_share(share)} refused" if share else ""


def with_interval(
    value: float,
    low: float,
    high: float,
    *,
    shown: Callable[[float, str], str] = percent,
    sign: str = "",
) -> str:
    if math.isnan(value):
        return MISSING
    reach = "" if math.isnan(low) else f" ({shown(low, sign)} to {shown(high, sign)})"
    return shown(value, sign) + reach


def p_value(p: float) -> str:
    return MISSING if math.isnan(p) else "<0.001" if p < 0.001 else f"{p:.3f}"


def slug(text: str) -> str:
    """For an id in a page."""
    return re.sub(r"\W+", "-", text.lower()).strip("-")


def to_json(value: Any) -> str:
    return json.dumps(without_nan(value), indent=2)


def without_nan(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_nan(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [without_nan(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
