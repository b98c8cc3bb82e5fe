"""What a task notes of its run must reach every place that shows the score."""

import json
from dataclasses import replace

import pytest
import yaml
from huggingface_hub import ModelCard
from log_editing import copied, edited, note, rewrite, rewrite_samples
from support import FIXTURES, REFUSAL_MARK, oracle, run

from benedect.analysis.logs import read_logs
from benedect_data.named import resolve
from benedect_data.storage.folder import write_folder
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK
from benedect_scoring.thinking import has_thought

LOCATE, PAIRS = "benedect_locate", "benedect_pairs"
THOUGHT = "<think>Let me add these figures up.</think>"


def perfect(request):
    if request.request_type != "generate_until":
        return -1.0 - request.idx
    if request.task_name != LOCATE:
        return oracle(request)
    return f"Wrong: {request.doc['number'] if request.doc['is_error'] else 'none'}"


def thinker(request):
    return THOUGHT + perfect(request) if request.task_name != PAIRS else perfect(request)


@pytest.fixture
def publish(matched, tmp_path, cli):
    """Submits each folder of logs, and gives the leaderboard's JSON."""

    def published(*data):
        for logs in tmp_path.glob("logs/*"):
            cli("submit", logs, "--out", tmp_path / f"entries/{logs.name}.json")
        command = ("leaderboard", tmp_path / "entries", "--out", tmp_path / "site", "--json")
        return json.loads(cli(*command, *data, "--data", matched).out)

    return published


def rows_in_report(cli, *arguments):
    rows = json.loads(cli("report", *arguments, "--json").out)["main_table"]["rows"]
    return {row["model"]: sorted(cell.split()[0] for cell in row["cells"]) for row in rows}


@pytest.mark.parametrize(
    ("reply", "thought"),
    [
        ("<think>So 2 + 2</think>Yes", True),
        ("So 2 + 2\n</think>\nYes", True),
        ("[THINK]So 2 + 2", True),
        ("<|channel|>analysis<|message|>So<|end|><|channel|>final<|message|>Yes", True),
        ("Thinking...\nSo 2 + 2\n...done thinking.\nYes", True),
        ("<think>\n\n</think>\n\nYes", False),
        ("<|channel>thought\n<channel|>Yes", False),
        ("<|channel|>final<|message|>Yes", False),
        ("Yes, it is right.\n<reasoning>2 + 2</reasoning>", False),
        ("I think so.", False),
    ],
)
def test_which_replies_hold_thinking(reply, thought):
    assert has_thought(reply) == thought


def test_modes_share_no_row_and_are_no_repeats(matched, tmp_path, cli, publish):
    # The same answers, since a server may hide the thinking.
    for name, tasks, thinks in (("a", [SUITE_TASK, PAIRS], True), ("b", [SUITE_TASK], False)):
        run(perfect, tasks, matched, tmp_path / "logs" / name)
        note(tmp_path / "logs" / name, SUITE_TASK, thinking=thinks)
    assert rows_in_report(cli, tmp_path / "logs") == {
        "org/model (thinking)": ["pairs", "suite"],
        "org/model": ["suite"],
    }
    board = publish()
    assert board["duplicates"] == {}
    models = board["front_pages"][0]["models"]
    assert sorted(m["settings"] for m in models) == ["not thinking", "thinking"]
    shown = cli("compare", tmp_path / "logs/b", tmp_path / "logs/a").out
    assert "A: org/model on" in shown and "B: org/model (thinking) on" in shown


def test_modes_stay_apart_across_tasks_back_ends_and_given_names(matched, tmp_path, cli, publish):
    for backend, model, task in (("hf", thinker, SUITE_TASK), ("vllm", perfect, LOCATE)):
        run(model, task, matched, tmp_path / "logs" / backend)
        rewrite(tmp_path / "logs" / backend, lambda r, own=backend: r.update(model_source=own))
    named = rows_in_report(cli, tmp_path / "logs", "--label", "org/model=Ours")
    assert named == {"Ours (thinking)": ["suite"], "Ours": ["locate"]}
    assert len(rows_in_report(cli, tmp_path / "logs")) == 2
    assert len(publish()["front_pages"][0]["models"]) == 2


