"""An Excel workbook as one document, with a heading for each sheet that can be seen."""

from pathlib import Path

from benedect_data.sources.documents.blocks import Block, Heading, Source, Text, UnreadableError
from benedect_data.sources.documents.workbook.regions import blocks_in
from benedect_data.sources.documents.workbook.sheets import read_sheets


def read_workbook(path: Path) -> list[Source]:
    sheets, hidden_sheets = read_sheets(path)
    blocks: list[Block] = []
    left_out: list[str] = []
    for title, cells in sheets.items():
        found, ranges = blocks_in(cells)
        left_out += (f"{title}!{extent}" for extent in ranges)
        if found:
            blocks += [Heading(1, Text(" ".join(title.split()))), *found]
    notes = []
    if hidden_sheets:
        notes.append(f"{_counted(hidden_sheets, 'hidden sheet')} left out")
    if hidden_cells := sum(cell.hidden for cells in sheets.values() for cell in cells):
        notes.append(f"{_counted(hidden_cells, 'hidden cell')} left out")
    if left_out:
        notes.append(
            f"{_counted(len(left_out), 'table')} left out ({', '.join(left_out[:5])}). A total "
            "over hidden figures would look wrong, so unhide or delete those rows and columns"
        )
    if not blocks:
        raise UnreadableError(
            notes[-1] if left_out else "it has no visible cell with anything in it"
        )
    return [Source(blocks, notes=tuple(notes))]


def _counted(count: int, noun: str) -> str:
    return f"1 {noun} was" if count == 1 else f"{count:,} {noun}s were"
