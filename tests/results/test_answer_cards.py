import json

import pytest
from made_runs import made_run, marked, mostly_right, provable
from real_rows import error, row

from benedect.report.answers.browser import browsable
from benedect.report.answers.excerpts import Mark, of_document
from benedect.report.answers.replies import _READ_FROM, reply_of
from benedect_data.dataset.edition import Edition, Origin
from benedect_data.named import resolve
from benedect_data.provable import proofs
from benedect_scoring.answers import Answer
from benedect_scoring.attempts import Attempt
from benedect_scoring.kinds import kind_of
from benedect_scoring.paper_prompts import MAIN_TASK
from benedect_scoring.readers.verdict.rules import RULES


@pytest.fixture(scope="module")
def proved():
    return provable()


def cards_of(run):
    page = browsable([run])
    assert len(page["entries"]) == run.replies
    return [(run.answers[card["place"]], card, marked(page, card)) for card in page["entries"]]


def operands(doc):
    return {(span.number, "operand") for name, span in proofs.members(doc).items() if name != "x"}


@pytest.mark.parametrize("words", [None, 1500])
def test_a_card_marks_every_number_of_its_proof(words):
    for answer, card, marks in cards_of(
        made_run(provable(2, words=words), MAIN_TASK, mostly_right())
    ):
        doc = answer.doc
        target = doc["number"], "wrong" if doc["is_error"] else "correct"
        assert set(marks) == {target, *operands(doc)}
        (lead, proof, _), (_, twin, _) = card["notes"]
        assert lead == ("Why it is wrong" if doc["is_error"] else "Why it is right")
        fails = [any(w in own for w in (" not", "differs")) for own in (proof, twin)]
        assert fails == [doc["is_error"], not doc["is_error"]]
        assert (card["length"] > 5000) == bool(words)


def test_the_first_cards_show_different_passages(proved):
    page = browsable([made_run(proved, MAIN_TASK, mostly_right(), name) for name in "abc"])
    assert len({card["place"] for card in page["entries"][:5]}) == 5


def test_data_without_proofs_says_so(small):
    for task in (MAIN_TASK, "benedect_pairs"):
        for answer, card, _ in cards_of(made_run(resolve(small), task, mostly_right())):
            lead, text, _ = card["notes"][0]
            assert lead == "No proof" and f"was {answer.doc['original_number']}." in text


def test_a_pair_shows_both_twins_and_the_preferred_one(proved):
    for answer, card, marks in cards_of(made_run(proved, "benedect_pairs", mostly_right())):
        doc, (correct, wrong) = answer.doc, answer.response
        twins = {(doc["number"], "correct"), (doc["error_number"], "wrong")}
        assert set(marks) == twins | operands(doc)
        assert f"prefers the {'correct' if correct > wrong else 'wrong'} twin" in card["preference"]


def test_the_preference_for_yes_or_no_agrees_with_the_score(proved):
    for answer, card, _ in cards_of(made_run(proved, "benedect_yesno", mostly_right())):
        says_error = "prefers calling the number an error" in card["preference"]
        assert (says_error == answer.is_error) == answer.score.values["accuracy"]


def test_a_diverged_model_prefers_nothing(proved):
    page = browsable([made_run(proved, "benedect_pairs", lambda *_: [float("nan"), -1.0])])
    assert all("NaN or infinite" in card["preference"] for card in page["entries"])
    assert ("outcome", "no score") in page["slices"]


@pytest.mark.parametrize(
    ("text", "thought", "answer", "reading"),
    [
        ("No.", None, "No.", "read as “error”, from its yes or no"),
        ("Yes?</think>\nAnswer: no", "Yes?</think>", "Answer: no", "from its final answer"),
        ("<think>The answer is no", "<think>The answer is no", "", "ends in its thinking"),
        ("<|refused|>", None, "", "refused"),
    ],
)
def test_thinking_is_split_as_the_scorer_splits_it(proved, text, thought, answer, reading):
    shown = reply_of(Answer.of(kind_of(MAIN_TASK), proved.docs[0], text))
    assert (shown.get("thinking"), shown["answer"]) == (thought, answer)
    assert reading in shown["reading"]


def test_long_thinking_is_cut_and_every_rule_has_words(proved):
    attempt = Attempt(f"<think>{'hm ' * 30_000}</think>Yes.")
    shown = reply_of(Answer.of(kind_of(MAIN_TASK), proved.docs[0], attempt))
    assert len(shown["thinking"]) < 2200 and "88,015 characters are left out" in shown["thinking"]
    assert {rule.name for rule in RULES} <= _READ_FROM.keys()


def long_document():
    rows = "".join(f"| Hall {at} | {50_000 + at:,} |\n" for at in range(1500))
    passage = f"# Halls\n\nNo figure.\n\n## Rent\n\n| Hall | Rent |\n| --- | --- |\n{rows}\n"
    passage += "word " * 500 + "The dearest costs 51,949. " + "word " * 500
    own = error(passage, "51,949", "51,499", "abs(a - x) <= 0.5", ["51,499"], rivals=())
    return row("halls", passage, 2, [own])


def test_a_long_document_is_held_once_and_only_around_its_marks():
    edition = Edition("books", [long_document()], Origin("a test"))
    runs = [made_run(edition, "benedect_audit", lambda *_: "Wrong: 50,700", name) for name in "ab"]
    page = browsable(runs)
    first, second = page["entries"]
    assert first["pieces"] == second["pieces"] and len(json.dumps(page)) < 4000
    assert page["texts"][:2] == [
        "## Rent\n\n| Hall | Rent |\n| --- | --- |",
        "| Hall 700 | 50,700 |",
    ]
    assert marked(page, first) == [
        ("50,700", "falsely named"),
        ("51,499", "operand"),
        ("51,949", "missed"),
    ]


def test_a_long_document_without_marks_is_left_out():
    passage = long_document()["passage"]
    assert of_document(passage, []) == []
    assert of_document(passage[:9000], [Mark(5, 6, "missed")]) == [(0, 9000)]
