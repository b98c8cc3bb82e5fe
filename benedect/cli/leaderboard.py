"""`benedect submit`, `verify` and `leaderboard`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from benedect.analysis.keys import without_keys
from benedect.cli.output import JsonFlag, say, show, show_table, working
from benedect.render.formatting import to_json, with_interval
from benedect_data.exceptions import BenedectError
from benedect_data.text.printable import one_line

if TYPE_CHECKING:
    from benedect.analysis.runs import Run
    from benedect_scoring.metrics import Metric

DataOption = Annotated[
    list[str] | None, typer.Option(help="Data that is not one of the named sets. Can be repeated.")
]


def submit(
    results: Annotated[Path, typer.Argument(help="One model's runs, with their samples.")],
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="The submission to write: .json or .json.gz.")
    ],
    task: Annotated[list[str] | None, typer.Option(help="Only this task. Can be repeated.")] = None,
    name: Annotated[str | None, typer.Option(help="The model's name on the leaderboard.")] = None,
    model_card: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also put the scores in this README.md.")
    ] = None,
    eval_results: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Also put the scores in this model's .eval_results."),
    ] = None,
    hub_dataset: Annotated[
        str | None, typer.Option(metavar="OWNER/NAME", help="The data's id, for --eval-results.")
    ] = None,
    every_eval_ever: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the scores in that schema.")
    ] = None,
    partial: Annotated[
        bool, typer.Option("--partial", help="Allow a run with --limit. It is ranked apart.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Pack a run's answers and scores into one file that anyone can verify."""
    from benedect.analysis.cautions import cautions_of
    from benedect.analysis.logs import read_logs
    from benedect.leaderboard.exports import Exports
    from benedect.leaderboard.submission import make_submission
    from benedect.leaderboard.submission_file import MAX_PLAIN_BYTES, write_submission
    from benedect.outputs import write_file

    exports = Exports(model_card, eval_results, hub_dataset, every_eval_ever)
    with working("Reading the answers"):
        logs = read_logs([results], task or ())
        submission, rows = make_submission(logs, name, partial)
    files = exports.files(submission, logs, beside=out)
    with working(f"Writing {out.name}"):
        is_compressed = write_submission(submission, rows, out)
    for path, content in files.items():
        write_file(path, content)
        say(f"Wrote the scores to {path}.")
    for note in logs.notes:
        say(f"Note: {note}")
    if is_compressed and out.suffix.lower() != ".gz":
        say(f"Note: it holds over {MAX_PLAIN_BYTES >> 20} MiB, so {out} is compressed with gzip.")
    if as_json:
        fields = submission.model_dump()
        for run in logs.runs:
            fields["tasks"][run.task]["cautions"] = cautions_of(run)
        print(to_json(fields))
        return
    about = f"{submission.model} on {submission.signature}, tasks: {len(logs.runs)}"
    show(f"Wrote {without_keys(str(out))}: {about}")
    for run in logs.runs:
        _show_score(run, cautions_of(run))


def _show_score(run: "Run", remarks: list[str]) -> None:
    from benedect.analysis.cautions import version_notes
    from benedect.analysis.columns import Result
    from benedect.leaderboard.horizons import horizon_sentence
    from benedect.leaderboard.token_claims import CLAIM_NOTE

    def score(metric: "Metric") -> str:
        return f"{metric.name} {with_interval(*run.scores[metric.name][:3], shown=metric.format)}"

    partial = f", on only {run.docs_scored:,} of {run.docs_in_data:,} docs" * run.is_partial
    about = ", ".join([f"task version {run.task_version}", *run.mode])
    show(f"  {run.task}: {score(run.kind.headline)}, {about}{partial}")
    if horizon := horizon_sentence(run):
        show(f"    {horizon}")
    if over_attempts := Result([run]).over_attempts:
        show(f"    Of {run.attempts} attempts: {', '.join(map(score, over_attempts))}")
    if run.tokens:
        show(f"    {score(run.kind.answer_tokens)}. {CLAIM_NOTE}")
    for remark in (*version_notes(run), *remarks):
        show(f"    {remark}")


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
        entries = verification.verify(file, editions)
    objections = [f"{entry.run.task}: {entry.objection}" for entry in entries if entry.objection]
    first, is_verified = entries[0].run, not objections
    if as_json:
        about = {"model": first.model, "signature": first.data.signature, "verified": is_verified}
        tasks = {e.run.task: {k: v._asdict() for k, v in e.run.scores.items()} for e in entries}
        checks = {entry.run.task: entry.as_json() for entry in entries}
        print(to_json({**about, "tasks": tasks, "checks": checks}))
    else:
        show(
            f"{'Verified' if is_verified else 'Recomputed'}: {first.name} on {first.data.signature}"
        )
        for entry in entries:
            _show_score(entry.run, entry.remarks)
    if not is_verified:
        others = f" See also its other {len(objections) - 1} tasks." * (len(objections) > 1)
        raise BenedectError(f"{file} does not verify. {objections[0]}{others}")


def leaderboard(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder of submissions.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Write the pages and Markdown here.")],
    data: DataOption = None,
    rank_on: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The data to rank on. Without it, provable comes first."),
    ] = None,
    submit_to: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help="Where visitors hand in submissions. An https: or mailto: address becomes a link.",
        ),
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Verify every submission in a folder, and rank those that pass."""
    from benedect.analysis.logs import mark_other_labels
    from benedect.analysis.older_logs import failure_caution
    from benedect.leaderboard import verification
    from benedect.leaderboard.board import divisions_of
    from benedect.leaderboard.entrants import without_duplicates
    from benedect.leaderboard.joining import Address
    from benedect.leaderboard.site import write_site
    from benedect_data.named import resolve

    address = Address.of(submit_to)
    editions = [resolve(given) for given in data or []]
    entries: list[verification.Entry] = []
    refused: dict[str, str] = {}

    def leave_out(path: Path, reason: str) -> None:
        name = without_keys(path.name)
        refused[name] = f"{refused.get(name, '')} {without_keys(reason)}".lstrip()
        say(f"Left out: {one_line(reason)}")

    for path in sorted(folder.glob("*")):
        if not path.name.lower().endswith((".json", ".json.gz")):
            continue
        try:
            if path.is_symlink():
                raise BenedectError(f"{path} is a link, which could point anywhere. Copy the file.")
            with working(f"Verifying {path.name}"):
                found = verification.verify(path, editions)
        except BenedectError as error:
            leave_out(path, str(error))
            continue
        for entry in found:
            if failure := failure_caution(entry.run):
                leave_out(path, f"{entry.run.task} of {path}: {failure}")
            else:
                entries.append(entry)
    if not entries:
        raise BenedectError(
            f"{folder} has no submission that verifies. `benedect submit` makes one."
        )
    mark_other_labels(entry.run for entry in entries)
    entries, duplicates = without_duplicates(entries)
    for file, counted in duplicates.items():
        say(f"Counted once: {one_line(file)} repeats {one_line(counted)}.")
    with working("Ranking"):
        divisions = divisions_of(entries, rank_on)
        write_site(divisions, out, address)
    if as_json:
        board = {
            "front_pages": [division.as_json() for division in divisions],
            "tables": [own.as_json() for division in divisions for own in division.task_rankings],
        }
        print(to_json({**board, "refused": refused, "duplicates": duplicates}))
    else:
        for division in divisions:
            show(f"\n{division.title}. {division.remark}")
            for table in division.tables:
                show_table(table)
    say(f"Wrote {out / 'index.html'}, a page for each model, and leaderboard.md.")
    if not address.text:
        say("Note: it gives visitors no address for their submissions. Add one with --submit-to.")
