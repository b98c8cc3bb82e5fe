"""`benedect.evaluate` on a module that only turns tokens into logits."""

import pytest
import torch
from small_models import small_model, small_tokenizer

import benedect
from benedect.training.evaluation import Evaluation
from benedect_data.exceptions import BenedectError


class Plain(torch.nn.Module):
    def __init__(self, shape=lambda logits: logits):
        super().__init__()
        self.inner, self.shape = small_model(resid_pdrop=0.5), shape

    def forward(self, tokens):
        return self.shape(self.inner(tokens).logits)


@pytest.mark.parametrize("shape", [lambda x: x, lambda x: (x, None), lambda x: {"logits": x}])
def test_it_scores_as_the_model_inside_it(matched, shape):
    model, options = Plain(shape).train(), {"data": matched, "limit": 6}
    scores = benedect.evaluate(model, small_tokenizer(), max_length=512, **options)
    expected = benedect.evaluate(model.inner, small_tokenizer(), **options)
    assert scores == pytest.approx(expected, abs=1e-4)
    assert model.inner.training


@pytest.mark.slow
def test_it_answers_in_the_words_of_the_model_inside_it(matched):
    evaluation, model = Evaluation("benedect_zero_correct", matched, 6, 4, False, 512), Plain()
    plain, own = (
        [
            sample["resps"]
            for sample in evaluation.results(m, small_tokenizer())["samples"][evaluation.tasks]
        ]
        for m in (model, model.inner)
    )
    assert plain == own
    assert len(set(map(str, plain))) > 1


@pytest.mark.parametrize(
    ("shape", "max_length", "message"),
    [
        (lambda x: x, None, "Pass that number as max_length"),
        (lambda x: x[:, -1:], 512, "logits for every position"),
        (lambda x: x.mean(), 512, "logits for every position"),
        (lambda x: x.roll(-1, 1), 512, "depend on later tokens"),
    ],
)
def test_a_module_that_would_be_scored_wrongly_is_refused(matched, shape, max_length, message):
    with pytest.raises(BenedectError, match=message):
        benedect.evaluate(Plain(shape), small_tokenizer(), data=matched, max_length=max_length)
