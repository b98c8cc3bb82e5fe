"""What a chat template adds to our prompts: a date, and whether to think."""

import sys
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime
from types import SimpleNamespace
from typing import Any

from jinja2 import TemplateError

from lm_eval_tasks.benedect.harness.attributes import replace_attributes

# What a chat template is told is today. It is after the years that our passages tell of.
_TEMPLATE_DATE = datetime(2026, 1, 1)


def on_a_fixed_day() -> AbstractContextManager[object]:
    """Some chat templates write today's date, which would make each day's prompts differ."""
    if "transformers" not in sys.modules:
        return nullcontext()
    from transformers.utils import chat_template_utils

    clock = SimpleNamespace(now=lambda: _TEMPLATE_DATE)
    return replace_attributes(chat_template_utils, datetime=clock)


def asks_for_thinking(lm: Any, system_instruction: str | None) -> bool:
    """Whether a template with a switch has it on. Unset, it is on under `hf` and off under vLLM."""
    tokenizer: Any = getattr(lm, "tokenizer", None)
    if "enable_thinking" not in str(getattr(tokenizer, "chat_template", None)):
        return False
    turns = {"system": system_instruction, "user": "?"}
    chat = [{"role": role, "content": text} for role, text in turns.items() if text]

    def rendered(is_on: bool) -> str:
        options = {**getattr(lm, "chat_template_args", {}), "enable_thinking": is_on}
        return tokenizer.apply_chat_template(
            chat, tokenize=False, add_generation_prompt=True, **options
        )

    try:
        with on_a_fixed_day():
            return lm.apply_chat_template(chat) == rendered(True) != rendered(False)
    except TemplateError:  # it takes no system message, and lm-eval leaves that out
        return bool(system_instruction) and asks_for_thinking(lm, None)
