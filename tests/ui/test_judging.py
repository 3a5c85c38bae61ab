"""A person's way through their topics."""

import csv
import json
from unittest.mock import Mock

import pytrec_eval
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from assessor.model import AssessorError
from assessor.ui import preferences
from assessor.ui.kit.attention import IDLE_SECONDS, Attention
from tests.support import campaign, qrels, run, write

LONG = " ".join(f"Sentence {n} tells of turbines in the estuary." for n in range(40))


def exported(what, project, *options):
    return list(csv.DictReader(run("export", what, project, *options).stdout.splitlines()))


def labels(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def test_the_window_asks_who_is_judging(person, project):
    person.starts(project).goes_to("judge")
    person.presses("Return")
    assert person.judging is None
    person.types("  Bo ")
    person.presses("Return", "2")
    assert exported("judgments", project)[0]["assessor"] == "Bo"


def test_a_name_hides_the_leads_screens_and_their_keys(ann):
    ann.presses("Ctrl+7")
    assert not ann.window.file_view.side_bar.isVisible()
    assert list(ann.window.file_view.screens) == ["judge"]


def test_judging_resumes_where_the_person_stopped(ann, project):
    ann.presses(*"01230", "Return", "1")
    item = ann.item
    assert item[0] == "2"
    assert ann.starts(project, "ANN").item == item


def test_later_comes_back_at_the_topics_end_and_is_never_a_grade(ann, project):
    put_off = ann.item
    ann.presses("L", "0", "0", "0", "0")
    assert ann.item == put_off
    ann.presses("L")
    assert ann.judging.document.end.isVisible()
    assert put_off not in qrels(project)


def test_cannot_judge_keeps_its_reason(ann, project):
    item = ann.item
    ann.presses("X")
    ann.types("only a login page")
    ann.presses("Return", "X", "Down", "Return")
    rows = exported("judgments", project, "--states")
    assert {(r["state"], r["relevance"]) for r in rows} == {("cannot", "")}
    assert {r["note"] for r in rows} == {"only a login page", "I cannot read the language"}
    assert next(r["doc_id"] for r in rows if "login" in r["note"]) == item[1]


def test_auto_advance_can_be_turned_off_for_good(ann, project):
    item = ann.item
    ann.presses("Ctrl+Shift+A", "2", "3")
    assert (ann.item, qrels(project)) == (item, {item: 3})
    assert not ann.starts(project, "Ann").judging.auto_advance.isChecked()


def test_a_finished_topic_shows_its_counts_and_offers_the_relevant_ones(ann, project):
    ann.presses(*"03020")
    shown = labels(ann.judging.document.end)
    assert "Topic 1 is finished" in shown
    assert shown[shown.index("Not relevant") + 1] == "3"
    ann.presses("1")
    assert len(qrels(project)) == 5
    ann.clicks("Review 2 relevant items")
    reviewed = [ann.item]
    ann.presses("Right")
    reviewed.append(ann.item)
    assert [qrels(project)[item] for item in reviewed] == [3, 2]
    ann.presses("1", "Return")
    assert qrels(project)[reviewed[1]] == 1
    assert ann.item[0] == "2"


def test_the_chooser_shows_progress_on_each_topic(ann):
    ann.presses("1", "1")
    chooser = ann.judging.topic.chooser
    assert ["2/5" in chooser.itemText(0), "0/5" in chooser.itemText(1)] == [True, True]
    ann.chooses(chooser, "Topic 2")
    assert ann.item[0] == "2"
    assert ann.judging.side.list.left.text().startswith("8 left")


def test_the_list_filters_by_grade_note_and_text(person, tmp_path):
    texts = {"a": "信息檢索", "b": "oysters", "c": "mussels"}
    ann = person.starts(campaign(tmp_path, {"1": "food"}, texts), "Ann")
    items = ann.judging.side.list

    def listed():
        model = items.view.model()
        return [model.items[place].doc_id for place in model.places]

    first = ann.item[1]
    ann.presses("2", "N")
    noted = ann.item[1]
    ann.types("hm")
    ann.presses("Esc")
    ann.chooses(items.group, "2 Relevant")
    assert listed() == [first]
    ann.chooses(items.group, "With a note")
    assert listed() == [noted]
    ann.chooses(items.group, "All items")
    items.words.setText("检索")
    ann.waits()
    assert listed() == ["a"]


def test_a_marked_passage_is_exported_in_code_points_of_the_exported_text(person, tmp_path):
    project = campaign(tmp_path, {"1": "京都"}, {"a": "𠮷田の\r\n\r\n京都の紅葉"})
    ann = person.starts(project, "Ann")
    view = ann.judging.document.reader.view
    view.setTextCursor(view.document().find("京都の"))
    ann.presses("M", "2")
    (passage,) = exported("passages", project)
    text = json.loads(run("export", "docs", project).stdout)["text"]
    assert text[int(passage["offset"]) :][: int(passage["length"])] == "京都の"
    assert passage["relevance"] == "2"

    ann.presses("Left")
    inside = view.cursorRect(view.document().find("京")).center()
    ann.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=inside)
    assert exported("passages", project) == []
    ann.presses("Ctrl+Z")
    assert exported("passages", project) == [passage]


