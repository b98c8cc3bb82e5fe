"""What a dataset of documents holds: its sizes, its domains and its errors."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from more_itertools import map_reduce
from pydantic import BaseModel

from benedect_data.dataset.document_floors import DocumentFloors, measure_document_floors
from benedect_data.dataset.documents import Document
from benedect_data.dataset.stats import Table, errors_by


class GroupStats(BaseModel):
    documents: int
    clean: int
    errors: int
    words_per_document: float

    def cells(self) -> list[str]:
        counts = (self.documents, self.clean, self.errors, self.words_per_document)
        return [f"{count:,.0f}" for count in counts]


class DocumentStats(BaseModel):
    # By rung.
    sizes: dict[int, GroupStats]
    domains: dict[str, GroupStats]
    kinds: dict[str, int]
    relations: dict[str, int]
    floors: DocumentFloors

    def tables(self) -> dict[str, Table]:
        counts = ["Documents", "Clean", "Errors", "Words"]
        sizes = [[f"{size:,}", *own.cells()] for size, own in self.sizes.items()]
        domains = [[name, *own.cells()] for name, own in self.domains.items()]
        return {
            "Sizes": (["Figures", *counts], sizes),
            "Domains": (["Domain", *counts], domains),
            "Kinds of error": errors_by("Kind", self.kinds),
            "Relations": errors_by("Relation", self.relations),
        }


def describe_documents(rows: Sequence[Document]) -> DocumentStats:
    errors = [error for row in rows for error in row["errors"]]
    sizes = map_reduce(rows, lambda row: row["figures"], reducefunc=_describe)
    domains = map_reduce(rows, lambda row: row["domain"], reducefunc=_describe)
    return DocumentStats(
        sizes=dict(sorted(sizes.items())),
        domains=dict(sorted(domains.items())),
        kinds=dict(Counter(error["kind"] for error in errors).most_common()),
        relations=dict(Counter(error["relation"] for error in errors).most_common()),
        floors=measure_document_floors(rows),
    )


def _describe(rows: list[Document]) -> GroupStats:
    return GroupStats(
        documents=len(rows),
        clean=sum(not row["errors"] for row in rows),
        errors=sum(len(row["errors"]) for row in rows),
        words_per_document=fmean(len(row["passage"].replace("|", " ").split()) for row in rows),
    )
