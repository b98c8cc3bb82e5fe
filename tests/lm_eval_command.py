"""The `lm_eval` command with our tasks alone, since its scan of the others takes seconds.

As a script, KILL_AFTER kills the rank that has kept so many answers.
"""

import io
import os
import resource
import signal
import sys
from contextlib import contextmanager, redirect_stderr
from unittest.mock import patch

from lm_eval.__main__ import cli_evaluate
from lm_eval.config.evaluate_config import EvaluatorConfig
from lm_eval.tasks import TaskManager

from lm_eval_tasks.benedect.harness.resuming.journal import Journal
from lm_eval_tasks.benedect.harness.task_files import FOLDER

SCRIPT = __file__


def command(*arguments):
    def our_tasks(config, metadata):
        config.tasks = ",".join(config.tasks).split(",")
        return TaskManager(include_path=FOLDER, include_defaults=False, metadata=metadata)

    with (
        patch.object(sys, "argv", ["lm_eval", *map(str, arguments)]),
        patch.object(EvaluatorConfig, "process_tasks", our_tasks),
        patch("lm_eval.evaluator.add_env_info"),
        patch.dict(os.environ),
    ):
        cli_evaluate()


@contextmanager
def full_disk(size):
    """No file can grow beyond `size`. Python ignores the signal, so a write fails."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        # pytest would capture it in a file.
        with redirect_stderr(io.StringIO()):
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


if __name__ == "__main__":
    own_add, left = Journal.add, int(os.environ.get("KILL_AFTER", "0"))

    def add(*arguments):
        global left
        own_add(*arguments)
        if (left := left - 1) == 0:
            os.kill(os.getpid(), signal.SIGKILL)

    Journal.add = add
    command(*sys.argv[1:])
