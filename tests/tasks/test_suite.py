"""`benedect_suite` asks each row as that row's own task would, and averages over the prompts."""

import json
from collections import Counter, defaultdict
from statistics import fmean

import pytest
from lm_eval.tasks import TaskManager
from support import make_dataset, oracle, prompt_of, run, scripted

from benedect_data.exceptions import BenedectError
from benedect_data.named import resolve
from benedect_data.provable.config import ProvableConfig
from benedect_data.provable.difficulty import error_size_band
from benedect_data.provable.generator import provable_edition
from benedect_data.seeding import digest
from benedect_scoring.kinds import kind_of, rotation
from benedect_scoring.kinds.suite import SUITE_TASK
from benedect_scoring.paper_prompts import PROMPT_PARTS, PROMPT_TASKS
from lm_eval_tasks.benedect.harness.task_files import FOLDER

SUITE = kind_of(SUITE_TASK)


@pytest.fixture(scope="module")
def provable():
    return SUITE.docs(provable_edition("made", ProvableConfig(pairs_per_domain=192)))


def unevenness(docs, trait=lambda doc: None):
    """The most by which two prompts differ in their rows of one sort."""
    counts = defaultdict(lambda: dict.fromkeys(PROMPT_TASKS, 0))
    for doc in docs:
        counts[trait(doc)][doc["prompt"]] += 1
    return max(max(own.values()) - min(own.values()) for own in counts.values())


def invented(domains, pairs, matched=False):
    """Docs in the data's order. Matched pairs have their partners a round of domains later."""
    docs = [
        {"domain": str(domain), "cluster": f"{domain} {turn // 2 if matched else turn}"}
        for turn in range(pairs)
        for domain in range(domains)
        for _ in "ce"
    ]
    prompts = rotation.prompts_by_cluster(docs)
    return [doc | {"prompt": prompts[doc["cluster"]]} for doc in docs]


def test_the_rotation_is_pinned_to_its_version():
    """Raise rotation.VERSION and TASK_VERSION with any change, and never edit a released line."""
    proved = [
        {"cluster": str(place), "domain": str(place % 5), "family": str(place % 6)}
        | {"proof": True, "error_size": 2.0 ** (place % 13 - 7)}
        for place in range(500)
    ]
    prompts = [doc["prompt"] for doc in [*invented(5, 200), *invented(6, 200, matched=True)]]
    prompts += rotation.prompts_by_cluster(proved).values()
    assert sorted(rotation.ORDER) == sorted(PROMPT_TASKS)
    assert digest(*prompts) == {1: "9ae05508fa37a844"}[rotation.VERSION]


@pytest.mark.parametrize("domains", [1, 2, 3, 4, 5, 6, 8, 12, 24])
@pytest.mark.parametrize("matched", [False, True])
def test_every_limit_spreads_evenly_over_prompts_and_domains(domains, matched):
    docs, cluster = invented(domains, 100, matched), 4 if matched else 2
    for limit in [*range(1, 200), len(docs)]:
        assert unevenness(docs[:limit]) <= cluster * (1 + matched)
    assert unevenness(docs, lambda doc: doc["domain"]) <= 2 * cluster


def test_a_part_of_a_round_has_each_part_of_a_prompt_as_often_as_it_should():
    for taken in range(1, 25):
        for part in ("few", *PROMPT_PARTS):
            share = fmean(f"_{part}" in prompt for prompt in PROMPT_TASKS)
            having = sum(f"_{part}" in prompt for prompt in rotation.ORDER[:taken])
            assert abs(having - share * taken) < 1


@pytest.mark.parametrize("trait", [lambda d: d["domain"], lambda d: d["family"], error_size_band])
def test_no_prompt_gets_easier_provable_rows(provable, trait):
    assert unevenness(provable) == 0
    assert unevenness(provable, trait) <= 3 * 4


def test_twins_and_exchanges_share_a_prompt(provable, matched):
    exchanged = SUITE.docs(resolve(matched))
    assert exchanged[0]["cluster"] != exchanged[2]["cluster"]  # partners are not adjacent
    for docs in (provable, exchanged):
        groups = Counter((doc["cluster"], doc["prompt"]) for doc in docs)
        assert set(groups.values()) == {4}


