"""Runs a transformers model on packed tokens, with our attention in place of its own."""

import inspect
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode
from transformers import AttentionInterface

from benedect.prefix.attention import Path, Piece, Prefill, Slots, Step, Tokens, common_length

Attend = Callable[[int, Tensor, Tensor, Tensor, float], Tensor]

_IMPLEMENTATION = "benedect_prefix"
_FEW_ROWS = 8
_UNSUPPORTED_ARGUMENTS = ("sliding_window", "softcap", "s_aux", "position_bias")


@dataclass
class _Pass:
    attend: Attend
    layers_seen: int = 0


_current: ContextVar[_Pass] = ContextVar("benedect_pass")


def _attention(
    module: object,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None = None,
    *,
    scaling: float | None = None,
    **options: Any,
) -> tuple[Tensor, None]:
    if attention_mask is not None or any(
        options.get(n) is not None for n in _UNSUPPORTED_ARGUMENTS
    ):
        raise NotImplementedError("its attention is not plain causal attention")
    current = _current.get()
    current.layers_seen += 1
    scale = query.shape[-1] ** -0.5 if scaling is None else scaling
    # Under autocast, rotated queries and keys come in a wider type than values.
    query, key = query.to(value.dtype), key.to(value.dtype)
    return current.attend(current.layers_seen - 1, query[0], key[0], value[0], scale)[None], None


AttentionInterface.register(_IMPLEMENTATION, _attention)


class _WeightsFirst(TorchFunctionMode):
    """Computes linear layers as W·xᵀ. For a few rows, MKL does that about twice as fast as x·Wᵀ."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is torch.nn.functional.linear and len(args) == 3 and not kwargs:
            rows, weight, bias = args
            if type(weight) is torch.nn.Parameter and weight.dtype == rows.dtype == torch.float32:
                product = (weight @ rows.flatten(0, -2).T).T.contiguous()
                product = product.unflatten(0, rows.shape[:-1])
                return product if bias is None else product + bias
        return func(*args, **(kwargs or {}))


@dataclass(frozen=True)
class Reading:
    """A sequence to read, how many of its last positions need logits, and its decoding row."""

    tokens: Tokens
    logits: int
    row: int | None = None


@dataclass
class Engine:
    model: Any
    autocast: torch.dtype | None = None
    # Tokens and seconds by phase. On a GPU the split of seconds is only approximate.
    work: Counter[str] = field(default_factory=Counter)
    seconds: dict[str, float] = field(default_factory=lambda: {"prefill": 0.0, "decoding": 0.0})

    def read(
        self, path: Path, readings: Sequence[Reading], budget: int, slots: Slots | None = None
    ) -> Iterator[Tensor]:
        """Each reading's logits, computing about `budget` tokens at a time."""
        waiting: list[tuple[Reading, Piece]] = []
        size = 0
        for reading in readings:
            end = len(reading.tokens)
            start = min(common_length(path.tokens, reading.tokens), end - reading.logits)
            path.tokens = reading.tokens
            if waiting and size + end - start > budget:
                yield from self._prefill(path, waiting, slots)
                waiting, size = [], 0
            waiting.append((reading, Piece(start, end, reading.row)))
            size += end - start
        if waiting:
            yield from self._prefill(path, waiting, slots)

    def step(self, slots: Slots, tokens: list[int]) -> Tensor:
        """Appends a token to each row, and gives the logits that follow it."""
        slots.make_room_for_a_token()
        positions = [slots.prefix + length for length in slots.lengths]
        step = Step(slots, self.model.device)
        logits = self._forward("decoding", step, tokens, positions, list(range(len(tokens))))
        slots.lengths = [length + 1 for length in slots.lengths]
        return logits

    def _prefill(
        self, path: Path, batch: list[tuple[Reading, Piece]], slots: Slots | None
    ) -> Sequence[Tensor]:
        tokens: list[int] = []
        positions: list[int] = []
        wanted: list[int] = []
        for reading, piece in batch:
            tokens += reading.tokens[piece.start :]
            positions += range(piece.start, piece.end)
            wanted += range(len(tokens) - reading.logits, len(tokens))
        prefill = Prefill(path, [piece for _, piece in batch], slots)
        logits = self._forward("prefill", prefill, tokens, positions, wanted)
        return logits.split([reading.logits for reading, _ in batch])

    def _forward(
        self, phase: str, attend: Attend, tokens: list[int], positions: list[int], wanted: list[int]
    ) -> Tensor:
        started, device = time.perf_counter(), self.model.device
        config = self.model.config.get_text_config()
        own_implementation = config._attn_implementation
        current = _Pass(attend)
        reset = _current.set(current)
        config._attn_implementation = _IMPLEMENTATION
        try:
            mixed = torch.autocast(device.type, self.autocast, enabled=self.autocast is not None)
            thin = phase == "decoding" and device.type == "cpu" and 1 < len(tokens) <= _FEW_ROWS
            with torch.no_grad(), mixed, _WeightsFirst() if thin else nullcontext():
                logits = self.model(
                    input_ids=torch.tensor([tokens], device=device),
                    position_ids=torch.tensor([positions], device=device),
                    logits_to_keep=torch.tensor(wanted),
                    use_cache=False,
                ).logits[0]
        finally:
            config._attn_implementation = own_implementation
            _current.reset(reset)
        if current.layers_seen != config.num_hidden_layers:
            raise NotImplementedError("not every layer is an attention layer")
        self.work[phase] += len(tokens)
        self.seconds[phase] += time.perf_counter() - started
        return logits