def test_budgets_and_likelihood_tasks_split_no_row(matched, tmp_path, cli, publish):
    run(thinker, [SUITE_TASK, LOCATE], matched, tmp_path / "logs/words")
    note(tmp_path / "logs/words", SUITE_TASK, thinking_budget=8192)
    note(tmp_path / "logs/words", LOCATE, thinking_budget=3000)
    run(thinker, PAIRS, matched, tmp_path / "logs/likelihoods")
    rows = rows_in_report(cli, tmp_path / "logs")
    assert rows == {"org/model (thinking)": ["locate", "pairs", "suite"]}
    assert "room for 3,000 tokens of thinking" in cli("report", tmp_path / "logs").out
    (model,) = publish()["front_pages"][0]["models"]
    assert model["settings"].startswith("thinking, ")
    assert "thinking_budget=8192" in model["settings"]


def test_older_logs_tell_their_mode_by_their_answers(tmp_path, cli):
    def unthinking(sample):
        return sample | {"resps": [[sample["resps"][0][0].rpartition(">")[2]]]}

    copied("logs-2", tmp_path / "a")
    rewrite_samples(copied("logs-2", tmp_path / "b"), LOCATE, unthinking)
    rows = rows_in_report(cli, tmp_path, "--task", LOCATE)
    assert rows == {"org/thinker (thinking)": ["locate"], "org/thinker": ["locate"]}


def test_verify_reads_the_mode_off_the_answers(matched, tmp_path, cli):
    run(thinker, MAIN_TASK, matched, tmp_path / "logs")
    entry = tmp_path / "entry.json"
    cli("submit", tmp_path / "logs", "--out", entry)
    edited(entry, entry, lambda _, tasks: tasks[MAIN_TASK].update(thinking=False))
    assert "did not think" in cli("verify", entry, "--data", matched, fails=True).err
    edited(entry, entry, lambda _, tasks: tasks[MAIN_TASK].pop("thinking"))
    assert ", thinking" in cli("verify", entry, "--data", matched).out


@pytest.mark.parametrize("temperature", [1, "server default"])
def test_what_was_sent_is_published(matched, tmp_path, cli, publish, temperature):
    def as_sent(results):
        sent = {"temperature": temperature, "seed": "server default"}
        results["configs"][SUITE_TASK]["generation_kwargs"] |= sent
        results["model_source"] = "local-completions"

    logs = tmp_path / "logs/a"
    run(perfect, [SUITE_TASK, PAIRS], matched, logs, gen_kwargs={"temperature": 0})
    rewrite(logs, as_sent)
    rows = rows_in_report(cli, logs)
    assert rows == {f"org/model (temperature={temperature})": ["pairs", "suite"]}
    (model,) = publish()["front_pages"][0]["models"]
    assert f"temperature={json.dumps(temperature)}" in model["settings"]
    settings = json.loads((tmp_path / "entries/a.json").read_text())["tasks"][SUITE_TASK][
        "settings"
    ]
    assert settings["temperature"] == temperature
    assert "do_sample" not in settings


@pytest.mark.parametrize("task", [MAIN_TASK, SUITE_TASK, LOCATE])
def test_refusals_stand_beside_the_score(matched, tmp_path, cli, publish, task):
    logs, card = tmp_path / "logs/a", tmp_path / "README.md"
    run(lambda r: perfect(r) if r.doc_id % 20 else REFUSAL_MARK + "Yes", task, matched, logs)
    run(perfect, task, matched, tmp_path / "logs/b", "org/other")
    publish()
    for shown in (
        cli("report", logs, "--out", tmp_path / "report").out,
        cli("compare", logs, tmp_path / "logs/b").out,
        cli("compare", tmp_path / "logs").out,
        (tmp_path / "site/leaderboard.md").read_text(),
    ):
        assert ", 5.0% refused" in shown
    assert '["outcome", "refused"]' in (tmp_path / "report/index.html").read_text()
    (found,) = json.loads((tmp_path / "report/report.json").read_text())["datasets"][0]["runs"]
    assert (found["refused"], found["unreadable"]) == (4, {})
    if task == MAIN_TASK:
        assert (found["cells"]["refused"], sum(found["cells"].values())) == (0.05, 1)
    cli("submit", logs, "--out", tmp_path / "entry.json", "--model-card", card)
    assert "5.0% of replies were refused" in ModelCard.load(card).data.eval_results[0].dataset_name
    note(logs, task, refused=4)
    next(logs.rglob("samples_*")).unlink()
    assert ", 5.0% refused" in cli("report", logs).out


