"""The reader: it shows each document in the first kind of view that suits it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from assessor.model import Document, Passage, Topic
from assessor.text.highlights import Highlighter
from assessor.text.language import language_of
from assessor.ui.reader.colours import wash
from assessor.ui.reader.contents import has_source
from assessor.ui.reader.document_view import DocumentView, Manner
from assessor.ui.reader.find_bar import FindBar
from assessor.ui.reader.original import OriginalBar
from assessor.ui.reader.page import Page
from assessor.ui.reader.pdf.view import PdfView
from assessor.ui.reader.text_reader import TextReader

_NOTHING = Page(Document(""))


class Reader(QWidget):
    passage_clicked = Signal(object)
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.page = _NOTHING
        self._manner = Manner()
        self._terms: tuple[Topic | None, tuple[str, ...]] = None, ()
        self._is_unseen = False
        text = TextReader()
        self.view = text.view
        self.current: DocumentView = text
        self._views = PdfView(), text  # text suits any page
        self._stack = QStackedWidget()
        self.find_bar, self.original = FindBar(), OriginalBar()
        for view in self._views:
            self._stack.addWidget(view)
            view.painted.connect(partial(self._after_paint, view))
            view.passage_clicked.connect(self.passage_clicked)
            view.counted.connect(partial(self._count, view))
            view.placed.connect(self.original.status.setText)
            view.gave_up.connect(self._choose_again)
        self._stack.setCurrentWidget(text)
        self.setFocusProxy(text)
        self.find_bar.field.textChanged.connect(self._find)
        self.original.plain_text_toggled.connect(self.toggle_source)
        self.find_bar.stepped.connect(self._step)
        self.find_bar.closed.connect(self._close_find)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.original)
        column.addWidget(self._stack)
        column.addWidget(self.find_bar)

    @property
    def is_painted(self) -> bool:
        return not self._is_unseen

    @property
    def shows_source(self) -> bool:
        return self._manner.as_source and has_source(self.page.document)

    def set_terms(self, topic: Topic | None, own_terms: Sequence[str]) -> None:
        if (topic, tuple(own_terms)) != self._terms:
            self._terms = topic, tuple(own_terms)
            language = language_of(f"{topic.title} {topic.description}") if topic else ""
            highlighter = Highlighter(topic, own_terms)
            self._set(replace(self._manner, highlighter=highlighter, topic_language=language))

    def term_colour(self, index: int) -> QColor:
        return wash(index, self.palette())

    def set_text_size(self, points: float) -> None:
        self._set(replace(self._manner, points=points))

    def set_language(self, code: str) -> None:
        self._set(replace(self._manner, language=code))

    def set_source_shown(self, shown: bool) -> None:
        self._set(replace(self._manner, as_source=shown))

    def toggle_source(self) -> None:
        self.set_source_shown(not self._manner.as_source)

    def show_page(self, page: Page) -> None:
        """The source or plain text was asked for of one document, and not of the next."""
        if self._manner.as_source and self.page.document != page.document:
            self._manner = replace(self._manner, as_source=False)
            for view in self._views:
                view.set_manner(self._manner)
        self.page, self._is_unseen = page, True
        self._show_in(self._view_for(page))

    def prepare(self, page: Page) -> None:
        self._view_for(page).prepare(page)

    def clear(self) -> None:
        self.page, self._is_unseen = _NOTHING, False
        self.original.show_for(self.page.document, as_source=False)
        self.current.clear()

    def set_passages(self, passages: Sequence[Passage]) -> None:
        self.page = replace(self.page, passages=tuple(passages))
        self.current.set_passages(self.page.passages)

    def selected_passage(self) -> Passage | None:
        return self.current.selected_passage()

    def passage_at_cursor(self) -> Passage | None:
        return self.current.passage_at_cursor()

    def page_down(self) -> None:
        self.current.turn(1)

    def page_up(self) -> None:
        self.current.turn(-1)

    def next_mark(self) -> None:
        self._step(1)

    def previous_mark(self) -> None:
        self._step(-1)

    def open_find(self) -> None:
        was_hidden = self.find_bar.isHidden()
        self.find_bar.show()
        self.find_bar.field.selectAll()
        self.find_bar.setFocus()
        if was_hidden and self.find_bar.wanted:
            self._find()

    def _set(self, manner: Manner) -> None:
        self._manner, offset = manner, self.current.top_offset()
        for view in self._views:
            view.set_manner(manner)
        self._choose_again(offset)

    def _view_for(self, page: Page) -> DocumentView:
        return next(view for view in self._views if view.suits(page))

    def _choose_again(self, offset: int = 0) -> None:
        if (view := self._view_for(self.page)) is not self.current:
            self._show_in(view)
            if offset:
                view.go_to_offset(offset)

    def _show_in(self, view: DocumentView) -> None:
        before, self.current = self.current, view
        view.wanted = self.find_bar.wanted
        self.original.show_for(self.page.document, as_source=self._manner.as_source)
        view.show_page(self.page)
        if view is not before:
            had_focus = before.isAncestorOf(self.window().focusWidget() or self)
            self.setFocusProxy(view)
            self._stack.setCurrentWidget(view)
            before.clear()
            if had_focus:
                view.setFocus()

    def _after_paint(self, view: DocumentView) -> None:
        if self._is_unseen and view is self.current:
            self._is_unseen = False
            self.painted.emit()

    def _count(self, view: DocumentView, current: int, total: int, is_complete: bool) -> None:
        if view is self.current:
            self.find_bar.show_count(current, total, is_complete)

    def _step(self, step: int) -> None:
        self.current.drop_cursor()  # or the key that marks would remove a passage left behind
        self.current.step(step)

    def _find(self) -> None:
        self.current.wanted = self.find_bar.wanted
        self.current.drop_cursor()
        self.current.find_wanted()

    def _close_find(self) -> None:
        self.current.setFocus()
        self.find_bar.hide()
        self._find()
