"""Overview, Agreement and Scores open with what they found, and lead to what is behind it."""

import json

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel, QScrollArea

from assessor.campaign.projects import change, open_project
from assessor.campaign.results.disagreements import Dispute
from assessor.ui import app, preferences
from assessor.ui.lead.dispute_queue import DisputeQueue
from tests.leading import add, new, rows
from tests.support import qrels, run


def says(screen):
    return screen.finding.sentence.text()


def texts(table, column):
    return [table.model().index(line, column).data() for line in range(table.model().rowCount())]


@pytest.fixture
def shop(tmp_path):
    """`fresh` puts the relevant product first on every query but one, and `old` on that one."""
    project, queries = new(tmp_path), [f"red shoes {size}" for size in range(30, 42)]
    results, labels = ["query,ranker,position,sku,title"], ["query,doc_id,relevance"]
    for query in queries:
        labels += [f"{query},good,3", f"{query},poor,0"]
        for ranker in ("old", "fresh"):
            is_right = (ranker == "fresh") != (query == "red shoes 35")
            order = ["good", "poor"] if is_right else ["poor", "good"]
            results += [
                f"{query},{ranker},{n},{sku},A {sku} shoe" for n, sku in enumerate(order, 1)
            ]
    add(project, "results", "results.csv", results)
    add(project, "qrels", "labels.csv", labels, "--assessor", "Mia")
    return project


def test_the_overview_leads_from_judging_over_rulings_to_the_verdict(person, project):
    assert says(person.starts(project).screen) == "10 items are left to judge."
    person.clicks("Share the work")
    assert person.screen is person.window.file_view.screens["team"]
    for name, grade in (("Ann", 0), ("Bo", 2)):
        labels = [f"{t} 0 d{n} {grade if n == 0 else 1}" for t in "12" for n in range(5)]
        add(project, "qrels", name, labels, "--assessor", name)
    assert says(person.goes_to("overview")) == "2 disagreements are open."
    run("rule", project, "--resolve", "max")
    assert says(person.goes_to("overview")) == "first scores 1.000 in nDCG@10, over 2 topics."


def test_with_two_runs_the_verdict_comes_first_and_a_bar_leads_to_its_query(person, shop):
    assert says(person.starts(shop).screen) == "fresh is better than old."
    person.clicks("See the scores")
    view = person.screen.tabs.currentWidget()
    assert (view.name, says(person.screen)) == ("pair", "fresh is better than old.")
    assert "nDCG@10" in person.screen.finding.detail.text()
    names = texts(view.table, 0)
    assert sorted(names) == [f"red shoes {size}" for size in range(30, 42)]
    person.clicks_cell(view.table, names.index("red shoes 35"), 1)
    assert person.dialog.windowTitle() == "red shoes 35"
    sides = [heading.text() for heading in person.dialog.headings]
    assert sides == ["old  ·  nDCG@10 1.000", "fresh  ·  nDCG@10 0.631"]


def test_a_run_that_came_without_scores_is_shown_without_any(person, shop, sample):
    for project, has_scores in ((shop, False), (sample, True)):
        person.starts(project).goes_to("scores").show_view("topics", [])
        person.waits()
        person.clicks("See its results")
        listed = person.dialog.list
        assert listed.isColumnHidden(listed.rows.table.columns.index("score")) != has_scores


