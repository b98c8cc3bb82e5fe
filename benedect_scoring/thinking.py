"""Telling a model's thinking from its answer."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# Put before thinking that came without its opener, so that the text alone tells what it is.
OPENER = "<think>"
CLOSER = "</think>"

# Models also use these as mere headings of their reasons, even within their thinking.
_SECTIONS = ("thought", "reasoning", "analysis", "scratchpad")
_THINKING = "think"
_NAME = rf"(?:\w{{1,8}}:)?(?:think(?:ing)?|{'|'.join(_SECTIONS)})"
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
      | (?<=\n)(?=(?P<answer>[<\[](?:final[ _])?answer[>\]]))   # ends a section, not thinking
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
    r"<\|(?:endoftext|im_end|eot_id|end|return|end_response)\|>|</s>|<end_of_turn>|<turn\|>|\[inst\]",
    re.IGNORECASE,
)
_LEADING_TAGS = re.compile(r"(?:\s*(?:<\|channel\|?>\ ?\w+|[<\[◁][^\s<>\[\]▷]{1,30}[>\]▷])){0,8}")
# Enough characters for the openers that are plain words.
_PLAIN_OPENER = 12
# The closers that are not their opener with a slash.
_CLOSERS = {
    "<|channel|>": f"<|end|>{_HARMONY_TURN}{_HARMONY_ANSWER}",
    "<|channel>": "<channel|>",
    "<|START_THINKING|>": "<|END_THINKING|><|START_RESPONSE|>",
    "<|begin_of_thought|>": "<|end_of_thought|>",
}


class _Layout(NamedTuple):
    # The start and end of each stretch of text that is not thinking.
    outside: list[tuple[int, int]]
    # The marker that opened the thinking in which the text ends.
    left_open: str | None = None
    starts_inside: bool = False


def outside(response: str) -> list[str]:
    """What the response says before, between and after its blocks of thinking."""
    stretches = (response[start:end] for start, end in _layout(response).outside)
    return [said for text in stretches if (said := _TURN_END.split(text, maxsplit=1)[0].strip())]


def after_thinking(response: str) -> str | None:
    """All that is not thinking, in lower case. None if the response holds only thinking."""
    answer = "\n".join(outside(response)).lower()
    return None if not answer and has_marker(response) else answer


def answer_start(response: str) -> int:
    """Where its last thinking ends."""
    layout = _layout(response)
    return len(response) if layout.left_open else layout.outside[-1][0]


def has_marker(text: str) -> bool:
    return any(not marker["answer"] for marker in _markers(text))


def has_thought(reply: str) -> bool:
    """Before its answer. Some models write an empty block when their thinking is off."""
    tags = next(_LEADING_TAGS.finditer(reply))[0]
    if has_marker(tags):
        return ends_inside(tags)
    return has_marker(reply[:_PLAIN_OPENER]) or starts_inside(reply)


def opened(reply: str) -> str:
    """A reply that began inside a think block, in a form that shows it."""
    shows_it = starts_inside(reply) or (
        has_marker(reply) and outside(reply) == outside(OPENER + reply)
    )
    return reply if shows_it else OPENER + reply


def starts_inside(text: str) -> bool:
    """Whether it closes thinking that it never opened."""
    return _layout(text).starts_inside


def ends_inside(text: str) -> bool:
    return _layout(text).left_open is not None


def left_open(prompt: object, passage: str) -> bool:
    """Whether the chat template ends the prompt inside a think block."""
    return isinstance(prompt, str) and ends_inside(_template_ending(prompt, passage))


def skipping_thinking(prompt: str, passage: str) -> str:
    """The prompt, continued to where the answer begins, as templates do with thinking off."""
    ending = _template_ending(prompt, passage)
    if ending.endswith(_HARMONY_TURN):
        return prompt + _HARMONY_ANSWER
    if (opener := _layout(ending).left_open) is None:
        return prompt
    irregular = (closer for start, closer in _CLOSERS.items() if opener.startswith(start))
    if closer := next(irregular, None):
        return prompt + closer
    closer = f"{opener[0]}/{opener[1:]}"
    return prompt + (f"\n{closer}\n\n" if prompt.endswith("\n") else closer)


def until_stop(text: str, stops: Iterable[str]) -> str:
    """Up to the first stop string that stands outside the thinking."""
    stops = list(filter(None, stops))
    for start, end in _layout(text).outside:
        if found := [at for stop in stops if (at := text.find(stop, start, end)) >= 0]:
            return text[: min(found)]
    return text


def _markers(text: str) -> list[re.Match[str]]:
    return list(_MARKER.finditer(text)) if any(map(text.__contains__, _CUES)) else []


def _layout(text: str) -> _Layout:
    stretches: list[tuple[int, int]] = []
    blocks: dict[str, str] = {}  # the open ones, outermost first: each name with its marker
    start, starts_inside, has_opened = 0, False, False
    for marker in _markers(text):
        name = _name(marker[0])
        if marker["answer"]:
            if blocks and _THINKING not in blocks:
                blocks, start = {}, marker.end()
        elif not marker["closer"]:
            if not blocks:
                stretches.append((start, marker.start()))
            blocks.setdefault(name, marker[0])
            has_opened |= name == _THINKING
        elif not blocks:  # the prompt opened it, so all so far was thinking
            stretches, start = [], marker.end()
            starts_inside |= not has_opened
        elif name in blocks or _THINKING not in blocks:
            while blocks and blocks.popitem()[0] != name:
                pass
            start = marker.end()
    if blocks:
        return _Layout(stretches, next(iter(blocks.values())), starts_inside)
    return _Layout([*stretches, (start, len(text))], None, starts_inside)


def _name(marker: str) -> str:
    name = marker.lower().strip("<>[]◁▷/").rpartition(":")[2]
    return name if name in _SECTIONS and marker[0] in "<[◁" else _THINKING


def _template_ending(prompt: str, passage: str) -> str:
    """System prompts and passages may mention a marker without opening anything."""
    return prompt.rpartition(passage)[2][-400:]
