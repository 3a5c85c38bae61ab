import random
from itertools import product

import numpy as np
import pyarrow as pa
import pytest

from assessor.scoring.hits import Items
from assessor.scoring.locating import locate
from tests.scoring.build import run_of

ITEMS = Items(("1", "2"), np.array([1, 0, 1, 0]), pa.array(["a", "a", "b", "c"]))
RUNS = [run_of({"2": "bxa", "9": "a", "1": "bc"}, "first"), run_of({"1": "a"}, "second")]


def listed(hits, run, topic):
    return [part.tolist() for part in hits.ranked(run, topic)]


def test_a_document_is_an_item_only_under_its_own_topic():
    hits = locate(iter(RUNS), ITEMS)
    assert listed(hits, 0, 0) == [[3], [2]]
    assert listed(hits, 0, 1) == [[2, 0], [1, 3]]
    assert listed(hits, 1, 1) == [[], []]
    assert hits.retrieved.tolist() == [[2, 3], [1, 0]]
    assert hits.unknown == (("9",), ())


def test_runs_can_be_picked_and_reordered(monkeypatch):
    monkeypatch.setattr("assessor.scoring.locating._RESULTS_AT_ONCE", 1)
    hits = locate(RUNS, ITEMS).of_runs([1, 0])
    assert hits.runs == ("second", "first")
    assert listed(hits, 0, 0) == [[1], [1]]
    assert listed(hits, 1, 1) == [[2, 0], [1, 3]]
    assert hits.retrieved.tolist() == [[1, 0], [2, 3]]


@pytest.mark.parametrize("shelf", [1, 7, 1000])
def test_topics_that_share_a_shelf_keep_their_own_items(monkeypatch, shelf):
    monkeypatch.setattr("assessor.scoring.locating._SHELF", shelf)
    chance, topics = random.Random(1), tuple(map(str, range(30)))

    def some_documents():
        return chance.sample("abcdefghij", chance.choice([0, 1, 2, 9]))

    pairs = [(topic, doc) for topic in range(30) for doc in some_documents()]
    chance.shuffle(pairs)
    items = Items(topics, np.array([t for t, _ in pairs]), pa.array([d for _, d in pairs]))
    orders = topics[3:20], chance.sample([*topics, "unknown"], 31)
    rankings = [{topic: some_documents() or ["a"] for topic in order} for order in orders]
    hits = locate(map(run_of, rankings), items)
    for run, topic in product(range(2), range(30)):
        ranked = list(enumerate(rankings[run].get(str(topic), []), 1))
        expected = [(pairs.index((topic, d)), rank) for rank, d in ranked if (topic, d) in pairs]
        assert list(zip(*listed(hits, run, topic), strict=True)) == expected
        assert hits.retrieved[run, topic] == len(ranked)
