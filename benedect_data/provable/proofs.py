"""A row's proof: a formula over spans of its passage. It may be a stranger's, so never `eval`."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from benedect_data.exceptions import BenedectError
from benedect_data.text.notation import value_in
from benedect_data.text.numbers import Span

TARGET = "x"
_MAX_LENGTH = 5000
_MAX_DEPTH = 50

Values = Mapping[str, float]
Expression = Callable[[Values], float]

# Everything is a float, so a huge power overflows at once where an integer would fill the memory.
_ARITHMETIC: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_COMPARISONS: dict[type, Callable[[float, float], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}


def members(row: Mapping[str, Any]) -> dict[str, Span]:
    """The numbers of the row's relation by their names in its formula, the target among them."""
    spans = {o["name"]: (o["start"], o["end"]) for o in row["proof"]["operands"]}
    spans[TARGET] = row["start"], row["end"]
    return {name: Span(a, b, row["passage"][a:b]) for name, (a, b) in spans.items()}


def values(row: Mapping[str, Any]) -> dict[str, float]:
    mark = row.get("decimal_mark", ".")
    return {name: value_in(span.number, mark) for name, span in members(row).items()}


def holds(formula: str, values: Values) -> bool:
    """False also where the arithmetic has no result, as in a division by zero."""
    try:
        return bool(compiled(formula)(values))
    except KeyError as error:
        raise _bad_formula(formula, f"nothing is named {error}") from error
    except ArithmeticError:
        return False


@lru_cache(maxsize=4096)
def compiled(formula: str) -> Expression:
    """Checks the whole formula, also the parts that an evaluation would skip."""
    if len(formula) > _MAX_LENGTH:
        raise _bad_formula(formula, f"it is longer than {_MAX_LENGTH} characters")
    try:
        return _compile(ast.parse(formula.strip(), mode="eval").body, depth=0)
    except (SyntaxError, ValueError, OverflowError, RecursionError, MemoryError) as error:
        raise _bad_formula(formula, getattr(error, "msg", str(error))) from error


def names_in(formula: str) -> set[str]:
    compiled(formula)
    nodes = list(ast.walk(ast.parse(formula.strip(), mode="eval")))
    functions = [node.func for node in nodes if isinstance(node, ast.Call)]
    return {node.id for node in nodes if isinstance(node, ast.Name) and node not in functions}


def _compile(node: ast.expr, depth: int) -> Expression:
    if depth > _MAX_DEPTH:
        raise ValueError(f"it is nested over {_MAX_DEPTH} levels deep")

    def parts(*nodes: ast.expr) -> list[Expression]:
        return [_compile(part, depth + 1) for part in nodes]

    match node:
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            constant = float(number)
            return lambda _: constant
        case ast.Name(id=name):
            return lambda values: float(values[name])
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            (negated,) = parts(operand)
            return lambda values: -negated(values)
        case ast.BinOp(op=sign) if type(sign) in _ARITHMETIC:
            # In a loop, since a long sum is nested as deep as it has parts.
            steps = []
            while isinstance(node, ast.BinOp) and type(node.op) in _ARITHMETIC:
                steps.append((_ARITHMETIC[type(node.op)], parts(node.right)[0]))
                node = node.left
            return _arithmetic(parts(node)[0], steps[::-1])
        case ast.Compare(left=left, ops=signs, comparators=rest) if all(
            type(sign) in _COMPARISONS for sign in signs
        ):
            return _chain([_COMPARISONS[type(sign)] for sign in signs], parts(left, *rest))
        case ast.BoolOp(op=ast.And(), values=conditions):
            claims = parts(*conditions)
            return lambda values: all(claim(values) for claim in claims)
        case ast.Call(func=ast.Name(id="abs"), args=[argument], keywords=[]):
            (signed,) = parts(argument)
            return lambda values: abs(signed(values))
        case ast.Call(func=ast.Name(id="min" | "max" as name), args=[_, _, *_], keywords=[]):
            extreme, candidates = min if name == "min" else max, parts(*node.args)
            return lambda values: extreme(candidate(values) for candidate in candidates)
    raise ValueError(f"{ast.unparse(node)[:40]!r} is not allowed")


def _arithmetic(
    first: Expression, steps: list[tuple[Callable[[float, float], float], Expression]]
) -> Expression:
    def result(values: Values) -> float:
        outcome = first(values)
        for operation, operand in steps:
            try:
                outcome = operation(outcome, operand(values))
            except ValueError as error:
                raise ArithmeticError("a power with no real result") from error
            if not math.isfinite(outcome):
                raise OverflowError
        return outcome

    return result


def _chain(tests: list[Callable[[float, float], bool]], terms: list[Expression]) -> Expression:
    steps = list(zip(tests, terms[1:], strict=True))

    def result(values: Values) -> bool:
        left = terms[0](values)
        for test, term in steps:
            right = term(values)
            if not test(left, right):
                return False
            left = right
        return True

    return result


def _bad_formula(formula: str, cause: str) -> BenedectError:
    return BenedectError(
        f"The formula {formula[:80]!r} cannot be used: {cause}. A formula has only numbers, the "
        "names of its operands, x, + - * / **, comparisons, and, abs, min and max."
    )
