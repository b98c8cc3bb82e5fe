"""A bar that counts answers, and moves with every token, since one answer can take minutes."""

import threading
from typing import Any

from tqdm import tqdm


class Progress:
    def __init__(self, total: int, quiet: bool = False) -> None:
        # With miniters=0, tqdm redraws by the clock, also while no answer ends.
        self._bar = tqdm(desc="Generating", total=total, disable=quiet, miniters=0, smoothing=0)
        self._tokens = 0
        self._lock = threading.Lock()

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: Any) -> None:
        self._bar.close()

    def add(self, answers: int = 0, tokens: int = 0) -> None:
        with self._lock:
            self._tokens += tokens
            if tokens and (seconds := self._bar.format_dict["elapsed"]):
                shown = f"{self._tokens:,} tokens, {self._tokens / seconds:,.0f} tokens/s"
                self._bar.set_postfix_str(shown, refresh=False)
            self._bar.update(answers)
