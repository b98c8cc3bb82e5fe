"""One reply of a model, and the text by which logs and submissions hold it."""

from typing import Literal, NamedTuple

# "refusal" is a server's: it declined the request, or filtered what the model wrote.
FinishReason = Literal["stop", "length", "refusal"]

# lm-eval logs a reply as text, so this stands before the text of a refusal.
_REFUSED = "<|refused|>"


class Tokens(NamedTuple):
    """What one attempt cost."""

    # All that the model wrote, with its thinking and the token that ended it.
    generated: int
    # The part of those that came before the answer.
    thinking: int | None = None
    prompt: int | None = None


class Attempt(NamedTuple):
    # With any thinking, in its markers.
    text: str
    # These are None where the back end does not say.
    finish_reason: FinishReason | None = None
    tokens: Tokens | None = None

    @property
    def is_refusal(self) -> bool:
        return self.finish_reason == "refusal"

    @property
    def stored(self) -> str:
        return _REFUSED + self.text if self.is_refusal else self.text

    @classmethod
    def from_stored(
        cls, stored: str, finish_reason: FinishReason | None = None, tokens: Tokens | None = None
    ) -> "Attempt":
        if stored.startswith(_REFUSED):
            return cls(stored.removeprefix(_REFUSED), "refusal", tokens)
        return cls(stored, finish_reason, tokens)
