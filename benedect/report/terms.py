"""The project's own words, explained for a reader who has never heard of it."""

from collections.abc import Iterable
from typing import NamedTuple

from benedect.analysis.presentation import presentation_of, short_task
from benedect.analysis.runs import Run
from benedect_scoring.kinds import kind_of
from benedect_scoring.kinds.base import AnyKind
from benedect_scoring.metrics import Metric


class Term(NamedTuple):
    name: str
    # A few words, to stand under a heading.
    brief: str
    # Whole sentences.
    meaning: str


# A range has one more place for each model that is neither detectably better nor worse. That two
# ranges overlap proves nothing, since a third model may lie between two that differ.
RANK = Term(
    "rank",
    "a range is shared",
    "A shared rank, such as 1–2, means no detectable difference from at least one other model. "
    "The model's page says which, as two ranges can overlap even if their models differ.",
)
TWIN = Term(
    "twin",
    "the same text with one number changed",
    "Each correct passage has a twin, the same text with one number changed. So half of all "
    "passages hold an error.",
)
FLOOR = Term(
    "floor",
    "a shortcut without arithmetic",
    "The floor is the score of a shortcut that does no arithmetic, but guesses or goes by the look "
    "of the numbers. Only a score above it shows that a model does more.",
)
CHANCE = Term(
    "chance",
    "no skill at all",
    "Chance is the score of no skill at all, as by always saying that nothing is wrong.",
)
HORIZON = Term(
    "horizon",
    "the size of document at which half are audited exactly",
    "The horizon is the size of document, in figures, at which a model audits half of them "
    "exactly. It leaves out the sizes at which a guess does as well.",
)
TOKENS = Term(
    "tokens",
    "the mean length of a reply, with its thinking",
    "Tokens are the pieces of words in which a model writes. The count is the mean for one reply, "
    "with its thinking.",
)
ATTEMPTS = Term(
    "attempts",
    "replies to each question",
    "An attempt is one reply to one question. With several at each, a score is their mean.",
)
TASK_VERSION = Term(
    "task version",
    "the version of the rules for asking and scoring",
    "The task version numbers the rules for asking and scoring. It rises whenever the same model "
    "could get another score, so versions are never ranked together.",
)
SIGNATURE = Term(
    "signature",
    "name, rows and checksum",
    "A signature says exactly which data was used: its name, its number of rows and a checksum.",
)

_JUDGING = "Saying if a given number is right"
_BY_KIND = {
    "suite": Term(
        "suite",
        _JUDGING,
        "The model is shown a passage, and asked whether one named number in it is correct. The "
        "suite takes the BeNEDect paper's 24 wordings of that question in turn.",
    ),
    "verdict": Term(
        "zero and few",
        f"{_JUDGING}, with one prompt",
        "Each of these tasks asks whether one named number is correct, in one of the BeNEDect "
        "paper's 24 wordings. Those called few begin with worked examples.",
    ),
    "locate": Term(
        "locate",
        "Finding the wrong number, if any",
        "The model is shown a passage with at most one wrong number, and must name it or say that "
        "there is none.",
    ),
    "audit": Term(
        "audit",
        "Naming all wrong figures and no others",
        "The model is shown a whole document, in which any number of figures may be wrong. Its "
        "audit is right if it names every error and nothing else.",
    ),
    "pairs": Term(
        "pairs",
        "Preferring a correct text to its wrong twin",
        "The model is asked nothing. It is right if it gives a correct passage a higher "
        "probability than its wrong twin, which even small models can do.",
    ),
    "yesno": Term(
        "yesno",
        f"{_JUDGING}, by the odds of yes and no",
        "The model is asked whether one named number is correct. It is right if it gives the true "
        "answer, yes or no, the higher probability.",
    ),
}

_PROVED = "in which arithmetic on the other numbers proves each error"
_PAPERS = "Real passages from the BeNEDect paper"
_PUBLIC = "State of the Union messages and the World Factbook"
_CHANGED = "A changed number often looks odd by itself, and some cannot be noticed at all."
_MATCHED = "Two passages have exchanged a number, so a number by itself gives nothing away."
_BY_DATA = {
    "provable": ("invented passages", f"Short invented passages, {_PROVED}."),
    **{
        f"provable-{k}k": (
            f"invented texts of {k},000 words",
            f"Invented texts of about {k},000 words, {_PROVED}.",
        )
        for k in (1, 4, 16)
    },
    "ledger": ("invented reports", f"Invented reports of 16 to 512 figures, {_PROVED}."),
    "ledger-long": (
        "long invented reports",
        f"Invented reports of 1,024 to 8,192 figures, {_PROVED}.",
    ),
    "tatqa": (
        "real company reports",
        f"Tables from real company reports with their text, {_PROVED}. The errors were planted.",
    ),
    "official": ("the paper's passages", f"{_PAPERS}, less those that are withheld. {_CHANGED}"),
    "official-full": (
        "all the paper's passages",
        f"{_PAPERS}, with those that its authors withhold filled in. {_CHANGED}",
    ),
    "official-matched": ("the paper's passages with swapped numbers", f"{_PAPERS}. {_MATCHED}"),
    "public": ("real passages", f"Passages from {_PUBLIC}. {_CHANGED}"),
    "public-matched": (
        "real passages with swapped numbers",
        f"Passages from {_PUBLIC}. {_MATCHED}",
    ),
}
_OWN_DATA = ("custom data", "Custom data, which does not come with benedect.")

_BY_METRIC = {
    "accuracy": "answers that are right",
    "detection_rate": "errors that are noticed",
    "correction_rate": "errors that are found and put right",
    "false_alarm_rate": "correct texts that are called wrong",
    "precision": "named figures that are errors",
    "generation_error": "replies with no clear answer",
    "pair_accuracy": "passages judged rightly along with their twins",
    "margin": "the correct twin's lead in log-probability",
    "auroc": "how well its odds sort errors from the rest",
}
_ACCURACY_BY_KIND = {
    "audit": "documents audited exactly",
    "pairs": "pairs that the right twin wins",
}


def of_task(task: str) -> Term:
    kind = kind_of(task)
    title = presentation_of(kind).title
    return _BY_KIND.get(kind.name) or Term(short_task(task), title, f"{title}.")


def of_data(name: str) -> Term:
    return Term(name, *_BY_DATA.get(name, _OWN_DATA))


def of_column(task: str, data_name: str) -> str:
    """What a score of this task on this data measures, in a few words."""
    return f"{of_task(task).brief}, in {of_data(data_name).brief}"


def of_metric(kind: AnyKind, metric: Metric) -> str:
    """In a few words, or in none if it is unknown."""
    own = _ACCURACY_BY_KIND.get(kind.name) if metric.name == "accuracy" else None
    return own or _BY_METRIC.get(metric.name, "")


def used_by(runs: Iterable[Run]) -> list[Term]:
    """Those that a page on these runs needs, in the order in which to read them."""
    runs = list(runs)
    has_twins = any(not run.kind.takes_documents for run in runs)
    return [
        *[TWIN] * has_twins,
        *dict.fromkeys(of_task(run.task) for run in runs),
        *dict.fromkeys(of_data(run.data.name) for run in runs),
        FLOOR,
        *[CHANCE] * has_twins,
        *[HORIZON] * any(run.kind.takes_documents for run in runs),
        *[TOKENS] * any(run.tokens for run in runs),
        *[ATTEMPTS] * any(run.attempts > 1 for run in runs),
        TASK_VERSION,
        SIGNATURE,
    ]
