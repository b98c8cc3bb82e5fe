"""Reading a run's answers from the `samples_*.jsonl` beside its results."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, create_model
from pydantic_core import from_json

from benedect.analysis import older_logs
from benedect.analysis.results_file import MALFORMED
from benedect.analysis.runs import Run
from benedect_data.dataset.document_validation import fault_of_document
from benedect_data.dataset.rows import ProvableRow, Row
from benedect_data.exceptions import BenedectError
from benedect_data.provable import proofs
from benedect_scoring.answers import Answer, Response
from lm_eval_tasks.benedect.harness.samples import responses_in
from lm_eval_tasks.benedect.harness.scoring import other_filters


def _schema_of(row: type) -> type[BaseModel]:
    """The columns that the docs of every kind have."""
    columns = row.__annotations__.items()
    fields: Any = {name: (kind, ...) for name, kind in columns if name not in ("id", "is_error")}
    return create_model("Doc", __config__=ConfigDict(strict=True), **fields)


_Doc, _ProvableDoc = _schema_of(Row), _schema_of(ProvableRow)

_FILTER = b'"filter": "'

# By data hash, id and own prompt if any, so that 24 prompts hold each passage once.
SharedDocs = dict[tuple[str, str, str | None], dict[str, Any]]


def read_answers(run: Run, path: Path, shared: SharedDocs) -> list[Answer]:
    """Those of the lines that are whole, in the data's order."""
    by_id: dict[str, tuple[int, dict[str, Any], list[Response]]] = {}
    for line in _lines(run, path):
        with suppress(*MALFORMED, BenedectError):
            sample = from_json(line, cache_strings="keys")
            older_logs.upgrade_sample(run, sample)
            doc = checked_doc(run, sample["doc"], shared)
            responses = responses_in(run.kind, sample)
            if len(responses) != run.record.attempts:
                continue
            by_id[doc[run.kind.id_column]] = int(sample["doc_id"]), doc, responses
    samples = sorted(by_id.values(), key=lambda sample: sample[0])
    older_logs.add_clusters(run, [doc for _, doc, _ in samples])
    return [
        Answer.of(run.kind, doc, *responses)
        for _, doc, responses in samples
        if isinstance(doc.get("cluster"), str)
    ]


def _lines(run: Run, path: Path) -> Iterator[bytes]:
    # Each filter logs the same answers again.
    repeats = tuple(_FILTER + f'{name}"'.encode() for name in other_filters(run.kind))
    with path.open("rb", buffering=2**20) as lines:
        yield from (line for line in lines if not line.startswith(repeats, line.rfind(_FILTER)))


def checked_doc(run: Run, doc: dict[str, Any], shared: SharedDocs) -> dict[str, Any]:
    key = (run.data.hash, doc[run.kind.id_column], run.kind.own_prompt_of(doc))
    # Two runs share a doc only if they logged it alike, since one signature can have other labels.
    if key not in shared or not doc.items() <= shared[key].items():
        if not run.kind.takes_documents:
            _check_twin(run, doc)
        elif fault := fault_of_document(doc):
            raise ValueError(fault)
        shared[key] = doc
    return shared[key]


def _check_twin(run: Run, doc: dict[str, Any]) -> None:
    (_ProvableDoc if "proof" in doc else _Doc).model_validate(doc)
    if "proof" in doc:
        proofs.holds(doc["proof"]["formula"], proofs.values(doc))
    if not isinstance(doc.get("is_error", False), bool):
        raise TypeError("a row is an error or is not")
    if not isinstance(run.kind.wrong_number(doc), str | None):
        raise TypeError("a number is text")
