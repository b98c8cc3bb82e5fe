"""Runs that were made more than once. Independent sampled ones become the attempts of one run."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from math import comb
from typing import Any

from more_itertools import all_equal, flatten, map_reduce

from benedect.analysis import older_logs
from benedect.analysis.paired import paired_difference
from benedect.analysis.rows import joined
from benedect.analysis.runs import Run
from benedect.analysis.settings import SEEDS, is_in_process
from benedect_scoring.answers import Response
from benedect_scoring.attempts import MOST_ATTEMPTS, Attempt

# A server that honours a seed still changes a few replies, since its batches round differently.
_CHANGED_BY_ROUNDING, _FEWEST_CHANGED = 0.03, 3
_CONTEXT_SLACK = 1.25
# Below this p, two runs are taken to be of different models.
_BEYOND_SAMPLING = 0.001


def one_of_each(runs: Sequence[Run], notes: list[str]) -> list[Run]:
    """For each name, task and data. The runs must have their names."""
    kept = {}
    for repeats in map_reduce(runs, lambda run: (run.name, run.task, run.data.key)).values():
        first, *others = sorted(repeats, key=_preference)
        pool = [first]
        for run in others:
            if obstacle := _obstacle(run, pool):
                notes.append(
                    f"{run.name} ran {run.task} more than once: using {first.source.name} "
                    f"({first.docs_scored:,} docs), not {run.source.name} ({run.docs_scored:,})."
                    + f" They are not pooled, because {obstacle}."
                    * first.is_sampled
                )
            else:
                pool.append(run)
        kept[first] = _pooled(pool, notes) if len(pool) > 1 else first
    return [kept[run] for run in runs if run in kept]


def _preference(run: Run) -> tuple[float, ...]:
    """A sound run; then the most rows; samples; the most attempts; and the newest."""
    return _is_unsound(run), -run.docs_scored, not run.answers, -run.attempts, -run.record.date


def _is_unsound(run: Run) -> bool:
    return bool(run.fault or run.record.broken or older_logs.failure_caution(run))


def _obstacle(run: Run, pool: list[Run]) -> str | None:
    first = pool[0]
    if not (first.is_sampled and run.is_sampled):
        return "one of them was not sampled"
    if _is_unsound(first) or _is_unsound(run):
        return "one of them has a fault"
    ours, theirs = _setup(first), _setup(run)
    if differing := [name for name in ours | theirs if ours.get(name) != theirs.get(name)]:
        return f"they differ in {' and '.join(differing)}"
    if not _have_like_room(first, run):
        return "they differ in room for thinking"
    if _outlasts(first, run) or _outlasts(run, first):
        return "the server cut off the replies of one, and let the other's run longer"
    if not (first.answers and run.answers):
        return "that needs the samples of both, which --log_samples writes"
    if [answer.id for answer in first.answers] != [answer.id for answer in run.answers]:
        return "they have different rows. Give both the same --limit"
    if not all(_are_independent(run, other) for other in pool):
        return (
            "one repeats the other's draws, as a copy, a cache or the same seed does. "
            "For new attempts, give the run another --seed"
        )
    if sum(other.attempts for other in (*pool, run)) > MOST_ATTEMPTS:
        return f"a row can have only {MOST_ATTEMPTS:,} attempts"
    return None


def _setup(run: Run) -> dict[str, Any]:
    """All that decides what a reply may be. A name that --label gave tells none of it."""
    return {
        **_without_seeds(run.settings | run.record.generation),
        "model": run.model,
        "task version": run.task_version,
        "prompt": run.prompt_digest,
        "context length": run.record.max_length,
        "thinking": bool(run.thinking),
        "the server's name for the model": run.record.served_as,
    }


def _have_like_room(a: Run, b: Run) -> bool:
    """Some servers show their limit only in a reply that reaches it."""
    rooms = [run.record.thinking_budget if run.thinking else None for run in (a, b)]
    if all_equal(rooms) or None in rooms or is_in_process(a.settings):
        return all_equal(rooms)
    roomy, tight = (a, b) if (rooms[0] or 0) > (rooms[1] or 0) else (b, a)
    return 0 < _longest(roomy) <= _CONTEXT_SLACK * _longest(tight)


def _outlasts(run: Run, other: Run) -> bool:
    """A server's limit is in none of the settings."""
    was_limited = other.record.cut_by_context and not is_in_process(other.settings)
    return bool(was_limited) and _longest(run) > _CONTEXT_SLACK * _longest(other)


