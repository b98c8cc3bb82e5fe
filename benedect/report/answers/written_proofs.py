"""A proof's formula in its passage's own numbers, such as "8,182 + 378 is 8,560, not 911"."""

import ast
import operator
from collections.abc import Callable, Mapping
from decimal import Decimal
from itertools import pairwise
from typing import Any, NamedTuple

from benedect_data.provable import proofs
from benedect_data.text.notation import plain

# How tightly each kind of term binds.
_COMPARED, _SUM, _PRODUCT, _NEGATIVE, _POWER, _ATOM = range(6)
_ARITHMETIC: dict[type, tuple[str, int, Callable[[Decimal, Decimal], Decimal]]] = {
    ast.Add: (" + ", _SUM, operator.add),
    ast.Sub: (" − ", _SUM, operator.sub),
    ast.Mult: (" × ", _PRODUCT, operator.mul),
    ast.Div: (" ÷ ", _PRODUCT, operator.truediv),
    ast.Pow: ("^", _POWER, operator.pow),
}
_COMPARISONS: dict[type, tuple[str, str, Callable[[Decimal, Decimal], bool]]] = {
    ast.Lt: ("<", "less than", operator.lt),
    ast.LtE: ("≤", "at most", operator.le),
    ast.Gt: (">", "more than", operator.gt),
    ast.GtE: ("≥", "at least", operator.ge),
    ast.Eq: ("=", "equal to", operator.eq),
    ast.NotEq: ("≠", "other than", operator.ne),
}
_FUNCTIONS: dict[str, Callable[..., Decimal]] = {"abs": abs, "min": min, "max": max}
_MOST_DIGITS = 15
# Decimals have 28 digits, so this much is left over from a third times three.
_NOISE = Decimal("1e-24")


class _Term(NamedTuple):
    text: str
    value: Decimal
    rank: int = _ATOM
    # Whether it is one number, with at most a sign.
    is_plain: bool = False


def written(row: Mapping[str, Any], target: str | None = None) -> str:
    """What is true of the row's relation, or would be with another number as its target."""
    numbers = {name: span.number for name, span in proofs.members(row).items()}
    numbers |= {proofs.TARGET: target} if target else {}
    formula = row["proof"]["formula"]
    proofs.compiled(formula)  # which refuses all that is not arithmetic
    try:
        writer = _Writer(numbers, row.get("decimal_mark", "."))
        return writer.claim(ast.parse(formula.strip(), mode="eval").body)
    except (ArithmeticError, RecursionError):
        return f"The relation of {'; '.join(numbers.values())} cannot be worked out"


class _Writer:
    def __init__(self, numbers: Mapping[str, str], decimal_mark: str) -> None:
        self._numbers, self._mark = numbers, decimal_mark

    def claim(self, node: ast.expr) -> str:
        match node:
            case ast.Compare(
                ast.Call(ast.Name("abs"), [ast.BinOp(worked, ast.Sub(), stated)]),
                [ast.LtE()],
                [ast.Constant() as tolerance],
            ):
                counts = any(isinstance(part, ast.Compare) for part in ast.walk(worked))
                equation = self._equation(*map(self._term, (worked, stated, tolerance)))
                return "Counting each true comparison as 1, " * counts + equation
            case ast.Compare(first, signs, others):
                sides = pairwise(map(self._term, (first, *others)))
                links = zip(sides, signs, strict=True)
                return "; ".join(self._link(left, sign, right) for (left, right), sign in links)
            case ast.BoolOp(_, claims):
                return "; ".join(map(self.claim, claims))
        return self._with_value(self._term(node))

    def _equation(self, worked: _Term, stated: _Term, tolerance: _Term) -> str:
        gap, shown = abs(worked.value - stated.value), self._with_value(stated)
        is_same, holds = gap <= _NOISE * abs(stated.value), gap <= tolerance.value
        if worked.is_plain:
            verb = "agrees with" if is_same else "is close enough to" if holds else "differs from"
            return f"{worked.text} {verb} {shown}"
        if is_same:
            return f"{worked.text} is {shown}"
        # A year has no thousands.
        is_grouped = abs(stated.value) < 1000 or not stated.text.isdigit()
        result = self._result(worked.value, _places(stated.value), is_grouped)
        return f"{worked.text} is {result}, {'close enough to' if holds else 'not'} {shown}"

    def _link(self, left: _Term, sign: ast.cmpop, right: _Term) -> str:
        _, words, test = _COMPARISONS[type(sign)]
        first, second = self._with_value(left), self._with_value(right)
        if test(left.value, right.value):
            return f"{first} is {words} {second}"
        return f"{first} should be {words} {second}, but is not"

    def _with_value(self, term: _Term) -> str:
        if term.is_plain:
            return term.text
        return f"{term.text} (which is {self._result(term.value, 0)})"

    def _result(self, value: Decimal, places: int, is_grouped: bool = True) -> str:
        """Exact if a few more places will do, or else to one more, and three digits at least."""
        if value and abs(value.adjusted()) > _MOST_DIGITS:
            digits, _, exponent = f"{value:.2e}".partition("e")
            return self._local(f"about {digits} × 10^{int(exponent)}")
        grouping, rough = "," * is_grouped, max(places + 1, 2 - value.adjusted())
        for own in range(places, max(places + 3, rough) + 1):
            if abs(round(value, own) - value) <= _NOISE * abs(value):
                return self._local(f"{value + 0:{grouping}.{own}f}")
        return self._local(f"about {value:{grouping}.{rough}f}")

    def _local(self, number: str) -> str:
        return number.translate(str.maketrans("-.,", "−.," if self._mark == "." else "−,."))

    def _term(self, node: ast.expr) -> _Term:
        match node:
            case ast.Name(name):
                text = self._numbers[name]
                return _Term(text, Decimal(plain(text, self._mark)), is_plain=True)
            case ast.Constant(constant):
                value = Decimal(str(constant))
                return _Term(self._local(f"{value:,f}"), value, is_plain=True)
            case ast.UnaryOp(_, operand):
                own = self._term(operand)
                text = "−" + _bracketed(own, own.rank < _ATOM)
                return _Term(text, -own.value, _NEGATIVE, own.is_plain and own.rank == _ATOM)
            case ast.BinOp(first, sign, second):
                symbol, rank, work = _ARITHMETIC[type(sign)]
                left, right = self._term(first), self._term(second)
                before = _bracketed(left, left.rank < (_ATOM if rank == _POWER else rank))
                after = _bracketed(right, right.rank <= rank or right.rank == _NEGATIVE)
                return _Term(before + symbol + after, work(left.value, right.value), rank)
            case ast.Compare(first, signs, others):
                sides = [self._term(side) for side in (first, *others)]
                text, is_true = sides[0].text, True
                for (left, right), comparison in zip(pairwise(sides), signs, strict=True):
                    symbol, _, test = _COMPARISONS[type(comparison)]
                    text += f" {symbol} {right.text}"
                    is_true &= test(left.value, right.value)
                return _Term(text, Decimal(is_true), _COMPARED)
            case ast.Call(ast.Name(name), arguments):
                parts = list(map(self._term, arguments))
                text = f"{name}({'; '.join(part.text for part in parts)})"
                return _Term(text, _FUNCTIONS[name](*(part.value for part in parts)))
        raise ArithmeticError("a condition within a sum")


def _bracketed(term: _Term, is_needed: bool) -> str:
    return f"({term.text})" if is_needed else term.text


def _places(value: Decimal) -> int:
    return min(len(f"{value:f}".partition(".")[2]), 6)
