"""Generated rows with their keys, and one small row of each kind to read replies against."""

from functools import cache

from benedect_data.documents.ledger.config import LedgerConfig
from benedect_data.documents.ledger.generator import ledger_edition
from benedect_data.provable.config import ProvableConfig
from benedect_data.provable.generator import provable_edition
from benedect_scoring import Attempt, kind_of
from benedect_scoring.rewards.keys import key_of

LOCATE, AUDIT = "benedect_locate", "benedect_audit"
ASKS_ERROR, ASKS_CORRECT = "benedect_zero_step", "benedect_few_correct_cot"
TASKS = (LOCATE, AUDIT, ASKS_ERROR, ASKS_CORRECT)


@cache
def _docs(are_documents):
    if are_documents:
        return ledger_edition("ledger", LedgerConfig(5, 16, 32, 24)).docs
    return provable_edition("short", ProvableConfig(seed=5, pairs_per_domain=6)).docs


@cache
def keyed(task):
    return [(key_of(task, doc), doc) for doc in _docs(task == AUDIT)]


def answer(task, doc):
    own = kind_of(task).prompt.answer(doc)
    return f"So the answer is {own}." if own in ("yes", "no") else own


def is_right_in_the_benchmark(task, doc, reply):
    kind = kind_of(task)
    values = kind.score(doc, kind.read(doc, Attempt.from_stored(reply))).values
    return values["accuracy"] == 1 and values.get("correction_rate") in (1, None)


def _error(passage, number, original, formula, **operands):
    def span(text):
        return {"start": passage.index(text), "end": passage.index(text) + len(text)}

    named = [{"name": name, **span(text)} for name, text in operands.items()]
    proof = {"formula": formula, "operands": named}
    return {**span(number), "number": number, "original_number": original, "proof": proof}


def twin(is_error=True):
    total = "1,640" if is_error else "1,650"
    passage = f"The first leg is 700 km and the second is 950 km, so the trip is {total} km."
    error = _error(passage, total, "1,650", "a + b == x", a="700", b="950")
    return {"passage": passage, "is_error": is_error, **error}


def document():
    passage = "Wages were €4,5 and rent €2,1, in all €6,9. Of 300 staff, 120 left and 190 stay."
    errors = [
        _error(passage, "6,9", "6,6", "abs(a + b - x) <= 0.01", a="4,5", b="2,1"),
        _error(passage, "190", "180", "a - b == x", a="300", b="120"),
    ]
    rest = {"tolerance": 0.0, "carried_into": [], "rivals": []}
    errors = [error | rest for error in errors]
    return {"passage": passage, "decimal_mark": ",", "errors": errors, "slips": []}
