"""The lead's guide can be followed on the sample, and its numbers are the sample's."""

from pathlib import Path

from PySide6.QtWidgets import QLabel

GUIDE = " ".join((Path(__file__).parents[2] / "docs" / "leads.md").read_text("utf-8").split())


def reads(person):
    labels = (person.dialog or person.window).findChildren(QLabel)
    return " ".join(label.text() for label in labels if label.isVisible())


def follows(person, button):
    assert f"**{button.removesuffix('…')}**" in GUIDE
    person.clicks(button)


def test_the_guide_quotes_what_the_screens_say(person, sample):
    person.starts(sample).goes_to("judge")
    person.types("Lee")
    person.presses("Return")
    for screen, words in (
        ("overview", "29 items are left to judge"),
        ("overview", "9 disagreements are open"),
        ("pool", "76 items"),
        ("agreement", "the same grade 74% of the time"),
        ("scores", "south-manual leads"),
    ):
        person.goes_to(screen)
        assert words in reads(person)
        assert words in GUIDE
    follows(person, "Compare the top two")
    person.goes_to("disagreements")
    follows(person, "Rule on all…")
    assert "the rule majority takes the lower grade" in reads(person)


def test_work_goes_out_comes_back_and_is_taken_back(person, sample, tmp_path):
    person.starts(sample).goes_to("team")
    follows(person, "Assign the work…")
    plan = person.dialog
    for place, name in enumerate(("Ann", "Bo")):
        person.types(name, into=plan.members.lines[place][0])
    plan.overlap.setValue(20)
    plan.calibration.setValue(3)
    follows(person, "Assign")
    person.will_choose(tmp_path)
    follows(person, "Make their packages…")

    person.window.open_file(next(tmp_path.glob("*Ann*.assessor-package")))
    person.waits()
    person.presses(*"12012", "N")
    person.types("Is a hedge a tree?")
    person.presses("Esc")
    person.will_choose(tmp_path / "ann.assessor-work")
    follows(person, "Send my work…")

    person.starts(sample).goes_to("team")
    follows(person, "Merge work files…")
    assert person.screen.tabs.tabText(3) == "Inbox (1)"
    person.goes_to("overview")
    assert "44 of 73" not in reads(person)
    person.goes_to("history")
    follows(person, "Withdraw it")
    follows(person, "Withdraw")
    person.goes_to("overview")
    assert "44 of 73" in reads(person)
