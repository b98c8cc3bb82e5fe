"""One reply of a model, and the text by which logs and submissions hold it."""

from typing import Literal, NamedTuple

# "refusal" is a server's: it declined the request, or filtered what the model wrote.
FinishReason = Literal["stop", "length", "refusal"]

# Logs hold nothing but text, so this stands before the text of a refusal.
_REFUSED = "<|refused|>"


class Attempt(NamedTuple):
    # With any thinking, in its markers.
    text: str
    # None where the back end does not say.
    finish_reason: FinishReason | None = None

    @property
    def is_refusal(self) -> bool:
        return self.finish_reason == "refusal"

    @property
    def stored(self) -> str:
        return _REFUSED + self.text if self.is_refusal else self.text

    @classmethod
    def from_stored(cls, stored: str) -> "Attempt":
        if stored.startswith(_REFUSED):
            return cls(stored.removeprefix(_REFUSED), "refusal")
        return cls(stored)
