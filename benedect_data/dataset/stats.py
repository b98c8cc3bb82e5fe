"""The paper's Table 1, the counts by operation and class, and the floors."""

from collections import Counter
from collections.abc import Sequence
from operator import not_
from statistics import fmean

from pydantic import BaseModel, Field

from benedect_data.dataset.decimal_commas import domains_with_commas
from benedect_data.dataset.floors import Floors, measure_floors
from benedect_data.dataset.rows import ERROR_CLASSES, ProvableRow, Row, have_proofs
from benedect_data.perturbation.operations import OPERATIONS
from benedect_data.provable.difficulty import DISTANCES, ERROR_SIZES, distance_band, error_size_band
from benedect_data.text.numbers import Notation, find_numbers, notation_of_each

Table = tuple[list[str], list[list[str]]]


class DomainStats(BaseModel):
    pairs: int
    passages: int
    words_per_passage: float
    numbers_per_passage: float
    integer_share: float


class Stats(BaseModel):
    domains: dict[str, DomainStats]
    operations: dict[str, int]
    # By label source, so that automatic labels never pass for people's.
    error_classes: dict[str, dict[str, int]]
    unlabelled_errors: int
    floors: Floors
    # On data with proofs: by title, the errors of each family, size and so on.
    proofs: dict[str, dict[str, int]] = Field(default={}, exclude_if=not_)

    def tables(self) -> dict[str, Table]:
        """Header and cells by title, for the terminal and the dataset card alike."""
        domains = [
            [
                name,
                f"{domain.pairs:,}",
                f"{domain.passages:,}",
                f"{domain.words_per_passage:.1f}",
                f"{domain.numbers_per_passage:.1f}",
                f"{domain.integer_share:.1%}",
            ]
            for name, domain in self.domains.items()
        ]
        classes = [
            [name, source, f"{n:,}"]
            for source, counts in self.error_classes.items()
            for name, n in counts.items()
        ]
        return {
            "Domains": (["Domain", "Pairs", "Passages", "Words", "Numbers", "Integers"], domains),
            "Operations": errors_by("Operation", self.operations),
            "Error classes": (
                ["Class", "Labelled by", "Errors"],
                [*classes, ["no label", "", f"{self.unlabelled_errors:,}"]],
            ),
            **{title: errors_by(title, counts) for title, counts in self.proofs.items()},
        }


def errors_by(heading: str, counts: dict[str, int]) -> Table:
    return [heading, "Errors"], [[name, f"{n:,}"] for name, n in counts.items()]


def describe(rows: Sequence[Row]) -> Stats:
    errors = [row for row in rows if row["is_error"]]
    operations = Counter(row["operation"] for row in errors)
    classes = Counter((row["label_source"], c) for row in errors for c in row["error_classes"])
    with_commas = domains_with_commas(rows)
    return Stats(
        domains={
            domain: _describe_domain(
                [row["passage"] for row in rows if row["domain"] == domain and not row["is_error"]],
                domain in with_commas,
            )
            for domain in sorted({row["domain"] for row in rows})
        },
        operations={
            name: operations[name] for name in (*OPERATIONS, *operations) if operations[name]
        },
        error_classes={
            source: {name: classes[source, name] for name in ERROR_CLASSES if classes[source, name]}
            for source in sorted({source for source, _ in classes})
        },
        unlabelled_errors=sum(not row["error_classes"] for row in errors),
        floors=measure_floors(rows),
        proofs=_describe_proofs(errors) if have_proofs(errors) else {},
    )


def _describe_proofs(errors: Sequence[ProvableRow]) -> dict[str, dict[str, int]]:
    sizes, distances = Counter(map(error_size_band, errors)), Counter(map(distance_band, errors))
    return {
        "Family": Counter(sorted(row["family"] for row in errors)),
        "Error size": {band: sizes[band] for band in ERROR_SIZES if sizes[band]},
        "Steps": Counter(sorted(str(row["steps"]) for row in errors)),
        "Distance": {band: distances[band] for band in DISTANCES if distances[band]},
    }


def _describe_domain(correct_passages: list[str], has_commas: bool) -> DomainStats:
    distinct = set(correct_passages)
    notations = notation_of_each(distinct) if has_commas else {}
    are_integers = [
        ("," if notations.get(passage) is Notation.DECIMAL_COMMA else ".") not in number
        for passage in distinct
        for number in find_numbers(passage)
    ]
    return DomainStats(
        pairs=len(correct_passages),
        passages=len(distinct),
        words_per_passage=fmean(len(passage.split()) for passage in distinct),
        numbers_per_passage=len(are_integers) / len(distinct),
        integer_share=sum(are_integers) / max(len(are_integers), 1),
    )
