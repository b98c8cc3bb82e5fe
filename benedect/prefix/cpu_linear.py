"""Faster linear layers on AMD's CPUs, for which torch's own choices are not tuned."""

import platform
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

# With AVX-512, MKL takes up to twice as long as oneDNN.
_ONEDNN = torch.backends.cpu.get_cpu_capability() == "AVX512" and hasattr(
    torch.ops.mkldnn, "_linear_pointwise"
)
_FEW_ROWS = 4 if _ONEDNN else 8
# oneDNN compiles a kernel for each new shape, which a small layer does not repay.
_SMALL_WEIGHT = 2**16


def fast_linear_layers(weights: Tensor, rows: int) -> AbstractContextManager[object]:
    """For a pass over `rows` tokens, through a model whose weights are like `weights`."""
    if weights.dtype == torch.bfloat16:
        helps = _ONEDNN and 16 < rows <= 256
    else:
        helps = weights.dtype == torch.float32 and rows > 1 and (_ONEDNN or rows <= _FEW_ROWS)
    return _FastLinear() if weights.is_cpu and helps and _is_amd() else nullcontext()


@cache
def _is_amd() -> bool:
    """On Intel's CPUs the other kernels gain nothing, and for two rows take twice as long."""
    on_linux = Path("/proc/cpuinfo")
    return "AuthenticAMD" in (on_linux.read_text() if on_linux.exists() else platform.processor())


class _FastLinear(TorchFunctionMode):
    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is torch.nn.functional.linear and len(args) == 3 and not kwargs:
            return _linear(*args)
        return func(*args, **(kwargs or {}))


def _linear(rows: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    if weight.dtype == rows.dtype == torch.bfloat16 and type(weight) is torch.nn.Parameter:
        flat = rows.flatten(0, -2)
        if bias is None and weight.is_cpu and len(flat) > 16:
            padded = torch.nn.functional.pad(flat, (0, 0, 0, -len(flat) % 16))
            return (weight @ padded.T).T[: len(flat)].contiguous().unflatten(0, rows.shape[:-1])
    full = weight.dtype == rows.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
    if type(weight) is torch.nn.Parameter and weight.is_cpu and full and rows.dim() > 1:
        if rows.shape[:-1].numel() <= _FEW_ROWS:
            # For a few rows, MKL computes W·xᵀ about twice as fast as x·Wᵀ.
            product = (weight @ rows.flatten(0, -2).T).T.contiguous()
            product = product.unflatten(0, rows.shape[:-1])
            return product if bias is None else product + bias
        if _ONEDNN and weight.numel() >= _SMALL_WEIGHT and weight.is_contiguous():
            return _with_onednn(rows.flatten(0, -2), weight, bias).unflatten(0, rows.shape[:-1])
    return torch.nn.functional.linear(rows, weight, bias)


def _with_onednn(rows: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """Pads the rows to one of a few counts, because oneDNN keeps half a megabyte for each shape."""
    count = len(rows)
    multiple = 8 if count < 32 else max(16, 1 << (count.bit_length() - 5))
    padded = torch.nn.functional.pad(rows, (0, 0, 0, -count % multiple))
    return torch.ops.mkldnn._linear_pointwise(padded, weight, bias, "none", [], "")[:count]
