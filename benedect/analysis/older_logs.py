"""What runs of task versions 1 and 2 lack, and the faults that those tasks let through.

The tests of versions are all here, so callers need none.
"""

import re
from typing import Any

from benedect.analysis.rows import balanced
from benedect.analysis.runs import Run
from benedect.analysis.settings import backend_of, is_served, name_as_given
from benedect.render.formatting import small_share
from benedect_data.dataset import document_floors, floors
from benedect_data.dataset.edition import AnyFloors
from benedect_data.dataset.rows import find_exchanges
from benedect_data.named import PINS, resolve
from benedect_scoring import thinking
from benedect_scoring.readings import UNREADABLE

_BALANCE_CURE = "Run it again with an even --limit, or with both twins of each pair in --samples."
_HIDDEN_THINKING = (
    "With think_end_token, its logs do not tell cut-off thinking from an answer. Run it again."
)
# The labels that a pair's docs have alike, in every kind of task.
_PAIR_LABELS = ("original_number", "domain", "family", "passage_id")


def unlogged_generation(results: dict[str, Any], task_version: int) -> dict[str, Any]:
    """The options that lm-eval sent in place of ours, for models with such names."""
    overrides = task_version < 3 and backend_of(results).endswith("openai-chat-completions")
    return {"temperature": 1} if overrides and re.search("o[134]|5", name_as_given(results)) else {}


def current_floors(signature: str, logged: AnyFloors) -> AnyFloors:
    """A log keeps the floors of its day. Data that needs no download can give today's."""
    name = signature.partition(":")[0]
    version = floors.VERSION if isinstance(logged, floors.Floors) else document_floors.VERSION
    if logged.version >= version or name not in PINS:
        return logged
    edition = resolve(name)
    return edition.stats.floors if edition.signature == signature else logged


def upgrade_sample(run: Run, sample: dict[str, Any]) -> None:
    """Version 2 noted each reading. Version 1 did not mark thinking that the prompt had opened."""
    sample["doc"].pop("reading", None)
    if run.task_version > 1:
        return
    if not thinking.left_open(sample["arguments"]["gen_args_0"]["arg_0"], sample["doc"]["passage"]):
        return
    if not run.is_in_words:
        run.record.broken = "It scored yes and no inside an open think block. Run it again."
    elif "think_end_token" in run.settings:
        run.record.cautions = [*dict.fromkeys([*run.record.cautions, _HIDDEN_THINKING])]
    elif not thinking.has_marker(text := sample["resps"][0][0] or ""):
        sample["resps"] = [[thinking.OPENER + text]]


def add_clusters(run: Run, docs: list[dict[str, Any]]) -> None:
    """Version 1 logged none."""
    if run.task_version == 1 and isinstance(run.data.floors, floors.Floors):
        errors: Any = filter(run.kind.is_error, docs)
        exchanges = find_exchanges(list(errors)) if run.data.floors.matched else {}
        for doc in docs:
            doc.setdefault("cluster", exchanges.get(doc["pair_id"], doc["passage_id"]))


def keep_balanced_rows(run: Run) -> None:
    """Tasks now stop on a selection that is not half errors."""
    if not run.is_partial or run.kind.id_column == "pair_id":
        return
    if not run.answers:
        if run.task_version < 3 and (run.docs_scored % 2 or not run.record.had_limit):
            run.no_score = (
                f"Its rows need not be half errors, and no samples show them. {_BALANCE_CURE}"
            )
    elif not (kept := balanced(run.answers)):
        errors = sum(bool(answer.is_error) for answer in run.answers)
        run.no_score = (
            f"Of its {len(run.answers):,} rows {errors:,} are errors, and none has its twin, so "
            f"always giving one answer need not score 50%. {_BALANCE_CURE}"
        )
    elif lone := len(run.answers) - len(kept):
        run.answers, run.logged, run.logged_by_filter = kept, {}, {}
        run.record.cautions.append(
            f"It is scored on whole pairs only, without {lone:,} of its {run.docs_scored:,} rows, "
            f"since the rows were not half errors. {_BALANCE_CURE}"
        )


def _may_hold_failures(run: Run) -> bool:
    """A request that failed inside HTTP 200 was stored as an empty reply."""
    return run.task_version < 3 and is_served(run.settings)


def failed_ids(run: Run) -> set[str]:
    if not _may_hold_failures(run):
        return set()
    # A prompt that opened a think block put its opener before the empty text.
    empty = ("",) if "chat" in str(run.settings.get("backend")) else ("", thinking.OPENER)
    attempts = (attempt for answer in run.answers for attempt in answer.each_attempt())
    return {a.id for a in attempts if a.label == UNREADABLE and a.stored in empty}


def failure_caution(run: Run) -> str | None:
    count = len(failed_ids(run)) if run.answers else run.unreadable["empty"]
    if not (count and _may_hold_failures(run)):
        return None
    return (
        f"{small_share(run.share_of(count))} of replies are empty, which is how task version "
        f"{run.task_version} stored a request that failed. They count as wrong, so this "
        "may not be the model's score. Run it again."
    )


def passages_cut(run: Run) -> int:
    """A passage is now shortened only where it keeps all its evidence."""
    return (run.record.passages_shortened or 0) if run.task_version < 3 else 0


def truncated_share(run: Run) -> float | None:
    """None where the logs do not tell, and for tasks that stop on a prompt that does not fit."""
    counts = {run.record.prompts_cut, run.record.passages_shortened}
    if run.task_version >= 3 or counts == {None}:
        return None
    return run.share_of((run.record.prompts_cut or 0) + passages_cut(run))


def truncation_notes(run: Run) -> list[str]:
    counts = {
        "prompts were too long for the model, and were cut.": run.record.prompts_cut,
        "passages were too long for the model, and were shortened.": passages_cut(run),
    }
    return [f"{count:,} {text}" for text, count in counts.items() if count]


def infer_labels(runs: list[Run]) -> dict[Run, str]:
    """For those runs of one signature that logged no hash of their labels, a mark in its place.

    A run gets the hash of others if its docs agree with those of just one hash.
    """
    if all(run.data.labels_hash for run in runs):
        return {}
    seen: dict[str, dict[str, object]] = {}
    for run in runs:
        if run.data.labels_hash:
            seen.setdefault(run.data.labels_hash, {}).update(_labels_by_pair(run))
    hashes, marks = set(seen), {}
    for run in (run for run in runs if not run.data.labels_hash):
        own = _labels_by_pair(run)
        fitting = [m for m in seen if all(seen[m].get(pair, v) == v for pair, v in own.items())]
        if len(hashed := hashes.intersection(fitting)) == 1:
            marks[run] = hashed.pop()
        else:
            new = f"older{len(seen) - len(hashes) + 1}"
            marks[run] = next((mark for mark in fitting if mark not in hashes), new)
            seen.setdefault(marks[run], {}).update(own)
    return marks


def _labels_by_pair(run: Run) -> dict[str, object]:
    return {a.doc["pair_id"]: tuple(map(a.doc.get, _PAIR_LABELS)) for a in run.answers}
