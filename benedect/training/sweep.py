"""Scoring every checkpoint of a run once."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from benedect.training import earlier_versions, stored
from benedect.training.failures import UnusableError, diagnosed
from benedect.training.lineage import find_unproven
from benedect.training.loading import Loader
from benedect.training.places import NAMING_HINT, Place, names, require_one_order
from benedect.training.sources import Source
from benedect.training.staleness import find_stale
from benedect.training.stored import Cut, Identity, Scored, Settings
from benedect_data.dataset.edition import NAMES
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from lm_eval_tasks.benedect.prompts import TASK_VERSION

DEFAULT_DATA = "public-matched"
_DEFAULTS = {"tasks": ["benedect_pairs"], "limit": None, "apply_chat_template": False}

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
        signature = self.data and resolve(self.data).signature
        given = self._asdict() | {
            "signature": signature,
            "tasks": self.tasks and sorted(self.tasks),
        }
        return {name: given[name] for name in Settings.model_fields if given.get(name) is not None}


class Outcome(NamedTuple):
    # All that is scored, deleted checkpoints included.
    results: list[Scored]
    # Why each of the others was not scored.
    skipped: dict[str, str]
    cautions: list[str]


@dataclass(frozen=True)
class Sweep:
    source: Source
    out: Path
    options: Options

    @cached_property
    def _stored(self) -> list[Scored]:
        return stored.read_results(self.out)

    @cached_property
    def _is_outdated(self) -> bool:
        return any(r.settings.task_version != TASK_VERSION or not r.identity for r in self._stored)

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
        if theirs and (not given or not self.source.places or self._is_outdated):
            ours = theirs.model_copy(update=given)
        else:
            signature = given.get("signature") or resolve(DEFAULT_DATA).signature
            defaults = _DEFAULTS | {"dtype": "auto", "signature": signature}
            ours = Settings.model_validate(defaults | given | {"task_version": TASK_VERSION})
        if theirs and (changed := stored.changed_settings(theirs, ours)):
            raise BenedectError(
                f"{self.out} holds scores with other {changed} ({theirs}). "
                "Use those settings, or another --out."
            )
        return ours

    def run(self, say: Say) -> Outcome:
        results, places, settings = self._stored, self.source.places, self.settings
        require_one_order([*places, *(result.place for result in results)], self.source.name)
        if self._is_outdated:
            return Outcome(results, *earlier_versions.adopt(results, places, self.options.data))
        skipped = dict(self.source.passed_over)
        for name, reason in skipped.items():
            say(f"Skipped {name}, because {reason}")
        scored = {result.place: result for result in results}
        if places:
            given = self.options
            loader = Loader(settings.dtype, given.device, given.trust_remote_code, given.tokenizer)
            loader.check()
            self._extend(scored, loader, _Skipping(skipped, say), say)
        if not scored:
            raise BenedectError(f"No checkpoint of {self.source.name} could be loaded; see above.")
        results = [scored[place] for place in sorted(scored)]
        return Outcome(results, skipped, _lineage_cautions(results))

    def _extend(
        self, scored: dict[Place, Scored], loader: Loader, skipping: "_Skipping", say: Say
    ) -> None:
        known = {place: result.identity for place, result in scored.items() if result.identity}
        present: dict[Place, Identity] = {}
        chat = self.settings.apply_chat_template
        for place in self.source.places:
            with skipping.failures_of(place):
                present[place] = self.source.identify(place, loader, chat, known.get(place))

        if stale := find_stale(known, present, self.out):
            aside = stored.set_aside(self.out, list(stale))
            for place, changes in stale.items():
                say(f"{place.name} has changed ({changes}). Its old scores are in {aside}.")
                del scored[place]

        for place, identity in present.items():
            if place not in scored:
                say(f"Scoring {place.name}")
                with skipping.failures_of(place):
                    scored[place] = self._score(place, loader)
            # Also after a copy, or when the Trainer wrote its state after the last sweep.
            if place in scored and scored[place].identity != identity:
                scored[place].identity = identity
                stored.write_result(self.out, scored[place])

    def _score(self, place: Place, loader: Loader) -> Scored:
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
        with self.source.opened(place, loader) as (model, tokenizer):
            results = scoring.results(model, tokenizer)
        docs, cut = {}, {}
        families: dict[str, str] = {}
        for task in results["samples"]:
            answers = answers_in(results, task)
            docs[task] = {
                answer.id: {name: stored.stored_form(own) for name, own in answer.scores.items()}
                for answer in answers
            }
            families |= {a.doc["cluster"]: a.doc["family"] for a in answers if "family" in a.doc}
            record = results["configs"][task]["metadata"]["benedect"]
            cut[task] = Cut(
                answers=record.get("unreadable", {}).get("cut_off", 0),
                prompts=record.get("prompts_cut", 0),
                passages=record.get("passages_shortened", 0),
            )
        about = {"step": place.step, "name": place.name, "settings": settings}
        return Scored.model_validate(about | {"cut": cut, "docs": docs, "families": families})

    def _data(self) -> str:
        signature = self.settings.signature
        data = self.options.data or signature.partition(":")[0]
        if (self.options.data or data in NAMES) and resolve(data).signature == signature:
            return data
        raise BenedectError(f"The scores in {self.out} are on {signature}. Name that with --data.")


class _Skipping(NamedTuple):
    skipped: dict[str, str]
    say: Say

    @contextlib.contextmanager
    def failures_of(self, place: Place) -> Iterator[None]:
        try:
            with diagnosed(place.name):
                yield
        except UnusableError as reason:
            self.skipped[place.key] = str(reason)
            self.say(f"Skipped {place.name}, because {reason}")


def _lineage_cautions(results: list[Scored]) -> list[str]:
    unproven = find_unproven({r.place: r.identity.lineage for r in results if r.identity})
    if not unproven:
        return []
    return [
        "It cannot be told whether all checkpoints come from one training run: there is no "
        f"trainer_state.json with a logged loss in {names(unproven)}."
    ]
