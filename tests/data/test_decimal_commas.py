import json
import re
from types import SimpleNamespace

import pytest
from support import oracle, passages, release_record, run, scripted

from benedect.analysis.presentation import presentation_of
from benedect.analysis.slices import by_size
from benedect_data.builder import build
from benedect_data.dataset.decimal_commas import row_with_points
from benedect_data.dataset.edition import Origin
from benedect_data.dataset.floors import measure_floors
from benedect_data.dataset.rows import Pair, interleave
from benedect_data.named import resolve
from benedect_data.perturbation.error_classes import with_automatic_label
from benedect_data.perturbation.matched_errors import matched_pairs
from benedect_data.perturbation.paper_errors import paper_pairs
from benedect_data.seeding import digest
from benedect_data.sources.passages import make_pool
from benedect_data.text.numbers import Notation, Span, find_targets
from benedect_scoring import Attempt, kind_of

LOCATE = kind_of("benedect_locate")
OTHER_MARKS = str.maketrans(".,", ",.")
FRAMES = {
    "de": [
        "Zum Fest kamen {}5 Gäste.",
        "Der Umsatz stieg um {},5 Prozent auf 12.500 Euro.",
        "Um 14.30 Uhr kostete der Wagen {}.250,75 Euro.",
        "Die Stadt nahm {}.250.000 Euro ein.",
    ],
    "fr": [
        "Le musée a reçu {}5 visiteurs.",
        "Le prix a augmenté de {},25\u202f% pour atteindre 1\u202f250,75 €.",
        "La dose est de 0,1{}5 gramme par jour.",
    ],
}


def texts(language):
    return [frame.format(i) for frame in FRAMES[language] for i in range(1, 13)]


def twins(passage, old, new):
    target = Span(passage.index(old), passage.index(old) + len(old), old)
    return Pair(f"de-{digest(passage)}", "de", passage, target, new, "swap")


def outcome(row, reply):
    return LOCATE.score(row, LOCATE.read(row, Attempt(reply))).outcome


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("Es sind 3,5 von 1.250,75 oder 1.250.000 oder 0,125", "3,5 1.250,75 1.250.000 0,125"),
        ("Es sind 1.250 oder 4,500 oder 3,1416 oder 2.5 oder 1,250.75 oder 45", "45"),
        ("Am 31.12.2019 um 14.30 bei -3,5 Grad und 1,2,3 oder 1 250,75 oder 03,5", ""),
    ],
)
def test_a_target_shows_its_value(text, targets):
    assert [span.number for span in find_targets(text, Notation.DECIMAL_COMMA)] == targets.split()


def test_errors_have_the_mark_and_the_groups_of_their_original():
    pool = make_pool("de", ["Es kamen 45 Gäste.", "Es kostet 1.250,75 Euro."])
    pairs = [pair for seed in range(150) for pair in paper_pairs(pool, None, seed)]
    made = {(pair.target.number, pair.operation): pair.error_number for pair in pairs}
    assert [made["45", name] for name in ("*0.1", "*1000", "swap")] == ["4,5", "45000", "1.250,75"]
    assert [made["1.250,75", name] for name in ("*10", "*1000")] == ["12.507,5", "1.250.750"]
    assert ("1.250,75", "*100") not in made
    assert "2 are read and written with decimal commas" in pool.summary()


def test_an_error_cannot_be_taken_for_another_number():
    pool = make_pool("de", ["Es kamen 125 Gäste für 12.500 Euro."])
    made = {pair.error_number for seed in range(150) for pair in paper_pairs(pool, None, seed)}
    assert "62,5" in made
    assert "12,5" not in made


def test_each_passage_gets_errors_in_its_own_notation():
    english = [*passages(60), *(f"The farm has {i}5 cows." for i in range(1, 30))]
    pool = make_pool("mixed", texts("de") + english)
    for pair in paper_pairs(pool, None, 0) + matched_pairs(pool, None, 0):
        foreign = r",\d\d?$|\.\d{3}[.,]" if pair.passage in english else r"\.\d+$(?<!\.\d{3})|,.*\."
        assert not re.search(foreign, pair.error_number)


@pytest.mark.parametrize(
    ("others", "passage", "has_commas"),
    [
        (passages(9), "Es kamen 45 Gäste, also 3,5 % mehr.", True),
        (passages(9), "The firm grew by 3,5% in 2019.", True),
        (passages(9), "The runs [1,2] took 45 days.", False),
        (["The runs [1,2] took 9 days."], "The farm has 45 cows.", False),
        (["The firm grew by 3,5%."], "The firm has 45 shops.", True),
        (texts("de"), "Der Film The Wall bekam 3,5 Sterne.", True),
        (texts("de"), "The farm has 45 cows.", False),
        ([], "Es kamen 45 Gäste.", False),
    ],
)
def test_which_passages_have_commas(others, passage, has_commas):
    notation = make_pool("d", [*others, passage]).notations[passage]
    assert (notation is Notation.DECIMAL_COMMA) == has_commas


