"""Deciding which column, or JSON key, holds the text."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from benedect_data.exceptions import BenedectError

# A title is the text only where nothing longer is on offer, as in Numeracy-600K.
_USUAL_NAMES = (
    (
        *("text", "passage", "sentence", "paragraph", "content", "body"),
        *("tweet", "context", "article", "abstract", "document"),
    ),
    ("title", "headline"),
)
# Half of the passages in such a file are wrong, and would be taken for correct ones.
_PERTURBED = {"is_error", "error_passage"}
_LONGEST_PATH = 120


class NoTextError(BenedectError):
    """The file is sound but holds no text, which is no fault in a folder that has other files."""

    def __init__(self, message: str, reason: str = "it has no text that benedect can read") -> None:
        super().__init__(message)
        # Without the path, for a dataset's card.
        self.reason = reason


def _normal(name: object) -> str:
    return re.sub(r"[\s_-]+", "_", str(name).strip().casefold())


def text_columns(names: Sequence[object], wanted: str | None) -> list[int]:
    normal = [_normal(name) for name in names]
    if wanted is not None:
        exact = [i for i, name in enumerate(names) if name == wanted]
        return exact or [i for i, name in enumerate(normal) if name == _normal(wanted)]
    for usual in _USUAL_NAMES:
        if found := [i for i, name in enumerate(normal) if name.removesuffix("s") in usual]:
            return found
    return []


def pick_text_column(names: Sequence[object], wanted: str | None, place: str) -> int:
    if wanted is None and _PERTURBED & set(map(_normal, names)):
        raise BenedectError(f"{place} already holds errors. Pass it with --from, not --corpus.")
    found = text_columns(names, wanted)
    if len(found) > 1:
        raise BenedectError(
            f"{place}: the text could be in any of {_listed(names[i] for i in found)}. "
            "Choose one with --text-column; if they have the same name, rename one."
        )
    if not found:
        problem = f"no column is called {wanted!r}" if wanted else "no column has a usual text name"
        raise NoTextError(
            f"{place}: {problem} (found: {_listed(names) or 'none'}). Name the right one with "
            "--text-column. Passages with no header go in a .txt file, one a line."
        )
    return found[0]


def is_nested(names: Sequence[str], nested: Collection[str], wanted: str | None) -> bool:
    """Whether the text must lie inside the `nested` columns, which hold lists or objects."""
    found = [names[index] for index in text_columns(names, wanted)]
    has_errors = wanted is None and _PERTURBED & set(map(_normal, names))
    return bool(nested) and not has_errors and all(name in nested for name in found)


def pick_text_path(
    sizes: Mapping[str, int], names: Sequence[str], wanted: str | None, place: str
) -> str:
    """`sizes` has the characters of text at each dotted path. No path is ever guessed."""
    paths = sorted(sizes, key=lambda path: -sizes[path])
    if wanted is not None and text_columns(paths, wanted):
        return paths[pick_text_column(paths, wanted, place)]
    filled = [path for path in paths if sizes[path]]
    cure = (
        "Name a path with --text-column. These hold text: "
        f"{_listed(filled, _LONGEST_PATH) or 'none'}."
    )
    if found := text_columns(names, wanted):
        raise BenedectError(f"{place}: {names[found[0]]!r} is not plain text. {cure}")
    problem = f"no text is at {wanted!r}" if wanted else "no column has a usual text name"
    raise NoTextError(f"{place}: {problem}. {cure}")


def _listed(names: Iterable[object], longest: int = 30) -> str:
    return ", ".join([repr(str(name)[:longest]) for name in names if name not in ("", None)][:12])
