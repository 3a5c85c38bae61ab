from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pyarrow as pa
from hypothesis import given
from hypothesis import strategies as st

from assessor.pooling.candidates import gather, line_up
from assessor.ranking import ordered_run

IDS = st.sampled_from(["007", "7", "71", "1", "NA", "文書\u30001", "a#2"])
RANKINGS = st.dictionaries(IDS, st.lists(IDS, unique=True, min_size=1), min_size=1)


@given(st.lists(RANKINGS, max_size=5), st.none() | st.integers(1, 4), st.sampled_from([1, 10**6]))
def test_each_pair_within_the_depth_comes_once_with_its_ranks(
    run_of, items_of, rankings, depth, batch
):
    expected = [
        {(t, doc): rank for t, docs in run.items() for rank, doc in enumerate(docs[:depth], 1)}
        for run in rankings
    ]
    runs = [run_of(f"run{i}", run) for i, run in enumerate(rankings)]
    with patch("assessor.pooling.candidates._BATCH", batch):
        found = gather(reversed(runs), depth)
    items = items_of(found, range(len(found)))
    assert items == sorted(set().union(*expected))
    assert list(found.best_rank) == [min(run.get(item, 99) for run in expected) for item in items]
    assert [dict(zip(items_of(found, c), r, strict=True)) for c, r in found.votes] == expected


def test_ties_at_the_cut_go_to_the_later_id():
    run = ordered_run("r", pa.array(["7"] * 3), pa.array(["oak", "ash", "elm"]), np.full(3, 4.0))
    assert gather([run], 2).doc_ids.to_pylist() == ["elm", "oak"]


def test_a_passage_run_votes_once_for_a_document_at_its_best_rank(run_of):
    run = replace(run_of("r", {"7": "abac"}), spans=np.ones((4, 2), int))
    (votes,) = gather([run]).votes
    assert (list(votes.candidate), list(votes.rank)) == ([0, 1, 2], [1, 2, 4])


def test_items_that_no_run_has_still_count_towards_the_pool(run_of):
    found = gather([run_of("r", {"1": "ab", "2": "ab"})])
    topics, docs = pa.array(["2", "2", "9", "1"]), pa.array(["b", "by-hand", "a", "a"])
    pool = line_up(found, topics, docs, np.array([1, 0, 0, np.nan]))
    assert list(pool.pooled) == [True, False, False, True]
    np.testing.assert_equal(pool.relevant, [np.nan, np.nan, np.nan, 1])
    assert (list(pool.topic_sizes), pool.size) == ([1, 2], 4)
