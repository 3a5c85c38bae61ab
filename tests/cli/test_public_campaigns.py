"""Real campaigns through the command line, against what their organisers published."""

import csv
import gzip
import json
from collections import defaultdict

import pytest

from tests.leading import export, new, pool, records, rows
from tests.support import run


@pytest.fixture(scope="module")
def dl19(data, tmp_path_factory):
    project, folder = new(tmp_path_factory.mktemp("dl19")), data / "dl19-passage"
    run("add", "topics", project, folder / "topics.dl19-passage.txt")
    run("add", "runs", project, folder / "runs", "--teams", folder / "teams.tsv")
    run("add", "docs", project, data / "dl19-reannotation" / "passages.jsonl")
    run("pool", project, "--depth", 10)
    run("add", "qrels", project, folder / "qrels.dl19-passage.txt", "--reference", "NIST")
    return project


def assert_official(folder, summary, *what):
    with (folder / "official-scores.tsv").open() as stream:
        official = [r for r in csv.DictReader(stream, delimiter="\t") if r["summary"] == summary]
    options = (f"-m{measure}" for measure in {row["measure"] for row in official})
    ours = {row["run"]: row for row in rows("score", *what, *options)}
    assert set(ours) == {row["run"] for row in official}
    for row in official:
        assert abs(float(ours[row["run"]][row["measure"]]) - float(row["value"])) <= 0.0001, row


def test_dl19_loads_and_pools_as_computed_independently(dl19, data):
    expected = set()
    for path in (data / "dl19-passage" / "runs").iterdir():
        results = defaultdict(list)
        for line in gzip.decompress(path.read_bytes()).decode().splitlines():
            topic, _, doc, _, score, _ = line.split()
            results[topic].append((float(score), doc))
        for topic, scored in results.items():
            expected.update((topic, doc) for _, doc in sorted(scored, reverse=True)[:10])
    assert sorted(pool(dl19)) == sorted(expected)
    assert len(records(dl19, "topics")) == 43
    assert len(rows("status", dl19, "--by", "run")) == 37


def test_dl19s_documents_without_text_are_counted_and_listed(dl19, data):
    with (data / "dl19-reannotation" / "passages.jsonl").open(encoding="utf-8") as stream:
        known = {json.loads(line)["id"] for line in stream}
    lacking = [pair for pair in pool(dl19) if pair[1] not in known]
    assert [(r["query_id"], r["doc_id"]) for r in rows("status", dl19, "--missing")] == lacking
    assert f"{len(lacking):,} items have no text" in run("status", dl19).stderr
    assert set(records(dl19, "docs")) == {doc for _, doc in pool(dl19)} & known


def test_dl19s_qrels_come_out_as_they_went_in(dl19, data):
    official = (data / "dl19-passage" / "qrels.dl19-passage.txt").read_text().replace("Q0", "0")
    assert set(export(dl19, "qrels", "--labels", "NIST").splitlines()) == set(official.splitlines())


@pytest.mark.parametrize(("summary", "grade"), [("trec_eval", 1), ("passages-eval", 2)])
def test_dl19_has_its_official_scores(dl19, data, summary, grade):
    what = dl19, "--labels", "NIST", "--relevant-from", grade
    assert_official(data / "dl19-passage", summary, *what)


def test_robust03_has_its_official_scores(data):
    folder = data / "robust03"
    what = "--qrels", folder / "robust03_qrels.txt.gz", folder / "runs"
    assert_official(folder, "trec_eval", *what)
