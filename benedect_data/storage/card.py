"""The dataset card. Its front matter is what makes `datasets.load_dataset` open the folder.

That library keys its cache on the folder's name and on `configs`, never on the rows. So `configs`
holds the rows' fingerprint.
"""

import textwrap

from benedect_data.dataset.edition import Edition
from benedect_data.text import markdown

_TEMPLATE = """\
---
license: other
task_categories: [text-classification]
tags: [benedect, numerical-error-detection]
configs:
- config_name: default
  description: Rows with the fingerprint {fingerprint}
  data_files:
  - split: test
    path: {rows_file}
---

# BeNEDect: {name}

{rows:,} {about} from Sakamoto,
Sugawara and Aizawa, *Development of Numerical Error Detection Tasks to Analyze the Numerical
Capabilities of Language Models*, COLING 2025.

Signature: `{signature}`, labels hash: `{labels_hash}`.
Made by (paths shortened to their last part):

{command}

To score a model: `lm_eval --tasks {task} --metadata benedect_data=THIS_FOLDER ...`

## Sources and licences

{sources}

## Notes

{notes}

{proofs}{floors_heading}

{floors}

{tables}
"""

_TWINS = "passages in twins: one correct, one with a single wrong number. The task is"
_DOCUMENTS = "documents, in each of which any number of figures may be wrong. It extends a task"
_BLIND_FLOORS = "## Passage-blind floors\n\nThe accuracy to be had without reading the words:"
_PROVABLE_FLOORS = "## Floors\n\nThe accuracy to be had without arithmetic:"

_CHECKER = """\
import datasets

for row in datasets.load_dataset(FOLDER, split="test"):
    spans = [*row["proof"]["operands"], {"name": "x", "start": row["start"], "end": row["end"]}]
    names = {"__builtins__": {}, "abs": abs, "min": min, "max": max}
    for span in spans:
        number = row["passage"][span["start"] : span["end"]]
        names[span["name"]] = float(number.replace(",", ""))
    assert eval(row["proof"]["formula"], names) == (not row["is_error"]), row["id"]
"""

_PROOFS = f"""\
## Proofs

Every row has a `proof`: a formula over numbers in its passage, which is true on a correct row and
false on an error row. This script checks them all. It runs each formula as Python, so use it only
on data that you trust. When benedect opens a folder, it makes the same check without `eval`.

```python
{_CHECKER}```

"""

_DOCUMENT_PROOFS = """\
## Proofs

Every error has a `proof`: a formula over right figures of its document, which is false with the
wrong number as `x`, and true with the original. This script checks them all. It runs each formula
as Python, so use it only on data that you trust. When benedect opens a folder, it makes the same
check without `eval`.

An error's `rivals` are the operands that the text cannot tell from it, so naming any one of them
finds it. A document's `slips` are relations that nearly hold in its source, and naming one member
of each neither earns nor costs anything.

```python
import datasets

for row in datasets.load_dataset(FOLDER, split="test"):
    mark = row["decimal_mark"]

    def value(number):
        return float("".join(c for c in number if c.isdigit() or c == mark).replace(",", "."))

    for error in row["errors"]:
        names = {"__builtins__": {}, "abs": abs, "min": min, "max": max}
        for span in error["proof"]["operands"]:
            names[span["name"]] = value(row["passage"][span["start"] : span["end"]])
        for column, is_right in (("number", False), ("original_number", True)):
            names["x"] = value(error[column])
            assert eval(error["proof"]["formula"], names) == is_right, row["id"]
```

"""


def render_card(edition: Edition, rows_file: str) -> str:
    stats = edition.stats
    return _TEMPLATE.format(
        rows_file=rows_file,
        fingerprint=edition.fingerprint,
        name=markdown.escape(edition.name),
        rows=len(edition.rows),
        signature=edition.signature,
        labels_hash=edition.labels_hash,
        command=textwrap.indent(edition.origin.command, "    "),
        sources=_bullets(edition.origin.sources),
        notes=_bullets(edition.origin.notes),
        about=_DOCUMENTS if edition.has_documents else _TWINS,
        task="benedect_audit" if edition.has_documents else "benedect_zero_correct",
        proofs={1: "", 2: _PROOFS, 3: _DOCUMENT_PROOFS}[edition.format],
        floors_heading=_BLIND_FLOORS if "blind" in stats.floors.name else _PROVABLE_FLOORS,
        floors=_bullets(stats.floors.lines()),
        tables="\n\n".join(
            f"## {title}\n\n{markdown.table(*table)}" for title, table in stats.tables().items()
        ),
    )


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"- {markdown.escape(line)}" for line in lines or ["None."])
