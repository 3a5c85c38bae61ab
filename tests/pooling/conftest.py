import numpy as np
import pyarrow as pa
import pytest

from assessor.pooling.candidates import line_up
from assessor.ranking import ordered_run


@pytest.fixture(scope="session")
def run_of():
    def make(name, rankings):
        rows = [(topic, doc) for topic, docs in rankings.items() for doc in docs]
        topics, docs = (pa.array([row[i] for row in rows], pa.string()) for i in (0, 1))
        return ordered_run(name, topics, docs, -np.arange(len(rows), dtype=float))

    return make


@pytest.fixture(scope="session")
def items_of():
    def items(candidates, rows):
        return [
            (candidates.topics[candidates.topic[row]], candidates.doc_ids[row].as_py())
            for row in rows
        ]

    return items


@pytest.fixture(scope="session")
def pool_of():
    def make(candidates, items=(), relevant=None):
        topics, docs = (pa.array([item[i] for item in items], pa.string()) for i in (0, 1))
        known = None if relevant is None else np.array([relevant(*item) for item in items], float)
        return line_up(candidates, topics, docs, known)

    return make
