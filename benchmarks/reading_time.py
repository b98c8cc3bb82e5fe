"""Is reading linear in a reply's length? Usage: python benchmarks/reading_time.py [TRIALS]

It reads replies that repeat a few random pieces, at one length and at four times that length, and
prints the slowest and those whose time grew most. Linear time grows fourfold.
"""

import random
import sys
import time
from collections.abc import Callable

from benedect import read_verdict
from benedect_scoring.readers.location import read_location

PASSAGE = (
    "The hall, built in 1931, has 240 seats below and 60 above, 320 in all, for 2 hours 5 min."
)
PIECES = (
    "Wrong: ;Should be: ;wrong;\nWrong: 320;\nShould be: 300;320;60;1;0;,000; 000;.;,; ;\n;-;−;+;=;"
    "/;(;);<;>;$;\\;{;};|;*;_;~;\";';^;:;?;&;%;e;a ;one ;hundred ;million ;and ;or ;not ;is ;no ;"
    "yes;all ;the ;correct ;should be ;instead of ;between ;wait ;but ;answer: ;none;hours ;5 min ;"
    "\\frac{;\\text{;<think>;</think>;<reasoning>;</reasoning>;\n[answer];½;²;\n- ;|---|\n;"
    "question:"
)
CHARACTERS = 100_000
READERS: dict[str, Callable[[str], object]] = {
    "locate": lambda reply: read_location(reply, PASSAGE),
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
