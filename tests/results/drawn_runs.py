"""Runs made in memory, of models that flag each row with a given chance."""

import csv
import random
from functools import cache
from pathlib import Path

from benedect.analysis.runs import Run, RunData
from benedect_data.dataset.floors import VERSION, Floors
from benedect_data.provable.config import ProvableConfig
from benedect_data.provable.generator import provable_edition
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import kind_of

LOCATE = "benedect_locate"
FLOORS = Floors(
    version=VERSION, matched=True, heuristic=0.5, classifier=0.5, magnitudes=0.588, locate=0.512
)


@cache
def provable(seed=3):
    """600 rows, which the suite's prompts cannot share equally."""
    return provable_edition("drawn", ProvableConfig(seed=seed, pairs_per_domain=60))


def run_of(name, task, edition, reply, floors=FLOORS, rows=None):
    kind = kind_of(task)
    answers = [Answer.of(kind, doc, reply(doc)) for doc in kind.docs(edition)[:rows]]
    sizes = {"docs_scored": len(answers), "docs_in_data": len(answers)}
    data = RunData(edition.signature, floors, edition.labels_hash)
    return Run(name, task, data, Path(name), name=name, answers=answers, **sizes)


def drawn(name, task, finds=lambda doc: 0.9, alarms=0.1, edition=None, mumbles=0, **options):
    def reply(doc):
        draw = random.Random(name + task + doc["id"])
        if draw.random() < mumbles:
            return "Hm"
        flags = draw.random() < (finds(doc) if doc["is_error"] else alarms)
        return kind_of(task).prompt_for(doc).answer(doc | {"is_error": flags})

    return run_of(name, task, edition or provable(), reply, **options)


def lines(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
