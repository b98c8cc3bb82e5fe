"""`benedect fetch` and `stats`."""

import shlex
from collections.abc import Mapping
from dataclasses import asdict
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from benedect.cli.editions import refuse, show_edition
from benedect.cli.output import JsonFlag, show_table, working
from benedect.render.tables import Table

if TYPE_CHECKING:
    from benedect.cost import Cost, Plan
    from benedect_data.dataset.edition import Edition


class Downloaded(str, Enum):
    official = "official"
    tatqa = "tatqa"


def fetch(
    data: Annotated[Downloaded, typer.Argument(help="The data to prepare.")] = Downloaded.official,
    file: Annotated[
        list[Path] | None,
        typer.Option(help="Your own copy of a pinned file. Repeat it for the two of tatqa."),
    ] = None,
    raw_data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="MCTest, RACE and ReClor, to make official-full."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Put data that needs a download in the cache, so that later runs need no network."""
    from benedect_data.named import make_official_full, resolve
    from benedect_data.sources import tatqa_files
    from benedect_data.sources.download import cache_copy
    from benedect_data.sources.official.pinned import RELEASE

    if data is Downloaded.tatqa:
        refuse({"--raw-data": raw_data}, "applies only to the official data", "fetch that")
    for copy in file or []:
        if data is Downloaded.tatqa:
            own = f"--corpus {shlex.quote(f'NAME={copy}')} --errors provable"
            cache_copy(copy, tatqa_files.FILES, f"Any file in that layout builds with {own}")
        else:
            by_path = "Any file in the release's layout loads by its path: --metadata "
            cache_copy(copy, [RELEASE], f"{by_path}benedect_data={copy}")
    edition = resolve(data.value)
    show_edition(make_official_full(raw_data) if raw_data else edition, as_json)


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
        refuse({**of_a_run, "--tokenizer": tokenizer}, "describes a run", "add --task")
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
    show_edition(edition, as_json, **more)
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
