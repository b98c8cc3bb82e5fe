"""Faster linear layers on AMD's CPUs, for which torch's own choices are not tuned."""

import ctypes
import mmap
import platform
import sys
from functools import cache, partial
from pathlib import Path
from typing import Any

import psutil
import torch
from torch import Tensor, nn

# With AVX-512, MKL takes up to twice as long as oneDNN.
_ONEDNN = torch.backends.cpu.get_cpu_capability() == "AVX512" and hasattr(
    torch.ops.mkldnn, "_linear_pointwise"
)
_FEW_ROWS = 4 if _ONEDNN else 8
# oneDNN compiles a kernel for each new shape, which a small layer does not repay.
_SMALL_WEIGHT = 2**16
_MOST_GROWTH = 2**26
_MADV_PAGEOUT = 21


class FastLinearLayers:
    """For one call of the back end. No weight is ever written, and no copy outlives the call."""

    def __init__(self, model: Any) -> None:
        self._output_layer = model.get_output_embeddings()
        self._layers = list(filter(_is_plain, model.modules())) if _is_amd() else []
        self._packed: dict[nn.Linear, Tensor] = {}

    def __enter__(self) -> "FastLinearLayers":
        for layer in self._layers:
            vars(layer)["forward"] = partial(self._forward, layer)
        return self

    def __exit__(self, *_: object) -> None:
        for layer in self._layers:
            del vars(layer)["forward"]
        self._unpack()

    def pack(self) -> None:
        """Copies the weights into oneDNN's own order, which it would else do in every product.

        That takes no more memory only for weights that are still mapped from their file. Linux
        can let go of those, and reads them again when they are next needed.
        """
        # The output layer's weights are often those of the embeddings too, and so stay in use.
        layers = [layer for layer in self._layers if layer is not self._output_layer]
        mapped = [layer for layer in layers if not layer.weight.untyped_storage().resizable()]
        size = sum(layer.weight.nbytes for layer in mapped)
        if not (
            _ONEDNN and sys.platform == "linux" and 2 * size < psutil.virtual_memory().available
        ):
            return
        limit = _resident_bytes() + _MOST_GROWTH
        for layer in mapped:
            self._packed[layer] = torch.ops.mkldnn._reorder_linear_weight(layer.weight.data, 16)
            _page_out(layer.weight)
            if _resident_bytes() > limit:  # they have been trained, or another process reads them
                self._unpack()
                return

    def _unpack(self) -> None:
        if self._packed:
            self._packed.clear()
            # Or glibc would keep much of that memory while the file is read again.
            getattr(ctypes.CDLL(None), "malloc_trim", int)(0)

    def _forward(self, layer: nn.Linear, input: Tensor) -> Tensor:
        weight, bias, count = layer.weight, layer.bias, input.shape[:-1].numel()
        is_special = torch.is_grad_enabled() or torch.is_autocast_enabled("cpu")
        if input.dtype == weight.dtype and count and not is_special:
            if layer in self._packed:
                return _with_onednn(input, self._packed[layer], bias)
            if weight.dtype == torch.float32 and 1 < count <= _FEW_ROWS:
                # For a few rows, MKL computes W·xᵀ about twice as fast as x·Wᵀ.
                product = (weight @ input.reshape(count, -1).T).T.contiguous()
                product = product.view(*input.shape[:-1], -1)
                return product if bias is None else product + bias
            if weight.dtype == torch.float32 and _ONEDNN:
                return _with_onednn(input, weight, bias)
        return nn.functional.linear(input, weight, bias)


@cache
def _is_amd() -> bool:
    """On Intel's CPUs the other kernels gain nothing, and for two rows take twice as long."""
    on_linux = Path("/proc/cpuinfo")
    return "AuthenticAMD" in (on_linux.read_text() if on_linux.exists() else platform.processor())


def _is_plain(layer: Any) -> bool:
    """Not quantized, split among ranks, or wrapped by accelerate."""
    if type(layer) is not nn.Linear or "forward" in vars(layer):
        return False
    weight = layer.weight
    is_dense = type(weight) is nn.Parameter and weight.is_cpu and weight.is_contiguous()
    has_kernels = weight.dtype in (torch.float32, torch.bfloat16)
    return is_dense and has_kernels and weight.numel() >= _SMALL_WEIGHT


def _with_onednn(rows: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """Pads the rows to one of a few counts, because oneDNN keeps half a megabyte for each shape."""
    count = rows.shape[:-1].numel()
    multiple = 4 if count < 32 else 8 if count < 128 else max(16, 1 << (count.bit_length() - 5))
    if count == 1 or count % multiple == 0:
        return torch.ops.mkldnn._linear_pointwise(rows, weight, bias, "none", [], "")
    padded = nn.functional.pad(rows.reshape(count, -1), (0, 0, 0, -count % multiple))
    product = torch.ops.mkldnn._linear_pointwise(padded, weight, bias, "none", [], "")
    return product[:count].view(*rows.shape[:-1], -1)


def _page_out(tensor: Tensor) -> None:
    """A hint that changes no content. Python's own `madvise` takes only its own mappings."""
    before = tensor.data_ptr() % mmap.PAGESIZE
    start, size = tensor.data_ptr() - before, tensor.nbytes + before
    ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(size), _MADV_PAGEOUT)


def _resident_bytes() -> int:
    return psutil.Process().memory_info().rss
