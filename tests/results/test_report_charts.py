"""The report's charts, and that each measure has one value wherever it stands."""

import json
import re
from dataclasses import replace
from statistics import fmean

import pytest
from drawn_runs import FLOORS, LOCATE, drawn, lines, provable

from benedect.render.colours import colour_of
from benedect.render.formatting import percent
from benedect.render.slice_drawing import draw_slices
from benedect.report.assembly import Report
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import MAIN_TASK


def bad_at_sums(doc):
    return 0.1 if doc["family"] == "sum" else 0.95


@pytest.fixture(scope="module")
def report():
    runs = [drawn("org/best", task, alarms=0.02) for task in (SUITE_TASK, LOCATE)]
    runs += [
        drawn("org/weak", task, bad_at_sums, 0.1, mumbles=0.07) for task in (SUITE_TASK, LOCATE)
    ]
    return Report(runs, [])


@pytest.fixture(scope="module")
def written(report, tmp_path_factory):
    out = tmp_path_factory.mktemp("report")
    report.write(out)
    return out


def chart_in(section, name):
    return next(chart for chart in section.charts if chart.name == name)


def test_tables_charts_and_json_agree(report):
    (section,), found = report.sections, report.as_json()
    for run, table in zip(report.runs[2:], section.metric_tables, strict=True):
        task, scores = run.task.removeprefix("benedect_"), run.scores
        cells = dict(zip(table.header, table.rows[1], strict=True))
        (bar,) = (
            bar
            for bar in chart_in(section, "detection-by-size").bars
            if (bar.model, bar.task, bar.is_false_alarm) == (run.name, task, True)
        )
        assert (bar.value, bar.low, bar.high) == scores["false_alarm_rate"][:3]
        assert cells["False alarms"].text == percent(bar.value)
        in_main = found["main_table"]["rows"][1]["cells"][f"{task} on drawn"]
        assert in_main["unreadable"] == scores["generation_error"].value
    # A plain share of the suite's rows would have been another number.
    flagged = [a.label == "error" for a in report.runs[2].answers if not a.is_error]
    assert percent(fmean(flagged)) != percent(report.runs[2].scores["false_alarm_rate"].value)


def test_a_finding_has_the_value_of_its_bar(report):
    (section,) = report.sections
    bars = {(b.model, b.task, b.category): b for b in chart_in(section, "accuracy-by-family").bars}
    suite, locate = section.cards[1].findings.weaknesses
    for task, own in (("suite", suite), ("locate", locate)):
        bar = bars["org/weak", task, "sum"]
        assert (*own.score[:3], own.answers) == (bar.value, bar.low, bar.high, bar.answers)


def test_a_share_is_rounded_alike_in_every_table():
    run = drawn("m", MAIN_TASK, mumbles=0.1, rows=72)
    for size in range(40, 72, 4):
        report = Report([replace(run, answers=run.answers[:size])], [])
        outcomes = report.sections[0].tables[0]
        shares = report.as_json()["datasets"][0]["runs"][0]["cells"].values()
        assert list(map(str, outcomes.rows[0][4:])) == list(map(percent, shares))


def test_each_task_has_one_floor_whichever_log_comes_first():
    old = FLOORS.model_copy(update={"version": 1, "magnitudes": 0.547, "locate": None})
    alone = Report([drawn("old", LOCATE, floors=old, rows=40)], [])
    assert "Floor" not in alone.as_json()["main_table"]["references"]
    assert "too old to hold this task's floor" in alone.sections[0].summary[0]
    report = Report(
        [drawn("old", LOCATE, floors=old, rows=40), drawn("new", SUITE_TASK, rows=40)], []
    )
    floors = report.as_json()["main_table"]["references"]["Floor"]
    assert floors == {"suite on drawn": 0.588, "locate on drawn": 0.512}
    assert "is 58.8% in suite and 51.2% in locate." in report.sections[0].baselines


def test_charts_are_sorted_and_have_something_to_compare(report):
    (section,) = report.sections
    assert all(len(chart.categories) > 1 for chart in section.charts)
    assert "detection-by-operation" not in {chart.name for chart in section.charts}
    assert chart_in(section, "accuracy-by-family").rows[0] == "sum"
    by_size = chart_in(section, "detection-by-size")
    assert by_size.rows[:2] == ["under 5%", "5% to 25%"]
    assert by_size.rows[-1] == "false alarms: correct rows"
    assert [panel.task for panel in by_size.panels] == ["suite", "locate"]
    first, rest = (by_relation := chart_in(section, "accuracy-by-relation")).parts
    assert len(first.rows) == 10 and first.rows + rest.rows == by_relation.rows


@pytest.mark.slow
def test_a_model_keeps_its_colour_between_datasets(tmp_path):
    assert len(set(map(colour_of, range(60)))) == 60
    runs = [drawn(f"m{i}", LOCATE, lambda _, i=i: 1 - i / 8, rows=120) for i in range(8)]
    report = Report([*runs, drawn("m7", MAIN_TASK, edition=provable(4), rows=120)], [])
    first, second = report.sections
    assert second.colours == {"m7": first.colours["m7"]} and len(set(first.colours.values())) == 8
    draw_slices(second.figures[0], second.name, report.main.colours, tmp_path / "figure")
    svg = (tmp_path / "figure.svg").read_text()
    assert [name for name, colour in first.colours.items() if colour in svg] == ["m7"]
    assert {first.id, second.id} == {"on-drawn-1", "on-drawn-2"}


@pytest.mark.slow
def test_the_files_agree(written):
    (data,) = json.loads((written / "report.json").read_text())["datasets"]
    slices, scores = lines(written / "slices.csv"), lines(written / "scores.csv")
    values = [bar["value"] for chart in data["charts"] for bar in chart["bars"]]
    assert [float(line["value"]) for line in slices] == values
    alarms = {s["value"] for s in slices if s["category"] == "correct rows"}
    assert alarms == {s["value"] for s in scores if s["metric"] == "false_alarm_rate"}
    unreadable = {s["value"] for s in scores if s["metric"] == "generation_error"}
    main = lines(written / "main-table.csv")[:2]
    assert unreadable == {row[key] for row in main for key in row if key.endswith("unreadable")}


def test_the_page_leads_with_the_findings(written, visit):
    page = visit(written / "index.html", width=1440)
    assert page.texts("h2")[:3] == ["What was found", "Contents", "Scores on BeNEDect"]
    assert not re.search("[0-9a-f]{12}", " ".join(page.texts("h1, h2, h3, summary")))
    assert page.evaluate("document.querySelector('#answers').offsetTop") < 2700
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((e) => e.id)")
    targets = page.evaluate("[...document.querySelectorAll('nav a')].map((e) => e.hash.slice(1))")
    assert len(set(ids)) == len(ids) and set(targets) <= set(ids)
    page.click(".weaknesses a")
    assert (page.query["model"], page.query["family"]) == ("org/weak", "sum")


def test_a_bar_is_as_long_as_its_value(report, written, visit):
    page, chart = visit(written / "index.html"), chart_in(report.sections[0], "detection-by-size")
    page.click("summary", chart.title)
    bars = [bar for panel in chart.panels for row in panel.rows.values() for bar in row]
    lengths = [
        fill.size["width"] / track.size["width"]
        for fill, track in zip(page.all(".fill"), page.all(".track"), strict=True)
    ]
    assert lengths == pytest.approx([bar.value for bar in bars], abs=0.02)
    assert page.texts(".bar") == [percent(bar.value) for bar in bars]
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
