"""lm_eval with a model, `scripted`, that answers at once in the styles of large models."""

import json
from itertools import cycle
from pathlib import Path

from lm_eval.__main__ import cli_evaluate
from lm_eval.api.registry import register_model
from lm_eval.models.dummy import DummyLM

_CASES = Path(__file__).parents[1] / "tests/fixtures/verdicts/tuning.jsonl"


def typical_cases() -> list[dict]:
    return [json.loads(line) for line in _CASES.read_text(encoding="utf-8").splitlines()]


@register_model("scripted")
class Scripted(DummyLM):
    def generate_until(self, requests: list, disable_tqdm: bool = False) -> list[str]:
        return [
            case["response"].replace(case["number"], request.doc["number"])
            for request, case in zip(requests, cycle(typical_cases()), strict=False)
        ]


if __name__ == "__main__":
    cli_evaluate()
