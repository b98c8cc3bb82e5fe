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

{rows:,} passages in twins: one correct, one with a single wrong number. The task is from Sakamoto,
Sugawara and Aizawa, *Development of Numerical Error Detection Tasks to Analyze the Numerical
Capabilities of Language Models*, COLING 2025.

Signature: `{signature}`. Made by (paths shortened to their last part):

{command}

To score a model: `lm_eval --tasks benedect_zero_correct --metadata benedect_data=THIS_FOLDER ...`

## Sources and licences

{sources}

## Notes

{notes}

## Passage-blind floors

The accuracy to be had from the number alone:

{floors}

{tables}
"""


def render_card(edition: Edition, rows_file: str) -> str:
    stats = edition.stats
    return _TEMPLATE.format(
        rows_file=rows_file,
        fingerprint=edition.fingerprint,
        name=markdown.escape(edition.name),
        rows=len(edition.rows),
        signature=edition.signature,
        command=textwrap.indent(edition.origin.command, "    "),
        sources=_bullets(edition.origin.sources),
        notes=_bullets(edition.origin.notes),
        floors=_bullets(stats.floors.lines()),
        tables="\n\n".join(
            f"## {title}\n\n{markdown.table(*table)}" for title, table in stats.tables().items()
        ),
    )


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"- {markdown.escape(line)}" for line in lines or ["None."])
