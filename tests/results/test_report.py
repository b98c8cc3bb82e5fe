import json

import pytest
from support import oracle, passages, release_record, right_on, run

from benedect_data.sources.download import blob_id
from benedect_data.sources.official.pinned import RELEASE
from benedect_scoring.paper_prompts import MAIN_TASK


def report(cli, *arguments):
    return json.loads(cli("report", *arguments, "--json").out)


def test_the_whole_analysis(small, tmp_path, cli):
    def helped_by_step(request):
        return oracle(request) if "step" in request.task_name else "Yes"

    logged = run(right_on(0.7), MAIN_TASK, small, tmp_path / "logs", "org/fair")["results"][
        MAIN_TASK
    ]
    run(helped_by_step, "benedect_zeroshot", small, tmp_path / "logs", "org/stepper")
    shown = cli("report", tmp_path / "logs", "--out", tmp_path / "out").out
    assert f"org/fair is right on {logged['accuracy,flexible']:.1%} of 80 passages" in shown
    assert "passage-blind floor" in shown
    assert "chosen on the test data" in shown
    assert "(paper)" not in shown
    (found,) = json.loads((tmp_path / "out/report.json").read_text())["datasets"]
    fair = found["runs"][0]
    assert fair["scores"]["accuracy"]["stderr"] == logged["accuracy_stderr,flexible"]
    assert sum(fair["cells"].values()) == pytest.approx(1)
    effects = {part: gap["value"] for part, gap in found["prompt_effects"]["org/stepper"].items()}
    assert effects == {"correct": 0, "step": 0.5, "yn": 0}
    for chart in found["charts"]:
        assert (tmp_path / f"out/{chart['name']}.pdf").exists()
        assert any(bar["is_false_alarm"] for bar in chart["bars"]) == ("detection" in chart["name"])
    by_domain = next(chart for chart in found["charts"] if chart["name"] == "detection-by-domain")
    detected = [b["value"] for b in by_domain["bars"] if b["series"] == "org/fair"][:2]
    assert sum(detected) / 2 == pytest.approx(logged["detection_rate,flexible"])
    assert len((tmp_path / "out/answers.csv").read_text().splitlines()) == 1 + 9 * 80


def test_predict_only_and_old_logs_are_read_again(small, matched, tmp_path, cli):
    run(oracle, MAIN_TASK, small, tmp_path / "new", predict_only=True)
    run(lambda r: -1.0 - r.idx, "benedect_pairs", matched, tmp_path / "new", predict_only=True)
    scores = [data["runs"][0]["scores"] for data in report(cli, tmp_path / "new")["datasets"]]
    assert [found["accuracy"]["value"] for found in scores] == [1, 1]
    run(oracle, MAIN_TASK, small, tmp_path / "old")
    results = next((tmp_path / "old").rglob("results_*"))
    results.write_text(
        results.read_text().replace('"accuracy,flexible": 1.0', '"accuracy,flexible": 0.4')
    )
    assert "100.00%; lm-eval logged 40.00%" in report(cli, results)["notes"][0]


def test_untidy_folders(small, tmp_path, cli):
    run(oracle, MAIN_TASK, small, tmp_path, "org/bare", log_samples=False)
    run(oracle, MAIN_TASK, small, tmp_path, "org/cut")
    samples = next(tmp_path.glob("org__cut/samples_*"))
    samples.write_bytes(samples.read_bytes()[:9000])
    run(oracle, MAIN_TASK, small, tmp_path, "org/twice")
    run(right_on(0), MAIN_TASK, small, tmp_path, "org/twice", limit=4)
    run(right_on(0), MAIN_TASK, small, tmp_path, "org/twice", apply_chat_template=True)
    (tmp_path / "results_other.json").write_text('{"configs": {"gsm8k": {}}}')
    (tmp_path / "results_broken.json").write_text('{"conf')
    found = report(cli, tmp_path)
    accuracy = {
        r["model"][:24]: r["scores"]["accuracy"]["value"] for r in found["datasets"][0]["runs"]
    }
    assert accuracy == {"org/bare": 1, "org/cut": 1, "org/twice": 1, "org/twice (chat_template": 0}
    for part in (
        "--log_samples",
        "cut off or damaged",
        "more than once",
        "gsm8k",
        "results_broken",
    ):
        assert part in " ".join(found["notes"])
    assert "does not exist" in cli("report", tmp_path / "nowhere", fails=True).err


def test_checkpoints_with_the_same_name_stay_apart(small, tmp_path, cli):
    run(oracle, MAIN_TASK, small, tmp_path, "/runs/a/checkpoint-5")
    run(right_on(0), MAIN_TASK, small, tmp_path, "/runs/b/checkpoint-5")
    models = [found["model"] for found in report(cli, tmp_path)["datasets"][0]["runs"]]
    assert models == ["checkpoint-5 (#1)", "checkpoint-5 (#2)"]


