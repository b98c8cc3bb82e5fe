"""The text of a reply, in whichever form a framework hands it over."""

from collections.abc import Mapping


def text_of(reply: object) -> str:
    """Of a conversation, only the last message. Whatever holds no text is an empty reply."""
    if isinstance(reply, str):
        return reply
    if isinstance(reply, list | tuple) and reply and _field(reply[-1], "role") is not None:
        reply = reply[-1]
    if _field(reply, "role") not in (None, "assistant"):
        return ""
    # `reasoning_content` and its like are thinking, and so are left where they are.
    content = _field(reply, "content") or reply
    parts = content if isinstance(content, list | tuple) else [content]
    return "".join(map(_text_in, parts))


def _text_in(part: object) -> str:
    if _field(part, "type") in ("text", "output_text"):
        part = _field(part, "text")
    if isinstance(part, bytes | bytearray):
        return part.decode(errors="replace")
    return part if isinstance(part, str) else ""


def _field(holder: object, name: str) -> object:
    return holder.get(name) if isinstance(holder, Mapping) else getattr(holder, name, None)
