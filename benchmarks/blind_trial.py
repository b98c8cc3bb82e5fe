"""A trial of benedect_locate with a model that lm-eval cannot run, such as one in a chat window.

`ask DIR` writes prompts with no key. Put the reply to each `NAME.txt` in `NAME.reply`, and
`score DIR` scores them and prints every miss.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from benedect_data.named import resolve
from benedect_data.seeding import shuffled
from benedect_scoring.answers import Answer
from benedect_scoring.kinds import kind_of

TASK = "benedect_locate"
ROWS = {"provable": 100, "provable-1k": 8, "provable-4k": 8, "provable-16k": 4}
KIND = kind_of(TASK)


def drawn(data: str) -> dict[str, dict]:
    """Half of them errors, each from another exchange, since twins would give each other away."""
    edition = resolve(data)
    # By the signature, so that mended data is not tried on the rows that led to the mending.
    starts = shuffled(range(0, len(edition.docs), 4), name=lambda at: (edition.signature, at))
    rows = [edition.docs[start + index % 4] for index, start in enumerate(starts[: ROWS[data]])]
    rows = shuffled(rows, name=lambda row: (row["id"],))
    return {f"{data}.{number:03}": row for number, row in enumerate(rows)}


def ask(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for data in ROWS:
        for name, doc in drawn(data).items():
            (folder / f"{name}.txt").write_text(KIND.prompt.text(doc), encoding="utf-8")


def score(folder: Path) -> None:
    outcomes: dict[str, Counter] = defaultdict(Counter)
    for data in ROWS:
        for name, doc in drawn(data).items():
            if (folder / f"{name}.txt").read_text(encoding="utf-8") != KIND.prompt.text(doc):
                sys.exit(f"{name}.txt is not today's prompt. Ask again.")
            reply = (folder / f"{name}.reply").read_text(encoding="utf-8")
            answer = Answer.of(KIND, doc, reply)
            outcomes[data][answer.score.outcome] += 1
            if answer.score.outcome not in ("passed", "corrected"):
                key = [doc[column] for column in ("number", "original_number", "relation", "proof")]
                print(name, answer.score.outcome, *key, reply, sep="\n  ")
    for data, counts in outcomes.items():
        print(resolve(data).signature, dict(counts))


if __name__ == "__main__":
    {"ask": ask, "score": score}[sys.argv[1]](Path(sys.argv[2]))
