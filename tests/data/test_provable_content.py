"""What every template must observe, whichever numbers and names are put into it.

For one file: pytest tests/data/test_provable_content.py -k training/stories/news
"""

import re
from collections import Counter
from pathlib import Path

import pytest

from benedect_data.provable import content
from benedect_data.provable.config import DOMAINS
from benedect_data.provable.invented_names import InventedNames
from benedect_data.provable.long_passages import outline_of
from benedect_data.provable.proofs import holds, names_in
from benedect_data.provable.quantities import parse_quantity
from benedect_data.provable.relations import FAMILIES, Fact, Figures, relations
from benedect_data.provable.short_passages import stories
from benedect_data.seeding import Rng
from benedect_data.training import held_out

FOLDER = Path(content.__file__).parent
FILES = sorted(str(file.relative_to(FOLDER).with_suffix("")) for file in FOLDER.glob("*/**/*.yaml"))
each_file = pytest.mark.parametrize("file", FILES)
THIRTY_DAYS = {"April": "May", "June": "July", "September": "October", "November": "December"}


def told_in(file):
    """Its stories, or its outline."""
    domain, is_training = Path(file).name, file.startswith("training")
    return stories(domain, is_training) if "stories" in file else [outline_of(domain, is_training)]


def statements_in(file):
    return [statement for told in told_in(file) for statement in told.statements if statement.fact]


def templates_in(file):
    for statement in statements_in(file):
        groups = [statement.templates] if "stories" in file else statement.templates.values()
        yield from ((statement.fact, template) for group in groups for template in group)


def members_in(fact, template):
    return sorted(name for name in re.findall(r"{(\w+)}", template) if name in fact.quantities)


def test_there_are_enough_relations_and_templates():
    files = [f"{folder}/{domain}" for folder in ("stories", "outlines") for domain in DOMAINS]
    assert {s.relation for file in files for s in statements_in(file)} == set(relations())
    assert len({relation.claim for relation in relations().values()}) >= 30
    assert len({text for file in files[: len(DOMAINS)] for _, text in templates_in(file)}) >= 300


@each_file
def test_each_file_has_every_family_and_number_of_steps(file):
    used = [statement.fact.relation for statement in statements_in(file)]
    families = Counter(relation.family for relation in used)
    assert min(families[family] for family in FAMILIES) >= (8 if "stories" in file else 2)
    assert {relation.steps for relation in used} == {1, 2, 3}


@pytest.mark.parametrize("file", [file for file in FILES if file.startswith("training")])
def test_training_has_as_many_stories_as_the_tests_and_no_relation_that_is_held_out(file):
    assert len(told_in(file)) >= len(told_in(file.removeprefix("training/")))
    assert not {statement.relation for statement in statements_in(file)} & held_out.PROVABLE


def test_a_claim_is_over_exactly_its_quantities():
    for relation in relations().values():
        for claim in filter(None, (relation.claim, relation.opposite)):
            assert names_in(claim.replace(" = ", " == ")) == set(relation.quantities)


@each_file
def test_the_facts_that_are_not_under_test_hold_as_they_are_written(file):
    rng = Rng("background")
    for fact in [entry.fact for entry in statements_in(file)] * 10:
        figures = fact.draw(rng)
        read = {name: float(n.replace(",", "")) for name, n in fact.spellings(figures).items()}
        target = fact.targets[0]
        assert holds(fact.formula(figures, target), read | {"x": read[target]}), fact


@pytest.mark.parametrize("file", [file for file in FILES if "stories" in file])
def test_a_template_states_each_member_once_and_its_direction(file):
    for statement in statements_in(file):
        for template in statement.templates:
            assert members_in(statement.fact, template) == sorted(statement.fact.quantities), (
                template
            )
            assert ("<" in template) == bool(statement.fact.relation.opposite), template


@pytest.mark.parametrize("file", [file for file in FILES if "outlines" in file])
def test_a_spread_statement_states_each_member_once_in_several_chapters(file):
    for outline in told_in(file):
        for statement in outline.statements:
            assert set(statement.templates) <= set(outline.chapters)
            stated, directions = [], 0
            for templates in statement.templates.values():
                (names,) = {tuple(members_in(statement.fact, template)) for template in templates}
                (directed,) = {"<" in template for template in templates}
                stated += names
                directions += directed
            assert sorted(stated) == sorted(statement.fact.quantities)
            assert len(statement.templates) >= 2 and directions == bool(
                statement.fact.relation.opposite
            )
        assert all("{unit}" in lead for c in outline.chapters.values() for lead in c.leads)


