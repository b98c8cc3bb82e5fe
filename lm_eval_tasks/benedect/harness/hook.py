"""Makes an installed benedect visible to lm-eval, which reads no entry points.

`benedect_hook.pth` calls `install` at interpreter start. Nothing more happens until lm-eval is
imported, and a version that we do not admit is left as it is, so that its own tasks run.
`BENEDECT_NO_HOOK=1` turns it off.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # importing `typing` would slow every start
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any


def _add_tasks(index_module: ModuleType) -> None:
    from pathlib import Path

    from lm_eval_tasks.benedect.harness.attributes import replace_attributes

    ours = Path(__file__).resolve().parents[1]
    defaults = Path(str(index_module.__file__)).resolve().parent
    build = index_module.TaskIndex.build

    def build_with_benedect(paths: Any, *args: Any, **kwargs: Any) -> Any:
        paths = list(paths)
        resolved = [Path(path).resolve() for path in paths]
        if defaults in resolved and not any(ours.is_relative_to(path) for path in resolved):
            # Before the user's --include_path, which overrides us as it does the defaults.
            paths.insert(resolved.index(defaults) + 1, ours)
        return build(paths, *args, **kwargs)

    replace_attributes(index_module.TaskIndex, build=staticmethod(build_with_benedect))


def _add_backend(models_module: ModuleType) -> None:
    from lm_eval.api.registry import model_registry

    model_registry.register("hf-prefix", target="benedect.prefix.model:PrefixHFLM")


def _hide_keys(config_module: ModuleType) -> None:
    """The command prints and logs --model_args before it loads any task."""
    from lm_eval_tasks.benedect.harness import credentials
    from lm_eval_tasks.benedect.harness.attributes import replace_attributes

    config = config_module.EvaluatorConfig
    configure, show = config._configure, config.__repr__

    def configure_and_hide(self: Any) -> Any:
        configured = configure(self)
        if "benedect" in str(self.tasks):
            _show_refusals_plainly()
            credentials.hide_in_logs(
                credentials.keys_in({"model": self.model_args, "generation": self.gen_kwargs})
            )
        return configured

    def show_without_keys(self: Any) -> str:
        return credentials.hidden_in(show(self))

    replace_attributes(config, _configure=configure_and_hide, __repr__=show_without_keys)


def _show_refusals_plainly() -> None:
    """Under a traceback, the cure would be the last thing that anyone reads."""
    from benedect_data.exceptions import BenedectError

    show_others = sys.excepthook

    def show(kind: type[BaseException], error: BaseException, traceback: Any) -> None:
        if isinstance(error, BenedectError):
            print(f"Error: {error}", file=sys.stderr)
        else:
            show_others(kind, error, traceback)

    sys.excepthook = show


_AFTER_IMPORT = {
    "lm_eval.tasks._index": _add_tasks,
    "lm_eval.models": _add_backend,
    "lm_eval.config.evaluate_config": _hide_keys,
}


def _extend(module: ModuleType) -> None:
    """It never raises, since the user may be running tasks that are not ours."""
    try:
        from lm_eval_tasks.benedect.harness.lm_eval_version import objection

        if objection() is None:
            _AFTER_IMPORT[module.__name__](module)
        elif _AFTER_IMPORT:
            _AFTER_IMPORT.clear()  # so that it is said once
            print(objection(), file=sys.stderr)
    except Exception as error:
        _say_unregistered(repr(error))


def _say_unregistered(reason: str) -> None:
    cure = "Use --include_path; see docs/running.md."
    print(f"benedect could not register with lm-eval ({reason}). {cure}", file=sys.stderr)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _AFTER_IMPORT:
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, path, target)
        loader: Any = spec and spec.loader
        if not hasattr(loader, "path"):  # not a loader for this one file, so not ours to change
            _say_unregistered(f"{name} is not loaded from a file of its own")
            return None
        execute = loader.exec_module

        def execute_and_extend(module: ModuleType) -> None:
            execute(module)
            _extend(module)

        loader.exec_module = execute_and_extend
        return spec


def install() -> None:
    installed = any(isinstance(finder, _Finder) for finder in sys.meta_path)
    if not installed and os.environ.get("BENEDECT_NO_HOOK", "") in ("", "0"):
        sys.meta_path.insert(0, _Finder())
