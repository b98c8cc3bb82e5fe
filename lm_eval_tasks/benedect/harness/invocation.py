"""How lm-eval was called, which it tells no task."""

import inspect
import traceback
from collections.abc import Mapping
from typing import Any, NamedTuple

from lm_eval.utils import simple_parse_args_string

from lm_eval_tasks.benedect.harness import credentials
from lm_eval_tasks.benedect.harness.attributes import replace_attributes

_ENTRY_POINTS = ("lm_eval.evaluator", "lm_eval._cli.run")


class Invocation(NamedTuple):
    # None where prompts are built without a run, as by the script write_out.
    lm: Any
    # All of the run's, also those that are not ours.
    tasks: list[Any]
    model_args: dict[str, Any]
    metadata: dict[str, Any]
    seeds: list[int | None]
    # The `lm_eval` command's EvaluatorConfig. None in a program.
    command: Any
    # The command's EvaluationTracker.
    tracker: Any
    # Whether lm-eval made the LM from --model and --model_args.
    is_built_by_name: bool

    def dropped_metadata(self) -> dict[str, Any]:
        """--metadata replaces a config file's, and a given task manager ignores `metadata=`."""
        file = self.command and self.command.config
        in_file = self.command.load_yaml_config(file) if file else {}
        return _as_mapping(in_file.get("metadata")) | self.metadata

    def hide_keys(self) -> None:
        """Masks each copy of --model_args that lm-eval will print or store."""
        keys = {*credentials.keys_in(self.model_args), *credentials.keys_of(self.lm)}
        credentials.hide_in_logs(keys)
        if (shown := credentials.masked(self.model_args)) == self.model_args:
            return

        def model_info() -> dict[str, Any]:
            replacement.close()
            return {**getattr(self.lm, "get_model_info", dict)(), "model_args": shown}

        # The results take this over their own copy, so a caller's mapping stays as it is.
        replacement = replace_attributes(self.lm, get_model_info=model_info)
        for task in self.tasks:
            if "benedect" not in (task.config.metadata or {}):  # ours keep none of it
                task.config.metadata = credentials.masked(task.config.metadata)
        if self.command:
            self.command.model_args = dict(shown)


def current_invocation() -> Invocation:
    """From the variables of `evaluate`, `simple_evaluate` and the command, among our callers.

    lm-eval gives a task no way to the model, and our import hook may be off. This is our only look
    at the stack.
    """
    variables: dict[str, Any] = {}
    for frame, _ in traceback.walk_stack(inspect.currentframe()):
        if frame.f_globals.get("__name__") in _ENTRY_POINTS:
            variables = {**frame.f_locals, **variables}  # the innermost holds
    return Invocation(
        lm=variables.get("lm"),
        tasks=[*variables.get("eval_tasks", {}).values()],
        model_args=_as_mapping(variables.get("model_args")),
        metadata=_as_mapping(variables.get("metadata")),
        seeds=[variables.get("random_seed"), variables.get("torch_random_seed")],
        command=variables.get("cfg"),
        tracker=variables.get("evaluation_tracker") if variables.get("cfg") else None,
        is_built_by_name=isinstance(variables.get("model"), str),
    )


def _as_mapping(arguments: object) -> dict[str, Any]:
    if isinstance(arguments, str):
        return simple_parse_args_string(arguments)
    return dict(arguments) if isinstance(arguments, Mapping) else {}
