import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import FIXTURES, oracle, run

from benedect_data.dataset.floors import Floors
from benedect_data.named import resolve
from benedect_data.provable import proofs
from benedect_data.provable.config import ProvableConfig
from benedect_data.provable.generator import provable_edition
from benedect_data.text.numbers import value_of
from benedect_scoring import Attempt, kind_of
from benedect_scoring.readers.location import read_location
from benedect_scoring.readings import NoAnswer

TASK = "benedect_locate"
KIND = kind_of(TASK)
SURVEY = "Of the 640 households surveyed in 2019, 112 (22.5%) had no car, and 9 had three."
PROOF = {
    "formula": "abs(x - 100 * b / a) <= 0.05",
    "operands": [{"name": "a", "start": 7, "end": 10}, {"name": "b", "start": 40, "end": 43}],
}
ERROR = {"passage": SURVEY, "number": "22.5", "start": 45, "end": 49, "original_number": "17.5"}
ERROR |= {"is_error": True}


def score(doc, reply):
    return KIND.score(doc, KIND.read(doc, Attempt(reply)))


@pytest.mark.parametrize(
    ("response", "with_proof", "without"),
    [
        ("Wrong: 22.5\nShould be: 17.5", "corrected", "corrected"),
        ("Wrong: 22.5\nShould be: 18", "found", "found"),
        ("Wrong: 22.5", "found", "found"),
        ("Wrong: 112\nShould be: 144", "corrected", "misplaced"),
        ("Wrong: 112\nShould be: 17.5", "found", "misplaced"),
        ("Wrong: 640\nShould be: 498", "corrected", "misplaced"),
        ("Wrong: 640\nShould be: 0", "found", "misplaced"),
        ("Wrong: 2019\nShould be: 2020", "misplaced", "misplaced"),
        ("Wrong: 17.5\nShould be: 22.5", "misplaced", "misplaced"),
        ("Wrong: none\nShould be: 17.5", "missed", "missed"),
        ("Wrong: 22.5 or 112\nShould be: 17.5", "unreadable", "unreadable"),
        ("Wrong: 22.5\nShould be: 17.5 or 18.5", "found", "found"),
    ],
)
def test_any_member_of_the_relation_finds_the_error(response, with_proof, without):
    assert score(ERROR | {"proof": PROOF}, response).outcome == with_proof
    assert score(ERROR, response).outcome == without


@pytest.mark.parametrize(
    ("wrong", "should_be", "outcome"),
    [
        ("31.7", "less than 20.7 ms", "corrected"),
        ("31.7", "< 20.7", "corrected"),
        ("31.7", "a value between 0.7 and 20.7, perhaps 11.7", "corrected"),
        ("20.7", "anything above 31.7", "corrected"),
        ("31.7", "more than 20.7", "found"),
        ("31.7", "no less than 20.7", "found"),
        ("31.7", "20.7", "found"),
        ("31.7", "between 0 and 30", "found"),
        ("31.7", "between 2 and 8", "corrected"),
        ("31.7", "more than 5", "found"),
        ("31.7", "0.9", "corrected"),
        ("20.7", "45", "corrected"),
        ("20.7", "450", "found"),
    ],
)
def test_a_bound_corrects_a_broken_comparison(wrong, should_be, outcome):
    spans = [{"name": "low", "start": 15, "end": 18}, {"name": "high", "start": 22, "end": 26}]
    doc = ERROR | {"passage": "Times ran from 0.7 to 20.7 ms, and averaged 31.7 ms."}
    doc |= {"number": "31.7", "start": 44, "end": 48, "original_number": "3.3"}
    doc |= {"proof": {"formula": "low < x < high", "operands": spans}}
    assert score(doc, f"Wrong: {wrong}\nShould be: {should_be}").outcome == outcome


def doc_with(formula, passage, original):
    """The passage names each member, as in "from {old 40} to {x 32}"."""
    spans = {}
    while found := re.search(r"\{(\w+) ([\d.,]+)\}", passage):
        passage = passage.replace(found[0], found[2])
        spans[found[1]] = {"start": found.start(), "end": found.start() + len(found[2])}
    target = spans.pop("x")
    proof = {"formula": formula, "operands": [{"name": name, **at} for name, at in spans.items()]}
    number = passage[target["start"] : target["end"]]
    about = {"passage": passage, "number": number, "original_number": original, "proof": proof}
    return ERROR | target | about


