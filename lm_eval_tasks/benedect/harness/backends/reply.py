"""An attempt, with what its back end tells beside it."""

from dataclasses import dataclass, field
from typing import Any

from benedect_scoring.attempts import Attempt


@dataclass(frozen=True)
class Reply:
    attempt: Attempt
    # Whether the server parsed thinking out of it, or kept it hidden.
    thinking_was_removed: bool = False
    # The settings that were not sent as they were asked for.
    sent: dict[str, Any] = field(default_factory=dict)
