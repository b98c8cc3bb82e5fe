"""Sending one prompt through Inspect until the model has answered it, or has failed for good."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, cast

import anyio
from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import (
    ChatMessage,
    ChatMessageUser,
    GenerateConfig,
    Model,
    ModelName,
    ModelOutput,
)
from pydantic import TypeAdapter

from benedect.adapters.inspect import hf, replies
from benedect.analysis.settings import SERVER_DEFAULT
from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.backends.api import limits, parsing
from lm_eval_tasks.benedect.harness.backends.api.connection import (
    FailedRequestError,
    Payload,
    RejectedError,
)
from lm_eval_tasks.benedect.harness.backends.api.truncation import TruncationCheck
from lm_eval_tasks.benedect.harness.backends.reply import Reply
from lm_eval_tasks.benedect.harness.diagnosis import LongPromptError

# In seconds, after failures inside HTTP 200. Inspect itself tries the other kinds again.
PAUSES = (1, 2, 4, 8)
_MESSAGES = TypeAdapter(list[ChatMessage])
_REFERENCE = "attachment://"
_SAMPLING = ("temperature", "top_p", "top_k")
# `hf` batches only requests of one budget, so those that the context limits share a few.
_BUDGET_STEP = 64
_TOO_LONG = (
    "The prompt and its budget do not fit the model's context. Give it a longer one, lower "
    "--max-tokens, or use shorter data."
)


class Endpoint:
    def __init__(self, model: Model, users: GenerateConfig) -> None:
        self._model, self._users = model, users
        self._limits = limits.KnownLimits()
        # The settings that the server has refused, or that Inspect's provider does not send.
        self._left_out: set[str] = set()
        # These two send none.
        self._has_seen_a_request = hf.runs(model) or ModelName(model).api == "mockllm"
        self._truncation, self._checking = TruncationCheck(cast(Any, self)), anyio.Lock()

    @property
    def is_sampled(self) -> bool:
        return bool(self._users.temperature) or "temperature" in self._left_out

    async def ask(
        self, messages: list[ChatMessage], budget: int, least: int, seed: int | None = None
    ) -> tuple[ModelOutput, Reply]:
        """The budget may shrink to `least`. The reply's `sent` has the one that it got."""
        payload = {"messages": [{"role": m.role, "content": m.text} for m in messages]}
        inherited = limit = self._limits.lowest_for(payload) or self._in_context(messages, least)
        while True:
            given = max(min(budget, limit.tokens), least) if limit else budget
            config = GenerateConfig(max_tokens=given, seed=seed, **self._decoding())
            try:
                output, reply = await self._answer(messages, config)
                break
            except RejectedError as rejection:
                if found := parsing.reply_in_rejection(rejection, given):
                    reason: Any = "content_filter" if found.attempt.is_refusal else "max_tokens"
                    output, reply = ModelOutput.from_content("", "", reason), found
                    break
                if rejection.status == 413 or limits.TOO_MANY_TOKENS.search(rejection.reason):
                    if given <= least:
                        raise LongPromptError(f"{rejection} {_TOO_LONG}") from None
                    limit = limits.lower_limit(given, rejection.reason)
                elif "temperature" in rejection.reason.lower() and config.temperature == 0:
                    self._left_out.add("temperature")
                else:
                    raise
        if limit and limit != inherited:
            self._limits.add(limit, payload)
        if self._model.api.base_url and output.usage and not self._users.batch:
            async with self._checking:  # in turn, so that one check can spare the next
                body = replies.body_of(output)
                await anyio.to_thread.run_sync(self._truncation.check, payload, body)
        sent = dict.fromkeys(sorted(self._left_out), SERVER_DEFAULT)
        return output, replace(reply, sent={**sent, "max_gen_toks": given})

    def send(self, payload: Payload, read: Callable[[Any, Payload], int]) -> int:
        """For `TruncationCheck`, which calls it from its thread to have a longer prompt counted."""
        messages = _MESSAGES.validate_python(payload["messages"])
        config = GenerateConfig(max_tokens=16, **self._decoding())
        output, _ = anyio.from_thread.run(self._answer, messages, config)
        return read(replies.body_of(output), payload)

    def _decoding(self) -> dict[str, Any]:
        """Greedy, unless the user has given a temperature."""
        if hf.runs(self._model):
            return {} if self._users.temperature else hf.greedy(self._model)
        is_ours = self._users.temperature is None and "temperature" not in self._left_out
        return {"temperature": 0.0} if is_ours else {}

    def _in_context(self, messages: list[ChatMessage], least: int) -> limits.Limit | None:
        if not hf.runs(self._model) or (room := hf.room_in_context(self._model, messages)) is None:
            return None
        if room < least:
            raise LongPromptError(_TOO_LONG)
        return limits.Limit(room - room % _BUDGET_STEP)

    async def _answer(
        self, messages: list[ChatMessage], config: GenerateConfig
    ) -> tuple[ModelOutput, Reply]:
        pauses = iter(PAUSES)
        while True:
            try:
                output, response = await self._generate(messages, config)
                return output, replies.reply_in(output, response)
            except FailedRequestError as failure:
                message = f"The request failed, and is not scored: {failure}"
                if failure.is_rejection:
                    raise RejectedError(message, failure) from None
                if (pause := next(pauses, None)) is None:
                    raise BenedectError(f"{message}. Go on with `inspect eval-retry`.") from None
            await anyio.sleep(pause)
            config = config.merge(GenerateConfig(cache=False))  # which has kept the failure

    async def _generate(
        self, messages: list[ChatMessage], config: GenerateConfig
    ) -> tuple[ModelOutput, Any]:
        """Also gives the server's own response, where Inspect has kept it."""
        try:
            # A refusal is a result. As an error, it would drop out of the score.
            asked = config.merge(GenerateConfig(fail_on_refusal=False))
            output = await self._model.generate(messages, config=asked)
        except RuntimeError as error:
            if not (reason := getattr(error, "provider_message", None)):
                raise
            raise FailedRequestError(reason, getattr(error, "status_code", None) or 400) from None
        event = next(e for e in reversed(transcript().events) if isinstance(e, ModelEvent))
        response = event.call and _with_long_texts(event.call.response)
        if response and event.call.error:
            replies.check_block(response)
        if not self._has_seen_a_request:
            await self._note_what_was_sent(event, config)
        return output, response

    async def _note_what_was_sent(self, event: ModelEvent, config: GenerateConfig) -> None:
        """For many models, Inspect drops the temperature."""
        if event.cache == "read":
            await self._generate(probe(), config.merge(GenerateConfig(cache=False)))
        elif event.call:
            self._has_seen_a_request = True
            fields, config = set(_fields_in(event.call.request)), self._users.merge(config)
            asked = (name for name in _SAMPLING if getattr(config, name) is not None)
            self._left_out |= {name for name in asked if name.replace("_", "") not in fields}


def probe() -> list[ChatMessage]:
    return [ChatMessageUser(content="Reply with the single word OK.")]


def _with_long_texts(part: Any) -> Any:
    """Inspect keeps those apart, and leaves a reference."""
    if isinstance(part, dict):
        return {name: _with_long_texts(value) for name, value in part.items()}
    if isinstance(part, list):
        return [*map(_with_long_texts, part)]
    if isinstance(part, str) and part.startswith(_REFERENCE):
        return transcript().attachments.get(part.removeprefix(_REFERENCE), part)
    return part


def _fields_in(request: object) -> Iterator[str]:
    """Providers nest them, and some write topP."""
    for name, value in request.items() if isinstance(request, dict) else ():
        if value is not None:
            yield name.replace("_", "").lower()
        yield from _fields_in(value)
