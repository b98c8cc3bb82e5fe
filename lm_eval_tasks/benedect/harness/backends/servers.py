"""The adapters for lm-eval's API back ends."""

import copy
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from multiprocessing.pool import ThreadPool
from typing import Any, ClassVar, TypeVar

from lm_eval.models.api_models import JsonChatStr
from more_itertools import always_iterable, consume
from tqdm import tqdm

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.attempts import Request
from lm_eval_tasks.benedect.harness.backends.api import parsing, usage
from lm_eval_tasks.benedect.harness.backends.api.connection import (
    Connection,
    FailedRequestError,
    Payload,
    budget_in,
)
from lm_eval_tasks.benedect.harness.backends.api.negotiation import STOP_FIELDS, Negotiation
from lm_eval_tasks.benedect.harness.backends.api.truncation import TruncationCheck
from lm_eval_tasks.benedect.harness.backends.arrivals import Arrivals
from lm_eval_tasks.benedect.harness.backends.base import Backend, Replacements, logger
from lm_eval_tasks.benedect.harness.backends.reply import Reply
from lm_eval_tasks.benedect.harness.invocation import Invocation

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# In a request's options: how far its budget may shrink, where the server allows less than we ask.
_LEAST_BUDGET = "least_gen_toks"
# What lm-eval assumes of any server's context, less one.
_STOCK_LENGTH = 2047
# vLLM and SGLang drop markers that are special tokens, and apply the model's own penalty.
_FOR_SELF_HOSTED = {"skip_special_tokens": False, "repetition_penalty": 1.0}


