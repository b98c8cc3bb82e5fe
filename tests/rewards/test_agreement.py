"""Whatever earns the reward is also right under the benchmark's flexible reader."""

import json
import random

import pytest
from reward_rows import TASKS, answer, is_right_in_the_benchmark, keyed
from support import FIXTURES

from benedect import score
from benedect_data.text.notation import figures_in

LABELS = (
    *("Wrong", "wrong", "The total is wrong", "Wrong number", "Wrong #1", "Wrong (2019)", "Error"),
    *("Incorrect", "Stated", "Should be", "should read", "Correct", "Correct value", "Question"),
    *("Passage", "Passage 2", "Final answer", "wr**ong", "wr_ong", "wr'ong", "Ｗrong", "wro\xadng"),
    *("wr&#111;ng", "wr$ong$", "wr<b>ong", "wr< ong>", "If no figure is wrong", "a wrong", "Yes"),
)
LINKS = (
    *(
        ": ",
        ": ",
        ": ",
        " = ",
        " ",
        " - ",
        ",\n",
        ", ",
        "\n",
        ":\n- ",
        "**: ",
        "` : ",
        "：",
        "$:$ ",
    ),
    *(". ", "? ", " | ", ""),
)
VALUES = ("{}", "{}", "{}.", "none", "none.", "{} should be {}", "{} -> {}", "{} + 3 = {}", "")
ASIDES = (
    *(
        "Wait, {} is correct.",
        "Scratch that.",
        "At first I thought",
        "All figures agree.",
        "If so,",
    ),
    *("Is {} a year?", "It is an error.", "It is correct.", "<think>", "</think>", "```", "$", '"'),
    *("| Wrong | Should be |\n|---|---|\n| {} | {} |", '{{"wrong": {}, "should_be": {}}}', "~~"),
    *("<wrong>{}</wrong>", "\\boxed{{{}}}", "Conclusion:", "Check the figures in the following"),
    *("It is right.\n\nHere is another one.", "It is wrong.\n\nIs {} even?", "Q: Is {} correct?"),
)


def scraps(draw, doc):
    numbers = [own.number for own in figures_in(doc["passage"], doc.get("decimal_mark", "."))]
    for _ in range(draw.randint(1, 3)):
        field = "".join(map(draw.choice, (("", "", "- ", "So ", "1. "), LABELS, LINKS, VALUES)))
        scrap = field if draw.random() < 0.75 else draw.choice(ASIDES)
        yield scrap.format(*draw.choices(numbers, k=2)) + draw.choice("\n\n\n ")


def disagreements(task, workings, count):
    """With how many of the replies earned the reward."""
    draw, rewarded, found = random.Random(task), 0, []
    for _ in range(count):
        key, doc = draw.choice(keyed(task))
        reply = f"{workings(draw, doc)}\n{answer(task, doc)}"
        if score(key, reply).reward:
            rewarded += 1
            found += [] if is_right_in_the_benchmark(task, doc, reply) else [reply]
    return found, rewarded


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.slow
def test_after_scraps_of_other_answers(task):
    found, rewarded = disagreements(task, lambda draw, doc: "".join(scraps(draw, doc)), 300)
    assert not found
    assert 100 < rewarded < 300


@pytest.fixture(scope="module")
def replies():
    """Those on which the flexible readers are tested."""
    files = sorted([*FIXTURES.glob("locations/*.jsonl"), *FIXTURES.glob("verdicts/*.jsonl")])
    cases = (json.loads(line) for file in files for line in file.open(encoding="utf-8"))
    return [text for case in cases if (text := case.get("response") or case.get("reply"))]


@pytest.mark.parametrize("task", TASKS)
def test_after_whole_replies(task, replies):
    found, rewarded = disagreements(task, lambda draw, _: draw.choice(replies), 150)
    assert not found
    assert rewarded > 30
