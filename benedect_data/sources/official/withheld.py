"""Filling in the withheld passages from MCTest, RACE and ReClor, as their makers ship them."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benedect_data.dataset.rows import Pair
from benedect_data.exceptions import BenedectError
from benedect_data.sources.files.json_files import load_json
from benedect_data.sources.files.text_files import read_text
from benedect_data.sources.official.release import Record, Release, restored_pair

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
    # By passage id, then by pair id: a passage can have several errors.
    records: dict[str, dict[str, Record]] = defaultdict(dict)
    for pair_id, record in release.withheld.items():
        records[str(record["passage_id"]).strip().lower()][pair_id] = record
    versions: dict[str, set[str]] = defaultdict(set)
    for passage_id, passage in _passages(raw_data, set(records)):
        versions[passage_id].add(passage)

    pairs: list[Pair] = []
    # By corpus and problem, a passage id for each pair.
    problems: dict[tuple[str, str], list[str]] = defaultdict(list)
    for passage_id, own_records in records.items():
        fitting = [own for text in versions[passage_id] if (own := _pairs_in(text, own_records))]
        if len(fitting) == 1:
            pairs += fitting[0]
            continue
        if fitting:
            problem = "is there in several versions"
        else:
            problem = "does not match its offsets" if versions[passage_id] else "is missing"
        problems[passage_id[:2], problem] += [passage_id] * len(own_records)
    if problems:
        lines = [
            f"  - {_WHERE_TO_GET[corpus][0]}: {len(ids):,} pairs whose passage {problem}, such as "
            f"{ids[0]}. Get {_WHERE_TO_GET[corpus][1]}"
            for (corpus, problem), ids in sorted(problems.items())
        ]
        raise BenedectError(
            f"official-full was not made: {raw_data} fills in {len(pairs):,} of "
            f"{len(release.withheld):,} withheld pairs. Unpack one unchanged copy of these there:\n"
            + "\n".join(lines)
        )
    return replace(release, pairs=release.pairs + pairs, withheld={}, filled_in=len(pairs))


def _pairs_in(passage: str, records: dict[str, Record]) -> list[Pair]:
    """None at all, unless the passage fits every one of its records."""
    pairs = [pair for key in records if (pair := restored_pair(key, records[key], passage))]
    return pairs if len(pairs) == len(records) else []


def _passages(folder: Path, wanted: set[str]) -> Iterator[tuple[str, str]]:
    for path in sorted(_files(folder)):
        name = path.name.lower()
        race_id = "/".join(["race", *path.parts[-3:]]).lower()
        if name.startswith("mc") and name.endswith(".tsv"):
            yield from _mctest_stories(path)
        elif race_id in wanted:
            content = load_json(path)
            if isinstance(content, dict) and isinstance(content.get("article"), str):
                _check_race_id(path, content.get("id"))
                yield race_id, content["article"]
        elif name in ("train.json", "val.json", "test.json"):
            questions = load_json(path)
            for question in questions if isinstance(questions, list) else []:
                if isinstance(question, dict) and isinstance(question.get("context"), str):
                    yield f"reclor_{question.get('id_string')}".lower(), question["context"]


def _mctest_stories(path: Path) -> list[tuple[str, str]]:
    try:
        # The authors read these with default quoting, and their offsets follow from that.
        rows = list(csv.reader(io.StringIO(read_text(path)), delimiter="\t"))
    except csv.Error as error:
        raise BenedectError(f"{path} is damaged ({error}). Unpack MCTest again.") from error
    return [(row[0].lower(), row[2]) for row in rows if len(row) > 2]


def _check_race_id(path: Path, stated: object) -> None:
    """RACE's `high/1.txt` calls itself `high1.txt`."""
    if isinstance(stated, str) and stated.lower() != (path.parent.name + path.name).lower():
        raise BenedectError(f"{path} holds the passage {stated[:40]!r}. Unpack RACE again.")


def _files(folder: Path) -> Iterator[Path]:
    # Each corpus may be a link to where it was unpacked, which `rglob` alone would not follow.
    for child in folder.iterdir():
        yield from filter(Path.is_file, child.rglob("*") if child.is_dir() else [child])
