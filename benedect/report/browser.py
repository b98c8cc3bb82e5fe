"""The answers that the page holds: all of them, or past a limit a stratified sample."""

import json
from collections import defaultdict
from itertools import chain, zip_longest
from typing import Any

from benedect.analysis.presentation import outcome_in_words
from benedect.analysis.runs import Run
from benedect_data.seeding import shuffled
from benedect_scoring.answers import Answer

MOST_ANSWERS = 2000
_MOST_BYTES = 5_000_000
_AROUND_TARGET = 1200
_RESPONSE_EDGE = 1000


def browsable(runs: list[Run]) -> dict[str, Any]:
    """Each model, domain and outcome gets an equal share, so that rare outcomes are there too."""
    shown = [run for run in runs if run.is_in_words]
    strata: dict[tuple[str, str, str | None], list[tuple[Run, Answer]]] = defaultdict(list)
    twins: dict[tuple[int, str, bool | None], Answer] = {}
    for run in shown:
        for answer in run.answers:
            strata[run.label, answer.doc["domain"], answer.score.outcome].append((run, answer))
            twins[id(run), answer.doc["pair_id"], answer.is_error] = answer
    queues = [shuffled(s, name=lambda e: (e[0].task, e[1].id)) for s in strata.values()]
    entries: list[dict[str, Any]] = []
    size = 0
    for run, answer in filter(None, chain.from_iterable(zip_longest(*queues))):
        twin = twins.get((id(run), answer.doc["pair_id"], not answer.is_error))
        entry = _entry(run, answer, twin)
        text = json.dumps(entry)
        size += len(text) + 5 * sum(map(text.count, "<>&'"))  # which the page holds escaped
        if len(entries) == MOST_ANSWERS or size > _MOST_BYTES:
            break
        entries.append(entry)
    return {"entries": entries, "total": sum(len(run.answers) for run in shown)}


def _entry(run: Run, answer: Answer, twin: Answer | None) -> dict[str, Any]:
    doc, response = answer.doc, str(answer.stored)
    asked_by = (run.task, run.kind.own_prompt_of(doc))
    before, after = doc["passage"][: doc["start"]], doc["passage"][doc["end"] :]
    if len(response) > 2 * _RESPONSE_EDGE:
        response = f"{response[:_RESPONSE_EDGE]} […] {response[-_RESPONSE_EDGE:]}"
    return {
        "model": run.label,
        "task": ": ".join(name.removeprefix("benedect_") for name in asked_by if name),
        "data": run.data_name,
        "domain": doc["domain"],
        "operation": doc["operation"],
        "classes": [f"{name} ({doc['label_source']})" for name in doc["error_classes"]],
        "outcome": outcome_in_words(str(answer.score.outcome)),
        "before": "…" * (len(before) > _AROUND_TARGET) + before[-_AROUND_TARGET:],
        "number": doc["number"],
        "after": after[:_AROUND_TARGET] + "…" * (len(after) > _AROUND_TARGET),
        "isError": answer.is_error,
        "twinNumber": doc["original_number"] if answer.is_error else twin and twin.doc["number"],
        "twinVerdict": twin and twin.label,
        "response": response,
        "verdict": answer.label,
        "rule": answer.rule,
    }
