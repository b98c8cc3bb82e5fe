"""What all our tasks share: they load the named data, sign the results, and guard the run."""

import logging
from collections import Counter
from collections.abc import Callable
from typing import Any

import pyarrow as pa
from datasets import Dataset
from lm_eval.api.instance import Instance
from more_itertools import first

from benedect_data.dataset.edition import DOCUMENT_NAMES, NAMES
from benedect_data.exceptions import BenedectError
from benedect_data.named import chosen, resolve
from benedect_data.seeding import digest
from benedect_scoring.kinds import KINDS
from benedect_scoring.prompts import Doc
from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness import lm_eval_version
from lm_eval_tasks.benedect.harness.attempts import ATTEMPTS_KEY
from lm_eval_tasks.benedect.harness.backends import adapter_for
from lm_eval_tasks.benedect.harness.diagnosis import UnusableAnswersError
from lm_eval_tasks.benedect.harness.interception import intercept
from lm_eval_tasks.benedect.harness.invocation import current_invocation
from lm_eval_tasks.benedect.harness.resuming.kept_answers import KeptAnswers
from lm_eval_tasks.benedect.harness.resuming.saving import after_saving
from lm_eval_tasks.benedect.harness.samples import with_details
from lm_eval_tasks.benedect.harness.scoring import (
    answer_in,
    filter_entries,
    metric_entries,
    values_of,
)
from lm_eval_tasks.benedect.harness.task_files import prompt_in
from lm_eval_tasks.benedect.harness.templates import CompilingTask

# Under lm-eval's logger, so that its verbosity applies.
logger = logging.getLogger("lm_eval.benedect")

DATA_KEY = "benedect_data"


