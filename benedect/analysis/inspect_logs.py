"""Reading runs from Inspect's logs."""

import math
import shlex
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from more_itertools import first, map_reduce

from benedect.analysis import inspect_files, inspect_settings, older_logs
from benedect.analysis.inspect_records import (
    FORMAT,
    KEY,
    OVERRIDDEN,
    SampleRecord,
    StoredReply,
    TaskHeader,
    by_row,
)
from benedect.analysis.keys import without_keys
from benedect.analysis.rows import balanced
from benedect.analysis.runs import Measurement, Run, RunData, TaskRecord
from benedect.analysis.samples_file import SharedDocs, checked_doc
from benedect.analysis.settings import SERVER_DEFAULT, origin_of
from benedect_data.dataset.document_floors import DocumentFloors
from benedect_data.dataset.floors import Floors
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds import kind_of
from benedect_scoring.version import TASK_VERSION
from lm_eval_tasks.benedect.harness import diagnosis
from lm_eval_tasks.benedect.harness.scoring import main_filter

_ENDINGS = {"cancelled": "was cancelled", "error": "stopped on an error"}


class InspectLog(NamedTuple):
    # A retry, a conversion and a copy keep it.
    task_id: str
    # Or why it gives no score.
    run: Run | str


def read_log(file: Path, tasks: Sequence[str], shared: SharedDocs) -> InspectLog | None:
    """None for a log of another task."""
    with inspect_files.opened(file) as (log, samples):
        noted = (log["eval"].get("metadata") or {}).get(KEY)
        if not isinstance(noted, dict):
            return None
        if noted["format"] > FORMAT or noted["task_version"] > TASK_VERSION:
            raise BenedectError(f"{file} was written by a later benedect. Upgrade benedect.")
        header = TaskHeader.model_validate(noted)
        if tasks and header.task not in tasks:
            return None
        found = _obstacle(file, log, samples) or _run(file, log, header, samples, shared)
        return InspectLog(str(log["eval"].get("task_id") or file), found)


def runs_among(logs: Iterable[InspectLog], notes: list[str]) -> list[Run]:
    """One for each run and its retries, which hold the same answers again."""
    kept = []
    for tries in map_reduce(logs, lambda log: log.task_id, lambda log: log.run).values():
        if runs := [run for run in tries if isinstance(run, Run)]:
            kept.append(max(runs, key=lambda run: (run.replies, run.record.date)))
        else:
            notes.append(f"Left out: {tries[-1]}")
    return kept


def _obstacle(file: Path, log: Mapping[str, Any], samples: Iterable[object]) -> str | None:
    if (status := log.get("status")) != "success":
        ending = _ENDINGS.get(str(status), "is still running, or was killed")
        if first(samples, None) is None:
            return f"{file.name} {ending}, and holds no answers."
        # Quick replies come first, and in a reasoning model those are not the typical ones.
        return (
            f"{file.name} {ending}, and what it has is no fair sample. Finish it with "
            f"`inspect eval-retry {shlex.quote(str(file))}`."
        )
    if log["eval"]["config"].get("log_samples") is False:
        return f"{file.name} holds no answers. Run it again without --no-log-samples."
    return None


def _run(
    file: Path,
    log: Mapping[str, Any],
    header: TaskHeader,
    samples: Iterable[Mapping[str, Any]],
    shared: SharedDocs,
) -> Run | str:
    spec, kind = log["eval"], kind_of(header.task)
    floors = (DocumentFloors if kind.takes_documents else Floors).model_validate(header.floors)
    floors_now = older_logs.current_floors(header.signature, floors)
    run = Run(
        model=without_keys(inspect_settings.model_in(spec)),
        task=header.task,
        data=RunData(header.signature, floors_now, header.labels_hash),
        source=file,
        task_version=header.task_version,
        prompt_digest=header.prompt,
        docs_scored=len(spec["dataset"]["sample_ids"]),
        docs_in_data=header.rows,
    )
    epochs, planned = int(spec["config"].get("epochs") or 1), run.docs_scored
    answered = _answered(run, header, samples, shared)
    attempts = [(row, Answer.of(kind, doc, reply.attempt)) for row, doc, reply in answered]
    run.answers = [answer for answer in by_row(attempts) if len(answer.responses) == epochs]
    replies = [reply for _, _, reply in answered]
    _add_settings(run, log, replies)
    run.record.attempts = epochs
    run.record.had_limit = {row for row, _ in attempts} == set(range(planned))
    run.record.cautions = _cautions(run.answers) if epochs > 1 else []
    run.record.cut_by_context = sum(
        reply.met_context and diagnosis.is_cut_off(kind, answer.response, answer.score)
        for reply, (_, answer) in zip(replies, attempts, strict=True)
    )
    if len(run.answers) == planned:
        run.logged = _logged_headline(run, log)
        return run
    run.answers = balanced(run.answers)
    run.docs_scored = len(run.answers)
    missing = (
        f"{planned * epochs - len(attempts):,} of {planned * epochs:,} samples failed, met a limit "
        "of Inspect's, or were invalidated."
    )
    cure = "Ask the failed ones again with `inspect eval-retry`, or run it without that limit."
    run.record.broken = (
        f"{missing} It is scored without their rows, which may be the harder ones. {cure}"
    )
    return run if run.answers else f"{file.name} has no whole rows: {missing} {cure}"


