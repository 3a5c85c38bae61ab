"""Running a team in the window: previews and costs, packages, the inbox and the calibration."""

import pytest
from PySide6.QtWidgets import QPushButton

from assessor.campaign.projects import settings_of_file
from assessor.model import Kind
from assessor.ui.kit.finding import FindingCard
from tests.campaign.life.steps import add_run, fresh_package, status
from tests.sittings import judge, judgments, show, sitting, table
from tests.support import campaign, qrels, run, write, write_records


def said(finding):
    return f"{finding.sentence.text()} {finding.detail.text()}"


@pytest.fixture
def calibrated(tmp_path):
    """Ann has finished the set of three, and Bo has d2 left. They differ on d0."""
    project = campaign(tmp_path, {"1": "tidal power"}, {f"d{n}": f"Text {n}." for n in range(3)})
    run("assign", project, "Ann", "Bo", "--calibration", 3)
    judge(project, "Ann", {"d0": 0, "d1": 1, "d2": 2})
    judge(project, "Bo", {"d0": 3, "d1": 1})
    return project


def test_no_rule_is_applied_before_one_is_chosen_from_the_preview(person, disputed):
    person.starts(disputed).goes_to("disagreements")
    person.window.file_view.access.person = "Lee"
    person.clicks("Rule on all…")
    assert "all 2 are ties" in said(person.dialog.finding)
    person.presses("Return")
    assert status(disputed)["open_disagreements"] == "2"
    rules = person.dialog.rules
    assert [line[:4] for line in rules.rows.rows][::2] == [
        ("Majority", 0, 2, 2),
        ("Highest grade", 0, 2, 3),
    ]
    person.clicks_cell(rules, 2)
    person.clicks("Rule on all")
    assert qrels(disputed) == {("1", "d0"): 3, ("1", "d1"): 3, ("1", "d2"): 1}


def test_the_plan_shows_each_persons_load_as_it_is_typed(person, project):
    person.starts(project).goes_to("team")
    person.clicks("Assign the work…")
    person.types("Ann")
    person.presses("Tab", "Tab")
    person.types("Bo")
    person.clicks("Everyone judges everything")
    loads = person.dialog.loads
    expected = [(name, "2 topics, 10 items, 0.1 h left") for name in ("Ann", "Bo")]
    person.qtbot.waitUntil(lambda: [(bar.name, bar.figure) for bar in loads.bars] == expected)
    person.clicks("Cancel")
    assert table("team", project) == []


def test_a_round_that_costs_the_team_asks_and_one_click_renews_the_packages(
    person, project, tmp_path
):
    run("assign", project, "Ann", "Bo", "--pin", "1=Ann")
    run("pack", project, "--out-of-date", "-o", tmp_path / "out")
    run(
        "add",
        "docs",
        project,
        write_records(tmp_path / "n.jsonl", [{"id": "n", "text": "N."}]),
        "--all",
    )
    add_run(project, "late", {"1": ["n"]})
    person.starts(project).goes_to("pool")
    person.clicks("Add to the pool")
    cost = said(person.dialog.findChild(FindingCard))
    assert "1 more judgment" in cost and "1 package goes out of date: Ann." in cost
    person.clicks("Cancel")
    assert status(project)["items"] == "10"
    person.clicks("Add to the pool")
    person.clicks("Add to the pool")

    screen = person.goes_to("team")
    assert said(screen.finding) == "1 package is out of date: Ann. Ann: 1 new item"
    person.clicks("Make the packages that are out of date")
    assert [len(list((tmp_path / "out").glob(f"*{name}*"))) for name in ("Ann", "Bo")] == [2, 1]
    assert "out of date" not in said(screen.finding)


def test_an_answer_from_the_inbox_is_shown_with_the_next_package(person, project):
    run("assign", project, "Ann")
    with sitting(project, "Ann") as session:
        show(session, "1", "d1").set_note("Do barrages count?")
    screen = person.starts(project).goes_to("team")
    person.clicks("Open the inbox")
    assert screen.inbox.words.text() == "Do barrages count?"
    person.clicks("Write an answer")
    person.types("They do.")
    screen.refresh()
    person.waits()
    person.clicks("Send the answer")
    assert "Every note is dealt with" in said(screen.finding)

    package = fresh_package(project, "Ann")
    assert "answered 1 note" in person.starts(package).screen.messages.text.text()
    person.clicks("Read")
    assert person.dialog.words.text() == "The lead: They do."
    person.presses("2")
    assert person.starts(package).screen.messages.isHidden()
    assert person.judging.view.done == 0
    person.clicks("From the lead")
    assert person.dialog.own.text() == "You: Do barrages count?"


