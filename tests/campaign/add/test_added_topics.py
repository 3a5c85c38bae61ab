from tests.leading import add, new, records, rejected

LOG = ["weather"] * 60 + ["maps"] * 30 + [f"rare query {n}" for n in range(40)]


def test_one_file_brings_the_titles_and_another_the_narratives(tmp_path):
    project = new(tmp_path)
    add(project, "topics", "a.tsv", "001\ttides")
    add(project, "topics", "b.jsonl", '{"query_id": "1", "narrative": "Costs.", "split": "test"}')
    (topic,) = records(project, "topics").values()
    assert (topic["title"], topic["narrative"], topic["split"]) == ("tides", "Costs.", "test")


def test_two_statements_with_one_number_and_different_titles_are_two_topics(tmp_path):
    project = new(tmp_path)
    add(project, "topics", "a.tsv", "001\ttides")
    add(project, "topics", "b.tsv", "1\twinds")
    assert len(records(project, "topics")) == 2


def test_another_wording_needs_replace(tmp_path):
    project = new(tmp_path)
    add(project, "topics", "a.tsv", "1\ttides")
    assert "--replace" in rejected(project, "topics", "b.tsv", "1\twinds / 2\tsun")
    add(project, "topics", "b.tsv", "1\twinds", "--replace")
    assert records(project, "topics")["1"]["title"] == "winds"


def test_tagged_topics_keep_their_words(tmp_path):
    project = new(tmp_path)
    trec = (
        "<top> / <num> Number: 12 / <title> Topic: tidal power / in estuaries / "
        "<desc> Description: / Find costs. / </top>"
    )
    add(project, "topics", "a.txt", trec)
    add(project, "topics", "b.xml", "<topic><number>13</number><query>潮汐発電</query></topic>")
    found = [(t["title"], t["description"]) for t in records(project, "topics").values()]
    assert found == [("tidal power in estuaries", "Find costs."), ("潮汐発電", "")]


def test_a_sample_of_a_query_log_covers_head_and_tail_and_follows_its_seed(tmp_path):
    def drawn(name, seed):
        project = new(tmp_path, name=name)
        for _ in range(2):
            add(project, "topics", "log.txt", LOG, "--sample", 5, "--seed", seed)
        return {t["title"]: t["frequency"] for t in records(project, "topics").values()}

    sample = drawn("a", 1)
    assert sorted(map(int, sample.values())) == [1, 1, 1, 30, 60]
    assert sample == drawn("b", 1) != drawn("c", 2)
