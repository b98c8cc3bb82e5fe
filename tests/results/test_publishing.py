"""Publishing loses no other model's scores and no link, and shows no key."""

import json
import shutil

import pytest
import yaml
from huggingface_hub import ModelCard
from log_editing import contents, edited, note
from support import FIXTURES, oracle, run

from benedect.analysis.keys import without_keys
from benedect_scoring.paper_prompts import MAIN_TASK

DATA = FIXTURES / "dataset-1"
OUTPUTS = {
    "--out": "entry.json",
    "--model-card": "README.md",
    "--eval-results": "model",
    "--every-eval-ever": "record.json",
}
# Made up, and put together here so that no scanner takes this file for a leak.
SECRET = "Zq7Xw2Lk9" * 3
NAMES_WITH_KEYS = [
    f"https://me:{SECRET}@models.invalid/v1/llama",
    f"https://{SECRET}@models.invalid",
    f"https://models.invalid/llama?code={SECRET}",
    f"llama?api_key={SECRET}",
    f"me:{SECRET}@models.invalid:8000",
    f"sk-{SECRET}",
    f"org/llama-sk-proj-a_{SECRET}",
    f"llama@hf_{SECRET}",
    f"llama AIza{SECRET}",
]


@pytest.fixture
def submit(tmp_path, cli):
    """Runs a model, and submits it with one option that names `target`."""

    def submitted(option, target, name="org/a", *more, thinks=False, fails=False, **model_args):
        logs = tmp_path / f"logs/{len(list(tmp_path.glob('logs/*')))}"
        run(oracle, MAIN_TASK, DATA, logs, name, model_args=model_args)
        note(logs, MAIN_TASK, thinking=thinks)
        before = contents(tmp_path)
        options = {"--out": logs / "own.json", option: target}.items()
        shown = cli("submit", logs, *(part for own in options for part in own), *more, fails=fails)
        assert not fails or contents(tmp_path) == before
        return shown.err

    return submitted


@pytest.mark.parametrize("option", OUTPUTS)
def test_a_model_replaces_only_its_own_scores(submit, tmp_path, option):
    target = tmp_path / OUTPUTS[option]
    submit(option, target, "/runs/a/final")
    submit(option, target, "/runs/a/final/", dtype="float32")
    assert "org/b" in submit(option, target, "org/b", fails=True)
    assert "weights" in submit(option, target, "/runs/b/final", fails=True)
    for weights in ({"revision": "step3000"}, {"subfolder": "early"}):
        assert "differ in the" in submit(option, target, "/runs/a/final", fails=True, **weights)


@pytest.mark.parametrize("option", ["--out", "--every-eval-ever"])
def test_a_file_of_one_mode_is_not_replaced_by_the_other(submit, tmp_path, option):
    submit(option, tmp_path / "file.json", thinks=True)
    assert "thinking mode" in submit(option, tmp_path / "file.json", fails=True)


def test_the_hubs_files_keep_a_score_for_each_mode(submit, tmp_path):
    for thinks in (True, False, True):
        also = ("--eval-results", tmp_path)
        submit("--model-card", tmp_path / "README.md", "org/a", *also, thinks=thinks)
    results = ModelCard.load(tmp_path / "README.md").data.eval_results
    modes = [r.dataset_args["thinking"] for r in results if r.metric_type == "accuracy"]
    assert modes == [True, False]
    (file,) = tmp_path.glob(".eval_results/*")
    assert [", thinking." in e["notes"] for e in yaml.safe_load(file.read_text())] == [False, True]


def test_an_older_submission_is_replaced_only_by_its_model(submit, tmp_path):
    entry = shutil.copy(FIXTURES / "submission-2.json.gz", tmp_path)
    assert "scripted-oracle" in submit("--out", entry, fails=True)
    assert "thinking mode" in submit("--out", entry, "scripted-oracle", thinks=True, fails=True)
    submit("--out", entry, "scripted-oracle")


def test_a_file_that_is_no_submission_stays(submit, tmp_path):
    (tmp_path / "mine.json").write_text("{}")
    assert "is no submission" in submit("--out", tmp_path / "mine.json", fails=True)


@pytest.mark.parametrize(
    ("on_card", "model", "is_own"),
    [
        ("Llama", "org/llama", True),
        ("org/llama", "/runs/llama", True),
        ("my-run", "/runs/my-run/checkpoint-500", True),
        ("org/llama", "other/llama", False),
        ("mistral", "org/llama", False),
    ],
)
@pytest.mark.parametrize("option", ["--model-card", "--eval-results"])
def test_a_card_takes_only_its_own_models_scores(submit, tmp_path, on_card, model, is_own, option):
    card = tmp_path / "README.md"
    card.write_text(f"---\nmodel-index:\n- name: {on_card}\n  results: []\n---\n")
    target = card if option == "--model-card" else tmp_path
    assert ("--name" in submit(option, target, model, fails=not is_own)) != is_own
    submit(option, target, model, *["--name", on_card] * (not is_own))


