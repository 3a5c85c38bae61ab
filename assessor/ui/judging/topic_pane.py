"""The left pane: the topic chooser, the statement, the guidelines and the person's own terms."""

import re
from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QAbstractListModel, Signal
from PySide6.QtGui import QColor, QWheelEvent
from PySide6.QtWidgets import QComboBox, QFrame, QLabel, QListView, QWidget

from assessor.campaign.judging.view import View
from assessor.campaign.judging.workload import Workload
from assessor.i18n import tr
from assessor.model.query import is_made_up
from assessor.ui import preferences
from assessor.ui.kit.guidelines import Guidelines
from assessor.ui.kit.reading import Statement
from assessor.ui.kit.table import ROOT, Index, Role
from assessor.ui.kit.widgets import (
    STRETCH,
    button,
    column,
    field,
    label,
    panel,
    refill,
    row,
    scrolling,
    shortened,
)

_TERMS_IN_A_ROW = 3


class _Topics(QAbstractListModel):
    """An entry is worded only when it is shown, since there may be 100,000."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.workload = Workload()
        self._open: tuple[int, str] | None = None  # the place and the entry of the topic on screen

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.workload)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.DisplayRole, Role.EditRole) or not index.isValid():
            return None
        if self._open and self._open[0] == index.row():
            return self._open[1]
        topic = self.workload[index.row()]
        return _entry(topic.query_id, topic.title, topic.done, topic.total)

    def show_workload(self, workload: Workload) -> None:
        """With the same topics as before, a list that is open stays as it is."""
        if is_new := not workload.has_topics_of(self.workload):
            self.beginResetModel()
        self.workload, self._open = workload, None
        if is_new:
            self.endResetModel()

    def show_open(self, place: int, entry: str) -> None:
        self._open = place, entry
        self.dataChanged.emit(self.index(place), self.index(place))


class _Chooser(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.topics = _Topics(self)
        self.setModel(self.topics)
        self.setAccessibleName(tr("Topic"))
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        cast(QListView, self.view()).setUniformItemSizes(True)
        self.view().setMinimumWidth(460)

    def choose(self, topic: int | None) -> None:
        if (place := self.topics.workload.place_of(topic)) is not None:
            self.setCurrentIndex(place)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past it must not change the topic


class TopicPane(QFrame):
    topic_chosen = Signal(int)
    terms_changed = Signal(list)

    def __init__(self, colour_of_term: Callable[[int], QColor]) -> None:
        super().__init__()
        self._colour_of_term = colour_of_term
        self._view: View | None = None
        self.chooser = _Chooser()
        self.chooser.activated.connect(self._choose_topic)
        self.statement = Statement()
        self._guide = Guidelines()
        self.guidelines = scrolling(column(self._guide, STRETCH, margin=8), tr("Guidelines"))
        self._fold = button("", self.toggle_guidelines, "flat")
        self.terms = field(tr("My terms"), tr("My terms, with commas between"))
        self.terms.editingFinished.connect(self._terms_edited)
        self._swatches = column(gap=3)
        body = column(self.statement, STRETCH)
        body.setContentsMargins(2, 4, 6, 4)
        self._scroll = scrolling(body, tr("Topic"))
        self._card = panel(column(self.guidelines, margin=1), "card")
        halves = (self._scroll, 1), self._fold, (self._card, 1)
        self.setLayout(column(self.chooser, *halves, self._swatches, self.terms, margin=12, gap=6))
        self._unfold(False)
        self.setMinimumWidth(200)

    def show_view(self, view: View) -> None:
        before, self._view = self._view, view
        if before is None or view.settings is not before.settings:
            self._guide.show_settings(view.settings)
        if before is None or view.topic is not before.topic:
            self.show_statement()
        if before is None or view.terms is not before.terms:
            self._show_terms(view.terms)
        if view.topic and (before is None or view.all_topics is not before.all_topics):
            self.chooser.topics.show_workload(view.all_topics)
            self.chooser.choose(view.topic_number)
            self.show_progress()

    def show_progress(self) -> None:
        if (view := self._view) and view.topic:
            entry = _entry(view.topic.query_id, view.topic.title, view.done, view.total)
            self.chooser.topics.show_open(self.chooser.currentIndex(), entry)

    def show_statement(self) -> None:
        """Until the person folds them, the guidelines take the room that a bare query leaves."""
        if (view := self._view) and view.topic:
            self.statement.show_topic(view.topic, view.settings.language)
            self._unfold(preferences.recall("guidelines", not view.topic.narrative))

    def toggle_guidelines(self) -> None:
        preferences.remember("guidelines", self._card.isHidden())
        self._unfold(self._card.isHidden())

    def scroll_to_top(self) -> None:
        self._scroll.verticalScrollBar().setValue(0)

    def _choose_topic(self, place: int) -> None:
        self.topic_chosen.emit(self.chooser.topics.workload[place].topic)
        if self._view:  # if the topic could not be opened, go back to the one on screen
            self.chooser.choose(self._view.topic_number)

    def _show_terms(self, terms: list[str]) -> None:
        if not self.terms.isModified():
            self.terms.setText(", ".join(terms))
        swatches = [_swatch(term, self._colour_of_term(place)) for place, term in enumerate(terms)]
        starts = range(0, len(swatches), _TERMS_IN_A_ROW)
        refill(
            self._swatches,
            *(panel(row(*swatches[at : at + _TERMS_IN_A_ROW], STRETCH, gap=3)) for at in starts),
        )

    def _unfold(self, shown: bool) -> None:
        self._card.setVisible(shown)
        self._fold.setText(f"{'▾' if shown else '▸'} {tr('Guidelines and grades')} (G)")

    def _terms_edited(self) -> None:
        if self.terms.isModified():
            self.terms.setModified(False)
            terms = (term.strip() for term in re.split(r"[,，、;；]", self.terms.text()))
            self.terms_changed.emit(list(dict.fromkeys(filter(None, terms))))


def _entry(query_id: str, title: str, done: int, total: int) -> str:
    state = "✓" if done == total else f"{done}/{total}"
    if is_made_up(query_id):
        return f"{state}  ·  {title[:80]}"
    return f"{tr('Topic {id}', id=query_id)}  ·  {state}  ·  {title[:80]}"


def _swatch(term: str, colour: QColor) -> QLabel:
    swatch = label(shortened(term, 13))
    fill = colour.name(QColor.NameFormat.HexArgb)
    swatch.setStyleSheet(f"background: {fill}; border-radius: 3px; padding: 1px 3px")
    return swatch
