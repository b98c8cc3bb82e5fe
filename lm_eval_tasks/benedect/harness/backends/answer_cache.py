"""--use_cache for our requests. lm-eval's own keys hold the prompt and not the model."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lm_eval.api.instance import Instance
from lm_eval.api.model import hash_args

from benedect_scoring.attempts import Attempt
from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness.attributes import replace_attributes
from lm_eval_tasks.benedect.harness.backends.reply import Reply
from lm_eval_tasks.benedect.harness.routing import Ask, route

logger = logging.getLogger("lm_eval.benedect")


@dataclass(frozen=True)
class AnswerCache:
    """Stands before `ask`, which gets only the requests whose responses it lacks."""

    # lm-eval's database, and the LM with its identity.
    store: Any
    lm: Any
    identity: str
    ask: Ask

    def __call__(self, requests: list[Instance]) -> list[Any]:
        def load(found: list[Instance]) -> list[Any]:
            logger.info("%d of %d answers come from the cache.", len(found), len(requests))
            return list(map(self._stored, found))

        return route(requests, lambda r: self._stored(r) is not None, load, self._ask_and_store)

    def add_partial(self, request_type: str, arguments: Sequence[Any], response: Any) -> None:
        """LMs call it as each response comes."""
        if isinstance(response, Reply):  # a pickle of our class would not outlast a new name
            response = vars(response) | {"attempt": response.attempt._asdict()}
        if key := self._key(request_type, arguments):
            self.store[key] = response

    def _ask_and_store(self, requests: list[Instance]) -> Sequence[Any]:
        try:
            with replace_attributes(self.lm, cache_hook=self):
                responses = self.ask(requests)
            for request, response in zip(requests, responses, strict=True):
                self.add_partial(request.request_type, request.args, response)
            return responses
        finally:
            self.store.commit()

    def _stored(self, request: Instance) -> Any:
        key = self._key(request.request_type, request.args)
        if isinstance(response := key and self.store.get(key), dict):
            return Reply(Attempt(**response.pop("attempt")), **response)
        return response

    def _key(self, request_type: str, arguments: Sequence[Any]) -> str | None:
        """None for a sampled answer, since another run should draw another."""
        if request_type == "generate_until" and arguments[1].get("do_sample"):
            return None
        return hash_args(request_type, [TASK_VERSION, self.identity, *arguments])
