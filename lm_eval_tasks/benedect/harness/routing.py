"""Having some requests answered in one way, and the others in another."""

from collections.abc import Callable, Sequence
from typing import Any

from lm_eval.api.instance import Instance

Ask = Callable[[list[Any]], Sequence[Any]]


def route(
    requests: Sequence[Instance], test: Callable[[Instance], object], if_so: Ask, if_not: Ask
) -> list[Any]:
    """The responses, in the order of the requests. `if_so` is asked first, and neither in vain."""
    passed = [bool(test(request)) for request in requests]
    responses: dict[int, Any] = {}
    for side, ask in ((True, if_so), (False, if_not)):
        if indices := [index for index, passes in enumerate(passed) if passes is side]:
            responses.update(zip(indices, ask([requests[i] for i in indices]), strict=True))
    return [responses[index] for index in range(len(requests))]
