"""One --use_cache for many models: each gets its own answers, and gets them only once."""

from types import SimpleNamespace

import pytest
import torch
from lm_eval.models.huggingface import HFLM
from lm_eval.models.openai_completions import LocalChatCompletion
from loopback import says, serving
from support import oracle, run, scripted, tiny_model
from thinkers import byte_tokenizer

from benedect.prefix.model import PrefixHFLM
from benedect_scoring.paper_prompts import MAIN_TASK
from lm_eval_tasks.benedect.harness.backends import adapter_for


@pytest.fixture
def cached(matched, tmp_path):
    def responses(lm, tasks=MAIN_TASK, **options):
        options = {"use_cache": f"{tmp_path}/cache/c", "gen_kwargs": {"max_gen_toks": 4}, **options}
        samples = run(lm, tasks, matched, limit=2, **options)["samples"]
        return [sample["resps"] for rows in samples.values() for sample in rows]

    return responses


@pytest.mark.parametrize("backend", [HFLM, PrefixHFLM])
def test_other_weights_under_one_name(cached, backend):
    tasks, passes = [MAIN_TASK, "benedect_pairs"], []

    def model(change=0.0, dtype=torch.float32, **arguments):
        weights = tiny_model(vocab_size=259).to(dtype)
        weights.model.norm.weight.data[0] += change
        weights.model.register_forward_hook(lambda *_: passes.append(1))
        passes.clear()
        return backend(weights, tokenizer=byte_tokenizer(), **arguments)

    first = cached(model(), tasks)
    assert cached(model(batch_size=2), tasks) == first
    assert not passes
    for other in ({"change": 5.0}, {"dtype": torch.bfloat16}):
        assert (
            cached(model(**other), tasks) == cached(model(**other), tasks, use_cache=None) != first
        )
    cached(model(add_bos_token=True), tasks)
    assert passes


def test_other_files_under_one_path(cached, tmp_path):
    """As on vLLM, whose weights are in other processes."""
    for weights, answer in ((b"one", "Yes"), (b"two", "No"), (b"one", "Maybe")):
        (tmp_path / "model.safetensors").write_bytes(weights)
        model = scripted(lambda _, answer=answer: answer)
        found = cached(model, name=str(tmp_path), use_cache=f"{tmp_path}/beside_the_weights")
        assert found[0] == [["Yes" if weights == b"one" else "No"]]


def test_another_lora_under_one_path_on_vllm(tmp_path):
    def identity(weights):
        (tmp_path / "adapter_model.safetensors").write_bytes(weights)
        model = type("VLLM", (type(scripted(oracle)),), {"__module__": "lm_eval.models"})()
        model.lora_request = SimpleNamespace(lora_path=str(tmp_path))
        return adapter_for(model).identity.digest

    assert identity(b"one") == identity(b"one") != identity(b"two")


def test_a_null_answer_is_asked_for_again(cached):
    assert cached(scripted(lambda _: None))[0] == [[""]]
    assert cached(scripted(lambda _: "Yes"))[0] == [["Yes"]]


def test_another_commit_under_one_name(cached, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    repository = tmp_path / "models--org--model"
    (repository / "refs").mkdir(parents=True)
    for commit in ("a" * 40, "b" * 40):
        (repository / "refs/main").write_text(commit)
        (repository / "snapshots" / commit).mkdir(parents=True)
        (repository / "snapshots" / commit / "config.json").write_text("{}")
        assert cached(scripted(lambda _, commit=commit: commit))[0] == [[commit]]


def test_other_models_and_settings_of_a_server(cached, monkeypatch):
    models = [{"id": "m", "root": "org/first", "created": 1}]
    with serving(lambda _: says("Yes"), models) as (address, received):

        def is_asked(options=None, **arguments):
            before = len(received)
            lm = LocalChatCompletion(f"{address}/chat/completions", **{"model": "m", **arguments})
            cached(lm, apply_chat_template=True, **options or {})
            return len(received) > before

        assert is_asked()
        monkeypatch.setenv("OPENAI_API_KEY", "a-new-key")
        models[0]["created"] = 2
        assert not is_asked(num_concurrent=8, timeout=5)
        assert is_asked(model="other")
        assert is_asked(seed=7)
        assert is_asked(header={"X-Provider": "other"})
        assert is_asked({"gen_kwargs": {"max_gen_toks": 4, "reasoning_effort": "high"}})
        assert is_asked({"system_instruction": "Be brief."})
        sampled = {"gen_kwargs": {"temperature": 0.7}}
        assert is_asked(sampled) and not is_asked(sampled)
        assert is_asked(sampled | {"torch_random_seed": 1})
        models[0]["root"] = "org/second"
        assert is_asked()


def test_answers_cached_without_their_model_are_not_used(cached, matched, tmp_path):
    from lm_eval.api.model import CachingLM

    model = scripted(lambda _: "Yes")
    cached(model, use_cache=None)
    CachingLM(scripted(lambda _: "No"), f"{tmp_path}/cache/c_rank0.db").generate_until(
        model.requests
    )
    assert cached(model)[0] == [["Yes"]]
