"""Is reading linear in a reply's length? Usage: python benchmarks/reading_time.py [TRIALS]

It reads replies that repeat a few random pieces, at one length and at four times that length, and
prints the slowest and those whose time grew most. Linear time grows fourfold. Then it times
audits of a long document.
"""

import random
import sys
import time
from collections.abc import Callable

from benedect import read_verdict
from benedect_scoring.readers.location import read_location
from benedect_scoring.readers.location.findings import read_findings

PASSAGE = (
    "The hall, built in 1931, has 240 seats below and 60 above, 320 in all, for 2 hours 5 min."
)
PIECES = (
    "Wrong: ;Should be: ;wrong;\nWrong: 320;\nShould be: 300;320;60;1;0;,000; 000;.;,; ;\n;-;−;+;=;"
    "/;(;);<;>;$;\\;{;};|;*;_;~;\";';^;:;?;&;%;e;a ;one ;hundred ;million ;and ;or ;not ;is ;no ;"
    "yes;all ;the ;correct ;should be ;instead of ;between ;wait ;but ;answer: ;none;hours ;5 min ;"
    "\\frac{;\\text{;<think>;</think>;<reasoning>;</reasoning>;\n[answer];½;²;\n- ;|---|\n;"
    'question:;\n| Wrong | Should be |\n|-|-|\n;| 320 | 300 |\n;{"wrong": 320};-> ;2024 ;third ;'
    "\nWrong: none\n;Final answer:;errors:\n;says "
)
CHARACTERS = 100_000
READERS: dict[str, Callable[[str], object]] = {
    "locate": lambda reply: read_location(reply, PASSAGE),
    "audit": lambda reply: read_findings(reply, PASSAGE),
    "verdict": lambda reply: read_verdict(reply, "correct", "320", PASSAGE),
}


def seconds(read: Callable[[str], object], parts: list[str], characters: int) -> float:
    opening, first, second, ending = parts
    repeated = (unit * (characters // 2 // len(unit)) for unit in (first, second))
    reply = "".join([opening, *repeated, ending])
    start = time.process_time()
    read(reply)
    return time.process_time() - start


def drawn(seed: int) -> list[str]:
    draw = random.Random(seed)
    parts = ["".join(draw.choices(PIECES.split(";"), k=draw.randint(1, 3))) for _ in range(4)]
    opening = draw.choice(["", "Wrong: ", "Wrong: 320\nShould be: ", parts[0]])
    return [opening, parts[1], draw.choice(parts[1:3]), parts[3]]


def time_audits() -> None:
    draw = random.Random(0)
    figures = [f"{draw.randrange(100, 900_000):,}" for _ in range(8192)]
    rows = (" | ".join(figures[at : at + 4]) for at in range(0, len(figures), 4))
    document = "".join(
        f"| {'An item of the accounts, by its name':<56} | {row} |\n" for row in rows
    )
    pairs = [f"Wrong: {old} (2024)\nShould be: {old}1\n" for old in figures]
    step = "The rows of the table come to 1,200 + 3,013 = 4,213, which agrees.\n"
    replies = {
        "5 findings after 100 lines of working": step * 100 + "".join(pairs[:5]),
        "5,000 findings": "".join(pairs[:5000]),
        "5,000 findings on one line": "Wrong: " + ", ".join(figures[:5000]),
        "4,000 lines of working and no verdict": step * 4000,
    }
    print(f"audit: a document of {len(figures):,} figures and {len(document):,} characters")
    for name, reply in replies.items():
        start = time.process_time()
        read_findings(reply, document)
        print(f"  {time.process_time() - start:.3f} s: {name}")


if __name__ == "__main__":
    replies = [drawn(seed) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 300)]
    for name, read in READERS.items():
        times = [
            (seconds(read, parts, CHARACTERS), seconds(read, parts, CHARACTERS // 4), parts)
            for parts in replies
        ]
        slowest = sorted(times, reverse=True)[:5]
        steepest = sorted(times, key=lambda row: row[0] / (row[1] + 0.003), reverse=True)[:5]
        print(f"{name}: {len(replies)} replies of {CHARACTERS:,} characters")
        for long, short, parts in slowest + steepest:
            print(f"  {long:.3f} s, {long / short:.1f} times that of a quarter: {parts}")
    time_audits()
