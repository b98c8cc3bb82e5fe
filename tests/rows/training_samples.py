"""Samples of training rows, made once for all tests, and a reader of the sums in a solution."""

import re
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from benedect.training_data import configured, row_at
from benedect_scoring.rewards.keys import read_key

# By name: the task, how many rows, and the dials.
SAMPLES = {
    "suite": ("benedect_suite", 240, {}),
    "locate": ("benedect_locate", 480, {}),
    "small errors": ("benedect_locate", 60, {"error_size": "0.1%..3%", "steps": 2}),
    "huge errors": ("benedect_locate", 120, {"error_size": "10x..1000x"}),
    "long suite": ("benedect_suite", 48, {"words": 500}),
    "long locate": ("benedect_locate", 120, {"words": 1500}),
    "small audit": ("benedect_audit", 32, {"figures": 16}),
    "audit": ("benedect_audit", 48, {"figures": "32..128"}),
    "long audit": ("benedect_audit", 16, {"figures": 400}),
}

_NUMBER = r"-?\d(?:[\d,]*\d)?(?:\.\d+)?"
_TERM = rf"\(*{_NUMBER}\)*(?: [-+×/^] \(*{_NUMBER}\)*)*"
_CHAIN = re.compile(rf"{_TERM}(?: [=≈<>] {_TERM})+")


class Sample(NamedTuple):
    row: dict
    kind: object
    doc: dict
    reply: str

    @property
    def is_error(self):
        return bool(self.doc.get("errors") or self.doc.get("is_error"))


@cache
def sample(name, size=None):
    task, usual, dials = SAMPLES[name]
    config = configured(task, seed=5, **dials)
    rows = (row_at(config, index) for index in range(size or usual))
    return [Sample(row, *read_key(row["key"]), row["completion"][0]["content"]) for row in rows]


def false_sums(text):
    """Python works each side out. A sign that stands in no sum counts as false too."""
    false = []
    for chain in _CHAIN.findall(text):
        terms = re.split(" ([=≈<>]) ", chain)
        for left, sign, right in zip(terms[::2], terms[1::2], terms[2::2], strict=False):
            gap, half = _value(left) - _value(right), Fraction(1, 2 * 10 ** _places(right))
            if not {"=": gap == 0, "≈": 0 < abs(gap) <= half, "<": gap < 0, ">": gap > 0}[sign]:
                false.append(chain)
    return false + re.findall(r".*(?:[=≈×]|\d [<>] \d).*", _CHAIN.sub("", text))


def sums_in(text):
    return _CHAIN.findall(text)


def _places(number):
    return len(number.partition(".")[2])


def _value(term):
    code = term.replace(",", "").replace("×", "*").replace("^", "**")
    return eval(re.sub(r"[\d.]+", r"F('\g<0>')", code), {"F": Fraction})
