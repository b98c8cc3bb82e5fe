"""After the main prompt, is "yes" or "no" likelier?"""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from operator import itemgetter
from typing import ClassVar

import numpy as np

from benedect_scoring.estimates import auroc_terms
from benedect_scoring.kinds.base import LikelihoodKind, Loglikelihoods, Request, win
from benedect_scoring.metrics import ACCURACY, Metric
from benedect_scoring.paper_prompts import MAIN_TASK, PROMPTS
from benedect_scoring.prompts import Doc, Prompt
from benedect_scoring.readings import LogOdds
from benedect_scoring.scores import Score
from benedect_scoring.thinking import skipping_thinking

# A model's choice of capital is no answer.
_ANSWERS = ("yes", "Yes", "no", "No")
# A chat model that gives each of them less than this means to begin with something else.
_LIKELY_ENOUGH = math.log(1e-3)


class YesNo(LikelihoodKind):
    name = "yesno"
    prompts: ClassVar[Mapping[str, Prompt]] = {
        "benedect_yesno": replace(PROMPTS[MAIN_TASK], generation={})
    }
    metrics = (
        ACCURACY,
        Metric("auroc", "AUROC", chance=0.5, tag=itemgetter("is_error"), terms=auroc_terms),
    )
    requests_per_doc = len(_ANSWERS)

    def requests(self, doc: Doc, prompt_for: Callable[[Doc], str], chat: bool) -> list[Request]:
        prompt = prompt_for(doc)
        if not chat:
            return [(prompt, f" {answer}") for answer in _ANSWERS]
        return [(skipping_thinking(prompt, doc["passage"]), answer) for answer in _ANSWERS]

    def caution(self, loglikelihoods: Loglikelihoods, chat: bool) -> str | None:
        if not (chat and max(loglikelihoods) < _LIKELY_ENOUGH):
            return None
        return (
            "The model would hardly ever begin its answer with yes or no, so their odds say "
            "little. If it thinks first, add enable_thinking=False to --model_args, or use "
            "benedect_zero_correct."
        )

    def read(self, doc: Doc, response: Loglikelihoods) -> LogOdds:
        """Of an error."""
        with np.errstate(invalid="ignore"):  # NaN is reported once for the whole run
            yes, no = np.logaddexp(response[0::2], response[1::2])
            return LogOdds(float(no - yes))

    def score(self, doc: Doc, reading: LogOdds) -> Score:
        lead = reading.value if doc["is_error"] else -reading.value
        return Score(reading, {"accuracy": win(lead), "auroc": reading.value})
