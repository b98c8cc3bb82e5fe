"""The dials of a provable edition, their limits, and the settings of the named editions."""

import re
from dataclasses import dataclass, replace

from benedect_data.dataset.edition import build_command
from benedect_data.exceptions import BenedectError
from benedect_data.provable.exchanges import SizeRange

DOMAINS = ("everyday_life", "finance", "history_sport", "news", "science")

FEWEST_LONG_WORDS, MOST_LONG_WORDS = 500, 32_000
MOST_STEPS = 3
_MOST_PAIRS_PER_DOMAIN = 10_000
_MOST_WORDS_IN_ALL = 40_000_000
_POSSIBLE_SIZES = SizeRange(0.001, 999)
_SIZE = re.compile(r"(\d{1,9}(?:\.\d{1,9})?)(%|x|)")


@dataclass(frozen=True)
class ProvableConfig:
    seed: int = 0
    pairs_per_domain: int = 1000
    # None gives short passages, every number of steps, and the usual mix of error sizes.
    words: int | None = None
    steps: int | None = None
    sizes: SizeRange | None = None
    is_training: bool = False

    def __post_init__(self) -> None:
        pairs = self.pairs_per_domain
        if pairs % 2 or not 2 <= pairs <= _MOST_PAIRS_PER_DOMAIN:
            raise BenedectError(
                f"--pairs-per-domain must be an even number from 2 to {_MOST_PAIRS_PER_DOMAIN:,}, "
                f"because an exchange is two pairs, and it is {pairs}."
            )
        if self.steps is not None and not 1 <= self.steps <= MOST_STEPS:
            raise BenedectError(f"--steps must be from 1 to {MOST_STEPS}, and it is {self.steps}.")
        if self.words is None:
            return
        if not FEWEST_LONG_WORDS <= self.words <= MOST_LONG_WORDS:
            raise BenedectError(
                f"--words must be from {FEWEST_LONG_WORDS} to {MOST_LONG_WORDS:,}, and it is "
                f"{self.words}. For short passages, use --from provable without it."
            )
        most_pairs = _MOST_WORDS_IN_ALL // (self.words * 2 * len(DOMAINS)) // 2 * 2
        if pairs > most_pairs:
            raise BenedectError(
                f"{pairs:,} pairs a domain of {self.words:,} words would be over the limit of "
                f"{_MOST_WORDS_IN_ALL:,} words in all. Use --pairs-per-domain {most_pairs} or less."
            )

    @property
    def command(self) -> str:
        return build_command(
            ("--from", "provable"),
            ("--seed", self.seed),
            ("--pairs-per-domain", self.pairs_per_domain),
            ("--words", self.words),
            ("--steps", self.steps),
            ("--error-size", self.sizes and f"{self.sizes.least}..{self.sizes.most}"),
        )


_LONG_PAIRS = 100
CONFIGS = {
    "provable": ProvableConfig(),
    "provable-1k": ProvableConfig(pairs_per_domain=_LONG_PAIRS, words=1000),
    "provable-4k": ProvableConfig(pairs_per_domain=_LONG_PAIRS, words=4000),
    "provable-16k": ProvableConfig(pairs_per_domain=_LONG_PAIRS, words=16_000),
}


def adjusted(
    named: ProvableConfig,
    seed: int,
    pairs_per_domain: int | None,
    words: int | None,
    steps: int | None,
    error_size: str | None,
) -> ProvableConfig:
    """A named edition's config with the dials that were given."""
    words = named.words if words is None else words
    usual_pairs = named.pairs_per_domain if words is None else _LONG_PAIRS
    sizes = None if error_size is None else _parse_sizes(error_size)
    return ProvableConfig(seed, pairs_per_domain or usual_pairs, words, steps, sizes)


def named_rows_in(config: ProvableConfig) -> dict[str, int]:
    """By named edition, how many of its rows this config gives. Size only says where to stop."""
    return {
        name: 2 * len(DOMAINS) * min(config.pairs_per_domain, named.pairs_per_domain)
        for name, named in CONFIGS.items()
        if replace(named, pairs_per_domain=2) == replace(config, pairs_per_domain=2)
    }


def _parse_sizes(option: str) -> SizeRange:
    ends = [_SIZE.fullmatch(end.strip()) for end in option.split("..")]
    sizes = [_size(*end.groups()) for end in ends if end]
    if not (
        len(sizes) == len(ends) == 2
        and _POSSIBLE_SIZES.least <= sizes[0] <= sizes[1] <= _POSSIBLE_SIZES.most
    ):
        raise BenedectError(
            "--error-size takes MIN..MAX between 0.1% and 1000x, the smaller first, such as "
            f"5%..25% or 2x..10x, and got {option!r}. A bare 0.05 means 5%."
        )
    return SizeRange(*sizes)


def _size(number: str, unit: str) -> float:
    size = float(number)
    return round({"%": size / 100, "x": size - 1, "": size}[unit], 9)
