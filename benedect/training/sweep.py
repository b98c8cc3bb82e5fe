"""Scoring every checkpoint of a run once."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from benedect.training import DEFAULT_DATA, DEFAULT_TASKS, earlier_versions, stored
from benedect.training.copies import Copies, find_copies
from benedect.training.failures import UnusableError, diagnosed
from benedect.training.lineage import find_unproven
from benedect.training.loading import Loader
from benedect.training.ownership import require_own_scores
from benedect.training.places import NAMING_HINT, Place, names, require_one_order, some
from benedect.training.sources import Source
from benedect.training.staleness import check_one_run, find_stale
from benedect.training.stamps import tensors_stamp
from benedect.training.stored import Cut, Identity, Scored, Settings
from benedect_data.dataset.edition import NAMES
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_scoring.version import TASK_VERSION

_DEFAULTS = {"tasks": DEFAULT_TASKS, "limit": None, "apply_chat_template": False, "dtype": "auto"}

Say = Callable[[str], None]


class Options(NamedTuple):
    """As given on the command line, with None for what was not."""

    tasks: list[str] | None
    data: str | None
    limit: int | None
    apply_chat_template: bool | None
    dtype: str | None
    tokenizer: str | None
    device: str | None
    batch_size: int
    trust_remote_code: bool

    def given_settings(self) -> dict[str, Any]:
        given = self._asdict() | {"tasks": self.tasks and sorted(self.tasks)}
        given |= _data_settings(self.data) if self.data else {}
        return {name: given[name] for name in Settings.model_fields if given.get(name) is not None}


class Outcome(NamedTuple):
    # All that is scored and no copy, deleted checkpoints included.
    results: list[Scored]
    # Why each of the others is left out.
    skipped: dict[str, str]
    cautions: list[str]


class _Survey(NamedTuple):
    """What the run's files tell, before any model is loaded."""

    present: dict[Place, Identity]
    # With the deleted checkpoints, and those that were not chosen.
    known: dict[Place, Identity]
    stale: dict[Place, str]
    skipped: dict[str, str]


