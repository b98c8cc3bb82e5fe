"""The leaderboard's instructions for submitting a model."""

import html
import json
import re
import shutil
import subprocess
import sys

import pytest
from support import FIXTURES, make_dataset, make_documents, oracle, run, scripted

# Prints each command's arguments as the shell passes them.
RECORDING = """
record() { printf '%s\\037' "$@"; echo; }
lm_eval() { record lm_eval "$@"; }
benedect() { record benedect "$@"; }
"""


def model(request):
    return oracle(request) if request.request_type == "generate_until" else -1.0 - request.idx


@pytest.fixture
def lm_eval(monkeypatch):
    """The real command, with a scripted model, and without its slow scans."""
    from lm_eval.__main__ import cli_evaluate
    from lm_eval.tasks import TaskManager

    from lm_eval_tasks.benedect.harness.task_files import FOLDER

    def back_end(name):
        assert name == "hf-prefix"
        return type("Made", (), {"create_from_arg_obj": lambda *_: scripted(model)})

    def ours(self, metadata, start=TaskManager.__init__, **_):
        start(self, include_path=FOLDER, include_defaults=False, metadata=metadata)

    def command(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr(TaskManager, "__init__", ours)
            patch.setattr("lm_eval.api.registry.get_model", back_end)
            patch.setattr("lm_eval.evaluator.add_env_info", lambda _: None)
            patch.setattr("lm_eval.__main__.setup_logging", lambda: None)
            patch.setattr(sys, "argv", ["lm_eval", *arguments])
            cli_evaluate()

    return command


@pytest.mark.slow
def test_the_commands_as_shown_put_a_model_into_every_column(tmp_path, cli, lm_eval, monkeypatch):
    twins = make_dataset(tmp_path / "it's $(mine), too", size=6, errors="matched")
    documents = make_documents(tmp_path / "books", documents=12, most=16)
    chat = {"apply_chat_template": True}
    runs = [
        (["benedect_suite", "benedect_locate"], twins, chat),
        ("benedect_audit", documents, {}),
        ("benedect_pairs", twins, {"limit": 10}),
        ("benedect_pairs", twins, {"limit": 8}),
        ("benedect_locate", twins, {"limit": 8, **chat}),
    ]
    entries, site, visitor = (tmp_path / name for name in ("entries", "site", "visitor"))
    for index, (tasks, data, options) in enumerate(runs):
        run(model, tasks, data, tmp_path / f"logs/{index}", "resident", **options)
        cli("submit", tmp_path / f"logs/{index}", "--out", entries / f"{index}.json", "--partial")
    board = ("leaderboard", entries, "--out", site, "--data", twins, "--data", documents, "--json")
    before = json.loads(cli(*board).out)["front_pages"]

    page = html.unescape((site / "index.html").read_text())
    scripts = re.findall("(?s)<code>(MODEL=.*?)</code></pre>", page)
    assert scripts == re.findall("(?s)```bash\n(.*?)\n```", (site / "leaderboard.md").read_text())
    for name, folder in set(
        re.findall(r"the folder of (.*?) \([^(]*?:.*? save it as (\S+)\.", page)
    ):
        shutil.copytree(documents if name == "books" else twins, visitor / folder)
    monkeypatch.chdir(visitor)
    lines = subprocess.check_output(["bash", "-euc", "\n".join([RECORDING, *scripts])], text=True)
    for program, *arguments, _ in (line.split("\x1f") for line in lines.split("\n")[:-1]):
        {"lm_eval": lm_eval, "benedect": cli}[program](*arguments)
    for file in visitor.glob("*.json"):
        shutil.copy(file, entries)

    after = json.loads(cli(*board).out)["front_pages"]
    assert [front["limit"] for front in after] == [None, 10, 8]
    for old, new in zip(before, after, strict=True):
        (resident,) = old["models"]
        (joined,) = (own for own in new["models"] if own["model"] == "my-org/my-model")
        assert joined["rank_range"] == [1, 2]
        assert joined["scores"].keys() == resident["scores"].keys()
        assert ("chat template" in joined["settings"]) == ("chat template" in resident["settings"])


@pytest.fixture
def published(tmp_path, cli):
    def files(*options, submission="submission-3.json"):
        shutil.copy(FIXTURES / submission, tmp_path)
        site, data = tmp_path / "site", FIXTURES / "dataset-1"
        cli("leaderboard", tmp_path, "--out", site, "--data", data, *options)
        return [(site / name).read_text() for name in ("index.html", "leaderboard.md")]

    return files


@pytest.mark.parametrize(
    ("address", "is_link"),
    [
        ('https://example.org/in?a=1&b="2"', True),
        ("mailto:board@example.org", True),
        ("http://example.org/in", False),
        ("javascript:alert(1)", False),
        ("https://example.org <b>room 4</b>", False),
    ],
)
def test_only_a_safe_address_becomes_a_link(published, address, is_link):
    page, markdown = published("--submit-to", f" {address}\n")
    shown = re.search('(?s)<p id="address".*?>(.*?)</p>', page)[1]
    assert address in html.unescape(re.sub("<.*?>", "", shown))
    assert list(map(html.unescape, re.findall('href="(.*?)"', shown))) == [address] * is_link
    assert (f"<{address}>" in markdown) == is_link


def test_an_address_with_a_password_is_refused(tmp_path, cli):
    address = ("--submit-to", "https://me:hunter2@example.org/in")
    refusal = cli("leaderboard", FIXTURES, "--out", tmp_path / "site", *address, fails=True).err
    assert "holds a password" in refusal and "hunter2" not in refusal
    assert not (tmp_path / "site").exists()


def test_without_an_address_or_a_current_ranking_the_page_says_so(published):
    for file in published(submission="submission-1.json"):
        assert "has given no address" in file and "a ranking of their own" in file
