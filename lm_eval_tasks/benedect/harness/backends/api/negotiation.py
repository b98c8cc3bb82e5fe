"""Finding the payload that a server accepts. Its errors tell, and a model's name does not."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from lm_eval_tasks.benedect.harness.backends.api import limits, parsing
from lm_eval_tasks.benedect.harness.backends.api.connection import (
    BUDGET_FIELDS,
    Connection,
    Payload,
    RejectedError,
    budget_in,
)
from lm_eval_tasks.benedect.harness.backends.reply import Reply
from lm_eval_tasks.benedect.harness.diagnosis import LongPromptError

# Stands in the results for a setting that was left out.
SERVER_DEFAULT = "server default"
STOP_FIELDS = ("stop", "stop_sequences")

_ESSENTIAL = ("model", "messages", "prompt", "system")
_BAD_REQUEST = (400, 413, 422)
_UNKNOWN_FIELD = re.compile(
    r"unsupported|not supported|unknown|unrecogni[sz]ed|extra|instead|not (?:permitted|allowed)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Terms:
    left_out: frozenset[str] = frozenset()
    budget_field: str | None = None
    limit: limits.Limit | None = None
    # Whether a rejection that names nothing has been met, and the request sent again.
    was_repeated: bool = False

    def applied_to(self, payload: Payload, least: int) -> Payload:
        sent = {name: value for name, value in payload.items() if name not in self.left_out}
        if field := _budget_field(sent):
            budget = sent.pop(field)
            most = self.limit.tokens if self.limit else budget
            sent[self.budget_field or field] = max(min(budget, most), least)
        return sent


class Negotiation:
    def __init__(self, connection: Connection, extras: Mapping[str, Any]) -> None:
        self._connection = connection
        self._extras = extras
        # None until the server has answered once.
        self._agreed: _Terms | None = None
        self._limits = limits.KnownLimits()

    def send(self, payload: Payload, least: int, read: Callable[[Any, Payload], Reply]) -> Reply:
        """The budget may shrink to `least`."""
        start, inherited = self._agreed, self._limits.lowest_for(payload)
        terms = replace(start or _Terms(), limit=inherited)
        while True:
            sent = terms.applied_to(payload, least)
            try:
                reply = self._connection.send(sent, read)
            except RejectedError as rejection:
                if found := parsing.reply_in_rejection(rejection, budget_in(sent)):
                    return self._with_changes(found, payload, sent)
                terms = self._terms_after(rejection, terms, sent, least, may_guess=start is None)
                continue
            known = self._agreed or terms
            left_out = known.left_out | terms.left_out
            self._agreed = _Terms(left_out, terms.budget_field or known.budget_field)
            if terms.limit and terms.limit != inherited:
                self._limits.add(terms.limit, payload)
            return self._with_changes(reply, payload, sent)

    def _terms_after(
        self, rejection: RejectedError, terms: _Terms, sent: Payload, least: int, may_guess: bool
    ) -> _Terms:
        if rejection.status not in _BAD_REQUEST:
            raise rejection
        reason, field = rejection.reason, _budget_field(sent)
        if rejection.status == 413 or limits.TOO_MANY_TOKENS.search(reason):
            if field is None or sent[field] <= least:
                raise LongPromptError(
                    f"{rejection} The prompt and its budget do not fit: give the server a longer "
                    "context, lower max_gen_toks in --gen_kwargs, or use shorter data."
                ) from None
            return replace(terms, limit=limits.lower_limit(sent[field], reason))
        optional = [name for name in sent if name not in _ESSENTIAL]
        if (named := _first_named(optional, reason)) in BUDGET_FIELDS:
            if terms.budget_field or not _UNKNOWN_FIELD.search(reason):
                raise rejection
            return replace(terms, budget_field=next(f for f in BUDGET_FIELDS if f != named))
        if named:
            return replace(terms, left_out=terms.left_out | {named})
        if not terms.was_repeated:  # routers pass on one provider's hiccup in this way
            return replace(terms, was_repeated=True)
        # It names nothing, so our own fields go in turn. They stay out only if that helps.
        for guess in (self._extras, ["seed"], STOP_FIELDS, ["temperature"]) if may_guess else ():
            if sent.keys() & set(guess):
                return replace(terms, left_out=terms.left_out | set(guess))
        raise rejection

    def _with_changes(self, reply: Reply, asked: Payload, sent: Payload) -> Reply:
        # We apply stop strings ourselves, and a server that refuses our extras has no such setting.
        extras = [name for name, value in self._extras.items() if asked.get(name) == value]
        quiet = {*extras, *STOP_FIELDS, *BUDGET_FIELDS}
        changes: dict[str, Any] = dict.fromkeys(asked.keys() - sent.keys() - quiet, SERVER_DEFAULT)
        if field := _budget_field(sent):
            changes["max_gen_toks"] = sent[field]
        return replace(reply, sent=changes | reply.sent)


def _budget_field(payload: Payload) -> str | None:
    return next((name for name in BUDGET_FIELDS if name in payload), None)


def _first_named(fields: list[str], reason: str) -> str | None:
    if not fields:
        return None
    names = "|".join(map(re.escape, fields))
    found = re.search(rf'"param":\s*"({names})\b', reason) or re.search(
        rf"\b({names})\b", reason, re.I
    )
    return found and next(name for name in fields if name.lower() == found[1].lower())
