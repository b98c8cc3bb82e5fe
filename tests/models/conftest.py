import json
import re

import pytest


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
