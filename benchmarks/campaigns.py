"""Generated campaigns, of the usual size, of ten times that, and of unusual shapes."""

import random
import shutil
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from assessor.campaign import projects
from assessor.campaign.add.runs import store_runs
from assessor.campaign.add.texts import take_documents
from assessor.campaign.add.topics import store_topics
from assessor.model import Document, Entry, Kind, Monitor, Scale, Topic
from assessor.ranking import ordered_run, string_array
from assessor.store import log, new_texts, pool, runs, topics
from assessor.text.tokens import STOP_WORDS

_WORDS = [f"{a}{b}{c}" for a in "bdfgklmnprst" for b in ("a", "e", "io", "ou") for c in "lmnrstx"]
# By Zipf's law, the stop words among these make up two fifths of a text.
_NATURAL = [*sorted(STOP_WORDS, key=lambda word: (len(word), word)), *_WORDS]
_NATURAL += [a + b for a in _WORDS for b in _WORDS]


@dataclass(frozen=True)
class Size:
    topics: int
    runs: int
    items: int  # for each topic
    judges: int  # of each item
    results: int = 1000
    assessors: int = 8
    disputed_topics: int = 0  # the first so many have one more judge
    natural: bool = False  # whether the words are as many and as unevenly used as in English


USUAL = Size(topics=50, runs=100, items=2600, judges=2)  # 260,000 judgments
LARGE = Size(topics=500, runs=100, items=1000, judges=2)  # 500,000 items, a million judgments
MANY_TOPICS = Size(topics=100_000, runs=5, items=10, judges=1, results=10, natural=True)
MANY_RUNS = Size(topics=50, runs=1000, items=400, judges=2, results=100)
DEEP_RUNS = Size(topics=50, runs=1000, items=400, judges=2)  # 50 million results


def doc_id(topic: int, number: int) -> str:
    return f"web-{topic:04}-{number * 7919 % 100003:06}"


def make_project(path: Path, size: Size, seed: int = 1, unjudged: Path | None = None) -> Path:
    """Runs of unequal quality, a pool with texts, and assessors who often disagree.

    `unjudged` gets a copy of the project from before anybody has judged.
    """
    chance, rng, quiet = random.Random(seed), np.random.default_rng(seed), Monitor()
    numbers = range(1, size.topics + 1)
    known = max(size.items, size.results) * 2
    merit = rng.normal(size=(size.topics + 1, known)) + (np.arange(known) < size.items)

    def words(n: int) -> str:
        if size.natural:
            return " ".join([_NATURAL[int(len(_NATURAL) ** chance.random())] for _ in range(n)])
        return " ".join(chance.choices(_WORDS, k=n))

    def generated_runs():
        ids = string_array(doc_id(t, n) for t in numbers for n in range(known))
        query_ids = string_array(str(t) for t in numbers for _ in range(size.results))
        for number in range(size.runs):
            scores = merit[1:] + rng.normal(scale=0.5 + number / 40, size=merit[1:].shape)
            best = np.argsort(-scores, axis=1)[:, : size.results]
            chosen = (best + known * np.arange(size.topics)[:, None]).ravel()
            yield ordered_run(
                f"run{number:03}", query_ids, ids.take(chosen), scores.ravel()[chosen]
            )

    projects.create(path, Scale.of(range(4)), seed=seed)
    with projects.open_project(path) as db, db.writing():
        title = 6 if size.natural else 3
        statements = [Topic(str(t), words(title), words(15), words(50)) for t in numbers]
        store_topics(db, statements, "", quiet, match="id")
        if size.runs:
            store_runs(db, runs.stage(db, generated_runs()), {}, quiet, match="id", replace=False)
            runs.describe(
                db, {f"run{n:03}": (f"team{n // 4}", "automatic") for n in range(size.runs)}
            )
        stored = {int(topic.key): topic.topic for topic in topics.every(db)}
        pairs = [(t, n) for t in numbers for n in range(size.items)]
        pool.add(db, ((stored[t], doc_id(t, n)) for t, n in pairs), "depth", {"size": 20})
        new_texts.stage(db, (Document(doc_id(t, n), words(6), words(70)) for t, n in pairs))
        take_documents(db, quiet)
    if unjudged:
        shutil.copyfile(path, unjudged)
    with projects.open_project(path) as db, db.writing():
        ids, entries, now = log.new_ids(), [], log.now()
        for t, n in pairs:
            judges = size.judges + (t <= size.disputed_topics)
            for person in chance.sample(range(size.assessors), judges):
                grade = min(max(round(merit[t, n] - 1.3 + chance.gauss(0, 0.4)), 0), 3)
                timing = {"at": now - t * 10**7, "active_ms": chance.randint(5000, 60000)}
                facts = f"assessor {person + 1}", str(t), doc_id(t, n), Kind.GRADE, grade
                entries.append(Entry(next(ids), *facts, **timing))
        log.append(db, entries, "labels", as_now=True)
    return path
