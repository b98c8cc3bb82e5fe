import csv
import json
import random
import re
import subprocess

import pytest
from support import oracle, program, prompt_of, right_on, run

from benedect.render.latex import to_latex
from benedect.render.tables import Cell, Table
from benedect_data.dataset.floors import looks_wrong
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK, PROMPT_TASKS
from benedect_scoring.version import TASK_VERSION

# The page and the type of the ACL's style.
ACL = r"""\documentclass[11pt,a4paper,twocolumn]{article}
\usepackage[margin=2.5cm,columnsep=0.6cm]{geometry}\usepackage[T1]{fontenc}
\usepackage{times,booktabs}\begin{document}Text.\input{table}\end{document}"""


def main_table(cli, *arguments):
    found = json.loads(cli("report", *arguments, "--json").out)["main_table"]
    return found, {row["model"]: row["cells"] for row in found["rows"]}


def compiled(latex, folder):
    """The text of the PDF. Nothing may stick out of its column or its page."""
    (folder / "table.tex").write_text(latex, encoding="utf-8")
    (folder / "paper.tex").write_text(ACL)
    options = ("-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape")
    done = subprocess.run([program("pdflatex"), *options, "paper"], cwd=folder, capture_output=True)
    log = done.stdout.decode(errors="replace")
    assert done.returncode == 0, log[-1500:]
    assert not re.findall("Overfull.*|Float too large.*", log)
    return subprocess.check_output([program("pdftotext"), "paper.pdf", "-"], cwd=folder, text=True)


