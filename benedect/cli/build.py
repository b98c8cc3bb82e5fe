"""`benedect build`."""

import re
import secrets
import shlex
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from benedect.cli.editions import refuse, show_edition
from benedect.cli.output import JsonFlag, say, show, working
from benedect_data.exceptions import BenedectError

if TYPE_CHECKING:
    from benedect_data.documents.real.findings import FileFindings


class Errors(str, Enum):
    paper = "paper"
    matched = "matched"
    provable = "provable"


def build(
    out: Annotated[Path, typer.Argument(help="The dataset folder to write.")],
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="DATA",
            help="Reuse this data's text, or write new text like that of provable or ledger.",
        ),
    ] = None,
    corpus: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=PATH", help="A domain's file or folder. Repeat it for more."),
    ] = None,
    text_column: Annotated[str | None, typer.Option(help="The column that holds the text.")] = None,
    pairs_per_domain: Annotated[
        int | None,
        typer.Option(
            min=1,
            help="Default: 1,000 from a corpus or the public text; all that other data gives.",
        ),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(
            help="Another seed gives other errors. Default: a random one where --from gives a "
            "name, and otherwise 0."
        ),
    ] = None,
    errors: Annotated[
        Errors | None,
        typer.Option(
            help="The paper's recipe (the default), numbers exchanged between passages, or errors "
            "that a whole document's own figures prove."
        ),
    ] = None,
    words: Annotated[
        int | None,
        typer.Option(
            help="From provable: write passages of about this length. With --errors provable: "
            "cut documents at their sections to this length."
        ),
    ] = None,
    steps: Annotated[
        int | None, typer.Option(help="From provable: only relations of 1, 2 or 3 steps.")
    ] = None,
    error_size: Annotated[
        str | None,
        typer.Option(metavar="MIN..MAX", help="From provable: such as 5%..25% or 2x..10x."),
    ] = None,
    figures: Annotated[
        str | None,
        typer.Option(metavar="MIN..MAX", help="From ledger: sizes, which double from MIN to MAX."),
    ] = None,
    documents: Annotated[int | None, typer.Option(help="From ledger: how many.")] = None,
    eval_yaml: Annotated[
        bool,
        typer.Option(
            "--eval-yaml", help="Add the eval.yaml of a benchmark that the Hub has admitted."
        ),
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Build a dataset with wrong numbers in it. By default it uses the public text."""
    from benedect.leaderboard.hub_files import benchmark_files
    from benedect_data.builder import ErrorMethod, TextConfig, text_edition
    from benedect_data.dataset.edition import NAMES, local_name
    from benedect_data.documents.ledger import config as ledgers
    from benedect_data.documents.ledger.generator import ledger_edition
    from benedect_data.documents.real.editions import CorpusConfig, corpus_edition, tatqa_edition
    from benedect_data.named import named_rows_from_text, resolve
    from benedect_data.provable.config import CONFIGS, adjusted, named_rows_in
    from benedect_data.provable.generator import provable_edition
    from benedect_data.storage.folder import check_replaceable, write_folder

    name = local_name(out.resolve().name)
    # Named data has seed 0, so that default would write a test set under another name.
    is_drawn = seed is None and source in NAMES
    seed = 1 + secrets.randbelow(10**9) if is_drawn else seed or 0
    if source not in CONFIGS:
        refuse({"--steps": steps, "--error-size": error_size}, "applies only to --from provable")
    if source not in CONFIGS and (source or errors is not Errors.provable):
        why = "applies only to --from provable, and to --corpus with --errors provable"
        refuse({"--words": words}, why, "change those")
    if source not in ledgers.CONFIGS:
        refuse({"--figures": figures, "--documents": documents}, "applies only to --from ledger")
    if source in CONFIGS or source in ledgers.CONFIGS:
        others = {"--corpus": corpus or None, "--text-column": text_column, "--errors": errors}
        refuse(others, f"does not apply to {source}, which writes its own passages and errors")
    findings: list[FileFindings] = []
    if source == "tatqa" or errors is Errors.provable:
        of_passages = {"--text-column": text_column, "--pairs-per-domain": pairs_per_domain}
        refuse(of_passages, "does not apply to whole documents", "use a corpus with --errors paper")
        _check_documents(source, corpus, errors)
        check_replaceable(out)
        files = CorpusConfig([_parse_corpus(option) for option in corpus or []], seed, words)
        edition, findings = tatqa_edition(name, seed) if source else corpus_edition(name, files)
        repeated = {source: len(edition.rows)} if source and not seed else {}
    elif source in ledgers.CONFIGS:
        why = f"does not apply to {source}, which has no pairs"
        refuse({"--pairs-per-domain": pairs_per_domain}, why, "use --documents")
        ledger = ledgers.adjusted(ledgers.CONFIGS[source], seed, figures, documents)
        check_replaceable(out)
        edition, repeated = ledger_edition(name, ledger), ledgers.named_rows_in(ledger)
    elif source in CONFIGS:
        provable = adjusted(CONFIGS[source], seed, pairs_per_domain, words, steps, error_size)
        check_replaceable(out)
        with working("Writing the passages"):
            edition = provable_edition(name, provable)
        repeated = named_rows_in(provable)
    else:
        corpora = [_parse_corpus(option) for option in corpus or []]
        check_replaceable(out)
        method: ErrorMethod = "matched" if errors is Errors.matched else "paper"
        config = TextConfig(method, source, corpora, text_column, pairs_per_domain, seed)
        reused = resolve(source) if source and not config.uses_public_text else None
        with working("Reading the text and making errors"):
            edition = text_edition(name, config, reused)
        repeated = named_rows_from_text(edition, config)
    edition.origin.notes.extend(
        f"{count:,} of these {len(edition.rows):,} rows are rows of the test set {named}, which "
        "also has seed 0. Do not train on them. Another --seed gives other errors."
        for named, count in repeated.items()
    )
    with working("Measuring the floors"):
        write_folder(edition, out, benchmark_files(edition) if eval_yaml else None)
    for line in (line for own in findings for line in own.lines() if not as_json):
        show(line)
    by_file = {"files": [vars(own) for own in findings]} if findings else {}
    show_edition(edition, as_json, seed=seed, **by_file)
    if is_drawn:
        say(f"Drew the seed {seed}. Add --seed {seed} to build the same rows again.")
    say(f"Wrote {out}. Score on it with --metadata {shlex.quote(f'benedect_data={out}')}")


def _check_documents(source: str | None, corpus: list[str] | None, errors: Errors | None) -> None:
    if source == "tatqa":
        others = {"--corpus": corpus or None, "--errors": errors if errors != "provable" else None}
        refuse(others, "does not apply to tatqa, whose own reports get provable errors")
    elif source or not corpus:
        raise BenedectError(
            "--errors provable takes documents of your own, as --corpus NAME=PATH and with no "
            "--from. For new errors in TAT-QA's reports, use --from tatqa."
        )


def _parse_corpus(option: str) -> tuple[str, Path]:
    name, _, path = option.partition("=")
    if not path or not re.fullmatch(r"\w[\w .-]*", name):
        raise BenedectError(
            f"--corpus takes NAME=PATH, such as news=titles.csv, and got {option!r}. "
            "NAME may hold letters, digits, spaces, '_', '-' and '.'."
        )
    return name, Path(path).expanduser()
