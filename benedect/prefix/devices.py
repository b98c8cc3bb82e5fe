"""What depends on the device: copying numbers to it, and how much memory it has left."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
import psutil
import torch
from torch import Tensor

# The rest is for activations, logits, and the copy of a layer while it grows.
_SHARE_FOR_CACHE = 0.5


def upload(numbers: Any, device: torch.device, dtype: type = np.int64) -> Tensor:
    """Unlike `torch.tensor`, this does not wait for a CUDA device to finish its work."""
    on_host = torch.from_numpy(np.ascontiguousarray(numbers, dtype))
    if device.type != "cuda":
        return on_host.to(device)
    # A copy from memory that is not pinned may still wait.
    return on_host.pin_memory().to(device, non_blocking=True)


@cache
def keep_freed_memory() -> None:
    """glibc gives large blocks back to the system, which clears them anew for each layer. Once one
    block has been freed, it keeps those up to that size, if it is under 32 MB."""
    np.empty(31 * 2**20, np.uint8)


def prefers_few_calls(device: torch.device) -> bool:
    """A GPU pays for each call and each new shape. A CPU pays for padding."""
    return device.type != "cpu"


def tokens_that_fit(bytes_per_token: Mapping[torch.device, int]) -> int:
    fitting = (free_bytes(device) / size for device, size in bytes_per_token.items())
    return int(_SHARE_FOR_CACHE * min(fitting))


def free_bytes(device: torch.device) -> int:
    module = getattr(torch, device.type, None)
    if module is None or not hasattr(module, "mem_get_info"):
        return psutil.virtual_memory().available
    unused = module.memory_reserved(device) - module.memory_allocated(device)
    return module.mem_get_info(device)[0] + unused
