"""The questions that a person is asked about one row. Classification follows appendix A."""

from typing import NamedTuple

GUIDE = """\
Judge from the passage and what you know. Do not search: these passages can be found online.

type          The kind of number is impossible: a fraction where only whole numbers fit, or zero
              or less where only positive ones do. "March 3.5", "Mike's height is -3.6 meters."
              "March 300" is of the right kind, so it is an anomaly.
factual       The right number is common knowledge for students, or stands in textbooks.
              "Spiders have 9 limbs.", "Wolfgang Amadeus Mozart (1756-1991)"
relationship  It conflicts with other numbers in the passage.
              "They split their profits 80% and 30% between them."
anomaly       It is far outside what is usual, though you do not know the right number.
              "Mike's height is 30.6 meters.", "500,000,000 people attended her wedding."
undetectable  You could not tell that it is wrong, had you not been told.
improper      It is not a quantity in running text, but part of a URL, a formula or the like.

An error can be of several classes. Type and factual go before anomaly."""

_QUESTIONS = {
    "improper": "Is the number part of a URL, a formula or the like, and so outside this study?",
    "undetectable": "Can you tell that the number is an error?",
    "type": "Can you tell because its type is unnatural (a fraction, a negative, a zero)?",
    "factual": "Would high school or college students know the right number, or textbooks give it?",
    "relationship": "Can you tell by referring to other numbers in the passage?",
    "anomaly": "Can you tell without referring to other numbers in the passage?",
}


class Step(NamedTuple):
    """The next question, or when there is none, the labels."""

    question: str | None
    labels: list[str]


def classification_step(replies: list[bool]) -> Step:
    labels: list[str] = []
    for index, (name, question) in enumerate(_QUESTIONS.items()):
        if name == "anomaly" and {"type", "factual"} & set(labels):
            break
        if index == len(replies):
            return Step(question, labels)
        if replies[index] != (name == "undetectable"):
            labels.append(name)
            if name in ("improper", "undetectable"):
                break
    return Step(None, labels)
