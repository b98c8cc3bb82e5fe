import json
from pathlib import Path

import numpy as np
import pytest
from support import oracle, right_on, run

from benedect import Verdict
from benedect.analysis.columns import Result
from benedect.analysis.ranking import Ranking
from benedect.analysis.runs import Run, RunData
from benedect_data.named import resolve
from benedect_scoring import Attempt
from benedect_scoring.answers import Answer
from benedect_scoring.paper_prompts import MAIN_TASK


def simulated(docs, floors, skills, draw):
    """Pairs differ in how hard they are, for all models alike."""
    hardness = draw.uniform(-0.2, 0.2, len(docs) // 2).repeat(2)
    for skill in skills:
        own = Run(str(skill), MAIN_TASK, RunData("data:0:0", floors), Path())
        rights = draw.random(len(hardness)) < skill + hardness
        for doc, is_right in zip(docs, rights, strict=True):
            verdict = Verdict("error" if doc["is_error"] == is_right else "correct", "simulated")
            score = own.kind.score(doc, verdict)
            own.answers.append(Answer(own.kind, doc, (Attempt(""),), (score,)))
        yield Result([own])


@pytest.mark.slow
def test_rank_ranges_hold_for_all_models_at_once(small):
    edition, draw = resolve(small), np.random.default_rng(0)
    docs, floors, wrongly_split = edition.docs, edition.stats.floors, 0
    for _ in range(300):
        ranking = Ranking(simulated(docs, floors, [0.6] * 6, draw))
        wrongly_split += any(ranking.range_of(result) != (1, 6) for result in ranking.results)
    # Without the correction, it would be over a third.
    assert 0.01 < wrongly_split / 300 < 0.08


@pytest.fixture(scope="module")
def logs(small, tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    models = {
        "far": right_on(0.5),
        "best": oracle,
        "close": lambda request: oracle(request) if request.doc_id else "",
    }
    for name, model in models.items():
        run(model, MAIN_TASK, small, folder / name, name)
    return folder


def test_many_models_are_ranked_with_ranges(logs, cli):
    paths = [logs / name for name in ("far", "best", "close")]
    (found,) = json.loads(cli("compare", *paths, "--json").out)["rankings"]
    ranks = [(model["model"], model["rank_range"]) for model in found["models"]]
    assert ranks == [("best", [1, 2]), ("close", [1, 2]), ("far", [3, 3])]
    gaps = {(gap["model"], gap["minus"]): gap for gap in found["differences"]}
    alone = json.loads(cli("compare", logs / "far", logs / "best", "--json").out)["overall"]
    corrected = gaps["best", "far"]
    assert corrected["value"] == alone["value"]
    assert corrected["p"] == pytest.approx(3 * alone["p"])
    assert corrected["low"] < alone["low"]
    shown = cli("compare", *paths).out
    assert shown == cli("compare", logs).out
    assert "1–2" in shown and shown.count("*+") == 2 and "Corrected for 3 tests" in shown


def test_only_what_all_have_run_is_compared(logs, small, matched, tmp_path, cli):
    run(oracle, [MAIN_TASK, "benedect_zero"], small, tmp_path / "short", "short", limit=20)
    found = json.loads(cli("compare", logs, tmp_path / "short", logs, "--json").out)
    assert [model["n"] for model in found["rankings"][0]["models"]] == [20] * 4
    assert "zero on small was not run by" in " ".join(found["notes"])
    assert "only best" in cli("compare", logs / "best", fails=True).err
    run(oracle, MAIN_TASK, matched, tmp_path / "other", "other")
    assert "in common" in cli("compare", logs, logs, tmp_path / "other", fails=True).err
    run(oracle, MAIN_TASK, small, tmp_path / "bare", "bare", log_samples=False)
    assert "--log_samples" in cli("compare", logs, logs, tmp_path / "bare", fails=True).err
