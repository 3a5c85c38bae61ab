from unittest.mock import Mock

import numpy as np
import pytest

from assessor.model import AssessorError, Cancelled, Monitor
from assessor.store.search_index import with_index

DOCUMENTS = [("a", "Tides", "tide and tide"), ("b", "", "moon"), ("c", "", "a tide")]
TIDE = [[0, 1, 2], [2, 0, 1]]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "index"


@pytest.fixture
def documents():
    return Mock(return_value=DOCUMENTS)


@pytest.fixture
def use(path, documents):
    def call(work=lambda index: index.postings("tide").tolist(), revision="1", monitor=None):
        return with_index(path, revision, documents, 3, monitor or Monitor(), work)

    return call


@pytest.mark.parametrize("segment", [0, 1000])
def test_postings_count_title_and_text_apart(use, monkeypatch, segment):
    monkeypatch.setattr("assessor.store.search_index._SEGMENT_SIZE", segment)
    assert use(lambda index: [p.tolist() for p in index.all_postings()]) == [[[1, 0, 1]], TIDE]
    assert use(lambda index: index.lengths.tolist()) == [[1, 2], [0, 1], [0, 1]]
    assert use() == TIDE


def test_it_is_built_once_for_each_revision(use, documents):
    assert use() == use() == TIDE
    assert documents.call_count == 1
    documents.return_value = DOCUMENTS[2:]
    assert use(revision="2") == [[0, 0, 1]]


def test_a_derived_array_lasts_as_long_as_the_index(use):
    compute = Mock(return_value=np.float32([1, 2.5]))
    for revision in "112":
        assert use(lambda index: index.kept("x", compute), revision).tolist() == [1, 2.5]
    assert compute.call_count == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a database" * 99,
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(np.int32(TIDE).tobytes(), bytes(24)),
    ],
    ids=["empty", "foreign", "cut short", "wrong postings"],
)
def test_a_damaged_index_is_built_again(use, path, documents, damage):
    use()
    path.write_bytes(damage(path.read_bytes()))
    assert use() == TIDE
    assert documents.call_count == 2


def test_cancel_leaves_the_old_index_and_no_draft(use, path, documents):
    use()
    with pytest.raises(Cancelled):
        use(revision="2", monitor=Mock(progress=Mock(side_effect=Cancelled)))
    assert list(path.parent.iterdir()) == [path]
    assert use() == TIDE
    assert documents.call_count == 2


def test_a_path_that_cannot_be_written_is_explained(use, path):
    path.mkdir()
    with pytest.raises(AssessorError, match="permissions"):
        use()
