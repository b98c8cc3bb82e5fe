"""One raw answer, read and scored again with today's reader."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lm_eval_tasks.benedect import metrics
from lm_eval_tasks.benedect.prompts import Doc, load_prompt
from lm_eval_tasks.benedect.verdict import read_verdict

# The text, or the log-likelihoods that a likelihood task asked for.
Response = str | list[float]

LIKELIHOODS_PER_DOC = {"benedect_pairs": 2, "benedect_yesno": 4}
CELLS = ("error_flagged", "error_missed", "correct_flagged", "correct_passed", "generation_error")


def doc_id(doc: Doc) -> str:
    """`benedect_pairs` has one doc a pair."""
    return doc.get("id") or doc["pair_id"]


class Answer(NamedTuple):
    doc: Doc
    response: Response
    # Empty for likelihoods.
    label: str = ""
    rule: str = ""

    @classmethod
    def read(cls, task: str, doc: Doc, response: Response) -> "Answer":
        if not isinstance(response, str):
            return cls(doc, response)
        verdict = read_verdict(response, load_prompt(task).asks, doc["number"], doc["passage"])
        return cls(doc, response, verdict.label, verdict.rule)

    @property
    def scores(self) -> dict[str, Any]:
        if isinstance(self.response, str):
            return metrics.verdict_scores(self.doc, self.label)
        scorer = metrics.yesno_scores if "is_error" in self.doc else metrics.pairs_scores
        return scorer(self.doc, self.response)

    @property
    def cell(self) -> str:
        """Its place in the paper's Table 3."""
        if self.label == "unreadable":
            return "generation_error"
        if self.doc["is_error"]:
            return "error_flagged" if self.label == "error" else "error_missed"
        return "correct_flagged" if self.label == "error" else "correct_passed"


def accuracy_by_row(answers: Sequence[Answer]) -> dict[str, tuple[str, float]]:
    return {doc_id(answer.doc): answer.scores["accuracy"] for answer in answers}
