"""The submission file. Its rows are read one by one, never all at once."""

import contextlib
import gzip
import io
import json
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Final, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from benedect import outputs
from benedect.analysis.keys import without_keys
from benedect.analysis.settings import without_secrets
from benedect.leaderboard import json_stream, older_submissions
from benedect.leaderboard.json_stream import JsonStream, MalformedError, NotFiniteError
from benedect_data.exceptions import BenedectError
from benedect_data.storage.versioned import parse_versioned
from benedect_scoring.answers import Answer, Response
from benedect_scoring.attempts import MOST_ATTEMPTS, Attempt, AttemptDetails
from benedect_scoring.kinds.base import NOT_FINITE

FORMAT: Final = 3
# 10,000 rows by 16 attempts of 32,000 tokens take about 20 GiB.
MAX_UNPACKED_BYTES = 32 * 2**30
# Over all tasks and attempts. Their scores are kept, so this bounds the memory.
MAX_ANSWERS = 2_000_000
# All that format 1 could hold stays plain, for the scripts that load it as JSON.
MAX_PLAIN_BYTES = 256 * 2**20
MAX_PART_BYTES = json_stream.MAX_KEPT_BYTES // 2
# Of a partial run: two exchanges, the least that gives an interval.
FEWEST_DOCS = 8
CURE = "Make it again with `benedect submit`."

# Until the signature names the data, no row can be checked.
_MAX_ROWS_BEFORE_SIGNATURE = 300_000

