"""A table that sorts, filters and copies."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QMetaMethod,
    QModelIndex,
    QPersistentModelIndex,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QTableView,
    QWidget,
)

from assessor.formats.writing import csv_lines
from assessor.i18n import tr
from assessor.model import Table, natural_order
from assessor.reporting.headings import heading
from assessor.reporting.tables import brief
from assessor.ui.kit.widgets import STRETCH, Part, button, column, field, row, tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Row = Sequence[Any]
ROOT = QModelIndex()
_LEFT, _RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter
    for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)
_WIDEST_COLUMN, _MEASURED_ROWS, _PADDING = 300, 60, 22
_NARROWEST, _SCANNED_ROWS = 56, 2000
_NEVER_CUT = {"doc_id", "run", "assessor", "team"}


class _Rows(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.table = Table((), ())
        self.rows: Sequence[Row] = ()
        self.headings: list[str] = []
        self.sides: list[Qt.AlignmentFlag] = []
        self.titles: Mapping[str, str] = {}
        self.decorate: Callable[[Row, int, int], object] | None = None

    def shown(self, name: str, value: Any) -> Any:
        """A topic goes by its title."""
        return self.titles.get(value, value) if name == "query_id" else value

    def text(self, line: Row, place: int) -> str:
        name = self.table.columns[place]
        return brief(name, self.shown(name, line[place]))

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return self.sides[index.column()]
        if role in (Role.DisplayRole, Role.ToolTipRole):
            line, place = self.rows[index.row()], index.column()
            text = self.text(line, place)
            if role == Role.DisplayRole:
                return text
            if self.table.columns[place] == "query_id" and text != line[place]:
                return tip(f"{line[place]}: {text}")
            return tip(text if len(text) > 20 else "")
        return (
            self.decorate(self.rows[index.row()], index.column(), role) if self.decorate else None
        )

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal and section < len(self.headings):
            if role == Role.DisplayRole:
                return self.headings[section]
            if role == Role.ToolTipRole:
                return tip(self.headings[section])
            if role == Role.TextAlignmentRole:
                return self.sides[section]
        return None


class TableView(QTableView):
    opened = Signal(object, str)  # a row and a column's name, on a double click or Enter
    chosen = Signal()
    spreads = False  # a few rows grow taller, to use the room
    squeezes = False  # its columns of long texts give way, so that it need not scroll sideways

    def __init__(self, name: str, *, sortable: bool = True, key: int = 1) -> None:
        """The first `key` cells tell a row from the others."""
        super().__init__()
        self._key = key
        self.setAccessibleName(name)
        self.rows = _Rows(self)
        self.setModel(self.rows)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(sortable)
        header.setSectionsClickable(sortable)
        header.sortIndicatorChanged.connect(self._arrange)
        self._wanted = ""
        self._long_columns: list[int] = []
        self.doubleClicked.connect(self._open)
        self.selectionModel().selectionChanged.connect(self.chosen)

    def sizeHint(self) -> QSize:
        """A few rows. A table takes whatever room is left, and asks for no more."""
        return QSize(super().sizeHint().width(), 130)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread_rows()
        self._squeeze()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The paper ends with the last row, so that a short table leaves no empty panel."""
        if self.rows.rows and self.property("role") != "list":
            bottom = self.verticalHeader().length() - self.verticalHeader().offset()
            with QPainter(self.viewport()) as painter:
                paper = QApplication.palette().base()
                painter.fillRect(0, 0, self.viewport().width(), bottom + 3, paper)
        super().paintEvent(event)

    def show_table(
        self,
        table: Table,
        headings: Sequence[str] = (),
        *,
        grid: bool = False,
        titles: Mapping[str, str] | None = None,
    ) -> None:
        """A row may hold more values than there are columns. The selection stays.

        With `titles`, the column `query_id` shows them. The rows still hold the ids.
        """
        self.rows.titles = titles or {}
        if table.columns != self.rows.table.columns:
            with QSignalBlocker(self.horizontalHeader()):
                self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self._arrange(table=table, headings=list(headings or map(heading, table.columns)))
        self._size_columns(table, grid)
        self._spread_rows()
        places = range(len(table.columns) if self.squeezes else 0)
        self._long_columns = [n for n in places if self.columnWidth(n) == _WIDEST_COLUMN]
        self._squeeze()

    def _size_columns(self, table: Table, grid: bool) -> None:
        """By the first rows. A blank column is left out, and a last one of text takes the rest."""
        for place in range(len(table.columns)):
            is_blank = all(r[place] in ("", None) for r in table.rows[:_SCANNED_ROWS])
            self.setColumnHidden(
                place, is_blank and not grid and 0 < len(table.rows) <= _SCANNED_ROWS
            )
        last = max((n for n in range(len(table.columns)) if not self.isColumnHidden(n)), default=0)
        stretches = not grid and last > 0 and self.rows.sides[last] == _LEFT
        self.horizontalHeader().setStretchLastSection(False)
        for place, name in enumerate(table.columns):
            width = self.width_for(place)
            if name not in _NEVER_CUT:
                width = min(width, _WIDEST_COLUMN)
            if grid and place:
                width, self.rows.sides[place] = max(width, _NARROWEST), Qt.AlignmentFlag.AlignCenter
            self.setColumnWidth(
                place, min(width, 2 * _NARROWEST) if stretches and place == last else width
            )
        self.horizontalHeader().setStretchLastSection(stretches)

    def width_for(self, place: int) -> int:
        """What a column needs for its heading, its first rows and its longest id or name."""
        model = self.rows
        lines = list(model.table.rows[:_MEASURED_ROWS])
        if lines and model.table.columns[place] in _NEVER_CUT:
            lines.append(max(model.table.rows[:_SCANNED_ROWS], key=lambda r: len(str(r[place]))))
        texts = [model.headings[place], *(model.text(line, place)[:80] for line in lines)]
        return max(map(self.fontMetrics().horizontalAdvance, texts)) + _PADDING

    def _squeeze(self) -> None:
        if long := self._long_columns:
            others = self.horizontalHeader().length() - sum(map(self.columnWidth, long))
            width = max((self.viewport().width() - others) // len(long), _WIDEST_COLUMN // 2)
            for place in long:
                self.setColumnWidth(place, width)

    def _spread_rows(self) -> None:
        if not self.spreads:
            return
        usual = self.fontMetrics().height() + 8
        even = (self.height() - 2 * usual) // max(len(self.rows.table.rows), 1)
        self.verticalHeader().setDefaultSectionSize(min(max(even, usual), 2 * usual))

    def fade(self, is_faded: Callable[[Row], object]) -> None:
        """Show such rows in grey."""

        def colour(line: Row, _place: int, role: int) -> object:
            is_grey = role == Role.ForegroundRole and is_faded(line)
            return self.palette().placeholderText() if is_grey else None

        self.rows.decorate = colour

    def wrap_last_column(self) -> None:
        """For a short table that ends in sentences: a row grows until they can be read."""
        self.setWordWrap(True)
        rows = self.verticalHeader()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        rows.setMinimumSectionSize(2 * self.fontMetrics().height() + 8)
        self.horizontalHeader().sectionResized.connect(lambda: self.resizeRowsToContents())

    def fit_rows(self, most: int) -> None:
        """Be as tall as the rows, up to `most` of them, and leave the rest to what is below."""
        header, rows = self.horizontalHeader(), min(len(self.rows.rows), most)
        top = 0 if header.isHidden() else header.sizeHint().height()
        bar = self.horizontalScrollBar().sizeHint().height()
        self.setFixedHeight(top + rows * self.verticalHeader().defaultSectionSize() + bar)

    def button(
        self,
        text: str,
        slot: Callable[[list[Row]], object],
        applies: Callable[[Row], object] | None = None,
    ) -> QPushButton:
        """A button that acts on the selected rows that it `applies` to, and needs at least one."""

        def rows() -> list[Row]:
            return list(filter(applies, self.selected()))

        made = button(text, lambda: slot(rows()))
        made.setEnabled(False)
        for signal in (self.selectionModel().selectionChanged, self.rows.modelReset):
            signal.connect(lambda *_: made.setEnabled(bool(rows())))
        return made

    def filter_by(self, text: str) -> None:
        self._wanted = text.strip().casefold()
        self._arrange()

    def selected(self) -> list[Row]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return [self.rows.rows[r] for span in spans for r in range(span.top(), span.bottom() + 1)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            chosen = (r[: len(self.rows.headings)] for r in self.selected() or self.rows.rows)
            QApplication.clipboard().setText("".join(csv_lines(self.rows.headings, chosen, "\t")))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._open(self.currentIndex())
            # Where no row opens, Enter is for the dialog's first button.
            event.setAccepted(self.isSignalConnected(QMetaMethod.fromSignal(self.opened)))
        else:
            super().keyPressEvent(event)

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(self.rows.rows[index.row()], self.rows.table.columns[index.column()])

    def _arrange(
        self, *_: object, table: Table | None = None, headings: list[str] | None = None
    ) -> None:
        model, header = self.rows, self.horizontalHeader()
        table, column = table or model.table, self.currentIndex().column()
        keys = {tuple(r[: self._key]) for r in self.selected()}
        headings, rows = model.headings if headings is None else headings, table.rows
        if self._wanted:
            titled = table.columns.index("query_id") if "query_id" in table.columns else 0
            by_title = {i for i, title in model.titles.items() if self._wanted in title.casefold()}
            rows = [
                r
                for r in rows
                if r[titled] in by_title
                or any(self._wanted in v.casefold() for v in r if isinstance(v, str))
            ]
        if 0 <= (by := header.sortIndicatorSection()) < len(table.columns):
            descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            titles = model.titles if table.columns[by] == "query_id" else {}
            rows = _sorted(rows, by, descending, titles)
        scrolled = self.verticalScrollBar().value()
        with QSignalBlocker(self):
            model.beginResetModel()
            model.table, model.rows, model.headings = table, rows, headings
            model.sides = [
                _RIGHT if table.is_numeric(c) else _LEFT for c in range(len(table.columns))
            ]
            model.endResetModel()
            if keys:
                self._select(keys, column if 0 <= column < len(table.columns) else 0)
        self.verticalScrollBar().setValue(scrolled)

    def _select(self, keys: set[tuple[object, ...]], column: int) -> None:
        model, selection = self.rows, QItemSelection()
        places = [n for n, r in enumerate(model.rows) if tuple(r[: self._key]) in keys]
        for _, adjacent in groupby(enumerate(places), lambda pair: pair[1] - pair[0]):
            span = [place for _, place in adjacent]
            selection.select(model.index(span[0], column), model.index(span[-1], column))
        if places:
            flag = QItemSelectionModel.SelectionFlag
            by_rows = self.selectionBehavior() == QTableView.SelectionBehavior.SelectRows
            self.selectionModel().setCurrentIndex(model.index(places[0], column), flag.NoUpdate)
            self.selectionModel().select(
                selection, flag.Select | flag.Rows if by_rows else flag.Select
            )


def filterable(table: TableView, *tools: Part) -> QBoxLayout:
    """A table under its buttons and a field that filters it."""
    return column(row(*tools, STRETCH, filter_field(table)), (table, 1))


def filter_field(*tables: TableView) -> QLineEdit:
    wanted = field(tr("Filter the table"), tr("Filter"))
    wanted.setClearButtonEnabled(True)
    wanted.setFixedWidth(170)
    for table in tables:
        wanted.textChanged.connect(table.filter_by)
    return wanted


def _sorted(rows: Sequence[Row], by: int, descending: bool, titles: Mapping[str, str]) -> list[Row]:
    """Empty cells come last either way, and topic 9 comes before topic 10."""
    filled = [r for r in rows if r[by] is not None]
    values = {r[by] for r in filled}
    is_short_text = len(values) < 5000 and all(isinstance(value, str) for value in values)
    ranks = {v: natural_order(titles.get(v, v).casefold()) for v in values} if is_short_text else {}
    filled.sort(key=(lambda r: ranks[r[by]]) if ranks else itemgetter(by), reverse=descending)
    return filled + [r for r in rows if r[by] is None]
