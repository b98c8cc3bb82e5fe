"""Getting answers whose text alone says where the thinking ends, from any back end.

Reports, submissions and their verification see nothing but that text. So markers are kept, stop
strings apply only outside the thinking, and unfinished thinking always begins with an opener.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from more_itertools import always_iterable, flatten, split_before

from benedect_scoring import thinking
from benedect_scoring.attempts import Attempt, Tokens
from lm_eval_tasks.benedect.harness import diagnosis
from lm_eval_tasks.benedect.harness.attempts import Request
from lm_eval_tasks.benedect.harness.backends.base import Backend
from lm_eval_tasks.benedect.harness.backends.reply import Reply
from lm_eval_tasks.benedect.harness.progress import Progress
from lm_eval_tasks.benedect.harness.prompt_lengths import fits
from lm_eval_tasks.benedect.harness.think_blocks import OpenBlockDetector

THINKING_ROOM = 8192
# The answers to so many rows are awaited before the rest are paid for.
FIRST_ROWS = 16
# `hf` batches only requests of one budget, so those that the context limits share a few.
_BUDGET_STEP = 64


@dataclass(frozen=True)
class Generation:
    """The last reply to a request, with what the task records of it."""

    # As it is stored and read.
    attempt: Attempt
    # With all its thinking. None if a server took that out.
    written: str | None
    thought: bool
    # The tokens that it was given beyond its task's budget, if it was due room for thinking.
    room: int | None
    # Whether it ran into a budget that the context, or the server, had lowered.
    met_context: bool
    # The settings that were not sent as they were asked for.
    sent: dict[str, Any]
    model: str | None
    # The share of its text that followed a stop string, and is not stored.
    tail: float

    @property
    def is_cut_off(self) -> bool:
        return thinking.after_thinking(self.attempt.stored) is None

    @property
    def is_whole(self) -> bool:
        return self.attempt.finish_reason == "stop" and not self.is_cut_off


def generate(
    backend: Backend, requests: list[Request], chat: bool, with_own_budget: Collection[str]
) -> list[Generation]:
    """The tasks `with_own_budget` have none from the user, so thinking gets room beyond it."""
    quiet = not backend.shows_tokens or getattr(backend.lm, "rank", 0) != 0
    with Progress(len(requests), quiet) as progress:
        generator = _Generator(backend, requests, chat, with_own_budget, progress)
        first, rest = _first_and_rest(requests)
        # One short reply shows whether a chat model thinks, and the others start with room.
        alone = 1 if chat and with_own_budget else 0
        to_repeat = generator.try_once(first[:alone])
        generator.answer(to_repeat + first[alone:])
        generator.stop_if_most_are_cut_off(has_more=bool(rest))
        generator.answer(rest)
    found = generator.results()
    return [_with_tokens(found[index], backend) for index in range(len(requests))]


def _first_and_rest(requests: list[Request]) -> tuple[list[int], list[int]]:
    """The attempts at a row stay together, so that a back end can read their prompt once."""
    rows = list(split_before(range(len(requests)), lambda index: requests[index].attempt == 0))
    if len(rows) > FIRST_ROWS:  # if any prompt is too long for a server, this one is
        longest = max(rows, key=lambda row: len(str(requests[row[0]].args[0])))
        rows.insert(0, rows.pop(rows.index(longest)))
    return [*flatten(rows[:FIRST_ROWS])], [*flatten(rows[FIRST_ROWS:])]


def _with_tokens(generation: Generation, backend: Backend) -> Generation:
    """The tokenizer counts what the back end has not, if the text is all that the model wrote."""
    attempt, written = generation.attempt, generation.written
    tokens = attempt.tokens
    if tokens is None and written is not None and (count := backend.count_written(written)):
        tokens = Tokens(count)
    if tokens is None:
        return generation
    if tokens.thinking is not None:
        thought: int | None = tokens.thinking
    elif generation.is_cut_off:
        thought = tokens.generated
    elif written is None:
        thought = None
    else:
        start = thinking.answer_start(written)
        thought = backend.count_written(written[:start]) if start else 0
    tokens = tokens._replace(thinking=thought and min(thought, tokens.generated))
    if generation.tail and attempt.tokens:
        in_text = tokens.generated - (tokens.thinking or 0) * (written is None)
        tokens = tokens._replace(tail=round(in_text * generation.tail))
    return replace(generation, attempt=attempt._replace(tokens=tokens))


class _Generator:
    """The replies so far, by the index of their request."""

    def __init__(
        self,
        backend: Backend,
        requests: list[Request],
        chat: bool,
        with_own_budget: Collection[str],
        progress: Progress,
    ) -> None:
        self._progress = progress
        self._backend, self._requests, self._with_own_budget = backend, requests, with_own_budget
        self._closer = closer = backend.think_end_token
        self._open_blocks = OpenBlockDetector(backend)
        # A chat model ends its own turn. A stop string could only end its thinking.
        self._needs_stops = not (chat or closer)
        self._thinks = bool(closer) or thinking.left_open(
            requests[0].args[0], requests[0].doc["passage"]
        )
        self._asked: dict[int, Request] = {}
        # The room for thinking that each was due when it was asked.
        self._due: dict[int, int] = {}
        self._replies: dict[int, Reply] = {}

    def answer(self, indices: list[int]) -> None:
        self.try_once(self.try_once(indices))

    def try_once(self, indices: list[int]) -> list[int]:
        """Gives those that began to think, and may have met a stop string or a small budget."""
        if not indices:
            return []
        requests = [self._request(index) for index in indices]
        self._progress.add(answers=-sum(index in self._asked for index in indices))
        self._asked.update(zip(indices, requests, strict=True))
        self._due.update((index, self._room_due(index)) for index in indices)
        replies = self._backend.generate(requests, self._progress)
        self._replies.update(zip(indices, replies, strict=True))
        if self._thinks:
            return []
        found = self.results()
        thought = [index for index in indices if found[index].thought]
        self._thinks = bool(thought)
        unsure = (index for index in thought if not found[index].is_whole)
        again = [index for index in unsure if self._request(index).args != self._asked[index].args]
        for index in set(thought) - set(again):
            if not found[index].is_whole:  # its context had no room to give
                self._due[index] = self._room_due(index)
        # If only those drew anew, fewer attempts would think than the model's own share.
        draws_anew = again and requests[0].seed is not None and not self._backend.honours_seeds
        return indices if draws_anew else again

    def stop_if_most_are_cut_off(self, has_more: bool) -> None:
        found = self.results()
        cut = [i for i, one in found.items() if one.thought and one.is_cut_off]
        limited = sum(found[index].met_context for index in cut)
        count, limited, answers, more = self._backend.sums(len(cut), limited, len(found), has_more)
        # A short run at the user's own budget has no cost left to save, and gets a caution.
        if count > answers / 2 and (more or self._with_own_budget):
            budget = max(map(self._budget_of, cut or found))
            raise diagnosis.cut_off_error(count, answers, budget, is_limited=limited >= count / 2)

    def results(self) -> dict[int, Generation]:
        opened = self._open_blocks.began_inside([*self._asked.values()], [*self._replies.values()])
        return {i: self._generation(i, o) for i, o in zip(self._replies, opened, strict=True)}

    def _request(self, index: int) -> Request:
        request = self._requests[index]
        if self._thinks or not self._needs_stops:
            # A stop such as `<|im_end|>` ends the turn, and stays.
            ends_of_turn = [stop for stop in _stops(request) if stop.startswith(("<", "["))]
            request = request.with_options(until=ends_of_turn)
        if more := request.growth + self._room_due(index):
            own = request.args[1]["max_gen_toks"]
            return self._backend.with_budget(
                request, self._widened(request.args[0], own, more), own
            )
        return request

    def _room_due(self, index: int) -> int:
        has_own_budget = self._requests[index].task_name in self._with_own_budget
        return THINKING_ROOM * (self._thinks and has_own_budget)

    def _widened(self, prompt: object, budget: int, more: int) -> int:
        backend, whole = self._backend, budget + more
        limit = backend.max_length
        if limit is None or backend.is_encoder_decoder or not isinstance(prompt, str):
            return whole
        if fits(backend, prompt, limit - whole):
            return whole
        left = limit - backend.count_tokens(prompt)
        return max(budget, left - left % _BUDGET_STEP)

    def _budget_of(self, index: int) -> int:
        asked = self._asked[index].args[1]["max_gen_toks"]
        return self._replies[index].sent.get("max_gen_toks", asked)

    def _generation(self, index: int, opened: bool) -> Generation:
        request, reply = self._requests[index], self._replies[index]
        # Half of a pair of surrogates, which a server can send, would end lm-eval's log.
        attempt = reply.attempt._replace(text=reply.attempt.text.encode(errors="replace").decode())
        whole, stored = _stored_form(attempt.text, opened, self._closer, _stops(request))
        cut = any(stop and stop in attempt.text for stop in _stops(request))
        own = request.args[1]["max_gen_toks"] + request.growth
        given, due = self._budget_of(index), self._due[index]
        return Generation(
            attempt=attempt if attempt.is_refusal else attempt._replace(text=stored),
            written=None if reply.thinking_was_removed else whole,
            thought=not attempt.is_refusal
            and (reply.thinking_was_removed or thinking.has_thought(whole)),
            room=max(given - own, 0) if due else None,
            met_context=given < own + due and attempt.finish_reason in ("length", None),
            sent={name: value for name, value in reply.sent.items() if name != "max_gen_toks"},
            model=reply.model,
            tail=max(len(attempt.text) - len(whole), 0) / len(attempt.text) if cut else 0.0,
        )


def _stored_form(reply: str, opened: bool, closer: str | None, stops: list[str]) -> tuple[str, str]:
    """With its thinking, and as it is stored."""
    if closer and not thinking.has_marker(closer):
        # A family that we do not know, so we cannot tell its opener either.
        reply, opened, closer = reply.replace(closer, thinking.CLOSER), True, thinking.CLOSER
    if opened:
        reply = thinking.opened(reply)
    text = str(thinking.until_stop(reply, stops))
    # Who sets think_end_token wants finished thinking out of the logs.
    answer = text.rpartition(closer)[2].lstrip() if closer else text
    return text, answer if answer and thinking.after_thinking(text) is not None else text


def _stops(request: Request) -> list[str]:
    return list(always_iterable(request.args[1].get("until") or None))
