import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.model import AssessorError, Passage
from assessor.ranking import ordered_run
from assessor.scoring.locating import locate
from assessor.scoring.passages import score_passages
from tests.scoring.build import items_of, run_of

PASSAGES = st.lists(
    st.tuples(st.sampled_from("abc"), st.integers(0, 30), st.integers(1, 15)), min_size=1
)


def passage_run(passages):
    return ordered_run(
        "p",
        pa.array(["1"] * len(passages)),
        pa.array([doc for doc, *_ in passages]),
        -np.arange(len(passages), dtype=float),
        np.array([span for _, *span in passages]),
    )


def characters(passages):
    return {(doc, offset + i) for doc, offset, length in passages for i in range(length)}


@given(PASSAGES, PASSAGES)
def test_each_character_counts_once(offered, wanted):
    marked = {}
    for doc, *span in wanted:
        marked.setdefault(doc, []).append(Passage(*span))
    ours = score_passages(passage_run(offered), ["1", "2"], {"1": marked, "2": marked})
    offered, wanted = characters(offered), characters(wanted)
    p, r = len(offered & wanted) / len(offered), len(offered & wanted) / len(wanted)
    assert ours[:, 0] == pytest.approx([p, r, 2 * p * r / (p + r) if p else 0])
    assert ours[:, 1].tolist() == [0, 0, 0]


def test_a_document_counts_at_its_first_place_only():
    run = passage_run([("b", 0, 5), ("b", 9, 5), ("a", 0, 5), ("b", 20, 5)])
    hits = locate([run], items_of({"1": {"a": 1, "b": 1}})[0])
    assert [part.tolist() for part in hits.ranked(0, 0)] == [[1, 0], [1, 2]]
    assert hits.retrieved.tolist() == [[2]]


def test_a_run_of_whole_documents_is_refused():
    with pytest.raises(AssessorError, match="no passages"):
        score_passages(run_of({"1": "a"}), ["1"], {})
