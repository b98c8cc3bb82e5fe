"""Slips in TAT-QA's reports that the search cannot see. A model found them in reading them all."""

from benedect_data.dataset.documents import Document, Member, Slip
from benedect_data.text.numbers import number_spans

# By the start of the table's id: for each slip, the numbers of which one may be wrong.
ERRATA = {
    "0e8b88af": [["1.75"]],
    "1b94b114": [["154"]],
    "4b4d7f4f": [["63.3"]],
    "4e94f70f": [["3.5"]],
    "6b0a3b83": [["8.1"], ["7.9"]],
    "75fec3ba": [["83"]],
    "7d228e82": [["6.14"]],
    "83924a30": [["3.0"]],
    "ceb7f8c7": [["7.5"]],
    "d19212a0": [["2.53", "2.17"]],
    "dace18a6": [["8.2"]],
    "e0e0f215": [["2014"]],
    "ed99123e": [["18.6"]],
    "ef1f83ac": [["2.8", "2.7", "5,073"]],
    "fcb7772c": [["13.4"]],
}


def with_errata(row: Document) -> Document:
    """A number that was planted is an error, and no slip."""
    planted = {error["number"] for error in row["errors"]}
    slips = list(row["slips"])
    for numbers in ERRATA.get(row["id"].removeprefix("tatqa-")[:8], ()):
        spans = (own for own in number_spans(row["passage"]) if own.number in {*numbers} - planted)
        if members := [Member(start=start, end=end, number=own) for start, end, own in spans]:
            slips.append(Slip(relation="model-labelled", members=members))
    return {**row, "slips": slips}
