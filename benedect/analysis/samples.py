"""Reading a run's answers from the `samples_*.jsonl` beside its results."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, create_model
from pydantic_core import from_json

from benedect.analysis.results import MALFORMED
from benedect.analysis.runs import Run
from benedect_data.dataset.rows import ProvableRow, Row, find_exchanges
from benedect_data.exceptions import BenedectError
from benedect_data.provable import proofs
from benedect_scoring import thinking
from benedect_scoring.answers import Answer, Stored
from benedect_scoring.kinds.base import AnyKind, LikelihoodKind
from lm_eval_tasks.benedect.harness.scoring import other_filters, response_in


def _model_of(row: type) -> type[BaseModel]:
    """The columns that the docs of every kind have."""
    columns = row.__annotations__.items()
    fields: Any = {name: (kind, ...) for name, kind in columns if name not in ("id", "is_error")}
    return create_model("Doc", __config__=ConfigDict(strict=True), **fields)


_Doc, _ProvableDoc = _model_of(Row), _model_of(ProvableRow)

_FILTER = b'"filter": "'

# By data hash, id and own prompt if any, so that 24 prompts hold each passage once.
# Two runs share a doc only if they logged it alike, since one signature can have other labels.
KnownDocs = dict[tuple[str, str, str | None], dict[str, Any]]


class _Sample(NamedTuple):
    place: int
    doc: dict[str, Any]
    response: Stored
    opened_thinking: bool


def samples_file(run: Run) -> Path | None:
    time = run.source.stem.rpartition("_")[2]
    path = run.source.with_name(f"samples_{run.task}_{time}.jsonl")
    return path if path.is_file() else None


def read_answers(run: Run, path: Path, known: KnownDocs) -> list[Answer]:
    """Those of the lines that are whole, in the data's order."""
    by_id = {sample.doc[run.kind.id_column]: sample for sample in _samples(run, path, known)}
    samples = sorted(by_id.values(), key=lambda sample: sample.place)
    if run.task_version == 1:
        samples = _as_version_2(run, samples)
    return [Answer.of(run.kind, sample.doc, sample.response) for sample in samples]


def _samples(run: Run, path: Path, known: KnownDocs) -> Iterator[_Sample]:
    # Each filter logs the same answers again.
    repeats = tuple(_FILTER + f'{name}"'.encode() for name in other_filters(run.kind))
    with path.open("rb", buffering=2**20) as lines:
        for line in lines:
            if not line.startswith(repeats, line.rfind(_FILTER)):
                with suppress(*MALFORMED, BenedectError):
                    yield _sample(run, from_json(line, cache_strings="keys"), known)


def _sample(run: Run, line: dict[str, Any], known: KnownDocs) -> _Sample:
    kind, doc = run.kind, line["doc"]
    doc.pop("reading", None)  # which some logs note, and which would tell equal docs apart
    key = (run.data_hash, doc[kind.id_column], kind.own_prompt_of(doc))
    if key not in known or not doc.items() <= known[key].items():
        _check(doc, kind)
        known[key] = doc
    doc, opened = known[key], False
    if run.task_version == 1:
        opened = thinking.left_open(line["arguments"]["gen_args_0"]["arg_0"], doc["passage"])
    else:
        doc["cluster"] = str(line["doc"]["cluster"])
    return _Sample(int(line["doc_id"]), doc, response_in(kind, line["resps"]), opened)


def _check(doc: dict[str, Any], kind: AnyKind) -> None:
    (_ProvableDoc if "proof" in doc else _Doc).model_validate(doc)
    if "proof" in doc:
        proofs.holds(doc["proof"]["formula"], proofs.values(doc))
    if not isinstance(kind.wrong_number(doc), str | None):
        raise TypeError("a number is text")


def _as_version_2(run: Run, samples: list[_Sample]) -> list[_Sample]:
    """Version 1 logged no clusters, and did not mark thinking that the prompt had opened."""
    errors = [sample.doc for sample in samples if run.kind.is_error(sample.doc)]
    exchanges = find_exchanges(errors) if run.floors.matched else {}
    for _, doc, *_ in samples:
        doc.setdefault("cluster", exchanges.get(doc["pair_id"], doc["passage_id"]))
    if not any(sample.opened_thinking for sample in samples):
        return samples
    if isinstance(run.kind, LikelihoodKind):
        run.record["broken"] = "It scored yes and no inside an open think block. Run it again."
    elif "think_end_token" in run.settings:
        run.record["cautions"].append(
            "With think_end_token, its logs do not tell cut-off thinking from an answer. "
            "Run it again."
        )
    else:
        return [sample._replace(response=_marked(sample)) for sample in samples]
    return samples


def _marked(sample: _Sample) -> str:
    text = str(sample.response)
    return thinking.OPENER * (sample.opened_thinking and not thinking.has_marker(text)) + text
