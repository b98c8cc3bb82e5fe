"""For whoever writes a kind of document: how well it drafts, and what its documents look like.

python benchmarks/ledger_kinds.py check KIND         what fails at each size, and what is never said
python benchmarks/ledger_kinds.py show KIND 64 SEED  one clean document of 64 figures

KIND is the name of its file, such as stock_report, with training/ before it for a training kind.
"""

import re
import sys
from collections import Counter

from benedect_data.documents.ledger.cells import UnfitError
from benedect_data.documents.ledger.draft import Draft
from benedect_data.documents.ledger.generator import drafted, printed
from benedect_data.documents.ledger.kinds import kind_named
from benedect_data.documents.planting import Planter
from benedect_data.seeding import Rng
from benedect_data.text.numbers import find_numbers

DRAFTS = {16: 60, 32: 40, 64: 30, 128: 20, 256: 8, 512: 6, 2048: 1}


def check(name: str) -> None:
    kind = kind_named(name)
    said, seen, undecided = Counter(), Counter(), Counter()
    for figures, drafts in DRAFTS.items():
        failures, repeated, small, tables = Counter(), [], [], set()
        for seed in range(drafts):
            rng = Rng(name, figures, seed)
            try:
                draft = Draft(kind, figures, rng)
            except UnfitError as error:
                failures[str(error)] += 1
                continue
            said.update((t.name, at) for t, own in draft.comments.items() for at in own)
            tables |= {table.name for table in draft.comments}
            sizes = Counter(figure.size for figure in draft.graph.figures)
            repeated += [sizes[figure.size] > 1 for figure in draft.graph.figures]
            small += [figure.digits < 100 for figure in draft.graph.figures]
            text = re.sub(r"\b(?:20\d\d|000)\b", "", printed(draft.pieces(), draft.graph)[0])
            if len(find_numbers(re.sub(r"(?<=\d),(?!\d)", "", text))) > figures:
                failures["(drafted, but with digits that are neither figures nor years)"] += 1
            planter = Planter(draft.graph, draft.mix_ups, draft.words.years, rng)
            for index in rng.shuffled(range(figures))[: figures // 8 + 4]:
                origin = draft.origins[index]
                place = "a sentence" if isinstance(origin, tuple) else repr(origin)
                seen[place] += 1
                undecided[place] += not planter.at(index, [], keeps_magnitude=True)
        shares = [f"{sum(own) / max(len(own), 1):.0%}" for own in (repeated, small)]
        print(
            f"{figures}: {len(tables)} sections, repeated {shares[0]}, under 3 digits {shares[1]}"
        )
        for failure, count in failures.most_common():
            print(f"    {count} of {drafts}: {failure}")
    print(f"Figures that allow no hidden, decided error: {undecided.total() / seen.total():.1%}")
    for place, count in (+undecided).most_common(12):
        print(f"    {place}: {count} of {seen[place]}")
    for section in (*kind.sections, *kind.overviews):
        for at, comment in enumerate(kind.section(section).comments):
            if not said[section, at]:
                print(f"Never said, in {section}: {comment.text[0][:70]}")


def show(name: str, figures: str, seed: str = "0") -> None:
    draft, _ = drafted(name, int(figures), 0, seed)
    print(printed(draft.pieces(), draft.graph)[0])


if __name__ == "__main__":
    {"check": check, "show": show}[sys.argv[1]](*sys.argv[2:])
