"""The solver: the budgets and the room for thinking that a task has under lm-eval."""

from collections import Counter

import anyio
from inspect_ai.model import (
    ChatMessage,
    GenerateConfig,
    Model,
    ModelOutput,
    get_model,
)
from inspect_ai.solver import Generate, Solver, TaskState

from benedect.adapters.inspect import hf, replies
from benedect.adapters.inspect.endpoint import Endpoint, probe
from benedect.adapters.inspect.insides import users_config
from benedect.adapters.inspect.tasks import messages_for, text_kind
from benedect.analysis.inspect_records import KEY, OVERRIDDEN, StoredReply
from benedect.analysis.runners import in_inspects_words
from benedect_data.exceptions import BenedectError
from benedect_scoring import thinking
from lm_eval_tasks.benedect.harness import diagnosis
from lm_eval_tasks.benedect.harness.attempts import seed_of_run
from lm_eval_tasks.benedect.harness.backends.reply import Reply
from lm_eval_tasks.benedect.harness.generation import FIRST_ROWS, THINKING_ROOM

_PROBE_BUDGET = 1024


def solver_for(task: str) -> Solver:
    # One task can be run on several models, and again with other settings.
    askers: dict[tuple[Model, str], _Asker] = {}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        model = get_model()
        users = users_config(model)
        if (key := (model, repr(users))) not in askers:
            askers[key] = _Asker(task, model, users)
        await askers[key].answer(state)
        return state

    return solve


class _Asker:
    def __init__(self, task: str, model: Model, users: GenerateConfig) -> None:
        self._task, self._kind, self._model, self._users = task, text_kind(task), model, users
        self._endpoint = Endpoint(model, users)
        self._thinks = bool(users.reasoning_tokens) or users.reasoning_effort not in (None, "none")
        # Some providers turn an effort into a budget for thinking, which ours must exceed.
        providers = model.api.max_tokens_for_config(users) if self._thinks else None
        self._room = max(THINKING_ROOM, users.reasoning_tokens or 0, providers or 0)
        self._first, self._has_answered = anyio.Lock(), False
        self._started = self._cut_off = self._cut_by_context = 0
        # How many replies have shown that the server's template opens the thinking, or does not.
        self._opens: Counter[bool] = Counter()

    async def answer(self, state: TaskState) -> None:
        # One reply shows whether the model thinks, so that the others can start with room.
        async with self._first:
            if not self._has_answered:
                self._has_answered = True
                return await self._answer(state)
        return await self._answer(state)

    async def _answer(self, state: TaskState) -> None:
        self._started += 1
        is_early, room = self._started <= FIRST_ROWS, self._room_due
        output, reply = await self._try(state, room)
        self._thinks |= reply.thought
        wants_room = reply.is_cut_off or (reply.thought and reply.details.finish_reason != "stop")
        # If only the long ones drew anew, more attempts would be short than the model's own share.
        if self._room_due > room and (self._endpoint.is_sampled or wants_room):
            output, reply = await self._try(state, self._room_due)
        if is_early and reply.is_cut_off:
            self._stop_if_most_are_cut_off(reply)
        expected = messages_for(self._task, state.metadata)
        reply.has_standard_prompt = _turns(state.messages) == _turns(expected)
        state.metadata[KEY] = {**state.metadata[KEY], "reply": reply.model_dump()}
        state.output = output
        state.messages.append(output.message)

    @property
    def _room_due(self) -> int:
        """A budget of the user's replaces both the task's own and this."""
        return self._room * (self._thinks and not self._users.max_tokens)

    async def _try(self, state: TaskState, room: int) -> tuple[ModelOutput, StoredReply]:
        doc, users = state.metadata, self._users
        prompt = self._kind.prompt_for(doc)
        own = users.max_tokens or self._kind.budget_for(doc)
        least = users.max_tokens or prompt.generation["max_gen_toks"]
        # Inspect would send one seed in every epoch, and a server would give one answer.
        keys = (users.seed, self._task, state.sample_id, state.epoch)
        seed = None if users.seed is None else seed_of_run(keys, None)
        output, reply = await self._endpoint.ask(state.messages, own + room, least, seed)
        stored = replies.stored(reply, prompt, await self._began_inside(state, reply))
        stored.sent = {name: value for name, value in reply.sent.items() if name != "max_gen_toks"}
        stored.budget = given = reply.sent["max_gen_toks"]
        stored.room = max(given - own, 0) if room else None
        stored.met_context = reply.was_cut_below(own + room)
        stored.users = users.model_dump(include=set(OVERRIDDEN), exclude_none=True)
        stored.served_as, stored.message_id = reply.model, output.message.id
        if hf.runs(self._model):
            stored.settings = hf.settings_of(self._model)
        return output, stored

    async def _began_inside(self, state: TaskState, reply: Reply) -> bool:
        """Thinking that a chat template opened, and that was cut off, has no marker at all."""
        if hf.runs(self._model):
            return hf.opens_thinking(self._model, state.messages, state.metadata["passage"])
        if not _may_be_thinking(reply):
            self._opens[_shows_open_block(reply)] += not reply.attempt.is_refusal
            return False
        if not self._opens.total():  # a server's template is hidden
            _, probed = await self._endpoint.ask(probe(), _PROBE_BUDGET, 1)
            self._opens[_may_be_thinking(probed) or _shows_open_block(probed)] += 1
        return self._opens[True] > self._opens[False]

    def _stop_if_most_are_cut_off(self, reply: StoredReply) -> None:
        self._cut_off += 1
        self._cut_by_context += reply.met_context
        if self._cut_off > FIRST_ROWS / 2:
            is_limited = self._cut_by_context >= self._cut_off / 2
            first = min(self._started, FIRST_ROWS)
            error = diagnosis.cut_off_error(self._cut_off, first, reply.budget or 0, is_limited)
            raise BenedectError(in_inspects_words(str(error)))


def _may_be_thinking(reply: Reply) -> bool:
    is_clear = _shows_open_block(reply) or thinking.has_thought(reply.attempt.text)
    return reply.attempt.finish_reason == "length" and not is_clear


def _shows_open_block(reply: Reply) -> bool:
    return reply.thinking_was_removed or thinking.starts_inside(reply.attempt.text)


def _turns(messages: list[ChatMessage]) -> list[tuple[str, str]]:
    return [(message.role, message.text) for message in messages]
