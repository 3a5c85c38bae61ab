"""Near-duplicate detection: its time on 100,000 documents, what it finds, and what it joins."""

import time
from collections import defaultdict
from itertools import combinations

import numpy as np

from assessor.formats.documents import read_documents
from assessor.search.near_duplicates import clusters, signatures
from benchmarks.measure import report
from benchmarks.search import made_up_texts, public

PLANTED = 5_000


def edited(text: str, random: np.random.Generator) -> str:
    """Delete, replace or insert at 1% of the characters."""
    for place in random.integers(len(text), size=round(len(text) / 100)):
        text = (
            text[:place] + ("", "#", "#" + text[place : place + 1])[place % 3] + text[place + 1 :]
        )
    return text


def planted(language: str) -> None:
    random = np.random.default_rng(0)
    texts = made_up_texts(100_000 - PLANTED, language)
    texts += [edited(text, random) for text in texts[:PLANTED]]
    start = time.perf_counter()
    labels = clusters(signatures(texts))
    report(f"100,000 {language} documents", time.perf_counter() - start, "s", most=20)
    report("  planted edits found", np.mean(labels[:PLANTED] == labels[-PLANTED:]), least=0.99)
    report("  unrelated documents joined", len(texts) - PLANTED - len(set(labels[:-PLANTED])))


def overlap(a: str, b: str) -> float:
    """The exact Jaccard coefficient that signatures estimate."""
    x, y = ({text[i : i + 5] for i in range(len(text) - 4)} for text in (a.lower(), b.lower()))
    return len(x & y) / len(x | y)


def real(name: str) -> None:
    texts = [document.text for document in public(read_documents, name, None)]
    stored = signatures(texts)
    groups = defaultdict(list)
    for label, text in zip(clusters(stored), texts, strict=True):
        groups[label].append(text)
    overlaps = [overlap(*pair) for group in groups.values() for pair in combinations(group, 2)]
    report(f"{name}: pairs of near-duplicates", len(overlaps))
    report("  pairs that share under 60% of their shingles", np.sum(np.array(overlaps) < 0.6))
    report("  largest cluster", max(map(len, groups.values())))
    random = np.random.default_rng(0)
    labels = clusters(np.vstack([stored, signatures([edited(text, random) for text in texts])]))
    found = labels[: len(texts)] == labels[len(texts) :]
    report("  planted edits found", np.mean(found), least=0.99)


if __name__ == "__main__":
    planted("English")
    planted("Chinese")
    real("dl19-reannotation/passages.jsonl")
    real("beir-dbpedia-subset/corpus.jsonl")
    real("zh-cmrc2018/corpus.jsonl")
    real("ja-jsquad/corpus.jsonl")
