"""For whoever writes training content: what one file's passages look like, and what is amiss.

python benchmarks/training_content.py show FILE [COUNT]    clean samples
python benchmarks/training_content.py check FILE [ROUNDS]  what fails or is never said, relations
                                                           that are held out for the tests, and
                                                           runs shared with a named edition

FILE is stories/DOMAIN, outlines/DOMAIN or kinds/KIND. For a kind, also run ledger_kinds.py.
The first check builds the named editions, and keeps their hashed runs in the cache.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

from benedect_data.documents.ledger.generator import drafted, printed
from benedect_data.documents.ledger.kinds import kind_named
from benedect_data.provable.exchanges import SizeRange, draw_exchange
from benedect_data.provable.long_passages import outline_of
from benedect_data.provable.short_passages import stories
from benedect_data.provable.templating import NoDraftError, fill
from benedect_data.seeding import Rng
from benedect_data.training import held_out
from benedect_data.training.overlap import RUN, shared_runs

SIZES = (SizeRange(0.05, 0.249), SizeRange(0.001, 0.049), SizeRange(0.25, 8.99))
EDITIONS = {
    "stories": ("provable", "provable-1k", "provable-4k", "provable-16k"),
    "outlines": ("provable", "provable-1k", "provable-4k", "provable-16k"),
    "kinds": ("ledger", "ledger-long"),
}


def passages(folder: str, domain: str, rounds: int, faults: list[str]) -> Iterator[str]:
    """With each statement under test so many times, in a random order."""
    if folder == "stories":
        told = [(story, story.draft) for story in stories(domain, is_training=True)]
    else:
        outline = outline_of(domain, is_training=True)
        told = [(outline, partial(outline.draft, words=1500))]
    facts = [(n, fact, write) for n, (own, write) in enumerate(told, 1) for fact in own.facts]
    rng = Rng(folder, domain)
    for number, fact, write in rng.shuffled(facts):
        place, failures = f"{fact.relation.name} in story {number}", Counter()
        if fact.relation.name in held_out.PROVABLE:
            faults.append(f"Held out for the tests: {place}")
        for turn in range(rounds):
            try:
                exchange = draw_exchange(fact, rng.choice(fact.targets), SIZES[turn % 3], rng)
                if not exchange:
                    failures["no exchange"] += 1
                    continue
                side = rng.choice(exchange.sides)
                yield fill(write(exchange, rng).text, fact.spellings(side), side.opposite)[0]
            except NoDraftError:
                failures["no draft (its length, or too few free values)"] += 1
            except (ValueError, LookupError) as error:
                faults.append(f"Fails: {place}: {error!r}")
                break
        if failures.total() == rounds:
            faults.append(f"Never drawn in {rounds} tries: {place}: {dict(failures)}")


def documents(name: str, rounds: int, faults: list[str]) -> Iterator[str]:
    kind, said = kind_named(f"training/{name}"), set()
    for seed in range(rounds):
        for figures in (64, 128, 32, 16, 256, 512):
            draft, _ = drafted(kind.name, figures, 0, seed)
            said |= {(table.name, at) for table, own in draft.comments.items() for at in own}
            for relation in draft.graph.relations:
                if relation.name in held_out.LEDGER:
                    origin = draft.origins[relation.members[-1]]
                    place = (
                        f"a sentence on {origin.cells[0]}" if isinstance(origin, tuple) else origin
                    )
                    faults.append(f"Held out for the tests: {relation.name} in {place}")
            yield printed(draft.pieces(), draft.graph)[0]
    for section in (*kind.sections, *kind.overviews):
        for at, comment in enumerate(kind.section(section).comments):
            if (section, at) not in said:
                faults.append(f"Never said, in {section}: {comment.text[0][:70]}")


def samples(file: str, rounds: int, faults: list[str]) -> Iterator[str]:
    folder, name = file.removeprefix("training/").split("/")
    if folder == "kinds":
        return documents(name, rounds, faults)
    return passages(folder, name, rounds, faults)


def show(file: str, number: str = "5") -> None:
    rounds = int(number) if "kinds/" in file else 1
    print(*islice(samples(file, rounds, []), int(number)), sep="\n\n=====\n\n")


def check(file: str, rounds: str = "9") -> None:
    faults: list[str] = []
    texts = list(samples(file, int(rounds), faults))
    for edition in EDITIONS[file.split("/")[-2]]:
        runs = (run for text in texts for run in shared_runs(text, edition))
        faults += [f"Shares {RUN} words with a named edition: {run}" for run in runs]
    print(*dict.fromkeys(faults), f"{len(texts)} samples, {len(set(faults))} faults", sep="\n")


if __name__ == "__main__":
    {"check": check, "show": show}[sys.argv[1]](*sys.argv[2:])
