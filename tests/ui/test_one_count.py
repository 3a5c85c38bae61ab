"""One thing has one count on every screen, or words that say why it differs."""

from tests.support import run
from tests.ui.test_leads_guide import reads


def test_copies_count_once_on_every_screen(person, sample):
    person.starts(sample)
    for screen in ("overview", "team"):
        person.goes_to(screen)
        assert "copies counted once 44 of 73" in reads(person)
    table = person.goes_to("overview").topics.rows.table
    items, left = (
        sum(row[table.columns.index(n)] for row in table.rows) for n in ("items", "left")
    )
    assert (items, left) == (73, 73 - 44)
    assert person.goes_to("pool").finding.detail.text().startswith("3 items are copies")


def test_a_rule_settles_as_many_as_were_open_and_only_then_can_be_taken_back(person, sample):
    person.starts(sample).window.file_view.access.person = "Lee"
    assert person.goes_to("disagreements").finding.sentence.text().startswith("9 disagreements")
    person.clicks("Rule on all…")
    assert "all 9 are ties" in reads(person)
    assert [button.text() for button in person.dialog.buttons] == ["Rule on all"]
    person.clicks_cell(person.dialog.rules, 0)
    person.clicks("Rule on all")
    assert "settled 9 items" in reads(person)
    person.clicks("Rule on all…")
    person.clicks("Take back such rulings")
    assert "Took back 9 rulings" in reads(person)


def test_the_trend_says_why_its_sentence_and_its_table_differ(person, tmp_path):
    run("demo", shop := tmp_path / "shop.assessor", "--shop", "--no-window")
    detail = person.starts(shop).goes_to("scores").finding.detail.text()
    assert "Of 20 topics" in detail
    for words in (detail, run("trend", shop).stderr):
        assert "they are over the 19 topics" in words


def test_a_newcomer_is_told_of_as_many_ungraded_items_as_the_overview_has_left(person, sample):
    person.starts(sample, "Lee")
    assert person.judging.welcome.share.text().startswith("29 items have no grade yet")
