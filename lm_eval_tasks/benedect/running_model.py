"""What a task can learn about the model under evaluation."""

import inspect
import weakref
from collections import Counter
from dataclasses import dataclass
from typing import Any

# Room for the special tokens that a tokenizer adds.
_SPECIAL_TOKENS = 4


@dataclass(frozen=True)
class RunningModel:
    """Every answer has a safe default, for `lm` None and for back ends that can't tell."""

    lm: Any

    @classmethod
    def find(cls) -> "RunningModel":
        """lm-eval tells tasks nothing of the model, but its `evaluate` is among our callers."""
        frame = inspect.currentframe()
        while frame is not None:
            if frame.f_globals.get("__name__") == "lm_eval.evaluator" and "lm" in frame.f_locals:
                # Weakly, because a task that is kept for reuse must not keep a model in memory.
                return cls(weakref.proxy(frame.f_locals["lm"]))
            frame = frame.f_back
        return cls(None)

    @property
    def is_encoder_decoder(self) -> bool:
        return getattr(self.lm, "backend", None) == "seq2seq"

    @property
    def max_length(self) -> int | None:
        """None unless prompts can also be measured against it."""
        try:
            length, tokens = self.lm.max_length, self.lm.tok_encode("a")
        except Exception:  # each back end has its own way to say that it has no tokenizer
            return None
        measurable = isinstance(length, int) and tokens and isinstance(tokens[0], int)
        return length if measurable else None

    def fits(self, text: str, room: int) -> bool:
        # A token covers at least a byte, which spares most prompts the tokenizer.
        return len(text.encode()) + _SPECIAL_TOKENS <= room or len(self.lm.tok_encode(text)) <= room

    @property
    def has_overwritten_output_layer(self) -> bool:
        """FLAN-T5 has its own output layer, which `--model hf` ties away under transformers 5."""
        model = getattr(self.lm, "model", None)
        config: Any = getattr(model, "config", None)
        if model is None or getattr(config, "scale_decoder_outputs", True):
            return False
        return model.get_output_embeddings().weight is model.get_input_embeddings().weight

    def total(self, counts: Counter[str]) -> Counter[str]:
        """The sum over all ranks on rank 0, and nothing on the others. Every rank must call it."""
        if getattr(self.lm, "world_size", 1) == 1:
            return counts
        return sum(self.lm.gather_object(counts, dst=0) or [], Counter())
