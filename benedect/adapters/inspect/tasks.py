"""A kind's docs and prompts as a task of Inspect."""

from collections.abc import Callable
from functools import cache
from typing import Any

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageUser
from inspect_ai.scorer import Metric, Scorer
from inspect_ai.solver import Solver

from benedect.adapters.inspect.insides import PrerequisiteError
from benedect.adapters.inspect.preflight import Preflight
from benedect.analysis.inspect_records import KEY, SampleRecord, TaskHeader
from benedect.analysis.runners import in_inspects_words
from benedect_data.dataset.edition import DOCUMENT_NAMES, NAMES, Edition
from benedect_data.exceptions import BenedectError
from benedect_data.named import chosen, resolve
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.base import AnyKind, TextKind
from benedect_scoring.prompts import Doc
from lm_eval_tasks.benedect.harness.scoring import main_filter, other_filters


class _Rows(MemoryDataset):
    def shuffle(self, seed: int | None = None) -> None:
        """Twins and exchanges stay together, so that a limit still gives a balanced sample."""
        super().shuffle(seed)
        places: dict[str, int] = {}
        for sample in self:
            places.setdefault(_metadata(sample)["cluster"], len(places))
        self.sort(key=lambda s: (places[_metadata(s)["cluster"]], _metadata(s)[KEY]["row"]))


def make_task(
    task: str,
    data: object,
    solver: Callable[[str], Solver],
    scorer: Callable[[str, str], Scorer],
    metric: Metric,
) -> Task:
    kind = kind_of(task)
    try:
        edition = _edition(kind, data)
        docs = kind.docs(edition)
    except BenedectError as error:  # Inspect shows its own error without a traceback
        raise PrerequisiteError(in_inspects_words(str(error)), markup=False) from None
    header = TaskHeader.of(task, edition, len(docs))
    samples = [
        Sample(
            id=doc[kind.id_column],
            input=messages_for(task, doc),
            target=text_kind(task).prompt_for(doc).answer(doc),
            metadata={**doc, KEY: SampleRecord(row=row, data=header.data).model_dump()},
        )
        for row, doc in enumerate(docs)
    ]
    return Task(
        dataset=_Rows(samples, name=edition.signature),
        solver=solver(task),
        scorer={name: scorer(task, name) for name in (main_filter(kind), *other_filters(kind))},
        metrics=[metric],
        early_stopping=Preflight(kind),
        version=f"{header.task_version}+{edition.signature}",
        metadata={KEY: header.model_dump()},
    )


@cache
def text_kind(task: str) -> TextKind[Any]:
    kind = kind_of(task)
    assert isinstance(kind, TextKind)
    return kind


def messages_for(task: str, doc: Doc) -> list[ChatMessage]:
    own = text_kind(task).own_prompt_of(doc) or task
    return [*_shots(own), ChatMessageUser(content=text_kind(own).prompt.question(doc))]


@cache
def _shots(task: str) -> list[ChatMessage]:
    prompt = text_kind(task).prompt
    turns: list[ChatMessage] = []
    for shot in prompt.shots:
        turns.append(ChatMessageUser(content=prompt.question(shot)))
        turns.append(ChatMessageAssistant(content=prompt.answer(shot)))
    return turns


def _edition(kind: AnyKind, given: object) -> Edition:
    if given is None:
        raise BenedectError("-T data is empty. Give it a name or a path.")
    # Inspect reads -T as YAML, and splits text at its commas.
    data = chosen(",".join(map(str, given)) if isinstance(given, list) else str(given))
    if data in NAMES:  # before it is downloaded or generated
        kind.check_fit(data, has_documents=data in DOCUMENT_NAMES)
    return resolve(data)


def _metadata(sample: Sample) -> Doc:
    return sample.metadata or {}
