"""What a reply was understood to say, whether or not that is right."""

from dataclasses import dataclass
from typing import Final, Literal, Protocol

UNREADABLE: Final = "unreadable"
REFUSED: Final = "refused"


class Reading(Protocol):
    @property
    def label(self) -> str:
        """Its short form, for logs and tables."""

    @property
    def rule(self) -> str:
        """The rule that decided or, for an unreadable reply, why none did."""


@dataclass(frozen=True, slots=True)
class NoAnswer:
    """It earns nothing and flags nothing. Only an unreadable one is the model's fault of form."""

    label: Literal["unreadable", "refused"]
    rule: str


REFUSAL = NoAnswer(REFUSED, REFUSED)


@dataclass(frozen=True, slots=True)
class LogOdds:
    """How much likelier a model finds one of two texts, in nats."""

    value: float
    label = ""
    rule = ""
