"""What a task can learn about the model under evaluation."""

import inspect
import weakref
from collections import Counter
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, TypeVar

from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness import tokens

# Room for the special tokens that a tokenizer adds.
_SPECIAL_TOKENS = 4
# More than the tokens that can appear or vanish when a text is split at the end of a line.
_SEAM = 16
_HALF_PRECISION = ("torch.float16", "torch.bfloat16")
_Key = TypeVar("_Key")

UNSUPPORTED_HARNESS = (
    "benedect cannot reach the model that lm-eval is running, and without that it cannot tell "
    "thinking from answers or fit passages to the model. Run the task through the lm_eval command, "
    "simple_evaluate or evaluate, with lm-eval 0.4.13, or upgrade benedect."
)


def evaluated_model() -> Any:
    """lm-eval tells tasks nothing of the model, but its `evaluate` is among our callers.

    None where prompts are built without a run, as by lm-eval's write_out script.
    """
    frame = inspect.currentframe()
    while frame is not None:
        if frame.f_globals.get("__name__") == "lm_eval.evaluator":
            if "lm" not in frame.f_locals:
                raise BenedectError(UNSUPPORTED_HARNESS)
            return frame.f_locals["lm"]
        frame = frame.f_back
    return None


@dataclass(frozen=True)
class RunningModel:
    """Every answer has a default, for `lm` None and for back ends that can't tell."""

    lm: Any = None

    @classmethod
    def of(cls, lm: Any) -> "RunningModel":
        # Weakly, because a task that is kept for reuse must not keep a model in memory.
        return cls(None if lm is None else weakref.proxy(lm))

    @property
    def is_encoder_decoder(self) -> bool:
        return getattr(self.lm, "backend", None) == "seq2seq"

    @property
    def uses_answer_cache(self) -> bool:
        return hasattr(self.lm, "cache_db")

    @property
    def max_length(self) -> int | None:
        """None unless prompts can also be measured against it."""
        length = getattr(self.lm, "max_length", None) if self.encode("a") else None
        return length if isinstance(length, int) else None

    def encode(self, text: str) -> list[int] | None:
        return tokens.encode(self.lm, text)

    def fits(self, text: str, room: int) -> bool:
        # A token covers at least a byte, which spares most prompts the tokenizer.
        return len(text.encode()) + _SPECIAL_TOKENS <= room or len(self.lm.tok_encode(text)) <= room

    def count_overlong(self, prompts: list[str], room: int) -> int:
        """Tokenizes the shots that they share once, and a whole prompt only in a close case."""
        shared = "\n".join(_common_lines(min(prompts), max(prompts)))
        left = room - len(self.encode(shared) or ())

        def fits(prompt: str) -> bool:
            own = prompt[len(shared) :]
            if len(own.encode()) + _SEAM <= left:
                return True
            spare = left - len(self.lm.tok_encode(own))
            return spare > 0 if abs(spare) >= _SEAM else self.fits(prompt, room)

        return sum(not fits(prompt) for prompt in prompts)

    @property
    def has_overwritten_output_layer(self) -> bool:
        """FLAN-T5 has its own output layer, which `--model hf` ties away under transformers 5."""
        model = getattr(self.lm, "model", None)
        config: Any = getattr(model, "config", None)
        if model is None or getattr(config, "scale_decoder_outputs", True):
            return False
        return model.get_output_embeddings().weight is model.get_input_embeddings().weight

    @property
    def sums_in_half_precision(self) -> bool:
        """`hf` adds up log-probabilities in the type of the logits, unless told otherwise."""
        if not hasattr(self.lm, "softmax_dtype"):
            return False
        dtype = self.lm.softmax_dtype or self.lm.mixed_precision_dtype
        return str(dtype or getattr(self.lm.model, "dtype", None)) in _HALF_PRECISION

    def total(self, counts: Counter[_Key]) -> Counter[_Key]:
        """The sum over all ranks on rank 0, and nothing on the others. Every rank must call it."""
        if getattr(self.lm, "world_size", 1) == 1:
            return counts
        return sum(self.lm.gather_object(counts, dst=0) or [], Counter())


def _common_lines(first: str, last: str) -> list[str]:
    """Whole lines only, so that all that sorts between the two begins with them too."""
    pairs = zip(first.split("\n")[:-1], last.split("\n")[:-1], strict=False)
    return [line for line, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
