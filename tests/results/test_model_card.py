import pytest
import yaml
from huggingface_hub import ModelCard
from support import FIXTURES

from benedect.leaderboard.model_card import card_with_scores
from benedect.leaderboard.submission_file import read_submission
from benedect.leaderboard.verification import verify
from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve

DATA = FIXTURES / "dataset-1"
OTHERS = """\
# Checked by legal.
license:   'mit'  # not Apache
date: 2024-13-45
model-index:
  - name: base
    results: []
  - name: "m"
    results:
      # Two runs of one benchmark.
      - task: {type: text-generation}
        dataset: {name: GSM8k (0-shot), type: gsm8k, args: {num_few_shot: 0}}
        metrics: [{type: acc, value: 0.50}]
      - task: {type: text-generation}
        dataset: {name: GSM8k (5-shot), type: gsm8k, args: {num_few_shot: 5}}
        metrics:
          - type: acc
            value: 1e-1  # sic

# Keep these last.
tags: [café]
"""
RESULT = "{task: {type: a}, dataset: {name: b, type: b}, metrics: [{type: c, value: 1}]}"
FRONT_MATTER = [
    OTHERS,
    "",
    "# only a comment\n",
    "{}\n",
    "license: mit\nnote: |\n  text\n  # more text\n\n",
    "  license: mit\n  base: &b x\n  other: *b\n",
    "model-index:\nlicense: mit\n",
    "model-index:\n- name: m\n",
    "model-index:\n- name: m\n  results:  # none yet\nlicense: mit\n",
    "model-index:\n- name: a\n  results: []\n- name: m\n",
    f"model-index:\n- results: [{RESULT}, ]  # flow\n  name: m\n",
    f'{{"model-index": [{{"name": "m", "results": [{RESULT}]}}]}}\n',
]


@pytest.fixture
def update(tmp_path):
    submission = read_submission(FIXTURES / "submission-1.json", lambda task, row: None)
    submission.model = "m"
    runs = [entry.run for entry in verify(FIXTURES / "submission-1.json", [resolve(DATA)])]

    def updated(content, accuracy=0.25):
        (entry,) = submission.tasks.values()
        entry.scores["accuracy"] = accuracy
        (tmp_path / "README.md").write_bytes(content)
        return card_with_scores(submission, runs, tmp_path / "README.md")

    return updated


def ours(card):
    models = yaml.load(card.split("---")[1], yaml.BaseLoader)["model-index"]
    return [
        (model["name"], result["dataset"]["args"]["task_version"], result["metrics"][0]["value"])
        for model in models
        for result in model["results"]
        if result["dataset"]["type"] == "benedect"
    ]


def is_one_insertion(old, new):
    kept = next((i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), len(old))
    return new.endswith(old[kept:])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("front_matter", FRONT_MATTER)
def test_every_other_byte_stays(update, front_matter, newline):
    card = f"---\n{front_matter}---\n# Model\n\n---\nNo last line end".replace("\n", newline)
    first = update(card.encode())
    assert is_one_insertion(card.encode(), first)
    assert b"\n" not in first.replace(newline.encode(), b"")
    assert [found[1:] for found in ours(first.decode())] == [("1", "0.25")]
    assert update(first, 0.75) == first.replace(b"0.25", b"0.75")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_right_model_gets_the_scores_in_the_cards_encoding(update, encoding):
    card = f"---\n{OTHERS}---\nCafé\n".encode(encoding)
    assert is_one_insertion(card, update(card))
    assert ours(update(card).decode(encoding)) == [("m", "1", "0.25")]


@pytest.mark.parametrize(
    "card",
    [
        "# No metadata\n",
        "---\nmodel-index:\n- name: m\n  results: []  # by the Trainer\n---\n# by the Trainer\n",
    ],
)
def test_the_hub_reads_the_result(update, card):
    updated = update(card.encode()).decode()
    (result, *_) = ModelCard(updated).data.eval_results
    assert (result.metric_value, result.dataset_args) == (
        0.25,
        {"task_version": 1, "thinking": False},
    )
    assert "task version 1" in result.dataset_name
    assert updated.count("# ") == card.count("# ")


def test_our_entry_from_the_first_release_is_replaced(update):
    old = (
        "  - task:\n      type: text-generation\n    dataset:\n      type: benedect\n"
        "      config: benedect_zero_correct\n      revision: renamed:8:8bc82375d2a3\n"
    )
    rest = f"  # mine\n  - {RESULT}\n---\n"
    updated = update(f"---\nmodel-index:\n- name: m\n  results:\n{old}{rest}".encode()).decode()
    assert ours(updated) == [("m", "1", "0.25")]
    assert updated.endswith(rest)


@pytest.mark.parametrize(
    "front_matter",
    [
        "a: " + "[" * 1000,
        "a: &a [*a]",
        "v0: &v0 [x]\n" + "\n".join(f"v{n + 1}: &v{n + 1} [*v{n}, *v{n}]" for n in range(40)),
        'a: "\\UFFFFFFFF"',
        "- a list",
        "null",
        "model-index: " + "9" * 5000,
        "model-index: [null]",
        "model-index: [{name: m, results: 5}]",
        f"shared: &r [{RESULT}]\nmodel-index:\n- name: m\n  results: *r",
        "shared: &r []\nmodel-index:\n- name: m\n  results: *r",
        "license: mit\n--",
    ],
    ids=lambda text: text[:20],
)
def test_a_card_that_cannot_be_edited_safely_is_refused(update, front_matter):
    closing = "" if front_matter.endswith("--") else "\n---\n"
    with pytest.raises(BenedectError, match="Mend it"):
        update(f"---\n{front_matter}{closing}".encode())


def test_front_matter_with_bare_carriage_returns_is_not_hidden(update):
    with pytest.raises(BenedectError, match="carriage return"):
        update(b"---\rlicense: mit\r---\r# Model\r")