@pytest.mark.parametrize("option", OUTPUTS)
def test_a_link_stays_and_its_target_gets_the_scores(submit, tmp_path, option):
    submit(option, tmp_path / "site" / OUTPUTS[option])
    (link,) = (path for path in (tmp_path / "site").rglob("*") if path.is_file())
    target = link.rename(tmp_path / "target")
    link.symlink_to(target)
    target.chmod(0o600)
    earlier = target.stat().st_ino
    submit(option, tmp_path / "site" / OUTPUTS[option])
    assert link.readlink() == target
    assert target.stat().st_ino != earlier and target.stat().st_mode & 0o777 == 0o600
    target.chmod(0o400)
    assert "read-only" in submit(option, tmp_path / "site" / OUTPUTS[option], fails=True)


@pytest.mark.parametrize("option", OUTPUTS)
def test_the_hubs_cache_is_never_written(submit, tmp_path, option):
    blob = tmp_path / "hub/models--org--a/blobs/0a1b"
    snapshot = blob.parents[1] / "snapshots/5a5a"
    for folder in (blob.parent, snapshot):
        folder.mkdir(parents=True)
    blob.write_text("# Shared by every revision\n")
    (snapshot / "README.md").symlink_to("../../blobs/0a1b")
    assert "Hub's cache" in submit(option, snapshot / OUTPUTS[option], fails=True)


@pytest.mark.parametrize("name", ["index.html", ".benedect-files"])
def test_a_link_in_an_output_folder_stays(tmp_path, cli, name):
    shutil.copy(FIXTURES / "submission-1.json", tmp_path)
    command = ("leaderboard", tmp_path, "--out", tmp_path / "site", "--data", DATA)
    cli(*command)
    link = tmp_path / "site" / name
    link.symlink_to(link.rename(tmp_path / "moved"))
    for _ in ("with a target", "without"):
        assert "symbolic link" in cli(*command, fails=True).err
        assert link.is_symlink()
        (tmp_path / "moved").unlink(missing_ok=True)


def assert_no_key(folder, *shown):
    written = [f"{path.name} {content}" for path, content in contents(folder).items()]
    for text in (*written, *(own.out + own.err for own in shown)):
        assert SECRET.lower() not in text.lower()


@pytest.mark.parametrize("name", NAMES_WITH_KEYS)
def test_a_key_in_a_models_name_reaches_no_output(tmp_path, cli, name):
    logs, out = tmp_path / "logs", tmp_path / "out"
    run(oracle, MAIN_TASK, DATA, logs, name, model_args={"tokenizer": name, "revision": name})
    exports = [part for option, file in OUTPUTS.items() for part in (option, out / file)]
    shown = [
        cli("submit", logs, *exports),
        cli("submit", logs, "--out", out / "named.json", "--name", name, "--json"),
        cli("compare", logs, logs, "--label", f"{logs}={name}"),
    ]
    (next(logs.iterdir()) / "results_cut.json").write_text("{")
    assert_no_key(out, *shown, cli("report", logs, "--json"))


@pytest.mark.parametrize("name", NAMES_WITH_KEYS)
def test_a_key_in_a_strangers_submission_reaches_no_output(tmp_path, cli, name):
    def with_keys(file, tasks):
        file.update(model=name, revision=name)
        settings = {"revision_name": name, "api_key": SECRET, name: [name], "base_url": name}
        tasks[MAIN_TASK] |= {"cautions": [name], "settings": settings}

    entries = tmp_path / "entries"
    entry = edited(FIXTURES / "submission-1.json", entries / f"hf_{SECRET}.json", with_keys)
    edited(entry, entries / f"sk-{SECRET}-bad.json", lambda file, _: file.update({name: 1}))
    board = cli("leaderboard", entries, "--out", tmp_path / "site", "--data", DATA, "--json")
    assert len(json.loads(board.out)["refused"]) == 1
    checks = (cli("verify", entry, "--data", DATA, *flag) for flag in ([], ["--json"]))
    assert_no_key(tmp_path / "site", board, *checks)


@pytest.mark.parametrize(
    "name",
    [
        "org/sk-bert-base-uncased",
        "org/task-specific-finetune-20240101",
        "hf_checkpoint500",
        "out/hf_TinyLlama1b",
        "xai-org/grok-1",
        "llama3:8b@v1.5",
        "runs/sweep__lr=0.001",
        "org/model@stage1-step3000",
        "ft:gpt-4o-mini-2024-07-18:org::9mZ3xKq1",
        "Is it right?",
    ],
)
def test_an_ordinary_name_stays(name):
    assert without_keys(name) == name


def test_models_that_differ_only_in_a_query_stay_apart(tmp_path, cli):
    for deployment in "ab":
        run(oracle, MAIN_TASK, DATA, tmp_path, f"llama?deployment={deployment}&key={SECRET}")
    assert len(json.loads(cli("report", tmp_path, "--json").out)["main_table"]["rows"]) == 2
