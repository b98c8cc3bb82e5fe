"""The dials of a ledger edition, their limits, and the settings of the named editions."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from benedect_data.dataset.edition import build_command
from benedect_data.exceptions import BenedectError

DOMAINS = (
    *("company_accounts", "council_budget", "election_count", "energy_report"),
    *("hospital_activity", "league_season", "stock_report", "trial_results"),
)
FEWEST_FIGURES, MOST_FIGURES = 16, 16_384
_MOST_FIGURES_IN_ALL = 5_000_000
_MOST_DOCUMENTS = 100_000
_RANGE = re.compile(r"(\d{1,9})(?:(?:\.\.|-)(\d{1,9}))?")


@dataclass(frozen=True)
class LedgerConfig:
    seed: int = 0
    fewest: int = FEWEST_FIGURES
    most: int = 512
    documents: int = 1200

    def __post_init__(self) -> None:
        if not FEWEST_FIGURES <= self.fewest <= self.most <= MOST_FIGURES:
            raise BenedectError(
                f"--figures takes MIN..MAX from {FEWEST_FIGURES} to {MOST_FIGURES:,}, the smaller "
                f"first, and it is {self.fewest}..{self.most}."
            )
        rungs = self.rungs
        most = min(_MOST_FIGURES_IN_ALL * len(rungs) // sum(rungs), _MOST_DOCUMENTS)
        if not 1 <= self.documents <= most:
            raise BenedectError(
                f"--documents must be from 1 to {most:,} at these sizes, and it is "
                f"{self.documents:,}. The limits are {_MOST_DOCUMENTS:,} documents, and "
                f"{_MOST_FIGURES_IN_ALL:,} figures in all."
            )

    @property
    def rungs(self) -> list[int]:
        return [self.fewest << step for step in range((self.most // self.fewest).bit_length())]

    def place_of(self, index: int) -> tuple[int, int]:
        """The size of a document, and how many of that size come before it."""
        turn, rung = divmod(index, len(self.rungs))
        return self.rungs[rung], turn

    @property
    def command(self) -> str:
        return build_command(
            ("--from", "ledger"),
            ("--seed", self.seed),
            ("--figures", f"{self.fewest}..{self.most}"),
            ("--documents", self.documents),
        )


CONFIGS = {
    "ledger": LedgerConfig(),
    "ledger-long": LedgerConfig(fewest=1024, most=8192, documents=208),
}


def is_ledger(document: Mapping[str, Any]) -> bool:
    """Whether it was generated, under whichever name its data was saved."""
    return document["id"].startswith("ledger-") and document["domain"] in DOMAINS


def adjusted(
    named: LedgerConfig, seed: int, figures: str | None, documents: int | None
) -> LedgerConfig:
    """A named edition's config with the dials that were given."""
    if figures is not None:
        ends = _RANGE.fullmatch(re.sub(r"[\s,_]", "", figures))
        if not ends:
            raise BenedectError(
                f"--figures takes MIN..MAX, such as 16..128, or one size, and got {figures!r}."
            )
        named = replace(named, fewest=int(ends[1]), most=int(ends[2] or ends[1]), documents=1)
        usual = CONFIGS["ledger" if named.most <= CONFIGS["ledger"].most else "ledger-long"]
        documents = usual.documents if documents is None else documents
    return replace(named, seed=seed, documents=named.documents if documents is None else documents)


def named_rows_in(config: LedgerConfig) -> dict[str, int]:
    """By named edition, how many of its rows this config gives."""
    own = set(map(config.place_of, range(config.documents)))
    counts = {
        name: len(own.intersection(map(named.place_of, range(named.documents))))
        for name, named in CONFIGS.items()
        if named.seed == config.seed
    }
    return {name: count for name, count in counts.items() if count}
