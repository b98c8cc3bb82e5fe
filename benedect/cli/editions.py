"""What the commands for data share."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from benedect.cli.output import show
from benedect.render.formatting import to_json
from benedect_data.exceptions import BenedectError

if TYPE_CHECKING:
    from benedect_data.dataset.edition import Edition


def refuse(options: Mapping[str, object], why: str, cure: str = "change --from") -> None:
    for flag, value in options.items():
        if value is not None:
            raise BenedectError(f"{flag} {why}. Leave it out, or {cure}.")


def show_edition(edition: "Edition", as_json: bool, **more: object) -> None:
    if as_json:
        about = {
            "signature": edition.signature,
            "labels_hash": edition.labels_hash,
            "rows": len(edition.rows),
            "command": edition.origin.command,
            "notes": edition.origin.notes,
        }
        print(to_json({**about, **more, **edition.stats.model_dump()}))
        return
    show(f"{len(edition.rows):,} rows, signature {edition.signature}")
    show(f"  Labels hash: {edition.labels_hash}")
    for note in edition.origin.notes:
        show(f"  {note}")
    floors = edition.stats.floors
    show(f"{floors.heading}:")
    for line in floors.lines():
        show(f"  {line}")
