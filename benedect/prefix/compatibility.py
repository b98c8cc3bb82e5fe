"""Finds out whether a model gives the same logits when its sequences are packed or cut up."""

from typing import Any

import torch
from torch import Tensor
from transformers import DynamicCache

from benedect.prefix import chunks, pages
from benedect.prefix.cache import PrefillCache, Slots
from benedect.prefix.engine import Engine, PrefillRequest
from benedect.prefix.prefill import Piece, Prefill

_SEQUENCES = [[11, 12, 13, 14, 15, 16], [11, 12, 13, 24, 25, 26]]
_SHARING_LAYERS = {"full_attention", "sliding_attention"}
_ATTENTION_LAYERS = {*_SHARING_LAYERS, "chunked_attention"}
_LENGTH_DEPENDENT_ROPE = ("dynamic", "longrope", "long_mscale")
# The near place comes first: a table of positions has no row for the far one, and on a GPU an
# index out of range cannot be caught.
_CLAIMED_PLACES = (7, 2**20)


def obstacle_to_sharing(engine: Engine) -> str | None:
    """Why this engine's model must take the plain path, if it must."""
    model, autocast = engine.model, engine.autocast
    if others := _layer_types(model) - _SHARING_LAYERS:
        return f"it has layers of the type {', '.join(sorted(others))}"
    if obstacle := _needs_whole_sequences(model):
        return obstacle
    try:
        # No short trial would reach the end of a window, so layers and masks must agree on it.
        windows = [layer.window for layer in engine.layers]
        if windows != _configured_windows(model):
            return "its layers do not name the sliding windows of its configuration"
        if any(windows) and not _obeys_its_window(model):
            return "its layers name a sliding window that its own attention ignores"
        if not _follows_given_positions(Engine(model)):
            return "it counts the positions of tokens in its own way"
        # Without autocast too, because only float32 allows a strict comparison.
        dtypes = dict.fromkeys((None, autocast))  # in one order, for ranks that share the model
        if not all(_agrees_with_plain_path(Engine(model, dtype)) for dtype in dtypes):
            return "it gave other logits in a trial"
    except Exception as error:  # any failure of the trial means the same: use the plain path
        return f"a trial failed: {error}"
    return None


def obstacle_to_chunks(model: Any) -> str | None:
    """Why this model must read even a long document in one pass, if it must."""
    if getattr(model, "_is_stateful", False) or _layer_types(model) - _ATTENTION_LAYERS:
        return "it has layers other than plain or windowed attention"
    if obstacle := _needs_whole_sequences(model):
        return obstacle
    engine = Engine(model)
    requests = [PrefillRequest(tokens, 2) for tokens in _SEQUENCES]
    try:
        ours = torch.cat(list(chunks.read_all(engine, requests, 3)))
        if not _matches_own_logits(engine, ours.unflatten(0, (len(requests), 2))):
            return "it gave other logits in a trial"
    except Exception as error:
        return f"a trial failed: {error}"
    return None


def _layer_types(model: Any) -> set[str]:
    return set(getattr(model.config.get_text_config(), "layer_types", None) or ())


def _configured_windows(model: Any) -> list[int | None]:
    config = model.config.get_text_config()
    window = getattr(config, "sliding_window", None) or None
    types = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    return [window if kind == "sliding_attention" else None for kind in types]


def _obeys_its_window(model: Any) -> bool:
    """Flash attention obeys the window that a layer names. The others obey only the model's masks,
    which follow its configuration if they have a window at all. OLMoE's have none."""
    config = model.config.get_text_config()
    if "flash" in config._attn_implementation:
        return True
    own, window = _own_logits(Engine(model)), config.sliding_window
    config.sliding_window = 2
    try:
        return not _is_close(_own_logits(Engine(model)), own, 1e-5)
    finally:
        config.sliding_window = window


def _needs_whole_sequences(model: Any) -> str | None:
    config = model.config.get_text_config()
    rope = str(getattr(config, "rope_parameters", None) or getattr(config, "rope_scaling", None))
    adapters = getattr(model, "peft_config", {}).values()
    if any(name in rope for name in _LENGTH_DEPENDENT_ROPE):
        return "its position encoding depends on the sequence's length"
    if any(adapter.is_prompt_learning for adapter in adapters):
        return "its adapter adds virtual tokens"
    if any(getattr(adapter, "alora_invocation_tokens", None) for adapter in adapters):
        return "its adapter acts on only a part of each sequence"
    if "logits_to_keep" not in chunks.forward_arguments(model):
        return "it does not follow transformers' interface for causal models"
    return None


class _ClaimedCache(DynamicCache):
    """An empty cache that claims to hold `length` tokens."""

    def __init__(self, length: int) -> None:
        super().__init__()
        self.claimed_length = length

    def get_seq_length(self, layer_idx: int = 0) -> int:
        return self.claimed_length


def _follows_given_positions(engine: Engine) -> bool:
    """Whether `position_ids` alone tell the model where a token stands.

    A layer that counts for itself, as Llama 4's attention temperature does, takes a token's place
    in the packed row for its position, and that may show only after thousands of tokens. To
    generate, such a layer must add the cache's length, so a claimed length exposes it at once.
    All passes do the same arithmetic, so the comparison is strict in every dtype.
    """
    tokens = torch.tensor(_SEQUENCES[:1], device=engine.model.device)
    length = tokens.shape[1]
    positions = torch.arange(length, device=tokens.device)[None]
    cache = chunks.cache_argument(engine.model)

    def logits(**inputs: Any) -> Tensor:
        prefill = Prefill(PrefillCache(capacity=length), [Piece(0, length)], None)
        return engine.forward(prefill, input_ids=tokens, **inputs)

    own = logits()
    return all(
        _is_close(logits(position_ids=positions, **{cache: _ClaimedCache(place)}), own, 1e-5)
        for place in _CLAIMED_PLACES
    )


def _agrees_with_plain_path(engine: Engine) -> bool:
    """Reads two sequences that share a prefix, decodes a token, and asks the model itself."""
    slots = Slots(PrefillCache(capacity=5), 2 * pages.needed(6))
    for tokens in _SEQUENCES:
        slots.add(len(tokens) - 1, names=[])
    requests = [PrefillRequest(tokens[:-1], 1, row) for row, tokens in enumerate(_SEQUENCES)]
    read = torch.cat(list(engine.read(slots.prefill_cache, requests, 64, slots)))
    decoded = engine.step(slots, [tokens[-1] for tokens in _SEQUENCES])
    return _matches_own_logits(engine, torch.stack([read, decoded], dim=1))


def _matches_own_logits(engine: Engine, ours: Tensor) -> bool:
    """`ours` holds the logits of the last two positions of each trial sequence."""
    model = engine.model
    # Half precision is noisy, and a Trainer may apply it to a float32 model's forward.
    mixed = engine.autocast is not None or hasattr(model, "_original_forward")
    tolerance = 2e-3 if model.dtype == torch.float32 and not mixed else 0.25
    return _is_close(ours, _own_logits(engine), tolerance)


def _own_logits(engine: Engine) -> Tensor:
    with torch.no_grad(), engine.precision():
        return engine.model(torch.tensor(_SEQUENCES, device=engine.model.device)).logits[:, -2:]


def _is_close(ours: Tensor, theirs: Tensor, tolerance: float) -> bool:
    ours, theirs = (t.float() - t.float().mean(-1, keepdim=True) for t in (ours, theirs))
    return bool((ours - theirs).norm() <= tolerance * theirs.norm())
