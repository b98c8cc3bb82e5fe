"""An answer inside the thinking earns nothing, also where only the trainer can tell it."""

import pytest
from reward_rows import LOCATE, twin
from support import smol_tokenizer

import benedect
from benedect_data.exceptions import BenedectError
from benedect_scoring.rewards.keys import key_of

KEY, PASSAGE = key_of(LOCATE, twin(is_error=False)), twin(is_error=False)["passage"]
NONE = "Wrong: none"


def test_a_prompt_that_is_text_shows_it():
    prompts = [f"{PASSAGE}\nAssistant: {end}" for end in ("<think>\n", "<think></think>", "")]
    assert benedect.reward([NONE] * 3, [KEY] * 3, prompts=prompts) == [0, 1, 1]
    assert benedect.reward([f"Hm.</think>{NONE}"], [KEY], prompts=prompts[:1]) == [1]


def test_the_other_columns_must_be_those_of_the_completions():
    with pytest.raises(BenedectError, match="pass only their"):
        benedect.reward([NONE], [KEY], prompts=["", ""])


class Trainer:
    """What the reward uses of TRL's. test_trl.py has the real one."""

    def __init__(self, opener):
        self.processing_class, self.chat_template_kwargs = smol_tokenizer(), {}
        self.processing_class.chat_template += opener
        special = ["[THINK]", "[/THINK]", "<|user|>"]
        self.processing_class.add_special_tokens({"additional_special_tokens": special})

    def earned(self, text, **parsed):
        ids = self.processing_class.encode(text)
        content = self.processing_class.decode(ids, skip_special_tokens=True)
        (reward,) = benedect.reward(
            [[{"role": "assistant", "content": content} | parsed]],
            [KEY],
            prompts=[[{"role": "user", "content": PASSAGE}]],
            completion_ids=[ids],
            log_metric=self.earned,
        )
        return reward


@pytest.mark.slow
def test_a_template_that_opens_the_thinking():
    trainer = Trainer("<think>\n")
    assert trainer.earned(NONE) == trainer.earned(f"{NONE}<|im_end|>") == 0
    assert trainer.earned(f"Wrong: 5</think>{NONE}<|user|>") == 1
    assert trainer.earned("Hm.<|user|>", content=NONE, reasoning_content="Hm.") == 1


@pytest.mark.slow
def test_markers_that_are_special_tokens():
    trainer = Trainer("")
    assert trainer.earned(f"[THINK]{NONE}") == trainer.earned(f"[THINK]{NONE}[/THINK]") == 0
    assert trainer.earned(f"[THINK]Wrong: 5\n[/THINK]{NONE}<|user|>") == 1
    assert trainer.earned(f"{NONE}<|user|>") == 1
