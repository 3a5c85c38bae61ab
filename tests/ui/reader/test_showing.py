import gc
import weakref
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QFontDatabase, QImage, QPalette

from assessor.model import Document, Topic
from assessor.ui.fonts import font_for
from assessor.ui.reader import Page

LONG = "\n\n".join(f"Paragraph {n} of a long report." for n in range(1500))
MENU = "".join(f"<li><a href=x>link{n}</a>" for n in range(100))
ARTICLE = f"<ul>{MENU}</ul><p>{'The article itself. ' * 9}"


def test_the_title_shows_as_typed_above_the_details(desk):
    document = Document("d1", "<b>sale</b> & more", "Body", {"url": "http://x/", "date": "1991"})
    document = replace(document, text="Body " * 200)
    desk.reader.show_page(Page(document, "2 identical copies"))
    assert desk.view.toPlainText().split("\n") == [
        "<b>sale</b> & more",
        "d1 · 2 identical copies · http://x/ · date: 1991",
        document.text.strip(),
    ]


@pytest.mark.parametrize("as_source", [False, True])
def test_a_local_image_is_never_shown(desk, tmp_path, as_source):
    image = QImage(50, 50, QImage.Format.Format_RGB32)
    image.fill(QColor("#ff00ff"))
    image.save(str(tmp_path / "a.png"))
    tag = f'<img src="{tmp_path / "a.png"}">'
    desk.show(html=f"<title>{tag}</title><p>Words{tag}")
    desk.reader.set_source_shown(as_source)
    assert desk.view.toPlainText().count(tag) == (3 if as_source else 1)
    assert not any(f.isImageFormat() for f in desk.view.document().allFormats())


@pytest.mark.parametrize(
    ("text", "override", "family"),
    [("直す骨", "", "JP"), ("直接骨", "", "SC"), ("檢索", "", "TC"), ("直接骨", "ja", "JP")],
)
def test_each_language_is_drawn_in_its_own_font(desk, text, override, family):
    if not QFontDatabase.hasFamily("Noto Sans CJK JP"):
        pytest.skip("needs the Noto CJK fonts")
    desk.reader.set_language(override)
    desk.show(text)
    [run] = desk.view.document().lastBlock().layout().glyphRuns(0, len(text))
    assert run.rawFont().familyName() == f"Noto Sans CJK {family}"
    assert font_for(text, 12, override).family() == f"Noto Sans CJK {family}"


def test_arabic_runs_from_the_right_and_is_marked(desk):
    desk.reader.set_terms(None, ["الماء"])
    desk.show("H2O هو الماء النقي")
    start, end = desk.ends_of("الماء")
    assert start.x() > end.x() > desk.view.width() / 2
    assert desk.colour_behind("الماء") == desk.reader.term_colour(0).name()


def test_marks_follow_a_change_to_a_dark_palette(desk):
    desk.reader.set_terms(Topic("1", "tides"), [])
    desk.show("Spring tides")
    light = QColor(desk.colour_behind("tides"))
    desk.reader.setPalette(QPalette(QColor("#202020"), QColor("#202020")))
    assert QColor(desk.colour_behind("tides")).lightness() < 100 < light.lightness()
    assert desk.colour_behind("tides") != desk.colour_behind("Spring")


def test_a_long_document_is_painted_before_it_is_all_in(desk, qtbot):
    counts = []
    desk.reader.painted.connect(lambda: counts.append(desk.view.document().blockCount()))
    desk.show(LONG)
    qtbot.keyClick(desk.view, Qt.Key.Key_End)
    qtbot.waitUntil(lambda: desk.view.top_place()[0] > 1480)
    assert desk.view.toPlainText().endswith("Paragraph 1499 of a long report.")
    assert len(counts) == 1
    assert counts[0] < 50
    qtbot.keyClick(desk.view, Qt.Key.Key_Home)
    assert desk.bar.value() == 0


@pytest.mark.parametrize("change", [lambda r: r.set_text_size(18), lambda r: r.resize(500, 400)])
def test_the_place_survives_a_new_size(desk, qtbot, change):
    desk.show(LONG)
    qtbot.waitUntil(lambda: desk.view.sheet.is_full)
    for _ in range(20):
        desk.reader.page_down()
    block = desk.view.top_place()[0]
    change(desk.reader)
    qtbot.waitUntil(lambda: desk.view.sheet.is_full)
    assert block > 100
    assert abs(desk.view.top_place()[0] - block) <= 1


def test_a_prepared_page_is_never_shown_in_place_of_another(desk, qtbot):
    desk.show("first")
    desk.reader.prepare(Page(Document("d1", text="prepared")))
    qtbot.wait(20)
    desk.show("other")
    assert desk.view.toPlainText() == "d1\nother"
    desk.reader.clear()
    assert desk.view.toPlainText() == ""


def test_a_prepared_page_has_the_latest_terms(desk, qtbot):
    desk.show("first")
    desk.reader.prepare(Page(Document("d1", text="ebb and flow")))
    qtbot.wait(20)
    desk.reader.set_terms(None, ["flow"])
    desk.show("ebb and flow")
    assert desk.marked() == ["flow"]


def test_old_pages_are_freed(desk, qtbot):
    desk.show(LONG)
    qtbot.waitUntil(lambda: desk.view.sheet.is_full)
    old = weakref.ref(desk.view.document())
    desk.show("next")

    def is_freed():
        qtbot.wait(100)  # it goes in many idle slices, and a collection after each would be slow
        gc.collect()
        return old() is None

    qtbot.waitUntil(is_freed, timeout=60_000)


@pytest.mark.parametrize("way", ["click", "key", "find"])
def test_a_long_menu_before_the_article_is_folded_until_wanted(desk, qtbot, way):
    desk.show(html=ARTICLE)
    assert "link99" not in desk.view.toPlainText()
    if way == "click":
        qtbot.mouseClick(
            desk.view.viewport(), Qt.MouseButton.LeftButton, pos=desk.ends_of("all")[0]
        )
    elif way == "key":
        qtbot.keyClick(desk.view, Qt.Key.Key_Return)
    else:
        desk.reader.open_find()
        qtbot.keyClicks(desk.reader.find_bar.field, "l")
    assert "link99" in desk.view.toPlainText()


@pytest.mark.parametrize("keys", ["Left", "Right", "Space", "Shift+Space", "2", "M", "Ctrl+Z"])
def test_the_screens_keys_reach_their_actions(desk, qtbot, keys):
    desk.show(LONG)
    action = QAction(desk.reader, shortcut=keys)
    desk.reader.addAction(action)
    combination = action.shortcut()[0]
    with qtbot.waitSignal(action.triggered, timeout=500):
        qtbot.keyClick(desk.view, combination.key(), combination.keyboardModifiers())
