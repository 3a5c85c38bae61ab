"""Files as campaigns published them."""

import gzip
import re

import pytest

from assessor.formats.documents import read_documents
from assessor.formats.options import ReadOptions
from assessor.formats.qrels import read_qrels
from assessor.formats.runs import read_runs, read_teams
from assessor.formats.topics import read_topics
from assessor.model import AssessorError, Monitor


def load(reader, path, *more):
    return list(reader(str(path), ReadOptions(), Monitor(), *more))


def lines_of(path):
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode().splitlines()


@pytest.mark.parametrize(
    ("name", "count", "query_id", "title"),
    [
        ("topic-dialects/clef-ehealth.queries2016.xml", 300, "101001", "inguinal hernia repair"),
        ("topic-dialects/hc4.dev.topics.v1-0.jsonl", 15, "1", "Asteroids Endangering Earth"),
        ("topic-dialects/topics.adhoc.51-100.txt", 50, "051", "Airbus Subsidies"),
        ("topic-dialects/topics.adhoc.301-350.txt", 50, "301", "International Organized"),
        ("topic-dialects/topics.core18.txt", 50, "321", "Women in Parliaments"),
        ("topic-dialects/topics.covid-round1.xml", 30, "1", "coronavirus origin"),
        ("topic-dialects/topics.dl23.txt", 700, "2000138", "How does the process"),
        ("topic-dialects/topics.microblog2011.txt", 50, "MB001", "BBC World Service"),
        ("topic-dialects/topics.miracl-v1.0-zh-dev.tsv", 393, "1719936#0", "二战"),
        ("topic-dialects/topics.mq.1-10000.txt", 10000, "1", "after school"),
        ("topic-dialects/topics.rag25.test.jsonl", 105, "464", "I want a thorough"),
        ("topic-dialects/topics.web.1-50.txt", 50, "1", "obama family tree"),
        ("topic-dialects/topics.www1.english.txt", 100, "0001", "ascii code"),
        ("robust03/topics.robust03.txt", 100, "303", "Hubble Telescope"),
        ("cranfield/classic/cran.qry", 225, "001", "what similarity laws"),
        ("cranfield/trec-xml/cran.qry.xml", 225, "1", "what similarity laws"),
        ("cisi/CISI.QRY", 112, "1", "What problems and concerns"),
        ("vaswani/query-text.trec", 93, "1", "MEASUREMENT OF DIELECTRIC"),
        ("beir-dbpedia-subset", 50, "SemSearch_ES-2", "B. F. Skinner"),
    ],
)
def test_topics(data, name, count, query_id, title):
    topics = load(read_topics, data / name)
    assert (len(topics), topics[0].query_id) == (count, query_id)
    assert topics[0].title.startswith(title)
    leftovers = re.compile(r"</?\w+>|^(Description|Narrative)\b|\ufffd")
    assert not [
        t for t in topics if any(map(leftovers.search, (t.title, t.description, t.narrative)))
    ]


@pytest.mark.parametrize(
    ("name", "count", "words"),
    [
        ("cranfield/classic/cran.all.1400.gz", 1400, "wing in a slipstream"),
        ("cranfield/trec-xml/cran.all.1400.xml.gz", 1400, "wing in a slipstream"),
        ("cisi/CISI.ALL.gz", 1460, "history of the DEWEY"),
        ("vaswani/doc-text.trec.gz", 11429, "compact memories"),
        ("beir-dbpedia-subset", 5000, "fictional airlines"),
        ("cjk-files/sogou-news.gb18030.dat", 200, "中广网唐山"),
        ("cjk-files/zh-undeclared.big5.html", 1, "台北看守所"),
        ("cjk-files/ja-aozora.shift_jis.html", 1, "青空文庫"),
        ("containers/anserini/cw09", 1, "whatever here will be included"),
        ("containers/anserini/json/collection3", 2, "this is the contents 1."),
        ("containers/anserini/msmarco_v2_passage", 6, "0-60 Times"),
        ("containers/anserini/trec", 5, "Hopefully we"),
        ("containers/commoncrawl", 3, "Escopete"),
        ("containers/ir_datasets/trecdocs", 30, "text"),
        ("containers/terrier/cw12.sample", 4, "Photos aggregator"),
        ("containers/terrier/shakespeare-merchant.trec.1", 14, "DRAMATIS PERSONAE"),
        ("containers/warcio", 3, "global coordination"),
    ],
)
def test_documents(data, name, count, words):
    documents = load(read_documents, data / name, None)
    assert len(documents) == count
    assert words in documents[0].text


@pytest.mark.parametrize(
    ("name", "doc", "grade"),
    [
        ("dl19-passage/qrels.dl19-passage.txt", 2, 3),
        ("qrels-dialects/qrels.covid-round1.txt", 2, 3),
        ("qrels-dialects/qrels.web.51-100.txt.gz", 2, 3),
        ("qrels-dialects/qrels.miracl-v1.0-zh-dev.tsv", 2, 3),
        ("qrels-dialects/wwwE.qrels.gz", 1, 2),
        ("cranfield/classic/cranqrel", 1, 2),
        ("cisi/CISI.REL", 1, None),
    ],
)
def test_qrels(data, name, doc, grade):
    rows = [line.split() for line in lines_of(data / name)]
    expected = [(row[0], row[doc], int(row[grade].lstrip("L")) if grade else 1) for row in rows]
    assert [label[:3] for label in load(read_qrels, data / name)] == expected


@pytest.mark.parametrize(
    ("reader", "name", "words"),
    [
        (read_qrels, "qrels-dialects/prels.web.1-50.txt.gz", "prels"),
        (read_qrels, "qrels-dialects/qrels.web.201-250.ndeval.txt.gz", "subtopic"),
        (read_qrels, "ntcireval-test/sample.rel", "topic"),
        (lambda *given: read_documents(*given, None), "containers/anserini/trecweb", "cut short"),
    ],
)
def test_files_that_cannot_be_read_are_explained(data, reader, name, words):
    with pytest.raises(AssessorError) as caught:
        load(reader, data / name)
    assert words in caught.value.cause + caught.value.remedy


@pytest.mark.parametrize("campaign", ["dl19-passage", "robust03"])
def test_runs_are_those_of_the_teams_and_in_the_order_of_a_plain_sort(data, campaign):
    runs = load(read_runs, data / campaign / "runs")
    assert {run.name for run in runs} == set(load(read_teams, data / campaign / "teams.tsv"))
    run = runs[3]
    rows = [line.split() for line in lines_of(data / campaign / f"runs/input.{run.name}.gz")]
    rows.sort(key=lambda row: (-run.topics.index(row[0]), float(row[4]), row[2]), reverse=True)
    assert run.doc_ids.to_pylist() == [row[2] for row in rows]
