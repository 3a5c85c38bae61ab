from math import log

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from assessor.model import Monitor
from assessor.search.searcher import RANKERS

each_ranker = pytest.mark.parametrize("ranker", RANKERS)


@pytest.mark.parametrize("ranker", ["boolean", "tfidf", "bm25"])
def test_a_shallow_baseline_is_the_top_of_a_deep_one(ask, monkeypatch, ranker):
    monkeypatch.setattr("assessor.search.sums._MOST_KEPT", 100)
    random = np.random.default_rng(2)

    def texts(n, longest):
        drawn = (40 ** random.random(random.integers(1, longest)) for _ in range(n))
        return {str(i): " ".join(f"w{int(w)}" for w in words) for i, words in enumerate(drawn)}

    documents, queries = texts(300, 9), texts(60, 6)
    shallow, deep = (ask(documents, "baseline", queries, ranker, depth) for depth in (4, 300))
    top = np.flatnonzero(deep.ranks <= 4)
    assert shallow.doc_ids.to_pylist() == [deep.doc_ids[row].as_py() for row in top]
    assert shallow.scores.tolist() == deep.scores[top].tolist()
    assert len(top) > 200


def test_bm25_counts_a_title_word_twice(ask):
    documents = {"a": ("tide", "moon moon"), "b": "the tides", "c": "sun"}
    rarity = log(1 + 1.5 / 2.5)
    assert dict(ask(documents, "search", "tide", "bm25", 9)) == pytest.approx(
        {
            "a": rarity * 2 * 2.2 / (2 + 1.2 * (0.25 + 0.75 * 4 / 2)),
            "b": rarity * 1 * 2.2 / (1 + 1.2 * (0.25 + 0.75 * 1 / 2)),
        }
    )


@pytest.mark.parametrize("ranker", ["tfidf", "lsi"])
def test_cosines_equal_those_of_the_dense_matrix(ask, monkeypatch, ranker):
    monkeypatch.setattr("assessor.search.vectors.DIMENSIONS", 4)
    monkeypatch.setattr("assessor.search.vectors._BLOCK_TERMS", 7)
    random = np.random.default_rng(1)
    texts = [" ".join(f"w{n}" for n in random.integers(i, i + 12, 20)) for i in range(40)]
    query = "w3 w3 w20"
    counts = CountVectorizer().fit_transform([query, *texts]).toarray()
    rarity = np.log(1 + 40 / (counts[1:] > 0).sum(axis=0))
    vectors = normalize((np.log(counts.clip(1)) + (counts > 0)) * rarity)
    if ranker == "lsi":
        vectors = normalize(vectors @ np.linalg.svd(vectors[1:])[2][:4].T)
    expected = {str(i): cosine for i, cosine in enumerate(vectors[1:] @ vectors[0]) if cosine > 0}
    hits = ask({str(i): text for i, text in enumerate(texts)}, "search", query, ranker, 99)
    assert dict(hits) == pytest.approx(expected, abs=1e-4)


@each_ranker
@pytest.mark.parametrize(
    ("query", "best"), [("京都", "ja"), ("猫", "cat"), ("检索", "zh"), ("ＴＩＤＥＳ", "en")]
)
def test_every_ranker_reads_every_language(find, ranker, query, best):
    documents = {
        "ja": "秋の京都は美しい",
        "cat": "黒猫がいる",
        "zh": "信息檢索系統",
        "en": "a tide",
    }
    assert find(documents, query, ranker) == [best]


@each_ranker
@pytest.mark.parametrize("documents", [{}, {"a": ""}, {"a": "", "b": "moon"}])
def test_an_unknown_word_finds_nothing(ask, find, documents, ranker):
    assert find(documents, "tide", ranker) == []
    assert ask(documents, "baseline", {"1": "tide"}, ranker).topics == ()


def test_a_query_of_stop_words_is_a_phrase(find):
    documents = {"a": "To be, or not to be", "b": "not to be missed"}
    assert find(documents, "to be or not", "bm25") == ["a"]
    assert find(documents, '?"', "bm25") == []


def test_ties_at_the_limit_go_to_the_later_id(find):
    assert find(dict.fromkeys(["oak", "ash", "elm"], "tree"), "tree", "bm25", 2) == ["oak", "elm"]


def test_more_like_finds_the_same_subject_and_leaves_out_what_is_known(ask):
    documents = {"a": "tidal barrage", "b": "barrage cost", "c": "a tidal barrage too", "d": "cost"}
    hits = ask(documents, "more_like", ["tidal barrage", ""], 9, {"a"})
    assert [doc_id for doc_id, _ in hits] == ["c", "b"]


def test_a_boolean_baseline_reads_plain_language_and_names_empty_topics(ask):
    documents = {"a": "tidal power cost", "b": "power power", "c": "tidal power", "d": "what is"}
    queries = {"1": 'What is the "cost (of tidal power?', "2": "moon", "3": "NOT cost"}
    monitor = Monitor()
    run = ask(documents, "baseline", queries, "boolean", monitor=monitor)
    assert (run.name, run.topics, list(run.starts)) == ("boolean", ("1", "3"), [0, 3, 4])
    assert (run.doc_ids.to_pylist(), list(run.scores)) == (list("acba"), [3, 2, 1, 1])
    assert monitor.notices == ["Nothing was found for these topics: 2."]
