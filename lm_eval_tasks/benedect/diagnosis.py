"""Saying that a run is broken, and how to mend it."""

from collections import Counter

UNREADABLE_LIMIT = 0.2
CUT_LIMIT = 0.02

OVERWRITTEN_OUTPUT_LAYER = (
    "--model hf has overwritten this model's output layer (it does so to FLAN-T5 under "
    "transformers 5), so its scores mean nothing. Use --model hf-prefix."
)
SHARED_CACHE = (
    "--use_cache ignores the model, so models and checkpoints that share a cache get the answers "
    "of the first. Give each its own."
)
HALF_PRECISION_SUMS = (
    "The log-likelihoods were summed in half precision, which rounds close texts into ties. Add "
    "softmax_dtype=float32 to --model_args, or use --model hf-prefix."
)
_CURES = {
    "cut_off": (
        "seem cut off before a verdict. Raise the budget: --gen_kwargs max_gen_toks=2048, or more "
        "for a reasoning model"
    ),
    "empty": (
        "are empty. Give an instruction model --apply_chat_template; with a reasoning API, "
        "thinking may have used up max_gen_toks"
    ),
    "passage_continued": (
        "repeat or continue the prompt. Either it was cut (raise max_length in --model_args) or "
        "the model needs --apply_chat_template. For a base model use benedect_pairs"
    ),
    "repetition": (
        "repeat the same words. FLAN-T5 does so under --model hf, which overwrites its output "
        "layer: use --model hf-prefix"
    ),
    "hedge": "hedge or refuse. The _yn prompts press for an answer",
    "several": "name several numbers as wrong, though the prompt allows one",
    "no_verdict": "give no verdict. Read them with --log_samples and `benedect report`",
}


def unreadable_warning(reasons: Counter[str], answers: int) -> str | None:
    if reasons.total() <= UNREADABLE_LIMIT * answers:
        return None
    return (
        f"{reasons.total():,} of {answers:,} answers are unreadable and count as wrong, so the "
        "score says little about the model."
    ) + "".join(f"\n  - {n:,} {_CURES.get(reason, reason)}." for reason, n in reasons.most_common())


def cautions(cut_off: int, prompts_cut: int, answers: int, shortened: int = 0) -> list[str]:
    """What must stand beside the score: it then measures the run's limits as well as the model."""
    more_room = "Raise max_length in --model_args."
    findings = [
        (cut_off, "answers were cut off before a verdict. Raise max_gen_toks in --gen_kwargs."),
        (prompts_cut, f"prompts were truncated. {more_room}"),
        (shortened, f"passages were shortened to fit, and may have lost evidence. {more_room}"),
    ]
    return [f"{n / answers:.1%} of {text}" for n, text in findings if n > CUT_LIMIT * answers > 0]


def overlong_warning(overlong: int, prompts: int, rooms: list[int]) -> str:
    """`rooms` is in rising order. It has several where the prompts' budgets differ."""
    room = f"{rooms[0]:,}" + f" to {rooms[-1]:,}" * (len(rooms) > 1)
    return (
        f"{overlong:,} of {prompts:,} prompts exceed the {room} tokens that the model has for "
        "them. They are cut from the left, which loses the shots and then the question. Raise "
        "max_length in --model_args if the model allows it."
    )
