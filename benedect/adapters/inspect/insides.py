"""All that we import of Inspect beyond its public names, and the versions that we know."""

import re

import inspect_ai
from inspect_ai.model import GenerateConfig, Model

from benedect_data.exceptions import BenedectError

# The tests run on the first. Older ones would reduce epochs before our metrics saw them.
TESTED, TOO_NEW = (0, 3, 299), (0, 4)
_CURE = f"Run `pip install inspect-ai=={'.'.join(map(str, TESTED))}`, or upgrade benedect."
_UNSUPPORTED = f"benedect's tasks cannot run on Inspect {inspect_ai.__version__}. {_CURE}"

try:
    from inspect_ai._util.error import PrerequisiteError
    from inspect_ai.model._generate_config import active_generate_config
except ImportError as error:
    raise BenedectError(_UNSUPPORTED) from error

__all__ = ["PrerequisiteError", "require_supported_version", "users_config"]


def require_supported_version() -> None:
    version = tuple(map(int, re.findall(r"\d+", inspect_ai.__version__)[:3]))
    if not TESTED <= version < TOO_NEW:
        raise PrerequisiteError(_UNSUPPORTED)


def users_config(model: Model) -> GenerateConfig:
    """What the user has set, for the model or for the run."""
    return model.config.merge(active_generate_config())
