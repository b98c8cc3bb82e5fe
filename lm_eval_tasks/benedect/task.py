"""The task classes: they load the named data, sign the results with it, and guard the run."""

import logging
from collections import Counter
from typing import Any

from datasets import Dataset
from lm_eval.api.task import ConfigurableTask

from benedect_data.errors import BenedectError
from benedect_data.named import resolve
from benedect_data.seeding import digest
from lm_eval_tasks.benedect import diagnosis
from lm_eval_tasks.benedect.prompts import TASK_VERSION, Asks
from lm_eval_tasks.benedect.running_model import RunningModel
from lm_eval_tasks.benedect.verdict import read_verdict

# Under lm-eval's logger, so that its verbosity applies.
logger = logging.getLogger("lm_eval.benedect")

DATA_KEY = "benedect_data"


class BenedectTask(ConfigurableTask):
    def __init__(self, config: dict[str, Any]) -> None:
        # lm-eval merges --model_args, tokens included, into the metadata: keep only our key.
        given = config.get("metadata") or {}
        if misspelt := [
            key for key in given if key.lower().startswith("bened") and key != DATA_KEY
        ]:
            raise BenedectError(f"--metadata has {misspelt[0]}; the data is named by {DATA_KEY}.")
        data = given.get(DATA_KEY)
        if data == "":
            raise BenedectError(f"--metadata {DATA_KEY} is empty. Give it a name or a path.")
        self.edition = resolve(None if data is None else str(data))
        # Stored in results_*.json, where reports read it.
        self.record: dict[str, Any] = {
            "task_version": TASK_VERSION,
            "signature": self.edition.signature,
            "floors": self.edition.stats.floors.model_dump(),
        }
        metadata = {"version": f"{TASK_VERSION}+{self.edition.signature}", "benedect": self.record}
        settings = {key: value for key, value in config.items() if key != "class"}
        super().__init__(config={**settings, "metadata": metadata})
        self.model = RunningModel(None)

    def download(self, *args: Any, **kwargs: Any) -> None:
        clusters = [doc["cluster"] for doc in self.edition.docs]
        docs = self.edition.table.append_column("cluster", [clusters])
        self.dataset = {"test": Dataset(docs, fingerprint=self.edition.hash)}

    def fewshot_docs(self) -> Any:
        # Without shots of our own, lm-eval would copy the whole test set to draw from.
        return super().fewshot_docs() if self.fewshot_cfg.samples else None

    def warn(self, message: str) -> None:
        logger.warning("%s: %s", self.config.task, message)

    def build_all_requests(self, **options: Any) -> None:
        self.model = RunningModel.find()
        if not options.get("rank"):
            self.announce()
        # `tokenizer_name` is used only as part of the request cache's key, which ignores all these.
        options["tokenizer_name"] = digest(
            options.get("tokenizer_name"),
            options.get("samples"),
            self.config.metadata["version"],
            self.config.doc_to_text,
            self.config.generation_kwargs,
            self.cache_key(),
        )
        super().build_all_requests(**options)

    def announce(self) -> None:
        left_out = [note for note in self.edition.origin.notes if note.startswith("Left out")]
        logger.info("%s: data %s. %s", self.config.task, self.edition.signature, " ".join(left_out))
        if self.model.has_overwritten_output_layer:
            self.record["broken"] = diagnosis.OVERWRITTEN_OUTPUT_LAYER
            self.warn(diagnosis.OVERWRITTEN_OUTPUT_LAYER)

    def cache_key(self) -> object:
        """Whatever else the requests depend on."""
        return None


class VerdictTask(BenedectTask):
    """One of the paper's prompts, answered in text."""

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__(config)
        answer = self.doc_to_target({"is_error": True})
        self.asks: Asks = "error" if "yes" in answer.lower() else "correct"
        self.record["asks"] = self.asks

    def build_all_requests(self, **options: Any) -> None:
        shots = len(self.fewshot_cfg.samples or [])
        if (self.config.num_fewshot or 0) > shots:
            raise BenedectError(
                f"{self.config.task} has {shots} shots, so --num_fewshot can be at most that."
            )
        super().build_all_requests(**options)
        self._count_overlong_prompts()

    def _count_overlong_prompts(self) -> None:
        if (room := self.model.max_length) is None:
            return
        if not self.model.is_encoder_decoder:
            room -= self.config.generation_kwargs.get("max_gen_toks", 0)
        prompts = [request.args[0] for request in self.instances]
        overlong = sum(isinstance(p, str) and not self.model.fits(p, room) for p in prompts)
        counts = self.model.total(Counter(overlong=overlong, prompts=len(prompts)))
        self.record["prompts_cut"] = counts["overlong"]
        if counts["overlong"]:
            self.warn(diagnosis.overlong_warning(counts["overlong"], counts["prompts"], room))

    def apply_filters(self) -> None:
        super().apply_filters()
        reasons = Counter(
            read_verdict(r.resps[0], self.asks, r.doc["number"], r.doc["passage"]).rule
            for r in self.instances
            if r.filtered_resps.get("flexible") == "unreadable"
        )
        reasons = self.model.total(reasons + Counter(answers=len(self.instances)))
        answers = reasons.pop("answers", 0)
        self.record["unreadable"] = dict(reasons)
        if warning := diagnosis.unreadable_warning(reasons, answers):
            self.warn(warning)
