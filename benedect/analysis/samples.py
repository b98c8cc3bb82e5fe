"""Reading a run's answers from the `samples_*.jsonl` beside its results."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ConfigDict, create_model

from benedect.analysis.answers import LIKELIHOODS_PER_DOC, Answer, Response, doc_id
from benedect.analysis.results import MALFORMED
from benedect.analysis.runs import Run
from benedect_data.dataset.rows import Row, find_exchanges
from lm_eval_tasks.benedect.verdict import thinking

_SHARED_FIELDS: dict[str, Any] = {
    name: (kind, ...)
    for name, kind in Row.__annotations__.items()
    if name not in ("id", "is_error")
}
_Doc = create_model("_Doc", __config__=ConfigDict(strict=True), **_SHARED_FIELDS)

# By data hash and id, so that 24 prompts hold each passage once.
KnownDocs = dict[tuple[str, str], dict[str, Any]]


class _Sample(NamedTuple):
    place: int
    doc: dict[str, Any]
    response: Response
    opened_thinking: bool


def samples_file(run: Run) -> Path | None:
    time = run.source.stem.rpartition("_")[2]
    path = run.source.with_name(f"samples_{run.task}_{time}.jsonl")
    return path if path.is_file() else None


def read_answers(run: Run, path: Path, known: KnownDocs) -> list[Answer]:
    """Those of the lines that are whole, in the data's order."""
    samples = sorted(
        {doc_id(sample.doc): sample for sample in _samples(run, path, known)}.values(),
        key=lambda sample: sample.place,
    )
    if run.task_version == 1:
        samples = _as_version_2(run, samples)
    return [Answer.read(run.task, sample.doc, sample.response) for sample in samples]


def _samples(run: Run, path: Path, known: KnownDocs) -> Iterator[_Sample]:
    with path.open("rb") as lines:
        for line in lines:
            if b'"filter": "strict"' in line:  # the same answers again
                continue
            with suppress(*MALFORMED):
                yield _sample(run, json.loads(line), known)


def _sample(run: Run, line: dict[str, Any], known: KnownDocs) -> _Sample:
    doc = line["doc"]
    key = (run.data_hash, doc_id(doc))
    if key not in known:
        _Doc.model_validate(doc)
    doc = known.setdefault(key, doc)
    if run.task_version > 1:
        doc["cluster"] = str(line["doc"]["cluster"])
    prompt = line["arguments"]["gen_args_0"]["arg_0"]
    opened = run.task_version == 1 and thinking.left_open(prompt, doc["passage"])
    return _Sample(int(line["doc_id"]), doc, _response(run.task, line["resps"]), opened)


def _response(task: str, responses: list[Any]) -> Response:
    if task in LIKELIHOODS_PER_DOC:
        return [float(responses[index][0][0]) for index in range(LIKELIHOODS_PER_DOC[task])]
    text = responses[0][0]
    if not isinstance(text, str | None):
        raise TypeError("an answer is text")
    return text or ""


def _as_version_2(run: Run, samples: list[_Sample]) -> list[_Sample]:
    """Version 1 logged no clusters, and did not mark thinking that the prompt had opened."""
    errors = [sample.doc for sample in samples if sample.doc.get("is_error")]
    exchanges = find_exchanges(errors) if run.floors.matched else {}
    for _, doc, _, _ in samples:
        doc.setdefault("cluster", exchanges.get(doc["pair_id"], doc["passage_id"]))
    if not any(sample.opened_thinking for sample in samples):
        return samples
    if not run.is_prompted:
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
