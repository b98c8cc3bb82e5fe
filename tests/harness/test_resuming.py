"""A run on a server that stops loses nothing, and nothing but that run gets its answers."""

import os
import random
import shutil
import signal
import subprocess
import sys
import threading
import time

import pytest
from filelock import FileLock
from lm_eval.loggers import EvaluationTracker
from lm_eval.models.openai_completions import LocalChatCompletion
from lm_eval_command import SCRIPT, command, full_disk
from loopback import rejects, says, serving
from support import ROOT, read_output, run, warnings_in

from benedect_data.exceptions import BenedectError
from benedect_scoring.paper_prompts import MAIN_TASK
from lm_eval_tasks.benedect.harness.resuming import folders
from lm_eval_tasks.benedect.harness.resuming.journal import Journal
from lm_eval_tasks.benedect.harness.resuming.saving import after_saving

ATTEMPTS = {"metadata": {"benedect_attempts": 2}, "gen_kwargs": {"temperature": 0.9}}


def responses(results):
    rows = (sample for task in results["samples"].values() for sample in task)
    return [(sample["resps"], sample.get("attempts")) for sample in rows]


class Server:
    """It answers until its credit is used up, and `paid` has the seed of each reply."""

    def __init__(self):
        self.credit, self.model, self.paid, self.text = 10**6, "m-2026", [], "Yes, {}."

    def before_each(self):
        pass

    def __call__(self, body):
        self.before_each()
        if len(self.paid) >= self.credit:
            return rejects("No credit is left.", 402)
        self.paid.append(body["seed"])
        usage = {"prompt_tokens": 90, "completion_tokens": body["seed"] % 9 + 1}
        return says(self.text.format(body["seed"]), model=self.model, usage=usage)

    def run(self, credit=10**6, arguments=None, **options):
        """The results, and how many replies they cost."""
        before, self.credit = len(self.paid), len(self.paid) + credit
        lm = LocalChatCompletion(self.address, **{"model": "m", **(arguments or {})})
        options = {"limit": 20, "apply_chat_template": True, **ATTEMPTS, **options}
        return run(lm, MAIN_TASK, options.pop("data", self.data), **options), len(
            self.paid
        ) - before

    def fail(self, credit=25, **options):
        with pytest.raises(BenedectError, match="No credit"):
            self.run(credit, **options)

    def arguments(self, out):
        return [
            *("--model", "local-chat-completions", "--apply_chat_template", "--limit", 20),
            *("--model_args", f"model=m,base_url={self.address},num_concurrent=4"),
            *("--metadata", f"benedect_data={self.data}", "benedect_attempts=2"),
            *("--gen_kwargs", "temperature=0.9", "--tasks", MAIN_TASK),
            *("--log_samples", "--output_path", out),
        ]


@pytest.fixture
def server(small):
    server = Server()
    with serving(server) as (server.address, _):
        server.data = small
        yield server


def test_a_failed_run_goes_on_and_a_finished_one_is_not_replayed(server, caplog, unfinished):
    server.fail()
    assert not any("Resuming" in warning for warning in warnings_in(caplog))
    resumed, cost = server.run(arguments={"num_concurrent": 4})
    assert cost == 40 - 25
    assert any("Resuming a run that stopped, with 25 answers" in w for w in warnings_in(caplog))
    assert not [*unfinished.iterdir()]
    afresh, cost = server.run()
    assert cost == 40
    assert responses(resumed) == responses(afresh)


def test_no_other_run_gets_its_answers_or_removes_them(server, matched):
    server.fail()
    others = [
        {"arguments": {"model": "other"}},
        {"gen_kwargs": {"temperature": 0.8}},
        {"gen_kwargs": {"temperature": 0.9, "reasoning_effort": "high"}},
        {"torch_random_seed": 1},
        {"system_instruction": "Be brief."},
        {"data": matched},
    ]
    assert [server.run(**other)[1] for other in others] == [40] * len(others)
    assert server.run(limit=2)[1] == 4
    assert server.run()[1] == 15


def test_an_alias_that_has_moved_stops_the_run(server):
    server.fail()
    server.model = "m-2027"
    with pytest.raises(BenedectError, match=r"now answers as m-2027.*came from m-2026.*delete"):
        server.run()
    server.model = "m-2026"
    assert server.run()[1] == 15


def test_an_alias_that_has_moved_stops_a_run_with_a_cache(server, tmp_path):
    server.run(limit=2, use_cache=f"{tmp_path}/c")
    server.model = "m-2027"
    with pytest.raises(BenedectError, match="now answers as m-2027"):
        server.run(use_cache=f"{tmp_path}/c")


def test_a_server_that_is_starting_is_waited_for_before_it_is_identified(small, no_pauses):
    class Starting(list):
        failures = 0

        def __iter__(self):
            self.failures -= 1
            if self.failures >= 0:
                raise ConnectionResetError
            return super().__iter__()

    server, models = Server(), Starting([{"id": "m", "root": "org/m"}])
    with serving(server, models) as (server.address, _):
        server.data = small
        server.fail()
        models.failures = 1
        assert server.run()[1] == 15