@dataclass(frozen=True)
class Sweep:
    source: Source
    out: Path
    options: Options

    @cached_property
    def _stored(self) -> list[Scored]:
        return stored.read_results(self.out)

    @cached_property
    def is_outdated(self) -> bool:
        return any(result.is_outdated for result in self._stored)

    @cached_property
    def settings(self) -> Settings:
        """Stored ones hold if none are given, or if there is nothing to score."""
        given = self.options.given_settings()
        if not self._stored and not self.source.places:
            raise BenedectError(
                f"{self.source.name} has no checkpoints. Name the folder that holds them, or pass "
                f"--revisions for a model on the Hub. {NAMING_HINT}"
            )
        theirs = self._stored[0].settings if self._stored else None
        if theirs and (not given or not self.source.places or self.is_outdated):
            if theirs.labels_hash is None:
                given.pop("labels_hash", None)
            ours = theirs.model_copy(update=given)
        else:
            given |= _data_settings(self.options.data or DEFAULT_DATA)
            ours = Settings.model_validate(_DEFAULTS | given | {"task_version": TASK_VERSION})
        if theirs and (changed := stored.changed_settings(theirs, ours)):
            raise BenedectError(
                f"{self.out} holds scores with other {changed} ({theirs}). "
                "Use those settings, or another --out."
            )
        return ours

    @cached_property
    def _loader(self) -> Loader:
        given = self.options
        loader = Loader(self.settings.dtype, given.device, given.trust_remote_code, given.tokenizer)
        loader.check()
        return loader

    @cached_property
    def _survey(self) -> _Survey:
        source, results = self.source, self._stored
        require_one_order([*source.places, *(result.place for result in results)], source.name)
        then = {result.place: result.identity for result in results if result.identity}
        present, skipped = {}, dict(source.passed_over)
        chat = self.settings.apply_chat_template
        for place in source.places:
            with _skipping(place, skipped):
                present[place] = source.identify(place, self._loader, chat, then.get(place))
        require_own_scores(source, self.out, results, present)
        if self.is_outdated:
            check_one_run(then, present, self.out)
        stale = {} if self.is_outdated else find_stale(then, present, self.out)
        return _Survey(present, then | source.unchosen() | present, stale, skipped)

    def check(self) -> None:
        """Raises whatever can be known before a model is loaded."""
        wanted = {*self._survey.present, *(result.place for result in self._stored)}
        self._without_copies(wanted, [])

    def _without_copies(self, wanted: set[Place], results: list[Scored]) -> Copies:
        copies = find_copies(wanted, self._survey.known, results)
        if wanted and wanted == copies.reasons.keys():
            raise BenedectError(
                f"{self.source.name} has no curve, because {copies.reasons[min(wanted)]}"
            )
        return copies

    def run(self, say: Say) -> Outcome:
        skipped = dict(self._survey.skipped)
        scored = {result.place: result for result in self._stored}
        cautions: list[str] = []
        if self.is_outdated:
            unscored, cautions = earlier_versions.adopt(
                self._stored, self.source.places, self.options.data
            )
            skipped |= unscored
        else:
            for name, reason in skipped.items():
                say(f"Skipped {name}, because {reason}")
            skipped |= self._extend(scored, say)
        if not scored:
            raise BenedectError(f"No checkpoint of {self.source.name} could be loaded; see above.")
        unusable = {place for place in self._survey.present if place.key in skipped}
        wanted = scored.keys() | self._survey.present.keys() - unusable
        copies = self._without_copies(wanted, list(scored.values()))
        results = [scored[place] for place in sorted(scored.keys() - copies.reasons.keys())]
        skipped |= {place.key: reason for place, reason in sorted(copies.reasons.items())}
        return Outcome(results, skipped, cautions + copies.cautions + _lineage_cautions(results))

    def _extend(self, scored: dict[Place, Scored], say: Say) -> dict[str, str]:
        """Returns why any checkpoint could not be loaded."""
        present, known, stale, _ = self._survey
        if stale:
            aside = stored.set_aside(self.out, list(stale))
            for place, changes in stale.items():
                say(f"{place.name} has changed ({changes}). Its old scores are in {aside}.")
                del scored[place]
        copies = find_copies({*present, *scored}, known, scored.values()).reasons
        for reason in dict.fromkeys(copies.values()):
            say(f"Skipped {some(p for p in copies if copies[p] == reason)}, because {reason}")

        skipped: dict[str, str] = {}
        for place in sorted({*present, *scored}):
            if place not in scored and place not in copies:
                say(f"Scoring {place.name}")
                with _skipping(place, skipped):
                    scored[place] = self._score(place, scored.values())
                if place.key in skipped:
                    say(f"Skipped {place.name}, because {skipped[place.key]}")
            # Also after a move, or when the Trainer wrote its state after the last sweep.
            if present and (result := scored.get(place)):
                now = present.get(place, result.identity), self.source.address
                if (result.identity, result.run) != now:
                    result.identity, result.run = now
                    stored.write_result(self.out, result)
        return skipped

    def _score(self, place: Place, others: Iterable[Scored]) -> Scored:
        from benedect.training.evaluation import Scoring, answers_in, load_tasks

        settings, data = self.settings, self._data()
        load_tasks(settings.tasks, data)  # a wrong name shows before a download
        scoring = Scoring(
            settings.tasks,
            data,
            settings.limit,
            self.options.batch_size,
            settings.apply_chat_template,
        )
        setup = self._survey.present[place].stamps.setup
        with self.source.opened(place, self._loader) as (model, tokenizer):
            about = {"step": place.step, "name": place.name, "tensors": tensors_stamp(model)}
            for other in others:  # the same weights in other files
                is_same = other.tensors and other.tensors == about["tensors"]
                if is_same and other.identity and other.identity.stamps.setup == setup:
                    return other.model_copy(update=about | {"identity": None})
            results = scoring.results(model, tokenizer)
        docs, cut = {}, {}
        families: dict[str, str] = {}
        for task in results["samples"]:
            answers = answers_in(results, task)
            docs[task] = {
                answer.id: {
                    m.name: stored.stored_form(answer.observation(m)) for m in answer.kind.metrics
                }
                for answer in answers
            }
            families |= {a.doc["cluster"]: a.doc["family"] for a in answers if "family" in a.doc}
            record = results["configs"][task]["metadata"]["benedect"]
            cut[task] = Cut(
                answers=record.get("unreadable", {}).get("cut_off", 0),
                passages=record.get("passages_shortened", 0),
            )
        found = {"settings": settings, "cut": cut, "docs": docs, "families": families}
        return Scored.model_validate(about | found)

    def _data(self) -> str:
        signature = self.settings.signature
        data = self.options.data or signature.partition(":")[0]
        if not (self.options.data or data in NAMES) or resolve(data).signature != signature:
            raise BenedectError(
                f"The scores in {self.out} are on {signature}. Name that with --data."
            )
        if resolve(data).labels_hash != self.settings.labels_hash:
            raise BenedectError(
                f"The scores in {self.out} rest on other labels than {data} has now. "
                "Use another --out."
            )
        return data


def _data_settings(data: str) -> dict[str, str]:
    edition = resolve(data)
    return {"signature": edition.signature, "labels_hash": edition.labels_hash}


@contextlib.contextmanager
def _skipping(place: Place, skipped: dict[str, str]) -> Iterator[None]:
    try:
        with diagnosed(place.name):
            yield
    except UnusableError as reason:
        skipped[place.key] = str(reason)


def _lineage_cautions(results: list[Scored]) -> list[str]:
    unproven = find_unproven({r.place: r.identity.lineage for r in results if r.identity})
    if not unproven:
        return []
    return [
        "It cannot be told whether all checkpoints come from one training run: there is no "
        f"trainer_state.json with a logged loss in {names(unproven)}."
    ]
