"""Getting answers whose text alone says where the thinking ends, from any back end.

Reports, submissions and their verification see nothing but that text. So markers are kept, stop
strings apply only outside the thinking, and unfinished thinking always begins with an opener.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from lm_eval.api.instance import Instance

from benedect_scoring import diagnosis, thinking
from benedect_scoring.attempts import Attempt
from lm_eval_tasks.benedect.harness import in_process, servers, tokens
from lm_eval_tasks.benedect.harness.opened_thinking import Openings
from lm_eval_tasks.benedect.harness.replies import LEAST_BUDGET, Generate, Reply, with_options
from lm_eval_tasks.benedect.harness.running_model import RunningModel

THINKING_ROOM = 8192
# So many answers are awaited before the rest are paid for.
FIRST_ANSWERS = 16
# `hf` batches only requests of one budget, so those that the context limits share a few.
_BUDGET_STEP = 64


@dataclass(frozen=True)
class Generated:
    # As it is stored and read.
    text: str
    thought: bool
    # The tokens that it was given beyond its task's budget, if it was given any room.
    room: int | None
    # The settings that were not sent as they were asked for.
    sent: dict[str, Any]


def generate(
    model: RunningModel, requests: list[Instance], chat: bool, with_own_budget: Collection[str]
) -> list[Generated]:
    """The tasks `with_own_budget` have none from the user, so thinking gets room beyond it."""
    closer = _users_closer(model.lm)
    with _asking(model, requests, closer) as ask:
        run = _Run(model, ask, requests, closer, chat, with_own_budget)
        order = list(range(len(requests)))
        if len(order) > FIRST_ANSWERS:  # if any prompt is too long for a server, this one is
            order.insert(0, order.pop(max(order, key=lambda i: len(str(requests[i].args[0])))))
        first, rest = order[:FIRST_ANSWERS], order[FIRST_ANSWERS:]
        # One short reply shows whether a chat model thinks, and the others start with room.
        alone = 1 if chat and with_own_budget else 0
        to_repeat = run.try_once(first[:alone])
        run.answer(to_repeat + first[alone:])
        run.stop_if_most_are_cut_off(has_more=bool(rest))
        run.answer(rest)
        found = run.results()
    return [found[index] for index in range(len(requests))]


@contextmanager
def _asking(
    model: RunningModel, requests: list[Instance], closer: str | None
) -> Iterator[Generate]:
    lm = model.lm
    is_server = servers.is_server(lm)
    ask = model.through_cache(servers.Server(lm).generate if is_server else lm.generate_until)
    if is_server:
        with tokens.without_appended_eos(lm):
            yield ask
        return
    is_greedy = not any(request.args[1].get("do_sample") for request in requests)
    with in_process.generating(lm, closer, is_greedy):
        yield lambda requests: [Reply(text or "") for text in ask(requests)]


class _Run:
    """The replies so far, by the place of their request."""

    def __init__(
        self,
        model: RunningModel,
        ask: Generate,
        requests: list[Instance],
        closer: str | None,
        chat: bool,
        with_own_budget: Collection[str],
    ) -> None:
        self._model, self._ask, self._requests, self._closer = model, ask, requests, closer
        self._with_own_budget = with_own_budget
        self._openings = Openings(model.lm, ask, closer)
        # A chat model ends its own turn. A stop string could only end its thinking.
        self._needs_stops = not (chat or closer)
        self._thinks = bool(closer) or thinking.left_open(
            requests[0].args[0], requests[0].doc["passage"]
        )
        self._asked: dict[int, Instance] = {}
        self._replies: dict[int, Reply] = {}

    def answer(self, places: list[int]) -> None:
        self.try_once(self.try_once(places))

    def try_once(self, places: list[int]) -> list[int]:
        """Gives those that began to think, and may have met a stop string or a small budget."""
        if not places:
            return []
        requests = [self._request(place) for place in places]
        self._asked.update(zip(places, requests, strict=True))
        self._replies.update(zip(places, self._ask(requests), strict=True))
        if self._thinks:
            return []
        found = self.results()
        thought = [place for place in places if found[place].thought]
        self._thinks = bool(thought)
        unsure = (place for place in thought if not self._is_whole(place, found[place]))
        return [place for place in unsure if self._request(place).args != self._asked[place].args]

    def stop_if_most_are_cut_off(self, has_more: bool) -> None:
        found = self.results()
        cut = [p for p, one in found.items() if one.thought and self._is_cut_off(one)]
        count, answers, more = self._model.sums(len(cut), len(found), has_more)
        # A short run at the user's own budget has no cost left to save, and gets a caution.
        if count > answers / 2 and (more or self._with_own_budget):
            budgets = [self._budget_of(place) for place in cut or found]
            asked = [self._requests[place].args[1]["max_gen_toks"] for place in cut or found]
            room = THINKING_ROOM if self._with_own_budget else 0
            is_limited = max(budgets) < min(asked) + room
            raise diagnosis.cut_off_error(count, answers, max(budgets), is_limited)

    def results(self) -> dict[int, Generated]:
        places = list(self._replies)
        opened = self._openings.among([*map(self._asked.get, places)], [*self._replies.values()])
        return {p: self._generated(p, o) for p, o in zip(places, opened, strict=True)}

    def _request(self, place: int) -> Instance:
        request = self._requests[place]
        if self._needs_stops and not self._thinks:
            return request
        # A stop such as `<|im_end|>` ends the turn, and stays.
        options: dict[str, Any] = {
            "until": [s for s in _stops(request) if s.startswith(("<", "["))]
        }
        if self._thinks and request.task_name in self._with_own_budget:
            options["max_gen_toks"] = self._budget_with_room(request)
            if servers.is_server(self._model.lm):
                options[LEAST_BUDGET] = request.args[1]["max_gen_toks"]
        return with_options(request, **options)

    def _budget_with_room(self, request: Instance) -> int:
        model, prompt, own = self._model, request.args[0], request.args[1]["max_gen_toks"]
        whole, limit = own + THINKING_ROOM, model.max_length
        if limit is None or model.is_encoder_decoder or not isinstance(prompt, str):
            return whole
        if model.fits(prompt, limit - whole):
            return whole
        left = limit - len(model.lm.tok_encode(prompt))
        return max(own, left - left % _BUDGET_STEP)

    def _budget_of(self, place: int) -> int:
        asked = self._asked[place].args[1]["max_gen_toks"]
        return self._replies[place].sent.get("max_gen_toks", asked)

    def _is_whole(self, place: int, found: Generated) -> bool:
        return self._replies[place].ran_out is False and not self._is_cut_off(found)

    @staticmethod
    def _is_cut_off(found: Generated) -> bool:
        return thinking.after_thinking(found.text) is None

    def _generated(self, place: int, opened: bool) -> Generated:
        request, reply = self._requests[place], self._replies[place]
        whole, stored = _stored_form(reply.text, opened, self._closer, _stops(request))
        own = request.args[1]["max_gen_toks"]
        has_room = self._asked[place].args[1]["max_gen_toks"] > own
        return Generated(
            text=Attempt(reply.text, "refusal").stored if reply.is_refusal else stored,
            thought=not reply.is_refusal
            and (reply.thinking_was_removed or thinking.has_thought(whole)),
            room=max(self._budget_of(place) - own, 0) if has_room else None,
            sent={name: value for name, value in reply.sent.items() if name != "max_gen_toks"},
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


def _users_closer(lm: Any) -> str | None:
    closer = getattr(lm, "think_end_token", None)
    if isinstance(closer, int):
        return lm.tokenizer.decode([closer], skip_special_tokens=False)
    return closer or None


def _stops(request: Instance) -> list[str]:
    stops = request.args[1].get("until") or []
    return [stops] if isinstance(stops, str) else list(stops)
