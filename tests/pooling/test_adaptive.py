from collections import Counter

import pytest

from assessor.pooling.adaptive import adaptive
from assessor.pooling.candidates import gather


@pytest.fixture(scope="module")
def runs(run_of):
    return [run_of(name, {t: [f"{name}{i:02}" for i in range(60)] for t in "123"}) for name in "ab"]


@pytest.fixture
def second_round(runs, pool_of, items_of):
    def choose(relevant, budget, runs=runs):
        found = gather(runs)
        items = items_of(found, adaptive(found, pool_of(found), 30, seed=0))
        return items_of(found, adaptive(found, pool_of(found, items, relevant), budget, seed=0))

    return choose


def test_the_first_round_is_even_and_favours_what_runs_agree_on(run_of, pool_of, items_of):
    found = gather([run_of("r", {"1": "axb", "2": "axb"}), run_of("s", {"1": "cxd", "2": "cxd"})])
    assert items_of(found, adaptive(found, pool_of(found), 2, seed=0)) == [("1", "x"), ("2", "x")]


def test_each_topic_follows_the_run_that_did_well_on_it(second_round):
    good = {"1": "a", "2": "b", "3": "a"}
    new = second_round(lambda topic, doc: doc[0] == good[topic], 60)
    assert len(new) == 30
    assert all(doc[0] == good[topic] for topic, doc in new)


def test_a_rich_topic_gets_the_most_and_barren_ones_keep_half_a_share(second_round):
    new = second_round(lambda topic, doc: topic == "2", 120)
    assert Counter(topic for topic, _ in new) == {"1": 10, "2": 70, "3": 10}


@pytest.mark.parametrize("grade", [0, 1, float("nan")])
def test_judgments_that_tell_nothing_apart_leave_the_order_of_the_runs(second_round, grade):
    new = second_round(lambda *_: grade, 60)
    assert len(new) == 30
    assert {doc[1:] for _, doc in new} == {"05", "06", "07", "08", "09"}


def test_the_order_of_the_runs_does_not_matter(second_round, runs):
    def relevant(topic, doc):
        return (int(doc[1:]) + int(topic) + ord(doc[0])) % 3 == 0

    assert second_round(relevant, 61) == second_round(relevant, 61, runs[::-1])


@pytest.mark.parametrize(("budget", "new"), [(10, 0), (30, 0), (1000, 330)])
def test_a_budget_below_the_pool_or_above_the_runs(second_round, budget, new):
    assert len(second_round(lambda topic, doc: doc[0] == "a", budget)) == new
