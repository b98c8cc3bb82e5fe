"""What a server's reply holds: an answer, a refusal, or a failure in the guise of a success."""

import json
import re
from collections.abc import Callable
from typing import Any

from benedect_data.exceptions import BenedectError
from benedect_scoring import thinking
from benedect_scoring.attempts import Attempt, FinishReason, Tokens
from lm_eval_tasks.benedect.harness.backends.api.connection import FailedRequestError, RejectedError
from lm_eval_tasks.benedect.harness.backends.reply import Reply

# Any other reason, such as `error` or `abort`, is a failure.
_STOP = {
    *("stop", "eos", "eos_token", "end_turn", "stop_sequence", "complete", "completed"),
    *("tool_calls", "function_call", "tool_use"),
}
# vLLM ends a reply for `repetition` when the model is in a loop.
_LENGTH = {"length", "max_tokens", "model_length", "model_context_window_exceeded", "repetition"}
_REFUSED = re.compile(
    r"content_filter|refusal|safety|recitation|prohibited|blocklist|sensitive|guardrail"
)
_FILTERED = re.compile(
    r"content[_ ]?(?:filter|policy|management|exists risk)|was flagged|data_inspection_failed",
    re.IGNORECASE,
)
# OpenAI rejects some requests whose hidden thinking has used up the budget.
_NO_ROOM_TO_FINISH = "Could not finish the message"


def reply_in(body: Any, own_parse: Callable[..., list[str | None]]) -> Reply:
    """`own_parse` is the back end's, for a shape that is neither OpenAI's nor Anthropic's."""
    try:
        _check_for_error(body)
        if "stop_reason" in body and "content" in body:
            return _reply(body, body["stop_reason"], body.get("usage") or {})
        if "choices" in body:
            choice = _first_choice(body)
            message = choice.get("message") or {"content": choice.get("text")}
            return _reply(message, choice.get("finish_reason"), body.get("usage") or {})
        (text,) = own_parse(outputs=body)
        return _reply({"content": text}, None, {})
    except (LookupError, TypeError, AttributeError, ValueError):
        raise _failure("its reply has an unknown shape", body) from None


def reply_in_rejection(rejection: RejectedError, budget: int) -> Reply | None:
    """Some servers report as an error what others report as the end of a reply."""
    reason, status = rejection.reason, rejection.status
    # With 403, Azure blocks a whole account, and OpenRouter flags one prompt.
    if "was flagged" in reason if status == 403 else _FILTERED.search(reason):
        return Reply(Attempt("", "refusal"))
    if _NO_ROOM_TO_FINISH in reason:
        attempt = Attempt(thinking.OPENER, "length", Tokens(budget, budget))
        return Reply(attempt, thinking_was_removed=True)
    return None


def ended_a_loop(body: Any) -> bool:
    """Of a body that `reply_in` has read."""
    return "choices" in body and body["choices"][0].get("finish_reason") == "repetition"


def check_echo(body: Any, tokens: int) -> None:
    """That it has a log-probability for at least so many tokens of the prompt."""
    try:
        _check_for_error(body)
        choice = _first_choice(body)
        _finish_reason(choice.get("finish_reason"), body)
        echoed = (choice.get("logprobs") or {}).get("token_logprobs") or ()
    except (LookupError, TypeError, AttributeError):
        raise _failure("its reply has an unknown shape", body) from None
    if len(echoed) <= 1:
        raise BenedectError(
            "The server gives no log-probabilities for the prompt, so the likelihoods would be all "
            "zero. Use one that supports `echo` with `logprobs`, such as vLLM."
        )
    if len(echoed) <= tokens:
        raise BenedectError(
            f"The server cut a prompt: it scored {len(echoed) - 1:,} of {tokens:,} tokens. "
            "Give it a longer context, or use shorter data."
        )


def _check_for_error(holder: dict[str, Any]) -> None:
    if error := holder.get("error") or (holder.get("object") == "error" and holder):
        code = error.get("code") if isinstance(error, dict) else None
        text = json.dumps(error)
        status = code if isinstance(code, int) and 400 <= code < 600 else None
        raise FailedRequestError(text, status or (400 if _FILTERED.search(text) else None))


def _first_choice(body: dict[str, Any]) -> dict[str, Any]:
    if not body["choices"]:
        raise _failure("its reply has no choices", body)
    _check_for_error(choice := body["choices"][0])
    return choice


def _finish_reason(reason: str | None, body: Any) -> FinishReason | None:
    """Raises if it tells of a failure."""
    if not reason:
        return None
    if reason.lower() not in _STOP | _LENGTH:
        raise _failure(f"its reply ended with {reason!r}", body)
    return "length" if reason.lower() in _LENGTH else "stop"


def _reply(message: dict[str, Any], reason: str | None, usage: dict[str, Any]) -> Reply:
    content = message.get("content")
    answer = _joined(content, "text")
    refusal = message.get("refusal") or _joined(content, "refusal")
    if refusal or _REFUSED.search((reason or "").lower()):
        return Reply(Attempt(refusal or answer, "refusal"))
    finish_reason = _finish_reason(reason, message)
    reasoning = _joined(message.get("reasoning") or message.get("reasoning_content"), "text")
    reasoning = reasoning or _joined(content, "thinking")
    only_thought = not answer.strip() and bool(reasoning.strip() or finish_reason == "length")
    if only_thought and reason:
        return Reply(Attempt(thinking.OPENER + reasoning, finish_reason), thinking_was_removed=True)
    # A model that ends at once has still written its last token.
    if not answer.strip() and not (reason and usage.get("completion_tokens", content is not None)):
        raise _failure("its reply is empty", message)
    thought = bool(reasoning.strip()) or _has_hidden_thinking(content, usage)
    return Reply(Attempt(answer, finish_reason), thinking_was_removed=thought)


def _has_hidden_thinking(content: Any, usage: dict[str, Any]) -> bool:
    parts = content if isinstance(content, list) else ()
    if any(isinstance(part, dict) and "thinking" in part.get("type", "") for part in parts):
        return True
    if (usage.get("completion_tokens_details") or {}).get("reasoning_tokens"):
        return True
    # Gemini counts it in the total alone.
    prompt, answer, total = (usage.get(f"{n}_tokens") for n in ("prompt", "completion", "total"))
    return bool(prompt and answer and total and total > prompt + answer)


def _joined(content: Any, kind: str) -> str:
    """The parts of one kind. Mistral nests a list of text parts in each thinking part."""
    if isinstance(content, str):
        return content if kind == "text" else ""
    parts = content if isinstance(content, list) else ()
    return "".join(
        _joined(part.get(kind), "text") if isinstance(part, dict) else _joined(part, kind)
        for part in parts
    )


def _failure(what: str, body: Any) -> FailedRequestError:
    return FailedRequestError(f"{what}: {json.dumps(body, default=str)}")