def requests_of(tasks, data, **options):
    model = scripted(oracle)
    results = run(model, tasks, data, limit=48, **options)
    by_row = {(r.doc.get("prompt", r.task_name), r.doc["id"]): r.args for r in model.requests}
    return by_row, results


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"apply_chat_template": True, "fewshot_as_multiturn": False, "num_fewshot": 0},
        {"apply_chat_template": True, "system_instruction": "Be brief.", "num_fewshot": 3},
        {"gen_kwargs": {"max_new_tokens": 7, "temperature": 0.5}},
        {"gen_kwargs": {"until": []}},
    ],
)
def test_each_request_is_what_its_own_task_sends(small, options):
    ours, results = requests_of(SUITE_TASK, small, **options)
    theirs, _ = requests_of("benedect", small, **options)
    assert len(ours) == 48 and {prompt for prompt, _ in ours} == set(PROMPT_TASKS)
    assert ours == {row: theirs[row] for row in ours}
    for name in ("flexible", "strict"):
        assert results["results"][SUITE_TASK][f"accuracy,{name}"] == 1
    if not options:
        assert results["configs"][SUITE_TASK]["generation_kwargs"] == {}


def test_more_shots_than_there_are(small):
    with pytest.raises(BenedectError, match="at most"):
        run(oracle, SUITE_TASK, small, num_fewshot=11)


def test_cached_requests_follow_the_settings(small, tmp_path, monkeypatch):
    monkeypatch.setattr("lm_eval.caching.cache.PATH", str(tmp_path))
    for options in ({}, {}, {"gen_kwargs": {"max_gen_toks": 9}}, {"num_fewshot": 2}):
        cached, _ = requests_of(SUITE_TASK, small, cache_requests=True, **options)
        assert cached == requests_of(SUITE_TASK, small, **options)[0]
    assert len(list(tmp_path.iterdir())) == 3


def test_no_tag_holds_it():
    manager = TaskManager(include_path=FOLDER, include_defaults=False)
    tagged = {task for tag in manager.all_tags for task in manager.task_index[tag].tags}
    assert SUITE_TASK in manager.all_tasks and tagged == set(PROMPT_TASKS)


def test_yes_means_what_each_prompt_asks(small):
    samples = run(lambda _: "Yes", SUITE_TASK, small)["samples"][SUITE_TASK]
    for sample in samples:
        asks_correct = "correct" in sample["doc"]["prompt"]
        assert sample["filtered_resps"] == ["correct" if asks_correct else "error"]
        assert ("yes" in sample["target"]) == (asks_correct != sample["doc"]["is_error"])


def test_every_prompt_weighs_the_same_under_a_limit(small):
    """Of 30 pairs, the first six prompts get two each."""

    def right_on_six(request):
        right = request.doc["prompt"] in twice
        return prompt_of(request).answer({"is_error": request.doc["is_error"] == right})

    counts = Counter(doc["prompt"] for doc in SUITE.docs(resolve(small))[:60])
    twice = [prompt for prompt, rows in counts.items() if rows == 4]
    scores = run(right_on_six, SUITE_TASK, small, limit=60)["results"][SUITE_TASK]
    for metric in ("accuracy", "detection_rate", "pair_accuracy"):
        assert scores[f"{metric},flexible"] == 6 / 24
    assert scores["false_alarm_rate,flexible"] == 18 / 24


def test_each_prompt_is_measured_against_its_own_budget(small):
    model = scripted(oracle)
    run(model, SUITE_TASK, small, limit=48)
    needs = [len(text.split()) + own["max_gen_toks"] for text, own in sent(model)]
    overlong = sum(tokens > 600 for tokens in needs)
    assert 0 < overlong < 32
    model.max_length, model.tok_encode = 600, lambda text: [0] * len(text.split())
    with pytest.raises(BenedectError, match=f"{overlong} of 48 prompts do not fit"):
        run(model, SUITE_TASK, small, limit=48)


def sent(model):
    return [request.args for request in model.requests]


def test_thinking_and_stop_strings_apply_to_each_request(small):
    def thinker(request):
        question = prompt_of(request).question(request.doc)
        thought = f"<think>It asks:\n{question} Hm."
        if request.doc["prompt"].endswith("step_yn"):
            return thought
        return f"{thought}</think>{oracle(request)}\n{question} Maybe."

    results = run(thinker, SUITE_TASK, small, limit=48, apply_chat_template=True)
    assert results["results"][SUITE_TASK]["accuracy,flexible"] == 40 / 48
    assert results["configs"][SUITE_TASK]["metadata"]["benedect"]["unreadable"] == {"cut_off": 8}
    assert "Maybe" not in json.dumps([s["resps"] for s in results["samples"][SUITE_TASK]])


def test_data_smaller_than_a_round(tmp_path):
    data = make_dataset(tmp_path / "tiny", size=1)
    assert run(oracle, SUITE_TASK, data)["results"][SUITE_TASK]["accuracy,flexible"] == 1
