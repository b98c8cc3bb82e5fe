"""The formulas of the content, parsed once into a template over references to cells."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from benedect_data.documents import graph
from benedect_data.documents.ledger.kinds import Kind

# What each stands for. They also give a relation its name.
_SHORTHANDS = {
    "share": (graph.SHARE, "100 * ({0}) / ({1})"),
    "growth": (graph.GROWTH, "100 * (({0}) - ({1})) / ({1})"),
    "forward": (graph.ROLL_FORWARD, "{0}"),
    "mean": (graph.MEAN, "sum({0}, ({1}) * ({2})) / sum({0}, {2})"),
}
_OVER_ROWS = {"sum": graph.TOTAL, "count": graph.COUNT, "rank": graph.RANK}
_NOT_ADDING = (graph.SHARE, graph.GROWTH, graph.MEAN, graph.RATIO, graph.RANK, graph.COUNT)
DRAWING = ("between", "min", "max", "round", "abs")


class Reference(NamedTuple):
    """`section.row.column`. What it leaves out is that of the cell that has the formula."""

    section: str
    row: str | None
    column: str | None


class Constant(NamedTuple):
    name: str


class Filter(NamedTuple):
    column: str
    text: str
    is_wanted: bool

    def admits(self, traits: Mapping[str, Any]) -> bool:
        return (traits[self.column] == self.text) == self.is_wanted


class OverRows(NamedTuple):
    function: str
    rows: Reference
    term: "Formula"
    filter: Filter | None


@dataclass(frozen=True)
class Formula:
    # With {0}, {1} and so on for its parts.
    template: str
    parts: tuple[Reference | Constant | OverRows, ...]
    relation: str
    divides: bool

    @property
    def adds(self) -> bool:
        """Whether a column of such results has a total."""
        return self.relation not in _NOT_ADDING


@cache
def parse(source: str, kind: Kind, section: str) -> Formula:
    try:
        return _Parser(kind, section).formula(ast.parse(source.strip(), mode="eval").body)
    except (SyntaxError, LookupError, ValueError) as error:
        raise ValueError(f"{kind.name}, {section}: cannot read {source!r} ({error!r})") from error


class _Parser(ast.NodeTransformer):
    def __init__(self, kind: Kind, section: str) -> None:
        self._kind, self._section = kind, section
        self._parts: list[Reference | Constant | OverRows] = []
        self._names: list[str] = []

    def formula(self, node: ast.expr) -> Formula:
        tree = self.visit(node)
        signs = [own for own in ast.walk(tree) if isinstance(own, ast.BinOp)]
        divides = any(isinstance(own.op, ast.Div) for own in signs)
        return Formula(ast.unparse(tree), tuple(self._parts), self._relation(signs), divides)

    def _relation(self, signs: list[ast.BinOp]) -> str:
        def has_cell(node: ast.expr) -> bool:
            return any(isinstance(own, ast.Name) for own in ast.walk(node))

        named = [name for name in self._names if name != graph.TOTAL]
        between_cells = [type(s.op) for s in signs if has_cell(s.left) and has_cell(s.right)]
        terms = [part.term.relation for part in self._parts if isinstance(part, OverRows)]
        if named:
            return named[0]
        if any(isinstance(sign.op, ast.Div) and has_cell(sign.right) for sign in signs):
            return graph.RATIO
        if ast.Mult in between_cells or graph.PRODUCT in terms:
            return graph.PRODUCT
        if self._names or ast.Add in between_cells:
            return graph.TOTAL
        return graph.DIFFERENCE if between_cells else graph.CARRIED

    def visit_Call(self, node: ast.Call) -> Any:
        name, arguments = ast.unparse(node.func), list(map(ast.unparse, node.args))
        if name in DRAWING:
            node.args = list(map(self.visit, node.args))
            return node
        if name in _SHORTHANDS:
            relation, meaning = _SHORTHANDS[name]
            self._names.append(relation)
            weight = ["1"]  # of a plain mean
            return self.visit(ast.parse(meaning.format(*arguments, *weight), mode="eval").body)
        rows = self._reference(arguments[0])
        assert isinstance(rows, Reference), f"{arguments[0]} is no set of rows"
        only = _filter(node.args[2]) if node.args[2:] else None
        self._names.append(graph.FILTERED_SUM if only and name == "sum" else _OVER_ROWS[name])
        own_column = Formula("{0}", (Reference(rows.section, None, None),), graph.CARRIED, False)
        term = parse(arguments[1], self._kind, rows.section) if arguments[1:] else own_column
        return self._placeholder(OverRows(name, rows, term, only))

    def visit_Name(self, node: ast.expr) -> Any:
        return self._placeholder(self._reference(ast.unparse(node)))

    visit_Attribute = visit_Name

    def _placeholder(self, part: Reference | Constant | OverRows) -> ast.Name:
        if part not in self._parts:
            self._parts.append(part)
        return ast.Name(f"{{{self._parts.index(part)}}}")

    def _reference(self, path: str) -> Reference | Constant:
        name, names = self._section, path.split(".")
        section = self._kind.section(name)
        if names[1:] and names[0] not in (*section.rows, *section.picks):
            name = names.pop(0)
            section = self._kind.section(name)
        row = names.pop(0) if names[0] in (*section.rows, *section.picks) else None
        column = names.pop(0) if names and names[0] in section.columns else None
        if not names:
            return Reference(name, row, column)
        if "." in path:
            raise LookupError(f"{name} has no row or column {names[0]}")
        return Constant(path)


def _filter(node: ast.expr) -> Filter:
    match node:
        case ast.Compare(ast.Name(column), [sign], [ast.Constant(str() as text)]):
            return Filter(column, text, isinstance(sign, ast.Eq))
    raise ValueError("a filter compares a column with a text")