def test_the_calibration_is_ruled_sent_and_seen_only_on_finishing_the_set(person, calibrated):
    screen = person.starts(calibrated).goes_to("team")
    person.window.file_view.access.person = "Lee"
    person.clicks("Go to the calibration")
    assert screen.calibration.table.rows.rows[0][:5] == ("1", "d0", 0, 3, None)
    person.clicks("Rule on them")
    person.presses("N")
    person.types("Only in passing.")
    person.presses("Return", "1")
    person.clicks("Back to the calibration")
    person.clicks("Send the rulings back")

    bo = person.starts(calibrated, "Bo")
    assert bo.screen.messages.isHidden() and bo.item == ("1", "d2")
    bo.presses("2")
    bo.qtbot.waitUntil(bo.screen.messages.isVisible)
    bo.clicks("Read")
    assert bo.dialog.words.text() == "The lead: 1 Marginal · Only in passing."


def test_the_flag_on_fast_grading_leads_to_the_items_and_to_setting_them_aside(person, tmp_path):
    project = campaign(tmp_path, documents={f"d{n}": f"Text {n}." for n in range(22)})
    with sitting(project, "Bo") as session:
        for n in range(22):
            show(session, "1", f"d{n}").judge(Kind.GRADE, 1, "", 60_000 if n < 2 else 300)
    screen = person.starts(project).goes_to("team")
    person.clicks("Look into it…")
    person.clicks("Look at the items")
    assert {line[1] for line in person.screen.queue.rows.rows} == {f"d{n}" for n in range(2, 22)}
    person.clicks("Set them aside…")
    person.clicks("Set the fast grades aside")
    assert len(judgments(project)) == 2
    person.clicks_cell(screen.people.table, 0)
    person.clicks("Count again")
    assert len(judgments(project)) == 22


def test_a_new_comparison_takes_a_usual_scale(person, tmp_path):
    person.starts().clicks("New project…")
    person.types("shop")
    person.types(str(tmp_path), into=person.dialog.folder)
    person.clicks("A comparison of rankers")
    person.clicks("Next")
    person.chooses(person.dialog.scales, "ESCI")
    person.clicks("Create")
    stored = settings_of_file(tmp_path / "shop.assessor")
    assert stored.comparison and stored.scale.relevant_from == 2
    assert [g.name for g in stored.scale.grades] == [
        "Irrelevant",
        "Complement",
        "Substitute",
        "Exact",
    ]
    assert "table of your rankers" in person.screen.message.text()


def test_results_that_would_go_to_the_team_show_their_cost_first(person, project, tmp_path):
    run("assign", project, "Ann", "Bo", "--overlap", "all")
    lines = "query_id,query,rank,doc_id,text", "1,tidal power,1,n1,One.", "1,tidal power,2,n2,Two."
    person.starts(project).window.file_view.take_files([write(tmp_path / "late.csv", *lines)])
    person.waits()
    person.presses("Return")
    assert "4 more judgments" in said(person.dialog.findChild(FindingCard))
    person.clicks("Cancel")
    assert (status(project)["items"], status(project)["runs"]) == ("10", "1")
    person.dialog.buttons[0].click()
    person.waits()
    person.clicks("Add to the pool")
    assert (status(project)["items"], status(project)["runs"]) == ("12", "2")


def test_a_new_meaning_shows_what_has_to_be_judged_again(person, calibrated):
    screen = person.starts(calibrated).goes_to("collection")
    person.clicks_cell(screen.topics, 0, double=True)
    person.types("wave power", person.dialog.title)
    person.clicks("Save")
    person.clicks("A new meaning: judge again")
    assert "5 more judgments" in said(person.dialog.findChild(FindingCard))


def test_a_button_is_enabled_only_for_rows_that_it_can_change(person, disputed):
    def enabled():
        buttons = person.screen.tabs.currentWidget().findChildren(QPushButton)
        return {button.text() for button in buttons if button.isEnabled()}

    run("set-aside", disputed, "Bo")
    team = person.starts(disputed).goes_to("team")
    person.clicks_cell(team.people.table, 0)
    assert enabled() == {"Rename…", "Set aside…"}
    person.clicks_cell(team.people.table, 1)
    assert "Count again" in enabled()
    team.tabs.setCurrentWidget(team.topics)
    person.clicks_cell(team.topics.table, 0)
    assert enabled() == {"Pin to a person…", "Exclude…"}
    person.clicks("Exclude…")
    person.presses("Return")
    assert "Type a reason" in person.dialog.banner.text.text()
    person.types("Too vague")
    person.presses("Return")
    assert enabled() == {"Pin to a person…", "Take back in"}
