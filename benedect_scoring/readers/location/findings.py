"""Reading every figure that a reply to `benedect_audit` calls wrong."""

from dataclasses import dataclass

from benedect_scoring import thinking
from benedect_scoring.readers.location import Location, _located, read_location
from benedect_scoring.readers.location.claims import claim_in
from benedect_scoring.readers.location.fields import _correction, _fields
from benedect_scoring.readers.location.markup import plain
from benedect_scoring.readers.location.passage import Passage
from benedect_scoring.readings import NoAnswer


@dataclass(frozen=True, slots=True)
class Findings:
    rule: str
    # Each names a number. Empty where the reply says that nothing is wrong.
    locations: tuple[Location, ...] = ()

    @property
    def label(self) -> str:
        return "; ".join(location.label for location in self.locations) or "none"


def read_findings(response: str, passage: str) -> Findings | NoAnswer:
    document = Passage(passage)
    fields = list(_fields(plain("\n".join(thinking.outside(response)))))
    locations = []
    for at, field in enumerate(fields):
        partner = [other for other in fields[at + 1 : at + 2] if not other.names_wrong]
        if field.names_wrong and (
            claim := claim_in(field.value, _correction(field, partner), document)
        ):
            found = _located("field", [claim], document)
            if isinstance(found, NoAnswer):
                return found
            locations += [found] * (found.wrong is not None)
    if locations:
        return Findings("field", tuple(dict.fromkeys(locations)))
    only = read_location(response, passage)
    if isinstance(only, NoAnswer):
        return only
    return Findings(only.rule, (only,) * (only.wrong is not None))
