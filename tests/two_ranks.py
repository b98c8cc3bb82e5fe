"""Running a script on two real ranks, on the CPU."""

import os
import subprocess
import sys
from pathlib import Path

from support import ROOT, free_port

ON_CPU = {"ACCELERATE_USE_CPU": "true", "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}


def launch(*command, **variables):
    env = {**os.environ, **ON_CPU, "PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'tests'}"}
    env |= variables
    # --multi_gpu only selects the launcher that starts several processes.
    options = "--multi_gpu --num_processes 2 --main_process_ip 127.0.0.1 --main_process_port"
    accelerate = [Path(sys.executable).with_name("accelerate"), "launch", *options.split()]
    arguments = map(str, [*accelerate, free_port(), *command])
    done = subprocess.run([*arguments], env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[-3000:]
    return done