def test_replies_on_their_way_are_kept_when_another_request_fails(small):
    paid, both = [], threading.Barrier(2, timeout=20)

    def reply(body):
        if len(paid) == 1:
            if both.wait():
                return rejects("No credit is left.", 402)
            time.sleep(0.2)
        paid.append(body)
        return says("Yes")

    with serving(reply) as (address, _):
        lm = LocalChatCompletion(address, model="m", num_concurrent=2)
        with pytest.raises(BenedectError, match="No credit"):
            run(lm, MAIN_TASK, small, limit=6, apply_chat_template=True)
        run(lm, MAIN_TASK, small, limit=6, apply_chat_template=True)
    assert len(paid) == 6


def test_answers_that_stop_a_run_are_not_kept_for_a_mended_server(server):
    server.text = "<think>Hm"
    with pytest.raises(BenedectError, match="cut off in their thinking"):
        server.run()
    server.text = "Yes"
    assert server.run()[1] == 40


def test_the_cache_of_a_resumed_run_is_whole(server, tmp_path):
    server.fail()
    assert [server.run(use_cache=f"{tmp_path}/c")[1] for _ in "ab"] == [15, 0]


def test_a_run_that_is_still_going_keeps_its_answers_to_itself(server, unfinished):
    server.fail()
    folders.release(folder := next(unfinished.iterdir()))
    with FileLock(folder / "lock"):
        assert server.run()[1] == 40
    assert server.run()[1] == 15


def test_a_folder_that_is_deleted_does_not_stop_its_run(server, unfinished):
    server.before_each = lambda: len(server.paid) == 9 and shutil.rmtree(unfinished)
    assert server.run()[1] == 40


def test_the_switch(server, monkeypatch, unfinished):
    monkeypatch.setenv("BENEDECT_RESUME", "0")
    server.fail()
    assert not unfinished.exists()


def test_a_cache_that_cannot_be_written_to_gives_way_to_the_users(server, monkeypatch, tmp_path):
    (tmp_path / "unfinished").touch()
    monkeypatch.setenv("BENEDECT_CACHE", str(tmp_path))
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda _: tmp_path / "home")
    server.fail()
    assert server.run()[1] == 15


def test_a_full_disk_stops_the_run_and_loses_only_the_answer_that_did_not_fit(server):
    with full_disk(2000), pytest.raises(BenedectError, match=r"Cannot keep.*Make room"):
        server.run()
    assert 5 < len(server.paid) < 40
    server.run()
    assert len(server.paid) == 41


def test_another_benchmarks_unsaved_samples_are_not_our_failure(tmp_path):
    tracker, finished = EvaluationTracker(output_path=str(tmp_path)), []
    hashes = dict.fromkeys(("doc_hash", "prompt_hash", "target_hash", "target"), "")
    samples = {
        task: [hashes | {"arguments": [], "resps": [text], "filtered_resps": []}]
        for task, text in (("other", "\ud83d"), ("ours", "Yes"))
    }
    after_saving(tracker, lambda: finished.append(True))
    configs = {"other": {}, "ours": {"metadata": {"benedect": {}}}}
    tracker.save_results_aggregated(results={"configs": configs}, samples=samples)
    for task, own in samples.items():
        assert not finished
        tracker.save_results_samples(task_name=task, samples=own)
    assert finished


@pytest.mark.parametrize("room", [7000, 30_000])
def test_results_that_could_not_be_saved_cost_nothing_more(server, tmp_path, unfinished, room):
    with full_disk(room), pytest.raises(BenedectError, match="could not save the results"):
        command(*server.arguments(tmp_path / "full"))
    command(*server.arguments(tmp_path / "other"))
    assert len(server.paid) == 40
    assert len(read_output(tmp_path / "other")[1][MAIN_TASK]) == 20
    assert not [*unfinished.iterdir()]


def test_a_journal_that_is_torn_anywhere_keeps_its_whole_lines(tmp_path):
    journal, values = Journal(tmp_path), {str(n): ["é\n\ud83d" * n] for n in range(4)}
    for key, value in values.items():
        journal.add(key, value)
    whole = (file := next(tmp_path.iterdir())).read_bytes()
    for size in range(len(whole) + 1):
        file.write_bytes(whole[:size] + b"\0" * (size % 3 == 0 and whole[size : size + 1] > b"\n"))
        assert [*Journal(tmp_path).entries.items()] == [*values.items()][
            : whole[:size].count(b"]]")
        ]


@pytest.mark.slow
def test_kills_at_random_moments(server, tmp_path, unfinished):
    draw, process = random.Random(0), None
    kills = sorted(draw.sample(range(2, 38), 2))

    def perhaps_kill():
        time.sleep(draw.random() / 50)
        if kills and len(set(server.paid)) >= kills[0] and process.poll() is None:
            kills.pop(0)
            process.kill()
            process.wait()

    server.before_each = perhaps_kill
    arguments = [sys.executable, SCRIPT, *map(str, server.arguments(tmp_path))]
    variables = {**os.environ, "PYTHONPATH": str(ROOT)}
    for _ in range(3):
        process = subprocess.Popen(arguments, env=variables, stderr=subprocess.PIPE, text=True)
        said = process.communicate(timeout=300)[1]
        if process.returncode != -signal.SIGKILL:
            break
    assert process.returncode == 0 and "Resuming" in said, said
    # Only the four requests on their way can be lost with each kill.
    assert len(set(server.paid)) == 40 and len(server.paid) <= 40 + 2 * 4
    texts = [text for sample in read_output(tmp_path)[1][MAIN_TASK] for text in sample["resps"][0]]
    assert sorted(texts) == sorted(f"Yes, {seed}." for seed in set(server.paid))
    assert not [*unfinished.iterdir()]
