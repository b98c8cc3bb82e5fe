import json

import pytest
from support import make_documents, oracle, run

from benedect.analysis.logs import read_logs, take_classes_from
from benedect_data.dataset.document_floors import DocumentFloors
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return make_documents(tmp_path_factory.mktemp("data") / "books", documents=12, most=32)


def half_right(request):
    return oracle(request) if request.doc_id % 2 else "Wrong: 0.123\nShould be: 1"


@pytest.mark.parametrize("limit", [None, 7])
def test_a_log_gives_the_scores_that_lm_eval_gave(data, tmp_path, limit):
    run(half_right, "benedect_audit", data, tmp_path, limit=limit)
    logs = read_logs([tmp_path])
    (found,) = logs.runs
    take_classes_from(resolve(data), logs.runs)
    assert not logs.notes and len(found.answers) == (limit or 12)
    assert isinstance(found.data.floors, DocumentFloors)
    assert found.headline.value == len(found.answers) // 2 / len(found.answers)
    for name, logged in found.logged.items():
        assert found.scores[name].value == pytest.approx(logged.value)


def test_a_document_whose_key_is_damaged_gives_no_answers(data, tmp_path):
    run(oracle, "benedect_audit", data, tmp_path)
    path = next(tmp_path.rglob("samples_*"))
    samples = [json.loads(line) for line in path.read_text().splitlines()]
    next(s for s in samples if s["doc"]["errors"])["doc"]["errors"][0]["start"] += 1
    path.write_text("\n".join(map(json.dumps, samples)))
    logs = read_logs([tmp_path])
    assert not logs.runs[0].answers and "it has 11 of 12 answers" in logs.notes[0]


@pytest.mark.parametrize(
    "change",
    [
        {"floors": {"matched": True, "rule": 0.5, "classifier": 0.5}},
        {"task_version": 1},
        {"labels_hash": None},
    ],
)
def test_a_record_that_only_twins_can_have_is_refused(data, tmp_path, change):
    run(oracle, "benedect_audit", data, tmp_path, limit=2)
    path = next(tmp_path.rglob("results_*"))
    results = json.loads(path.read_text())
    results["configs"]["benedect_audit"]["metadata"]["benedect"] |= change
    path.write_text(json.dumps(results))
    with pytest.raises(BenedectError, match=f"record of benedect_audit .* at {next(iter(change))}"):
        read_logs([path])
