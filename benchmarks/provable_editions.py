"""The figures in docs/provable.md: what the editions hold, their shortcuts and their cost."""

import os
import re
import subprocess
import sys
import tempfile
from statistics import fmean, median

from benedect_data.dataset.edition import Edition
from benedect_data.named import resolve
from benedect_data.provable.config import CONFIGS, DOMAINS, ProvableConfig
from benedect_data.provable.difficulty import distance
from benedect_data.provable.generator import provable_edition
from benedect_data.provable.long_passages import outline_of
from benedect_data.provable.proofs import compiled, members, values
from benedect_data.provable.relations import relations
from benedect_data.provable.short_passages import stories

MOST_SECONDS = 30
MOST_ON_SMALL_ERRORS = 0.6
REMEMBERED_SEEDS = 40
EQUATION = re.compile(r"abs(\(.*\)) <= [\d.]+")


def cost_of_stats(name: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    command = [sys.executable, "-m", "benedect", "stats", name]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"benedect stats {name} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def is_rounded(row: dict) -> bool:
    equation = EQUATION.fullmatch(row["proof"]["formula"])
    return bool(equation) and abs(compiled(equation[1])(values(row))) > 1e-6


def describe(edition: Edition) -> None:
    correct, floors = edition.rows[::2], edition.stats.floors
    lengths = [len(row["passage"].split()) for row in correct]
    numbers = fmean(domain.numbers_per_passage for domain in edition.stats.domains.values())
    print(f"\n{edition.signature}: {len({row['relation'] for row in correct})} relations")
    print(f"  words {min(lengths)} to {max(lengths)}, mean {fmean(lengths):.0f}")
    print(f"  {numbers:.0f} numbers, median distance {median(map(distance, correct)):.0f}")
    print(f"  rightly rounded {fmean(map(is_rounded, correct)):.1%}")
    print(f"  errors under 25%: {fmean(row['error_size'] < 0.25 for row in correct):.1%}")
    print(f"  {edition.stats.proofs}")
    print(*(f"  {line}" for line in floors.lines()), sep="\n")
    print(f"  in pairs: {floors.pairs_by_error_size}, {floors.pairs_by_family}")


def remember(edition: Edition) -> None:
    """Prefers the twin whose set of members was seen in a correct row of another seed."""

    def numbers(row: dict) -> tuple[str, ...]:
        return tuple(sorted(span.number for span in members(row).values()))

    seen = set()
    for seed in range(1, REMEMBERED_SEEDS + 1):
        seen.update(map(numbers, provable_edition("other", ProvableConfig(seed)).rows[::2]))
        if seed == 1 or seed % 10 == 0:
            known = [numbers(row) in seen for row in edition.rows]
            right, wrong = fmean(known[::2]), fmean(known[1::2])
            pairs = (1 + right - wrong) / 2
            print(
                f"{seed} seeds: {right:.1%} of correct sets seen, {pairs:.1%} of pairs", flush=True
            )


def main() -> None:
    told = [story for domain in DOMAINS for story in stories(domain)]
    short = {t for story in told for s in story.statements if s.fact for t in s.templates}
    spread = [statement for domain in DOMAINS for statement in outline_of(domain).statements]
    long = {t for s in spread for templates in s.templates.values() for t in templates}
    print(f"{len(relations())} relations, {len(told)} stories, {len(short)} templates")
    print(f"{len(spread)} statements for long passages, {len(long)} templates")

    # Before this process grows: a child's peak memory starts from its parent's.
    costs = {name: (cost_of_stats(name), cost_of_stats(name)) for name in CONFIGS}
    for name, (first, later) in costs.items():
        print(f"{name}: first use {first[0]:.1f} s, {first[1]:.0f} MB; later {later[0]:.1f} s")

    editions = [resolve(name) for name in CONFIGS]
    editions += [provable_edition(f"seed-{seed}", ProvableConfig(seed)) for seed in (1, 2)]
    for edition in editions:
        describe(edition)
        by_size = edition.stats.floors.by_error_size
        if max(by_size["under 5%"], by_size["5% to 25%"]) >= MOST_ON_SMALL_ERRORS:
            sys.exit(f"{edition.name}: small errors are too easy without arithmetic")
    remember(editions[0])
    if costs["provable"][0][0] > MOST_SECONDS:
        sys.exit(f"provable takes over {MOST_SECONDS} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["BENEDECT_CACHE"] = cache
        main()
