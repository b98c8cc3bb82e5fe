"""Which replies began inside a think block that their chat template had opened."""

from dataclasses import dataclass

from benedect_scoring import thinking
from lm_eval_tasks.benedect.harness.attempts import Request
from lm_eval_tasks.benedect.harness.backends.base import Backend
from lm_eval_tasks.benedect.harness.backends.reply import Reply

_PROBE = "Reply with the single word OK."
_PROBE_BUDGET = 1024


@dataclass
class OpenBlockDetector:
    backend: Backend
    _probe_thought: bool | None = None

    def began_inside(self, requests: list[Request], replies: list[Reply]) -> list[bool]:
        if isinstance(requests[0].args[0], str):
            # If a server's finished replies never close the block, the server has taken it out.
            closes = (thinking.starts_inside(reply.attempt.text) for reply in replies)
            removes = self.backend.may_remove_thinking and not any(closes)
            return [
                thinking.left_open(request.args[0], request.doc["passage"])
                and not (removes and reply.attempt.finish_reason == "stop")
                for request, reply in zip(requests, replies, strict=True)
            ]
        unclear = list(map(_may_be_thinking, replies))
        # The user's think_end_token says that the model thinks.
        if any(unclear) and (self.backend.think_end_token or self._opens(requests[0], replies)):
            return unclear
        return [False] * len(replies)

    def _opens(self, request: Request, replies: list[Reply]) -> bool:
        """A server's template is hidden. Its finished replies tell, or else that to a probe."""
        if telling := [r for r in replies if not (_may_be_thinking(r) or r.attempt.is_refusal)]:
            return sum(map(_shows_open_block, telling)) > len(telling) / 2
        if self._probe_thought is None:
            probe = request.with_prompt(self.backend.chat_prompt(_PROBE))
            (reply,) = self.backend.generate([self.backend.with_budget(probe, _PROBE_BUDGET, 1)])
            self._probe_thought = _may_be_thinking(reply) or _shows_open_block(reply)
        return self._probe_thought


def _may_be_thinking(reply: Reply) -> bool:
    """Whether it could be thinking that was cut off, in a block that the server had opened."""
    is_clear = _shows_open_block(reply) or thinking.has_thought(reply.attempt.text)
    return reply.attempt.finish_reason == "length" and not is_clear


def _shows_open_block(reply: Reply) -> bool:
    return reply.thinking_was_removed or thinking.starts_inside(reply.attempt.text)
