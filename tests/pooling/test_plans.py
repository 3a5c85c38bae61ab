from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.pooling.candidates import gather
from assessor.pooling.plans import by_budget, by_depth, growth


@pytest.fixture(scope="module")
def found(run_of):
    return gather(
        [
            run_of("r", {"1": "abcdef", "2": "abcdef", "3": "a"}),
            run_of("s", {"1": "abcdef", "2": "uvwxyz", "3": "a"}),
        ]
    )


def test_a_depth_adds_only_what_is_new(found, pool_of, items_of):
    new = by_depth(found, pool_of(found, [("2", "a")]), 1)
    assert items_of(found, new) == [("1", "a"), ("2", "u"), ("3", "a")]


def test_growth_counts_items_and_new_items_at_each_depth(found, pool_of):
    items, new = growth(found, pool_of(found, [("2", "a"), ("1", "f"), ("1", "by-hand")]))
    assert list(items) == [4, 7, 10, 13, 16, 19]
    assert list(new) == [3, 6, 9, 12, 15, 17]


def test_a_budget_is_shared_evenly_and_a_spent_topic_passes_its_share_on(found, pool_of, items_of):
    new = items_of(found, by_budget(found, pool_of(found), 9, seed=1))
    assert [topic + doc for topic, doc in new] == [
        *("1a", "1b", "1c", "1d"),
        *("2a", "2b", "2u", "2v"),
        "3a",
    ]


def test_items_found_by_hand_use_up_their_topics_share(found, pool_of, items_of):
    pool = pool_of(found, [("1", "p"), ("1", "q"), ("1", "r")])
    new = items_of(found, by_budget(found, pool, 7, seed=1))
    assert Counter(topic for topic, _ in new) == {"2": 3, "3": 1}


@given(st.lists(st.integers(0, 25), min_size=1), st.integers(0, 9))
def test_growing_in_steps_equals_growing_at_once(found, pool_of, items_of, budgets, seed):
    items = []
    for budget in budgets:
        items += items_of(found, by_budget(found, pool_of(found, items), budget, seed))
    assert sorted(items) == items_of(found, by_budget(found, pool_of(found), max(budgets), seed))
    assert len(items) == min(max(budgets), len(found))


def test_the_seed_settles_ties_between_topics_and_between_documents(found, pool_of, items_of):
    firsts = {items_of(found, by_budget(found, pool_of(found), 1, seed))[0] for seed in range(40)}
    assert firsts == {("1", "a"), ("2", "a"), ("2", "u"), ("3", "a")}


def test_no_runs_give_nothing(pool_of):
    nothing = gather([])
    assert len(by_budget(nothing, pool_of(nothing), 5, seed=0)) == 0
    assert len(growth(nothing, pool_of(nothing)).items) == 0
