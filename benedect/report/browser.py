"""The answers that the page holds: every attempt, or past a limit a stratified sample."""

import json
from collections import Counter
from typing import Any

from more_itertools import interleave_longest, map_reduce

from benedect.analysis.presentation import outcome_in_words, short_task
from benedect.analysis.runs import Run
from benedect.report.audit_cards import card_of
from benedect_data.seeding import shuffled
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt

MOST_ANSWERS = 2000
_MOST_BYTES = 5_000_000
_AROUND_TARGET = 1200
_RESPONSE_EDGE = 1000


def browsable(runs: list[Run]) -> dict[str, Any]:
    """Each model, domain and outcome gets an equal share, so that rare outcomes are there too."""
    rows = [(run, answer) for run in runs if run.is_in_words for answer in run.answers]
    by_twin = {(run, a.doc["pair_id"], a.is_error): a for run, a in rows if a.is_error is not None}
    answers = [(run, own, k) for run, row in rows for k, own in enumerate(row.each_attempt())]
    strata = map_reduce(answers, lambda e: (e[0].name, e[1].doc["domain"], e[1].score.outcome))
    queues = [
        shuffled(s, name=lambda e: (e[0].task, e[1].id + "+" * e[2])) for s in strata.values()
    ]
    entries: list[dict[str, Any]] = []
    size = 0
    for run, answer, index in interleave_longest(*queues):
        if run.kind.takes_documents:
            shown = card_of(answer)
        else:
            shown = _passage(answer, by_twin.get((run, answer.doc["pair_id"], not answer.is_error)))
        entry = _entry(run, answer) | shown | _details(run, answer, index)
        text = json.dumps(entry)
        size += len(text) + 5 * sum(map(text.count, "<>&'"))  # which the page holds escaped
        if len(entries) == MOST_ANSWERS or size > _MOST_BYTES:
            break
        entries.append(entry)
    return {"entries": entries, "total": len(answers)}


def _entry(run: Run, answer: Answer) -> dict[str, Any]:
    doc, response = answer.doc, str(answer.stored)
    asked_by = (run.task, run.kind.own_prompt_of(doc))
    if len(response) > 2 * _RESPONSE_EDGE:
        response = f"{response[:_RESPONSE_EDGE]} […] {response[-_RESPONSE_EDGE:]}"
    return {
        "model": run.name,
        "task": ": ".join(short_task(name) for name in asked_by if name),
        "data": run.data.name,
        "domain": doc["domain"],
        "outcome": outcome_in_words(str(answer.score.outcome)),
        "response": response,
        "rule": answer.rule,
    }


def _passage(answer: Answer, twin: Answer | None) -> dict[str, Any]:
    doc = answer.doc
    before, after = doc["passage"][: doc["start"]], doc["passage"][doc["end"] :]
    return {
        "operation": doc["operation"],
        "classes": [f"{name} ({doc['label_source']})" for name in doc["error_classes"]],
        "before": "…" * (len(before) > _AROUND_TARGET) + before[-_AROUND_TARGET:],
        "number": doc["number"],
        "after": after[:_AROUND_TARGET] + "…" * (len(after) > _AROUND_TARGET),
        "isError": answer.is_error,
        "twinNumber": doc["original_number"] if answer.is_error else twin and twin.doc["number"],
        "twinVerdict": twin and _verdicts(twin),
        "verdict": answer.label,
    }


def _verdicts(twin: Answer) -> str:
    if len(twin.scores) == 1:
        return twin.label
    counts = Counter(score.reading.label for score in twin.scores).most_common()
    return ", ".join(f"{label} in {count} of {len(twin.scores)}" for label, count in counts)


def _details(run: Run, answer: Answer, index: int) -> dict[str, list[str]]:
    found = [f"attempt {index + 1} of {run.attempts}"] * (run.attempts > 1)
    if isinstance(attempt := answer.response, Attempt):
        if tokens := attempt.tokens:
            thought = f", {tokens.thinking:,} of them thinking" if tokens.thinking else ""
            found.append(f"{tokens.generated:,} token{'s' * (tokens.generated != 1)}{thought}")
        found += ["cut off by the budget"] * (attempt.finish_reason == "length")
    return {"details": found} if found else {}
