"""--use_cache for our requests. lm-eval's own keys hold the prompt and not the model."""

from dataclasses import dataclass
from typing import Any

from lm_eval.api.instance import Instance
from lm_eval.api.model import hash_args

from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness.backends import reply


@dataclass(frozen=True)
class AnswerCache:
    # lm-eval's, which commits each entry by itself.
    database: Any
    identity: str

    def get(self, request: Instance) -> Any:
        entry = self.database.get(self._key(request))
        return entry and reply.from_plain(entry)

    def put(self, request: Instance, response: Any) -> None:
        # The key does not know a server's limit, which the user is told to raise.
        is_text = isinstance(response, reply.Reply)
        if not (is_text and response.was_cut_below(request.args[1].get("max_gen_toks", 0))):
            self.database[self._key(request)] = reply.as_plain(response)

    def _key(self, request: Instance) -> str:
        """Each sampled attempt has a seed, and so an entry, of its own."""
        seed = getattr(request, "seed", None)
        return hash_args(request.request_type, [TASK_VERSION, self.identity, seed, *request.args])
