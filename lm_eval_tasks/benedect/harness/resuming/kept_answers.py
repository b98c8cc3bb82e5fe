"""A run's journal, as a store of responses that lasts until the results are safe."""

import json
import logging
import shutil
from typing import Any

from lm_eval.api.instance import Instance

from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from lm_eval_tasks.benedect.harness.backends import reply
from lm_eval_tasks.benedect.harness.backends.base import Backend
from lm_eval_tasks.benedect.harness.invocation import Invocation
from lm_eval_tasks.benedect.harness.ranks import gatherer, own_rank
from lm_eval_tasks.benedect.harness.resuming import folders
from lm_eval_tasks.benedect.harness.resuming.journal import Journal

logger = logging.getLogger("lm_eval.benedect")


class KeptAnswers:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        # On any rank.
        self.is_resumed = False

    @classmethod
    def open(cls, backend: Backend, invocation: Invocation, tasks: str) -> "KeptAnswers | None":
        """`tasks` is a digest of what the run asks. Every rank must call it."""
        gather = gatherer(backend, invocation)
        if gather is None or not backend.may_resume:
            return None
        wishes = gather(not folders.is_switched_off() and backend.is_identifiable(invocation))
        if not all(wishes):
            return None
        parent = folders.root()
        setup = digest(tasks, *sorted(set(gather(backend.identity.digest))))
        try:
            name = gather(folders.claim(parent, setup) if own_rank() == 0 else "")[0]
            (parent / name).mkdir(exist_ok=True)
            journal = Journal(parent / name)
        except OSError as error:
            raise BenedectError(
                f"Cannot keep answers in {parent} ({error.strerror}), so a failure would lose them "
                f"all. Make room there, or set BENEDECT_CACHE to another folder."
            ) from None
        known = gather(set(journal.entries))
        if backend.ranks == 1:  # parts of one model, which must all ask the same
            journal.entries = {key: journal.entries[key] for key in set.intersection(*known)}
        kept = cls(journal)
        kept.is_resumed = any(known)
        if kept.is_resumed and own_rank() == 0:
            logger.warning(
                "Resuming a run that stopped, with %s answers kept. To start afresh, delete %s.",
                f"{len(set().union(*known)):,}",
                journal.folder,
            )
        return kept

    def get(self, request: Instance) -> Any:
        entry = self._journal.entries.get(_key(request))
        return entry and reply.from_plain(entry)

    def put(self, request: Instance, response: Any) -> None:
        self._journal.add(_key(request), reply.as_plain(response))

    def close(self) -> None:
        """The run is over, and the next is a new one."""
        self._journal.clear()
        folders.release(self._journal.folder)
        shutil.rmtree(self._journal.folder, ignore_errors=True)


def _key(request: Instance) -> str:
    """Two rows can have one prompt, and then still draw apart."""
    asked = json.dumps(request.args, sort_keys=True, default=str)
    return digest(request.task_name, request.doc_id, getattr(request, "attempt", 0), asked)
