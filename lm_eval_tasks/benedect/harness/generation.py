"""Getting answers whose text alone says where the thinking ends, from any back end.

Reports, submissions and their verification see nothing but that text. So markers are kept, stop
strings apply only outside the thinking, and unfinished thinking always begins with an opener.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from lm_eval.api.instance import Instance

from lm_eval_tasks.benedect.harness import servers, tokens
from lm_eval_tasks.benedect.harness.interception import Ask
from lm_eval_tasks.benedect.verdict import thinking


def generate(lm: Any, ask: Ask, requests: list[Instance], chat: bool) -> list[str]:
    closer = _users_closer(lm)
    if hasattr(lm, "parse_generations"):
        ask = servers.asking_for_markers(lm, ask)
    with _raw_answers(lm, closer):
        if chat or closer:  # a chat model ends its own turn, and needs no stop string
            replies = [reply or "" for reply in ask(list(map(_without_stops, requests)))]
        else:
            replies = _with_second_tries(ask, requests)
        if all(isinstance(request.args[0], str) for request in requests):
            opened = _opened_by_prompt(requests, replies)
        else:
            opened = _opened_by_server(lm, ask, requests[0], replies, closer)
    return [
        _stored_form(reply, was_opened, closer, _stops(request))
        for request, reply, was_opened in zip(requests, replies, opened, strict=True)
    ]


def _with_second_tries(ask: Ask, requests: list[Instance]) -> list[str]:
    """Where a model began to think unasked, a stop string may have ended its thinking."""
    replies = [reply or "" for reply in ask(requests)]
    if stopped := [index for index, reply in enumerate(replies) if thinking.ends_inside(reply)]:
        again = ask([_without_stops(requests[index]) for index in stopped])
        for index, reply in zip(stopped, again, strict=True):
            replies[index] = reply or ""
    return replies


def _opened_by_prompt(requests: list[Instance], replies: list[str]) -> list[bool]:
    # If a server's finished replies never close the block, the server has taken it out.
    removes = not any(map(thinking.starts_inside, replies))
    return [
        thinking.left_open(request.args[0], request.doc["passage"])
        and not (removes and servers.ran_out(reply) is False)
        for request, reply in zip(requests, replies, strict=True)
    ]


def _opened_by_server(
    lm: Any, ask: Ask, request: Instance, replies: list[str], closer: str | None
) -> list[bool]:
    in_doubt = [servers.may_be_thinking(reply) for reply in replies]
    if any(in_doubt) and (closer or servers.template_opens_thinking(lm, ask, request, replies)):
        return in_doubt
    return [False] * len(replies)


def _stored_form(reply: str, opened: bool, closer: str | None, stops: list[str]) -> str:
    if closer and not thinking.has_marker(closer):
        # A family that we do not know, so we cannot tell its opener either.
        reply, opened, closer = reply.replace(closer, thinking.CLOSER), True, thinking.CLOSER
    if opened and not thinking.has_marker(reply):
        reply = thinking.OPENER + reply
    text = str(thinking.until_stop(reply, stops))
    # Who sets think_end_token wants finished thinking out of the logs.
    answer = text.rpartition(closer)[2].lstrip() if closer else text
    return answer if answer and thinking.after_thinking(text) is not None else text


def _users_closer(lm: Any) -> str | None:
    closer = getattr(lm, "think_end_token", None)
    if isinstance(closer, int):
        return lm.tokenizer.decode([closer], skip_special_tokens=False)
    return closer or None


@contextmanager
def _raw_answers(lm: Any, closer: str | None) -> Iterator[None]:
    with ExitStack() as stack:
        stack.enter_context(tokens.without_appended_eos(lm))
        if closer:  # with which finished and unfinished answers would look the same
            stack.enter_context(patch.object(lm, "think_end_token", None))
        if hasattr(lm, "parse_generations"):
            stack.enter_context(servers.reading_whole_replies(lm))
        if hasattr(lm, "tok_batch_encode") and hasattr(lm, "tok_decode"):
            stack.enter_context(tokens.keeping_markers(lm, closer))
        own_settings = getattr(getattr(lm, "model", None), "generation_config", None)
        if getattr(own_settings, "max_new_tokens", None):  # which would override the task's budget
            stack.enter_context(patch.object(own_settings, "max_new_tokens", None))
        yield


def _stops(request: Instance) -> list[str]:
    stops = request.args[1].get("until") or []
    return [stops] if isinstance(stops, str) else list(stops)


def _without_stops(request: Instance) -> Instance:
    """A stop such as `<|im_end|>` ends the turn, and stays."""
    turn_ends = [stop for stop in _stops(request) if stop.startswith(("<", "["))]
    return servers.with_options(request, until=turn_ends)
