"""The programs that run our tasks, and advice in the words of each."""

import re

# The setting that names the program. Only runs of Inspect have it.
RUNNER, INSPECT = "runner", "inspect"
# The settings of a submission that hold the version of each.
VERSIONS = ("lm_eval", "inspect")
# Inspect's only provider that runs a model itself. Its `vllm` and `sglang` start a server.
INSPECT_IN_PROCESS = "hf"

_FOR_INSPECT = {
    r"\(in lm-eval, with --metadata benedect_data=(\w+)\)": r"(with -T data=\1)",
    r"benedect_(audit|locate)\b": r"benedect/\1",
    r"--gen_kwargs max_gen_toks=": "--max-tokens ",
    r"--gen_kwargs temperature=": "--temperature ",
    r"max_gen_toks(?: in --gen_kwargs)?": "--max-tokens",
    r" \(max_length or max_model_len\)": "",
    r"Give an instruction model --apply_chat_template": "Use an instruction model",
    r"and use benedect_pairs": "or lm-eval's benedect_pairs",
    r"--log_samples and ": "",
    r"both twins of each pair in --samples": "both twins of each pair in --sample-id",
    r"without --samples": "without --sample-id or --sample-shuffle",
    r"without --num_fewshot": "with its own solver",
}


def in_inspects_words(advice: str) -> str:
    for lm_evals, inspects in _FOR_INSPECT.items():
        advice = re.sub(lm_evals, inspects, advice)
    return advice
