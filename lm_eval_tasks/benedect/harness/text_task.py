"""The task class of every kind that is answered in words."""

from collections import Counter
from typing import Any

from lm_eval.api.instance import Instance

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect import diagnosis
from lm_eval_tasks.benedect.harness.generation import generate
from lm_eval_tasks.benedect.harness.interception import Ask
from lm_eval_tasks.benedect.harness.scoring import filter_entries
from lm_eval_tasks.benedect.harness.task import BenedectTask
from lm_eval_tasks.benedect.kinds.base import UNREADABLE, TextKind

# Some back ends prefer these to our max_gen_toks, and others ignore them beside it.
_BUDGET_ALIASES = ("max_new_tokens", "max_tokens", "max_completion_tokens")


class TextTask(BenedectTask):
    kind: TextKind

    def scoring_entries(self) -> dict[str, Any]:
        return super().scoring_entries() | filter_entries(self.kind, self.own_prompt)

    def prepare(self) -> None:
        shots = len(self.fewshot_cfg.samples or [])
        if (self.config.num_fewshot or 0) > shots:
            raise BenedectError(
                f"{self.config.task} has {shots} shots, so --num_fewshot can be at most that."
            )
        options = self.config.generation_kwargs
        for alias in _BUDGET_ALIASES:
            options["max_gen_toks"] = options.pop(alias, None) or options["max_gen_toks"]

    def build_all_requests(self, **options: Any) -> None:
        super().build_all_requests(**options)
        self._count_overlong_prompts()

    def answer(self, lm: Any, ask: Ask, requests: list[Instance]) -> list[str]:
        return generate(lm, ask, requests, chat=self.record["chat"])

    def _count_overlong_prompts(self) -> None:
        prompts = [request.args[0] for request in self.instances]
        # Chat messages go to a server, which refuses what is too long.
        if (limit := self.model.max_length) is None or not isinstance(prompts[0], str):
            return
        budget = self.config.generation_kwargs["max_gen_toks"]
        room = limit if self.model.is_encoder_decoder else limit - budget
        if room < 1:
            raise BenedectError(
                f"max_gen_toks={budget:,} leaves no room for a prompt in the model's {limit:,} "
                "tokens. Raise max_length in --model_args, or lower max_gen_toks in --gen_kwargs."
            )
        overlong = self.model.count_overlong(prompts, room)
        counts = self.model.total(Counter(overlong=overlong, prompts=len(prompts)))
        self.record["prompts_cut"] = counts["overlong"]
        if counts["overlong"]:
            self.warn(diagnosis.overlong_warning(counts["overlong"], counts["prompts"], room))

    def apply_filters(self) -> None:
        super().apply_filters()
        reasons = Counter(
            self.kind.read(self.own_prompt, r.doc, r.resps[0]).rule
            for r in self.instances
            if r.filtered_resps[self.kind.main_filter] == UNREADABLE
        )
        reasons = self.model.total(reasons + Counter(answers=len(self.instances)))
        answers = reasons.pop("answers", 0)
        self.record["unreadable"] = dict(reasons)
        warnings = diagnosis.cautions(
            reasons["cut_off"], self.record.get("prompts_cut", 0), answers
        )
        if unreadable := diagnosis.unreadable_warning(reasons, answers):
            warnings.append(unreadable)
        if warnings:
            self.warn(" ".join(warnings))
