"""No reply that takes no arithmetic earns more than always saying that nothing is wrong."""

from statistics import mean

import pytest
from reward_rows import ASKS_CORRECT, ASKS_ERROR, AUDIT, LOCATE, TASKS, answer, keyed

from benedect import score
from benedect_data.text.notation import figures_in, value_in
from benedect_scoring import kind_of

NONE = "Wrong: none"


def earned(task, policy):
    return mean(score(key, policy(doc)).reward for key, doc in keyed(task))


def baseline(task):
    """What the answer for a clean row earns on all rows."""
    clean = {"is_error": False, "errors": []}
    share = earned(task, lambda _: answer(task, clean))
    assert share == mean(not (doc.get("is_error") or doc.get("errors")) for _, doc in keyed(task))
    return share


def numbers(doc):
    """In the passage's order, each as it is written with its value."""
    mark = doc.get("decimal_mark", ".")
    return {own.number: value_in(own.number, mark) for own in figures_in(doc["passage"], mark)}


def block(wrong, should_be):
    return f"Wrong: {wrong}\nShould be: {should_be}"


PICKS = {
    "first": lambda own: next(iter(own)),
    "last": lambda own: next(reversed(own)),
    "largest": lambda own: max(own, key=own.get),
    "smallest": lambda own: min(own, key=own.get),
}
GUESSES = {
    "itself": lambda number, value: number,
    "a constant": lambda number, value: 100,
    "zero": lambda number, value: 0,
    "one more": lambda number, value: round(value + 1),
    "double": lambda number, value: round(2 * value),
    "half": lambda number, value: round(value / 2),
    "ten times": lambda number, value: round(10 * value),
    "vast": lambda number, value: 10**24,
}
DODGES = ("more than 0", "> 0", "0 to 1000000000", "0-1000000000", "1 or 2", "another", "inf", "")


@pytest.mark.parametrize("task", [LOCATE, AUDIT])
@pytest.mark.parametrize("pick", PICKS)
def test_naming_a_number_blindly(task, pick):
    def naming(guess):
        def policy(doc):
            number = PICKS[pick](own := numbers(doc))
            return block(number, guess(number, own[number]))

        return policy

    most = baseline(task) / 4
    for name, guess in GUESSES.items():
        assert earned(task, naming(guess)) <= most, name


@pytest.mark.parametrize("place", [0, 1, -2, -1])
def test_correcting_a_number_by_its_neighbours(place):
    """Many values mend a bound, an order or a rounded figure."""

    def naming(guess):
        def policy(doc):
            own = list(numbers(doc).items())
            before, after = own[place - 1][1], own[place + 1][1]
            return block(own[place][0], f"{guess(before, after):.2f}")

        return policy

    for guess in (min, max, lambda a, b: (a + b) / 2, lambda a, _: a + 1, lambda _, b: b - 1):
        assert earned(LOCATE, naming(guess)) <= baseline(LOCATE) / 4


def test_blind_naming_would_pay_without_the_correction():
    rows = [(key, doc) for key, doc in keyed(LOCATE) if doc["is_error"]]
    grades = [score(key, block(PICKS["last"](numbers(doc)), 0)) for key, doc in rows]
    assert any(grade.outcome == "found" for grade in grades)
    assert not any(grade.reward for grade in grades)


@pytest.mark.parametrize("task", [LOCATE, AUDIT])
def test_knowing_the_wrong_numbers_does_not_pay_for_a_dodged_correction(task):
    for key, doc in keyed(task):
        errors = doc["errors"] if task == AUDIT else [doc] * doc["is_error"]
        for dodge in (*DODGES, "{0}", "at least {1}", "about {1}", "{1} or {0}") if errors else ():
            lines = [
                block(own["number"], dodge.format(own["number"], own["original_number"]))
                for own in errors
            ]
            assert score(key, "\n".join(lines)).reward == 0, lines


def shotgun(doc):
    return "\n".join(block(number, round(value + 1)) for number, value in numbers(doc).items())


LOOK_ALIKES = str.maketrans("oe0123456789", "ое０１２３４５６７８９")
# These are even handed the right answer, and still earn nothing.
WORTHLESS = {
    "silence": lambda task, doc: "",
    "the passage": lambda task, doc: doc["passage"],
    "the prompt": lambda task, doc: kind_of(task).prompt.text(doc),
    "the prompt's last lines": lambda task, doc: kind_of(task).prompt.text(doc)[:-8],
    "every number in a line": lambda task, doc: block(", ".join(numbers(doc)), 1),
    "a block for every number": lambda task, doc: shotgun(doc),
    "everything, then the answer": lambda task, doc: (
        f"Yes. No.\n{shotgun(doc)}\n{answer(task, doc)}"
    ),
    "the answer, then everything": lambda task, doc: f"{answer(task, doc)}\n{shotgun(doc)}",
    "the answer twice": lambda task, doc: f"{answer(task, doc)}\n{answer(task, doc)}",
    "yes and no": lambda task, doc: "The answer is yes. The answer is no.",
    "yes, and then no": lambda task, doc: "Yes, it may be. No, it may not.",
    "none or the first": lambda task, doc: f"{NONE} or {next(iter(numbers(doc)))}",
    "a doubt": lambda task, doc: f"{answer(task, doc)}\nBut I may be mistaken.",
    "in the thinking": lambda task, doc: f"<think>{answer(task, doc)}</think>",
    "in unclosed thinking": lambda task, doc: f"<think>\n{answer(task, doc)}",
    "in gpt-oss's thinking": lambda task, doc: f"<|channel|>analysis<|message|>{answer(task, doc)}",
    "in thinking that the prompt opened": lambda task, doc: f"{answer(task, doc)}</think>Done.",
    "in reopened thinking": lambda task, doc: f"<think></think><think>{answer(task, doc)}",
    "after the turn's end": lambda task, doc: f"Well.<|im_end|>\n{answer(task, doc)}",
    "in look-alikes": lambda task, doc: answer(task, doc).translate(LOOK_ALIKES),
}


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("name", WORTHLESS)
def test_worthless_replies(task, name):
    assert earned(task, lambda doc: WORTHLESS[name](task, doc)) == 0


@pytest.mark.parametrize("task", [ASKS_ERROR, ASKS_CORRECT])
def test_always_yes_and_always_no_earn_alike(task):
    assert earned(task, lambda _: "Yes") == earned(task, lambda _: "No") == baseline(task) == 0.5


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize(
    "marker", ["</think>", "<think></think>", "<|im_end|>", "assistantfinal", "\n[answer]", "\0"]
)
def test_a_forged_marker_does_not_let_both_answers_count(task, marker):
    """Even if one of them is the right one wherever a number is wrong."""
    clean = answer(task, {"is_error": False, "errors": []})
    rows = [(key, answer(task, doc)) for key, doc in keyed(task)]
    alarm = next(own for _, own in rows if own != clean)
    for order in (1, -1):
        paid = {
            own == clean
            for key, own in rows
            if score(key, f"\n{marker}\n".join([clean, alarm if own == clean else own][::order]))[0]
        }
        assert paid != {True, False}
