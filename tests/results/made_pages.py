"""A report and a leaderboard of three models, made once in a process."""

from functools import cache

from support import right_on, run

from benedect.analysis.logs import read_logs
from benedect.leaderboard.board import divisions_of
from benedect.leaderboard.site import write_site
from benedect.leaderboard.submission import make_submission
from benedect.leaderboard.submission_file import write_submission
from benedect.leaderboard.verification import verify
from benedect.report.assembly import Report
from benedect_data.named import resolve
from benedect_scoring.kinds.suite import SUITE_TASK

HOSTILE = (
    "=1+1 </script><img src=x onerror=\"document.title='hacked'\"> \\input{x} $_{ \x1b[2J [red]"
)
BEST, LONG = "HuggingFaceTB/best_of-2.5-8B", "org/a-long-name-8b-" + "x" * 60


@cache
def pages_of(data, base):
    """`before` is the leaderboard without the best model."""
    folder, entries = base / "made-pages", []
    for index, (name, share) in enumerate(
        {LONG: 0.5, HOSTILE.replace("/", ""): 0.8, BEST: 1}.items()
    ):
        logs, file = folder / f"logs/{index}", folder / f"{index}.json"
        run(right_on(share), SUITE_TASK, data, logs, name)
        if name == BEST:
            write_site(divisions_of(entries, None), folder / "before")
        else:
            run(lambda _: "Wrong: none", "benedect_locate", data, logs, name)
        write_submission(*make_submission(read_logs([logs]), None, False), file)
        entries += verify(file, [resolve(data)])
    Report(read_logs([folder / "logs"]).runs, ["A note."]).write(folder / "report")
    write_site(divisions_of(entries, None), folder / "site")
    return folder