SUM = doc_with("abs(a + b - x) <= 0.5", "It has {a 240} and {b 60}, so {x 320}.", "300")
RISE = doc_with("x > old", "It rose from {old 40} to {x 32}.", "320")
FALL = doc_with("x < old", "It fell from {old 600} to {x 700}.", "500")
TIE = doc_with("abs(100 * x / a - p) <= 0.05", "Of {a 80}, {x 15} ({p 22.5}%) left.", "18")
YEARS = doc_with("a <= x <= b", "Born {a 1900}, wed {x 1985}, died {b 1970}.", "1925")


@pytest.mark.parametrize(
    ("doc", "wrong", "right", "worthless"),
    [
        (SUM, 320, ["300"], ["between 0 and 600", "299 to 301", "at least 300", "under 300.1"]),
        (TIE, 22.5, ["18.75", "18.8", "18.7"], ["18.81", "18.69"]),
        (RISE, 32, ["41", "75", "320", "above 40", "45-50"], ["3,200", "1e9", "41 to 9999", "> 0"]),
        (RISE, 40, ["30", "below 32"], ["0", "1", "-5", "below 999", "between 0 and 32"]),
        (FALL, 700, ["599", "350", "under 600"], ["0", "7", "between 0 and 600", "under 700"]),
        (YEARS, 1970, ["1985", "2001", "after 1985"], ["999999999", "3000", "2500"]),
        (YEARS, 1985, ["1901", "1950", "before 1970"], ["0", "between 0 and 3900"]),
    ],
)
def test_a_correction_must_be_one_that_the_passage_could_have_had(doc, wrong, right, worthless):
    outcomes = {
        text: score(doc, f"Wrong: {wrong}\nShould be: {text}").outcome for text in right + worthless
    }
    assert outcomes == dict.fromkeys(right, "corrected") | dict.fromkeys(worthless, "found")


def test_on_provable_rows_the_original_corrects_and_no_extreme_value_does():
    docs = provable_edition("some", ProvableConfig(pairs_per_domain=12)).docs
    for doc in docs[1::2]:
        assert score(doc, KIND.prompt.answer(doc)).outcome == "corrected"
        for member in proofs.members(doc).values() if doc["family"] == "order" else ():
            for text in ("999999999", "0", "-1", "0.0001", "more than 0", "from 0 to 1e9"):
                assert score(doc, f"Wrong: {member.number}\nShould be: {text}").outcome == "found"


def test_a_reading_keeps_every_digit():
    doc = ERROR | {"passage": "It was 999999999999999.", "number": "999999999999999"}
    doc |= {"original_number": "0.3"}
    assert score(doc, "Wrong: 999999999999999.1").outcome == "misplaced"
    for text, outcome in (("0.3", "corrected"), ("0.30000000000000004", "found")):
        assert score(doc, f"Wrong: 999999999999999\nShould be: {text}").outcome == outcome


def test_a_floor_that_was_not_measured_is_not_made_up():
    assert KIND.floor(Floors.model_construct(matched=True, locate=None)) is None
    assert KIND.floor(Floors.model_construct(matched=False, locate=None)) is None
    assert KIND.floor(Floors.model_construct(matched=True, locate=0.513)) == 0.513
    assert KIND.floor(Floors.model_construct(matched=False, locate=0.7)) == 0.7


@pytest.mark.parametrize(
    "response",
    [
        "Wrong: 640, 2019, 112, 22.5, 9",
        "Wrong: 22.5% and 9\nShould be: 17.5% and 8",
        "Wrong: 22.5 (or maybe 9)\nShould be: 17.5",
        "Wrong: 22.5/9",
        "Wrong: 9\nShould be: 8\nWrong: 22.5\nShould be: 17.5",
        "Wrong: none\nWrong: 22.5",
        "9 is wrong, and 22.5 is wrong too.",
        "Both 9 and 22.5 are wrong.",
    ],
)
def test_naming_several_numbers_earns_nothing(response):
    scores = score(ERROR | {"proof": PROOF}, response).values
    assert (scores["accuracy"], scores["generation_error"]) == (0, 1)


