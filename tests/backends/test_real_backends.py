"""vLLM and an OpenAI-style server, for real. `make test-backends` installs what these need."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest
import requests
from support import ROOT, SMOL, free_port, read_output
from thinkers import THOUGHT, save_thinker

from benedect_scoring.paper_prompts import MAIN_TASK

pytestmark = pytest.mark.backends

VLLM = ROOT / ".venv-vllm/bin"
ON_CPU = {
    **dict.fromkeys(("VLLM_NO_USAGE_STATS", "DO_NOT_TRACK", "VLLM_CPU_KVCACHE_SPACE"), "1"),
    **{"VLLM_HOST_IP": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"},
    "VLLM_CPU_OMP_THREADS_BIND": "nobind",
}
APIS = [("local-completions", "completions"), ("local-chat-completions", "chat/completions")]
LIKELIHOODS = "benedect_pairs,benedect_yesno"


@pytest.fixture(scope="module")
def lm_eval(tmp_path_factory):
    from support import make_dataset

    data = make_dataset(tmp_path_factory.mktemp("data") / "hundred", size=25)

    def score(python, backend, arguments, tasks, *options):
        out = tmp_path_factory.mktemp("results")
        chosen = {task: list(range(100 if task == MAIN_TASK else 10)) for task in tasks.split(",")}
        command = [python, "-m", "lm_eval", "--model", backend, "--model_args", arguments]
        command += ["--tasks", tasks, "--metadata", f"benedect_data={data}", "--log_samples"]
        command += ["--samples", str(chosen).replace("'", '"'), "--gen_kwargs", "max_gen_toks=16"]
        command += ["--apply_chat_template", "--output_path", out, *options]
        subprocess.run(command, env={**os.environ, **ON_CPU}, check=True, timeout=1500)
        return read_output(out)[1]

    return score


@pytest.fixture(scope="module")
def reference(lm_eval):
    arguments, tasks = f"pretrained={SMOL},dtype=float32", f"{MAIN_TASK},{LIKELIHOODS}"
    return lm_eval(sys.executable, "hf", arguments, tasks, "--device=cpu", "--batch_size=20")


def assert_agrees(samples, reference):
    for task, rows in samples.items():
        ours, theirs = ([s["filtered_resps"] for s in side] for side in (rows, reference[task]))
        if task == MAIN_TASK:
            assert len(ours) == 100
            assert ours == theirs
            assert ["unreadable"] not in ours
        else:
            ours, theirs = ([float(r[0]) for doc in side for r in doc] for side in (ours, theirs))
            assert ours == pytest.approx(theirs, abs=2e-3)


def test_vllm_gives_the_verdicts_of_hf(lm_eval, reference):
    arguments = f"pretrained={SMOL},dtype=float32,max_model_len=1024,enforce_eager=True"
    tasks = f"{MAIN_TASK},{LIKELIHOODS}"
    assert_agrees(
        lm_eval(VLLM / "python", "vllm", arguments, tasks, "--batch_size=auto"), reference
    )


@contextmanager
def vllm_server(model):
    port = free_port()
    options = f"--host 127.0.0.1 --port {port} --dtype float32 --max-model-len 1024 --enforce-eager"
    command = [VLLM / "vllm", "serve", model, *options.split()]
    process = subprocess.Popen(command, env={**os.environ, **ON_CPU}, start_new_session=True)
    try:
        for _ in range(600):
            assert process.poll() is None, "the server stopped"
            try:
                requests.get(f"http://127.0.0.1:{port}/health", timeout=5).raise_for_status()
                break
            except requests.RequestException:
                time.sleep(1)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.fixture(scope="module")
def server():
    with vllm_server(SMOL) as address:
        yield address


@pytest.mark.parametrize(("backend", "path"), APIS)
def test_an_api_gives_the_verdicts_of_hf(lm_eval, reference, server, backend, path):
    tasks = MAIN_TASK if "chat" in backend else f"{MAIN_TASK},{LIKELIHOODS}"
    arguments = f"model={SMOL},base_url={server}/{path},num_concurrent=16,max_length=1024"
    assert_agrees(lm_eval(sys.executable, backend, arguments, tasks), reference)


def test_thinking_between_special_tokens(lm_eval, tmp_path):
    model = save_thinker(tmp_path)

    def said(python, backend, arguments):
        rows = lm_eval(python, backend, arguments, MAIN_TASK)[MAIN_TASK]
        return {(row["resps"][0][0], row["filtered_resps"][0]) for row in rows}

    expected = {(f"[THINK]{THOUGHT}[/THINK]No.", "error")}
    arguments = f"pretrained={model},dtype=float32,max_model_len=1024,enforce_eager=True"
    assert said(VLLM / "python", "vllm", arguments) == expected
    with vllm_server(model) as address:
        for backend, path in APIS:
            arguments = f"model={model},base_url={address}/{path},num_concurrent=16,max_length=1024"
            assert said(sys.executable, backend, arguments) == expected


def test_vllm_keeps_each_attempt_with_its_tokens_and_goes_on(small, tmp_path, unfinished):
    arguments = f"pretrained={SMOL},dtype=float32,max_model_len=1024,enforce_eager=True"
    command = [VLLM / "python", ROOT / "tests/lm_eval_command.py", "--model", "vllm"]
    command += ["--model_args", arguments, "--tasks", "benedect_zero_correct_step", "--limit", "2"]
    command += ["--metadata", f"benedect_data={small}", "benedect_attempts=4"]
    command += ["--gen_kwargs", "temperature=1.0,max_gen_toks=24", "--apply_chat_template"]
    command += ["--batch_size", "auto", "--log_samples", "--output_path", tmp_path]
    variables = {**os.environ, **ON_CPU}
    killed = subprocess.Popen(command, env=variables | {"KILL_AFTER": "3"}, start_new_session=True)
    assert killed.wait(timeout=1500) == -signal.SIGKILL
    with suppress(ProcessLookupError):
        os.killpg(killed.pid, signal.SIGKILL)  # its engine
    done = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=1500)
    assert done.returncode == 0 and "with 3 answers kept" in done.stderr, done.stderr[-3000:]
    assert not [*unfinished.iterdir()]
    (samples,) = read_output(tmp_path)[1].values()
    assert len({text for sample in samples for text in sample["resps"][0]}) > 4
    for details in (one for sample in samples for one in sample["attempts"]):
        assert details["generated_tokens"] == 24 or details["finish_reason"] == "stop"
        assert details["prompt_tokens"] > 40
