"""`benedect build`, `fetch` and `stats`."""

import re
import secrets
import shlex
from collections.abc import Mapping
from dataclasses import asdict
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from benedect.cli.output import JsonFlag, say, show, show_table, working
from benedect.render.formatting import to_json
from benedect.render.tables import Table
from benedect_data.exceptions import BenedectError

if TYPE_CHECKING:
    from benedect.cost import Cost, Plan
    from benedect_data.dataset.edition import Edition


class Errors(str, Enum):
    paper = "paper"
    matched = "matched"


def build(
    out: Annotated[Path, typer.Argument(help="The dataset folder to write.")],
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="DATA",
            help="Reuse this data's passages, or write new ones like those of provable or ledger.",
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
            help="The paper's recipe (the default), or numbers exchanged between passages."
        ),
    ] = None,
    words: Annotated[
        int | None, typer.Option(help="From provable: write passages of about this length.")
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
    """Build a dataset of correct and perturbed passages. By default it uses the public text."""
    from benedect.leaderboard.hub_files import benchmark_files
    from benedect_data.builder import TextConfig, text_edition
    from benedect_data.dataset.edition import NAMES, local_name
    from benedect_data.documents.ledger import config as ledgers
    from benedect_data.documents.ledger.generator import ledger_edition
    from benedect_data.named import named_rows_from_text, resolve
    from benedect_data.provable.config import CONFIGS, adjusted, named_rows_in
    from benedect_data.provable.generator import provable_edition
    from benedect_data.storage.folder import check_replaceable, write_folder

    name = local_name(out.resolve().name)
    # Named data has seed 0, so that default would write a test set under another name.
    is_drawn = seed is None and source in NAMES
    seed = 1 + secrets.randbelow(10**9) if is_drawn else seed or 0
    if source not in CONFIGS:
        dials = {"--words": words, "--steps": steps, "--error-size": error_size}
        _refuse(dials, "applies only to --from provable")
    if source not in ledgers.CONFIGS:
        _refuse({"--figures": figures, "--documents": documents}, "applies only to --from ledger")
    if source in CONFIGS or source in ledgers.CONFIGS:
        others = {"--corpus": corpus or None, "--text-column": text_column, "--errors": errors}
        _refuse(others, f"does not apply to {source}, which writes its own passages and errors")
    if source in ledgers.CONFIGS:
        why = f"does not apply to {source}, which has no pairs"
        _refuse({"--pairs-per-domain": pairs_per_domain}, why, "use --documents")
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
        errors = errors or Errors.paper
        config = TextConfig(errors.value, source, corpora, text_column, pairs_per_domain, seed)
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
    _show_edition(edition, as_json, seed=seed)
    if is_drawn:
        say(f"Drew the seed {seed}. Add --seed {seed} to build the same rows again.")
    say(f"Wrote {out}. Score on it with --metadata {shlex.quote(f'benedect_data={out}')}")


def _refuse(options: Mapping[str, object], why: str, cure: str = "change --from") -> None:
    for flag, value in options.items():
        if value is not None:
            raise BenedectError(f"{flag} {why}. Leave it out, or {cure}.")


def _parse_corpus(option: str) -> tuple[str, Path]:
    name, _, path = option.partition("=")
    if not path or not re.fullmatch(r"\w[\w .-]*", name):
        raise BenedectError(
            f"--corpus takes NAME=PATH, such as news=titles.csv, and got {option!r}. "
            "NAME may hold letters, digits, spaces, '_', '-' and '.'."
        )
    return name, Path(path).expanduser()


def fetch(
    file: Annotated[
        Path | None, typer.Option(help="Your own copy of the pinned BeNEDect_partial.json.")
    ] = None,
    raw_data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="MCTest, RACE and ReClor, to make official-full."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Put the official data in the cache, so that later runs need no network."""
    from benedect_data.named import make_official_full, resolve
    from benedect_data.sources.download import cache_copy
    from benedect_data.sources.official.pinned import RELEASE

    if file:
        by_path = "Any file in the release's layout loads by its path: --metadata benedect_data="
        cache_copy(file, [RELEASE], f"{by_path}{file}")
    official = resolve("official")
    _show_edition(make_official_full(raw_data) if raw_data else official, as_json)


def stats(
    data: Annotated[str, typer.Argument(help="A name such as public, or a path.")],
    task: Annotated[
        list[str] | None,
        typer.Option(
            "--task", "--tasks", help="Also tell what a run of these tasks or tags would take."
        ),
    ] = None,
    attempts: Annotated[int | None, typer.Option(min=1, help="At each row. Default: 1.")] = None,
    limit: Annotated[
        float | None, typer.Option(metavar="N", help="Only so many rows, or below 1 that share.")
    ] = None,
    max_gen_toks: Annotated[
        int | None, typer.Option(min=1, help="Your own budget for an answer and its thinking.")
    ] = None,
    apply_chat_template: Annotated[
        bool,
        typer.Option("--apply-chat-template", "--apply_chat_template", help="Ask as in a chat."),
    ] = False,
    tokenizer: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="Count with this Hub id or folder. Default: estimate."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Describe a dataset, what a shortcut can score on it, and what a run on it would take."""
    from benedect_data.named import resolve

    if not task:
        of_a_run = {"--attempts": attempts, "--limit": limit, "--max-gen-toks": max_gen_toks}
        of_a_run |= {"--apply-chat-template": apply_chat_template or None}
        _refuse({**of_a_run, "--tokenizer": tokenizer}, "describes a run", "add --task")
        _describe(resolve(data), as_json)
        return
    from benedect.cost import Cost, Plan, tasks_named
    from benedect.token_counts import Estimator, Tokenizer

    plan, edition = Plan(attempts or 1, limit, max_gen_toks, apply_chat_template), resolve(data)
    tasks = tasks_named(task, edition.has_documents)
    with working("Counting the tokens"):
        counter = Tokenizer(tokenizer) if tokenizer else Estimator()
        costs = {name: plan.cost(name, edition, counter) for name in tasks}
    total = Cost.total(costs.values())
    about = {**asdict(plan), "tokenizer": tokenizer, "prompt_tokens_are_estimated": not tokenizer}
    by_task = {name: cost._asdict() for name, cost in costs.items()}
    _describe(edition, as_json, cost={**about, "tasks": by_task, "total": total._asdict()})
    if not as_json:
        show_table(_cost_table(costs | ({"Total": total} if tasks[1:] else {}), plan, tokenizer))


def _describe(edition: "Edition", as_json: bool, **more: object) -> None:
    _show_edition(edition, as_json, **more)
    if not as_json:
        for title, table in edition.stats.tables().items():
            show_table(Table(title, *table))


def _cost_table(costs: Mapping[str, "Cost"], plan: "Plan", tokenizer: str | None) -> Table:
    def prompt(tokens: int) -> str:
        return f"{tokens:,}" if tokenizer else f"~{float(f'{tokens:.2g}'):,.0f}"

    header = ["Task", "Requests", "Prompt tokens", "Longest prompt", "Most answer tokens"]
    rows = [
        [name, f"{requests:,}", prompt(read), prompt(longest), *(f"{n:,}" for n in written)]
        for name, (requests, read, longest, *written) in costs.items()
    ]
    notes = [
        f"Prompt tokens are counted with the tokenizer of {tokenizer}."
        if tokenizer
        else "~ Estimated without a tokenizer, and without any system prompt that a chat template "
        "adds. --tokenizer MODEL counts them.",
        "Answer tokens are a ceiling, and a run pays only for those that the model writes.",
    ]
    title = "Cost of a run" + f" with {plan.attempts} attempts at each row" * (plan.attempts > 1)
    table = Table(title, [*header, "Most if it thinks"], rows, "\n".join(notes))
    has_room = any(row[-1] != row[-2] for row in rows)
    return table if has_room else table.only(range(len(header)))


def _show_edition(edition: "Edition", as_json: bool, **more: object) -> None:
    if as_json:
        about = {
            "signature": edition.signature,
            "labels_hash": edition.labels_hash,
            "rows": len(edition.rows),
            "command": edition.origin.command,
            "notes": edition.origin.notes,
        }
        print(to_json({**about, **more, **edition.stats.model_dump()}))
        return
    show(f"{len(edition.rows):,} rows, signature {edition.signature}")
    show(f"  Labels hash: {edition.labels_hash}")
    for note in edition.origin.notes:
        show(f"  {note}")
    floors = edition.stats.floors
    show(f"{floors.heading}:")
    for line in floors.lines():
        show(f"  {line}")
