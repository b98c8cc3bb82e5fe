"""After the main prompt, is "yes" or "no" likelier?"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from lm_eval_tasks.benedect.kinds.base import (
    Answer,
    LikelihoodKind,
    Request,
    numbers_in,
    register,
    win,
)
from lm_eval_tasks.benedect.kinds.estimates import RowScore, auroc_terms
from lm_eval_tasks.benedect.kinds.metric import ACCURACY, Metric
from lm_eval_tasks.benedect.prompts import Doc
from lm_eval_tasks.benedect.verdict.thinking import skipping_thinking

# A model's choice of capital is no answer.
_ANSWERS = ("yes", "Yes", "no", "No")
# A chat model that gives each of them less than this means to begin with something else.
_LIKELY_ENOUGH = math.log(1e-3)


@register
class YesNo(LikelihoodKind):
    name = "yesno"
    tasks = ("benedect_yesno",)
    metrics = (ACCURACY, Metric("auroc", "AUROC", chance=0.5, terms=auroc_terms))
    requests_per_doc = len(_ANSWERS)

    def requests(self, doc: Doc, prompt_for: Callable[[Doc], str], chat: bool) -> list[Request]:
        prompt = prompt_for(doc)
        if not chat:
            return [(prompt, f" {answer}") for answer in _ANSWERS]
        return [(skipping_thinking(prompt, doc["passage"]), answer) for answer in _ANSWERS]

    def doubt(self, loglikelihoods: Sequence[float], chat: bool) -> str | None:
        if not (chat and max(loglikelihoods) < _LIKELY_ENOUGH):
            return None
        return (
            "The model would hardly ever begin its answer with yes or no, so their odds say "
            "little. If it thinks first, add enable_thinking=False to --model_args, or use "
            "benedect_zero_correct."
        )

    def scores(self, answer: Answer) -> dict[str, RowScore]:
        loglikelihoods = numbers_in(answer.response)
        with np.errstate(invalid="ignore"):  # NaN is reported once for the whole run
            yes, no = np.logaddexp(loglikelihoods[0::2], loglikelihoods[1::2])
            error_odds = float(no - yes)
        cluster, is_error = answer.doc["cluster"], answer.doc["is_error"]
        return {
            "accuracy": RowScore(cluster, win(error_odds if is_error else -error_odds)),
            "auroc": RowScore(cluster, error_odds, tag=is_error),
        }