@pytest.mark.parametrize(
    ("passage", "response", "expected"),
    [
        ("It cost $20 million.", "Wrong: $20,000,000\nShould be: $2.5m", (20, 2.5)),
        ("It cost $20 million.", "Wrong: 20\nShould be: 800,000", (20, 0.8)),
        ("It cost $2,000,000.", "Wrong: 2 million\nShould be: 3 million", (2e6, 3e6)),
        ("It is 20 m long.", "Wrong: 20 m\nShould be: 0.2 km", (20, 200)),
        ("It fell to -30 degrees.", "Wrong: 30\nShould be: −3", (-30, -3)),
        ("Signed on May 45, 2020.", "Wrong: May 45, 2020\nShould be: May 15, 2020", (45, 15)),
        ("They won 21-170 at home.", "Wrong: 21-170\nShould be: 21-17", (170, 17)),
        ("It sold 1,200 in 2019.", "Wrong: 1200 units in 2019\nShould be: 120", (1200, 120)),
        ("It cost $20 million.", "Wrong: $20 million\nShould be: $20,000", (20, 0.02)),
        ("It cost 570 thousand.", "Wrong: 570,000\nShould be: 7,500", (570, 7.5)),
        ("It cost 570 thousand.", "Wrong: 570\nShould be: 5,700", (570, 5700)),
        ("It cost 570 thousand.", "Wrong: 570\nShould be: a million and a half", (570, 1500)),
        ("It sold 0 million.", "Wrong: 0\nShould be: 1,500", (0, 1500)),
        ("See the notes [1,2] on 15.", "Wrong: 15\nShould be: 1,500", (15, 1500)),
        ("They ate 5 dozen eggs.", "Wrong: 5\nShould be: 25", (5, 25)),
        ("It took 2 hours 15 minutes.", "Wrong: 15\nShould be: 2 hours 25 minutes", (15, 25)),
        ("It left at 10:75.", "Wrong: 10:75\nShould be: 10:45", (75, 45)),
        ("It made 5 in 3 years.", "Wrong: 5\nShould be: 4 over 3 years", (5, 4)),
        ("4 and 5 make 8.", "Wrong: 8 (all others are correct)\nShould be: 9", (8, 9)),
        ("4 and 5 make 8.", "Wrong: 8\nError: 1 too few\nShould be: 9", (8, 9)),
        ("4 and 5 make 8.", "Wrong: 5\nShould be: 4 to make 4 + 4 = 8", (5, 4)),
        ("4 and 5 make 8.", "Wrong: 8\nShould be: 4 + 5", (8, None)),
        ("4 and 5 make 8.", "Wrong: not 5 but 8\nShould be: not 8 but 9", (8, 9)),
        ("4 and 5 make 8.", "Wrong: 5\nShould be: 4\nFinal answer:\nWrong: none", (None, None)),
        ("4 and 5 make 9.", "I see nothing wrong: 4 and 5 make 9.", (None, None)),
    ],
)
def test_numbers_are_read_as_the_passage_writes_them(passage, response, expected):
    found = read_location(response, passage)
    assert (found.wrong, found.should_be) == expected


@pytest.mark.parametrize(
    ("response", "reason"),
    [
        ("<think>Wrong: 22.5\nShould be: 17.5\nBut let me", "cut_off"),
        (
            "Let me check each of the numbers. First, 9 is wrong unless the town is small and",
            "cut_off",
        ),
        (" \n", "empty"),
        ("Let me see.\n<think>Wrong: 22.5", "cut_off"),
        ("Wrong: 22,5,0", "bad_number"),
        *(
            (f"Wrong: 22.5\nShould be: {number}", "bad_number")
            for number in ("17.5.1", "1 7", r"\sqrt{306}", r"17.\overline{5}", "1e999", "17:30")
        ),
        (SURVEY, "passage_continued"),
        ("Wrong: <the number as it is written, or none>", "no_verdict"),
    ],
)
def test_an_unreadable_reply_says_why(response, reason):
    assert score(ERROR, response).reading == NoAnswer("unreadable", reason)


