"""An attempt, with what its back end tells beside it."""

from dataclasses import dataclass, field
from typing import Any

from benedect_scoring.attempts import Attempt, Tokens


@dataclass(frozen=True)
class Reply:
    attempt: Attempt
    # Whether the server parsed thinking out of it, or kept it hidden.
    thinking_was_removed: bool = False
    # The settings that were not sent as they were asked for.
    sent: dict[str, Any] = field(default_factory=dict)
    # The server's name for what wrote it, which tells when an alias has moved to another model.
    model: str | None = None

    def was_cut_below(self, budget: int) -> bool:
        """Whether a server ended it at a limit of its own."""
        given = self.sent.get("max_gen_toks", budget)
        return self.attempt.finish_reason == "length" and given < budget


def as_plain(response: Reply | tuple[float, bool]) -> Any:
    """As JSON can hold it. A pickle of our class would not outlast a new name."""
    if isinstance(response, Reply):
        text, finish_reason, tokens = response.attempt
        return vars(response) | {"attempt": [text, finish_reason, tokens and [*tokens]]}
    return [float(response[0]), bool(response[1])]


def from_plain(plain: Any) -> Reply | tuple[float, bool]:
    if not isinstance(plain, dict):
        return plain[0], plain[1]
    text, finish_reason, tokens = plain["attempt"]
    attempt = Attempt(text, finish_reason, tokens and Tokens(*tokens))
    return Reply(attempt, plain["thinking_was_removed"], plain["sent"], plain["model"])
