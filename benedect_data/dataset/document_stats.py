"""What a dataset of documents holds: its sizes, its domains and its errors."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from more_itertools import map_reduce
from pydantic import BaseModel

from benedect_data.dataset.document_floors import DocumentFloors, measure_document_floors
from benedect_data.dataset.documents import Document, rung_of
from benedect_data.dataset.stats import Table, errors_by


class GroupStats(BaseModel):
    documents: int
    clean: int
    errors: int
    errors_with_rivals: int
    slips: int
    words_per_document: float

    def counts(self) -> dict[str, float]:
        return {
            **{"Documents": self.documents, "Clean": self.clean, "Errors": self.errors},
            **{"With rivals": self.errors_with_rivals, "Slips": self.slips},
            "Words": self.words_per_document,
        }


class DocumentStats(BaseModel):
    # By rung.
    sizes: dict[int, GroupStats]
    domains: dict[str, GroupStats]
    kinds: dict[str, int]
    relations: dict[str, int]
    floors: DocumentFloors

    def tables(self) -> dict[str, Table]:
        sizes = {f"{size:,}": own for size, own in self.sizes.items()}
        return {
            "Sizes, rounded to a power of two": _table("Figures", sizes),
            "Domains": _table("Domain", self.domains),
            "Kinds of error": errors_by("Kind", self.kinds),
            "Relations": errors_by("Relation", self.relations),
        }


def _table(heading: str, groups: dict[str, GroupStats]) -> Table:
    """Without the columns that count nothing."""
    counts = {name: group.counts() for name, group in groups.items()}
    columns = [c for c in next(iter(counts.values()), ()) if any(o[c] for o in counts.values())]
    rows = [[name, *(f"{own[c]:,.0f}" for c in columns)] for name, own in counts.items()]
    return [heading, *columns], rows


def describe_documents(rows: Sequence[Document]) -> DocumentStats:
    errors = [error for row in rows for error in row["errors"]]
    sizes = map_reduce(rows, lambda row: rung_of(row["figures"]), reducefunc=_describe)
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
        errors_with_rivals=sum(bool(error["rivals"]) for row in rows for error in row["errors"]),
        slips=sum(len(row["slips"]) for row in rows),
        words_per_document=fmean(len(row["passage"].replace("|", " ").split()) for row in rows),
    )
