"""A bar that counts answers, and shows the tokens so far, since one answer can take minutes."""

import sys
import threading
from typing import Any

from tqdm import tqdm

# A log file keeps every state of the bar.
_SECONDS_ON_A_TERMINAL, _SECONDS_IN_A_LOG = 0.25, 5.0


class Progress:
    """It is drawn by the clock, so that it also moves while a server is silent."""

    def __init__(self, total: int, quiet: bool = False) -> None:
        self._bar = tqdm(desc="Generating", total=total, unit="answer", disable=quiet, smoothing=0)
        self._answers = self._skipped = self._tokens = 0
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._drawing = threading.Thread(target=self._draw_until_closed, daemon=True)

    def __enter__(self) -> "Progress":
        if not self._bar.disable:
            self._drawing.start()
        return self

    def __exit__(self, *_: Any) -> None:
        self._closed.set()
        if self._drawing.is_alive():
            self._drawing.join()
            self._draw()
        self._bar.close()

    def add(self, answers: int = 0, tokens: int = 0) -> None:
        with self._lock:
            self._answers += answers
            self._tokens += tokens

    def skip(self) -> None:
        """An answer that took no time, and so says nothing of the time that is left."""
        self._skipped += 1

    def _draw_until_closed(self) -> None:
        is_terminal = sys.stderr is not None and sys.stderr.isatty()
        while not self._closed.wait(_SECONDS_ON_A_TERMINAL if is_terminal else _SECONDS_IN_A_LOG):
            self._draw()

    def _draw(self) -> None:
        done = self._answers + self._skipped
        self._bar.n, self._bar.initial = done, min(self._skipped, done)
        rate = self._tokens / (self._bar.format_dict["elapsed"] or 1)
        shown = f"{self._tokens:,} tokens, {rate:,.0f} tokens/s"
        self._bar.set_postfix_str(shown if self._tokens else "")
