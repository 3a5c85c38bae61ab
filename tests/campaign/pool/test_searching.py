import pytest

from tests.leading import add, file, new, pool, rows
from tests.support import refused, run

TEXTS = {
    "tide": "Tidal turbines make power from the tides of an estuary.",
    "wind": "Wind turbines make power on the hills.",
    "kyoto": "秋には京都の紅葉が美しい。",
    "tea": "Green tea is steamed and dried.",
}


@pytest.fixture
def project(tmp_path):
    project = new(tmp_path)
    add(project, "topics", "t.tsv", "1\ttidal power / 2\t京都の紅葉")
    (tmp_path / "docs").mkdir()
    for name, text in TEXTS.items():
        file(tmp_path / "docs", f"{name}.txt", text)
    run("add", "docs", project, tmp_path / "docs", "--all")
    return project


def found(project, *query):
    return [row["doc_id"].removesuffix(".txt") for row in rows("search", project, *query)]


def test_search_finds_words_and_obeys_boolean_operators(project):
    assert found(project, "tide turbine") == ["tide", "wind"]
    assert found(project, "京都") == ["kyoto"]
    assert found(project, 'power NOT "wind turbines"', "--ranker", "boolean") == ["tide"]
    assert found(project, "zebra") == []


def test_search_sees_documents_that_came_after_its_index(project):
    assert found(project, "zebra") == []
    add(project, "docs", "more.tsv", "z1\tA zebra", "--all")
    assert found(project, "zebra") == ["z1"]


@pytest.mark.parametrize("ranker", ["boolean", "tfidf", "bm25", "lsi"])
def test_topics_and_a_folder_are_enough_to_start_judging(project, ranker):
    for _ in range(2):
        run("baseline", project, "--ranker", ranker)
    run("pool", project, "--depth", 1)
    assert [(t, doc.removesuffix(".txt")) for t, doc in pool(project)] == [
        ("1", "tide"),
        ("2", "kyoto"),
    ]
    assert rows("status", project, "--missing") == []
    assert run("export", "run", project, ranker).stdout.split()[5] == ranker


def test_with_very_many_topics_a_baseline_is_less_deep_unless_told(project, monkeypatch):
    monkeypatch.setattr("assessor.campaign.searching._USUAL_RESULTS", 5)
    monkeypatch.setattr("assessor.campaign.searching._DEPTHS", (3, 1))
    said = run("baseline", project, "--ranker", "bm25").stderr
    assert "at most 1 result" in said
    assert "2 results for 2 topics" in said
    said = run("baseline", project, "--ranker", "bm25", "--depth", 5, "--replace").stderr
    assert "3 results for 2 topics" in said


def test_without_documents_the_remedy_is_named(tmp_path):
    assert "--all" in refused("search", new(tmp_path), "tides")


def test_near_duplicates_with_different_grades_are_listed(tmp_path):
    project, story = new(tmp_path), " ".join(f"word{n}" for n in range(200))
    add(project, "topics", "t.tsv", "1\twords")
    add(project, "qrels", "q", "1 0 a 0 / 1 0 b 2 / 1 0 c 1", "--assessor", "Ann")
    add(project, "docs", "d.tsv", [f"a\t{story}", f"b\t{story} more", f"c\t{TEXTS['tea']}"])
    (row,) = rows("status", project, "--near-duplicates")
    assert list(row.values()) == ["Ann", "1", "a", "0", "b", "2"]