def test_own_terms_are_kept_for_their_topic(ann, project):
    ann.presses("K")
    ann.types("C++, (")
    ann.presses("Return")
    assert ann.starts(project, "Ann").judging.topic.terms.text() == "C++, ("
    ann.chooses(ann.judging.topic.chooser, "Topic 2")
    assert ann.judging.topic.terms.text() == ""


def test_copies_are_judged_once(person, tmp_path):
    project = campaign(tmp_path, {"1": "tides"}, {"a": "same", "b": "same"})
    ann = person.starts(project, "Ann")
    assert "1 identical copy" in ann.judging.document.reader.view.toPlainText()
    ann.presses("3")
    assert qrels(project) == {("1", "a"): 3, ("1", "b"): 3}


def test_near_duplicates_follow_each_other_and_inherit_nothing(person, tmp_path):
    texts = {f"d{n}": f"Something else entirely, number {n}." * n for n in range(1, 7)}
    project = campaign(tmp_path, {"1": "tides"}, {**texts, "x": LONG, "y": f"{LONG} The end."})
    ann = person.starts(project, "Ann")
    ann.waits_for_chores()
    order = [item.doc_id for item in ann.judging.session.items]
    first, second = sorted(map(order.index, "xy"))
    assert second == first + 1
    ann.clicks_cell(ann.judging.side.list.view, first)
    ann.presses("3")
    assert f"nearly the same as {order[first]}" in ann.judging.document.reader.view.toPlainText()
    assert len(qrels(project)) == 1
    ann.presses(*"0" * 7)
    ann.clicks("Review near-duplicates with different grades")
    assert ann.item[1] == order[first]


def test_items_that_nobody_has_judged_come_first_across_topics(ann, project):
    ann.presses("1", "1", "1")
    taken = set(qrels(project))
    bo, seen = ann.starts(project, "Bo"), []
    while len(seen) < 7:
        if bo.judging.document.end.isVisible():
            bo.presses("Return")
        seen.append(bo.item)
        bo.presses("1")
    assert not taken & set(seen)


def test_a_document_found_by_search_joins_the_pool_only_once_it_is_graded(ann, project, tmp_path):
    run(
        "add",
        "docs",
        project,
        write(tmp_path / "more.tsv", "x1\tlagoon barrage", "x2\tlagoon lagoon"),
        "--all",
    )
    ann.presses("Ctrl+K")
    ann.types("lagoon")
    ann.presses("Return")
    assert ann.item == ("1", "x2")
    ann.presses("Down", "3")
    assert qrels(project) == {("1", "x1"): 3}
    pool = {row["doc_id"]: row["method"] for row in exported("pool", project, "--runs")}
    assert (pool["x1"], "x2" in pool) == ("Found by hand", False)


def test_grading_a_search_result_moves_on_to_the_next_one(ann, project, tmp_path):
    more = write(tmp_path / "more.tsv", "x1\tlagoon barrage", "x2\tlagoon lagoon")
    run("add", "docs", project, more, "--all")
    ann.presses("Ctrl+K")
    ann.types("lagoon")
    ann.presses("Return", "2", "0")
    assert qrels(project) == {("1", "x2"): 2, ("1", "x1"): 0}


def test_trying_an_undo_again_does_not_undo_a_second_grade(ann, project, monkeypatch):
    first = ann.item
    ann.presses("1")
    second = ann.item
    ann.presses("2")
    with monkeypatch.context() as patched:
        patched.setattr(ann.judging.session, "return_to", Mock(side_effect=AssessorError("Locked")))
        ann.presses("Ctrl+Z")
    ann.clicks("Try again")
    assert (ann.item, qrels(project)) == (second, {first: 1})


def test_a_title_with_markup_shows_as_typed(person, tmp_path):
    typed = "<b>sale</b> & more"
    ann = person.starts(
        campaign(tmp_path, {"1": typed}, {"a": {"title": typed, "text": "x"}}), "<i>A&n</i>"
    )
    assert typed in labels(ann.judging.topic)
    assert typed in ann.judging.document.reader.view.toPlainText()
    assert {label.textFormat() for label in ann.judging.topic.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }


def test_text_size_is_remembered(ann):
    ann.presses("Ctrl++", "Ctrl+=", "Ctrl+-")
    assert preferences.recall("text_size", 0.0) == 13


def test_the_menus_open_from_the_keyboard(ann):
    ann.hits("Alt+V")
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions()] == ["Theme", "Language"]
    menu.close()


