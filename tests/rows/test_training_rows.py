"""Training rows: their order, their prompts, and what keeps them apart from the test sets."""

import json
import pickle
import subprocess
import sys
from collections import Counter
from itertools import accumulate

import pytest
from support import oracle, prompt_of, run, scripted
from training_samples import SAMPLES, sample

import benedect
from benedect.training_data import configured, messages_of, row_at
from benedect_data.documents import graph
from benedect_data.documents.ledger import config as ledgers
from benedect_data.documents.ledger.kinds import training_kinds
from benedect_data.exceptions import BenedectError
from benedect_data.provable import config as provables
from benedect_data.provable.relations import relations
from benedect_data.provable.short_passages import stories
from benedect_data.training import held_out
from benedect_data.training.documents import document_at
from benedect_data.training.order import pair_and_label
from benedect_data.training.overlap import shared_runs
from benedect_data.training.passages import passage_at
from benedect_scoring.paper_prompts import PROMPTS


def test_labels_are_balanced_in_every_prefix_and_at_every_place_of_a_batch():
    labels = [pair_and_label(0, index)[1] for index in range(8000)]
    assert max(map(abs, accumulate(1 if label else -1 for label in labels))) == 1
    for place in range(8):
        assert sum(labels[place::8]) == pytest.approx(500, abs=50)
    assert [own.is_error for own in sample("suite")] == [
        pair_and_label(5, i)[1] for i in range(240)
    ]


def test_a_number_is_as_often_right_as_wrong_and_no_passage_comes_twice():
    rows = sample("suite")
    right, wrong = (Counter(r.doc["number"] for r in rows if r.is_error == e) for e in (0, 1))
    assert right == wrong
    assert len({own.doc["passage"] for own in rows}) == len(rows)


@pytest.mark.slow
def test_the_wording_does_not_predict_the_label():
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_score

    rows = sample("locate", 1200)
    words = CountVectorizer(token_pattern="[A-Za-z]+").fit_transform(r.doc["passage"] for r in rows)
    labels = [own.is_error for own in rows]
    accuracy = cross_val_score(LogisticRegression(max_iter=200), words, labels, cv=3).mean()
    assert accuracy < 0.5 + 3 * 0.5 / len(rows) ** 0.5


def test_the_suite_asks_each_prompt_in_turn_with_its_shots_and_its_meaning_of_yes():
    rows = sample("suite")
    asked = Counter((own.kind.prompt.digest, own.is_error) for own in rows[:48])
    assert asked == {(own.digest, label): 1 for own in PROMPTS.values() for label in (False, True)}
    for row, kind, doc, reply in rows:
        roles, texts = zip(*(message.values() for message in row["prompt"]), strict=True)
        assert roles == ("user", "assistant") * len(kind.prompt.shots) + ("user",)
        turns = (f"{text} " if at % 2 == 0 else f"{text}\n\n" for at, text in enumerate(texts))
        assert "".join(turns).rstrip() == kind.prompt.text(doc)
        assert reply.endswith(kind.prompt.answer(doc).strip(".") + "." * (len(reply) > 3))


@pytest.mark.slow
def test_the_messages_are_those_that_lm_eval_sends(matched):
    model = scripted(oracle)
    run(model, ["benedect_suite", "benedect_locate"], matched, apply_chat_template=True)
    assert {len(prompt_of(request).shots) for request in model.requests} == {0, 10}
    for request in model.requests:
        task = request.doc.get("prompt", request.task_name)
        assert json.loads(request.args[0]) == messages_of(task, request.doc)


@pytest.mark.parametrize("task", ["benedect_locate", "benedect_audit"])
def test_a_row_depends_only_on_its_config_and_its_index(task):
    dials = {"figures": 16} if task == "benedect_audit" else {}
    rows = benedect.training_rows(task, 6, seed=2, **dials)
    assert rows.column_names == ["prompt", "completion", "key"]
    assert list(benedect.training_rows(task, 3, seed=2, **dials)) == list(rows)[:3]
    assert row_at(configured(task, 2, **dials), 5) == rows[5] == pickle.loads(pickle.dumps(rows))[5]
    assert row_at(configured(task, 3, **dials), 5) != rows[5]


def test_the_dials_are_the_builders():
    config = configured("benedect_zero", words=700, steps=3, error_size="30%..60%").content
    for row, _ in (passage_at(config, index) for index in range(6)):
        assert row["steps"] == 3 and 0.3 <= row["error_size"] <= 0.6
        assert 700 <= len(row["passage"].split()) < 800
    config = configured("benedect_audit", figures="20..45").content
    assert [document_at(config, index)[0]["figures"] for index in range(4)] == [20, 20, 40, 40]


@pytest.mark.parametrize(
    ("task", "size", "dials", "cause"),
    [
        ("benedect_pairs", 2, {}, "scored by likelihoods"),
        ("locate", 2, {}, "is not a task"),
        ("benedect_locate", 0, {}, "at least 1"),
        ("benedect_locate", 1e3, {}, "size must be a whole number"),
        ("benedect_locate", 2, {"seed": None}, "seed must be a whole number"),
        ("benedect_locate", 2, {"figures": 32}, "figures.* does not apply"),
        ("benedect_audit", 2, {"steps": 2}, "steps.* does not apply"),
        ("benedect_audit", 2, {"figures": 4}, "from 16 to"),
        ("benedect_zero", 2, {"words": 20}, "from 500 to"),
        ("benedect_zero", 2, {"error_size": (0.1, 0.2)}, "such as 5%..25%"),
    ],
)
def test_bad_arguments_are_named(task, size, dials, cause):
    with pytest.raises(BenedectError, match=cause):
        benedect.training_rows(task, size, **dials)


@pytest.mark.slow
def test_another_process_gives_the_same_rows_and_loads_no_framework():
    code = (
        "import sys, benedect\n"
        "print(benedect.training_rows('benedect_audit', 4, figures=16)._fingerprint)\n"
        "assert not {'torch', 'lm_eval'} & set(sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True).strip()
    assert printed == benedect.training_rows("benedect_audit", 4, figures=16)._fingerprint


def test_training_has_as_much_content_as_the_tests_and_all_the_other_relations():
    told = [story for domain in provables.DOMAINS for story in stories(domain, is_training=True)]
    assert len(told) >= sum(len(stories(domain)) for domain in provables.DOMAINS)
    assert len(training_kinds()) >= len(ledgers.DOMAINS)
    used = {fact.relation.name for story in told for fact in story.facts}
    assert used == set(relations()) - held_out.PROVABLE and set(relations()) > held_out.PROVABLE


@pytest.mark.slow
def test_documents_have_every_kind_and_all_the_relations_that_are_not_held_out():
    config = configured("benedect_audit", figures=256).content
    made = [document_at(config, index) for index in range(2 * len(training_kinds()))]
    assert sorted({row["domain"] for row, _ in made}) == training_kinds()
    used = {relation.name for _, case in made for relation in case.right.relations}
    assert used == set(graph.RELATIONS) - held_out.LEDGER


@pytest.mark.slow
@pytest.mark.parametrize("edition", [*provables.CONFIGS, *ledgers.CONFIGS])
def test_no_row_shares_13_words_with_a_named_edition(edition):
    passages = [own.doc["passage"] for name in SAMPLES for own in sample(name)]
    assert not {run for passage in passages for run in shared_runs(passage, edition)}
    # It does notice a passage of that edition with other digits.
    passage = benedect.load(edition)[0]["passage"]
    assert shared_runs(passage.translate(str.maketrans("123456789", "234567891")), edition)
