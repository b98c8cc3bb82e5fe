"""The options of generation, so that they mean the same on every back end and in the results."""

from collections.abc import Mapping
from typing import Any

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness import credentials
from lm_eval_tasks.benedect.harness.attempts import ATTEMPTS_KEY

# Stands in the results for a max_gen_toks that grows with the document.
BY_DOCUMENT = "by document"
# Some back ends prefer these to our max_gen_toks, and others ignore them beside it.
_BUDGET_ALIASES = ("max_new_tokens", "max_tokens", "max_completion_tokens")


def sets_budget(options: Mapping[str, Any]) -> bool:
    return any(options.get(name) for name in ("max_gen_toks", *_BUDGET_ALIASES))


def normalize(options: dict[str, Any], users: Mapping[str, Any]) -> None:
    """In place. `options` are the task's, with the user's --gen_kwargs laid over them."""
    for alias in _BUDGET_ALIASES:
        if budget := options.pop(alias, None):
            options["max_gen_toks"] = budget
    for name in ("n", "num_return_sequences"):
        if (options.get(name) or 1) != 1:
            raise BenedectError(
                f"--gen_kwargs has {name}={options[name]}, whose other answers would only cost. "
                f"Use --metadata {ATTEMPTS_KEY}={options[name]} instead."
            )
    if options.get("stream"):
        raise BenedectError("lm-eval cannot read a stream. Leave out stream from --gen_kwargs.")
    if any(credentials.keys_in(options)):
        raise BenedectError(
            "--gen_kwargs holds a key, which lm-eval would write beside every answer. Put it in "
            "the server's variable, such as OPENAI_API_KEY."
        )
    # Beside the task's do_sample=false, servers would apply a temperature, and the others not.
    if users.get("temperature"):
        options["do_sample"] = users.get("do_sample", True)
        options["temperature"] = users["temperature"] if options["do_sample"] else 0.0
