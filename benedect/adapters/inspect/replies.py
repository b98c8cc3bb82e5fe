"""Inspect's output as a reply, by the rules that tell answers from failures under lm-eval."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from inspect_ai.model import ContentReasoning, ContentText, ModelOutput

from benedect.analysis.inspect_records import StoredReply
from benedect_scoring import thinking
from benedect_scoring.attempts import Attempt, AttemptDetails
from benedect_scoring.prompts import Prompt
from lm_eval_tasks.benedect.harness.backends.api import parsing, usage
from lm_eval_tasks.benedect.harness.backends.api.connection import FailedRequestError
from lm_eval_tasks.benedect.harness.backends.reply import Reply

_OF_THE_USER = re.compile(
    r"\b(?:account|key|user|organi[sz]ation|project|resource|access|ip|region|country)\b",
    re.IGNORECASE,
)


def reply_in(output: ModelOutput, response: Any = None) -> Reply:
    """Raises `FailedRequestError` if it is no answer of the model's. `response` is the server's."""
    body = body_of(output)
    if output.stop_reason == "unknown":  # Inspect's word for `abort` and for `eos_token` alike
        with suppress(LookupError, TypeError):
            body["choices"][0]["finish_reason"] = response["choices"][0]["finish_reason"]
    with suppress(LookupError, TypeError):
        message = response["choices"][0]["message"]
        # Inspect cuts the block out, and joins what was said before it to what was said after.
        if re.match(r"\s*(?!<think)\S.*?<think", message["content"], re.DOTALL):
            body["choices"][0]["message"] = message
    reply = parsing.reply_in(body, own_parse=lambda outputs: [])
    attempt = reply.attempt._replace(tokens=usage.tokens_in(body))
    return replace(reply, attempt=attempt, model=output.model or None)


def body_of(output: ModelOutput) -> dict[str, Any]:
    """In the shape of OpenAI's chat API."""
    if output.empty:
        raise FailedRequestError("its reply has no choices")
    if reason := rejection_in(output):
        raise FailedRequestError(reason, 400)
    if output.error and output.stop_reason != "content_filter":
        raise FailedRequestError(output.error)
    content, spent = output.message.content, output.usage
    parts = [ContentText(text=content)] if isinstance(content, str) else content
    shown = []
    for part in parts:
        if isinstance(part, ContentText):
            # Inspect also marks an answer beside an empty `refusal` field, and then has no details.
            kind = "refusal" if part.refusal and output.choices[0].stop_details else "text"
            # A filter's words, with no tokens spent, are the server's and not the model's.
            is_servers = output.stop_reason == "content_filter" and not spent
            shown.append({kind: "" if is_servers else part.text})
        elif isinstance(part, ContentReasoning) and (part.reasoning.strip() or part.signature):
            # A marker in it would make what follows pass for an answer.
            is_hidden = part.redacted or thinking.has_marker(part.reasoning)
            shown.append({"type": "thinking", "thinking": "..." if is_hidden else part.reasoning})
    choice = {"message": {"content": shown}, "finish_reason": output.stop_reason}
    if not spent:
        return {"choices": [choice]}
    cached = (spent.input_tokens_cache_read or 0) + (spent.input_tokens_cache_write or 0)
    counts = {
        "prompt_tokens": spent.input_tokens + cached,
        "completion_tokens": spent.output_tokens,
        "total_tokens": spent.total_tokens,
        "completion_tokens_details": {"reasoning_tokens": spent.reasoning_tokens},
    }
    return {"choices": [choice], "usage": counts}


def rejection_in(output: ModelOutput) -> str | None:
    """Inspect gives a server's complaint about a long request as if the model had said it."""
    was_rejected = output.stop_reason == "model_length" and not (
        output.usage and output.usage.output_tokens
    )
    return f"Beyond the context length: {output.completion}" if was_rejected else None


def check_block(error: dict[str, Any]) -> None:
    """Inspect takes any "blocked" for a content filter, though it may be the user's account."""
    text = json.dumps(error)
    if "blocked" in text and _OF_THE_USER.search(str(error.get("message"))):
        raise FailedRequestError(text, 403)


def stored(reply: Reply, prompt: Prompt, began_inside: bool = False) -> StoredReply:
    """With a text that says by itself where the thinking ends, and ends at a stop string."""
    attempt = reply.attempt
    # Half of a pair of surrogates, which a server can send, could not be written.
    whole = attempt.text.encode(errors="replace").decode()
    whole = thinking.opened(whole) if began_inside and not attempt.is_refusal else whole
    text = thinking.until_stop(whole, prompt.generation["until"])
    thought = reply.thinking_was_removed or thinking.has_thought(text)
    if tokens := attempt.tokens:
        if tokens.thinking is None and thinking.after_thinking(text) is None:
            tokens = tokens._replace(thinking=tokens.generated)
        elif tokens.thinking is None and not thought:
            tokens = tokens._replace(thinking=0)
        if text != whole:
            in_text = tokens.generated - (tokens.thinking or 0) * reply.thinking_was_removed
            tokens = tokens._replace(tail=round(in_text * (1 - len(text) / len(whole))))
    attempt = Attempt(text, attempt.finish_reason, tokens)
    thought = thought and not attempt.is_refusal
    return StoredReply(text=attempt.stored, details=AttemptDetails.of(attempt), thought=thought)
