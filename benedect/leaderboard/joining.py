"""The commands that put a visitor's model into this leaderboard's rankings."""

import re
import shlex
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from more_itertools import map_reduce, unique_everseen

from benedect.analysis.columns import Column
from benedect.leaderboard.board import Division
from benedect.leaderboard.older_submissions import is_rescored
from benedect_data.dataset.edition import NAMES
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import digest
from benedect_data.text.printable import one_line


class Address(NamedTuple):
    """Where the owner takes submissions."""

    text: str = ""

    @classmethod
    def of(cls, given: str) -> "Address":
        if re.search(r"://[^/\s]*:[^/\s]*@", given):
            raise BenedectError(
                "--submit-to holds a password, which the site would publish. Leave that out."
            )
        return cls(one_line(given.strip()))

    @property
    def is_link(self) -> bool:
        return bool(re.fullmatch(r"(?i:https://|mailto:)[^\s<>]+", self.text))


class Recipe:
    """For the columns of one division's main table. No user's text reaches a command."""

    def __init__(self, division: Division) -> None:
        self._division, self._names = division, division.names
        self.id, self.title = f"submit-{division.id}", division.scope
        self._runs = map_reduce(division.columns, lambda c: (c.data_key, self._is_chat(c)))

    def _is_chat(self, column: Column) -> bool:
        """As most models on the board were asked."""
        results = self._division.results_in(column)
        return 2 * sum(bool(r.run.settings.get("chat_template")) for r in results) >= len(results)

    def _stem(self, data_key: str) -> str:
        name = self._names.data[data_key].name
        words = re.findall("[a-z0-9]+", name.lower())[:4]
        return name if name in NAMES else "-".join([*words, digest(data_key)[:4]])

    def _folder(self, data_key: str) -> str | None:
        return None if self._stem(data_key) in NAMES else f"data/{self._stem(data_key)}"

    @property
    def remarks(self) -> list[str]:
        names = self._names
        own_data = (
            f"Get the folder of {names.names[key]} ({names.data[key].title}) from the "
            f"leaderboard's owner, and save it as {folder}."
            for key in dict.fromkeys(key for key, _ in self._runs)
            if (folder := self._folder(key))
        )
        has_chat = any(is_chat for _, is_chat in self._runs)
        older = "New runs have today's task version, so they will stand in a ranking of their own."
        return [
            *[older] * is_rescored(self._division.task_version),
            *own_data,
            *["Leave out --apply_chat_template if your model has no chat template."] * has_chat,
        ]

    @property
    def script(self) -> str:
        each = (self._commands(key, is_chat, own) for (key, is_chat), own in self._runs.items())
        return "\n\n".join(["MODEL=my-org/my-model\nNAME=my-model", *map("\n".join, each)])

    def _commands(self, data_key: str, is_chat: bool, columns: list[Column]) -> Iterator[str]:
        limit, folder = self._division.limit, self._folder(data_key)
        is_second = is_chat and (data_key, False) in self._runs
        stem = self._stem(data_key) + f"-{limit}" * bool(limit) + "-chat" * is_second
        logs, file = f'"results/$NAME-{stem}"', f'"$NAME-{stem}.json"'
        tasks = ",".join(column.task for column in columns)
        data = f"benedect_data={folder or self._stem(data_key)}"
        # A batch of long documents may not fit.
        batch = " --batch_size 16" * (not columns[0].kind.takes_documents)
        limited = ["--limit", str(limit)] * bool(limit)
        yield f'lm_eval --model hf-prefix --model_args "pretrained=$MODEL"{batch} \\'
        yield f"  {shlex.join(['--tasks', tasks, '--metadata', data, *limited])} \\"
        yield f"  {'--apply_chat_template ' * is_chat}--log_samples --output_path {logs}"
        yield f"benedect submit {logs} --out {file}" + " --partial" * bool(limit)
        yield f"benedect verify {file}" + f" --data {folder}" * bool(folder)


def recipes_for(divisions: Sequence[Division]) -> list[Recipe]:
    """Older task versions can no longer be joined, so they count only if there is nothing else."""
    current = [own for own in divisions if not is_rescored(own.task_version)]
    return [Recipe(own) for own in unique_everseen(current or divisions, lambda own: own.limit)]
