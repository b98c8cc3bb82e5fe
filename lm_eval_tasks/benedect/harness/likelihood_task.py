"""The task class of every kind that is scored by likelihood."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from lm_eval.api.instance import Instance
from more_itertools import map_reduce, unique_everseen

from benedect_data.exceptions import BenedectError
from benedect_data.text.sentences import split_sentences
from benedect_scoring.kinds.base import LikelihoodKind, fault_in
from benedect_scoring.prompts import Doc
from lm_eval_tasks.benedect.harness import diagnosis
from lm_eval_tasks.benedect.harness.prompt_lengths import fits
from lm_eval_tasks.benedect.harness.task import BenedectTask


class LikelihoodTask(BenedectTask):
    """Shortens a long passage around its proof. lm-eval would cut from the left, proof or not."""

    kind: LikelihoodKind

    def build_all_requests(self, **options: Any) -> None:
        framing = ("system_instruction", "apply_chat_template", "chat_template")
        self._framing = {name: options.get(name) for name in framing}
        try:
            super().build_all_requests(**options)
        finally:
            del self._framing  # whose chat template would keep the model in memory

    def construct_requests(self, doc: Doc, ctx: object, **kwargs: Any) -> list[Instance]:
        limit = self.backend.max_length
        for candidate in _shortenings(doc):
            requests = self.kind.requests(candidate, self._prompt_for, self.record["chat"])
            if limit is None or all(fits(self.backend, "".join(r), limit) for r in requests):
                marked = doc if candidate is doc else {**doc, "shortened": True}
                break
        else:  # --cache_requests also builds docs beyond --limit, so the run may not stop yet
            marked = {**doc, "overlong": True}
        return [
            Instance("loglikelihood", marked, request, index, kwargs["metadata"])
            for index, request in enumerate(requests)
        ]

    def check_requests(self) -> None:
        docs = {request.doc_id: request.doc for request in self.instances}.values()
        counts = (sum(mark in doc for doc in docs) for mark in ("overlong", "shortened"))
        overlong, shortened, total = self.backend.sums(*counts, len(docs))
        if overlong:
            limit = self.backend.max_length or 0
            raise diagnosis.overlong_error(self.config.task, overlong, total, limit, budget=0)
        self.record["passages_shortened"] = shortened

    def answer(self, requests: list[Instance], tasks: dict[str, Any]) -> list[Any]:
        results = self.backend.loglikelihoods(requests)
        pairs = unique_everseen(zip(requests, results, strict=True), lambda pair: id(pair[0]))
        by_doc = map_reduce(pairs, lambda p: (p[0].task_name, p[0].doc_id), lambda p: p[1][0])
        for (task, _), doc in by_doc.items():
            if all(map(math.isfinite, doc)) and (fault := fault_in(doc)):
                raise diagnosis.UnusableAnswersError(f"{task} cannot be scored: its {fault}")
        return results

    def apply_filters(self) -> None:
        super().apply_filters()
        by_doc: dict[int, list[float]] = defaultdict(list)
        for request in self.instances:
            by_doc[request.doc_id].append(request.resps[0][0])
        self._warn_of_faults([*by_doc.values()])
        own = (self.kind.caution(doc, self.record["chat"]) or "" for doc in by_doc.values())
        cautions = self.backend.total(Counter(own))
        for caution, count in cautions.items():
            if caution and count > cautions.total() / 2:
                self.caution(caution)

    def _warn_of_faults(self, docs: list[list[float]]) -> None:
        # Divergence is a finding about the model, and must not end its training.
        faults = self.backend.total(Counter(filter(None, map(fault_in, docs))))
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


def _shortenings(doc: Doc) -> Iterator[Doc]:
    """The doc, and then ever less of what lies around its proof. Without one, any word may matter.

    A cut keeps whole paragraphs before the proof, since they say whose figures follow, and whole
    sentences after it.
    """
    yield doc
    if not doc.get("proof"):
        return
    passage, spans = doc["passage"], [doc, *doc["proof"]["operands"]]
    start, end = min(span["start"] for span in spans), max(span["end"] for span in spans)
    reach = max(start, len(passage) - end)
    while reach:
        reach = reach * 4 // 5
        first = passage.rfind("\n", 0, max(start - reach, 0)) + 1
        rest_of_line = passage[end + reach // 2 :].partition("\n")[0]
        last = end + reach // 2 + len(split_sentences(rest_of_line)[0])
        moved = {name: doc[name] - first for name in ("start", "end")}
        yield {**doc, **moved, "passage": passage[first:last]}