Name = Annotated[str, Field(min_length=1, max_length=200)]
# Keys go when a file is written, and again when it is read, since anyone may have written it.
PublicName = Annotated[Name, AfterValidator(without_keys)]
Caution = Annotated[str, Field(max_length=1000), AfterValidator(without_keys)]
Hash = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$")]
Signature = Annotated[str, Field(pattern=r"^[^:/\\]{1,200}:[0-9]{1,9}:[0-9a-f]{12}$")]
Number = Annotated[float, Field(allow_inf_nan=False, ge=-1e30, le=1e30)]
# The parser reads 64 bits.
Integer = Annotated[int, Field(gt=-(2**63), lt=2**63)]
Setting = str | bool | Integer | Number | Annotated[list[str], Field(max_length=1000)] | None
Version = Annotated[int, Field(ge=1)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class StoredAnswer(_Strict):
    """One attempt at a row. Each is an item of its own, so that a reader holds one at a time."""

    id: Annotated[str, Field(max_length=1000)]
    attempt: Annotated[int, Field(ge=0, lt=MOST_ATTEMPTS)] = 0
    answer: str | Annotated[list[Number], Field(max_length=100)]
    details: AttemptDetails | None = None

    @classmethod
    def each_of(cls, answer: Answer) -> Iterator["StoredAnswer"]:
        for number, own in enumerate(answer.each_attempt()):
            given = own.response
            is_told = isinstance(given, Attempt) and (given.finish_reason or given.tokens)
            details = AttemptDetails.of(given) if isinstance(given, Attempt) and is_told else None
            yield cls(id=answer.id, attempt=number, answer=own.stored, details=details)

    @property
    def response(self) -> Response:
        if not isinstance(self.answer, str):
            return self.answer
        return (self.details or AttemptDetails()).attempt(self.answer)


class StoredTask(_Strict):
    """A task's fields, less its rows."""

    # Of the task that got the answers.
    task_version: Version
    # Of the rules that gave `scores`.
    scored_version: Version | None = None
    prompt: Name
    # Of a partial run: it has the first so many docs.
    limit: Annotated[int | None, Field(ge=FEWEST_DOCS, exclude_if=lambda n: n is None)] = None
    # At each row.
    attempts: Annotated[int, Field(ge=1, le=MOST_ATTEMPTS)] = 1
    # None for a likelihood task, and where the answers do not tell.
    thinking: bool | None = None
    settings: Annotated[dict[Name, Setting], Field(max_length=150), AfterValidator(without_secrets)]
    # Those that the run noted, and that its answers cannot show.
    cautions: Annotated[list[Caution], Field(max_length=10)] = []
    scores: Annotated[dict[Name, Number], Field(max_length=50)]


class Submission(_Strict):
    format: Literal[1, 2, 3]
    model: PublicName
    revision: PublicName | None
    origin: Hash | None = None
    signature: Signature
    labels_hash: Hash | None = None
    tasks: Annotated[dict[Name, StoredTask], Field(min_length=1, max_length=50)]


class Header(BaseModel):
    """The fields that name the data."""

    signature: Signature
    labels_hash: Hash | None = None


class _Format(BaseModel):
    format: Literal[1, 2, 3]


def read_header(path: Path) -> Header:
    """Reads no further than it must, so that the rows can be checked as they come."""
    fields: dict[str, Any] = {}
    with _opened(path) as stream:
        for count, _ in enumerate(_walk(stream, fields, path)):
            has_labels = "labels_hash" in fields or older_submissions.has_no_labels_hash(fields)
            if "signature" in fields and (has_labels or count > _MAX_ROWS_BEFORE_SIGNATURE):
                break
            if count > _MAX_ROWS_BEFORE_SIGNATURE:
                raise MalformedError("has no signature before its rows")
    return parse_versioned(Header, FORMAT, json.dumps(fields), str(path), CURE)


def read_submission(path: Path, take: Callable[[str, StoredAnswer], None]) -> Submission:
    """Hands each row to `take`, with its task."""
    fields: dict[str, Any] = {}
    with _opened(path) as stream:
        for count, (task, row) in enumerate(_walk(stream, fields, path), 1):
            if count > MAX_ANSWERS:
                raise MalformedError(f"holds more than the limit of {MAX_ANSWERS:,} answers")
            take(task, row)
    return parse_versioned(Submission, FORMAT, json.dumps(fields), str(path), CURE)


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[JsonStream]:
    if not path.is_file():
        raise BenedectError(f"{path} is not a file. Name one that `benedect submit` wrote.")
    try:
        with json_stream.opened(path, MAX_UNPACKED_BYTES) as stream:
            yield stream
    except NotFiniteError as error:
        raise BenedectError(f"{path} {error}, as when {NOT_FINITE}") from error
    except MalformedError as error:
        raise BenedectError(f"{path} {error}. {CURE}") from error


def _walk(
    stream: JsonStream, fields: dict[str, Any], path: Path
) -> Iterator[tuple[str, StoredAnswer]]:
    """Yields each row with its task, and puts all else in `fields`."""
    for key in stream.keys("the top level"):
        fields[key] = {} if key == "tasks" else stream.value()
        if key == "format":  # before a newer format's rows are taken for damaged ones
            parse_versioned(_Format, FORMAT, json.dumps(fields), str(path), CURE)
        for task in stream.keys(key) if key == "tasks" else ():
            entry = fields[key][task] = {}
            for name in stream.keys("a task"):
                if name == "rows":
                    yield from ((task, row) for row in _rows(stream, task))
                else:
                    entry[name] = stream.value()


def _rows(stream: JsonStream, task: str) -> Iterator[StoredAnswer]:
    for number in stream.items("rows"):
        try:
            yield StoredAnswer.model_validate(stream.value())
        except ValidationError as error:
            raise MalformedError(
                f"has a damaged row, number {number:,} of {task[:60]!r}: a row holds an id and an "
                "answer, which is a text or a few finite log-likelihoods, and any count in it is a "
                "whole number from 0"
            ) from error


def write_submission(
    submission: Submission, rows: Mapping[str, list[StoredAnswer]], path: Path
) -> bool:
    """`rows` is by task. Returns whether the file is compressed."""
    sizes = [len(part) for part in _parts(submission, rows)]
    if sum(sizes) > MAX_UNPACKED_BYTES or sum(map(len, rows.values())) > MAX_ANSWERS:
        raise BenedectError(
            f"This submission would be over the limit of {MAX_UNPACKED_BYTES >> 30} GiB or "
            f"{MAX_ANSWERS:,} answers. Submit a few tasks at a time with --task."
        )
    if max(*sizes, len(submission.model_dump_json())) > MAX_PART_BYTES:
        raise BenedectError(
            f"One answer, or the settings, are over the limit of {MAX_PART_BYTES >> 20} MiB. "
            "Run it again with a lower max_gen_toks, or with shorter settings."
        )
    content = io.BytesIO()
    compress = path.suffix.lower() == ".gz" or sum(sizes) > MAX_PLAIN_BYTES
    if compress:
        # Without the time, so that the same run gives the same file.
        with gzip.GzipFile(fileobj=content, mode="wb", compresslevel=4, mtime=0) as packed:
            packed.writelines(_parts(submission, rows))
    else:
        content.writelines(_parts(submission, rows))
    outputs.write_file(path, content.getvalue())
    return compress


def _parts(submission: Submission, rows: Mapping[str, list[StoredAnswer]]) -> Iterator[bytes]:
    """The JSON, with the rows last in each task."""
    yield _encoded(submission.model_dump(exclude={"tasks"}))[:-1] + b',"tasks":{'
    for index, (task, entry) in enumerate(submission.tasks.items()):
        yield b"," * bool(index) + _encoded(task) + b":"
        yield _encoded(entry.model_dump())[:-1] + b',"rows":['
        for number, row in enumerate(rows[task]):
            yield b"," * bool(number) + _encoded(row.model_dump(exclude_none=True))
        yield b"]}"
    yield b"}}"


def _encoded(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
