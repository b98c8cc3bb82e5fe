"""One table in each of its formats."""

from benedect.cli.output import show_table
from benedect.render.latex import to_latex
from benedect.render.tables import Table, to_markdown

TABLE = Table(
    "Scores",
    ("Model", "Accuracy", "Settings"),
    [("a", "5.0", "few"), ("b", "100.0", "many more words")],
    trailing_text=1,
    explanations={"Accuracy": "Share of right answers"},
)


def test_words_after_the_figures_are_flush_left(capsys):
    assert "| --- | ---: | --- |" in to_markdown(TABLE)
    assert "{@{}lrl@{}}" in to_latex(TABLE)
    show_table(TABLE)
    first, second = capsys.readouterr().out.splitlines()[-2:]
    assert first.index("few") == second.index("many")
    assert first.index(".0") == second.index(".0")


def test_a_column_keeps_its_side_when_others_are_dropped():
    assert "| --- | ---: |\n" in to_markdown(TABLE.only([0, 1]))
    assert "| ---: | --- |\n" in to_markdown(TABLE.only([1, 2]))


def test_a_table_that_is_split_for_a_paper_ends_with_its_words():
    header, row = ["Model", *["Accuracy"] * 16, "Settings"], ["a", *["50.0"] * 16, "few"]
    latex = to_latex(Table("Wide", header, [row], trailing_text=1))
    assert latex.count("50.0") == 16
    assert latex.index("{@{}lrrrrrrrr@{}}") < latex.index("{@{}lrrrrrrrrl@{}}")
