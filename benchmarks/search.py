"""Search: its speed over 100,000 documents, and its quality on public collections."""

import tempfile
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pytrec_eval

from assessor.formats.documents import read_documents
from assessor.formats.options import ReadOptions
from assessor.formats.qrels import read_qrels
from assessor.formats.topics import read_topics
from assessor.model import Label, Monitor
from assessor.ranking import Run
from assessor.search.searcher import RANKERS, Ranker, Searcher
from assessor.store.search_index import with_index
from benchmarks.measure import public_data, report, seconds

Qrels = dict[str, dict[str, int]]
T = TypeVar("T")


def made_up_texts(n: int, language: str) -> list[str]:
    """Texts of 50 to 250 words, whose frequencies follow Zipf's law."""
    random = np.random.default_rng(0)
    first, letters, lengths, blank = {
        "English": (ord("a"), 26, (3, 9), " "),
        "Chinese": (0x4E00, 3000, (1, 4), ""),
    }[language]
    spellings = (first + random.integers(letters, size=k) for k in random.integers(*lengths, 10**5))
    words = np.array(["".join(map(chr, codes)) for codes in spellings], object)
    drawn = (len(words) ** random.random(k) for k in random.integers(50, 251, n))
    return [blank.join(words[ranks.astype(int)]) for ranks in drawn]


def public(reader: Callable[..., T], name: str, *more: object) -> T:
    return reader(str(public_data() / name), ReadOptions(), Monitor(), *more)


def as_qrels(labels: Iterable[Label]) -> Qrels:
    qrels: Qrels = {}
    for label in labels:
        qrels.setdefault(label.query_id, {})[label.doc_id] = label.relevance
    return qrels


def mean_score(run: Run, qrels: Qrels, measure: str) -> float:
    """By trec_eval, over all the topics of `qrels`."""
    ids, scores = run.doc_ids.to_pylist(), run.scores.tolist()
    results = {
        topic: dict(zip(ids[start:end], scores[start:end], strict=True))
        for topic, start, end in zip(run.topics, run.starts, run.starts[1:], strict=False)
    }
    by_topic = pytrec_eval.RelevanceEvaluator(qrels, {measure}).evaluate(results)
    return sum(values[measure] for values in by_topic.values()) / len(qrels)


def searching(path: Path, rows: Sequence[tuple[str, str, str]]) -> Callable[..., Any]:
    """Calls a searcher's method as the program does: each time on a freshly opened index."""
    opened = partial(with_index, path, "", lambda: rows, len(rows), Monitor())
    return lambda method, *given: opened(lambda index: method(Searcher(index, Monitor()), *given))


def speed(path: Path) -> None:
    texts = made_up_texts(100_000, "English")
    call = searching(path, [(f"d{i}", "", text) for i, text in enumerate(texts)])
    report("Index 100,000 documents", seconds(lambda: call(lambda _: None)), "s")
    report("  size of the index", path.stat().st_size / 1e6, "MB")
    # Words of running text are often the commonest, which makes these queries slow ones.
    queries = [text.split()[:6] for text in texts[:30]]
    for ranker in RANKERS:
        form = '({} OR {} OR "{} {}") AND {} NOT {}' if ranker == "boolean" else "{} {} {} {} {} {}"
        times = [
            seconds(partial(call, Searcher.search, form.format(*words), ranker, 100))
            for words in queries
        ]
        most = 100 if ranker in ("boolean", "bm25") else None
        report(f"  {ranker}: first query", times[0], "s")
        report(f"  {ranker}: median query", np.median(times[1:]) * 1000, "ms")
        report(f"  {ranker}: slowest query", max(times[1:]) * 1000, "ms", most=most)


def quality(folder: Path, name: str, files: str, targets: dict[str, float]) -> None:
    documents, topics, labels = (f"{name}/{file}" for file in files.split())
    rows = [(d.doc_id, d.title, d.text) for d in public(read_documents, documents, None)]
    call = searching(folder / name, rows)
    queries = {t.query_id: t.title or t.description for t in public(read_topics, topics)}
    if name == "cranfield":
        # Its qrels number the queries by position.
        queries = {str(place): text for place, text in enumerate(queries.values(), 1)}
    qrels = as_qrels(public(read_qrels, labels))
    rankers: Sequence[Ranker] = ["bm25"] if targets else RANKERS
    for ranker in rankers:
        run = call(Searcher.baseline, queries, ranker)
        for measure in targets or ("map", "ndcg_cut_10"):
            score = mean_score(run, qrels, measure)
            report(f"{name}, {ranker}: {measure}", score, least=targets.get(measure))


if __name__ == "__main__":
    BEIR = "corpus.jsonl queries.jsonl qrels/test.tsv"
    CRANFIELD = "trec-xml/cran.all.1400.xml.gz trec-xml/cran.qry.xml trec-xml/cranqrel.trec.txt"
    with tempfile.TemporaryDirectory() as scratch:
        speed(Path(scratch, "made-up"))
        quality(Path(scratch), "vaswani", "doc-text.trec.gz query-text.trec qrels", {"map": 0.28})
        quality(Path(scratch), "zh-cmrc2018", BEIR, {"ndcg_cut_10": 0.97})
        quality(Path(scratch), "ja-jsquad", BEIR, {"ndcg_cut_10": 0.93})
        quality(Path(scratch), "cranfield", CRANFIELD, {})
