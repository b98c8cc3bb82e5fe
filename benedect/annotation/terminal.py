"""The screen and the keys."""

import sys

import typer
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from benedect.annotation import flow
from benedect.annotation.sheet import Item, Sheet
from benedect_data.exceptions import BenedectError
from benedect_data.text.printable import printable
from benedect_scoring.kinds import kind_of
from benedect_scoring.paper_prompts import MAIN_TASK


def annotate(sheet: Sheet) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise BenedectError("Annotation is for a person at a terminal. Run it without a pipe.")
    sheet.save()  # so that what is appended follows a whole line, in the same encoding
    console, items = Console(highlight=False), sheet.items
    index, guide = _next_open(sheet), False
    replies: list[bool] = []
    while True:
        step = _step(sheet, items[index], replies) if index < len(items) else None
        if step and step.question is None:
            sheet.record(items[index], step.labels)
            index, replies = _next_open(sheet), []
            continue
        _draw(console, sheet, index, step, guide)
        try:
            key = typer.getchar()[:1].lower()
        except (KeyboardInterrupt, EOFError):
            return
        if key in ("q", ""):
            return
        if key in ("y", "n") and step:
            replies.append(key == "y")
        elif key == "b" and replies:
            replies.pop()
        elif key == "b":
            index = max(index - 1, 0)
        elif key == "?":
            guide = not guide


def _next_open(sheet: Sheet) -> int:
    open_items = (i for i, item in enumerate(sheet.items) if item.item not in sheet.answers)
    return next(open_items, len(sheet.items))


def _step(sheet: Sheet, item: Item, replies: list[bool]) -> flow.Step:
    if sheet.header.mode == "classify":
        return flow.classification_step(replies)
    if replies:
        return flow.Step(None, ["correct" if replies[0] else "error"])
    # The main task's question, which is whether the number is correct, without its passage.
    doc = {"number": item.passage[item.start : item.end], "passage": ""}
    return flow.Step("\n".join(kind_of(MAIN_TASK).prompt.question(doc).split("\n")[:2]), [])


def _draw(console: Console, sheet: Sheet, index: int, step: flow.Step | None, guide: bool) -> None:
    classifying, total = sheet.header.mode == "classify", len(sheet.items)
    console.clear()
    console.print(Text(f"{sheet.header.person}: {len(sheet.answers)} of {total} done", "dim"))
    if step is None:
        console.print(Text(f"All done. Send {printable(str(sheet.path))} back.\n\nb back   q quit"))
        return
    item = sheet.items[index]
    number = printable(item.passage[item.start : item.end])
    # The brackets mark it on terminals without colour too.
    marked = (printable(item.passage[: item.start]), (f"⟦{number}⟧", "bold reverse"))
    passage = Text.assemble(*marked, printable(item.passage[item.end :]))
    console.print(Panel(passage, title=f"{index + 1} / {total}", title_align="left"))
    if classifying:
        console.print(Text(flow.GUIDE + "\n" if guide else "", "dim"), end="\n" if guide else "")
        console.print(Text(f"The marked number, {number}, is wrong."))
    if item.item in sheet.answers:
        console.print(
            Text(f"Your earlier answer: {', '.join(sheet.answers[item.item]) or 'no class'}")
        )
    console.print(Text(printable(step.question or ""), "bold"))
    guide_key = "? classes and examples   " if classifying else ""
    console.print(Text(f"\ny yes   n no   b back   {guide_key}q quit (answers are saved)", "dim"))
