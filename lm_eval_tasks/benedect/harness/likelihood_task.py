"""The task class of every kind that is scored by likelihood."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from lm_eval.api.instance import Instance

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect import diagnosis
from lm_eval_tasks.benedect.harness.interception import Ask
from lm_eval_tasks.benedect.harness.task import BenedectTask
from lm_eval_tasks.benedect.harness.tokens import without_appended_eos
from lm_eval_tasks.benedect.kinds.base import LikelihoodKind, Request
from lm_eval_tasks.benedect.prompts import Doc

# For a back end that does not tell its limit: about what 512 tokens of prose hold.
_FALLBACK_CHARACTERS = 1500


class LikelihoodTask(BenedectTask):
    """Shortens a long passage around its target. lm-eval would cut from the left, target or not."""

    kind: LikelihoodKind

    def prepare(self) -> None:
        self._limit = self.model.max_length

    def announce(self) -> None:
        super().announce()
        if self.model.sums_in_half_precision:
            self.caution(diagnosis.HALF_PRECISION_SUMS)

    def build_all_requests(self, **options: Any) -> None:
        framing = ("system_instruction", "apply_chat_template", "chat_template")
        self._framing = {name: options.get(name) for name in framing}
        super().build_all_requests(**options)
        del self._framing  # whose chat template would keep the model in memory
        shortened = {r.doc_id for r in self.instances if r.doc.get("shortened")}
        count = self.model.total(Counter(shortened=len(shortened)))["shortened"]
        self.record["passages_shortened"] = count
        if count:
            self.warn(f"{count:,} passages were shortened around the target to fit the model.")

    def construct_requests(self, doc: Doc, ctx: object, **kwargs: Any) -> list[Instance]:
        for candidate in _ever_shorter(doc):
            requests = self.kind.requests(candidate, self._prompt_for, self.record["chat"])
            if all(map(self._fits, requests)):
                marked = doc if candidate is doc else {**doc, "shortened": True}
                return [
                    Instance("loglikelihood", marked, request, index, kwargs["metadata"])
                    for index, request in enumerate(requests)
                ]
        raise BenedectError(
            "The model's length limit leaves no room for a passage. "
            "Raise max_length in --model_args."
        )

    def answer(self, lm: Any, ask: Ask, requests: list[Instance]) -> list[Any]:
        with without_appended_eos(lm):
            return ask(requests)

    def apply_filters(self) -> None:
        super().apply_filters()
        by_doc: dict[int, list[float]] = defaultdict(list)
        for request in self.instances:
            by_doc[request.doc_id].append(request.resps[0][0])
        self._check_for_faults([*by_doc.values()])
        doubts = Counter(self.kind.doubt(doc, self.record["chat"]) or "" for doc in by_doc.values())
        doubts = self.model.total(doubts)
        for doubt, count in doubts.items():
            if doubt and count > doubts.total() / 2:
                self.caution(doubt)

    def _check_for_faults(self, docs: list[list[float]]) -> None:
        for doc in docs:
            if all(map(math.isfinite, doc)) and (fault := self.kind.fault(doc)):
                raise BenedectError(f"{self.config.task} cannot be scored: its {fault}")
        # Divergence is a finding about the model, and must not end its training.
        faults = self.model.total(Counter(filter(None, map(self.kind.fault, docs))))
        for fault, count in faults.items():
            self.warn(f"On {count:,} docs the {fault}")

    def _prompt_for(self, doc: Doc) -> str:
        prompt = self.fewshot_context(doc=doc, num_fewshot=0, **self._framing)
        if not isinstance(prompt, str):
            raise BenedectError(
                f"{self.config.task} needs the chat template as text. Give the back end a "
                "Hugging Face tokenizer, or leave out --apply_chat_template."
            )
        return prompt

    def _fits(self, request: Request) -> bool:
        text = "".join(request)
        if self._limit:
            return self.model.fits(text, self._limit)
        return len(text) <= _FALLBACK_CHARACTERS


def _ever_shorter(doc: Doc) -> Iterator[Doc]:
    """The doc, then cuts at spaces that keep twice as much before the target as after it."""
    yield doc
    passage, start, end = doc["passage"], doc["start"], doc["end"]
    reach = max(start // 2, len(passage) - end) + 1
    while reach:
        reach = reach * 9 // 10
        first, last = max(start - 2 * reach, 0), end + reach
        if first > 0:
            first = passage.find(" ", first, start) + 1 or first
        if last < len(passage) and (space := passage.rfind(" ", end, last)) >= 0:
            last = space
        yield {**doc, "passage": passage[first:last], "start": start - first, "end": end - first}
