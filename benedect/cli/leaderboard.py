"""`benedect submit`, `verify` and `leaderboard`."""

from pathlib import Path
from typing import Annotated

import typer

from benedect.cli.output import JsonFlag, say, show, show_table, working
from benedect.formatting import to_json, with_interval
from benedect_data.errors import BenedectError

DataOption = Annotated[
    list[str] | None, typer.Option(help="Data that is not one of the named sets. Can be repeated.")
]


def submit(
    results: Annotated[Path, typer.Argument(help="One model's whole run, with --log_samples.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The submission to write.")],
    task: Annotated[list[str] | None, typer.Option(help="Only this task. Can be repeated.")] = None,
    name: Annotated[str | None, typer.Option(help="The model's name on the leaderboard.")] = None,
    model_card: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also put the scores in this README.md.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Pack a run's answers and scores into one file that anyone can verify."""
    from benedect.analysis.logs import read_logs
    from benedect.leaderboard.model_card import card_with_scores
    from benedect.leaderboard.submission import make_submission, write_submission
    from benedect_data import atomic

    with working("Reading the answers"):
        logs = read_logs([results], task or ())
        submission = make_submission(logs, name)
    card = card_with_scores(submission, model_card) if model_card else ""
    write_submission(submission, out)
    if model_card:
        atomic.write_file(model_card, card)
    for note in logs.notes:
        say(f"Note: {note}")
    if as_json:
        print(to_json(submission.model_dump(exclude={"tasks": {"__all__": {"rows"}}})))
    else:
        show(f"Wrote {out}: {submission.model} on {submission.signature}, tasks: {len(logs.runs)}")


def verify(
    file: Annotated[Path, typer.Argument(help="A submission.")],
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Recompute a submission's scores from its answers, and refuse it if anything is off."""
    from benedect.leaderboard import verification
    from benedect_data.named import resolve

    editions = [resolve(given) for given in data or []]
    with working("Reading the answers"):
        runs = verification.verify(file, editions)
    if as_json:
        tasks = {run.task: {k: v._asdict() for k, v in run.scores.items()} for run in runs}
        print(to_json({"model": runs[0].model, "signature": runs[0].signature, "tasks": tasks}))
        return
    show(f"Verified: {' '.join(runs[0].model.split())} on {runs[0].signature}")
    for run in runs:
        show(f"  {run.task}: accuracy {with_interval(*run.accuracy[:3])}")


def leaderboard(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder of submissions.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Write the page and Markdown here.")],
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Verify every submission in a folder, and rank those that pass."""
    from benedect.leaderboard import board, verification
    from benedect_data.named import resolve

    editions = [resolve(given) for given in data or []]
    runs, refused = [], {}
    for path in sorted(path for path in folder.glob("*") if path.suffix.lower() == ".json"):
        try:
            if path.is_symlink():
                raise BenedectError(f"{path} is a link, which could point anywhere. Copy the file.")
            with working(f"Verifying {path.name}"):
                runs += verification.verify(path, editions)
        except BenedectError as error:
            refused[path.name] = str(error)
            say(f"Left out: {error}")
    if not runs:
        raise BenedectError(
            f"{folder} has no submission that verifies. `benedect submit` makes one."
        )
    standings = board.standings(runs)
    tables = [standing.table() for standing in standings]
    board.write_board(tables, out)
    if as_json:
        print(
            to_json({"tables": [standing.as_json() for standing in standings], "refused": refused})
        )
    else:
        for table in tables:
            show_table(table)
    say(f"Wrote {out / 'index.html'} and leaderboard.md.")
