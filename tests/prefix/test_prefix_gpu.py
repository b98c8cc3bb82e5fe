"""What can be known of `hf-prefix` on a GPU without one."""

from importlib import import_module
from pathlib import Path

import pytest
from prefix_support import as_on_a_gpu, generate, likelihoods, load, text, word_model

from benedect.prefix.model import PrefixHFLM

LAYERS = 2


@pytest.fixture
def benchmark_script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return import_module


def sample(lm, contexts):
    generate(lm, contexts, max_gen_toks=6, until=["w1"], temperature=0.6, top_p=0.9, min_p=0.01)


def answer(lm, contexts):
    generate(lm, contexts, max_gen_toks=6, until=["w1"], repetition_penalty=1.2)


@pytest.mark.parametrize("job", [answer, sample, likelihoods])
def test_calls_shapes_and_syncs_do_not_grow_with_the_rows(job, benchmark_script):
    lm = load(PrefixHFLM, word_model(), batch_size=8)
    assert lm.engine
    shots = [[5 + task] * 100 for task in range(3)]
    contexts = [text(shots[row % 3] + [row + 10] * (1 + row % 40)) for row in range(100)]
    counted = {}
    for few_calls in (True, False):
        with as_on_a_gpu(few_calls), benchmark_script("prefix_calls").Counts(lm.model) as counts:
            job(lm, contexts)
        counted[few_calls] = counts
    assert counted[True].most("attention") == LAYERS
    # Powers of two: up to 16 tiles, of 128 or 256 keys.
    assert 0 < len(counted[True].shapes) <= 10
    # One to read the result, and one to name the places that need logits.
    assert counted[True].most("syncs") <= 2
    assert counted[False].most("attention") > 10 * LAYERS
    assert len(counted[False].shapes) > 30


SMALL_CHECK = ["--device", "cpu", "--models", "gpt_oss", "--rows", "2", "--new-tokens", "2"]


@pytest.mark.slow
def test_the_gpu_check_runs_small_on_a_cpu(benchmark_script, capsys):
    benchmark_script("gpu_check").main([*SMALL_CHECK, "--jobs", "sampled", "pairs"])
    printed = capsys.readouterr().out
    assert all(f"parameters, {dtype}" in printed for dtype in ("float32", "bfloat16", "float16"))
    assert printed.count(" MB; ") == 2 * 2 * 3
    assert printed.endswith("hf-prefix passed every check.\n")


@pytest.mark.slow
def test_the_gpu_check_fails_when_windows_are_ignored(benchmark_script, monkeypatch, capsys):
    script = benchmark_script("gpu_check")
    monkeypatch.setattr(script, "DTYPES", ["float32"])
    monkeypatch.setattr("benedect.prefix.step.out_of_sight", lambda distance, _: distance < 0)
    with pytest.raises(SystemExit, match="failed the check on gpt_oss"):
        script.main([*SMALL_CHECK, "--jobs", "pairs"])
    (failure,) = [line for line in capsys.readouterr().out.splitlines() if "FAILED" in line]
    assert "error in decoding" in failure
