"""Why a checkpoint did not load, and whether the next one can do better."""

import contextlib
from collections.abc import Iterator

from benedect.training import CUT_OFF
from benedect_data.exceptions import BenedectError
from lm_eval_tasks.benedect.harness.diagnosis import ThinkingCutOffError

# By name, since their packages may be missing. Each is what a cut-off file gives.
_DAMAGE = ("SafetensorError", "UnpicklingError", "EOFError", "JSONDecodeError", "FileNotFoundError")
_DAMAGE_IN_WORDS = ("PytorchStreamReader", "not a valid JSON file", "No such file")
_CURES = {
    "out of memory": "Lower --batch-size, use --dtype bfloat16, or choose another --device.",
    "allocate memory": "Lower --batch-size, or use --dtype bfloat16.",
    "not enough memory": "Lower --batch-size, or use --dtype bfloat16.",
    "MemoryError": "Lower --batch-size, or use --dtype bfloat16.",
    "trust_remote_code": "It comes with code of its own. To run that, pass --trust-remote-code.",
    "does not recognize this architecture": "Upgrade transformers.",
    "No space left": "Free some space. On the Hub, --delete-downloads needs room for one revision.",
}


class UnusableError(Exception):
    """A fault of this checkpoint alone. Its text is the reason, and the cure."""


class HalfWrittenError(UnusableError):
    def __str__(self) -> str:
        return f"it may be half written: {super().__str__()}"


@contextlib.contextmanager
def diagnosed(name: str) -> Iterator[None]:
    """Whatever is not known to be this checkpoint's own fault stops the sweep."""
    try:
        yield
    except ThinkingCutOffError as error:
        raise UnusableError(CUT_OFF) from error
    except (BenedectError, UnusableError):
        raise
    except Exception as error:
        cause = f"{type(error).__name__}: {' '.join(str(error).split())}".removesuffix(": ")
        if cure := next((cure for sign, cure in _CURES.items() if sign in cause), None):
            raise BenedectError(f"{name} cannot be scored. {_brief(cause)} {cure}") from error
        if type(error).__name__ in _DAMAGE or any(sign in cause for sign in _DAMAGE_IN_WORDS):
            raise HalfWrittenError(_brief(cause)) from error
        raise BenedectError(
            f"{name} cannot be scored. {_brief(cause)} The scores so far are kept. If only this "
            "checkpoint is at fault, leave it out and run the command again."
        ) from error


def _brief(cause: str) -> str:
    return cause[:400].rstrip(".") + "."
