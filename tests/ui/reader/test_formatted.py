"""Word files, Markdown and a page's main text are shown formatted, and no offset moves."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont

from assessor.formats.originals import slides as slides_reader
from assessor.formats.originals import word
from assessor.model import Document, Topic
from assessor.model.attachments import WORD, Attachment, Role
from assessor.text.main_text import main_text
from assessor.text.markdown import is_markdown
from assessor.text.pages import readable
from assessor.ui.reader import Page
from tests.originals import sample, slides

MARKDOWN = """## Costs

The **tidal** plan, *in short*: see [the 𠮷 guide](https://example.org/a_(b)) or `a*b*c`.

| Site | Range |
|---|--:|
| North \\| South | 9 m |
| 江厦 |

- snake_case_name is 2 * 3 * 4 <b>x</b>
![chart](file:///chart.png)

```
# kept **as is**
```
"""
SENTENCES = [
    f"Sentence {n} of the article tells how the tide turns the turbines." for n in range(60)
]
PAGE = (
    "<html><body><header><p>Sign in to your account now</p><p>We use cookies on this site.</p>"
    "<p>Weather in town.</p><p>Shares are up.</p></header><article><h1>Tides</h1>"
    f"<p>{'</p><p>'.join(SENTENCES)}</p></article><footer>{'<p>All rights reserved.</p>' * 5}"
)


def show(desk, document):
    with desk.qtbot.waitSignal(desk.reader.painted):
        desk.reader.show_page(Page(document))
    return document


def office(reader, data):
    title, text, layout, figures = reader.read(data)
    files = Attachment.of(Role.ORIGINAL, WORD, data), *figures
    return Document("d1", title, text, layout=layout, attachments=files)


def stored_behind(desk, document, words):
    desk.view.setTextCursor(desk.view.document().find(words))
    offset, length = desk.reader.selected_passage()
    return document.text[offset : offset + length]


def cells(desk):
    (table,) = desk.view.document().rootFrame().childFrames()
    rows = ([table.cellAt(y, x) for x in range(table.columns())] for y in range(table.rows()))
    return [[cell.firstCursorPosition().block().text() for cell in row] for row in rows]


def test_markdown_shows_without_its_markup_and_passages_count_in_its_source(desk):
    document = desk.show(MARKDOWN)
    lines = [piece.text for piece in desk.view.sheet.pieces]
    assert lines[1:3] == ["Costs", "The tidal plan, in short: see the 𠮷 guide or a*b*c."]
    assert lines[-3:] == ["snake_case_name is 2 * 3 * 4 <b>x</b>", "chart", "# kept **as is**"]
    assert cells(desk) == [["Site", "Range"], ["North | South", "9 m"], ["江厦", ""]]
    assert desk.view.document().find("tidal").charFormat().fontWeight() == QFont.Weight.DemiBold
    assert stored_behind(desk, document, "tidal plan") == "tidal** plan"
    assert stored_behind(desk, document, "guide") == "guide"
    assert stored_behind(desk, document, "9 m") == "9 m"


def test_markdown_shows_an_entity_as_its_character_and_a_passage_takes_all_of_it(desk):
    source = "R&amp;D &lt;b&gt; &#20140;&#x90FD; caf&eacute; `&amp;` \\&amp; &no; AT&T a&#10;b<br>c"
    document = desk.show(f"## Costs\n\n{source} <https://example.org/a_b_c>")
    shown = "R&D <b> 京都 café &amp; &amp; &no; AT&T a b c https://example.org/a_b_c"
    assert desk.view.sheet.pieces[-1].text == shown
    assert stored_behind(desk, document, "café") == "caf&eacute;"
    assert stored_behind(desk, document, "京都") == "&#20140;&#x90FD;"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("这是**潮汐**的说明", True),
        ("# Title\nWords", True),
        ("f(**a, **b) and 2**3 or x**2", False),
        ("We are\n# 1 in sales | 2024\n---", False),
    ],
)
def test_markdown_is_told_from_other_text(text, expected):
    assert is_markdown(Document("d1", text=text)) == expected


def test_a_word_table_is_a_grid_whose_terms_are_marked_in_their_cells(desk):
    desk.reader.set_terms(Topic("1", "silts"), ())
    document = show(desk, office(word, sample("report.docx")))
    assert [row[:2] for row in cells(desk)] == [
        ["Site", "Code"],
        ["North Bay", "007"],
        ["江厦", ""],
    ]
    assert desk.colour_behind("Silts") != desk.colour_behind("North")
    assert stored_behind(desk, document, "007") == "007"
    assert desk.view.toPlainText().count("Tidal power in estuaries") == 1


def test_a_slides_picture_is_painted(desk, qtbot):
    show(desk, office(slides_reader, slides()))
    qtbot.keyClick(desk.view, Qt.Key.Key_End)
    qtbot.waitUntil(lambda: desk.view.sheet.is_full and desk.bar.value() == desk.bar.maximum())
    colour = QColor(desk.view.viewport().grab().toImage().pixel(150, desk.view.height() - 100))
    assert colour.red() > 240 > 20 > colour.green()


def test_a_long_table_is_filled_and_freed_in_slices(desk, qtbot):
    document = desk.show("| a | b |\n|---|---|\n" + "".join(f"| r{n} | x |\n" for n in range(1500)))
    sheet = desk.view.sheet
    assert not sheet.is_full
    qtbot.waitUntil(lambda: sheet.is_full, timeout=20_000)
    assert sheet.document.blockCount() == len(sheet.pieces)
    assert stored_behind(desk, document, "r1499") == "r1499"
    desk.show("next")
    qtbot.waitUntil(lambda: not sheet.pieces, timeout=20_000)


def test_a_page_opens_at_its_main_text_and_enter_shows_the_rest_in_place(desk, qtbot):
    page = readable(PAGE)
    main = main_text(PAGE, page)
    document = show(desk, Document("d1", *page[:2], layout=page.layout, main_text=main))
    assert page.text[main.offset : sum(main)] == "\n".join(["Tides", *SENTENCES])
    qtbot.waitUntil(lambda: desk.view.sheet.is_full)
    assert not any(words in desk.view.toPlainText() for words in ("cookies", "rights"))
    assert stored_behind(desk, document, "Sentence 30") == "Sentence 30"
    desk.view.scroll_to((20, 0))
    top = desk.view.sheet.pieces[desk.view.top_place()[0]].text
    qtbot.keyClick(desk.view, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: desk.view.sheet.is_full)
    assert all(words in desk.view.toPlainText() for words in ("cookies", "rights"))
    qtbot.waitUntil(lambda: desk.view.sheet.pieces[desk.view.top_place()[0]].text == top)


def test_a_long_paragraph_that_the_extractor_drops_is_not_folded():
    html = PAGE.replace("<footer>", f"<footer><p>{'A reader answers at length. ' * 15}</p>")
    page = readable(html)
    assert page.text[: sum(main_text(html, page))].endswith("answers at length.")


def test_a_document_with_only_a_title_says_so(desk):
    desk.show(title="Tides")
    assert "only a title" in desk.view.toPlainText()
    desk.show("Words", title="Tides")
    assert "only a title" not in desk.view.toPlainText()
