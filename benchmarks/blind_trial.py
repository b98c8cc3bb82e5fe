"""A trial with a model that lm-eval cannot run, such as one in a chat window.

`ask TASK DIR [DATA]` writes prompts with no key, for benedect_locate or benedect_audit. They are
for all the documents of DATA, or else a sample of the generated editions. Put the reply to each
`NAME.txt` in `NAME.reply`, and `score TASK DIR [DATA]` scores them and prints every miss.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from more_itertools import map_reduce

from benedect_data.named import resolve
from benedect_data.seeding import shuffled
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import kind_of

PASSAGES = {"provable": 100, "provable-1k": 8, "provable-4k": 8, "provable-16k": 4}
DOCUMENTS_OF_A_SIZE = 3


def passages() -> Iterator[tuple[str, list[dict]]]:
    """Half of them errors, each from another exchange, since twins would give each other away."""
    for data, count in PASSAGES.items():
        edition = resolve(data)
        # By the signature, so that mended data is not tried on the rows that led to the mending.
        keys = ((edition.signature, at) for at in range(0, len(edition.docs), 4))
        starts = [at for _, at in shuffled(keys)]
        rows = [edition.docs[start + index % 4] for index, start in enumerate(starts[:count])]
        yield data, shuffled(rows, name=lambda row: (row["id"],))


def documents() -> Iterator[tuple[str, list[dict]]]:
    for edition in map(resolve, ("ledger", "ledger-long")):
        rows = shuffled(edition.docs, edition.signature, name=lambda row: row["id"])
        for size, own in sorted(map_reduce(rows, lambda row: row["figures"]).items()):
            yield f"{size:04}", own[:DOCUMENTS_OF_A_SIZE]


def drawn(task: str, data: str | None) -> Iterator[tuple[str, str, dict]]:
    sample = {"benedect_locate": passages, "benedect_audit": documents}[task]
    for group, docs in [("all", resolve(data).docs)] if data else sample():
        yield from ((group, f"{group}.{number:03}", doc) for number, doc in enumerate(docs))


def ask(task: str, folder: Path, data: str | None = None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for _, name, doc in drawn(task, data):
        (folder / f"{name}.txt").write_text(kind_of(task).prompt.text(doc), encoding="utf-8")


def score(task: str, folder: Path, data: str | None = None) -> None:
    kind, outcomes = kind_of(task), defaultdict(Counter)
    for group, name, doc in drawn(task, data):
        if (folder / f"{name}.txt").read_text(encoding="utf-8") != kind.prompt.text(doc):
            sys.exit(f"{name}.txt is not today's prompt. Ask again.")
        answer = Answer.of(kind, doc, (folder / f"{name}.reply").read_text(encoding="utf-8"))
        outcomes[group][answer.score.outcome] += 1
        outcomes[group]["errors"] += len(doc["errors"]) if "errors" in doc else doc["is_error"]
        if not answer.score.values["accuracy"] or answer.score.values["correction_rate"] not in (
            1,
            None,
        ):
            print(name, answer.score.outcome, kind.prompt.answer(doc), answer.stored, sep="\n\n")
    for group, counts in outcomes.items():
        print(group, dict(counts))


if __name__ == "__main__":
    {"ask": ask, "score": score}[sys.argv[1]](sys.argv[2], Path(sys.argv[3]), *sys.argv[4:])