@pytest.fixture(scope="module")
def logs(small, matched, tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    models = {
        "HuggingFaceTB/SmolLM2-135M-Instruct": right_on(0.5),
        "org/best": oracle,
        "org/close": lambda request: oracle(request) if request.doc_id else "<think>Hmm, so",
    }
    for name, model in models.items():
        for data in (matched, small):
            run(model, SUITE_TASK, data, folder / name.partition("/")[2], name)
    run(oracle, MAIN_TASK, small, folder / "best", "org/best", limit=20)
    return folder


def test_the_report_opens_with_a_row_for_each_model(logs, small, tmp_path, cli):
    found, rows = main_table(cli, logs)
    columns = ["suite on matched", "suite on small", "zero_correct on small"]
    assert list(found["columns"]) == columns
    assert list(rows) == ["org/best", "org/close", "HuggingFaceTB/SmolLM2-135M-Instruct"]
    assert [cells["suite on small"]["is_best"] for cells in rows.values()] == [True, True, False]
    assert not rows["org/best"]["zero_correct on small"]["is_best"]  # it has no rival
    close = rows["org/close"]["suite on small"]
    assert close["unreadable"] == close["cut_off"] == pytest.approx(1 / 4 / 24)  # of one prompt
    assert close["strict"] == close["value"] < 1
    assert found["references"]["Floor"]["suite on matched"] == 0.5
    assert found["references"]["Floor"]["suite on small"] > 0.5
    assert "People (paper)" not in found["references"]
    for part in (*(c["signature"] for c in found["columns"].values()), f"version {TASK_VERSION}"):
        assert part in found["caption"]
    assert "20 of 80 passages" in found["caption"]

    shown = cli("report", logs, "--out", tmp_path).out
    assert shown.lstrip().startswith("Scores on BeNEDect")
    assert "| org/best | **100.0** \\[" in (tmp_path / "main-table.md").read_text()
    with (tmp_path / "main-table.csv").open(encoding="utf-8-sig") as file:
        sheet = {row["model"]: row for row in csv.DictReader(file)}
    assert float(sheet["org/close"]["suite on small: low"]) == close["low"]
    assert sheet["Chance"]["suite on small"] == "0.5"


def test_a_score_from_many_unreadable_answers_is_marked_everywhere(small, tmp_path, cli):
    run(lambda request: oracle(request) * (request.doc_id % 2), MAIN_TASK, small, tmp_path / "run")
    caution = "50.0% of answers are unreadable"
    assert "50.0* [" in cli("report", tmp_path / "run").out
    assert caution in cli("submit", tmp_path / "run", "--out", tmp_path / "entries/a.json").out
    cli("leaderboard", tmp_path / "entries", "--data", small, "--out", tmp_path / "site")
    board = (tmp_path / "site/leaderboard.md").read_text()
    assert r"50.0\*" in board
    assert caution in board


@pytest.mark.slow
def test_the_latex_compiles_and_fits_one_column(logs, tmp_path, cli):
    cli("report", logs, "--task", SUITE_TASK, "--out", tmp_path / "out")
    latex = (tmp_path / "out/main-table.tex").read_text()
    assert latex.startswith(r"\begin{table}")
    assert "SmolLM2-135M-Instruct" in compiled(latex, tmp_path)
    assert "Every prompt of the suite" in compiled(
        (tmp_path / "out/tables.tex").read_text(), tmp_path
    )


def test_three_ordinary_scores_fit_one_column(tmp_path):
    header = ["Model", "suite on provable", "suite on public", "locate on provable"]
    row = ["HuggingFaceTB/SmolLM2-135M-Instruct", *[Cell("50.0", "[42.9, 57.1]", is_best=True)] * 3]
    latex = to_latex(Table("Title", header, [row]))
    assert latex.startswith(r"\begin{table}")
    assert "HuggingFaceTB/" in compiled(latex, tmp_path)


@pytest.mark.parametrize(
    ("models", "columns", "name", "floats"),
    [
        (4, 1, "meta-llama/Meta-Llama-3-8B-Instruct", {"table"}),
        (4, 6, "meta-llama/Meta-Llama-3-8B-Instruct", {"table*"}),
        (3, 2, r"W&M_100% #1 {$x^2$} ~\input{a} <b>|[c] --d é", {"table"}),
        (3, 2, "W" * 200, {"table"}),
        (70, 23, "org/a-model", {"table*"}),
    ],
)
def test_a_table_of_any_shape_fits(tmp_path, models, columns, name, floats):
    header = ["Model", *(f"few_correct_step_cot_yn on provable-{n}k" for n in range(columns))]
    cells = [Cell(f"{n}.7‡†*", "[100.0, 100.0]", is_best=True) for n in range(columns)]
    latex = to_latex(Table("Title", header, [[f"{name} r{n}", *cells] for n in range(models)]))
    assert set(re.findall(r"\\begin\{(table\*?)\}", latex)) == floats
    text = compiled(latex, tmp_path)
    assert text.count("[100.0, 100.0]") == models * columns
    assert sorted(set(name) - set(text)) == []


@pytest.mark.slow
def test_the_24_prompts_fold_into_their_mean(small, tmp_path, cli):
    def helped_by_shots(request):
        return oracle(request) if "few" in request.task_name else "Yes"

    run(helped_by_shots, list(PROMPT_TASKS), small, tmp_path / "full", "org/full")
    run(right_on(0.4), SUITE_TASK, small, tmp_path / "suite", "org/suite")
    found, rows = main_table(cli, tmp_path)
    assert list(found["columns"]) == ["suite on small", "zero_correct on small"]
    mean = rows["org/full"]["suite on small"]
    assert mean["value"] == pytest.approx((16 + 8 * 0.5) / 24)
    assert mean["is_best"] and not rows["org/suite"]["suite on small"]["is_best"]
    assert "The mean of the 24 full tasks" in found["caption"]

    cli("submit", tmp_path / "full", "--out", tmp_path / "entries/full.json")
    cli("submit", tmp_path / "suite", "--out", tmp_path / "entries/suite.json")
    board = ("leaderboard", tmp_path / "entries", "--out", tmp_path / "site", "--data", small)
    (front,) = json.loads(cli(*board, "--json").out)["front_pages"]
    assert [(m["model"], m["rank_range"]) for m in front["models"]] == [
        ("org/full", [1, 1]),
        ("org/suite", [2, 2]),
    ]
    for samples in tmp_path.glob("full/*/samples_*"):
        samples.unlink()
    from_results = main_table(cli, tmp_path / "full")[1]["org/full"]["suite on small"]
    assert from_results["value"] == pytest.approx(mean["value"])
    assert from_results["stderr"] >= mean["stderr"]


def test_strict_is_the_papers_reading_even_where_it_was_not_logged(small, tmp_path, cli):
    def in_prose(request):
        return "That cannot be right." if request.doc["is_error"] else "Yes"

    run(in_prose, MAIN_TASK, small, tmp_path, "org/logged")
    run(in_prose, MAIN_TASK, small, tmp_path, "org/bare", predict_only=True)
    figures = [cells["zero_correct on small"] for cells in main_table(cli, tmp_path)[1].values()]
    assert [(own["value"], own["strict"]) for own in figures] == [(1, 0.5)] * 2


def test_one_model_asked_in_two_ways_is_one_row_but_other_weights_are_not(small, tmp_path, cli):
    run(oracle, SUITE_TASK, small, tmp_path, apply_chat_template=True)
    run(oracle, MAIN_TASK, small, tmp_path)
    assert [len(cells) for cells in main_table(cli, tmp_path)[1].values()] == [2]
    run(oracle, "benedect_zero", small, tmp_path, model_args={"subfolder": "early"})
    assert set(main_table(cli, tmp_path)[1]) == {"org/model", "org/model (subfolder=early)"}


def test_a_lucky_short_run_takes_no_bold_from_a_whole_one(small, tmp_path, cli):
    run(oracle, MAIN_TASK, small, tmp_path, "org/lucky", limit=4)
    run(right_on(0.9), MAIN_TASK, small, tmp_path, "org/good")
    run(right_on(0.4), MAIN_TASK, small, tmp_path, "org/weak")
    rows = main_table(cli, tmp_path)[1]
    assert [cells["zero_correct on small"]["is_best"] for cells in rows.values()] == [1, 1, 0]
    assert re.search(r"org/lucky +100.0† ", cli("report", tmp_path).out)


def test_labels(logs, cli):
    labels = ("--label", f"{logs}/best=Ours (lr=1e-4)", "--label", "smollm2-135m-instruct = Smol")
    assert list(main_table(cli, logs, *labels)[1]) == ["Ours (lr=1e-4)", "org/close", "Smol"]
    assert (
        "B: Smol on"
        in cli(
            "compare", *sorted(logs.glob("[cS]*/*/results*"), reverse=True)[::2], *labels[2:]
        ).out
    )
    for wrong, message in [
        (["nobody=X"], "org/close"),
        (["org/best"], "RUN=NAME"),
        (["org/best=org/close"], "would be two runs"),
        (["org/best=X", f"{logs}/best=Y"], "both 'X' and 'Y'"),
    ]:
        options = [part for label in wrong for part in ("--label", label)]
        assert message in cli("report", logs, *options, fails=True).err


@pytest.mark.slow
def test_a_model_that_reads_only_the_number_is_found_out(cli, matched, tmp_path):
    def blind(request):
        return prompt_of(request).answer({"is_error": looks_wrong(request.doc["number"])})

    def coin(request):
        return random.Random(request.doc["id"]).choice(["Yes", "No"])

    for model in (blind, coin, oracle):
        run(model, MAIN_TASK, "public", tmp_path / "paper", model.__name__, limit=1200)
    (found,) = json.loads(cli("report", tmp_path / "paper", "--json").out)["datasets"]
    (chart,) = [chart for chart in found["charts"] if "gives-away" in chart["name"]]
    bars = {(bar["series"].partition(",")[0], bar["category"]): bar for bar in chart["bars"]}
    assert bars["blind", "given away"]["low"] > 0.75
    assert bars["blind", "the rest"]["high"] < 0.6
    assert bars["The number alone", "the rest"]["value"] <= 0.5
    for part in ("given away", "the rest"):
        assert bars["oracle", part]["value"] == 1
        assert bars["coin", part]["value"] == pytest.approx(0.5, abs=0.06)
    assert sum(bars["oracle", part]["n"] for part in ("given away", "the rest")) == 1200
    run(blind, MAIN_TASK, matched, tmp_path / "matched")
    assert "gives away" not in cli("report", tmp_path / "matched").out