def _longest(run: Run) -> int:
    given = flatten(answer.responses for answer in run.answers)
    return max(
        (r.tokens.generated for r in given if isinstance(r, Attempt) and r.tokens), default=0
    )


def _without_seeds(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if name not in SEEDS}


def _are_independent(a: Run, b: Run) -> bool:
    """With one seed, attempt k of a row is the same draw in both, however many attempts follow."""
    seeds = {a.record.seed, b.record.seed}
    if len(seeds) == 1 and None not in seeds and is_in_process(a.settings):
        return False
    pairs = [
        pair
        for ours, theirs in zip(a.answers, b.answers, strict=True)
        for pair in zip(ours.responses, theirs.responses, strict=False)
    ]
    long = [p for p in pairs if isinstance(p[0], Attempt) and p[0].is_long]
    if len(seeds) == 2 and None not in seeds:
        # Only a cache that ignores the seed gives the same long replies again.
        return len(long) < _FEWEST_CHANGED or _changed(long) >= 0.1 * len(long)
    # Whether a server honours a seed shows only in its replies.
    needed = max(_CHANGED_BY_ROUNDING, _variety(a) / 2, _variety(b) / 2) * len(pairs)
    return _changed(pairs) >= max(needed, _FEWEST_CHANGED) and _changed(long) >= 0.9 * len(long)


def _variety(run: Run) -> float:
    """The share of rows on which its own first two attempts differ."""
    pairs = flatten(combinations(answer.responses[:2], 2) for answer in run.answers)
    return _changed(pairs) / len(run.answers)


def _changed(pairs: Iterable[tuple[Response, Response]]) -> int:
    """Where thinking is hidden, only its length may tell two replies apart."""
    return sum(
        a.stored != b.stored or bool(a.tokens and b.tokens and a.tokens[0] != b.tokens[0])
        for a, b in pairs
        if isinstance(a, Attempt) and isinstance(b, Attempt)
    )


def _pooled(runs: list[Run], notes: list[str]) -> Run:
    first, runs = runs[0], sorted(runs, key=lambda run: run.record.date)
    records, shown = [run.record for run in runs], first.kind.headline.with_unit
    attempts = sum(run.attempts for run in runs)
    files = ", ".join(f"{run.source.name} ({shown(run.headline.value)})" for run in runs)
    notes.append(
        f"{first.name}, {first.task}: {len(runs)} independent runs are pooled as {attempts} "
        f"attempts at each row. They are {files}."
    )
    cautions = [*flatten(record.cautions for record in records), _disagreement(runs)]
    rooms = [own.thinking_budget for own in records if own.thinking_budget is not None]
    record = {
        "attempts": attempts,
        "seed": None,
        "generation": _shared([record.generation for record in records]),
        "cautions": [*dict.fromkeys(filter(None, cautions))],
        "thinking_budget": min(rooms, default=None),
        "cut_by_context": sum(record.cut_by_context for record in records),
        "prompts_cut": _total([record.prompts_cut for record in records]),
        "passages_shortened": _total([record.passages_shortened for record in records]),
    }
    return replace(
        first,
        settings=_shared([run.settings for run in runs]),
        record=first.record.model_copy(update=record),
        answers=[joined(row) for row in zip(*(run.answers for run in runs), strict=True)],
        logged={},
        logged_by_filter={},
        pooled_from=tuple(run.source for run in runs),
    )


def _shared(each: Sequence[dict[str, Any]]) -> dict[str, Any]:
    return {k: value for k, value in each[0].items() if all_equal(own.get(k) for own in each)}


def _total(counts: Sequence[int | None]) -> int | None:
    return None if set(counts) == {None} else sum(filter(None, counts))


def _disagreement(runs: list[Run]) -> str | None:
    """A server can have another model behind the same name."""
    lowest, *_, highest = sorted(runs, key=lambda run: run.headline.value)
    metric = lowest.kind.headline
    gap = paired_difference(metric, highest.headline_by_doc, lowest.headline_by_doc)
    if not gap.p * comb(len(runs), 2) < _BEYOND_SAMPLING:
        return None
    return (
        f"Its pooled runs range from {metric.with_unit(lowest.headline.value)} to "
        f"{metric.with_unit(highest.headline.value)}, which sampling does not explain. If the "
        "model changed between them, name their results files apart, or give each a --label."
    )