@each_file
def test_no_number_starts_a_sentence_or_follows_an_article(file):
    for fact, template in templates_in(file):
        number = rf"(?:{{\$}}|[£$])?{{(?:{'|'.join(fact.quantities)}|\d[^}}]*)}}"
        assert not re.search(rf"(?:^|(?<![ap]\.m)[.?!] |\b[Aa]n? ){number}", template), template


@each_file
def test_no_invented_name_follows_an_article(file):
    for text in (story.model_dump_json() for story in told_in(file)):
        assert not re.findall(r"\b[Aa]n? {(?:town|name|river|unit|person|surname|month)\d?}", text)


@each_file
def test_a_year_has_no_comma(file):
    for text in (story.model_dump_json() for story in told_in(file)):
        assert not re.findall(r"\b(?:in|of|since) {(?:1[5-9]|20)\d\d\.\.(?:1[5-9]|20)\d\d}", text)


@each_file
def test_a_hedged_number_is_one_that_is_given_room(file):
    for fact, template in templates_in(file):
        hedged = re.findall(r"\b(?:about|roughly|some|nearly|around) {(\w+)}", template, re.I)
        rough = [name for name, quantity in fact.quantities.items() if "about" in quantity.flags]
        assert [name for name in hedged if name in fact.quantities] == rough, template


@each_file
def test_days_are_counted_across_a_month_of_thirty(file):
    for fact, template in templates_in(file):
        if fact.relation.name == "days_across_months":
            start, end = (re.search(rf"{{{name}}} (\w+)", template) for name in ("start", "end"))
            assert not start or start[1] in THIRTY_DAYS, template
            assert not end or end[1] in THIRTY_DAYS.values(), template
            assert not (start and end) or THIRTY_DAYS[start[1]] == end[1], template


def test_invented_names_are_kept_apart():
    names = InventedNames({}, Rng(0))
    assert names["town"] == names["town"] != names["town2"]
    assert names["person"] == f"{names['given']} {names['surname']}"
    assert (names["He"], names["his"]) in {("He", "his"), ("She", "her")}
    players = InventedNames({"sexes": ["women", "men"]}, Rng(0))
    assert len({players.new_person()["he"] for _ in range(20)}) == 1
    assert len({names.new("town") for _ in range(300)}) == 300


@pytest.mark.parametrize(
    ("description", "value", "written", "margin"),
    [
        ("2..90 count", 40, "40", 0),
        ("2..9000 count", 1200, "1,200", 50),
        ("2..90", 12, "12", 0.5),
        ("1900..2020 year", 2000, "2000", 0.5),
        ("1.00..9.00 count", 4.5, "4.50", 0.005),
        ("1..9 by 0.5 trim", 3, "3", 0.5),
        ("by 0.1 rounded", 17.5, "17.5", 0.15),
        ("by 1 about", 4300, "4,300", 344),
    ],
)
def test_how_a_number_is_written_and_how_far_it_may_be_rounded(description, value, written, margin):
    quantity = parse_quantity(description)
    assert (quantity.spell(value), quantity.rounding_margin(value)) == (
        written,
        pytest.approx(margin),
    )


@pytest.mark.parametrize(
    ("relation", "ranges", "values", "is_error"),
    [
        ("thousandfold", {"small": "100..90000"}, {"small": 12_400, "large": 12}, False),
        ("thousandfold", {"small": "100..90000"}, {"small": 14_200, "large": 12}, True),
        ("two_parts", {"a": "2..900", "b": "2..900"}, {"a": 641, "b": 548, "total": 1200}, False),
        ("two_parts", {"a": "2..900", "b": "2..900"}, {"a": 641, "b": 548, "total": 1198}, True),
        ("age", {"born": "2..3", "year": "2..3"}, {"born": 1950, "year": 1987, "age": 36}, False),
        ("age", {"born": "2..3", "year": "2..3"}, {"born": 1950, "year": 1987, "age": 35}, True),
        ("miles_in_kilometres", {"miles": "2..900"}, {"miles": 262, "km": 400}, False),
    ],
)
def test_what_has_an_innocent_reading_is_no_error(relation, ranges, values, is_error):
    assert Fact(relations()[relation], ranges).is_plainly_false(Figures(values, False)) is is_error