def misread(path):
    """Each reply whose reading is not its label, with that reading."""
    with path.open(encoding="utf-8") as lines:
        for case in map(json.loads, lines):
            response = case.get("response", case.get("reply"))
            found = read_location(response, case["passage"])
            wrong, should_be = case["wrong"] or "unreadable", case["should_be"] or ""
            read = None if isinstance(found, NoAnswer) else (found.wrong, found.should_be)
            if read != (None if wrong == "unreadable" else (value_of(wrong), value_of(should_be))):
                yield response, found


# `unseen.jsonl` stays out of the tests, so that nothing pushes the reader towards it.
@pytest.mark.parametrize(("name", "most"), [("tuning", 2), ("notations", 0), ("smollm3", 0)])
def test_model_labelled_replies_are_read_no_worse(name, most):
    misses = list(misread(FIXTURES / f"locations/{name}.jsonl"))
    assert len(misses) <= most, misses
    assert all(isinstance(found, NoAnswer) or not found.should_be for _, found in misses)


def test_the_seed_cases(corpora):
    assert list(misread(corpora.parent / "cases/locate.jsonl")) == []


seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


@seeded
@given(
    number=st.integers(-(10**12), 10**12),
    decimals=st.sampled_from(["", ".5", ".25"]),
    separator=st.sampled_from(["", ",", " ", "\u2009", "'", "{,}", r",\!", r"\,", r"\ ", "~"]),
    frame=st.sampled_from(["%s", "%s.", "<%s>", "**%s**", "$%s$", r"\(\boxed{%s}\)", "(%s) seats"]),
    remark=st.sampled_from(["", "The share is incorrect: 112 / 640 = 17.5%.", "Error: 9 is odd."]),
)
def test_a_number_is_read_whole_whatever_surrounds_it(number, decimals, separator, frame, remark):
    written = frame % (f"{number:,}".replace(",", separator) + decimals)
    found = read_location(f"{remark}\nWrong: 112\nShould be: {written}\n{remark}", SURVEY)
    assert (found.wrong, found.should_be) == (112, float(f"{number}{decimals}"))


def test_an_answer_counts_however_much_text_follows_or_precedes_it():
    lines, filler = "\nWrong: 22.5\nShould be: 17.5\n", "The share is 112 of 640. " * 2000
    for response in (lines + filler, filler + lines, f"<think>{filler}</think>{lines}"):
        assert score(ERROR, response).outcome == "corrected"


PIECES = (
    "Wrong:|Should be:|\n| |none|22.5|112|0|-|$|k| or | not |/|,|:|=|e|^|(|)|<|>|\\frac|{|}|½|one "
    "|half|million| hours |between | and | point |§|" + "9" * 400
).split("|")


@seeded
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map("".join))
def test_noise_earns_only_what_it_names(noise):
    wrong, right = ERROR | {"proof": PROOF}, ERROR | {"is_error": False}
    for reply in (noise, f"Wrong: {noise}", f"Wrong: 22.5\nShould be: {noise}"):
        assert score(wrong, reply).values["accuracy"] + score(right, reply).values["accuracy"] <= 1
        if score(wrong, reply).values["accuracy"]:
            assert "22.5" in reply or "112" in reply
    # No piece is 17.5, so noise never corrects. In the thinking, it never hides an answer.
    assert score(ERROR, f"Wrong: 22.5\nShould be: {noise}").outcome != "corrected"
    assert (
        score(ERROR, f"<think>{noise}</think>Wrong: 22.5\nShould be: 17.5").outcome == "corrected"
    )


def scores_of(model, data):
    results = run(model, TASK, data, limit=40)["results"][TASK]
    return [results[f"{metric.name},flexible"] for metric in KIND.metrics]


def test_an_oracle_and_a_model_that_never_objects(small):
    assert scores_of(oracle, small) == [1, 1, 1, 0, 0]
    assert scores_of(lambda _: "Wrong: none", small) == [0.5, 0, 0, 0, 0]
    assert scores_of(lambda r: f"Wrong: {r.doc['number']}", small) == [0.5, 1, 0, 1, 0]


def test_the_prompt_does_not_name_the_target(small):
    first, second = (KIND.prompt.text(doc) for doc in resolve(small).docs[2:6:2])
    passages = [doc["passage"] for doc in resolve(small).docs[2:6:2]]
    assert first.replace(passages[0], passages[1]) == second
