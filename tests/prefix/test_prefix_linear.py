"""The kernels for AMD's CPUs give the same products, and leave the model as it was."""

import copy
import itertools
import sys

import pytest
import torch
import transformers
from lm_eval.models.huggingface import HFLM
from prefix_support import attempts, generate, load, prompts, word_model

from benedect.prefix import cpu_linear
from benedect.prefix.model import PrefixHFLM

can_pack = pytest.mark.skipif(
    not cpu_linear._ONEDNN or sys.platform != "linux", reason="needs AVX-512 and Linux"
)


@pytest.fixture(autouse=True)
def as_a_large_model_on_amd(monkeypatch):
    monkeypatch.setattr(cpu_linear, "_is_amd", lambda: True)
    monkeypatch.setattr(cpu_linear, "_SMALL_WEIGHT", 0)
    monkeypatch.setattr("benedect.prefix.model._PASSES_BEFORE_PACKING", 1)


def from_a_file(folder, dtype=torch.float32):
    model = word_model("qwen2")
    for layer in model.model.layers:
        layer.self_attn.q_proj.bias.data.normal_()
    model.to(dtype).save_pretrained(folder)
    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=dtype)


@pytest.mark.parametrize("packed", [False, pytest.param(True, marks=can_pack)])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_the_products_are_the_same(packed, dtype, tmp_path):
    model = from_a_file(tmp_path, dtype)
    attention = model.model.layers[0].self_attn
    with torch.no_grad(), cpu_linear.FastLinearLayers(model) as layers:
        if packed:
            layers.pack()
            assert attention.q_proj in layers._packed
        for layer, rows in itertools.product((attention.q_proj, attention.o_proj), (1, 2, 8, 33)):
            inputs = torch.randn(1, rows, layer.in_features, dtype=dtype)
            expected = torch.nn.functional.linear(inputs, layer.weight, layer.bias)
            torch.testing.assert_close(layer(inputs), expected)


@can_pack
def test_weights_are_not_packed_where_that_would_take_more_memory(tmp_path, monkeypatch):
    def packs(model):
        with cpu_linear.FastLinearLayers(model) as layers:
            layers.pack()
            return bool(layers._packed)

    model = from_a_file(tmp_path)
    assert packs(model) and not packs(copy.deepcopy(model))
    monkeypatch.setattr(cpu_linear, "_resident_bytes", itertools.count(0, 2**25).__next__)
    assert not packs(model)


def test_an_interrupted_call_leaves_the_model_as_it_was_and_no_copy_of_it(tmp_path):
    def interrupt(attempt):
        raise KeyboardInterrupt

    model = from_a_file(tmp_path)
    model.model.layers[0].mlp.up_proj.weight.data.mul_(2)  # no longer what the file holds
    before = [(weight, weight.data_ptr(), weight.clone()) for weight in model.parameters()]
    lm, (request,) = load(PrefixHFLM, model), attempts(prompts(1), 1, max_gen_toks=6)
    request.args[0].on_attempt = interrupt
    with pytest.raises(KeyboardInterrupt):
        lm.generate_until([request], True)
    for weight, (same, place, values) in zip(model.parameters(), before, strict=True):
        assert weight is same and weight.data_ptr() == place and torch.equal(weight, values)
    assert not any("forward" in vars(module) for module in model.modules())

    old = generate(lm, prompts(3), max_gen_toks=6)
    model.model.layers[1].mlp.down_proj.weight.data.neg_()
    expected = generate(load(HFLM, model), prompts(3), max_gen_toks=6)
    assert generate(lm, prompts(3), max_gen_toks=6) == expected != old
