import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benedect.prefix import pages
from benedect.prefix.cache import PrefillCache, Slots
from benedect.prefix.sampler import Sampler
from benedect.prefix.scheduler import GenerationSettings, Row, Scheduler

pytestmark = pytest.mark.usefixtures("small_pages")
PLENTY = 10**9


def rows_of(prompts, max_new_tokens=10):
    settings = GenerationSettings(max_new_tokens, lambda tokens: False, Sampler())
    return [Row(index, prompt, settings) for index, prompt in enumerate(prompts)]


def alike(lengths, prefix=0, word=0):
    return [[word] * prefix + [row + 100] * (length - prefix) for row, length in enumerate(lengths)]


def scheduler_for(lengths, prefix=0, max_new_tokens=10, batch_size=2, tokens_that_fit=PLENTY):
    return Scheduler(rows_of(alike(lengths, prefix), max_new_tokens), batch_size, tokens_that_fit)


def answer(rows, tokens=1):
    for row in rows:
        row.generated += [0] * tokens
    return rows


def test_pages_have_one_name_only_where_all_before_them_agrees_too():
    one, two = [1] * 5, [2] * 5
    prompts = [one + two + [9], one + one, two + two, one + two + one, [1] * 4]
    assert pages.names(prompts) == [[0, 1], [0, 2], [3, 4], [0, 1, 5], []]


def test_the_largest_budget_starts_first_and_twins_stay_side_by_side():
    rows = rows_of([[5], [6]], 4) + rows_of([[1] * 50 + [2], [3] * 52, [1] * 50 + [4]], 30)
    assert Scheduler(rows, 5, PLENTY).admit() == [rows[index] for index in (2, 4, 3, 0, 1)]


def test_the_next_task_starts_while_the_last_answer_of_another_runs():
    first, second = rows_of(alike([110] * 6, 100, 1), 30), rows_of(alike([110] * 6, 100, 2), 5)
    scheduler = Scheduler(first + second, 3, PLENTY)
    scheduler.finish(answer(scheduler.admit())[1:])
    assert scheduler.admit() == second
    assert scheduler.running[0] is first[0]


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


def test_attempts_take_room_for_their_answers_only():
    prompts = [prompt for prompt in alike([100] * 9, prefix=50) for _ in range(4)]
    admitted = Scheduler(rows_of(prompts), 3, PLENTY).admit()
    assert len(admitted) == 4 * ((3 * 110 - 50) // (50 + 4 * 10))


def test_short_answers_make_room_for_more_rows():
    scheduler = scheduler_for([9] * 50, max_new_tokens=91)
    scheduler.finish(answer(scheduler.admit()))
    assert len(scheduler.admit()) == 2 * 100 // 10


def test_a_budget_for_thinking_is_not_expected_to_be_spent():
    assert len(scheduler_for([101] * 50, max_new_tokens=8899).admit()) == 2 * 9000 // 1125


def test_rows_join_only_when_an_eighth_as_many_fit_as_are_running():
    scheduler = scheduler_for([10] * 60, max_new_tokens=2, batch_size=27)
    rows = answer(scheduler.admit())
    scheduler.finish(answer(rows[:2]))
    assert scheduler.admit() == []
    scheduler.finish(answer(rows[2:3]))
    assert len(scheduler.admit()) == 3


def test_long_answers_send_the_newest_row_back_with_its_answer():
    scheduler = scheduler_for([10] * 6, max_new_tokens=20)
    scheduler.finish(answer(scheduler.admit()))
    rows = answer(scheduler.admit(), 5)
    assert scheduler.evict() == []
    answer(rows)
    (evicted,) = scheduler.evict()
    assert (evicted.index, len(evicted.generated)) == (5, 6)
    assert list(scheduler.waiting) == [evicted]


@settings(derandomize=True, deadline=None, database=None)
@given(
    work=st.lists(
        st.tuples(st.lists(st.sampled_from([7, 8]), max_size=4), st.sampled_from([1, 2, 30])),
        min_size=1,
    ),
    prefix=st.integers(1, 50),
    batch_size=st.integers(1, 5),
)
def test_every_row_finishes_once_and_finds_its_pages_in_the_room(work, prefix, batch_size):
    prompts = [[0] * prefix + [word for word in words for _ in range(4)] for words, _ in work]
    scheduler = Scheduler(rows_of(prompts, 30), batch_size, PLENTY)
    slots, seated, done = Slots(PrefillCache(0), scheduler.room), [], []

    def unseat(rows):
        slots.drop({seated.index(row) for row in rows})
        seated[:] = [row for row in seated if row not in rows]

    while scheduler.running or scheduler.waiting:
        rows = scheduler.admit()
        for row in rows:
            slots.add(row.length, row.page_names)
            seated.append(row)
        if not rows:
            unseat(scheduler.evict())
            slots.add_a_token_to_each()
            rows = scheduler.running
        assert rows
        # No two rows hold one page unless they agree up to its end.
        contents = {}
        for row, slot in zip(seated, slots.rows, strict=True):
            for column, page in enumerate(slot.pages, 1):
                is_full = column * pages.SIZE <= len(row.prompt)
                content = row.prompt[: column * pages.SIZE] if is_full else (row, column)
                assert contents.setdefault(page, content) == content
        finished = [row for row in answer(rows) if len(row.generated) == work[row.index][1]]
        scheduler.finish(finished)
        unseat(finished)
        done += finished
    assert sorted(row.index for row in done) == list(range(len(work)))
