import numpy as np
import pyarrow as pa

from assessor.scoring.hits import Items, locate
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
    monkeypatch.setattr("assessor.scoring.hits._RESULTS_AT_ONCE", 1)
    hits = locate(RUNS, ITEMS).of_runs([1, 0])
    assert hits.runs == ("second", "first")
    assert listed(hits, 0, 0) == [[1], [1]]
    assert listed(hits, 1, 1) == [[2, 0], [1, 3]]
    assert hits.retrieved.tolist() == [[1, 0], [2, 3]]
