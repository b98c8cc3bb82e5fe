"""The task class of every kind that is answered in words."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from lm_eval.api.instance import Instance

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect import diagnosis, readings
from lm_eval_tasks.benedect.harness.generation import generate
from lm_eval_tasks.benedect.harness.interception import Ask
from lm_eval_tasks.benedect.harness.scoring import filter_entries
from lm_eval_tasks.benedect.harness.task import BenedectTask
from lm_eval_tasks.benedect.kinds.base import UNREADABLE, Answer, TextKind
from lm_eval_tasks.benedect.prompts import Doc

# Some back ends prefer these to our max_gen_toks, and others ignore them beside it.
_BUDGET_ALIASES = ("max_new_tokens", "max_tokens", "max_completion_tokens")


class TextTask(BenedectTask):
    kind: TextKind

    def __init__(self, config: dict[str, Any]) -> None:
        # By doc. Filled as lm-eval applies the filters.
        self._read: dict[str, Answer] = {}
        super().__init__(config)

    def scoring_entries(self) -> dict[str, Any]:
        def label(doc: Doc, text: str) -> str:
            answer = self.kind.read(self.own_prompt, doc, text)
            self._read.setdefault(answer.id, answer)
            return answer.label

        readers = {self.kind.main_filter: label, **self.kind.other_filters(self.own_prompt)}
        return super().scoring_entries() | filter_entries(readers)

    def doc_iterator(self, **options: Any) -> Iterator[tuple[int, Doc]]:
        """Once the answers are read, these are the docs that lm-eval logs."""
        for place, doc in super().doc_iterator(**options):
            answer = self._read.get(doc[self.kind.id_column])
            note = {readings.KEY: readings.note_on(self.config.task, answer)} if answer else {}
            yield place, {**doc, **note} if note else doc

    def prepare(self) -> None:
        shots = len(self.fewshot_cfg.samples or [])
        if (self.config.num_fewshot or 0) > shots:
            raise BenedectError(
                f"{self.config.task} has {shots} shots, so --num_fewshot can be at most that."
            )
        options = self.config.generation_kwargs
        for alias in _BUDGET_ALIASES:
            if budget := options.pop(alias, None):
                options["max_gen_toks"] = budget

    def build_all_requests(self, **options: Any) -> None:
        self._read.clear()
        super().build_all_requests(**options)
        self._count_overlong_prompts()

    def answer(self, lm: Any, ask: Ask, requests: list[Instance]) -> list[str]:
        return generate(lm, ask, requests, chat=self.record["chat"])

    def _count_overlong_prompts(self) -> None:
        # Chat messages go to a server, which refuses what is too long.
        if (limit := self.model.max_length) is None or not isinstance(
            self.instances[0].args[0], str
        ):
            return
        alike: dict[tuple[str | None, int], list[str]] = defaultdict(list)
        for request in self.instances:
            prompt, options = request.args[:2]
            room = self._room(limit, options["max_gen_toks"])
            alike[self.kind.own_prompt_of(request.doc), room].append(prompt)
        overlong: Counter[int] = Counter()
        for (_, room), prompts in alike.items():
            overlong[room] += self.model.count_overlong(prompts, room)
        overlong = +self.model.total(overlong)
        total = self.model.total(Counter(prompts=len(self.instances)))["prompts"]
        self.record["prompts_cut"] = overlong.total()
        if overlong:
            self.warn(diagnosis.overlong_warning(overlong.total(), total, sorted(overlong)))

    def _room(self, limit: int, budget: int) -> int:
        room = limit if self.model.is_encoder_decoder else limit - budget
        if room < 1:
            raise BenedectError(
                f"max_gen_toks={budget:,} leaves no room for a prompt in the model's {limit:,} "
                "tokens. Raise max_length in --model_args, or lower max_gen_toks in --gen_kwargs."
            )
        return room

    def apply_filters(self) -> None:
        super().apply_filters()
        reasons = Counter(a.rule for a in self._read.values() if a.label == UNREADABLE)
        reasons = self.model.total(reasons + Counter(answers=len(self._read)))
        answers = reasons.pop("answers", 0)
        self.record["unreadable"] = dict(reasons)
        warnings = diagnosis.cautions(
            reasons["cut_off"], self.record.get("prompts_cut", 0), answers
        )
        if unreadable := diagnosis.unreadable_warning(reasons, answers):
            warnings.append(unreadable)
        if warnings:
            self.warn(" ".join(warnings))