def test_cautions_reach_every_file(matched, tmp_path, cli, publish):
    logs, noted = tmp_path / "logs/a", "The odds say little. Use another task."
    run(lambda r: perfect(r) if r.doc_id % 10 else "<think>Hmm, so", MAIN_TASK, matched, logs)
    note(logs, MAIN_TASK, cautions=[noted])
    publish()
    cli("report", logs, "--out", tmp_path / "report")
    exports = ("--model-card", tmp_path / "README.md", "--eval-results", tmp_path)
    exports += ("--every-eval-ever", tmp_path / "record.json")
    cli("submit", logs, "--out", tmp_path / "entry.json", *exports)
    (hub_file,) = tmp_path.glob(".eval_results/*")
    names = ["README.md", "record.json", "site/leaderboard.md"]
    names += [f"report/{name}" for name in ("index.html", "scores.csv", "main-table.csv")]
    texts = [(tmp_path / name).read_text() for name in names]
    for text in (*texts, yaml.safe_load(hub_file.read_text())[0]["notes"]):
        assert noted in text and "10.0% of answers were cut off" in text


@pytest.fixture
def relabelled(matched, tmp_path):
    """The same signature, with the domains swapped."""
    edition, other = resolve(matched), {"farm": "shop", "shop": "farm"}
    rows = [row | {"domain": other[row["domain"]]} for row in edition.rows]
    write_folder(replace(edition, rows=rows, stored_stats=None), tmp_path / "data/matched")
    assert resolve(tmp_path / "data/matched").signature == edition.signature
    return tmp_path / "data/matched"


@pytest.mark.parametrize("hashed", ["ab", "a", ""])
def test_runs_with_other_labels_are_never_pooled(matched, relabelled, tmp_path, cli, hashed):
    for name, data in (("a", matched), ("b", relabelled)):
        run(oracle, MAIN_TASK, data, tmp_path / "logs" / name, f"org/{name}")
        if name not in hashed:
            note(tmp_path / "logs" / name, MAIN_TASK, labels_hash=None, task_version=2)
    a, b = read_logs([tmp_path / "logs"]).runs
    assert a.answers[0].doc["domain"] != b.answers[0].doc["domain"]
    found = json.loads(cli("report", tmp_path / "logs", "--json").out)
    assert len(found["datasets"]) == len(found["main_table"]["columns"]) == 2
    assert "with labels" in cli("compare", a.source, b.source, fails=True).err
    assert "no task and data in common" in cli("compare", tmp_path / "logs", fails=True).err


def test_a_submission_is_verified_on_its_own_labels(matched, relabelled, tmp_path, cli, publish):
    for name, data in (("a", matched), ("b", relabelled)):
        run(oracle, MAIN_TASK, data, tmp_path / "logs" / name)
    assert len(read_logs([tmp_path / "logs"]).runs) == 2
    board = publish("--data", relabelled)
    assert [len(table["entries"]) for table in board["tables"]] == [1, 1]
    entry = tmp_path / "entries/b.json"
    assert "other labels" in cli("verify", entry, "--data", matched, fails=True).err
    assert "other labels" in cli("report", tmp_path / "logs/b", "--data", matched, fails=True).err
    edited(entry, entry, lambda file, _: file.pop("labels_hash"))
    assert "lacks the labels_hash" in cli("verify", entry, "--data", matched, fails=True).err


def test_a_run_without_a_hash_of_its_labels_is_compared_where_its_docs_agree(tmp_path, cli):
    run(oracle, MAIN_TASK, FIXTURES / "dataset-2", tmp_path)
    overall = json.loads(cli("compare", FIXTURES / "logs-2", tmp_path, "--json").out)["overall"]
    assert (overall["a"], overall["b"]) == (7 / 8, 1)
