import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benedect.prefix.prefixes import find_prefixes
from benedect.prefix.scheduler import GenerationSettings, Scheduler

PLENTY = 10**9


def budget(max_new_tokens):
    return GenerationSettings(max_new_tokens, lambda tokens: False, 1.0)


def alike(lengths, prefix=0, word=0):
    return [[word] * prefix + [row + 100] * (length - prefix) for row, length in enumerate(lengths)]


def scheduler_for(lengths, prefix=0, max_new_tokens=10, batch_size=2, tokens_that_fit=PLENTY):
    settings = [budget(max_new_tokens)] * len(lengths)
    return Scheduler(alike(lengths, prefix), settings, batch_size, tokens_that_fit)


def answer(rows, tokens=1):
    for row in rows:
        row.generated += [0] * tokens
    return rows


def test_the_longest_prompts_start_first():
    assert [row.index for row in scheduler_for([8, 20, 9, 19]).admit()] == [1, 3]


def test_twins_stay_side_by_side_when_other_lengths_lie_between_theirs():
    prompts = [[1] * 50 + [2], [3] * 52, [1] * 50 + [4, 4, 4], [5] * 60]
    scheduler = Scheduler(prompts, [budget(10)] * 4, 4, PLENTY)
    assert [row.index for row in scheduler.admit()] == [3, 0, 2, 1]


def test_each_task_gets_its_own_prefix_and_the_rest_share_what_they_can():
    twins = [[3] * 400 + [end] for end in (1, 2)]
    prompts = [*alike([110] * 6, 100, word=1), *twins, *alike([320] * 4, 300, word=2), [4]]
    prefixes = find_prefixes([[9, 9, *prompt] for prompt in prompts])
    assert [(prefix.length, prefix.prompts) for prefix in prefixes] == [
        (102, [0, 1, 2, 3, 4, 5]),
        (302, [8, 9, 10, 11]),
        (2, [6, 7, 12]),
    ]


def test_a_task_is_not_split_by_its_twins_or_by_the_first_digit_of_its_numbers():
    passages = [[row % 3, *[row] * 100] for row in range(900)]
    prompts = [[0] * 400 + passage + [end] for passage in passages for end in (1, 2)]
    assert [prefix.length for prefix in find_prefixes(prompts)] == [400]


def test_the_next_task_starts_while_the_last_answer_of_another_runs():
    prompts = alike([110] * 6, 100, word=1) + alike([110] * 6, 100, word=2)
    scheduler = Scheduler(prompts, [budget(30)] * 6 + [budget(5)] * 6, 3, PLENTY)
    scheduler.finish(answer(scheduler.admit())[1:])
    assert [row.index for row in scheduler.admit()] == [6, 7, 8, 9, 10, 11]
    assert scheduler.running[0].index == 0


@pytest.mark.parametrize(("tokens_that_fit", "rows"), [(PLENTY, 8), (440, 3), (0, 1)])
def test_free_memory_bounds_the_rows(tokens_that_fit, rows):
    scheduler = scheduler_for([100] * 9, batch_size=8, tokens_that_fit=tokens_that_fit)
    assert len(scheduler.admit()) == rows


@pytest.mark.parametrize(("length", "rows"), [(4000, 8), (8000, 4), (25000, 1), (50000, 1)])
def test_long_prompts_take_the_place_of_several(length, rows):
    assert len(scheduler_for([length] * 9, batch_size=8).admit()) == rows


def test_a_shared_prefix_makes_room_for_more_rows():
    assert len(scheduler_for([100] * 20).admit()) == 2
    assert len(scheduler_for([100] * 20, prefix=90).admit()) == (2 * 110 - 90) // 20


def test_short_answers_make_room_for_more_rows():
    scheduler = scheduler_for([9] * 50, max_new_tokens=91)
    scheduler.finish(answer(scheduler.admit()))
    assert len(scheduler.admit()) == 2 * 100 // 10


def test_rows_join_only_when_a_third_as_many_fit_as_are_running():
    scheduler = scheduler_for([10] * 30, max_new_tokens=2, batch_size=12)
    rows = answer(scheduler.admit())
    scheduler.finish(answer(rows[:2]))
    assert scheduler.admit() == []
    scheduler.finish(answer(rows[2:3]))
    assert len(scheduler.admit()) == 3


def test_long_answers_send_the_shortest_row_back_with_its_answer():
    scheduler = scheduler_for([10, 10, 8, 9, 10], max_new_tokens=20)
    scheduler.finish(answer(scheduler.admit()))
    rows = answer(scheduler.admit(), 11)
    assert scheduler.evict() == []
    answer(rows)
    (evicted,) = scheduler.evict()
    assert (evicted.index, len(evicted.generated)) == (2, 12)
    assert list(scheduler.waiting) == [evicted]


@settings(derandomize=True, deadline=None, database=None)
@given(
    work=st.lists(st.tuples(st.integers(1, 20), st.sampled_from([1, 2, 30])), min_size=1),
    prefix=st.integers(0, 50),
    batch_size=st.integers(1, 5),
)
def test_every_row_finishes_once_and_within_the_room(work, prefix, batch_size):
    scheduler = scheduler_for([prefix + own for own, _ in work], prefix, 30, batch_size)
    done = []
    while scheduler.running or scheduler.waiting:
        rows = scheduler.admit()
        if not rows:
            scheduler.evict()
            rows = scheduler.running
        assert rows
        stored = max(row.own_length - 1 for row in scheduler.running)
        assert len(scheduler.running) * stored + rows[0].prefix.length <= scheduler.room
        finished = [row for row in answer(rows) if len(row.generated) == work[row.index][1]]
        scheduler.finish(finished)
        done += finished
    assert sorted(row.index for row in done) == list(range(len(work)))
