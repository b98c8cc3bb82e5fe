"""Tasks scored by likelihood, which show a signal in models too small to answer in words."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
from datasets import Dataset
from lm_eval.api.instance import Instance

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect import diagnosis
from lm_eval_tasks.benedect.harness.interception import Ask
from lm_eval_tasks.benedect.harness.task import BenedectTask
from lm_eval_tasks.benedect.harness.tokens import without_appended_eos
from lm_eval_tasks.benedect.metrics import likelihood_fault
from lm_eval_tasks.benedect.prompts import Doc
from lm_eval_tasks.benedect.verdict.thinking import skipping_thinking

# Context and continuation.
Request = tuple[str, str]

# For a back end that does not tell its limit: about what 512 tokens of prose hold.
_FALLBACK_CHARACTERS = 1500
# A chat model that gives both yes and no less than this means to begin with something else.
_LIKELY_ENOUGH = 1e-3


class LikelihoodTask(BenedectTask):
    """Shortens a long passage around its target. lm-eval would cut from the left, target or not."""

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__(config)
        # A training loop runs the task again and again, so rows leave Arrow only once.
        self._rows = self.task_docs.to_list()

    @property
    def eval_docs(self) -> Any:
        return getattr(self, "_rows", None) or super().eval_docs

    def requests_for(self, doc: Doc) -> list[Request]:
        raise NotImplementedError

    def prepare(self) -> None:
        self.limit = self.model.max_length

    def announce(self) -> None:
        super().announce()
        if self.model.sums_in_half_precision:
            self.caution(diagnosis.HALF_PRECISION_SUMS)

    def build_all_requests(self, **options: Any) -> None:
        self.options = options
        super().build_all_requests(**options)
        del self.options  # whose chat template would keep the model in memory
        shortened = {r.doc_id for r in self.instances if r.doc.get("shortened")}
        count = self.model.total(Counter(shortened=len(shortened)))["shortened"]
        self.record["passages_shortened"] = count
        if count:
            self.warn(f"{count:,} passages were shortened around the target to fit the model.")

    def construct_requests(self, doc: Doc, ctx: object, **kwargs: Any) -> list[Instance]:
        for candidate in _ever_shorter(doc):
            requests = self.requests_for(candidate)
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

    def _fits(self, request: Request) -> bool:
        text = "".join(request)
        return (
            self.model.fits(text, self.limit) if self.limit else len(text) <= _FALLBACK_CHARACTERS
        )

    def answer(self, lm: Any, ask: Ask, requests: list[Instance]) -> list[Any]:
        with without_appended_eos(lm):
            return ask(requests)

    def likelihoods_by_doc(self) -> list[list[float]]:
        docs: dict[int, list[float]] = defaultdict(list)
        for request in self.instances:
            docs[request.doc_id].append(request.resps[0][0])
        return list(docs.values())

    def apply_filters(self) -> None:
        super().apply_filters()
        docs = self.likelihoods_by_doc()
        for doc in docs:
            if all(map(math.isfinite, doc)) and (fault := likelihood_fault(doc)):
                raise BenedectError(f"{self.config.task} cannot be scored: its {fault}")
        # Divergence is a finding about the model, and must not end its training.
        faults = self.model.total(Counter(filter(None, map(likelihood_fault, docs))))
        for fault, count in faults.items():
            self.warn(f"On {count:,} docs the {fault}")

    def process_results(self, doc: Doc, results: Sequence[tuple[float, bool]]) -> dict[str, Any]:
        if "bypass" in self._metric_fn_list:  # --predict_only, where lm-eval would count no docs
            return {"bypass": 0}
        return super().process_results(doc, results)


class PairsTask(LikelihoodTask):
    """One doc a pair: its correct row, with the twin's number and labels."""

    def download(self, *args: Any, **kwargs: Any) -> None:
        table = self.edition.table
        correct, error = (table.take(pa.array(range(first, len(table), 2))) for first in (0, 1))
        docs = error.drop_columns(["id", "is_error"]).append_column("error_number", error["number"])
        for name in ("passage", "number", "end"):
            docs = docs.set_column(docs.column_names.index(name), name, correct[name])
        docs = docs.append_column("cluster", pa.array(self.edition.pair_clusters.values()))
        self.dataset = {"test": Dataset(docs, fingerprint=self.edition.hash)}

    def announce(self) -> None:
        super().announce()
        if not self.edition.stats.floors.matched:
            self.warn(
                f"{self.edition.name} does not have matched errors, so the numbers' own likelihood "
                "inflates this score: on the paper's errors, the shorter number wins about 76%. "
                "Use public-matched, official-matched or `benedect build --errors matched`."
            )

    def requests_for(self, doc: Doc) -> list[Request]:
        passage, start, end = doc["passage"], doc["start"], doc["end"]
        # Split before the target's word, where no token can span context and continuation.
        split = len(passage[: max(passage.rfind(" ", 0, start), 0)].rstrip())
        return [
            (passage[:split], passage[split:start] + number + passage[end:])
            for number in (doc["number"], doc["error_number"])
        ]


class YesNoTask(LikelihoodTask):
    def requests_for(self, doc: Doc) -> list[Request]:
        framing = ("system_instruction", "apply_chat_template", "chat_template")
        options = {name: self.options.get(name) for name in framing}
        context = self.fewshot_context(doc=doc, num_fewshot=0, **options)
        if options["apply_chat_template"] and isinstance(context, str):
            context = skipping_thinking(context, doc["passage"])
        space = "" if options["apply_chat_template"] else " "
        return [(context, space + answer) for answer in ("yes", "Yes", "no", "No")]

    def apply_filters(self) -> None:
        super().apply_filters()
        docs = self.likelihoods_by_doc()
        unlikely = sum(max(doc) < math.log(_LIKELY_ENOUGH) for doc in docs)
        counts = self.model.total(Counter(unlikely=unlikely, docs=len(docs)))
        if self.record["chat"] and counts["unlikely"] > counts["docs"] / 2:
            self.caution(diagnosis.NO_DIRECT_ANSWER)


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
