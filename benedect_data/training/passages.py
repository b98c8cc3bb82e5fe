"""Endless provable passages from the training content."""

from functools import lru_cache

from benedect_data.dataset.rows import ProvableRow
from benedect_data.provable.config import DOMAINS, ProvableConfig
from benedect_data.provable.exchanges import Exchange
from benedect_data.provable.generator import drafted, twins
from benedect_data.provable.relations import FAMILIES
from benedect_data.provable.templating import Draft
from benedect_data.solutions.passages import Case, can_be_solved
from benedect_data.training.order import in_turn, pair_and_label

# Their rows are shuffled together. So many hold each family in each domain.
_EXCHANGES = len(DOMAINS) * len(FAMILIES)


def passage_at(config: ProvableConfig, index: int) -> tuple[ProvableRow, Case]:
    """As in the tests, a number is as often right as wrong. Here each row has its own wording."""
    pair, is_error = pair_and_label(config.seed, index)
    place = in_turn(pair, 2 * _EXCHANGES, config.seed, "exchanges", is_error)
    number, side = divmod(pair - pair % (2 * _EXCHANGES) + place, 2)
    name, domain, exchange, drafts = _exchange(config, number)
    draft = drafts[2 * side + is_error]
    row = list(twins(name, domain, exchange, side, draft))[is_error]
    return row, Case(exchange, side, is_error, draft)


@lru_cache(maxsize=2 * _EXCHANGES)
def _exchange(config: ProvableConfig, index: int) -> tuple[str, str, Exchange, list[Draft]]:
    return drafted(index, config, 4, lambda own: all(can_be_solved(own, side) for side in (0, 1)))
