"""What a reply earns where the text cannot pin an error on one figure, or has slips of its own."""

import random
from itertools import permutations, product

import pytest
from real_rows import error, german, member, row, slip, total

from benedect_data.dataset.document_floors import figure_examples, measure_document_floors
from benedect_data.dataset.document_stats import describe_documents
from benedect_data.dataset.document_validation import fault_of_document
from benedect_data.dataset.looks import Looks
from benedect_data.dataset.marking import Key
from benedect_scoring import reducers
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import kind_of

KIND = kind_of("benedect_audit")


def reply(*claims):
    return "\n".join("Wrong: {}\nShould be: {}".format(*claim.split(">")) for claim in claims)


@pytest.mark.parametrize(
    ("claims", "outcome", "correction", "precision"),
    [
        (["1.402,5>1.204,5"], "all_found", 1, 1),
        (["1,402.5>1204.5"], "all_found", 1, 1),
        (["1.722,4>1.920,4"], "all_found", 1, 1),
        (["(12,3)>(210,3)"], "all_found", 1, 1),
        # The error's original is no correction of a rival.
        (["530,2>1.204,5"], "all_found", 0, 1),
        (["530,2>1", "1.402,5>1.204,5"], "too_many", 1, 1 / 2),
        (["530,2>332,2", "1.722,4>1"], "too_many", 1, 1 / 2),
        (["1.722,4>1", "530,2>332,2", "12,3>1"], "too_many", 0, 1 / 3),
        (["1.402,5>1.204,5", "1.703,5>1.700,5"], "all_found", 1, 1),
        (["1.402,5>1.204,5", "1.703,5>1", "610,4>1"], "too_many", 1, 1 / 2),
        (["1.703,5>1.700,5"], "missed", 0, None),
        (["12.450>1"], "misplaced", 0, 0),
    ],
)
def test_one_member_finds_an_error_and_one_slip_excuses_one(claims, outcome, correction, precision):
    score = Answer.of(KIND, german(), reply(*claims)).score
    assert (score.outcome, score.values["accuracy"]) == (outcome, outcome == "all_found")
    assert (score.values["correction_rate"], score.values["precision"]) == (correction, precision)


@pytest.mark.parametrize(("claims", "alarm"), [(["610,4>1"], 0), (["610,4>1", "9,9>1"], 1)])
def test_a_slip_is_no_false_alarm_in_a_clean_document(claims, alarm):
    values = Answer.of(KIND, german(is_clean=True), reply(*claims)).score.values
    assert (values["accuracy"], values["false_alarm_rate"]) == (1 - alarm, alarm)
    assert values["precision"] == (0 if alarm else None)


def test_a_rival_may_have_to_change_its_sign():
    passage = "Sales of 95 and other income of 8 make 70."
    doc = row("a", passage, 3, [error(passage, "95", "62", "x + a == b", ["8", "70"])])
    scores = (Answer.of(KIND, doc, reply(f"8>{own}")).score for own in ("(25)", "-25", "24"))
    assert [score.values["correction_rate"] for score in scores] == [1, 1, 0]


def test_attempts_that_name_different_members_agree():
    right = [reply(own) for own in ("530,2>1", "12,3>1")]
    answer = Answer.of(KIND, german(), *right, "Wrong: none")
    assert reducers.majority(answer, "") == 1
    assert reducers.majority(Answer.of(KIND, german(), *right, *["Wrong: none"] * 2), "") == 0


def test_as_few_as_possible_are_false_alarms_in_any_order():
    draw, passage = random.Random(0), "1 2 3 4 5 6"
    for _ in range(100):
        rivals, *slips = (draw.sample("23456", draw.randint(1, 3)) for _ in range(4))
        errors, own = [error(passage, "1", "9", "", rivals)], [slip(passage, *s) for s in slips]
        key, named = Key(row("a", passage, 6, errors, own)), draw.sample("123456", 4)
        finders = {"1"} if "1" in named else set(rivals) & set(named)
        ways = product(finders or [""], *({"", *members} & {"", *named} for members in slips))
        fewest = min(len(set(named) - set(way)) for way in ways)
        for order in permutations(map(float, named)):
            match = key.match(order)
            assert len(match.falsely_named) == fewest
            assert match.finders[0] in ({*map(float, finders)} or {None})