@pytest.mark.parametrize(
    ("argument", "folder", "label"),
    [("lora_local_path", "/runs/", "{}"), ("subfolder", "", "org/model (subfolder={})")],
)
def test_other_weights_of_one_model_stay_apart(small, tmp_path, cli, argument, folder, label):
    for step in ("early", "late"):
        run(oracle, MAIN_TASK, small, tmp_path, model_args={argument: folder + step})
    models = [found["model"] for found in report(cli, tmp_path)["datasets"][0]["runs"]]
    assert models == [label.format("early"), label.format("late")]


def test_the_papers_rows_and_peoples_labels_on_official(tmp_path, cli, monkeypatch):
    votes = {"error_annotation": {"Undetectable Error": 1}}
    records = [release_record(text, text.split()[3], "5", **votes) for text in passages(6)]
    records[0] |= {
        "dataset": "Wiki",
        "error_annotation": {"Undetectable Error": 1, "Factual Error": 1},
    }
    (tmp_path / "release.json").write_text(json.dumps(records))
    monkeypatch.setenv("BENEDECT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(RELEASE, "blob_id", blob_id(json.dumps(records).encode()))
    cli("fetch", "--file", tmp_path / "release.json")
    run(oracle, MAIN_TASK, "official", tmp_path / "logs")
    shown = cli("report", tmp_path / "logs", "--out", tmp_path / "out").out
    assert all(part in shown for part in ("GPT-4 Turbo (paper)", "78.3", "unpublished", "has 12"))
    figures = {path.stem for path in (tmp_path / "out").glob("*.svg")}
    assert {"classes-human", "detection-by-class-human", "detection-by-undetectable"} <= figures
    assert "classes-rule" not in figures
    cli("submit", tmp_path / "logs", "--out", tmp_path / "entries/a.json")
    assert (
        "Human (paper)" in cli("leaderboard", tmp_path / "entries", "--out", tmp_path / "site").out
    )


def test_never_overwrites_a_file_that_it_did_not_write(small, tmp_path, cli):
    run(oracle, MAIN_TASK, small, tmp_path / "logs", log_samples=False)
    (tmp_path / "index.html").write_text("my site")
    assert "index.html" in cli("report", tmp_path / "logs", "--out", tmp_path, fails=True).err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["index.html", "logs"]
    for _ in range(2):
        cli("report", tmp_path / "logs", "--out", tmp_path / "out")


def test_compare_shows_that_the_better_run_is_below_chance(matched, tmp_path, cli):
    run(lambda _: "", MAIN_TASK, matched, tmp_path / "a", "org/a")
    run(lambda r: "" if r.doc_id % 4 else oracle(r), MAIN_TASK, matched, tmp_path / "b", "org/b")
    shown = cli("compare", tmp_path / "a", tmp_path / "b").out
    assert ": 25.0%\nFloor: 50.0%\nChance: 50.0%\nB - A = +25.0" in shown
    found = json.loads(cli("compare", tmp_path / "a", tmp_path / "b", "--json").out)
    assert found["references"] == {"Floor": 0.5, "Chance": 0.5}


def test_compare(small, matched, tmp_path, cli):
    def blind_on_farms(request):
        return "Yes" if request.doc["domain"] == "farm" else oracle(request)

    run(blind_on_farms, MAIN_TASK, small, tmp_path / "a", "org/a")
    run(oracle, MAIN_TASK, small, tmp_path / "b", "org/b")
    found = json.loads(cli("compare", tmp_path / "a", tmp_path / "b", "--json").out)
    assert found["overall"]["value"] == 0.25
    assert found["overall"]["low"] > 0
    gaps = {name: test["value"] for name, test in found["metrics"].items()}
    assert gaps == {"accuracy": 0.25, "detection_rate": 0.5, "pair_accuracy": 0.5} | dict.fromkeys(
        ("false_alarm_rate", "generation_error"), 0
    )
    slices = {entry["slice"]: entry for entry in found["slices"]}
    assert (slices["farm"]["value"], slices["shop"]["value"], slices["shop"]["p"]) == (0.5, 0, 1)
    assert [row["right"] for row in found["flipped"]] == ["b"] * 20
    assert "B is better" in cli("compare", tmp_path / "a", tmp_path / "b").out
    assert "no difference" in cli("compare", tmp_path / "a", tmp_path / "a").out
    assert "holds 2 runs" in cli("compare", tmp_path, tmp_path / "b", fails=True).err
    run(oracle, MAIN_TASK, matched, tmp_path / "c")
    assert "different data" in cli("compare", tmp_path / "a", tmp_path / "c", fails=True).err
    run(lambda _: -1.0, "benedect_pairs", matched, tmp_path / "d")
    on_matched = json.loads(cli("compare", tmp_path / "d", tmp_path / "d", "--json").out)
    assert "operation" not in {entry["by"] for entry in on_matched["slices"]}  # all are swaps