def _answered(
    run: Run, header: TaskHeader, samples: Iterable[Mapping[str, Any]], shared: SharedDocs
) -> list[tuple[int, dict[str, Any], StoredReply]]:
    """Each attempt with its row and its doc, in the order of the epochs."""
    found = {}
    for sample in samples:
        if sample.get("error") or sample.get("invalidation"):
            continue
        doc = dict(sample["metadata"])
        record = SampleRecord.model_validate(doc.pop(KEY))
        if record.data != header.data:
            raise BenedectError(
                f"{run.source} goes on from a run on other data than {header.signature}. Start "
                "anew with `inspect eval`."
            )
        if record.reply:
            own = record.row, checked_doc(run, doc, shared), record.reply
            found[int(sample["epoch"]), record.row] = own
    return [found[key] for key in sorted(found)]


def _add_settings(run: Run, log: Mapping[str, Any], replies: list[StoredReply]) -> None:
    spec = log["eval"]
    config = (spec.get("model_generate_config") or {}) | (log["plan"].get("config") or {})
    config = {name: value for name, value in config.items() if value is not None}
    sent_otherwise = _sent_otherwise(run, config, replies)
    of_its_files = first((reply.settings for reply in replies), {})
    run.settings, sent = inspect_settings.settings_of(
        run.kind, spec, config, sent_otherwise, of_its_files
    )
    run.origin = origin_of(run.model, spec.get("model_args") or {}, run.settings)
    run.thinking = diagnosis.is_thinking(sum(reply.thought for reply in replies), len(replies))
    is_standard = all(reply.has_standard_prompt for reply in replies)
    run.has_standard_prompt = is_standard and run.prompt_digest == run.kind.prompt.digest
    if not is_standard:  # so that it is pooled only with runs of the same solvers
        run.prompt_digest = digest(run.prompt_digest, str(log["plan"].get("steps")))
    names = sorted({reply.served_as for reply in replies if reply.served_as})
    run.record = TaskRecord(
        seed=config.get("seed"),
        served_as=digest(*names)[:12] if names else None,
        thinking_budget=min((r.room for r in replies if r.room is not None), default=None),
        generation=dict[str, Any](sent),
        inspect=(spec.get("packages") or {}).get("inspect_ai"),
        date=datetime.fromisoformat(spec["created"].replace("Z", "+00:00")).timestamp(),
    )


def _sent_otherwise(
    run: Run, config: Mapping[str, Any], replies: list[StoredReply]
) -> dict[str, str]:
    """Than the log's header and the task's prompt say."""
    users = {name: config[name] for name in OVERRIDDEN if name in config}
    if other := first((r for r in replies if r.users not in (None, users)), None):
        raise BenedectError(
            f"{run.source} says that it ran with {users}, but its replies were asked with "
            f"{other.users}. If it was not edited, this benedect does not fit that version of "
            "Inspect: upgrade benedect, and repeat the run."
        )
    sent = {name: value for reply in replies for name, value in reply.sent.items()}
    if any(reply.budget is None for reply in replies):  # another solver sends only the user's
        own = {"temperature": "temperature", "max_tokens": "max_gen_toks"}
        sent |= {ours: SERVER_DEFAULT for name, ours in own.items() if name not in users}
    return sent


def _cautions(answers: list[Answer]) -> list[str]:
    rows = ([own for own in answer.responses if isinstance(own, Attempt)] for answer in answers)
    draws = [{attempt.draw for attempt in own} for own in rows if own[0].is_long]
    alike = diagnosis.alike_caution(sum(len(own) == 1 for own in draws), len(draws))
    return [alike] if alike else []


def _logged_headline(run: Run, log: Mapping[str, Any]) -> dict[str, Measurement]:
    """Only to tell whether today's rules give another."""
    name, scores = run.kind.headline.name, (log.get("results") or {}).get("scores") or ()
    found = (s["metrics"].get(name) for s in scores if s["name"] == main_filter(run.kind))
    value = (first(found, None) or {}).get("value")
    if not isinstance(value, int | float):
        return {}
    return {name: Measurement(value, math.nan, math.nan, math.nan, run.docs_scored)}
