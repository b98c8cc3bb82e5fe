"""Whether prompts fit into so many tokens, with as little tokenizing as gives the exact answer."""

from itertools import takewhile

from lm_eval_tasks.benedect.harness.backends.base import Backend

# Room for the special tokens that a tokenizer adds.
_SPECIAL_TOKENS = 4
# More than the tokens that can appear or vanish when a text is split at the end of a line.
_SEAM = 16


def fits(backend: Backend, text: str, room: int) -> bool:
    # A token covers at least a byte, which spares most prompts the tokenizer.
    return len(text.encode()) + _SPECIAL_TOKENS <= room or backend.count_tokens(text) <= room


def count_overlong(backend: Backend, prompts: list[str], room: int) -> int:
    """Tokenizes the shots that they share once, and a whole prompt only in a close case."""
    prefix = "\n".join(_common_lines(min(prompts), max(prompts)))
    left = room - len(backend.encode(prefix) or ())

    def fits_after_prefix(prompt: str) -> bool:
        own = prompt[len(prefix) :]
        if len(own.encode()) + _SEAM <= left:
            return True
        spare = left - backend.count_tokens(own)
        return spare > 0 if abs(spare) >= _SEAM else fits(backend, prompt, room)

    return sum(not fits_after_prefix(prompt) for prompt in prompts)


def _common_lines(first: str, last: str) -> list[str]:
    """Whole lines only, so that all that sorts between the two begins with them too."""
    pairs = zip(first.split("\n")[:-1], last.split("\n")[:-1], strict=False)
    return [line for line, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
