"""The one way in which we replace attributes of lm-eval, of its back ends and of their models."""

from contextlib import ExitStack


def replace_attributes(owner: object, **replacements: object) -> ExitStack:
    """At once, and until the result is closed, as by `with`."""
    undo = ExitStack()
    for name, replacement in replacements.items():
        if name in vars(owner):
            undo.callback(setattr, owner, name, vars(owner)[name])
        else:  # it is its class's
            undo.callback(delattr, owner, name)
        setattr(owner, name, replacement)
    return undo
