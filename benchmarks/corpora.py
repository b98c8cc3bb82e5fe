"""The dataset that benchmarks run on."""

import subprocess
import sys
from pathlib import Path

DOMAINS = ("aclsent", "drop", "finnum", "numeracy600k", "qa_text")


def build_dataset(folder: Path, corpora: str, errors: str) -> None:
    """From the paper's five corpora if `corpora` holds a folder for each, else the public text."""
    options = [f"--corpus={name}={Path(corpora) / name}" for name in DOMAINS if corpora]
    command = [sys.executable, "-m", "benedect", "build", str(folder), "--errors", errors, *options]
    subprocess.run(command, check=True, capture_output=True)
