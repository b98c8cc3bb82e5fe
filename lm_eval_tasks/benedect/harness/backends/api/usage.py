"""The tokens that a server says a request took."""

from typing import Any

from benedect_scoring.attempts import Tokens


def prompt_tokens(body: Any) -> int | None:
    usage = _part(body, "usage")
    # Anthropic counts what it had cached apart.
    parts = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
    return _count(usage, "prompt_tokens") or sum(_count(usage, part) for part in parts) or None


def tokens_in(body: Any) -> Tokens | None:
    """None where it gives no count, or the 0 that some servers put in the place of one."""
    usage = _part(body, "usage")
    shown = _count(usage, "completion_tokens") or _count(usage, "output_tokens")
    prompt = _count(usage, "prompt_tokens")
    # Gemini and xAI count thinking in the total alone.
    hidden = max(_count(usage, "total_tokens") - prompt - shown, 0) if prompt else 0
    named = _count(_part(usage, "completion_tokens_details"), "reasoning_tokens")
    thinking = named or _count(usage, "reasoning_tokens") or (hidden if shown else 0)
    # A count that is below that of the thinking cannot include it.
    generated = shown + (hidden or (thinking if thinking > shown else 0))
    return Tokens(generated, thinking or None, prompt_tokens(body)) if generated else None


def _part(holder: Any, name: str) -> dict[str, Any]:
    part = holder.get(name) if isinstance(holder, dict) else None
    return part if isinstance(part, dict) else {}


def _count(usage: dict[str, Any], name: str) -> int:
    count = usage.get(name)
    return int(count) if isinstance(count, int | float) and 0 < count < 10**8 else 0