def test_f1_lists_the_keys(ann):
    ann.presses("F1")
    assert {"Ctrl+Z", "Undo", "L", "Later"} <= set(labels(ann.dialog))


def test_every_control_has_a_name(person, sample):
    person.starts(sample)
    for screen in person.window.file_view.side_bar.buttons:
        person.goes_to(screen)
    person.goes_to("judge")
    person.types("Ann")
    person.presses("Return", "Ctrl+K")
    controls = [
        control
        for kind in (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSpinBox)
        for control in person.window.file_view.findChildren(kind)
        if control.focusPolicy() != Qt.FocusPolicy.NoFocus
        and not isinstance(control.parent(), QSpinBox)
        and control.window() is person.window
    ]
    nameless = [
        c
        for c in controls
        if not (c.accessibleName() or (isinstance(c, QAbstractButton) and c.text()))
    ]
    assert len(controls) > 80
    assert nameless == []


def test_active_time_leaves_out_idle_and_unfocused_time(qtbot):
    now, screen = [0.0], QWidget()
    qtbot.addWidget(screen)
    attention = Attention(screen, clock=lambda: now[0])
    attention.new_item()
    attention.painted()
    for seconds, event in (
        (5, "WindowDeactivate"),
        (900, "WindowActivate"),
        (900, "HoverMove"),
        (2, "HoverMove"),
    ):
        now[0] += seconds
        attention.eventFilter(screen, QEvent(getattr(QEvent.Type, event)))
    assert attention.milliseconds() == (5 + IDLE_SECONDS + 2) * 1000


def test_a_key_that_went_down_before_the_paint_is_refused_even_if_it_is_handled_after(qtbot):
    now, screen = [100.0], QWidget()
    qtbot.addWidget(screen)
    attention = Attention(screen, clock=lambda: now[0])

    def key_at(stamp):
        event = QKeyEvent(
            QEvent.Type.ShortcutOverride, Qt.Key.Key_1, Qt.KeyboardModifier.NoModifier
        )
        event.setTimestamp(stamp)
        attention.eventFilter(screen, event)
        return attention.has_seen_item()

    key_at(5000)
    attention.new_item()
    now[0] += 0.030
    attention.painted()
    assert not key_at(5020)
    assert key_at(5031)


def test_a_real_campaign_is_judged_resumed_and_exported(person, data, tmp_path):
    dl19, project = data / "dl19-passage", tmp_path / "dl19.assessor"
    run("new", project)
    run("add", "topics", project, dl19 / "topics.dl19-passage.txt")
    run("add", "runs", project, *sorted((dl19 / "runs").iterdir())[:6])
    run("add", "docs", project, data / "dl19-reannotation" / "passages.jsonl")
    run("pool", project, "--depth", 10)
    given = {}

    def judge(grades):
        for grade in grades:
            if person.judging.document.end.isVisible():
                person.presses("Return")
            given[person.item] = int(grade)
            person.presses(grade)

    person.starts(project, "Ann")
    judge("0123012")
    person.presses("Ctrl+Z")
    undone = person.item
    del given[undone]
    assert person.starts(project, "Ann").item == undone
    judge("3210" * 10)
    run("export", "qrels", project, "-o", tmp_path / "qrels")
    with (tmp_path / "qrels").open() as lines:
        read = pytrec_eval.parse_qrel(lines)
    assert {(topic, doc): read[topic][doc] for topic, doc in given} == given
    assert len(exported("judgments", project)) == len(given) == 46


def test_the_buttons_fit_a_small_screen_at_150_percent_and_get_their_words_back(ann, qtbot):
    bar = ann.judging.bar
    ann.window.resize(800, 480)
    qtbot.waitUntil(lambda: bar.width() == 800)
    buttons = [*bar.grades.buttons.values(), bar.later, bar.cannot, bar.noted]
    qtbot.waitUntil(lambda: all(each.width() >= each.sizeHint().width() for each in buttons))
    assert bar.grades.buttons[3].text().strip() == "Highly relevant"
    ann.window.resize(1280, 720)
    qtbot.waitUntil(lambda: all(each.text() for each in buttons))


def test_the_key_for_the_next_unjudged_item_stays_on_the_last_one(ann):
    ann.presses(*"0123")
    last = ann.item
    ann.presses("U")
    assert ann.item == last


def test_the_source_is_shown_of_one_document_only(person, tmp_path):
    pages = {f"d{n}": {"html": f"<html><body><p>Page {n} on <b>tides</b>"} for n in range(3)}
    person.starts(campaign(tmp_path, documents=pages), "Ann").presses("Ctrl+U")
    text = person.judging.document.reader.view
    assert "<b>" in text.toPlainText()
    person.presses("2")
    assert "tides" in text.toPlainText()
    assert "<b>" not in text.toPlainText()
    person.presses("Ctrl+U")
    assert "<b>" in text.toPlainText()
