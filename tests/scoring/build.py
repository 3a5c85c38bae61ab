"""Runs, items and grades from plain dictionaries, so that these tests need no file reader."""

import gzip

import numpy as np
import pyarrow as pa

from assessor.ranking import ordered_run
from assessor.scoring.evaluate import evaluate
from assessor.scoring.hits import Items
from assessor.scoring.locating import locate
from assessor.scoring.measures import parse_measure


def rows(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [line.split() for line in lines if line.strip() and line[0] != "#"]


def read_qrels(path):
    qrels = {}
    for topic, _, doc, grade in rows(path):
        qrels.setdefault(topic, {})[doc] = int(grade)
    return qrels


def read_run(path):
    results = {}
    for topic, _, doc, _, score, *_ in rows(path):
        results.setdefault(topic, {})[doc] = float(score)
    return results


def run_of(results, name="r"):
    """`results[topic]` maps documents to scores, or lists them in order."""
    scored = [
        docs if isinstance(docs, dict) else {doc: -rank for rank, doc in enumerate(docs)}
        for docs in results.values()
    ]
    return ordered_run(
        name,
        pa.array([topic for topic, docs in results.items() for _ in docs], pa.string()),
        pa.array([doc for docs in scored for doc in docs], pa.string()),
        np.array([score for docs in scored for score in docs.values()], float),
    )


def items_of(qrels):
    topic = np.repeat(np.arange(len(qrels)), [len(docs) for docs in qrels.values()])
    doc_ids = pa.array([doc for docs in qrels.values() for doc in docs], pa.string())
    grades = np.array([grade for docs in qrels.values() for grade in docs.values()], float)
    return Items(tuple(qrels), topic, doc_ids), grades


def hits_of(qrels, runs):
    items, grades = items_of(qrels)
    return locate((run_of(run, f"r{i}") for i, run in enumerate(runs)), items), grades


def scores(qrels, results, names, relevant_from=1, top_grade=None):
    """One run's scores, by measure and topic."""
    hits, grades = hits_of(qrels, [results])
    measures = [parse_measure(name) for name in names]
    return evaluate(hits, grades, measures, relevant_from, top_grade)[:, 0]


def random_campaign(seed, runs=4, topics=6, docs=40):
    """Runs with tied scores, unjudged results and missing topics; some grades are negative."""
    random = np.random.default_rng(seed)

    def some_docs():
        return [f"d{i}" for i in random.permutation(docs)[: random.integers(1, docs)]]

    qrels = {
        f"t{t}": {doc: int(random.choice([-2, 0, 0, 0, 1, 2, 3])) for doc in some_docs()}
        # pytrec_eval crashes on a topic that has only negative grades.
        | {"d0": 0}
        for t in range(topics)
    }
    return qrels, [
        {
            topic: {doc: float(random.integers(12)) for doc in some_docs()}
            for topic in random.permutation([*qrels, "stray"])[1:].tolist()
        }
        for _ in range(runs)
    ]
