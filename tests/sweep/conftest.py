import json
import re

import pytest
from small_models import without_collecting_garbage  # noqa: F401

from benedect.render import drawing
from benedect.render.drawing import draw_curves


@pytest.fixture(autouse=True)
def figures(monkeypatch):
    """The curves of each figure. Drawing them would take most of a small sweep's time."""
    drawn = []
    monkeypatch.setattr(drawing, "draw_curves", lambda curves, *_: drawn.append(curves))
    return drawn


@pytest.fixture
def real_figures(figures, monkeypatch):
    monkeypatch.setattr(drawing, "draw_curves", draw_curves)


@pytest.fixture
def run(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def sweep(cli, matched, run):
    def call(*options, folder=run, fails=False):
        done = cli("sweep", folder, "--data", matched, "--limit=4", "--json", *options, fails=fails)
        done.scored = len(re.findall(r"^Scoring [\w-]+$", done.err, re.MULTILINE))
        if not fails:
            done.json = json.loads(done.out)
            points = [p for p in done.json["points"] if p["metric"] == "margin"]
            done.margins = {point["step"]: point["value"] for point in points}
            done.by_name = {point["checkpoint"]: point for point in points}
        return done

    return call
