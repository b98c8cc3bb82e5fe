"""What the caller learns while the answers are still being written."""

import pytest
import torch
from prefix_support import attempts, load, prompts, word_model

from benedect.prefix.model import PrefixHFLM


def tracked(count, **options):
    requests, events = attempts(prompts(count), 2, temperature=1.0, **options), []
    for index, request in enumerate(requests):
        prompt = request.args[0]
        prompt.on_tokens = prompt.on_attempt = lambda what, at=index: events.append((at, what))
    return requests, events


def assert_each_told_once(requests, events, texts):
    for index, request in enumerate(requests):
        *tokens, attempt = (what for at, what in events if at == index)
        assert attempt.text == texts[index]
        assert tokens == [1] * attempt.tokens.generated
        assert attempt.tokens.prompt == len(request.args[0].split())


def test_tokens_are_told_as_they_come_and_each_attempt_as_it_ends():
    requests, events = tracked(4, max_gen_toks=6, until=["w2"])
    lm = load(PrefixHFLM, word_model(), batch_size=8)
    assert lm.engine
    lm.model.register_forward_hook(lambda *_: events.append((None, "pass")))
    assert_each_told_once(requests, events, lm.generate_until(requests, True))
    ends = [place for place, (_, what) in enumerate(events) if isinstance(what, tuple)]
    assert (None, "pass") in events[ends[0] :]
    assert {events[place][1].finish_reason for place in ends} == {"stop", "length"}


def test_a_failure_to_keep_an_attempt_stops_the_run():
    def fail(attempt):
        raise OSError("No space left on device")

    requests, _ = tracked(2, max_gen_toks=2)
    requests[0].args[0].on_attempt = fail
    with pytest.raises(OSError, match="No space"):
        load(PrefixHFLM, word_model(), batch_size="auto").generate_until(requests, True)


def test_after_running_out_of_memory_it_goes_on_where_it_was(monkeypatch):
    monkeypatch.setattr("accelerate.utils.memory.gc.collect", lambda: 0)
    requests, events = tracked(4, max_gen_toks=6, until=["w2"])
    lm = load(PrefixHFLM, word_model(), batch_size="auto", max_batch_size=8)
    expected = lm.generate_until(requests, True)
    events.clear()

    def fail_once_an_answer_has_ended(*_):
        if any(isinstance(what, tuple) for _, what in events):
            hook.remove()
            raise torch.OutOfMemoryError("CUDA out of memory.")

    hook = lm.model.register_forward_hook(fail_once_an_answer_has_ended)
    assert lm.generate_until(requests, True) == expected
    assert not lm.model._forward_hooks
    assert_each_told_once(requests, events, expected)


@pytest.mark.parametrize("quiet", [False, True])
def test_the_bar_counts_tokens_unless_the_caller_has_its_own(quiet, capsys):
    requests, events = tracked(2, max_gen_toks=3)
    load(PrefixHFLM, word_model()).generate_until(requests, quiet)
    assert (f"{len(events) - 4} tokens" in capsys.readouterr().err) != quiet
