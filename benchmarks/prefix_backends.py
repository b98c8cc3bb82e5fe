"""One back end answers the requests in a file, and writes its time, memory and answers to another.

`prefix_speed.py` runs this in a fresh process, which for vLLM has an environment of its own.
"""

import json
import re
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import requests
from lm_eval.api.instance import Instance
from lm_eval.api.registry import get_model

# Takes the arguments of lm-eval's requests.
Answer = Callable[[list], list]


@contextmanager
def in_lm_eval(order: dict) -> Iterator[Answer]:
    if order["backend"] == "vllm":
        options = {"max_model_len": order["length"], "enforce_eager": True, "batch_size": "auto"}
    else:
        options = {"device": "cpu", "batch_size": order["batch_size"]}
    lm = get_model(order["backend"])(pretrained=order["model"], dtype=order["dtype"], **options)

    yield lambda asked: lm.generate_until(
        [Instance("generate_until", {}, args, 0) for args in asked]
    )


@contextmanager
def llama_server(order: dict) -> Iterator[Answer]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    slots, url, session = order["batch_size"], f"http://127.0.0.1:{port}", requests.Session()
    session.trust_env = False  # no proxy
    flags = f"--host 127.0.0.1 --port {port} --offline --threads 1 --cache-ram 1024"
    flags += f" --parallel {slots} --ctx-size {slots * order['length']}"

    def is_ready() -> bool:
        with suppress(requests.ConnectionError):
            return session.get(f"{url}/health").ok
        return False

    def complete(args: list) -> str:
        prompt, options = args
        body = {"prompt": prompt, "n_predict": options["max_gen_toks"], "stop": options["until"]}
        body |= {name: options[name] for name in options.keys() & {"temperature", "top_k", "top_p"}}
        reply = session.post(f"{url}/completion", json={**body, "min_p": 0})
        reply.raise_for_status()
        return reply.json()["content"]

    with subprocess.Popen([order["server"], "--model", order["gguf"], *flags.split()]) as server:
        try:
            while not is_ready():
                if server.poll() is not None:
                    sys.exit("llama-server did not start.")
                time.sleep(0.5)
            with ThreadPoolExecutor(slots) as pool:
                yield lambda asked: list(pool.map(complete, asked))
        finally:
            server.terminate()


def peak_mb(process: Path) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", (process / "status").read_text())[0]) / 1024


def measure(order: dict) -> dict:
    is_server = order["backend"] == "llama.cpp"
    with (llama_server if is_server else in_lm_eval)(order) as answer:
        own = psutil.Process()
        members = own.children(recursive=True) + ([] if is_server else [own])
        processes = [Path(f"/proc/{member.pid}") for member in members]
        for process in processes:
            (process / "clear_refs").write_text("5")  # forgets the peak of loading
        started, answers = time.time(), answer(list(map(tuple, order["requests"])))
        result = {"started": started, "ended": time.time(), "answers": answers}
        return result | {"peak_mb": sum(map(peak_mb, processes))}


if __name__ == "__main__":
    source, target = map(Path, sys.argv[1:])
    target.write_text(json.dumps(measure(json.loads(source.read_text()))))
