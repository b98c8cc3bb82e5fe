from collections import Counter

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benedect_data.builder import build
from benedect_data.dataset.edition import Origin
from benedect_data.perturbation.matched_errors import matched_pairs
from benedect_data.perturbation.paper_errors import paper_pairs
from benedect_data.sources.passages import make_pool
from benedect_data.storage.folder import read_folder, write_folder
from benedect_data.text.numbers import Notation, find_targets, value_of, with_points

quick = settings(derandomize=True, database=None, deadline=None, max_examples=50)

numbers = st.one_of(
    st.sampled_from(["0", "0.0", "0.04", "1", "1,000", "1000", "1.50", "9" * 15, "１２", "12"]),
    st.sampled_from(["0,0", "1,5", "0,125", "1.250,75", "1.000.000", "1.000", "３,５"]),
    st.integers(0, 10**9).map(str),
)
words = st.text(max_size=8) | st.sampled_from(["-", "$", "\r\n", "😀", "\ud83d", "万"])
texts = st.lists(st.tuples(words, numbers, words), min_size=1, max_size=3).map(
    lambda parts: " and ".join(f"{before} of {n} in {after}" for before, n, after in parts)
)
pools = st.lists(texts, min_size=2, max_size=12).map(lambda texts: make_pool("fuzz", texts))
seeds = st.integers()


def matchable(pool):
    """With two passages that always match, so that there is an exchange to look at."""
    return make_pool(pool.domain, [*pool.passages, "All of 71 in it", "Some of 83 in it"])


def pairs_of_both_kinds(pool, seed):
    return paper_pairs(pool, None, seed) + matched_pairs(matchable(pool), None, seed)


@quick
@given(pools, seeds)
def test_offsets_hold_in_both_twins(pool, seed):
    for right, wrong in (pair.twins() for pair in pairs_of_both_kinds(pool, seed)):
        for row in (right, wrong):
            assert row["passage"][row["start"] : row["end"]] == row["number"]
        assert right["passage"][: right["start"]] == wrong["passage"][: wrong["start"]]
        assert right["passage"][right["end"] :] == wrong["passage"][wrong["end"] :]


@quick
@given(pools, seeds)
def test_an_error_never_equals_its_original_and_has_its_digits(pool, seed):
    for pair in pairs_of_both_kinds(pool, seed):
        wrong, right = (value_of(with_points(n)) for n in (pair.error_number, pair.target.number))
        assert wrong not in (right, None)
        assert pair.error_number.isascii() == pair.target.number.isascii()


@quick
@given(pools, seeds)
def test_matched_numbers_balance(pool, seed):
    pairs = matched_pairs(matchable(pool), None, seed)
    assert Counter(p.target.number for p in pairs) == Counter(p.error_number for p in pairs)
    assert len({pair.passage for pair in pairs}) == len(pairs) >= 2


@settings(quick, max_examples=25)
@given(pools, seeds, st.text(max_size=20))
def test_a_stored_dataset_round_trips(tmp_path_factory, pool, seed, note):
    assume(pool.passages)
    edition = build("d", [(pool, None)], Origin("a test", notes=[note]), seed, "paper")
    folder = tmp_path_factory.mktemp("stored") / "d"
    write_folder(edition, folder)
    stored = read_folder(folder)
    assert (stored.rows, stored.origin, stored.stats) == (
        edition.rows,
        edition.origin,
        edition.stats,
    )


@settings(quick, max_examples=200)
@given(
    st.integers(1000, 10**12),
    st.sampled_from(" \u00a0\u2009\u202f\u2007\u3000\n'’_.,，"),
    st.sampled_from(["", ",5", ".25"]),
    st.sampled_from([Notation.DECIMAL_POINT, Notation.DECIMAL_COMMA]),
)
def test_a_grouped_number_is_taken_whole_or_not_at_all(value, separator, fraction, notation):
    number = f"{value:,}".replace(",", separator) + fraction
    assert [span.number for span in find_targets(f"Some {number} came.", notation)] in (
        [],
        [number],
    )
