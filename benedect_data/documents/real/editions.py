"""From files to a dataset of real documents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from more_itertools import interleave_longest
from tqdm import tqdm

from benedect_data.dataset.documents import Document
from benedect_data.dataset.edition import Edition, Origin, build_command
from benedect_data.documents.judging import Planted
from benedect_data.documents.planting import CLEAN_EVERY, error_count
from benedect_data.documents.real.amounts import Notation
from benedect_data.documents.real.cutting import cut
from benedect_data.documents.real.errata import with_errata
from benedect_data.documents.real.errors import plant, row_of
from benedect_data.documents.real.findings import FileFindings
from benedect_data.documents.real.page import Page, notations_of
from benedect_data.documents.real.search import survey
from benedect_data.exceptions import BenedectError
from benedect_data.seeding import Rng, digest, shuffled
from benedect_data.sources import tatqa_files
from benedect_data.sources.documents import read_documents
from benedect_data.sources.documents.blocks import Block, UnreadableError
from benedect_data.sources.files import visible_files
from benedect_data.storage.manifest import MANIFEST

FEWEST_WORDS = 50
# About a million tokens, which is the most that any model reads at once.
MOST_CHARACTERS = 4_000_000

_TATQA = (
    "TAT-QA (Zhu, Lei, Huang, Wang, Zhang, Lv, Feng and Chua, ACL 2021), "
    "https://github.com/NExTplusplus/TAT-QA, under CC BY 4.0. Its authors drew these tables and "
    "paragraphs from company reports. benedect set them out as Markdown and changed some figures."
)
_MAY_BE_KNOWN = (
    "A model may have seen these reports in training, and may know a right figure by heart. The "
    "floors give the share of errors that also show without arithmetic."
)
_FALSIFIED = "Figures were changed on purpose, so do not take these documents for the originals."


@dataclass(frozen=True)
class CorpusConfig:
    # Each with its domain.
    corpora: Sequence[tuple[str, Path]]
    seed: int = 0
    # The size to which documents are cut. None leaves them whole.
    words: int | None = None

    def __post_init__(self) -> None:
        if self.words is not None and self.words < FEWEST_WORDS:
            raise BenedectError(f"--words must be at least {FEWEST_WORDS}, and is {self.words}.")


class _Piece(NamedTuple):
    name: str
    blocks: list[Block]
    # More than one where the cells leave the decimal mark open.
    notations: list[Notation]
    findings: FileFindings


def corpus_edition(name: str, config: CorpusConfig) -> tuple[Edition, list[FileFindings]]:
    corpora = sorted(config.corpora)
    # The card may be published, so paths keep only their last part.
    shown = [(domain, path.resolve().name) for domain, path in corpora]
    command = build_command(
        *(("--corpus", f"{domain}={path}") for domain, path in shown),
        *(("--errors", "provable"), ("--words", config.words), ("--seed", config.seed)),
    )
    sources = [f"{domain}: {path}. The documents keep their licence." for domain, path in shown]
    rows, findings = _rows(config)
    return Edition(name, rows, Origin(command, sources, [_FALSIFIED])), findings


def tatqa_edition(name: str, seed: int) -> tuple[Edition, list[FileFindings]]:
    rows, findings = _rows(CorpusConfig([("tatqa", own.path()) for own in tatqa_files.FILES], seed))
    command = build_command(("--from", "tatqa"), ("--seed", seed))
    origin = Origin(command, [_TATQA], [_FALSIFIED, _MAY_BE_KNOWN])
    return Edition(name, list(map(with_errata, rows)), origin), findings


def _rows(config: CorpusConfig) -> tuple[list[Document], list[FileFindings]]:
    findings: list[FileFindings] = []
    pieces: dict[str, list[_Piece]] = {domain: [] for domain, _ in sorted(config.corpora)}
    seen: set[str] = set()
    files = [(domain, own, path) for domain, path in sorted(config.corpora) for own in _files(path)]
    for domain, file, given in tqdm(files, "Reading", leave=False, delay=2, disable=None):
        findings.append(FileFindings(str(file)))
        try:
            pieces[domain] += _pieces(domain, file, config.words, findings[-1], seen)
        except UnreadableError as error:
            if file == given:
                raise BenedectError(f"{file} cannot be used, since {error}.") from error
            findings[-1].skipped[str(error).rstrip(".")] += 1
    by_domain = [
        _planted(domain, own, config.seed, offset)
        for offset, (domain, own) in enumerate(pieces.items())
    ]
    if not any(by_domain):
        lines = "\n".join(line for own in findings for line in own.lines())
        raise BenedectError(
            f"{lines}\nNo document can take a provable error. That needs a table with totals, "
            "changes or shares, or prose that restates one. For other text, use --errors paper."
        )
    return list(interleave_longest(*by_domain)), findings


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise BenedectError(f"{path} does not exist. Check the path after NAME= in --corpus.")
    if not path.is_dir():
        return [path]
    # An earlier build may lie in the folder.
    files = [file for file in visible_files(path) if not (file.parent / MANIFEST).exists()]
    if not files:
        raise BenedectError(f"{path} holds no documents. Check the path after NAME= in --corpus.")
    return files


def _pieces(
    domain: str, file: Path, words: int | None, findings: FileFindings, seen: set[str]
) -> Iterator[_Piece]:
    sources = read_documents(file)
    if not any(source.blocks for source in sources):
        raise UnreadableError("it has no text")
    for source in sources:
        findings.notes += source.notes
        notations = notations_of(source.blocks)
        for blocks in cut(source.blocks, words) if words else [source.blocks]:
            text = Page(blocks, notations[0]).text
            if len(text) > MOST_CHARACTERS:
                findings.skipped[
                    f"it has over {MOST_CHARACTERS:,} characters. Cut it with --words, or split it"
                ] += 1
            elif (key := digest(text)) in seen:
                findings.skipped["it repeats an earlier document"] += 1
            else:
                seen.add(key)
                # Submissions hold the ids, so those tell nothing of a file's name.
                name = "-".join(filter(None, (domain, source.part, key[:10])))
                yield _Piece(name, blocks, notations, findings)


def _planted(domain: str, pieces: list[_Piece], seed: int, offset: int) -> list[Document]:
    """A clean document must be able to take errors too. Else it could differ in its layout."""
    rows: list[Document] = []
    in_order = shuffled(pieces, "documents", seed, name=lambda piece: piece.name[-10:])
    for piece in tqdm(in_order, f"Planting in {domain}", leave=False, delay=2, disable=None):
        surveys = (survey(Page(piece.blocks, notation)) for notation in piece.notations)
        found, turn = max(surveys, key=lambda own: len(own.related)), len(rows) + offset
        piece.findings.add_survey(found)
        count = error_count(turn, len(found.related))
        planted = plant(found, count, Rng("documents", seed, piece.name[-10:]))
        if planted.errors:
            is_clean = turn % CLEAN_EVERY == CLEAN_EVERY - 1
            shown = Planted(found.graph, []) if is_clean else planted
            rows.append(row_of(piece.name, domain, found, shown))
            piece.findings.add_row(rows[-1])
        elif found.related:
            piece.findings.skipped["no error in it would stand clear of rounding and slips"] += 1
        elif found.page.grids:
            piece.findings.skipped["no relation was found among its figures"] += 1
        else:
            piece.findings.skipped["it has no table"] += 1
    return rows
