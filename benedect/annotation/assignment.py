"""Dealing rows out to people: seeded, stratified, with a chosen overlap."""

import re
from pathlib import Path

from more_itertools import interleave_longest, map_reduce

from benedect.annotation.sheet import FORMAT, KIND, Header, Item, Mode, Sheet
from benedect_data.dataset.edition import Edition
from benedect_data.dataset.rows import Row
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import shuffled


def assign(
    edition: Edition, people: list[str], rows: int, overlap: int, mode: Mode, seed: int, out: Path
) -> list[Sheet]:
    """`rows` distinct rows, each for `overlap` people. Nothing is written yet."""
    edition.require_twins("`benedect annotate`")
    distinct = len({person.casefold() for person in people}) == len(people)
    if not distinct or not all(re.fullmatch(r"\w[\w .-]{0,60}", person) for person in people):
        raise BenedectError(
            "--people takes different names with commas between them, such as a,b,c. They become "
            "file names, so use only letters, digits, spaces, '_', '-' and '.'."
        )
    if overlap > len(people):
        raise BenedectError(f"--overlap {overlap} needs at least that many --people.")
    candidates = _in_stratified_order(edition, mode, seed)
    if rows > len(candidates):
        raise BenedectError(
            f"{edition.name} has {len(candidates):,} rows for this mode. Lower --rows."
        )
    dealt: dict[str, list[Row]] = {person: [] for person in people}
    # Dealt stratum by stratum, so that each person gets a like share of each.
    for index, row in enumerate(sorted(candidates[:rows], key=_stratum)):
        for offset in range(overlap):
            dealt[people[(index + offset) % len(people)]].append(row)
    sheets, signature = [], edition.signature
    for person, own in dealt.items():
        header = Header(format=FORMAT, kind=KIND, mode=mode, person=person, signature=signature)
        items = [Item.of(row) for row in shuffled(own, seed, person, name=lambda row: row["id"])]
        sheets.append(Sheet(out / f"{person}.jsonl", header, items))
    if taken := [sheet.path for sheet in sheets if sheet.path.exists()]:
        raise BenedectError(f"{taken[0]} exists and may hold answers. Choose another --out.")
    return sheets


def _stratum(row: Row) -> tuple[str, bool]:
    return row["domain"], row["is_error"]


def _in_stratified_order(edition: Edition, mode: Mode, seed: int) -> list[Row]:
    rows = shuffled(edition.rows, seed, mode, name=lambda row: row["id"])
    if mode == "classify":
        rows = [row for row in rows if row["is_error"]]
    else:
        # One row of each passage, since a twin, or another error in it, gives the answer away.
        rows = list({row["passage_id"]: row for row in rows}.values())
    strata = map_reduce(rows, _stratum)
    return list(interleave_longest(*(strata[key] for key in sorted(strata))))
