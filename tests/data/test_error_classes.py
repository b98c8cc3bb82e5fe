import re
import subprocess
import sys

import pytest
from support import ROOT

from benedect_data.named import resolve
from benedect_data.perturbation.error_classes import (
    ACCURACY_NOTE,
    is_type_error,
    with_automatic_label,
)
from benedect_data.text.numbers import Span


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[0.5] people came", True),
        ("on March [-15]", True),
        ("founded in [0] by monks", True),
        ("it rose [3.5]% a year", False),
        ("at $[3.5] a share", False),
        ("it fell to [-5] degrees", False),
        ("they won 13-[0].", False),
        ("on March [300]", False),
    ],
)
def test_type_errors(marked, expected):
    before, number, after = re.split(r"[\[\]]", marked)
    span = Span(len(before), len(before + number), number)
    assert is_type_error(before + number + after, span) == expected


def test_automatic_labels_never_replace_human_ones(small):
    labelled = next(row for row in resolve(small).rows if row["label_source"] == "rule")
    assert (labelled["error_classes"], any(labelled["votes"].values())) == (["type"], False)
    human = {**labelled, "label_source": "human", "error_classes": ["anomaly"]}
    assert with_automatic_label(human) == human


@pytest.mark.slow
def test_the_stated_accuracy_is_the_measured_one(corpora):
    records = corpora / "benedect_official/error_records.jsonl"
    printed = subprocess.check_output(
        [sys.executable, ROOT / "benchmarks/automatic_labels.py", records]
    )
    *figures, f1 = re.findall(r"0\.\d\d", printed.decode().splitlines()[1])
    assert figures == re.findall(r"0\.\d\d", ACCURACY_NOTE)
    assert float(f1) >= 0.85
