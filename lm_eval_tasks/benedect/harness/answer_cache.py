"""--use_cache for our requests. lm-eval's own keys hold the prompt and not the model."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any
from unittest.mock import patch

from lm_eval.api.instance import Instance
from lm_eval.api.model import hash_args

from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness.replies import Reply

logger = logging.getLogger("lm_eval.benedect")

Ask = Callable[[list[Instance]], list[Any]]


@dataclass(frozen=True)
class AnswerCache:
    # lm-eval's database, and the back end with its identity.
    store: Any
    lm: Any
    identity: str

    def before(self, ask: Ask) -> Ask:
        def ask_for_the_rest(requests: list[Instance]) -> list[Any]:
            keys = [self._key(request.request_type, request.args) for request in requests]
            answers = [self._stored(key) for key in keys]
            missing = [index for index, answer in enumerate(answers) if answer is None]
            if found := len(requests) - len(missing):
                logger.info("%d of %d answers come from the cache.", found, len(requests))
            try:
                with patch.object(self.lm, "cache_hook", self):
                    new = ask([requests[index] for index in missing]) if missing else []
                for index, answer in zip(missing, new, strict=True):
                    answers[index] = answer
                    self.add_partial(requests[index].request_type, requests[index].args, answer)
            finally:
                self.store.commit()
            return answers

        return ask_for_the_rest

    def add_partial(self, request_type: str, arguments: Sequence[Any], answer: Any) -> None:
        """Back ends call it as each answer comes."""
        if key := self._key(request_type, arguments):
            self.store[key] = asdict(answer) if isinstance(answer, Reply) else answer

    def _stored(self, key: str | None) -> Any:
        answer = key and self.store.get(key)
        return Reply(**answer) if isinstance(answer, dict) else answer

    def _key(self, request_type: str, arguments: Sequence[Any]) -> str | None:
        """None for a sampled answer, since another run should draw another."""
        if request_type == "generate_until" and arguments[1].get("do_sample"):
            return None
        return hash_args(request_type, [TASK_VERSION, self.identity, *arguments])
