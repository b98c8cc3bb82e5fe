"""Sweeps of another task version. They are only read: today's scores could not join their curve."""

from typing import Any

from benedect.training.places import Place, names
from benedect.training.stored import Scored
from benedect_data.dataset.edition import Edition
from benedect_data.exceptions import BenedectError
from benedect_data.named import find_by_signature, resolve
from benedect_scoring.kinds import kind_of
from benedect_scoring.version import TASK_VERSION


def adopt(
    results: list[Scored], present: list[Place], data: str | None
) -> tuple[dict[str, str], list[str]]:
    """Mends the clusters of `results` if it can. Returns what is skipped, and the cautions."""
    theirs = results[0].settings
    reason = (
        f"This sweep is of task version {theirs.task_version}, so it is only redrawn. To score "
        f"the checkpoints with version {TASK_VERSION}, use another --out."
    )
    cautions = [reason]
    if new := sorted(set(present) - {result.place for result in results}):
        cautions.append(f"Not scored: {names(new)}.")
    if not all(result.identity for result in results):
        cautions.append(
            "Sweep format 1 does not record whether its scores come from one training run and "
            "one tokenizer, or from the checkpoints that are in the folder now."
        )
    given = [resolve(data)] if data else []
    try:
        edition = find_by_signature(theirs.signature, given)
    except BenedectError:
        cautions.append(
            "Without its data, the intervals keep their stored clusters. On matched data, "
            "version 1's are too narrow for every task but benedect_pairs. Name the data "
            "with --data."
        )
    else:
        _recluster(results, edition)
    return {place.key: reason for place in new}, cautions


def _recluster(results: list[Scored], edition: Edition) -> None:
    """Version 1 clustered most tasks by passage, even where two pairs had exchanged numbers."""
    for task in results[0].docs:
        kind = kind_of(task)
        clusters = {doc[kind.id_column]: doc["cluster"] for doc in kind.docs(edition)}
        for result in results:
            docs = result.docs[task]
            if not docs.keys() <= clusters.keys():
                raise BenedectError(
                    f"{result.place.file_name} has docs of {task} that are not in "
                    f"{edition.signature}. Restore the file, or move it away."
                )
            for doc, scores in docs.items():
                clustered: Any = {name: (clusters[doc], *old[1:]) for name, old in scores.items()}
                docs[doc] = clustered
