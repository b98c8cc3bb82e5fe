"""Endless ledger documents of the training kinds."""

from itertools import count

from benedect_data.dataset.documents import Document
from benedect_data.documents.judging import Planted
from benedect_data.documents.ledger.config import LedgerConfig
from benedect_data.documents.ledger.generator import document_of, drafted
from benedect_data.documents.ledger.kinds import training_kinds
from benedect_data.documents.planting import error_count
from benedect_data.solutions.documents import Case, can_be_solved
from benedect_data.training.order import in_turn, pair_and_label


def document_at(config: LedgerConfig, index: int) -> tuple[Document, Case]:
    """The two of a pair have the same size and kind, and different figures."""
    pair, has_errors = pair_and_label(config.seed, index)
    figures, turn = config.place_of(pair)
    kinds = training_kinds()
    kind = kinds[in_turn(turn, len(kinds), config.seed, "kinds", figures)]
    errors = error_count(turn + 2 * figures.bit_length(), figures)
    drafts = (drafted(kind, figures, errors, config.seed, turn, index % 2, n) for n in count())
    draft, planted = next(own for own in drafts if can_be_solved(own[0].graph, own[1]))
    shown = planted if has_errors else Planted(draft.graph, [])
    row, spans = document_of(draft, shown, f"training-{config.seed}-{index}", kind)
    return row, Case(draft.graph, planted, not has_errors, row["passage"], spans)
