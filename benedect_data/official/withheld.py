"""Filling in the withheld passages from MCTest, RACE and ReClor, as their makers ship them."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benedect_data.errors import BenedectError
from benedect_data.official.release import Release, complete
from benedect_data.readers.decoding import read_text
from benedect_data.readers.records import load_json

# `reclor` and `race` are told apart by their first two letters.
_WHERE_TO_GET = {
    "mc": ("MCTest", "https://mattr1.github.io/mctest/data/MCTest.zip"),
    "ra": ("RACE", "http://www.cs.cmu.edu/~glai1/data/race/RACE.tar.gz"),
    "re": ("ReClor", "https://github.com/yuweihao/reclor (reclor_data.zip; see its README)"),
}


def fill_in(release: Release, raw_data: Path) -> Release:
    """Every pair, or an error that says which are missing."""
    if not raw_data.is_dir():
        raise BenedectError(
            f"{raw_data} is not a folder. Unpack MCTest, RACE and ReClor into one, and name that."
        )
    ids = {
        pair: str(record["passage_id"]).strip().lower() for pair, record in release.withheld.items()
    }
    readings: dict[str, list[str]] = defaultdict(list)
    for passage_id, passage in _passages(raw_data, set(ids.values())):
        readings[passage_id].append(passage)

    pairs = list(release.pairs)
    problems: Counter[tuple[str, str]] = Counter()
    examples: dict[tuple[str, str], str] = {}
    for pair_id, passage_id in ids.items():
        record = release.withheld[pair_id]
        completed = (complete(pair_id, record, text) for text in readings[passage_id])
        if pair := next(filter(None, completed), None):
            pairs.append(pair)
            continue
        problem = "does not match its offsets" if readings[passage_id] else "is missing"
        problems[passage_id[:2], problem] += 1
        examples.setdefault((passage_id[:2], problem), passage_id)
    if problems:
        lines = [
            f"  - {_WHERE_TO_GET[corpus][0]}: {n:,} pairs whose passage {problem}, such as "
            f"{examples[corpus, problem]}. Get {_WHERE_TO_GET[corpus][1]}"
            for (corpus, problem), n in sorted(problems.items())
        ]
        raise BenedectError(
            f"official-full was not made: {raw_data} fills in {len(ids) - problems.total():,} of "
            f"{len(ids):,} withheld pairs. Unpack these there, unchanged:\n" + "\n".join(lines)
        )
    return replace(release, pairs=pairs, withheld={})


def _passages(folder: Path, wanted: set[str]) -> Iterator[tuple[str, str]]:
    for path in sorted(_files(folder)):
        name = path.name.lower()
        race_id = "/".join(["race", *path.parts[-3:]]).lower()
        if name.startswith("mc") and name.endswith(".tsv"):
            # The authors read these with default quoting, and their offsets follow from that.
            for row in csv.reader(io.StringIO(read_text(path)), delimiter="\t"):
                if len(row) > 2:
                    yield row[0].lower(), row[2]
        elif race_id in wanted:
            content = load_json(path)
            if isinstance(content, dict) and isinstance(content.get("article"), str):
                yield race_id, content["article"]
        elif name in ("train.json", "val.json", "test.json"):
            questions = load_json(path)
            for question in questions if isinstance(questions, list) else []:
                if isinstance(question, dict) and isinstance(question.get("context"), str):
                    yield f"reclor_{question.get('id_string')}".lower(), question["context"]


def _files(folder: Path) -> Iterator[Path]:
    # Each corpus may be a link to where it was unpacked, which `rglob` alone would not follow.
    for child in folder.iterdir():
        yield from filter(Path.is_file, child.rglob("*") if child.is_dir() else [child])
