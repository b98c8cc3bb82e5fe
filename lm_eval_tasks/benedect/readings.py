"""How an answer was read, as a note in its log, so that a report need not read it again.

The note has a checksum of the answer and of the reader's source. If either has changed since, the
note is ignored, so it can never give another score than reading would.
"""

import zlib
from functools import cache
from pathlib import Path

from benedect_data.text import numbers
from lm_eval_tasks.benedect.kinds.base import Answer, Kind, Response
from lm_eval_tasks.benedect.prompts import FOLDER, Doc

# In the `doc` of a logged sample, the one place where lm-eval lets a task add anything.
KEY = "reading"


def note_on(task: str, answer: Answer) -> str:
    return f"{answer.label}|{answer.rule}|{_checksum(task, answer)}"


def noted(task: str, kind: Kind, doc: Doc, response: Response, note: object) -> Answer | None:
    if not isinstance(note, str) or note.count("|") != 2:
        return None
    label, rule, checksum = note.split("|")
    answer = Answer(kind, doc, response, label, rule)
    return answer if checksum == _checksum(task, answer) else None


def _checksum(task: str, answer: Answer) -> str:
    doc, prompt = answer.doc, answer.kind.own_prompt_of(answer.doc) or task
    read = (prompt, doc["number"], doc["passage"], str(answer.response), answer.label, answer.rule)
    return f"{zlib.crc32(chr(0).join(read).encode(errors='surrogatepass'), _of_the_source()):08x}"


@cache
def _of_the_source() -> int:
    files = [*sorted(FOLDER.rglob("*.py")), *sorted(Path(numbers.__file__).parent.glob("*.py"))]
    return zlib.crc32(b"".join(file.read_bytes() for file in files))
