"""Which of the passage's numbers a reply means."""

from fractions import Fraction
from functools import cached_property

from benedect_data.text.numbers import Notation, find_numbers, notation_of
from benedect_scoring.readers.location.amounts import Amount, phrase_of
from benedect_scoring.readers.location.markup import plain


class Passage:
    def __init__(self, text: str) -> None:
        self.text = text
        self._meant: dict[Amount, Amount | None] = {}

    @cached_property
    def has_decimal_commas(self) -> bool:
        """In English text, a stray "1,2" is a list or a footnote."""
        return " the " not in self.text and notation_of([self.text]) is Notation.DECIMAL_COMMA

    @cached_property
    def _compounds(self) -> list[Amount]:
        wholes = dict.fromkeys(phrase_of(self._plain).amounts)
        return [whole for whole in wholes if len(find_numbers(whole.text)) > 1]

    @cached_property
    def _plain(self) -> str:
        return plain(self.text)

    @cached_property
    def _by_value(self) -> dict[Fraction, list[Amount]]:
        """The data may have changed any run of digits, so the pieces of 3/4 are here too."""
        index: dict[Fraction, list[Amount]] = {}
        for amount in dict.fromkeys(phrase_of(self._plain, joined=False).amounts):
            if amount.value is not None:
                index.setdefault(abs(amount.value), []).append(amount)
        for run in dict.fromkeys(find_numbers(self.text)):
            for piece in phrase_of(run).amounts:
                if piece.value is not None:
                    index.setdefault(piece.value, [piece])
        return index

    @cached_property
    def _forms(self) -> list[Amount]:
        """One for each scale and unit, large and small, which is all that a conversion needs."""
        amounts = (amount for alike in self._by_value.values() for amount in alike)
        return list({(a.scale, a.unit, a.is_large): a for a in amounts}.values())

    def wholes_with(self, piece: Amount) -> list[Amount]:
        """Its amounts such as "2 hours 15 minutes" or 3/4 that have this number in them."""
        digits = set(find_numbers(piece.text))
        return [whole for whole in self._compounds if digits & set(find_numbers(whole.text))]

    def meant_by(self, amount: Amount) -> Amount | None:
        """Its number with these digits and this scale, or else this size, or else these digits."""
        if amount not in self._meant:
            self._meant[amount] = self._find(amount)
        return self._meant[amount]

    def _find(self, amount: Amount) -> Amount | None:
        if amount.value is None:
            return None
        alike = sorted(
            self._by_value.get(abs(amount.value), []),
            key=lambda own: (own.scale != amount.scale, own.value != amount.value, own.is_spelt),
        )
        if alike and (alike[0].scale == amount.scale or amount.scale == 1):
            same_unit = (own for own in alike if own[1:4] == amount[1:4])
            return next(same_unit, alike[0])
        for form in self._forms:
            for value in (
                amount.in_terms_of(form),
                amount.value * amount.scale / form.scale,
            ):
                for own in self._by_value.get(abs(value or Fraction(0)), []):
                    if (own.scale, own.unit) == (form.scale, form.unit):
                        return own
        return next(iter(alike), None)
