"""Following one request through an LM, which sorts and batches the requests as it likes."""

from collections.abc import Callable

from benedect_scoring.attempts import Attempt


class TrackedPrompt(str):
    """A prompt that still knows its request, since LMs pass the object on as it is."""

    # Decides the attempt's random draws. None for greedy decoding.
    seed: int | None = None
    # Takes the number of tokens that the model has just added.
    on_tokens: Callable[[int], None]
    # Takes the attempt as soon as it has ended, with the text that the LM will return.
    on_attempt: Callable[[Attempt], None]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Another process needs only the text."""
        return str, (str(self),)
