"""The task class of every kind that is answered in words."""

from collections import Counter, defaultdict
from itertools import compress
from typing import Any

from lm_eval.api.instance import Instance
from more_itertools import flatten, take

from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from benedect_scoring import thinking
from benedect_scoring.kinds.base import TextKind
from benedect_scoring.readings import REFUSED, UNREADABLE
from lm_eval_tasks.benedect.harness import attempts, diagnosis, gen_kwargs
from lm_eval_tasks.benedect.harness.generation import Generation, generate
from lm_eval_tasks.benedect.harness.invocation import current_invocation
from lm_eval_tasks.benedect.harness.prompt_lengths import count_overlong, fits
from lm_eval_tasks.benedect.harness.ranks import gatherer
from lm_eval_tasks.benedect.harness.samples import AttemptText
from lm_eval_tasks.benedect.harness.scoring import answer_in, labels_in, main_filter
from lm_eval_tasks.benedect.harness.smaller_documents import smaller_documents
from lm_eval_tasks.benedect.harness.task import BenedectTask, logger


class TextTask(BenedectTask):
    kind: TextKind[Any]

    def __init__(self, config: dict[str, Any]) -> None:
        # What --gen_kwargs has set, and what a server then got otherwise.
        self._users_options: dict[str, Any] = {}
        self._sent: dict[str, Any] = {}
        # By doc and attempt.
        self._met_context: set[tuple[int | None, int]] = set()
        super().__init__(config)
        self.attempts = attempts.attempts_in(self.given.get(attempts.ATTEMPTS_KEY))

    def set_config(self, key: str, value: Any, update: bool = False) -> None:
        if key == "generation_kwargs":
            self._users_options |= value
        super().set_config(key, value, update)

    def dump_config(self) -> dict[str, Any]:
        config = super().dump_config()
        options = config["generation_kwargs"] | self._sent
        if self.kind.takes_documents and self.has_own_budget:
            options["max_gen_toks"] = gen_kwargs.BY_DOCUMENT
        return config | {"generation_kwargs": options}

    def prepare(self) -> None:
        shots = len(self.fewshot_cfg.samples or [])
        if (self.config.num_fewshot or 0) > shots:
            raise BenedectError(
                f"{self.config.task} has {shots} shots, so --num_fewshot can be at most that."
            )
        gen_kwargs.normalize(options := self.config.generation_kwargs, self._users_options)
        if self.config.repeats > 1:
            raise BenedectError(
                f"{self.config.task} has repeats, of which only the first would be scored. Use "
                f"--metadata {attempts.ATTEMPTS_KEY}={self.config.repeats} instead."
            )
        attempts.require_sampling(self.attempts, {**self.backend.default_sampling, **options})
        self.record["attempts"] = self.attempts
        if attempts.is_sampled(options):
            invocation = current_invocation()
            seeds = (*invocation.seeds, self.backend.seed, options.get("seed"))
            self.record["seed"] = attempts.seed_of_run(seeds, gatherer(self.backend, invocation))
        self._sent = {}

    def build_all_requests(self, **options: Any) -> None:
        super().build_all_requests(**options)
        system = options.get("system_instruction")
        self._is_asked_to_think = self.record["chat"] and self.backend.asks_for_thinking(system)

    @property
    def has_own_budget(self) -> bool:
        """Whether the user has set none, in --gen_kwargs or in a task file that includes ours."""
        stock = {prompt.generation.get("max_gen_toks") for prompt in self.kind.prompts.values()}
        is_stock = self.config.generation_kwargs.get("max_gen_toks") in stock
        return is_stock and not gen_kwargs.sets_budget(self._users_options)

    def check_requests(self) -> None:
        # Chat messages go to a server, whose reply shows whether they fit.
        limit = self.backend.max_length
        if limit is None or not isinstance(self.instances[0].args[0], str):
            return
        alike: dict[tuple[str | None, int], list[str]] = defaultdict(list)
        for request in self.instances:
            prompt, options = request.args[:2]
            budget = 0 if self.backend.is_encoder_decoder else options["max_gen_toks"]
            alike[self.kind.own_prompt_of(request.doc), budget].append(prompt)
        overlong = sum(
            count_overlong(self.backend, prompts, limit - budget)
            for (_, budget), prompts in alike.items()
        )
        overlong, prompts = self.backend.sums(overlong, len(self.instances))
        if overlong:
            budget = max(budget for _, budget in alike)
            cure = self._smaller_documents(limit - budget) if self.kind.takes_documents else None
            raise diagnosis.overlong_error(self.config.task, overlong, prompts, limit, budget, cure)

    def _smaller_documents(self, room: int) -> str:
        first = self.instances[0]
        before, _, after = first.args[0].partition(first.doc["passage"])
        cure = smaller_documents(
            self.edition, lambda passage: fits(self.backend, before + passage + after, room)
        )
        return f"smaller documents. {cure}" if cure else "a model with a longer context."

    def answer(
        self, requests: list[Instance], tasks: dict[str, "TextTask"]
    ) -> list[list[AttemptText]]:
        with_own_budget = {name for name, task in tasks.items() if task.has_own_budget}
        # lm-eval repeats a request to pad a rank.
        rows = {id(row): tasks[row.task_name]._requests_for(row) for row in requests}
        asked = [*flatten(rows.values())]
        try:
            replies = generate(self.backend, asked, self.record["chat"], with_own_budget)
        except diagnosis.LongPromptError as error:
            if not (self.kind.takes_documents and (cure := smaller_documents(self.edition))):
                raise
            raise BenedectError(f"{error} {cure}") from None
        thinks = self._is_thinking_run(replies)
        by_task: dict[str, list[Generation]] = defaultdict(list)
        for request, reply in zip(asked, replies, strict=True):
            by_task[request.task_name].append(reply)
        met_context = [*compress(asked, (reply.met_context for reply in replies))]
        for name, task in tasks.items():
            task._record_replies(by_task[name], thinks)
            own = (r for r in met_context if r.task_name == name)
            task._met_context = {(request.doc_id, request.attempt) for request in own}
        texts = (AttemptText.of(reply.attempt) for reply in replies)
        by_row = {row: take(len(own), texts) for row, own in rows.items()}
        return [by_row[id(row)] for row in requests]

    def _requests_for(self, row: Instance) -> list[attempts.Request]:
        row_id = row.doc[self.kind.id_column]
        least = self.kind.prompt_for(row.doc).generation.get("max_gen_toks")
        growth = self.kind.budget_for(row.doc) - least if least and self.has_own_budget else 0
        return attempts.requests_for(row, row_id, self.attempts, self.record.get("seed", 0), growth)

    def _is_thinking_run(self, replies: list[Generation]) -> bool:
        thoughts, blocks, answers = self.backend.sums(
            sum(reply.thought for reply in replies),
            sum(thinking.has_marker(reply.attempt.stored) for reply in replies),
            len(replies),
        )
        # Qwen3 obeys /no_think in a message, whatever its template asks, with an empty block.
        is_asked = self._is_asked_to_think and blocks - thoughts <= answers / 2
        thinks = is_asked or diagnosis.is_thinking(thoughts, answers)
        mode = "on" if thinks else "off"
        logger.info("Thinking is %s: %d of %d replies have some.", mode, thoughts, answers)
        return thinks

    def _record_replies(self, replies: list[Generation], thinks: bool) -> None:
        self.record["thinking"] = thinks
        counts = [reply.attempt.tokens for reply in replies if not reply.attempt.is_refusal]
        answers, uncounted = self.backend.sums(len(counts), counts.count(None))
        self.metrics = self.kind.metrics_with(self.attempts, bool(answers) and not uncounted)
        if rooms := [reply.room for reply in replies if reply.room is not None]:
            self.record["thinking_budget"] = min(rooms)
        if models := {reply.model for reply in replies if reply.model}:
            self.record["served_as"] = digest(*sorted(models))[:12]  # which may be a private path
        self._sent = {name: value for reply in replies for name, value in reply.sent.items()}
        if self._sent:
            self.warn(f"The server refused {' and '.join(self._sent)}, so its own default held.")

    def apply_filters(self) -> None:
        if self.backend.lm is not None:
            for request in self.instances:
                request.resps = request.resps[0]  # `answer` gave all its attempts as one response
        super().apply_filters()
        self._check_that_attempts_differ()
        name = main_filter(self.kind)
        labels = (labels_in(request.filtered_resps[name]) for request in self.instances)
        readings = [label.reading for label in flatten(labels)]
        reasons = Counter(reading.rule for reading in readings if reading.label == UNREADABLE)
        refused = sum(reading.label == REFUSED for reading in readings)
        counts = Counter(answers=len(readings), refusals=refused, **self._cut_off()._asdict())
        reasons = self.backend.total(reasons + counts)
        answers, refused = reasons.pop("answers", 0), reasons.pop("refusals", 0)
        cut = diagnosis.CutOff(*(reasons.pop(name, 0) for name in diagnosis.CutOff._fields))
        self.record |= {"unreadable": dict(reasons), "refused": refused}
        self.record |= {"cut_off": cut.in_all, "cut_by_context": cut.by_context}
        warnings = diagnosis.cut_off_cautions(self.kind, cut, answers)
        if unreadable := diagnosis.unreadable_warning(reasons, answers):
            warnings.append(unreadable)
        if refused:
            warnings.append(f"{refused:,} of {answers:,} replies were refused or filtered.")
        if warnings:
            self.warn(" ".join(warnings))

    def _cut_off(self) -> diagnosis.CutOff:
        cut = set()
        for row in self.instances:
            answer = answer_in(self.kind, row.doc, [row.filtered_resps[main_filter(self.kind)]])
            for number, own in enumerate(zip(answer.responses, answer.scores, strict=True)):
                if diagnosis.is_cut_off(self.kind, *own):
                    cut.add((row.doc_id, number))
        return diagnosis.CutOff(len(cut), len(cut & self._met_context))

    def _check_that_attempts_differ(self) -> None:
        if self.attempts == 1:
            return
        rows = ([text.attempt for text in row.resps] for row in self.instances)
        long = [[attempt.draw for attempt in own] for own in rows if own[0].is_long]
        counts = self.backend.sums(sum(len(set(own)) == 1 for own in long), len(long))
        if caution := diagnosis.alike_caution(*counts):
            self.caution(caution)
