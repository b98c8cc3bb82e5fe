"""All that we use of Inspect beyond its public names."""

from inspect_ai._util.error import PrerequisiteError
from inspect_ai.model import GenerateConfig, Model
from inspect_ai.model._generate_config import active_generate_config
from inspect_ai.model._model import ModelGenerateError

__all__ = ["ModelGenerateError", "PrerequisiteError", "users_config"]


def users_config(model: Model) -> GenerateConfig:
    """What the user has set, for the model or for the run."""
    return model.config.merge(active_generate_config())
