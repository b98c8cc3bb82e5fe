"""Making a submission from a model's runs."""

import json
import re
from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from benedect.analysis import older_logs
from benedect.analysis.logs import Logs
from benedect.analysis.runners import VERSIONS
from benedect.analysis.runs import Run
from benedect.analysis.settings import SEEDS, short_name
from benedect.leaderboard.submission_file import (
    FEWEST_DOCS,
    FORMAT,
    Setting,
    StoredAnswer,
    StoredTask,
    Submission,
)
from benedect.leaderboard.token_claims import impossibility
from benedect_data.exceptions import BenedectError
from benedect_data.text.printable import one_line
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt
from benedect_scoring.version import TASK_VERSION

_SETTING: TypeAdapter[Setting] = TypeAdapter(Setting)


def make_submission(
    logs: Logs, name: str | None, may_be_partial: bool
) -> tuple[Submission, dict[str, list[StoredAnswer]]]:
    """With its rows by task. Counts of tokens that cannot be true are taken out of `logs`."""
    first = logs.runs[0]
    found = sorted({f"{run.name} on {run.data.title}" for run in logs.runs})
    # Each task has its own mode, and the leaderboard keeps the modes apart.
    if len({_less_its_mode(run) for run in logs.runs}) > 1:
        raise BenedectError(
            f"A submission is one model on one dataset, and these are {len(found)}: "
            f"{'; '.join(found[:4])}. Name one results file."
        )
    if len({run.task for run in logs.runs}) < len(logs.runs):
        raise BenedectError(
            f"A submission holds one run of each task, and here are {'; '.join(found[:4])}. "
            "Name one results file."
        )
    for run in logs.runs:
        _check_submittable(run, logs.notes, may_be_partial)
    logs.runs = [_with_possible_counts(run, logs.notes) for run in logs.runs]
    try:
        submission = Submission(
            format=FORMAT,
            model=one_line(name or _public_name(first)),
            revision=str(first.settings.get("revision", "")) or None,
            origin=first.origin,
            signature=first.data.signature,
            labels_hash=first.data.labels_hash,
            tasks={run.task: _stored(run) for run in logs.runs},
        )
        rows = {
            run.task: [row for answer in run.answers for row in StoredAnswer.each_of(answer)]
            for run in logs.runs
        }
    except ValidationError as error:
        field = error.errors()[0]["loc"][0]
        raise BenedectError(
            f"{first.source} cannot be submitted: its {field} is too large or of an unusual kind. "
            "Use --name for the model's name, or run it with a plainer setting."
        ) from error
    return submission, rows


def _less_its_mode(run: Run) -> tuple[object, ...]:
    # A task whose runs were pooled has no one seed.
    ignored = ("temperature", *SEEDS)
    settings = {name: str(value) for name, value in run.settings.items() if name not in ignored}
    return run.model, frozenset(settings.items()), run.task_version, run.data.key


def _public_name(run: Run) -> str:
    """`out/checkpoint-5` looks like a Hub id, but it is a path, and has no revision."""
    is_path = Path(run.model).exists() or re.search(r"/checkpoint-\d+/?$", run.model)
    return Path(run.model).resolve().name if is_path else short_name(run.model)


def _check_submittable(run: Run, notes: list[str], may_be_partial: bool) -> None:
    may_be_odd = run.kind.takes_documents
    is_limit = run.docs_scored >= FEWEST_DOCS and (may_be_odd or run.docs_scored % 2 == 0)
    problem: str | None
    if run.record.broken:
        problem = run.record.broken
    elif run.is_partial and not may_be_partial:
        problem = (
            f"it is partial, with {run.docs_scored:,} of {run.docs_in_data:,} docs. "
            "Run it again without --limit, or add --partial to have it ranked apart."
        )
    elif run.is_partial and not (run.record.had_limit and is_limit):
        problem = (
            f"a partial run must have the first docs, {'a' if may_be_odd else 'an even'} number of "
            f"at least {FEWEST_DOCS}. Run it again with such a --limit, and without --samples."
        )
    elif not run.answers:
        problem = "its answers are needed. " + " ".join(notes)
    elif not run.has_standard_prompt:
        problem = "its prompt or shots were changed. Run the task as it is, without --num_fewshot."
    else:
        problem = older_logs.failure_caution(run) or run.fault
    if problem:
        refusal = f"{run.source.name}, {run.task} cannot be submitted"
        raise BenedectError(f"{refusal}: {run.worded(problem)}")


def _with_possible_counts(run: Run, notes: list[str]) -> Run:
    """A server that miscounts must not cost a run its verification."""
    given = (own for answer in run.answers for own in answer.responses if isinstance(own, Attempt))
    problem = next(filter(None, map(impossibility, given)), None)
    if problem is None:
        return run
    notes.append(
        f"{run.task} is submitted without its counts of tokens, since the back end reported "
        f"replies with {problem}."
    )

    def uncounted(answer: Answer) -> Answer:
        attempts = (own for own in answer.responses if isinstance(own, Attempt))
        return answer._replace(responses=tuple(own._replace(tokens=None) for own in attempts))

    return replace(run, answers=list(map(uncounted, run.answers)))


def _stored(run: Run) -> StoredTask:
    noted = ("max_length", "prompts_cut", "passages_shortened", "thinking_budget", *VERSIONS)
    record = {name: value for name in noted if (value := getattr(run.record, name)) is not None}
    record |= {"cut_by_context": run.record.cut_by_context} if run.record.cut_by_context else {}
    settings = {**run.settings, **run.record.generation, **record}
    return StoredTask(
        task_version=run.task_version,
        scored_version=TASK_VERSION,
        prompt=run.kind.prompt.digest,
        limit=run.docs_scored if run.is_partial else None,
        attempts=run.attempts,
        thinking=run.thinking,
        cautions=run.record.cautions,
        settings={name: _storable(value) for name, value in settings.items()},
        scores=run.defined_scores,
    )


def _storable(value: object) -> Setting:
    """What the format has no type for, such as an infinite or 128-bit number, becomes JSON text."""
    try:
        stored = _SETTING.validate_python(value, strict=True)
    except ValidationError:
        return json.dumps(value)
    return stored if type(stored) is type(value) else json.dumps(value)
