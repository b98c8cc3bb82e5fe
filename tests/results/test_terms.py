from benedect.report import terms
from benedect_data.dataset.edition import NAMES
from benedect_scoring.kinds import kind_of, known_tasks


def test_every_task_and_metric_is_explained():
    for task in known_tasks():
        kind, term = kind_of(task), terms.of_task(task)
        assert term.meaning != f"{term.brief}.", task
        assert all(terms.of_metric(kind, metric) for metric in kind.metrics), task


def test_all_named_data_is_explained_in_words_of_its_own():
    found = [terms.of_data(name) for name in (*NAMES, "mine")]
    assert len({own.brief for own in found}) == len({own.meaning for own in found}) == len(found)
