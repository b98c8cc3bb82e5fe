"""The figures of docs/training-rows.md. Run it on one core, as with `taskset -c 0`.

python benchmarks/training_rows.py speed [ROWS]      CPU time and memory of an export
python benchmarks/training_rows.py solutions [ROWS]  rewards, lengths and real tokens
python benchmarks/training_rows.py overlap [ROWS]    runs shared with each named edition
"""

import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benedect.training_data import Row, configured, row_at
from benedect.training_export import export_rows
from benedect_data.named import PINS
from benedect_data.training.overlap import shared_runs
from benedect_scoring.attempts import Attempt
from benedect_scoring.rewards import score
from benedect_scoring.rewards.keys import read_key

SECONDS_FOR_100_000 = 180
TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
# With the share of ROWS that each gets.
CONFIGS = {
    "suite": (configured("benedect_suite"), 1),
    "locate": (configured("benedect_locate"), 1),
    "locate, 1,000 words": (configured("benedect_locate", words=1000), 0.1),
    "audit": (configured("benedect_audit"), 0.06),
}


def rows_of(name: str, size: int) -> Iterator[Row]:
    config, share = CONFIGS[name]
    return (row_at(config, index) for index in range(round(size * share)))


def speed(size: int = 100_000) -> None:
    for name, (config, share) in CONFIGS.items():
        count = round(size * share**2)
        row_at(config, 10**6)
        with tempfile.TemporaryDirectory() as folder:
            start, file = time.process_time(), Path(folder, "rows.parquet")
            export_rows(config, range(count), "trl", file)
            seconds, stored = time.process_time() - start, file.stat().st_size
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(
            f"{name}: {count:,} rows in {seconds:.1f} s of CPU ({count / seconds:,.0f} a second), "
            f"{stored / count:,.0f} bytes a row, peak memory so far {peak:.0f} MB"
        )
        assert share < 1 or seconds / count * 100_000 < SECONDS_FOR_100_000, "too slow"


def solutions(size: int = 4000) -> None:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_pretrained(TOKENIZER)
    for name in CONFIGS:
        tokens: dict[bool, list[int]] = {False: [], True: []}
        unrewarded = misread = too_long = partial = 0
        for row in rows_of(name, size):
            (kind, doc), reply = read_key(row["key"]), row["completion"][0]["content"]
            count = len(tokenizer.encode(reply))
            tokens[bool(doc.get("errors") or doc.get("is_error"))].append(count)
            unrewarded += score(row["key"], reply).reward != 1
            values = kind.score(doc, kind.read(doc, Attempt(reply))).values
            misread += values["accuracy"] != 1 or values.get("correction_rate") not in (1, None)
            too_long += count >= kind.budget_for({**doc, "figures": 1})
            partial += "only some" in reply or "a part of them" in reply
        clean, wrong = (statistics.mean(own) for own in tokens.values())
        print(
            f"{name}: {sum(map(len, tokens.values())):,} rows, {unrewarded} unrewarded, {misread} "
            f"misread, {too_long} over budget, {partial} with only some checks; mean tokens "
            f"{clean:.1f} if clean and {wrong:.1f} if wrong"
        )


def overlap(size: int = 4000) -> None:
    passages = [
        read_key(row["key"])[1]["passage"] for name in CONFIGS for row in rows_of(name, size)
    ]
    for edition in PINS:
        runs = {run for passage in passages for run in shared_runs(passage, edition)}
        print(
            f"{edition}: {len(runs)} runs shared with {len(passages):,} passages", *runs, sep="\n"
        )


if __name__ == "__main__":
    {"speed": speed, "solutions": solutions, "overlap": overlap}[sys.argv[1]](
        *map(int, sys.argv[2:])
    )
