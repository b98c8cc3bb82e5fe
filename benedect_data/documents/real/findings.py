"""What a build found in each file, for the user."""

from collections import Counter
from dataclasses import dataclass, field

from benedect_data.dataset.documents import Document
from benedect_data.documents.real.chance import Slip
from benedect_data.documents.real.search import Survey

_CONTEXT = 60


@dataclass
class FileFindings:
    path: str
    # The ids of its rows.
    documents: list[str] = field(default_factory=list)
    tables: int = 0
    figures: int = 0
    relations: Counter[str] = field(default_factory=Counter)
    errors: int = 0
    # By reason: how many of its documents. An unreadable file counts as one.
    skipped: Counter[str] = field(default_factory=Counter)
    slips: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add_survey(self, survey: Survey) -> None:
        self.tables += len({grid.block for grid in survey.page.grids})
        self.figures += len(survey.related)
        self.relations.update(relation.name for relation in survey.graph.relations)
        self.slips += [_described(slip, survey) for slip in survey.slips]

    def add_row(self, row: Document) -> None:
        self.documents.append(row["id"])
        self.errors += len(row["errors"])

    def lines(self) -> list[str]:
        if not self.documents and self.skipped.total() == 1:
            lines = [f"{self.path}: skipped, since {next(iter(self.skipped))}."]
        else:
            kinds = ", ".join(f"{name} {count:,}" for name, count in self.relations.most_common())
            lines = [
                f"{self.path}: {_count(len(self.documents), 'document')}, with "
                f"{_count(self.errors, 'error')} planted.",
                f"  Found {_count(self.tables, 'table')}, and {_count(self.figures, 'figure')} in "
                f"{_count(self.relations.total(), 'relation')}{f' ({kinds})' * bool(kinds)}.",
                *(
                    f"  Skipped {_count(count, 'document')}, since {reason}."
                    for reason, count in self.skipped.most_common()
                ),
            ]
        notes = (f"  {note.rstrip('.')}." for note in self.notes)
        return [*lines, *notes, *(f"  Nearly holds: {slip}" for slip in self.slips)]


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _described(slip: Slip, survey: Survey) -> str:
    page, result = survey.page, slip.relation.members[-1]
    (start, end, number), figure = page.amounts[result].span, page.amounts[result].figure
    expected = figure.showing(slip.expected)
    line = page.text.rfind("\n", 0, start) + 1
    if result in survey.graph.table_of:
        place = f'the row "{page.text[line:start].split("|")[1].strip()[:_CONTEXT]}"'
    else:
        place = f'"...{page.text[max(line, start - _CONTEXT) : end]}"'
    return (
        f"{'-' * (figure.sign < 0)}{number} in {place}, where the {slip.relation.name} gives "
        f"{'-' * (expected.sign < 0)}{page.notation.write(expected, number)}."
    )
