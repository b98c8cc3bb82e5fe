"""From the runs that a user names to their sweeps, and where each keeps its scores."""

import re
from contextlib import suppress
from pathlib import Path

from benedect.sweep import layout, store
from benedect.sweep.older_formats import OutdatedSweep, RecordOfAnyFormat, is_outdated
from benedect.sweep.run_comparison import require_comparable
from benedect.sweep.sources import SCORES_FOLDER, Folder, Source
from benedect.sweep.sweep import Options, Sweep
from benedect_data.exceptions import BenedectError

_COMPARISON_FOLDER = Path("benedect-comparison")
_REPOSITORY = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)?")


def plan(runs: list[str], out: Path | None, options: Options) -> tuple[dict[str, Sweep], Path]:
    """The sweeps by their labels, checked before any is run, and the folder for the summary."""
    if not options.revisions and (options.every or options.delete_downloads):
        raise BenedectError("--every and --delete-downloads are for the Hub. Pass --revisions too.")
    if options.revisions and all(Path(run).exists() for run in runs):
        raise BenedectError(
            f"--revisions is for a model on the Hub, and {runs[0]} is a folder here. "
            "Leave it out, or run the command in another folder."
        )
    sweeps = {}
    for label, run in zip(_labels(runs), runs, strict=True):
        own = _own_folder(run, options)
        if out is None or own == Path(run):  # which is a folder of finished scores
            sweeps[label] = _open(run, own, options)
        elif len(runs) == 1:
            sweeps[label] = _open(run, out, options)
        else:
            folder = out / label.replace("/", "--")
            is_repeated = (out / "sweep.csv").exists() and not store.holds_records(folder)
            sweeps[label] = _reopen(run, own, options, is_repeated) or _open(run, folder, options)
    require_comparable({label: sweep.settings for label, sweep in sweeps.items()})
    for sweep in sweeps.values():
        sweep.check()
    return sweeps, out or (_COMPARISON_FOLDER if len(runs) > 1 else sweep.out)


def _is_on_hub(run: str, options: Options) -> bool:
    return bool(options.revisions and _REPOSITORY.fullmatch(run)) and not Path(run).exists()


def _own_folder(run: str, options: Options) -> Path:
    if _is_on_hub(run, options):
        return Path(SCORES_FOLDER, run.replace("/", "--"))
    is_finished = store.holds_records(Path(run)) and not layout.find_checkpoints(Path(run))[0]
    return Path(run) if is_finished else Path(run, SCORES_FOLDER)


def _open(run: str, out: Path, options: Options) -> Sweep:
    source: Source
    if _is_on_hub(run, options):
        from benedect.sweep.revisions import Revisions

        scratch = out / ".downloads" if options.delete_downloads else None
        source = Revisions(run, str(options.revisions), options.every or 1, scratch)
    else:
        source = Folder(Path(run), out)
    records = store.read_records(out, RecordOfAnyFormat)
    kind = OutdatedSweep if any(map(is_outdated, records)) else Sweep
    return kind(source, out, options, records)


def _reopen(run: str, out: Path, options: Options, is_repeated: bool) -> Sweep | None:
    """If `out` has scores that fit the options. A new --out asks for today's task version."""
    if store.holds_records(out):
        with suppress(BenedectError):
            sweep = _open(run, out, options)
            sweep.check()
            if not isinstance(sweep, OutdatedSweep) or is_repeated or not sweep.source.checkpoints:
                return sweep
    return None


def _labels(runs: list[str]) -> list[str]:
    """The shortest ends of their paths that tell them apart."""
    paths = [Path(run).resolve() for run in runs]
    parts = [(path.parent if path.name == SCORES_FOLDER else path).parts for path in paths]
    for length in range(1, max(map(len, parts)) + 1):
        labels = ["/".join(own[-length:]) for own in parts]
        if len(set(labels)) == len(runs):
            return labels
    raise BenedectError("The same run is named twice. Name each once.")
