import pytest

from benedect_data.text.numbers import Notation, find_targets

LABELS = """
Note 7. Leases | see note 14 | NOTE 5: STOCK | in Table 2 | Figure 3a shows | Fig. 4 | Section 4.1
Item 1A | on page 12 | pp. 12-14 | Tables 2, 3 and 5 | § 4 | a phase 3 trial | type 2 diabetes
under IFRS 16 | ASU 2016-02 | Rule 13a-15(f) | siehe Abschnitt 4.1 | the S&P 500 | on iOS 18
12. Trade payables | 12 Trade payables | 4.1 Results | (2) Includes rent | 3) Rent | 1 See above
we (1) ask and (2) wait | we 1) ask and 2) wait | end market(1) | as shown [14] | both [3, 4]
the sequences2 and | the tagger,2 and | rent[^3] | (Ono et al., 2019) | Ono and Kay (2004) did
(Ono, 1997; Kay, 2000b) | Ono (1996) showed | held at ACL 2020
HbA1c | CD8 | IL-6 | COVID-19 | GPT-2 | GPT-3.5 | a 10-K | in Q3 | H2O | 3D | a 401(k) | P@5 | 5G
"""
QUANTITIES = """
5mg | 3x faster | US$40m | RMB40m | EUR 2000 | a 12-month lease | a loss of (1,234)
a loss of (12) | the table 3 ways | a top-10 list
$(5) million | (12)% | (12%) | n=24 | (n = 24) | page views rose 12% | table 3 times
we note 3 cases | they form 5 groups | the figure 12 | Figure 12 percent | in mid-2019
10 Ways to Save | 3.5 million came | 31 December was | three (3) days | a 100-MW plant | 40K rows
it fell (1989) | (June, 2019) | In 2019, it | a BMI 25 | he was (45) then | (up to 5) | 有350人
"""


def cases(text):
    return [case for line in text.strip().splitlines() for case in line.split(" | ")]


@pytest.mark.parametrize("text", cases(LABELS))
def test_a_label_is_no_target_but_in_named_data(text):
    assert find_targets(text) == []
    assert find_targets(text, Notation.NAMED_DATA)


@pytest.mark.parametrize("text", cases(QUANTITIES))
def test_a_quantity_that_looks_like_a_label_is_a_target(text):
    assert len(find_targets(text)) == 1


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("In Table 2, 35 patients had IL-6 above 7.5 [3].", ["35", "7.5"]),
        ("Tables\xa02\xa0and\xa03 list\xa04", ["4"]),
        ("Table 2 and 35 others", ["35"]),
        ("Rent was 40.\n2. Rates were 12.", ["40", "12"]),
        ("a 1920x1080 screen", ["1920", "1080"]),
    ],
)
def test_quantities_beside_labels_stay(text, targets):
    assert [span.number for span in find_targets(text)] == targets