class Server(Backend):
    """lm-eval scores a failure as an empty answer, cuts prompts, ignores Retry-After and logs keys.

    So its LM only builds the payloads, and we send them and read the replies:

    - A failure is tried again, and never scored (`api.connection`, `api.parsing`).
    - A field that the server refuses is left out, and a budget shrinks to fit (`api.negotiation`).
    - A prompt is sent whole, and one that the server cuts stops the run (`api.truncation`).
    - No empty stop string is sent, which Anthropic would reject.
    """

    # Fields that we add to each request for text.
    extras: ClassVar[Mapping[str, Any]] = {}
    # Whether it has OpenAI's list of models.
    lists_models: ClassVar[bool] = False
    _most_at_once = None
    shows_tokens = True
    may_remove_thinking = True

    def __init__(self, evaluated: Any) -> None:
        super().__init__(evaluated)
        self._connection = Connection(self.lm)
        self._negotiation = Negotiation(self._connection, self.extras)
        self._truncation = TruncationCheck(self._connection)
        self._gives_finish_reasons = False

    @cached_property
    def _listing(self) -> Mapping[str, Any]:
        return self._connection.listing() if self.lists_models else {}

    def _stated_length(self) -> object:
        if self.lm.max_length != _STOCK_LENGTH:
            return self.lm.max_length
        listed = self._listing.get("max_model_len")
        return listed - 1 if isinstance(listed, int) else None

    def _settings(self) -> list[Mapping[str, Any]]:
        names = ["id", "root", "parent", "meta", "max_model_len"]
        if self._listing.get("owned_by") == "library":
            names.append("created")  # Ollama dates the model, and the others their reply
        return [*super()._settings(), {name: self._listing.get(name) for name in names}]

    @property
    def seed(self) -> object:
        return self.lm._seed

    def with_budget(self, request: Request, most: int, least: int) -> Request:
        return request.with_options(max_gen_toks=most, **{_LEAST_BUDGET: least})

    def is_identifiable(self, invocation: Invocation) -> bool:
        return True

    def _generate(self, requests: list[Request], arrivals: Arrivals) -> None:
        self._send_each(lambda request: arrivals.add(request, self._reply_to(request)), requests)

    def _while_scoring(self) -> Replacements:
        def score_all(items: Sequence[Any], **_: Any) -> list[tuple[float, bool]]:
            return self._send_each(self._score_one, items, tqdm)

        return super()._while_scoring() | {"_loglikelihood_tokens": score_all}

    def _send_each(
        self,
        send: Callable[[_Item], _Result],
        items: Sequence[_Item],
        bar: Callable[..., Iterable[Any]] = lambda arriving, **_: arriving,
    ) -> list[_Result]:
        results: dict[int, _Result] = {}

        def send_or_give_up(index: int) -> None:
            try:
                results[index] = send(items[index])
            except BaseException as error:
                failures.append(error)
                self._connection.give_up()
                raise

        failures: list[BaseException] = []
        # Unlike an executor's, its threads do not keep an interrupted run waiting for replies.
        with ThreadPool(max(self.lm._concurrent, 1) * self.lm._batch_size) as pool:
            try:
                consume(
                    bar(pool.imap_unordered(send_or_give_up, range(len(items))), total=len(items))
                )
            except Exception:
                if self.kept:
                    logger.warning(
                        "A request has failed. Waiting for the replies that are paid for."
                    )
                    pool.close()
                    pool.join()
            finally:
                if len(results) < len(items):
                    self._connection.give_up()
        if failures:
            raise failures[0]
        return [results[index] for index in range(len(items))]

    def _reply_to(self, request: Request) -> Reply:
        prompt, options = request.args[0], dict(request.args[1])
        least = options.pop(_LEAST_BUDGET, options["max_gen_toks"])
        payload = self._payload(prompt, options, request.seed or self.lm._seed)
        return self._negotiation.send(payload, least, self._read)

    def _payload(self, prompt: Any, options: dict[str, Any], seed: int) -> Payload:
        lm = self.lm
        if isinstance(prompt, JsonChatStr):
            prompt = json.loads(prompt.prompt)
        elif lm.tokenized_requests:
            prompt = [lm.tok_encode(prompt, add_special_tokens=lm.add_bos_token)]
        payload = lm._create_payload(
            prompt,
            generate=True,
            gen_kwargs=copy.deepcopy(options),
            seed=seed,
            eos=lm.eos_string if lm.tokenizer else lm._eos_string,
        )
        for name in STOP_FIELDS:
            if stops := [stop for stop in always_iterable(payload.pop(name, None)) if stop]:
                payload[name] = stops
        return {**self.extras, **payload}

    def _read(self, body: Any, sent: Payload) -> Reply:
        reply = parsing.reply_in(body, self.lm.parse_generations)
        attempt = reply.attempt._replace(tokens=usage.tokens_in(body))
        model = body.get("model") if isinstance(body, dict) else None
        reply = replace(reply, attempt=attempt, model=model if isinstance(model, str) else None)
        if (finish_reason := reply.attempt.finish_reason) == "refusal":
            return reply
        if finish_reason is None and self._gives_finish_reasons:
            raise FailedRequestError("its reply broke off, with no finish_reason")
        self._gives_finish_reasons |= finish_reason is not None
        self._truncation.check(sent, body)
        # llama.cpp takes any budget, and ends the reply where its context does.
        tokens = reply.attempt.tokens
        at_a_limit = finish_reason == "length" and not parsing.ended_a_loop(body)
        if at_a_limit and tokens and tokens.generated < 0.9 * budget_in(sent):
            return replace(reply, sent={"max_gen_toks": tokens.generated})
        return reply

    def _score_one(self, texts: tuple[tuple[str, str], list[int], list[int]]) -> tuple[float, bool]:
        lm, (key, context, continuation) = self.lm, texts
        tokens = [context + continuation]
        payload = lm._create_payload(lm.create_message(tokens), generate=False, seed=lm._seed)

        def read(body: Any, sent: Payload) -> tuple[float, bool]:
            parsing.check_echo(body, len(tokens[0]) if lm.tokenized_requests else len(context))
            self._truncation.check(sent, body)
            return lm.parse_logprobs(outputs=[body], tokens=tokens, ctxlens=[len(context)])[0]

        result = self._connection.send(payload, read)
        lm.cache_hook.add_partial("loglikelihood", key, result)
        return result


class ChatServer(Server):
    """`anthropic-chat`, `litellm` and any other that takes messages, and gives only text."""

    def check(self, chat: bool, generates: bool) -> None:
        if not generates:
            raise BenedectError(
                "A chat server gives no likelihoods. Use local-completions, or a task that is "
                "answered in words, such as benedect_suite."
            )
        if not chat:
            raise BenedectError("A chat server takes messages. Add --apply_chat_template.")


class OpenAIChat(ChatServer):
    """`openai-chat-completions`, which would set temperature 1 for any name with a 5 in it."""

    lists_models = True

    def _payload(self, prompt: Any, options: dict[str, Any], seed: int) -> Payload:
        temperature = options.get("temperature", 0)
        return super()._payload(prompt, options, seed) | {"temperature": temperature}


class OpenAICompletions(Server):
    """`openai-completions`, which takes no messages."""

    lists_models = True

    def check(self, chat: bool, generates: bool) -> None:
        if chat and generates and not isinstance(self.chat_prompt("?"), str):
            raise BenedectError(
                "A completions server needs the chat template applied here. Add "
                "tokenizer_backend=huggingface to --model_args, or use local-chat-completions."
            )


class LocalChat(ChatServer):
    """`local-chat-completions`, for a server that people run themselves."""

    extras = _FOR_SELF_HOSTED
    lists_models = True


class LocalCompletions(OpenAICompletions):
    """`local-completions`, for a server that people run themselves."""

    extras = _FOR_SELF_HOSTED
