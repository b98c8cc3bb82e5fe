"""Where a back end hands in each response as soon as it has it, from any thread."""

import threading
from collections import Counter
from collections.abc import Sequence
from typing import Any, Protocol

from lm_eval.api.instance import Instance
from more_itertools import unique_everseen

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.backends.reply import Reply
from lm_eval_tasks.benedect.harness.progress import Progress


class Store(Protocol):
    def get(self, request: Instance) -> Any:
        """None if it has no response to it."""

    def put(self, request: Instance, response: Any) -> None: ...


class Arrivals:
    def __init__(
        self, stores: Sequence[Store], stored_models: set[str], progress: Progress
    ) -> None:
        self._stores, self._stored_models, self._progress = stores, stored_models, progress
        # Both by the id of the request.
        self._responses: dict[int, Any] = {}
        self._tokens: Counter[int] = Counter()
        self._lock = threading.Lock()

    def take_stored(self, requests: list[Instance]) -> list[Instance]:
        """Gives the requests that no store has a response to, each once."""
        for request in requests:
            for place, store in enumerate(self._stores):
                if (response := store.get(request)) is not None:
                    self._responses[id(request)] = response
                    self._stored_models.update(filter(None, [getattr(response, "model", None)]))
                    for earlier in self._stores[:place]:
                        earlier.put(request, response)
                    self._progress.skip()
                    break
        return [r for r in unique_everseen(requests, id) if id(r) not in self._responses]

    def get(self, request: Instance) -> Any:
        return self._responses.get(id(request))

    def add_tokens(self, request: Instance, count: int) -> None:
        self._tokens[id(request)] += count
        self._progress.add(tokens=count)

    def add(self, request: Instance, response: Any) -> None:
        with self._lock:
            if (earlier := self.get(request)) == response:
                return
            self._require_the_same_model(getattr(response, "model", None))
            for store in self._stores:
                store.put(request, response)
            self._responses[id(request)] = response
            if earlier is None:
                tokens = response.attempt.tokens if isinstance(response, Reply) else None
                unseen = max(tokens.generated - self._tokens[id(request)], 0) if tokens else 0
                self._progress.add(answers=1, tokens=unseen)

    def _require_the_same_model(self, model: str | None) -> None:
        if model and self._stored_models and model not in self._stored_models:
            raise BenedectError(
                f"The server now answers as {model}, but the stored answers came from "
                f"{', '.join(sorted(self._stored_models))}. Serve that model again. To start "
                "afresh, delete the folder of the run that was resumed, or give another "
                "--use_cache."
            )
