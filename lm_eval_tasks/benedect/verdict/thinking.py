"""Telling a model's thinking from its answer."""

import re
from collections.abc import Iterable

# Put before thinking that came without its opener, so that the text alone tells what it is.
OPENER = "<think>"
CLOSER = "</think>"

_NAME = r"(?:\w{1,8}:)?(?:think(?:ing)?|thought|reasoning|analysis|scratchpad)"
_HARMONY_ANSWER = "<|channel|>final<|message|>"
_HARMONY_TURN = "<|start|>assistant"
_MARKER = re.compile(
    rf"""
      (?P<closer>
          [<\[◁]/{_NAME}[>\]▷]                          # DeepSeek, Qwen, GLM, Kimi, Mistral, Seed
        | <\|channel\|>\ ?final(?:\ ?<\|constrain\|>\ ?\w{{1,10}})?\ ?<\|message\|>     # gpt-oss
        | <channel\|>                                   # Gemma 4
        | <\|(?:end_thinking|start_response|end_of_thought)\|>      # Command A, OpenThinker
        | assistantfinal | \.\.\.done\ thinking\.       # gpt-oss without its tokens; Ollama
      )
      | [<\[◁]{_NAME}[>\]▷]
      | <\|channel\|>\ ?(?:analysis|commentary)(?:\ ?<\|message\|>)?
      | <\|channel>\ ?thought
      | <\|(?:start_thinking|begin_of_thought)\|>
      | \A\s*(?:thinking\.\.\.\n | (?-i:analysis)(?=[a-z]) | (?-i:thought)\n)
    """,
    re.VERBOSE | re.IGNORECASE,
)
# Every marker holds one of these, and most answers hold none.
_CUES = ("<", "[", "◁", "assistantfinal", "hinking.", "analysis", "thought\n")
_TURN_END = re.compile(
    r"<\|(?:endoftext|im_end|eot_id|end|return|end_response)\|>|</s>|<end_of_turn>|<turn\|>|\[inst\]"
)
# The closers that are not their opener with a slash.
_CLOSERS = {
    "<|channel|>": f"<|end|>{_HARMONY_TURN}{_HARMONY_ANSWER}",
    "<|channel>": "<channel|>",
    "<|START_THINKING|>": "<|END_THINKING|><|START_RESPONSE|>",
    "<|begin_of_thought|>": "<|end_of_thought|>",
}


def after_thinking(response: str) -> str | None:
    """In lower case. None if the response ends inside, or right after, its thinking."""
    markers = _markers(response)
    start = max((marker.end() for marker in markers if marker["closer"]), default=0)
    end = next((marker.start() for marker in markers if marker.start() >= start), None)
    answer = _TURN_END.split(response[start:end].lower().strip(), maxsplit=1)[0].strip()
    return None if markers and not answer else answer


def has_marker(text: str) -> bool:
    return bool(_markers(text))


def starts_inside(text: str) -> bool:
    """Whether it closes thinking that it never opened."""
    return any(first["closer"] for first in _markers(text)[:1])


def ends_inside(text: str) -> bool:
    return _open_marker(text) is not None


def left_open(prompt: object, passage: str) -> bool:
    """Whether the chat template ends the prompt inside a think block."""
    return isinstance(prompt, str) and ends_inside(_template_ending(prompt, passage))


def skipping_thinking(prompt: str, passage: str) -> str:
    """The prompt, continued to where the answer begins, as templates do with thinking off."""
    ending = _template_ending(prompt, passage)
    if ending.endswith(_HARMONY_TURN):
        return prompt + _HARMONY_ANSWER
    if (opener := _open_marker(ending)) is None:
        return prompt
    irregular = (closer for start, closer in _CLOSERS.items() if opener.startswith(start))
    if closer := next(irregular, None):
        return prompt + closer
    closer = f"{opener[0]}/{opener[1:]}"
    return prompt + (f"\n{closer}\n\n" if prompt.endswith("\n") else closer)


def until_stop(text: str, stops: Iterable[str]) -> str:
    """Up to the first stop string that stands outside the thinking."""
    start, inside = 0, starts_inside(text)
    for marker in [*_markers(text), None]:
        end = marker.start() if marker else len(text)
        places = [] if inside else [text.find(stop, start, end) for stop in stops if stop]
        if found := [place for place in places if place >= 0]:
            return text[: min(found)]
        if marker:
            start, inside = marker.end(), not marker["closer"]
    return text


def _markers(text: str) -> list[re.Match[str]]:
    return list(_MARKER.finditer(text)) if any(map(text.__contains__, _CUES)) else []


def _open_marker(text: str) -> str | None:
    markers = _markers(text)
    return markers[-1][0] if markers and not markers[-1]["closer"] else None


def _template_ending(prompt: str, passage: str) -> str:
    """System prompts and passages may mention a marker without opening anything."""
    return prompt.rpartition(passage)[2][-400:]
