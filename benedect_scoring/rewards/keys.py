"""A row's key: one string with all that its reward needs, which users store beside the prompt.

Format 1 is `benedect-key:1:CHECKSUM:JSON`, where the JSON holds the task and the row's columns.
"""

import json
import re
import zlib
from functools import cache
from typing import Any

from benedect_data.dataset.decimal_commas import has_decimal_commas
from benedect_data.exceptions import BenedectError
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.audit import Audit
from benedect_scoring.kinds.locate import Locate
from benedect_scoring.kinds.verdict import Verdicts
from benedect_scoring.prompts import Doc

FORMAT = 1

RewardedKind = Verdicts | Locate | Audit

_HEAD = re.compile(r"benedect-key:([0-9]{1,9}):(?:([0-9a-f]{8}):)?")
_ERROR = ("start", "end", "number", "original_number", "proof")
_CURE = "Pass the `key` column of training_rows or `benedect export` as it was written."


def key_of(task: str, doc: Doc) -> str:
    """For a row of any data that the task takes."""
    task = rewarded_kind(task).own_prompt_of(doc) or task
    kind = rewarded_kind(task)
    kind.check_fit("The row's data", "errors" in doc)
    body = json.dumps([task, _needed(kind, doc)], separators=(",", ":"))
    return f"benedect-key:{FORMAT}:{_checksum(body)}:{body}"


def read_key(key: object) -> tuple[RewardedKind, Doc]:
    head = _HEAD.match(key) if isinstance(key, str) else None
    if head is None:
        raise BenedectError(f"{key!r:.60} is not a key. {_CURE}")
    if int(head[1]) > FORMAT:
        raise BenedectError(
            f"The key is in format {head[1]}, and this benedect reads up to format {FORMAT}. "
            "Upgrade benedect."
        )
    body = head.string[head.end() :]
    if head[2] != _checksum(body):
        raise BenedectError(f"The key {key!r:.60} was cut short or changed. {_CURE}")
    task, doc = json.loads(body)
    return rewarded_kind(task), doc


@cache
def rewarded_kind(task: str) -> RewardedKind:
    kind = kind_of(task)
    if not isinstance(kind, RewardedKind):
        raise BenedectError(
            f"{task} is scored by likelihoods, so no reply to it has a reward. Use "
            "benedect_locate, benedect_audit or a yes/no prompt, such as benedect_zero_correct."
        )
    return kind


def _needed(kind: RewardedKind, doc: Doc) -> dict[str, Any]:
    if isinstance(kind, Audit):
        errors = [_only(e, *_ERROR, "tolerance", "carried_into", "rivals") for e in doc["errors"]]
        return _only(doc, "passage", "decimal_mark", "slips") | {"errors": errors}
    if isinstance(kind, Verdicts):
        return _only(doc, "passage", "number", "is_error")
    # These are how a row shows that its commas are decimal.
    notation = ("pair_id", "domain", "passage_id", "number", "original_number")
    columns = (*notation * has_decimal_commas(doc), *_ERROR * bool(doc["is_error"]))
    return _only(doc, "passage", "is_error", *columns)


def _only(doc: Doc, *columns: str) -> dict[str, Any]:
    return {column: doc[column] for column in columns if column in doc}


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode(errors='replace')):08x}"