class BenedectTask(CompilingTask):
    def __init__(self, config: dict[str, Any]) -> None:
        if objection := lm_eval_version.objection():
            raise BenedectError(objection)
        self.kind: Any = KINDS[config["kind"]](prompt_in(config))
        given = _ours_in(config.get("metadata") or {})
        self.given = _ours_in(current_invocation().dropped_metadata()) | given
        data = chosen(str(self.given[DATA_KEY]) if DATA_KEY in self.given else None)
        if data in NAMES:  # before it is downloaded or generated
            self.kind.check_fit(data, has_documents=data in DOCUMENT_NAMES)
        self.edition = resolve(data)
        # Those of the last run, which its attempts and tokens decide.
        self.metrics = self.kind.metrics
        self.backend = adapter_for(None)
        self._docs = self.kind.docs(self.edition)
        self._unscored: str | None = None
        # What ends the resuming of this run, once it has its results.
        self._on_results: Callable[[], None] = lambda: None
        # Stored in results_*.json, where reports read it.
        self.record: dict[str, Any] = {
            "task_version": TASK_VERSION,
            "signature": self.edition.signature,
            "labels_hash": self.edition.labels_hash,
            "floors": self.edition.stats.floors.model_dump(),
        }
        if rotation := first(self.kind.prompts.values()).rotation:
            self.record["rotation"] = rotation
        self._record_of_data = dict(self.record)
        # lm-eval merges --model_args, tokens included, into the metadata: keep none of it.
        metadata = {"version": f"{TASK_VERSION}+{self.edition.signature}", "benedect": self.record}
        settings = {key: value for key, value in config.items() if key not in ("class", "kind")}
        scoring = metric_entries(self.kind) | filter_entries(self.kind)
        super().__init__(config={**settings, **scoring, "metadata": metadata})

    def download(self, *args: Any, **kwargs: Any) -> None:
        # Without a fingerprint it would pickle the whole table to make one.
        docs = Dataset(pa.Table.from_pylist(self._docs), fingerprint=self.edition.hash)
        self.dataset = {"test": docs}

    @property
    def eval_docs(self) -> Any:
        # As a list, since a training loop goes through them again and again. Only lm-eval's
        # constructor needs a Dataset, for its features.
        as_list = hasattr(self, "features") and not self.config.process_docs
        return self._docs if as_list else super().eval_docs

    def process_results(self, doc: Doc, results: Any) -> dict[str, Any]:
        answer = answer_in(self.kind, doc, results)
        if "bypass" in self._metric_fn_list:  # --predict_only, where lm-eval would count no docs
            return with_details({"bypass": 0}, answer)
        values = values_of(answer, self.metrics)
        return with_details(
            dict.fromkeys(values) if answer.id == self._unscored else values, answer
        )

    def dump_config(self) -> dict[str, Any]:
        config = super().dump_config()
        listed = [entry for entry in config["metric_list"] if self._has_metric(entry["metric"])]
        return config | {"metric_list": listed}

    def higher_is_better(self) -> dict[str, bool]:
        known = super().higher_is_better().items()
        return {name: is_higher for name, is_higher in known if self._has_metric(name)}

    def _has_metric(self, name: str) -> bool:
        return name.removesuffix("_stderr") in ("bypass", *(metric.name for metric in self.metrics))

    def fewshot_docs(self) -> Any:
        # Without shots of our own, lm-eval would copy the whole test set to draw from.
        return super().fewshot_docs() if self.fewshot_cfg.samples else None

    def warn(self, message: str) -> None:
        logger.warning("%s: %s", self.config.task, message)

    def build_all_requests(self, **options: Any) -> None:
        invocation, chat = current_invocation(), bool(options.get("apply_chat_template"))
        invocation.hide_keys()
        self.backend = adapter_for(invocation.lm)
        self.backend.check(chat, generates=self.OUTPUT_TYPE == "generate_until")
        self._check_balance(options.get("samples"))
        self._unscored = self._without_twin(options.get("limit"))
        # A training loop runs one task again and again, and each run has its own findings.
        self.record = {**self._record_of_data, "chat": chat}
        self.config.metadata = {**self.config.metadata, "benedect": self.record}
        self.prepare()
        if not options.get("rank"):
            self._log_data()
        with self.backend.building_prompts():
            key = self._request_key(options)
            super().build_all_requests(**options | {"tokenizer_name": key})
        self.check_requests()
        asked = ("limit", "system_instruction", "fewshot_as_multiturn")
        self._run_key = digest(
            key, self.config.num_fewshot, self.given.get(ATTEMPTS_KEY), *map(options.get, asked)
        )
        if invocation.lm is not None:
            intercept(invocation.lm, self)

    def _request_key(self, options: dict[str, Any]) -> str:
        """`tokenizer_name` is used only in the key of --cache_requests, which ignores all these."""
        chat_template = options.get("chat_template")
        return digest(
            options.get("tokenizer_name"),
            options.get("samples"),
            chat_template and chat_template([{"role": "user", "content": "?"}]),
            self.config.metadata["version"],
            self.edition.labels_hash,
            self.config.doc_to_text,
            self.record.get("rotation"),
            self.config.generation_kwargs,
            self.backend.max_length,
            self.backend.encode("Is 1,234.5 right?\nNo, it isn't."),
        )

    def _check_balance(self, samples: list[int] | None) -> None:
        """On any other mix, a model that always says the same would not score 50%."""
        if not samples:
            return
        if len(set(samples)) < len(samples) or not set(samples) <= set(range(len(self._docs))):
            raise BenedectError(
                f"--samples for {self.config.task} must be different numbers from 0 to "
                f"{len(self._docs) - 1}."
            )
        docs = [self._docs[index] for index in samples]
        correct, errors = (
            Counter(self.kind.own_prompt_of(doc) for doc in docs if self.kind.is_error(doc) is side)
            for side in (False, True)
        )
        if correct != errors:
            raise BenedectError(
                f"--samples for {self.config.task} has {correct.total():,} correct passages and "
                f"{errors.total():,} with an error. Unless each prompt has as many of both, "
                "guessing would pay. Take both twins of a pair: rows 0 and 1, 2 and 3, and so on."
            )

    def _without_twin(self, limit: int | None) -> str | None:
        """The id of the last row of an odd --limit, with which always-yes would score over 50%."""
        if not limit or limit % 2 == 0 or limit > len(self._docs):
            return None
        last = self._docs[limit - 1]
        return None if self.kind.is_error(last) is None else last[self.kind.id_column]

    def apply_filters(self) -> None:
        if self.backend.lm is None:  # the answers have come some other way
            raise BenedectError(
                "benedect cannot reach the model that lm-eval is running, and without that it "
                "cannot tell thinking from answers or fit passages to the model. Run the task "
                "through the lm_eval command, simple_evaluate or evaluate."
            )
        super().apply_filters()

    def prepare(self) -> None:
        """Checks and settles the task's options, on every rank."""

    def check_requests(self) -> None:
        """Stops the run, on every rank, if the requests that were built cannot be answered."""

    def respond(self, requests: list[Instance], tasks: dict[str, "BenedectTask"]) -> list[Any]:
        """`answer`, with the answers kept until the run has its results."""
        invocation = current_invocation()
        asked = digest(*sorted((name, task._run_key) for name, task in tasks.items()))
        if kept := KeptAnswers.open(self.backend, invocation, asked):
            self.backend.kept, self.backend.is_resumed = kept, kept.is_resumed
            if invocation.tracker:
                after_saving(invocation.tracker, kept.close)
            else:
                self._on_results = kept.close
        try:
            return self.answer(requests, tasks)
        except UnusableAnswersError:
            if kept:  # the cure may lie with a server, and leave the command as it is
                kept.close()
            raise
        finally:
            self.backend.kept = None

    def aggregation(self) -> dict[str, Any]:
        """lm-eval calls it on the first rank, when it has the scores of all."""
        on_results, self._on_results = self._on_results, lambda: None
        on_results()
        return super().aggregation()

    def answer(self, requests: list[Instance], tasks: dict[str, Any]) -> list[Any]:
        """Has the back end answer the requests of all our tasks that are of this type."""
        raise NotImplementedError

    def _log_data(self) -> None:
        left_out = [note for note in self.edition.origin.notes if note.startswith("Left out")]
        logger.info("%s: data %s. %s", self.config.task, self.edition.signature, " ".join(left_out))
        if self._unscored:
            self.warn("--limit is odd, so the last row has no twin, and is not scored.")
        if objection := self.kind.objection_to(self.edition):
            self.warn(objection)

    def caution(self, message: str) -> None:
        """Warns now, and has reports show it beside the score."""
        self.record.setdefault("cautions", []).append(message)
        self.warn(message)


def _ours_in(metadata: dict[str, Any]) -> dict[str, Any]:
    ours = {key: value for key, value in metadata.items() if key.lower().startswith("bened")}
    if misspelt := sorted(ours.keys() - {DATA_KEY, ATTEMPTS_KEY}):
        raise BenedectError(
            f"--metadata has {misspelt[0]}; the data is named by {DATA_KEY}, and the number of "
            f"attempts by {ATTEMPTS_KEY}."
        )
    if ours.get(DATA_KEY) == "":
        raise BenedectError(f"--metadata {DATA_KEY} is empty. Give it a name or a path.")
    return {key: value for key, value in ours.items() if value is not None}