def test_the_measure_and_the_rule_are_kept_for_every_verdict(person, sample, tmp_path):
    screen = person.starts(sample).goes_to("scores")
    person.chooses(screen.measure, "P@5")
    person.chooses(screen.basis.rule, "Settle by the highest")
    person.clicks("Use this rule")
    screen = person.starts(sample).goes_to("scores")
    best = rows("score", sample, "--resolve", "max", "-m", "P@5")[0]
    assert f"{float(best['P@5']):.3f} in P@5" in screen.finding.detail.text()
    assert person.goes_to("export").basis.rule.value == "max"
    run("report", sample, "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "Audit, by P@5" in page
    assert "The rule max settled" in page


def test_scores_are_the_command_lines_and_lead_down_to_the_ranked_list(person, sample):
    screen = person.starts(sample).goes_to("scores")
    expected = json.loads(run("score", sample, "--resolve", "majority", "--format", "json").stdout)
    expected.sort(key=lambda record: -record["nDCG@10"])
    ranking = screen.views["ranking"].table
    assert texts(ranking, 3) == [f"{record['nDCG@10']:.3f}" for record in expected]
    assert texts(ranking, 1)[0] == "team-south"
    screen.show_view("measures", [])
    person.waits()
    table = screen.views["measures"].table.rows
    assert [dict(zip(table.table.columns, row, strict=True)) for row in table.rows] == expected
    person.clicks_cell(screen.views["measures"].table, 1, 1, double=True)
    topics = screen.views["topics"]
    assert topics.run.value == expected[1]["run"]
    person.clicks_cell(topics.table, 0, double=True)
    first, topic = person.dialog.list.rows.rows[0], topics.table.rows.rows[0][0]
    assert first.relevance == qrels(sample, "--resolve", "majority")[topic, first.doc_id]
    assert first.title in person.dialog.reader.view.toPlainText()


def test_a_mistyped_measure_is_explained_and_not_kept(person, sample):
    screen = person.starts(sample).goes_to("scores")
    screen.show_view("measures", [])
    view = screen.views["measures"]
    person.types("P@5 nDGC\r", into=view.measures)
    assert "no measure called nDGC" in view.problem.text.text()
    person.types("P@5\r", into=view.measures)
    assert list(view.table.rows.table.columns) == ["run", "nDCG@10", "P@5"]


def test_the_ranked_list_uses_the_fonts_that_the_project_names(person, sample):
    with open_project(sample) as db:
        change(db, language="ja")
    person.starts(sample).goes_to("scores")
    person.clicks("Compare the top two")
    person.clicks("See the worst loss")
    assert person.dialog.reader.view.sheet.look.language == "ja"


def test_two_runs_get_a_chart_to_save_and_the_runs_an_audit(person, sample, tmp_path):
    screen = person.starts(sample).goes_to("scores")
    person.clicks_cell(screen.views["ranking"].table, 3)
    person.clicks("Compare with the best")
    assert says(screen) == "These 3 topics cannot tell south-manual from north-bm25."
    for suffix, start in (("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")):
        person.will_choose(tmp_path / f"chart.{suffix}")
        person.clicks("Save chart…")
        assert (tmp_path / f"chart.{suffix}").read_bytes().startswith(start)
    screen.show_view("audit", [])
    person.waits()
    assert says(screen) in run("audit", sample, "-m", "nDCG@10").stdout
    conclusion = says(screen)
    person.clicks("Leaving one team out")
    assert says(screen) == conclusion
    assert len(texts(screen.views["audit"].evidence, 0)) == 6


def test_agreement_names_topics_by_title_and_leads_to_their_items(person, disputed):
    screen = person.starts(disputed).goes_to("agreement")
    assert says(screen) == "Two assessors give the same grade 33% of the time."
    assert "3 shared items" in screen.coefficients.text()
    assert (texts(screen.disputed, 0), texts(screen.disputed, 2)) == (
        ["tidal power"],
        ["67% on 3 items"],
    )
    person.clicks_cell(screen.disputed, 0, 1)
    assert person.item == ("1", "d0")


def test_a_cell_of_the_heat_map_leads_to_the_pairs_grades_and_on_to_the_items(person, disputed):
    screen = person.starts(disputed).goes_to("agreement")
    person.clicks_cell(screen.map, 0, 1)
    assert screen.whose.text() == "Rows: Ann. Columns: Bo. n = 3"
    person.clicks_cell(screen.confusion, 2, 4, double=True)
    assert person.item == ("1", "d1")


def test_every_output_is_in_view_and_is_written(person, sample, tmp_path):
    screen = person.starts(sample).goes_to("export")
    names = texts(screen.kinds, 0)
    assert len(names) == 11
    assert not screen.kinds.verticalScrollBar().isVisible()
    for place, name in enumerate(names):
        person.clicks_cell(screen.kinds, place)
        if name in ("Passages", "Models' answers"):  # the sample has neither
            assert says(screen) == f"{name}: not ready yet."
            continue
        assert says(screen) == f"{name}: ready to save."
        person.will_choose(path := tmp_path / f"{place}.csv")
        person.clicks("Save…")
        assert (len(list(path.glob("*/*"))) == 9) if path.is_dir() else path.stat().st_size > 40


def test_nothing_is_cut_off_in_japanese_at_150_percent(person, sample):
    preferences.remember("language", "ja")
    app.set_up()
    window, size = person.starts(sample).window, QSize(853, 480)
    window.resize(size)
    for name in ("overview", "agreement", "scores", "export"):
        body = person.goes_to(name).findChild(QScrollArea)
        assert (window.size(), body.horizontalScrollBar().maximum()) == (size, 0), name
    person.presses("F1")
    assert size.expandedTo(person.dialog.size()) == size
    assert person.dialog.findChild(QScrollArea).horizontalScrollBar().maximum() == 0


def test_empty_qrels_are_not_called_ready(person, project):
    screen = person.starts(project).goes_to("export")
    assert says(screen) == "Qrels: not ready yet."
    assert "Nothing has been judged yet." in screen.finding.detail.text()


@pytest.mark.parametrize("name", ["scores", "export"])
def test_a_rule_picked_from_the_list_is_previewed_before_it_holds(person, disputed, name):
    rule = person.starts(disputed).goes_to(name).basis.rule
    for answer, then in (("Cancel", None), ("Use this rule", "max")):
        person.chooses(rule, "Settle by the highest")
        assert rule.value is None
        assert person.dialog.rules.selected()[0][:4] == ("Highest grade", 0, 2, 3)
        person.clicks(answer)
        assert rule.value == then


def test_disagreements_keeps_its_finding_in_a_low_window(person, disputed):
    screen = person.starts(disputed).goes_to("disagreements")
    person.window.resize(853, 450)
    person.waits()
    assert screen.finding.isVisible()
    assert says(screen).startswith("2 disagreements are open, 1 across")


def test_the_queue_shows_which_items_have_a_ruling(person, disputed):
    run("rule", disputed, "--item", 1, "d0", 2)
    person.clicks_cell(person.starts(disputed).screen.topics, 0, double=True)
    assert texts(person.screen.queue, 2)[:3] == ["✓ 2", "2 … 3", "1"]


def test_the_preview_of_the_rules_calls_a_query_by_its_words(person, shop):
    labels = ["query,doc_id,relevance", "red shoes 31,good,0", "red shoes 31,poor,0"]
    add(shop, "qrels", "more.csv", labels, "--assessor", "Ken")
    person.chooses(person.starts(shop).goes_to("scores").basis.rule, "Settle by the lowest")
    said = " ".join(words.text() for words in person.dialog.findChildren(QLabel))
    assert "no relevant document in topic “red shoes 31”," in said
    assert "no assessor of its own: “red shoes 31”." in said


def test_the_queue_scrolls_to_the_item_that_a_new_list_has_moved(qtbot):
    qtbot.addWidget(queue := DisputeQueue())
    queue.show()
    last = Dispute("1", "last", 0, 1, None, 1)
    others = [last._replace(doc_id=f"d{n}") for n in range(80)]
    for listed in ([last], [*others, last]):
        queue.show_disputes(listed, {})
        queue.point_at(len(listed) - 1)
    assert queue.viewport().rect().intersects(queue.visualRect(queue.model().index(80, 0)))
