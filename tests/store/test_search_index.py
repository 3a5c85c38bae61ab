from collections import Counter
from unittest.mock import Mock, patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.model import AssessorError, Cancelled, Monitor
from assessor.store.search_index import with_index
from assessor.store.search_segments import terms_of, words_of
from assessor.text.tokens import tokens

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


PIECES = [
    "Tide",
    "tides",
    "the",
    "doing",
    "Ｔｉｄｅ",
    "東京",
    "हिन्दी",
    *"都E<,、’_½\u0301\u0338\xad\0\n",
]
TEXTS = st.lists(st.sampled_from([*PIECES, " ", " "]), max_size=8).map("".join)


@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=5), TEXTS, st.sampled_from([0, 999]))
def test_the_index_holds_what_the_analyser_makes_of_each_whole_text(
    tmp_path_factory, fields, phrase, segment
):
    counts = [[Counter(terms_of(text)) for text in own] for own in fields]
    terms = sorted({term for own in counts for field in own for term in field})
    postings = [
        [[n, a[term], b[term]] for n, (a, b) in enumerate(counts) if a[term] + b[term]]
        for term in terms
    ]
    phrases = [p for p in (phrase, fields[0][1]) if len(tokens(p)) > 1]

    def having(phrase):
        sought = " ".join(words_of(phrase)).removesuffix(" ·")
        texts = ([f" {' '.join(words_of(text))} " for text in own] for own in fields)
        return [n for n, own in enumerate(texts) if any(f" {sought} " in text for text in own)]

    def check(index):
        assert [own.tolist() for own in index.all_postings()] == postings
        assert index.lengths.tolist() == [[field.total() for field in own] for own in counts]
        assert [index.with_phrase(p).tolist() for p in phrases] == list(map(having, phrases))

    rows = [(str(n), *own) for n, own in enumerate(fields)]
    path = tmp_path_factory.getbasetemp() / "whole texts"
    with patch("assessor.store.search_index._SEGMENT_SIZE", segment):
        with_index(path, repr([rows, segment]), lambda: rows, len(rows), Monitor(), check)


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
