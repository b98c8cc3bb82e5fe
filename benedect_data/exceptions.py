"""The one exception that stands for bad input, as opposed to a bug."""


class BenedectError(ValueError):
    """Its message names the cause and the cure, and is shown without a traceback."""
