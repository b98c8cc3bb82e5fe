"""Text in, a dataset out: errors are made in passages that exist already."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from benedect_data.dataset.edition import NAMES, Edition, Origin, build_command
from benedect_data.dataset.rows import Pair, interleave
from benedect_data.exceptions import BenedectError
from benedect_data.perturbation.error_classes import ACCURACY_NOTE, with_automatic_label
from benedect_data.perturbation.matched_errors import matched_pairs
from benedect_data.perturbation.paper_errors import paper_pairs
from benedect_data.sources import public
from benedect_data.sources.files import read_corpus
from benedect_data.sources.passages import Pool, make_pool
from benedect_data.text.numbers import Notation

ErrorMethod = Literal["paper", "matched"]
_PAIRS_PER_DOMAIN = 1000

_MATCHED_NOTE = (
    "Matched errors: passages exchanged their targets. Some of these errors no reader could "
    "notice, so the data suits benedect_pairs best."
)


@dataclass(frozen=True)
class TextConfig:
    """What `benedect build` was told. None stands for an option that was not given."""

    errors: ErrorMethod
    source: str | None = None
    # Each with its domain.
    corpora: Sequence[tuple[str, Path]] = ()
    text_column: str | None = None
    pairs_per_domain: int | None = None
    seed: int | None = None

    @property
    def uses_public_text(self) -> bool:
        """All of it, and not only the passages that the public data drew."""
        return self.source in ("public", "public-matched") or not (self.source or self.corpora)

    @property
    def command(self) -> str:
        """For the dataset card, which may be published: paths keep only their last part."""
        return build_command(
            ("--from", self.source and Path(self.source).name),
            *(("--corpus", f"{name}={path.resolve().name}") for name, path in sorted(self.corpora)),
            ("--text-column", self.text_column),
            ("--pairs-per-domain", self.pairs_per_domain),
            ("--seed", self.seed),
            ("--errors", self.errors),
        )


def text_edition(name: str, config: TextConfig, reused: Edition | None = None) -> Edition:
    """`reused` is the data that `config.source` names, unless that is the public text."""
    origin, size = Origin(config.command), config.pairs_per_domain or _PAIRS_PER_DOMAIN
    pools: list[tuple[Pool, int | None]] = []
    if reused:
        reused.require_twins("Building from other data's text")
        pools += [(pool, config.pairs_per_domain) for pool in pools_of(reused)]
        origin.sources.extend(reused.origin.sources)
    elif config.uses_public_text:
        pools += [(pool, size) for pool in public.public_pools()]
        origin.sources.extend(public.SOURCES)
    for domain in sorted({domain for domain, _ in config.corpora}):
        if any(pool.domain == domain for pool, _ in pools):
            raise BenedectError(
                f"--from already has a domain {domain}. Give --corpus another NAME."
            )
        paths = sorted(path for own, path in config.corpora if own == domain)
        corpora = [read_corpus(path, config.text_column) for path in paths]
        pools.append((make_pool(domain, (text for c in corpora for text in c.texts)), size))
        origin.notes.extend(note for corpus in corpora for note in corpus.notes)
        files = ", ".join(path.resolve().name for path in paths)
        origin.sources.append(f"{domain}: {files}. The passages keep the licence of that text.")
    return build(name, pools, origin, config.seed or 0, config.errors)


def _pairs(pool: Pool, size: int | None, seed: int, errors: ErrorMethod) -> list[Pair]:
    """With no `size`, as many pairs as the pool gives."""
    if len(pool.passages) < (size or 1):
        smaller = f", or use --pairs-per-domain {len(pool.passages)}" if pool.passages else ""
        raise BenedectError(f"{pool.summary()}, but {size or 1:,} are needed. Add text{smaller}.")
    return (matched_pairs if errors == "matched" else paper_pairs)(pool, size, seed)


def build(
    name: str,
    pools: Sequence[tuple[Pool, int | None]],
    origin: Origin,
    seed: int,
    errors: ErrorMethod,
) -> Edition:
    """Each pool comes with the number of pairs to draw from it."""
    rows = interleave(pair for pool, size in pools for pair in _pairs(pool, size, seed, errors))
    notes = [*dict.fromkeys(origin.notes), *(pool.summary() for pool, _ in pools), ACCURACY_NOTE]
    if errors == "matched":
        notes.append(_MATCHED_NOTE)
    return Edition(name, [with_automatic_label(row) for row in rows], replace(origin, notes=notes))


def pools_of(edition: Edition) -> list[Pool]:
    """The correct passages, without their old errors and the labels that belong to those."""
    correct = [row for row in edition.rows if not row["is_error"]]
    notation = Notation.NAMED_DATA if edition.name in NAMES else None
    return [
        make_pool(domain, (row["passage"] for row in correct if row["domain"] == domain), notation)
        for domain in sorted({row["domain"] for row in correct})
    ]
