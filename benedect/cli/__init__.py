"""The `benedect` command. Commands import their work when they run, to keep `--help` quick."""

import io
import sys

import typer

from benedect.cli import annotate, build, compare, data, export, leaderboard, report, sweep
from benedect.cli.output import say
from benedect_data.exceptions import BenedectError

app = typer.Typer(
    help="Does a language model notice a wrong number? Build the data here, score with lm_eval.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    *(build.build, data.fetch, data.stats, export.export, report.report, compare.compare),
    *(sweep.sweep, leaderboard.submit, leaderboard.verify, leaderboard.leaderboard),
):
    app.command()(command)
app.add_typer(annotate.app, name="annotate")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # names and passages, in any locale
    try:
        app(prog_name="benedect")
    except BenedectError as error:
        say(f"Error: {error}")
        sys.exit(1)
    except OSError as error:
        say(f"Error: {error}. Check the path, its permissions and the free space.")
        sys.exit(1)
