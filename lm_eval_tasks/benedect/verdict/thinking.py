"""Telling a model's thinking from its answer."""

import re

_THINKING = r"(?:think(?:ing)?|thought|reasoning|analysis|scratchpad)"
_THINKING_ENDS = re.compile(
    rf"[<\[◁]/(?:\w{{1,8}}:)?{_THINKING}[>\]▷]|<\|end_of_thought\|>|<\|channel\|>final<\|message\|>"
    r"|assistantfinal|\.\.\.done thinking\."
)
_THINKING_STARTS = re.compile(
    rf"[<\[◁](?:\w{{1,8}}:)?{_THINKING}[>\]▷]|<\|begin_of_thought\|>|<\|channel\|>analysis"
    r"|\Athinking\.\.\.\n|\Aanalysis(?=[a-z])"
)
_TURN_ENDS = re.compile(r"<\|(?:endoftext|im_end|eot_id|end|return)\|>|</s>|<end_of_turn>|\[inst\]")
# Each of the three patterns above needs one of these.
_THINKING_CUES = ("<", "[", "◁", "assistantfinal", "thinking.", "analysis")


def after_thinking(response: str) -> str | None:
    """In lower case. None if the response ends inside, or right after, its thinking."""
    text = response.lower().strip()
    if not any(map(text.__contains__, _THINKING_CUES)):
        return text
    *thoughts, text = _THINKING_ENDS.split(text)
    text, *unfinished = _THINKING_STARTS.split(text, maxsplit=1)
    text = _TURN_ENDS.split(text.strip(), maxsplit=1)[0].strip()
    return None if (thoughts or unfinished) and not text else text