def test_the_budget_follows_all_numbers_but_years():
    doc = german()
    assert KIND.budget_for(doc) == 1024 + 32 * 16
    assert (
        KIND.budget_for(doc | {"passage": doc["passage"] + " 1 234,5 im Jahr 2020," * 90}) == 5120
    )


def another_error(doc):
    """It shares the rival 530,2."""
    formula = "abs(x - a) <= 0.2"
    doc["errors"].append(error(doc["passage"], "12.450", "530,2", formula, ["530,2"]))


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda doc: doc.update(decimal_mark="."), "not a bare number"),
        (lambda doc: doc.update(decimal_mark=";"), "decimal_mark is missing"),
        (lambda doc: doc["errors"][0]["rivals"].append("x"), "name of an operand"),
        (lambda doc: doc["errors"][0]["rivals"].append("a"), "given once"),
        (another_error, "counts for two errors"),
        (lambda doc: doc["slips"][0]["members"][0].update(start=0), "is not the number"),
        (lambda doc: doc["slips"][0]["members"].clear(), "no members"),
        (
            lambda doc: doc["slips"][0]["members"].append(member(doc["passage"], "1.402,5")),
            "a slip has the number of an error",
        ),
    ],
)
def test_a_key_that_could_not_be_marked_is_refused(spoil, fault):
    doc = german()
    assert fault_of_document(doc) is None
    spoil(doc)
    assert fault in fault_of_document(doc)


def test_a_floor_is_what_its_guess_scores_as_a_reply():
    rows = [german(), german("clean", is_clean=True), total(0, 3), total(1, 3, is_clean=True)]
    floors = measure_document_floors(rows)

    def at_random(doc):
        figures = Looks(doc["passage"], doc["decimal_mark"]).figures.values()
        scores = [Answer.of(KIND, doc, f"Wrong: {own.printed}").score for own in figures]
        return sum(score.values["accuracy"] for score in scores) / len(scores)

    assert floors.at_random == pytest.approx(sum(map(at_random, rows)) / 4)
    assert floors.at_random == pytest.approx((4 / 9 + 4 / 9 + 4 / 6) / 4)
    assert floors.habits["the last cell of the largest table"] == 0.5
    faulty = measure_document_floors([german(), total(0, 3), total(1, 3, is_clean=True)])
    assert faulty.highest == faulty.habits["the foot of the largest table's first column"] == 2 / 3


def test_errors_that_show_without_arithmetic_are_counted():
    passage = "Sales were 95. In all, sales were 59."
    copy = row("a", passage, 2, [error(passage, "95", "59", "x == a", ["59"])])
    passage = "40 and 50 make 900."
    scale = row("b", passage, 3, [error(passage, "900", "90", "x == a + b", ["40", "50"])])
    showing = measure_document_floors([copy, scale, german(), total(0, 2)]).showing
    assert (showing.by_magnitude, showing.by_copy, showing.either) == (0.25, 0.25, 0.5)


def test_a_wrong_figure_is_compared_with_figures_that_could_be_wrong():
    doc = total(0, 3)
    looks = Looks(doc["passage"])
    operands = [
        looks.of_figure(o["start"], o["end"]) for o in doc["errors"][0]["proof"]["operands"]
    ]
    assert all(own.is_wrong or own.features in operands for own in figure_examples(doc, looks))


def test_an_error_may_look_like_a_year_or_stand_in_a_heading_row():
    passage = "| Sold | 1995 |\n| --- | --- |\n| Bought | 1959 |\n| Left | .35 |\n"
    doc = row("a", passage, 2, [error(passage, "1995", "1959", "x == a", ["1959"])])
    assert measure_document_floors([doc]).showing.by_copy == 1


def test_the_statistics_group_by_rung_and_count_rivals_and_slips():
    stats = describe_documents([german(), total(0, 6), total(1, 8, is_clean=True), total(2, 2)])
    assert {size: own.documents for size, own in stats.sizes.items()} == {4: 1, 8: 3}
    assert (stats.sizes[8].errors_with_rivals, stats.sizes[8].slips) == (2, 1)
    assert {"With rivals", "Slips"} < set(stats.tables()["Domains"][0])
