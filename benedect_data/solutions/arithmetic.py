"""Sums as a person writes them out. They are worked in fractions, so that "=" means equal."""

import ast
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

TIMES = "×"
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: TIMES, ast.Div: "/", ast.Pow: "^"}
_OPERATIONS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    TIMES: operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
}
_RANKS = {"+": 1, "-": 1, TIMES: 2, "/": 2, "^": 3}
_INVERSES = {"+": "-", "-": "+", TIMES: "/", "/": TIMES}
_MOST_PLACES_IN_A_STEP = 4


class Number(NamedTuple):
    value: Fraction
    text: str

    @property
    def places(self) -> int:
        return len(self.text.partition(".")[2])


class Operation(NamedTuple):
    left: "Term"
    sign: str
    right: "Term"


Term = Number | Operation


class Worked(NamedTuple):
    result: Number
    # Such as "(3 + 4) / 2 = 7 / 2 = 3.5", and "(3 + 4) / 2 = 3.5".
    in_steps: str
    at_once: str


def number(text: str) -> Number:
    whole, _, decimals = text.replace(",", "").partition(".")
    return Number(Fraction(int(whole + decimals), 10 ** len(decimals)), text)


def rounded(value: Fraction, places: int, has_commas: bool = True) -> Number:
    """Halves are rounded up, as people round them. Negative places give tens or thousands."""
    above, below = 10 ** max(places, 0), 10 ** max(-places, 0)
    scaled, divisor = abs(value.numerator) * above, value.denominator * below
    digits = (2 * scaled + divisor) // (2 * divisor) * below
    whole, decimals = divmod(digits, above)
    sign = "-" * (value.numerator < 0 and digits > 0)
    text = f"{sign}{whole:{',' * has_commas}}" + f".{decimals:0{max(places, 1)}}" * (places > 0)
    return Number(Fraction(-digits if sign else digits, above), text)


def shortest(value: Fraction, fewest: int, most: int, has_commas: bool = True) -> Number:
    """With as few decimals as make it exact, within those limits."""
    exact = (n for n in range(max(fewest, 0), most) if 10**n % value.denominator == 0)
    return rounded(value, next(exact, most), has_commas)


def term_of(expression: str, members: Mapping[str, Term]) -> Term:
    def built(node: ast.expr) -> Term:
        match node:
            case ast.BinOp(left, sign, right):
                return Operation(built(left), _SIGNS[type(sign)], built(right))
            case ast.UnaryOp(ast.USub(), operand):
                return Operation(number("-1"), TIMES, built(operand))
            case ast.Name(name):
                return members[name]
            case ast.Constant(int() | float() as constant):
                return number(f"{constant:,}")
        raise ValueError(f"{expression} is not plain arithmetic")

    return built(_parsed(expression))


@lru_cache(maxsize=4096)
def _parsed(expression: str) -> ast.expr:
    return ast.parse(expression.strip(), mode="eval").body


def value_of(term: Term) -> Fraction:
    if isinstance(term, Number):
        return term.value
    return _OPERATIONS[term.sign](value_of(term.left), value_of(term.right))


def solved_for(member: Number, term: Term, result: Term) -> Term | None:
    """What the member is if the term equals the result. None unless plain steps undo the term."""
    if term is member:
        return result
    if isinstance(term, Number) or _count(member, term) != 1:
        return None
    left, sign, right = term
    if sign not in _INVERSES:
        return None
    if _count(member, left):
        return solved_for(member, left, Operation(result, _INVERSES[sign], right))
    if sign in "-/":
        return solved_for(member, right, Operation(left, sign, result))
    return solved_for(member, right, Operation(result, _INVERSES[sign], left))


def _count(member: Number, term: Term) -> int:
    if isinstance(term, Number):
        return term is member
    return _count(member, term.left) + _count(member, term.right)


def worked(term: Term, fewest: int, most: int, has_commas: bool = True) -> Worked:
    """The result has so many decimals."""
    if isinstance(term, Number):
        return Worked(term, *[f"it is given elsewhere as {term.text}"] * 2)
    value = value_of(term)
    result = shortest(value, fewest, most, has_commas)
    ending = f" {'=' if result.value == value else '≈'} {result.text}"
    first, second = _written(term), _written(_with_inner_parts_done(term))
    return Worked(result, first + f" = {second}" * (second != first) + ending, first + ending)


def _with_inner_parts_done(term: Operation) -> Operation:
    def done(part: Term, is_right: bool) -> Term:
        if isinstance(part, Number):
            return part
        if _RANKS[part.sign] == _RANKS[term.sign] and not _needs_brackets(part, term, is_right):
            return _with_inner_parts_done(part)
        value = value_of(part)
        result = shortest(value, 0, _MOST_PLACES_IN_A_STEP)
        return result if result.value == value else part

    return Operation(done(term.left, False), term.sign, done(term.right, True))


def _written(term: Term) -> str:
    if isinstance(term, Number):
        return term.text
    left, right = (
        f"({_written(part)})" if _needs_brackets(part, term, is_right) else _written(part)
        for part, is_right in ((term.left, False), (term.right, True))
    )
    return f"{left} {term.sign} {right}"


def _needs_brackets(part: Term, whole: Operation, is_right: bool) -> bool:
    if isinstance(part, Number):
        return part.text[0] == "-" and (is_right or whole.sign == "^")
    rank, outer = _RANKS[part.sign], _RANKS[whole.sign]
    return rank < outer or (rank == outer and is_right and whole.sign in "-/^")
