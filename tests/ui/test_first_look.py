"""What an assessor sees on arriving: the welcome, and the list of titles."""

from assessor.campaign import projects
from tests.sittings import pack
from tests.support import campaign, qrels, run, write


def test_a_newcomer_is_told_the_project_the_guidelines_and_their_own_share(person, project):
    with projects.open_project(project) as db:
        projects.change(db, guidelines="Ignore <b>adverts</b>.")
    run("assign", project, "Ann", "Bo", "--overlap", 0)
    welcome = person.starts(pack(project, "Ann")).judging.welcome
    assert welcome.isVisible()
    assert welcome.heading.text() == "Welcome to test"
    assert welcome.share.text() == "Your share is 5 items in 1 topic."
    assert welcome.guidelines.text() == "Ignore <b>adverts</b>."


def test_the_first_grade_ends_the_welcome_for_that_person(ann, project):
    item = ann.item
    ann.presses("2")
    assert qrels(project) == {item: 2}
    assert ann.judging.welcome.isHidden()
    assert ann.starts(project, "Ann").judging.welcome.isHidden()
    assert ann.starts(project, "Bo").judging.welcome.isVisible()


def test_a_closed_welcome_stays_closed_in_the_next_topic(ann):
    ann.clicks("Start judging")
    ann.chooses(ann.judging.topic.chooser, "Topic 2")
    assert ann.judging.welcome.isHidden()


def test_the_list_shows_titles_or_first_words_and_follows_a_new_text(person, tmp_path):
    texts = {"a": {"title": "Tidal power", "text": "It is."}, "b": "潮汐发电\n的成本"}
    project = campaign(tmp_path, {"1": "tides"}, texts)
    model = person.starts(project, "Ann").judging.side.list.view.model()

    def listed():
        person.waits()
        return sorted(model.index(row, 0).data() for row in range(model.rowCount()))

    assert listed() == ["Tidal power", "潮汐发电 的成本"]
    run("add", "docs", project, write(tmp_path / "new.tsv", "b\tWind"), "--replace")
    person.waits_for_chores()
    assert listed() == ["Tidal power", "Wind"]


def test_a_colleague_is_told_which_items_are_new_and_which_are_second_opinions(ann, project):
    ann.presses(*"22222")
    ann.clicks("Next topic")
    ann.presses(*"222")
    bo = ann.starts(project, "Bo")
    assert bo.judging.welcome.share.text().startswith("2 items have no grade yet, and come first.")
    left = bo.judging.side.list.left
    assert left.text() == "2 without a grade"
    bo.presses("1")
    bo.waits()
    assert left.text() == "1 without a grade"
    bo.presses("1")
    bo.waits()
    assert left.text() == "8 second opinions left"
    assert "second opinions" in ann.starts(project, "Cy").judging.welcome.share.text()
