"""The arithmetic of a relation, on ranges of values, since a rounded figure stands for a range.

A rule is written as an expression over `v[0]`, `v[1]` and so on, whose result is the relation's
last member. Every range that it gives holds all that is possible, and may hold a little more.
"""

import ast
import math
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from benedect_data.documents.figures import Box

Range = tuple[float, float]
# By the members that are multiplied in a term: its coefficient.
_Polynomial = dict[tuple[int, ...], float]

MEMBER = re.compile(r"v\[(\d+)\]")
ANYTHING: Box = (0.0, math.inf)
_COMPARISON = re.compile(r"\(([^\s()]+) ([<>]) ([^\s()]+)\)")
_ONE: _Polynomial = {(): 1.0}


class Equation:
    """Sums, shares, growth and means. With its fractions cleared, it is linear in each member."""

    def __init__(self, expression: str, result: int) -> None:
        self.expression = expression
        above, below = _fraction(ast.parse(expression, mode="eval").body)
        cleared = _sum(above, _product(below, {(result,): 1.0}), -1)
        self._terms = [(factor, members) for members, factor in cleared.items() if factor]
        if any(len(set(members)) < len(members) for _, members in self._terms):
            raise ValueError(f"{expression} multiplies a figure by itself")
        self.is_linear = all(len(members) <= 1 for _, members in self._terms)

    def solve(self, unknown: int, boxes: Sequence[Box]) -> Range | None:
        """The values of one member that fit the others. None if they leave it open."""
        slope = slope_radius = rest = rest_radius = 0.0
        for middle, members in self._terms:
            radius = 0.0
            for member in members:
                if member != unknown:
                    own, reach = boxes[member]
                    if reach == math.inf:
                        return None
                    radius = abs(middle) * reach + (abs(own) + reach) * radius
                    middle *= own
            if unknown in members:
                slope, slope_radius = slope + middle, slope_radius + radius
            else:
                rest, rest_radius = rest + middle, rest_radius + radius
        if abs(slope) <= slope_radius:
            return None
        low, high = -rest - rest_radius, -rest + rest_radius
        flat, steep = slope - slope_radius, slope + slope_radius
        ends = (low / flat, low / steep, high / flat, high / steep)
        return min(ends), max(ends)


class Tally:
    """Counts and ranks: how many comparisons are true. A tie may count either way."""

    is_linear = False

    def __init__(self, expression: str, result: int) -> None:
        self.expression, self._result = expression, result
        self.least = int(expression.lstrip("(").startswith("1 + "))
        # The greater side first. Each is a member, or else a constant.
        self.comparisons = [
            (_side(left), _side(right)) if sign == ">" else (_side(right), _side(left))
            for left, sign, right in _COMPARISON.findall(expression)
        ]

    def solve(self, unknown: int, boxes: Sequence[Box]) -> Range | None:
        if unknown != self._result:
            return None
        surely = possibly = self.least
        for sides in self.comparisons:
            (a, a_reach), (b, b_reach) = (boxes[s] if isinstance(s, int) else s for s in sides)
            surely += a - a_reach > b + b_reach
            possibly += a + a_reach >= b - b_reach
        return surely, possibly


Rule = Equation | Tally


@cache
def rule_of(expression: str, operands: int) -> Rule:
    return (Tally if _COMPARISON.search(expression) else Equation)(expression, operands)


def overlap(first: Range, second: Range) -> Range | None:
    low, high = max(first[0], second[0]), min(first[1], second[1])
    return (min(low, high), high) if low <= high + 1e-9 * (1 + abs(high)) else None


def _side(text: str) -> int | Box:
    member = MEMBER.fullmatch(text)
    return int(member[1]) if member else (float(text), 0.0)


def _fraction(node: ast.expr) -> tuple[_Polynomial, _Polynomial]:
    match node:
        case ast.Constant(value=int() | float() as number):
            return {(): float(number)}, _ONE
        case ast.Subscript(slice=ast.Constant(value=int() as member)):
            return {(member,): 1.0}, _ONE
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            above, below = _fraction(operand)
            return _sum({}, above, -1), below
        case ast.BinOp(left=left, op=sign, right=right):
            (a, b), (c, d) = _fraction(left), _fraction(right)
            if isinstance(sign, ast.Mult):
                return _product(a, c), _product(b, d)
            if isinstance(sign, ast.Div):
                return _product(a, d), _product(b, c)
            if isinstance(sign, ast.Add | ast.Sub):
                way = 1 if isinstance(sign, ast.Add) else -1
                if b == d:
                    return _sum(a, c, way), b
                return _sum(_product(a, d), _product(c, b), way), _product(b, d)
    raise ValueError(f"{ast.unparse(node)} cannot be part of a relation")


def _sum(first: _Polynomial, second: _Polynomial, way: int) -> _Polynomial:
    return first | {key: first.get(key, 0) + way * factor for key, factor in second.items()}


def _product(first: _Polynomial, second: _Polynomial) -> _Polynomial:
    terms: _Polynomial = defaultdict(float)
    for members, factor in first.items():
        for others, other_factor in second.items():
            terms[tuple(sorted(members + others))] += factor * other_factor
    return dict(terms)
