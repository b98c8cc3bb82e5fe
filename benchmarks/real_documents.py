"""What the search finds in real documents, what it finds by chance, and how long a build takes.

Give it files or folders, such as TAT-QA's two files and some filings. It fails if chance gives 1%
of the relations, if a file of one document takes 10 s of CPU, or if time or memory outgrows the
input.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Sequence
from pathlib import Path

from benedect_data.documents.real.amounts import YEAR
from benedect_data.documents.real.editions import CorpusConfig, corpus_edition
from benedect_data.documents.real.page import Page, notations_of
from benedect_data.documents.real.search import survey
from benedect_data.sources.documents import read_documents
from benedect_data.sources.documents.blocks import Block, Table, Text

COPIES = 5


def scrambled(blocks: Sequence[Block], rng: random.Random) -> list[Block]:
    """Every number but the years keeps its form, and gets digits at random."""

    def number(found: re.Match[str]) -> str:
        if YEAR.fullmatch(found[0]):
            return found[0]
        first = "0" if found[0][0] == "0" else rng.choice("123456789")
        return first + re.sub(r"\d", lambda _: rng.choice("0123456789"), found[0][1:])

    def text(own: Text) -> Text:
        return own._replace(text=re.sub(r"[0-9]+(?:[.,][0-9]+)*", number, own.text))

    return [
        Table([list(map(text, row)) for row in block.rows])
        if isinstance(block, Table)
        else block._replace(content=text(block.content))
        for block in blocks
    ]


def relations_in(blocks: Sequence[Block]) -> int:
    return len(survey(Page(blocks, notations_of(blocks)[0])).graph.relations)


def seconds_to_build(file: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        options = [f"{folder}/out", f"--corpus=a={file}", "--errors=provable"]
        command, start = [sys.executable, "-m", "benedect", "build", *options], os.times()
        subprocess.run(command, check=True, capture_output=True)
        return sum(os.times()[2:4]) - sum(start[2:4])


def measure(file: Path) -> bool:
    documents, rng = [source.blocks for source in read_documents(file)], random.Random(0)
    found, seconds = list(map(relations_in, documents)), seconds_to_build(file)
    chance = sum(relations_in(scrambled(own, rng)) for own in documents * COPIES) / COPIES
    print(
        f"{file.name}: {sum(map(bool, found))} of {len(found)} documents have {sum(found):,} "
        f"relations, and {chance:.1f} by chance ({chance / sum(found):.2%}). "
        f"Built in {seconds:.1f} s."
    )
    return chance < 0.01 * sum(found) and (len(documents) > 1 or seconds < 10)


def invented(tables: int, rows: int) -> str:
    rng, lines = random.Random(0), []
    for number in range(tables):
        cells = [[rng.randrange(1000, 99_999) for _ in range(4)] for _ in range(rows)]
        cells.append([sum(column) for column in zip(*cells, strict=True)])
        lines += [f"\n## Depot {number}\n", "| Item | A | B | C | D | Total |", "|---" * 6 + "|"]
        for at, row in enumerate(cells):
            label = "Total" if at == rows else f"Item {at}"
            lines.append(f"| {label} | {' | '.join(f'{own:,}' for own in [*row, sum(row)])} |")
        lines.append(f"\nThe depot held a total of {sum(cells[-1]):,} tonnes.")
    return "\n".join(lines)


def cost_of(text: str) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "invented.md")
        file.write_text(text, encoding="utf-8")
        config, start = CorpusConfig([("a", file)]), time.process_time()
        corpus_edition("a", config)
        seconds = time.process_time() - start
        tracemalloc.start()
        corpus_edition("a", config)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return seconds, peak


def grows_in_step(name: str, small: str, large: str) -> bool:
    (seconds, memory), (more_seconds, more_memory) = cost_of(small), cost_of(large)
    ratios = more_seconds / seconds, more_memory / memory
    print(f"Four times {name}: {ratios[0]:.1f} times the time, {ratios[1]:.1f} times the memory.")
    return max(ratios) < 5.5


if __name__ == "__main__":
    paths = map(Path, sys.argv[1:])
    files = [file for own in paths for file in (sorted(own.iterdir()) if own.is_dir() else [own])]
    passed = [
        *map(measure, files),
        grows_in_step("the tables", invented(100, 10), invented(400, 10)),
        grows_in_step("the rows", invented(1, 1000), invented(1, 4000)),
    ]
    sys.exit(not all(passed))
