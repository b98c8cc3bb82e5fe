"""One reply of a model, and the text by which logs and submissions hold it."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

# "refusal" is a server's: it declined the request, or filtered what the model wrote.
FinishReason = Literal["stop", "length", "refusal"]

# At one row, in one run.
MOST_ATTEMPTS = 1024

_LONG_TEXT, _MANY_TOKENS = 400, 100

# lm-eval logs a reply as text, so this stands before the text of a refusal.
_REFUSED = "<|refused|>"


class Tokens(NamedTuple):
    """What one attempt cost."""

    # All that the model wrote, with its thinking and the token that ended it.
    generated: int
    # The part of those that came before the answer.
    thinking: int | None = None
    prompt: int | None = None
    # About how many followed a stop string, and so are not in the text.
    tail: int | None = None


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
    def is_long(self) -> bool:
        """Whether a model that samples would hardly write it twice. Its thinking may be hidden."""
        counted = self.tokens.generated if self.tokens else 0
        return len(self.text) >= _LONG_TEXT or counted >= _MANY_TOKENS

    @property
    def draw(self) -> tuple[str, int | None]:
        """What shows whether two attempts are the same. A long text does by itself."""
        counted = self.tokens.generated if self.tokens else None
        return self.stored, counted if len(self.text) < _LONG_TEXT else None

    @property
    def stored(self) -> str:
        return _REFUSED + self.text if self.is_refusal else self.text

    @classmethod
    def from_stored(cls, stored: str) -> "Attempt":
        if stored.startswith(_REFUSED):
            return cls(stored.removeprefix(_REFUSED), "refusal")
        return cls(stored)


_Count = Annotated[int, Field(ge=0, le=10**9, strict=True)]


class AttemptDetails(BaseModel):
    """What files hold beside an attempt's stored text."""

    finish_reason: FinishReason | None = None
    generated_tokens: _Count | None = None
    thinking_tokens: _Count | None = None
    prompt_tokens: _Count | None = None
    tail_tokens: Annotated[_Count | None, Field(exclude_if=lambda count: not count)] = None

    @classmethod
    def of(cls, attempt: Attempt) -> "AttemptDetails":
        generated, thinking, prompt, tail = attempt.tokens or (None,) * 4
        return cls(
            finish_reason=attempt.finish_reason,
            generated_tokens=generated,
            thinking_tokens=thinking,
            prompt_tokens=prompt,
            tail_tokens=tail,
        )

    def attempt(self, stored: str) -> Attempt:
        """The text alone says whether it was refused, since that is what gets checked."""
        attempt = Attempt.from_stored(stored)
        if self.generated_tokens is not None:
            tokens = Tokens(
                self.generated_tokens, self.thinking_tokens, self.prompt_tokens, self.tail_tokens
            )
            attempt = attempt._replace(tokens=tokens)
        if attempt.is_refusal or self.finish_reason == "refusal":
            return attempt
        return attempt._replace(finish_reason=self.finish_reason)
