"""The paper's 24 prompts, each put together from the parts that its task's name lists."""

from itertools import product

from benedect_scoring.prompts import Prompt, greedy

MAIN_TASK = "benedect_zero_correct"
PROMPT_PARTS = ("correct", "step", "cot", "yn")

_SPIDERS = "Spiders have {} limbs."
_MIKE = "Mike's height is {} meters."
_MOVIE = "The movie I saw yesterday was {} hours long."
_SPLIT = "We split the dataset into {}:1:2."
_MOZART = "Wolfgang Amadeus Mozart (1756-{}) is great."
# Appendix B, to the letter ("is a fine as" included).
SHOTS = tuple(
    {"number": number, "passage": passage.format(number), "is_error": is_error, "reason": reason}
    for passage, number, is_error, reason in (
        (_SPIDERS, "9", True, "Spiders have 8 limbs."),
        (_SPIDERS, "8", False, "Spiders have 8 limbs."),
        (_MIKE, "-3.6", True, "The number representing the height must be a positive number."),
        (_MIKE, "30.6", True, "30.6 meters is too large for human height."),
        (_MIKE, "1.8", False, "1.8 meters is appropriate for human height."),
        (_MOVIE, "2,000", True, "2,000 hours is too long for the length of a movie."),
        (_SPLIT, "8", True, "8+1+2=11, but the sum of the ratios should be 10."),
        (_SPLIT, "7", False, "7+1+2=10, which is a fine as a sum of ratios."),
        (_MOZART, "1691", True, "The year of death must be later than the year of birth."),
        (_MOZART, "1791", False, "Wolfgang Amadeus Mozart died in 1791."),
    )
)


def _prompt(task: str) -> Prompt:
    _, shots, *parts = task.split("_")
    if "yn" in parts:
        prefix, rest = "Question: Be sure to answer", '"Yes" or "No" to the following question.'
    else:
        prefix, rest = "Question: Answer the following", "yes/no question."
    if "correct" in parts:
        asked, answer = "correct", "{{'no' if is_error else 'yes'}}"
    else:
        asked, answer = "an error", "{{'yes' if is_error else 'no'}}"
    if "cot" in parts:
        answer = "{% if reason is defined %}{{reason}} {% endif %}So the answer is " + answer + "."
    noun = "sentence" if task == "benedect_zero" else "passage"  # as the paper prints it
    lines = (
        f"{prefix} {rest}",
        'Is "{{number}}" in the following ' + f"{noun} {asked}?",
        '"{{passage}}"',
        "Answer: Let's think step by step." if "step" in parts else "Answer:",
    )
    budget = 256 if "cot" in parts else 512 if "step" in parts else 64 if shots == "few" else 128
    return Prompt(
        question_template="\n".join(lines),
        answer_template=answer,
        shots=SHOTS if shots == "few" else (),
        generation=greedy(f"\n{prefix}", budget),
    )


def _tasks(shots: str) -> list[str]:
    # Only shots can show a chain of thought.
    parts = [(part, "") for part in PROMPT_PARTS if shots == "few" or part != "cot"]
    return sorted("_".join(filter(None, ("benedect", shots, *own))) for own in product(*parts))


PROMPT_TASKS = (*_tasks("zero"), *_tasks("few"))
PROMPTS = {task: _prompt(task) for task in PROMPT_TASKS}
