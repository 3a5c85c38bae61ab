"""The person's progress, and the topic's items with the controls that filter them."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView

from assessor.campaign.judging.item_filter import FilteredItems, Group, ItemFilter
from assessor.campaign.judging.queue import Item
from assessor.campaign.judging.view import View
from assessor.i18n import tr
from assessor.model import Kind, Scale
from assessor.ui import theme
from assessor.ui.judging.wording import verdict_name
from assessor.ui.kit.table import ROOT, Index, Role
from assessor.ui.kit.widgets import Choice, column, field, label, progress_bar, steady, tip

_KEYS = {Kind.LATER: "L", Kind.CANNOT: "X", None: ""}
_DISPLAY, _ICON = Role.DisplayRole.value, Role.DecorationRole.value
_TIP, _SPOKEN = Role.ToolTipRole.value, Role.AccessibleTextRole.value
_NEARBY_ROWS = 100


class _Items(QAbstractTableModel):
    """A topic may have 10,000 items, so titles are asked for only around the rows in view."""

    titles_wanted = Signal(list)

    def __init__(self, parent: QFrame) -> None:
        super().__init__(parent)
        self.scale = Scale.of((0, 1))
        self.items: Sequence[Item] = ()
        self.places: Sequence[int] = ()
        self.titles: dict[str, str] = {}
        self.asked: set[str] = set()

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.places)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 1

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _ICON, _TIP, _SPOKEN):
            return None
        item = self.items[self.places[index.row()]]
        if item.doc_id not in self.asked:
            self._ask_around(index.row())
        title = self.titles.get(item.doc_id) or item.doc_id
        if role == _DISPLAY:
            return f"{'≈ ' if item.cluster else ''}{'✎ ' if item.note else ''}{title}"
        if role == _TIP:
            return tip("\n".join(dict.fromkeys([title, item.doc_id])))
        if role == _SPOKEN:
            return f"{title}, {verdict_name(self.scale, item.verdict, item.grade)}"
        if item.grade is None:
            return theme.chip(_KEYS[item.verdict])
        return theme.grade_chip(self.scale, item.grade)

    def _ask_around(self, row: int) -> None:
        places = self.places[max(row - _NEARBY_ROWS, 0) : row + _NEARBY_ROWS]
        doc_ids = {self.items[place].doc_id for place in places} - self.asked
        self.asked |= doc_ids
        self.titles_wanted.emit(list(doc_ids))


class ItemList(QFrame):
    picked = Signal(int)
    filter_changed = Signal(object)
    titles_wanted = Signal(list)  # of these document ids

    def __init__(self) -> None:
        super().__init__()
        self.count = steady(label(role="subheading"))
        self.left = steady(label(role="quiet", wrap=True))
        self.left.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.left.setFixedHeight(2 * self.left.fontMetrics().lineSpacing())
        self.bar = progress_bar(tr("Progress on this topic"))
        self.group = Choice(tr("Show only"), slot=self._report_filter).narrow(8)
        self.words = field(tr("Filter the list"), tr("Filter by text"))
        self.words.setClearButtonEnabled(True)
        self.words.textChanged.connect(self._report_words)
        self.listed: FilteredItems | None = None
        self._last_change: object = None
        self._model = _Items(self)
        self._model.titles_wanted.connect(self.titles_wanted)
        self.view = view = QTableView(showGrid=False, wordWrap=False)
        view.setProperty("role", "list")
        view.setAccessibleName(tr("Items"))
        view.setModel(self._model)
        view.setIconSize(QSize(18, 18))
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.horizontalHeader().hide()
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.verticalHeader().hide()
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.verticalHeader().setDefaultSectionSize(25)
        view.pressed.connect(lambda index: self.picked.emit(self._model.places[index.row()]))
        self.setLayout(
            column(
                self.count, self.bar, self.left, (view, 1), self.group, self.words, margin=12, gap=6
            )
        )
        self.setMinimumWidth(150)

    def show_view(self, view: View) -> None:
        if view.listed is not self.listed:
            self._show_items(view.listed, view.settings.scale)
        elif view.last_change is not self._last_change:
            self.view.update(self.view.currentIndex())  # still the item that was changed
        self._last_change = view.last_change
        row = view.listed.row_of(view.place)
        if row is None:
            self.view.clearSelection()
        else:
            self.view.setCurrentIndex(self._model.index(row, 0))

    def show_progress(self, view: View) -> None:
        self.count.setText(tr("{done:,} of {total:,}", done=view.done, total=view.total))
        self.bar.setRange(0, max(view.total, 1))
        self.bar.setValue(view.done)
        self.left.setText(_what_is_left(view))

    def show_titles(self, titles: dict[str, str]) -> None:
        self._model.titles |= titles
        self.view.viewport().update()

    def _show_items(self, listed: FilteredItems, scale: Scale) -> None:
        self.listed, model = listed, self._model
        model.beginResetModel()
        if model.items[:1] != listed.items[:1]:  # the topic has been read afresh
            model.asked = set()
        model.items, model.places, model.scale = listed.items, listed.places, scale
        model.endResetModel()
        self.group.offer(_groups(scale))
        self.group.choose(listed.filter.group)
        if self.words.text() != listed.filter.typed:
            self.words.setText(listed.filter.typed)

    def _report_filter(self) -> None:
        self.filter_changed.emit(ItemFilter(self.group.value, self.words.text()))

    def _report_words(self, typed: str) -> None:
        """Only what the person types is news: the session also clears the field."""
        if self.listed and typed != self.listed.filter.typed:
            self._report_filter()


def _groups(scale: Scale) -> list[tuple[Group, str]]:
    return [
        ("all", tr("All items")),
        ("unjudged", tr("Unjudged")),
        ("relevant", tr("Relevant")),
        *((value, scale.name_of(value)) for value in scale.values),
        ("later", tr("Later")),
        ("cannot", tr("Cannot judge")),
        ("note", tr("With a note")),
        ("mismatched", tr("Near-duplicates that differ")),
    ]


def _what_is_left(view: View) -> str:
    """Second opinions that nobody has assigned count only once the person has come to them."""
    items, pace = view.left_in_all, view.pace
    if view.asks_second_opinion:
        left = tr("{n:# second opinion|# second opinions} left", n=items)
    elif 0 < (graded := view.all_topics.second_opinions) < items:
        left = tr("{n:,} without a grade", n=(items := items - graded))
    else:
        left = tr("{n:,} left in all", n=items)
    if not items or pace is None:
        return left
    minutes = items * pace / 60
    if minutes < 90:
        return tr("{left}, about {n} min", left=left, n=max(1, round(minutes)))
    return tr("{left}, about {n:.1f} h", left=left, n=minutes / 60)
