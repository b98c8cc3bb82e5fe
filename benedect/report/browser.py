"""The answers that the page holds: all of them, or past a limit a stratified sample."""

import json
from collections import defaultdict
from itertools import chain, zip_longest
from typing import Any

from benedect.analysis.answers import Answer
from benedect.analysis.runs import Run
from benedect_data.seeding import shuffled

MOST_ANSWERS = 2000
_MOST_BYTES = 5_000_000
_AROUND_TARGET = 1200
_RESPONSE_EDGE = 1000

_OUTCOMES = {
    "error_flagged": "error flagged",
    "error_missed": "error missed",
    "correct_flagged": "false alarm",
    "correct_passed": "correct passed",
    "generation_error": "unreadable",
}


def browsable(runs: list[Run]) -> dict[str, Any]:
    """Each model, domain and outcome gets an equal share, so that rare outcomes are there too."""
    prompted = [run for run in runs if run.is_prompted]
    strata: dict[tuple[str, str, str], list[tuple[Run, Answer]]] = defaultdict(list)
    twins: dict[tuple[int, str, bool], Answer] = {}
    for run in prompted:
        for answer in run.answers:
            strata[run.label, answer.doc["domain"], answer.cell].append((run, answer))
            twins[id(run), answer.doc["pair_id"], answer.doc["is_error"]] = answer
    queues = [shuffled(s, name=lambda e: (e[0].task, e[1].doc["id"])) for s in strata.values()]
    entries: list[dict[str, Any]] = []
    size = 0
    for run, answer in filter(None, chain.from_iterable(zip_longest(*queues))):
        twin = twins.get((id(run), answer.doc["pair_id"], not answer.doc["is_error"]))
        entry = _entry(run, answer, twin)
        text = json.dumps(entry)
        size += len(text) + 5 * sum(map(text.count, "<>&'"))  # which the page holds escaped
        if len(entries) == MOST_ANSWERS or size > _MOST_BYTES:
            break
        entries.append(entry)
    return {"entries": entries, "total": sum(len(run.answers) for run in prompted)}


def _entry(run: Run, answer: Answer, twin: Answer | None) -> dict[str, Any]:
    doc, response = answer.doc, str(answer.response)
    before, after = doc["passage"][: doc["start"]], doc["passage"][doc["end"] :]
    if len(response) > 2 * _RESPONSE_EDGE:
        response = f"{response[:_RESPONSE_EDGE]} […] {response[-_RESPONSE_EDGE:]}"
    return {
        "model": run.label,
        "task": run.task.removeprefix("benedect_"),
        "data": run.data_name,
        "domain": doc["domain"],
        "operation": doc["operation"],
        "classes": [f"{name} ({doc['label_source']})" for name in doc["error_classes"]],
        "outcome": _OUTCOMES[answer.cell],
        "before": "…" * (len(before) > _AROUND_TARGET) + before[-_AROUND_TARGET:],
        "number": doc["number"],
        "after": after[:_AROUND_TARGET] + "…" * (len(after) > _AROUND_TARGET),
        "isError": doc["is_error"],
        "twinNumber": doc["original_number"] if doc["is_error"] else twin and twin.doc["number"],
        "twinVerdict": twin and twin.label,
        "response": response,
        "verdict": answer.label,
        "rule": answer.rule,
    }
