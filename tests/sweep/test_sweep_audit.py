"""benedect_audit on models in memory: in a sweep, in `evaluate` and in the callback."""

import json
import math
from itertools import count
from unittest.mock import patch

import pytest
from small_models import make_trainer, small_model, small_tokenizer
from support import make_documents, oracle

import benedect
from benedect.training.backends import InMemoryLM
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve

TASK = "benedect_audit"


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return make_documents(tmp_path_factory.mktemp("data") / "books", documents=9, most=16)


def roomy_model(variant=0):
    return small_model(variant, max_position_embeddings=8192)


def answering(answer):
    return patch.object(InMemoryLM, "generate_until", lambda _, asked: list(map(answer, asked)))


def test_a_sweep_stores_shares_of_errors_and_reads_them_again(cli, data, run, figures):
    for step in (1, 2):
        roomy_model(step).save_pretrained(run / f"checkpoint-{step}")
        small_tokenizer().save_pretrained(run / f"checkpoint-{step}")
    asked, rows = count(), resolve(data).rows

    def answer(request):
        """The second checkpoint finds the first error of each document."""
        if next(asked) < len(rows):
            return "Wrong: none"
        return oracle(request).partition("\n")[0]

    with answering(answer):
        first = json.loads(cli("sweep", run, "--tasks", TASK, "--data", data, "--json").out)
    values = {(point["metric"], point["step"]): point["value"] for point in first["points"]}
    errors = [len(row["errors"]) for row in rows]
    assert values["detection_rate", 2] == pytest.approx(sum(map(bool, errors)) / sum(errors))
    assert (values["precision", 1], values["precision", 2]) == (None, 1)
    assert figures[0][0].chance == values["accuracy", 1] == pytest.approx(errors.count(0) / 9)
    assert json.loads(cli("sweep", run, "--json").out) == first

    path = run / "benedect-sweep" / "checkpoint-2.json"
    record = json.loads(path.read_text())
    faulty = next(row["id"] for row in rows if row["errors"])
    record["docs"][TASK][faulty]["detection_rate"][1] = "many"
    path.write_text(json.dumps(record))
    assert "do not fit their metrics" in " ".join(cli("sweep", run, fails=True).err.split())


@pytest.mark.parametrize(("tasks", "limit"), [(TASK, 1), ("benedect_*", None)])
def test_evaluate_scores_documents(data, tasks, limit):
    with answering(oracle):
        scores = benedect.evaluate(
            roomy_model(), small_tokenizer(), tasks=tasks, data=data, limit=limit
        )
    assert scores[f"{TASK}/accuracy"] == 1
    assert all(key.startswith(TASK) for key in scores)
    assert limit or not any(map(math.isnan, scores.values()))


def test_a_pattern_leaves_the_audit_out_on_twins(matched):
    with answering(oracle):
        scores = benedect.evaluate(
            roomy_model(), small_tokenizer(), tasks="benedect_[al]*", data=matched, limit=2
        )
    assert {key.partition("/")[0] for key in scores} == {"benedect_locate"}


def test_tasks_and_data_that_do_not_fit_are_refused(cli, data, matched, run):
    with pytest.raises(BenedectError, match="only benedect_audit"):
        benedect.evaluate(small_model(), small_tokenizer(), data=data)
    trainer = make_trainer(run, [benedect.BenedectCallback(tasks=TASK, data=matched)])
    with pytest.raises(BenedectError, match="takes whole documents"):
        trainer.train()
    assert trainer.state.global_step == 0
    small_model().save_pretrained(run / "checkpoint-1")
    small_tokenizer().save_pretrained(run / "checkpoint-1")
    assert "only benedect_audit" in " ".join(
        cli("sweep", run, "--data", data, fails=True).err.split()
    )
