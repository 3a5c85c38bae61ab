"""The sample's files agree with each other, read without the program's own readers."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[2] / "resources/sample"


def lines(name):
    return (SAMPLE / name).read_text("utf-8").splitlines()


def grades(name):
    return {(topic, doc): grade for topic, _, doc, grade in map(str.split, lines(name))}


@pytest.fixture
def texts():
    documents = map(json.loads, lines("documents.jsonl"))
    return {document["doc_id"]: (document["title"], document["text"]) for document in documents}


@pytest.fixture
def pool():
    rows = [line.split() for run in SAMPLE.glob("runs/*.run") for line in lines(run)]
    return {(topic, doc) for topic, _, doc, rank, _, _ in rows if int(rank) <= 10}


def test_every_pooled_item_has_a_topic_a_text_and_a_reference_label(pool, texts):
    topics = {json.loads(line)["query_id"] for line in lines("topics.jsonl")}
    assert {topic for topic, _ in pool} == topics
    assert {doc for _, doc in pool} <= set(texts)
    assert set(grades("model-labels.qrels")) == pool


def test_three_topics_are_finished_and_three_are_left_to_judge(pool):
    first, second = grades("simulated-a.qrels"), grades("simulated-b.qrels")
    assert set(second) < set(first) < pool
    assert {topic for topic, _ in pool - set(first)} == {"101", "102", "103"}
    assert 0.15 < sum(first[item] != second[item] for item in second) / len(second) < 0.35


@pytest.mark.parametrize("name", ["simulated-a.qrels", "simulated-b.qrels", "model-labels.qrels"])
def test_identical_copies_have_one_grade(name, texts):
    groups = defaultdict(list)
    for (topic, doc), grade in grades(name).items():
        groups[topic, texts[doc]].append(grade)
    assert {len(set(group)) for group in groups.values() if len(group) > 1} == {1}
