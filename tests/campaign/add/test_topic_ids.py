import gzip
from itertools import permutations

import pytest

from tests.leading import add, export, new, ranking, records, rejected
from tests.support import refused, run

CRANFIELD = [
    ("classic/cran.qry", "classic/cranqrel"),
    ("trec-xml/cran.qry.xml", "trec-xml/cranqrel.trec.txt"),
]


def statements(ids):
    return [f"{id_}\tAbout {id_}" for id_ in ids.split()]


def labels(ids):
    return [f"{id_} 0 a 1" for id_ in ids.split()]


def first_labels(source, folder):
    """Each topic's first line of a public qrels file, since only the topic ids matter here."""
    opener = gzip.open if source.suffix == ".gz" else open
    with opener(source, "rt", encoding="utf-8") as stream:
        header, *lines = stream
    kept = {line.split()[0]: line for line in reversed(lines)}
    (folder / "labels").write_text(header + "".join(kept.values()), encoding="utf-8")
    return folder / "labels"


def judged_topics(project):
    return {line.split()[0] for line in export(project, "qrels", "--labels", "R").splitlines()}


@pytest.mark.parametrize("topics_first", [True, False])
@pytest.mark.parametrize(
    ("topics", "qrels", "judged", "example"),
    [
        ("topics.adhoc.51-100.txt", "qrels.adhoc.51-100.txt.gz", 50, ("51", "Airbus Subsidies")),
        ("topics.microblog2011.txt", "qrels.microblog2011.txt.gz", 49, ("1", "BBC World Service")),
        ("topics.www1.english.txt", "wwwE.qrels.gz", 100, ("0001", "ascii code")),
        ("topics.covid-round1.xml", "qrels.covid-round1.txt", 30, ("1", "coronavirus origin")),
        ("../cisi/CISI.QRY", "../cisi/CISI.REL", 76, ("1", "descriptive titles")),
        ("../vaswani/query-text.trec", "../vaswani/qrels", 93, ("1", "DIELECTRIC")),
        ("../robust03/topics.robust03.txt", "../robust03/robust03_qrels.txt.gz", 100, None),
        ("../llmjudge/llm4eval_query_2024.txt", "../llmjudge/Olz-gpt4o.txt", 25, None),
        ("topics.miracl-v1.0-zh-dev.tsv", "qrels.miracl-v1.0-zh-dev.tsv", 393, None),
        ("../beir-dbpedia-subset/queries.jsonl", "../beir-dbpedia-subset/qrels/test.tsv", 40, None),
    ],
)  # fmt: skip
def test_public_topics_meet_their_qrels(
    data, tmp_path, topics, qrels, judged, example, topics_first
):
    project = new(tmp_path)
    qrels = first_labels(data / "qrels-dialects" / qrels, tmp_path)
    steps = [
        ("topics", project, data / "topic-dialects" / topics),
        ("qrels", project, qrels, "--reference", "R", "--map", "4=3"),
    ]
    for step in steps if topics_first else reversed(steps):
        run("add", *step)
    stated = records(project, "topics")
    assert len(judged_topics(project)) == judged
    assert judged_topics(project) <= set(stated)
    if example:
        assert example[1] in str(stated[example[0]])


@pytest.mark.parametrize("topics_first", [True, False])
@pytest.mark.parametrize(("topics", "qrels"), CRANFIELD)
def test_cranfield_stops_until_it_is_matched_by_position(
    data, tmp_path, topics, qrels, topics_first
):
    project = new(tmp_path, "--scale", "0-4")
    steps = [
        ("topics", project, data / "cranfield" / topics),
        ("qrels", project, data / "cranfield" / qrels, "--reference", "R"),
    ]
    first, second = steps if topics_first else reversed(steps)
    run("add", *first)
    assert "--match position" in refused("add", *second)
    run("add", *second, "--match", "position")
    stated = records(project, "topics")
    assert set(stated) == judged_topics(project) == {str(n) for n in range(1, 226)}
    assert "heat conduction in composite slabs" in " ".join(str(stated["3"]).split())
    for step in steps:
        assert "0 new" in run("add", *step).stderr
    assert records(project, "topics") == stated


@pytest.mark.parametrize("spelling", ["0{}", "MB00{}", "qtest.{}", "{}.0"])
def test_exports_use_the_runs_spelling_whichever_file_came_first(tmp_path, spelling):
    ids = " ".join(map(spelling.format, (1, 2)))
    steps = [
        ("topics", "t.tsv", statements("1 2")),
        ("runs", "r.run", ranking("a", ids)),
        ("qrels", "q.qrels", labels("1 2"), "--assessor", "A"),
    ]
    for n, order in enumerate(permutations(steps)):
        project = new(tmp_path, name=n)
        assert "were matched" in "".join(add(project, *step) for step in order)
        assert export(project, "qrels").splitlines() == labels(ids)
        assert [topic["title"] for topic in records(project, "topics").values()] == [
            "About 1",
            "About 2",
        ]


@pytest.mark.parametrize("in_run", ["1 2", "1 2 3 4 5", "2 3 9", "3"])
def test_a_run_may_have_more_or_fewer_topics(tmp_path, in_run):
    steps = [("topics", "t.tsv", statements("1 2 3")), ("runs", "r.run", ranking("a", in_run))]
    for n, order in enumerate(permutations(steps)):
        project = new(tmp_path, name=n)
        for step in order:
            add(project, *step)
        run("pool", project, "--depth", 1)
        assert export(project, "pool").split()[::2] == [t for t in in_run.split() if t < "4"]


def test_a_run_and_qrels_that_count_differently_stop_even_without_topics(tmp_path):
    steps = [
        ("runs", "r.run", ranking("a", "1 2 4 8 9")),
        ("qrels", "q.qrels", labels("1 2 3 4 5"), "--assessor", "A"),
    ]
    for n, (first, second) in enumerate(permutations(steps)):
        project = new(tmp_path, name=n)
        add(project, *first)
        assert "do not clearly correspond" in rejected(project, *second)


def test_ids_with_nothing_in_common_stop_unless_they_are_meant(tmp_path):
    project = new(tmp_path)
    add(project, "topics", "t.tsv", statements("301 302"))
    message = rejected(project, "runs", "r.run", ranking("a", "601"))
    assert "601" in message
    assert "301" in message
    assert "1 new" in add(project, "runs", "r.run", ranking("a", "601"), "--match", "id")


def test_two_topics_with_one_number_get_no_alias(tmp_path):
    project = new(tmp_path)
    add(project, "topics", "t.tsv", statements("qtest.1 qtrain.1"))
    assert "do not clearly correspond" in rejected(project, "runs", "r.run", ranking("a", "1"))
