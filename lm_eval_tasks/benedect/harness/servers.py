"""What lm-eval's API back ends leave out of a reply: its parts, its reasoning and why it ended."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from unittest.mock import patch

from lm_eval.api.instance import Instance
from requests import HTTPError

from lm_eval_tasks.benedect.harness.interception import Ask
from lm_eval_tasks.benedect.verdict import thinking

# The back ends for servers that people run themselves. Hosted ones parse the thinking.
_SELF_HOSTED = ("LocalCompletionsAPI", "LocalChatCompletion")
_KEEP_MARKERS = {"skip_special_tokens": False}
_PROBE = [{"role": "user", "content": "Reply with the single word OK."}]
_PROBE_BUDGET = 256


class Reply(str):
    """A server's text. lm-eval passes it on, and caches it, with these facts attached."""

    # None where the server does not say.
    ran_out: bool | None = None
    thinking_was_removed = False


def with_options(request: Instance, **options: Any) -> Instance:
    prompt, own, *rest = request.args
    return replace(request, arguments=(prompt, {**own, **options}, *rest))


@contextmanager
def reading_whole_replies(lm: Any) -> Iterator[None]:
    own_parse = lm.parse_generations

    def parse(outputs: Any, **kwargs: Any) -> list[str]:
        replies = outputs if isinstance(outputs, list) else [outputs]
        return own_parse([_flattened(reply) for reply in replies], **kwargs)

    with patch.object(lm, "parse_generations", parse):
        yield


def _flattened(reply: Any) -> Any:
    if not isinstance(reply, dict):
        return reply
    if "stop_reason" in reply and "content" in reply:  # Anthropic
        return {"content": [{"text": _text_of(reply, reply["stop_reason"])}]}
    for choice in reply.get("choices") or ():
        if isinstance(message := choice.get("message"), dict):
            message["content"] = _text_of(message, choice.get("finish_reason"))
        elif "text" in choice:
            choice["text"] = _text_of({"content": choice["text"]}, choice.get("finish_reason"))
    return reply


def _text_of(message: dict[str, Any], finish_reason: str | None) -> Reply:
    answer = _joined(message.get("content"), "text")
    reasoning = _joined(message.get("reasoning") or message.get("reasoning_content"), "text")
    reasoning = reasoning or _joined(message.get("content"), "thinking")
    ran_out = finish_reason in ("length", "max_tokens") if finish_reason else None
    only_thought = not answer.strip() and (reasoning or ran_out)
    reply = Reply(thinking.OPENER + reasoning if only_thought else answer)
    reply.ran_out, reply.thinking_was_removed = ran_out, bool(reasoning)
    return reply


def _joined(content: Any, kind: str) -> str:
    """The parts of one kind. Mistral nests a list of text parts in each thinking part."""
    if isinstance(content, str):
        return content if kind == "text" else ""
    parts = content if isinstance(content, list) else ()
    return "".join(
        _joined(part.get(kind), "text") if isinstance(part, dict) else _joined(part, kind)
        for part in parts
    )


def asking_for_markers(lm: Any, ask: Ask) -> Ask:
    """vLLM and SGLang drop special tokens unless asked not to. Other servers refuse the option."""
    accepted = None if type(lm).__name__ in _SELF_HOSTED else False

    def with_markers(request: Instance) -> Instance:
        return with_options(request, **_KEEP_MARKERS | request.args[1])

    def ask_server(requests: list[Instance]) -> list[Any]:
        nonlocal accepted
        answered: list[Any] = []
        if accepted is None:
            try:
                with patch.multiple(lm, max_retries=1, _concurrent=1):
                    answered = ask([with_markers(requests[0])])
                accepted = True
            except OSError as error:
                refused = isinstance(error, HTTPError) and error.response.status_code in (400, 422)
                accepted = not refused  # any other failure is for lm-eval's own retries
        rest = [with_markers(r) if accepted else r for r in requests[len(answered) :]]
        return [*answered, *(ask(rest) if rest else ())]

    return ask_server


def ran_out(reply: str) -> bool | None:
    return getattr(reply, "ran_out", None)


def may_be_thinking(reply: str) -> bool:
    """Whether it could be thinking that was cut off, in a block that the server had opened."""
    return bool(ran_out(reply)) and not (thinking.has_marker(reply) or _was_parsed(reply))


def template_opens_thinking(lm: Any, ask: Ask, request: Instance, replies: list[str]) -> bool:
    """For a chat template that the server applies, and that we cannot see.

    The finished replies tell. If all ran into the budget, the reply to a trivial request does.
    """
    if all(map(may_be_thinking, replies)):
        budget = max(request.args[1]["max_gen_toks"], _PROBE_BUDGET)
        probe = replace(request, arguments=(lm.apply_chat_template(_PROBE), request.args[1]))
        replies = ask([with_options(probe, max_gen_toks=budget)])
        if may_be_thinking(replies[0]):
            return True
    telling = [reply for reply in replies if not may_be_thinking(reply)]
    thought = sum(_was_parsed(reply) or thinking.starts_inside(reply) for reply in telling)
    return thought > len(telling) / 2


def _was_parsed(reply: str) -> bool:
    return getattr(reply, "thinking_was_removed", False)
