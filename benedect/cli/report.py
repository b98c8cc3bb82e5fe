"""`benedect report`."""

import gc
from pathlib import Path
from typing import Annotated

import typer

from benedect.cli.output import JsonFlag, Labels, say, show, show_table, working
from benedect.render.formatting import to_json
from benedect_data.exceptions import BenedectError


def report(
    results: Annotated[
        list[Path],
        typer.Argument(help="lm-eval's results or Inspect's logs, and blind annotations."),
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the page, tables and figures here.")
    ] = None,
    task: Annotated[list[str] | None, typer.Option(help="Only this task. Can be repeated.")] = None,
    data: Annotated[
        str | None, typer.Option(help="The runs' data, for its newer labels or for annotations.")
    ] = None,
    label: Labels = None,
    as_json: JsonFlag = False,
) -> None:
    """Make the main table, and analyse runs as the paper does. No model is needed."""
    from benedect.analysis.logs import read_logs, take_classes_from
    from benedect.annotation.baseline import human_runs
    from benedect.annotation.sheet import is_sheet, read_sheet, sheets_in
    from benedect.report.assembly import Report
    from benedect_data.named import resolve

    # The answers make no cycles, and looking for some would take a quarter of the time.
    gc.set_threshold(100_000)
    editions = [resolve(data)] if data else []
    with working("Reading the answers"):
        sheets = [read_sheet(f) for path in results for f in sheets_in(path) if is_sheet(f)]
        paths = [path for path in results if not is_sheet(path)]
        logs = read_logs(paths, task or (), required=not sheets, labels=label or ())
        runs = logs.runs + human_runs(sheets, editions, logs.notes)
        if not any(run.scores for run in runs):
            raise BenedectError("There is nothing to report. " + " ".join(logs.notes))
        for edition in editions:
            take_classes_from(edition, runs)
        made = Report(runs, logs.notes)
    if out:
        with working("Writing the report"):
            made.write(out)
    if as_json:
        print(to_json(made.as_json()))
    else:
        for table in made.main_tables(is_brief=True).values():
            show_table(table)
        show()
        for section in made.sections:
            show("\n".join([f"Data: {section.title}", *section.summary, section.baselines]))
            show("\nWeakest slices")
            for model, _, findings in section.cards:
                show("\n  ".join([f"{model.name}:", *findings.lines()]))
            for table in section.terminal_tables:
                show_table(table)
            show()
        for note in made.notes:
            say(f"Note: {note}")
    if out:
        say(f"Wrote {out / 'index.html'}, with the main table, the figures and the data beside it.")
