"""What a run would take, told before it starts: its requests, and their tokens."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from benedect.token_counts import Message, TokenCounter
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_scoring.attempts import MOST_ATTEMPTS
from benedect_scoring.kinds import kind_of, known_tasks
from benedect_scoring.kinds.base import LikelihoodKind, TextKind
from benedect_scoring.prompts import Doc
from lm_eval_tasks.benedect.harness.generation import THINKING_ROOM
from lm_eval_tasks.benedect.harness.task_files import FOLDER, fitting_tasks, settings_in


class Cost(NamedTuple):
    requests: int
    prompt_tokens: int
    longest_prompt: int
    most_answer_tokens: int
    most_answer_tokens_with_thinking: int

    @classmethod
    def total(cls, costs: Iterable["Cost"]) -> "Cost":
        requests, prompt, longest, answer, with_thinking = zip(*costs, strict=True)
        return cls(sum(requests), sum(prompt), max(longest), sum(answer), sum(with_thinking))


@dataclass(frozen=True)
class Plan:
    """The options of a run that change what it takes."""

    attempts: int = 1
    # As lm-eval's: a number of docs, or below 1 a share of them.
    limit: float | None = None
    max_gen_toks: int | None = None
    apply_chat_template: bool = False

    def __post_init__(self) -> None:
        if self.attempts > MOST_ATTEMPTS:
            raise BenedectError(f"--attempts is {self.attempts}. Give at most {MOST_ATTEMPTS}.")
        if self.limit is not None and not 0 < self.limit < math.inf:
            raise BenedectError(
                f"--limit is {self.limit:g}. Give a number of rows, or a share such as 0.1."
            )

    def cost(self, task: str, edition: Edition, counter: TokenCounter) -> Cost:
        kind = kind_of(task)
        docs = kind.docs(edition)
        if self.limit:
            docs = docs[: math.ceil(len(docs) * self.limit) if self.limit < 1 else int(self.limit)]
        lengths = list(counter.counts(self._texts(task, docs, counter)))
        if not isinstance(kind, TextKind):
            return Cost(len(lengths), sum(lengths), max(lengths), 0, 0)
        own = map(kind.budget_for, docs)
        budget = self.attempts * sum(self.max_gen_toks or tokens for tokens in own)
        requests = self.attempts * len(docs)
        room = 0 if self.max_gen_toks else requests * THINKING_ROOM
        return Cost(requests, self.attempts * sum(lengths), max(lengths), budget, budget + room)

    def _texts(self, task: str, docs: Sequence[Doc], counter: TokenCounter) -> Iterator[str]:
        """All that the model reads, for each request of one attempt."""
        kind = kind_of(task)

        def prompt_for(doc: Doc) -> str:
            asking = kind.own_prompt_of(doc) or task
            shots, question = _shots(asking), kind_of(asking).prompt.question(doc)
            if not self.apply_chat_template:
                return "\n\n".join([*map(" ".join, shots), question])
            turns = [*(text for shot in shots for text in shot), question]
            return counter.chat([_message(turn, text) for turn, text in enumerate(turns)])

        for doc in docs:
            if isinstance(kind, LikelihoodKind):
                yield from map("".join, kind.requests(doc, prompt_for, self.apply_chat_template))
            else:
                yield prompt_for(doc)


@cache
def _shots(task: str) -> list[tuple[str, str]]:
    prompt = kind_of(task).prompt
    return [(prompt.question(shot), prompt.answer(shot)) for shot in prompt.shots]


def _message(turn: int, text: str) -> Message:
    return {"role": "assistant" if turn % 2 else "user", "content": text}


def tasks_named(options: Iterable[str], has_documents: bool = False) -> list[str]:
    """As lm-eval's --tasks takes them: tasks, tags and patterns, with commas between.

    A pattern leaves out the tasks for the other kind of data, unless it has only those.
    """
    tags = {task: settings_in(FOLDER / f"{task}.yaml").get("tag", []) for task in known_tasks()}
    found: list[str] = []
    for pattern in ",".join(options).replace(",", " ").split() or [""]:
        matches = [t for t in tags if any(fnmatchcase(name, pattern) for name in (t, *tags[t]))]
        if not matches:
            names = [*sorted({tag for own in tags.values() for tag in own}), *tags]
            raise BenedectError(
                f"{pattern!r} is not a task or a tag. Choose from {', '.join(names)}."
            )
        found += fitting_tasks(matches, has_documents) or matches
    return list(dict.fromkeys(found))