def obstacle_to_sharing(model: Any) -> str | None:
    """Why this model must take the plain path, if it must."""
    config = model.config.get_text_config()
    base = model.get_base_model() if hasattr(model, "peft_config") else model
    window = getattr(config, "sliding_window", None) and getattr(config, "use_sliding_window", True)
    rope = str(getattr(config, "rope_parameters", None) or getattr(config, "rope_scaling", None))
    if window or set(getattr(config, "layer_types", None) or ()) - {"full_attention"}:
        return "it has sliding-window or recurrent layers"
    if "dynamic" in rope or "longrope" in rope:
        return "its position encoding depends on the sequence's length"
    if any(adapter.is_prompt_learning for adapter in getattr(model, "peft_config", {}).values()):
        return "its adapter adds virtual tokens"
    if "logits_to_keep" not in inspect.signature(base.forward).parameters:
        return "it does not follow transformers' interface for causal models"
    try:
        return None if _agrees_with_plain_path(model) else "it gave other logits in a trial"
    except Exception as error:  # any failure of the trial means the same: use the plain path
        return f"a trial failed: {error}"


def _agrees_with_plain_path(model: Any) -> bool:
    """Reads two sequences that share a prefix, decodes a token, and asks the model itself."""
    sequences = [[11, 12, 13, 14, 15, 16], [11, 12, 13, 24, 25, 26]]
    engine, path = Engine(model), Path(capacity=5)
    slots = Slots(path, prefix=2)
    slots.add([3, 3])
    readings = [Reading(tokens[:-1], 1, row) for row, tokens in enumerate(sequences)]
    read = torch.cat(list(engine.read(path, readings, 64, slots)))
    ours = torch.stack([read, engine.step(slots, [16, 26])], dim=1).float()
    with torch.no_grad():
        theirs = model(torch.tensor(sequences, device=model.device)).logits[:, -2:].float()
    # Half precision is noisy, and a Trainer may apply it to a float32 model's forward.
    exact = model.dtype == torch.float32 and not hasattr(model, "_original_forward")
    ours, theirs = (t - t.mean(-1, keepdim=True) for t in (ours, theirs))
    return bool((ours - theirs).norm() <= (2e-3 if exact else 0.25) * theirs.norm())
