"""Runs of the tasks in the real Inspect, against its mock model or a server on loopback."""

from loopback import says, serving

from benedect_data.named import resolve
from benedect_scoring.kinds import kind_of

QUIET = {"display": "none", "ctl_server": False, "log_realtime": False}


def task_of(name, data):
    from inspect_ai.util import registry_create

    return registry_create("task", f"benedect/{name}", data=str(data))


def evaluate(name, data, model, **options):
    import inspect_ai

    task = task_of(name, data) if isinstance(name, str) else name
    (log,) = inspect_ai.eval(task, model=model, **QUIET | options)
    return log


def served(name, data, reply, **options):
    """The log, and the bodies of the requests."""
    with serving(reply) as (address, received):
        log = evaluate(name, data, "openai-api/local/m", model_base_url=address, **options)
    return log, received


def mock(reply):
    """`reply` takes the question and the config, and gives a text or an output."""
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    def output(messages, tools, tool_choice, config):
        found = reply(messages[-1].text, config)
        found = ModelOutput.from_content("m", found) if isinstance(found, str) else found
        # Or else the mock would download a tokenizer.
        found.usage = found.usage or ModelUsage(input_tokens=99, output_tokens=9, total_tokens=108)
        return found

    return get_model("mockllm/m", custom_outputs=output, memoize=False)


def metrics(log, scorer="flexible"):
    assert log.status == "success", log.error.message
    (score,) = (score for score in log.results.scores if score.name == scorer)
    return {name: metric.value for name, metric in score.metrics.items()}


def spent(text, reason="stop", tokens=20, thinking=None, **message):
    """A server's reply, with its usage."""
    usage = {"prompt_tokens": 479, "completion_tokens": tokens, "total_tokens": 479 + tokens}
    usage |= {"completion_tokens_details": {"reasoning_tokens": thinking}} if thinking else {}
    reply = says(text, reason, usage=usage, model="m")
    reply.body["choices"][0]["message"] |= {"role": "assistant", **message}
    return reply


def question_in(body):
    return body["messages"][-1]["content"]


def answer_key(name, data):
    """The doc and the right answer, by the question."""
    kind = kind_of(f"benedect_{name}")
    asked = ((doc, kind.prompt_for(doc)) for doc in kind.docs(resolve(data)))
    return {prompt.question(doc): (doc, prompt.answer(doc)) for doc, prompt in asked}


def knowing(name, data):
    """A server's `reply` that is always right."""
    key = answer_key(name, data)
    return lambda body: spent(key[question_in(body)][1])