@pytest.mark.parametrize("errors", ["paper", "matched"])
@pytest.mark.parametrize("language", FRAMES)
def test_replies_may_copy_or_translate(language, errors):
    rows = build("d", [(make_pool(language, texts(language)), None)], Origin(""), 0, errors).rows
    assert sum("," in row["number"] for row in rows[1::2]) > 10
    for row in rows[1::2]:
        wrong, right = row["number"], row["original_number"]
        for form in ("Wrong: {}\nShould be: {}", "The number {} is wrong. It should be {}."):
            assert outcome(row, form.format(wrong, right)) == "corrected"
            translated = (number.translate(OTHER_MARKS) for number in (wrong, right))
            assert outcome(row, form.format(*translated)) == "corrected"
        assert outcome(row, f"Wrong: {wrong}\nShould be: 987,6") == "found"
        assert outcome(row, f"Wrong: 987,6\nShould be: {right}") == "misplaced"


@pytest.mark.parametrize(
    ("old", "new", "reply", "expected"),
    [
        ("45", "4,5", "Wrong: 45\nShould be: 4,5", "misplaced"),
        ("4,5", "9", "Wrong: 9\nShould be: 45", "found"),
        ("4,5", "9", "Wrong: 9\nShould be: 4,50", "corrected"),
        ("1250", "12,5", "Wrong: 12,5\nShould be: 1.250", "corrected"),
        ("1250", "0,125", "Wrong: 0,125\nShould be: 1.250", "corrected"),
        ("1250", "12,5", "Wrong: 12.5\nShould be: 1,250", "corrected"),
        ("1.250,75", "12.507,5", "Wrong: 12 507,5 €\nShould be: 1250.75", "corrected"),
    ],
)
def test_a_comma_is_never_dropped(old, new, reply, expected):
    assert outcome(twins(f"Es kostet {old} Euro.", old, new).twins()[1], reply) == expected


def test_reports_take_the_right_values():
    row = twins("Es kamen 45 Gäste.", "45", "40,5").twins()[1]
    answer = SimpleNamespace(doc=row, kind=LOCATE, is_error=True)
    paired = row | {"number": "45", "error_number": "40,5"}
    assert by_size(answer) == ["10% to 2x"]
    assert by_size(SimpleNamespace(doc=paired, kind=kind_of("benedect_pairs"))) == ["10% to 2x"]
    assert "finds 100.0%" in presentation_of(LOCATE).baseline([answer])


def test_floors_are_those_of_the_same_numbers_with_points():
    cases = [("45", "4,5"), ("3,5", "7"), ("1.250.000", "2.500.000"), ("8", "0,0"), ("6", "60")]

    def floors(marks):
        numbers = [[number.translate(marks) for number in case] for case in cases]
        return measure_floors(interleave(twins(f"Es sind {a} Euro.", a, b) for a, b in numbers))

    assert floors({}) == floors(OTHER_MARKS)
    assert floors({}).heuristic == 0.6


def test_integers_are_counted_by_the_mark_of_their_passage():
    pool = make_pool("de", ["Von 12.500 Gästen zahlten 1.250 je 3,5 Euro und 1.000 nichts."])
    assert (
        build("d", [(pool, None)], Origin(""), 0, "paper").stats.domains["de"].integer_share == 0.75
    )


@pytest.mark.parametrize(("new", "labels"), [("4,5", []), ("1.250.000", []), ("-4,5", ["type"])])
def test_english_rules_label_no_fraction(new, labels):
    row = twins("Es stieg um 45 Prozent.", "45", new).twins()[1]
    assert with_automatic_label(row)["error_classes"] == labels


def test_the_authors_numbers_keep_their_meaning(tmp_path):
    path = tmp_path / "release.json"
    path.write_text(json.dumps([release_record("Top 1,2 picks", "1,2", "120")]))
    row = resolve(path).rows[1]
    assert row_with_points(row) == row
    assert outcome(row, "Wrong: 120\nShould be: 12") == "corrected"


@pytest.mark.slow
def test_from_files_to_scores(cli, tmp_path):
    for language in FRAMES:
        (tmp_path / f"{language}.txt").write_text("\n".join(texts(language)), encoding="utf-8")
    corpora = [f"--corpus={language}={tmp_path / language}.txt" for language in FRAMES]
    cli("build", tmp_path / "data", *corpora, "--pairs-per-domain=30")
    for answer in (oracle, lambda request: oracle(request).translate(OTHER_MARKS)):
        results = run(scripted(answer), ["benedect_locate"], tmp_path / "data")["results"]
        scores = {key.partition(",")[0]: own for key, own in results["benedect_locate"].items()}
        assert (scores["accuracy"], scores["correction_rate"]) == (1, 1)
