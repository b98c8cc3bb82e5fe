"""Setting one value in a YAML text, and leaving every other byte as it is.

Even ruamel.yaml's round trip drops some comments, indents anew, and respells numbers.
"""

import math
import textwrap
from typing import Any

import yaml
from yaml.reader import Reader

# The keys and list positions that lead to a value.
KeyPath = tuple[str | int, ...]

# What aliases may add to the text's own values. A few lines of them can stand for billions.
_SPARE_VALUES = 10_000


def load(text: str) -> Any:
    """With every scalar as its text, so that no odd date, number or tag can fail."""
    values = 0

    def plain(node: yaml.Node) -> Any:
        nonlocal values
        if (values := values + 1) > len(text) + _SPARE_VALUES:
            raise yaml.YAMLError("its aliases stand for too many values")
        if isinstance(node, yaml.MappingNode):
            return {str(plain(key)): plain(value) for key, value in node.value}
        if isinstance(node, yaml.SequenceNode):
            return [plain(item) for item in node.value]
        return None if node.tag.endswith(":null") else node.value

    try:
        root = _compose(text)
        return plain(root) if root else {}
    except (RecursionError, ValueError, OverflowError) as error:
        raise yaml.YAMLError("it is nested too deeply, or has an impossible escape") from error


def with_value(text: str, path: KeyPath, value: object) -> str:
    """`path` may end in a new key, or in the position after a list's last item."""
    edited, expected = _edit(text, path, value), load(text)
    parent = expected
    for step in path[:-1]:
        parent = parent[step]
    if isinstance(parent, list) and path[-1] == len(parent):
        parent.append(None)
    parent[path[-1]] = load(_dump(value))
    if load(edited) != expected:
        raise yaml.YAMLError("an anchor or alias ties the results to other entries")
    return edited


def _edit(text: str, path: KeyPath, value: object) -> str:
    parent, last = _compose(text), path[-1]
    addition = {last: value} if isinstance(last, str) else [value]
    if parent is None:
        return text + _block(text, addition, 0)
    for step in path[:-1]:
        parent = _children(parent)[step]
    children = _children(parent)
    old = children.get(last)
    if parent.flow_style:
        if old is not None:
            start, end = old.start_mark.index, old.end_mark.index
            return text[:start] + " " * (start == end) + _dump(value, flow=True) + text[end:]
        start = _end_of(text, parent.end_mark.index - 1)
        comma = "" if text[start - 1] in ",[{" else ", "
        return text[:start] + comma + _dump(addition, flow=True)[1:-1] + text[start:]
    column = parent.start_mark.column
    if old is None:
        line_end = _line_end(text, _end_of(text, parent.end_mark.index))
        return text[:line_end] + _block(text, addition, column) + text[line_end:]
    start, end = old.start_mark.index, _end_of(text, old.end_mark.index)
    if isinstance(parent, yaml.SequenceNode):
        end = len(text[:end].rstrip())
        return text[:start] + _block(text, value, old.start_mark.column).strip() + text[end:]
    # The value moves below its key, and a comment on that line stays.
    line_end = _line_end(text, end)
    key_line = text[:start].rstrip(" ") + text[end:line_end]
    return key_line + _block(text, value, column) + text[line_end:]


def _printable(text: str) -> str:
    """Of the same length, so that positions in it hold for `text`."""
    return Reader.NON_PRINTABLE.sub("x", text)


def _compose(text: str) -> Any:
    return yaml.compose(_printable(text), yaml.SafeLoader)


def _children(node: yaml.Node) -> dict[str | int, Any]:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): value for key, value in node.value}
    return dict(enumerate(node.value))


def _end_of(text: str, limit: int) -> int:
    """Where the content before `limit` ends. A block's own end lies past the comments after it."""
    tokens: Any = yaml.scan(_printable(text))  # which all have marks, whatever the stubs say
    spans = ((token.start_mark.index, token.end_mark.index) for token in tokens)
    return max(end for start, end in spans if start < end <= limit)


def _line_end(text: str, end: int) -> int:
    return text.index("\n", end - 1) + 1


def _dump(value: object, flow: bool = False) -> str:
    return yaml.safe_dump(value, default_flow_style=flow, sort_keys=False, width=math.inf).strip()


def _block(text: str, value: object, column: int) -> str:
    lines = textwrap.indent(_dump(value), " " * column) + "\n"
    return lines.replace("\n", "\r\n") if text.endswith("\r\n") else lines
