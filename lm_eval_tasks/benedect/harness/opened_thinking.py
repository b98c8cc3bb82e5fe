"""Which replies began inside a think block that their chat template had opened."""

from dataclasses import dataclass, replace
from typing import Any

from lm_eval.api.instance import Instance

from benedect_scoring import thinking
from lm_eval_tasks.benedect.harness.replies import LEAST_BUDGET, Generate, Reply, with_options

_PROBE = [{"role": "user", "content": "Reply with the single word OK."}]
_PROBE_BUDGET = 1024


@dataclass
class Openings:
    lm: Any
    generate: Generate
    # The user's think_end_token, which says that the model thinks.
    closer: str | None
    _probe_thought: bool | None = None

    def among(self, requests: list[Instance], replies: list[Reply]) -> list[bool]:
        if isinstance(requests[0].args[0], str):
            # If a server's finished replies never close the block, the server has taken it out.
            removes = not any(thinking.starts_inside(reply.text) for reply in replies)
            return [
                thinking.left_open(request.args[0], request.doc["passage"])
                and not (removes and reply.ran_out is False)
                for request, reply in zip(requests, replies, strict=True)
            ]
        in_doubt = list(map(_may_be_thinking, replies))
        if any(in_doubt) and (self.closer or self._server_opens(requests[0], replies)):
            return in_doubt
        return [False] * len(replies)

    def _server_opens(self, request: Instance, replies: list[Reply]) -> bool:
        """Its template is hidden. The finished replies tell, or else that to a trivial request."""
        if telling := [r for r in replies if not (_may_be_thinking(r) or r.is_refusal)]:
            return sum(map(_shows_an_opening, telling)) > len(telling) / 2
        if self._probe_thought is None:
            probe = replace(
                request, arguments=(self.lm.apply_chat_template(_PROBE), request.args[1])
            )
            budget = {"max_gen_toks": _PROBE_BUDGET, LEAST_BUDGET: 1}
            (reply,) = self.generate([with_options(probe, **budget)])
            self._probe_thought = _may_be_thinking(reply) or _shows_an_opening(reply)
        return self._probe_thought


def _may_be_thinking(reply: Reply) -> bool:
    """Whether it could be thinking that was cut off, in a block that the server had opened."""
    return bool(reply.ran_out) and not (
        _shows_an_opening(reply) or thinking.has_thought(reply.text)
    )


def _shows_an_opening(reply: Reply) -> bool:
    return reply.thinking_was_removed or thinking.starts_inside(reply.text)
