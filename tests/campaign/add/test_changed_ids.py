"""A product that loses its leading zeros on the way is not taken for another."""

import pandas as pd
import pytest

import assessor.api
from assessor.model import AssessorError
from tests.leading import add, file, new, pool, rejected, rows
from tests.support import refused


def table(*doc_ids):
    return ["qid,query,ranker,doc_id,title", *(f"1,lamp,live,{d},Lamp {int(d)}" for d in doc_ids)]


@pytest.fixture
def shop(tmp_path):
    project = new(tmp_path)
    add(project, "results", "2020-01-01.csv", table("0100", "2000"))
    return project


@pytest.mark.parametrize(
    ("kind", "name", "lines"),
    [
        ("results", "2020-01-08.csv", table("100", "2000")),
        ("runs", "r.csv", "query_id,doc_id,score / 1,2000,2 / 1,100,1"),
        ("pool", "p.csv", "query_id,doc_id / 1,100"),
        ("qrels", "l.jsonl", ['{"query_id": 1, "doc_id": 100, "relevance": 1, "assessor": "A"}']),
    ],
)
def test_every_kind_of_table_is_refused(shop, kind, name, lines):
    assert "no document “100”, but it has “0100”" in rejected(shop, kind, name, lines)


def test_so_is_a_frame(shop):
    labels = pd.DataFrame({"query_id": [1], "doc_id": [100], "relevance": [1]})
    with assessor.api.open_project(shop) as project, pytest.raises(AssessorError, match="0100"):
        project.add_qrels(labels, assessor="A")


def test_and_a_later_week_in_the_same_import(tmp_path):
    weeks = {"2020-01-08.csv": table("100"), "2020-01-01.csv": table("0100")}
    files = (file(tmp_path, name, lines) for name, lines in weeks.items())
    assert "2020-01-08.csv: The project has no" in refused("add", "results", new(tmp_path), *files)


def test_another_document_of_that_id_can_come_with_its_text_or_in_a_plain_file(shop):
    add(shop, "qrels", "l.qrels", "1 0 100 1", "--reference", "official")
    add(shop, "docs", "d.tsv", ["100\tA sofa."], "--all")
    add(shop, "pool", "p.csv", "query_id,doc_id / 1,100")
    assert ("1", "100") in pool(shop)


def test_zeros_that_come_back_are_pointed_out(tmp_path):
    project = new(tmp_path)
    add(project, "results", "2020-01-01.csv", table("100"))
    assert "0100 (100)" in add(project, "results", "2020-01-08.csv", table("0100"))


def test_a_frames_spans_of_time_are_latencies(tmp_path):
    results = pd.DataFrame({"query": ["lamp"], "doc_id": ["a"], "title": ["Lamp"], "ranker": ["r"]})
    with assessor.api.open_project(project := new(tmp_path)) as opened:
        opened.add_results(results.assign(latency=pd.Timedelta(milliseconds=12.5)))
    assert [float(row["latency_ms"]) for row in rows("trend", project)] == [12.5]
