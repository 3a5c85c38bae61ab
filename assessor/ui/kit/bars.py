"""A picture of a few figures: a named bar on each line. A bar leads to what it stands for."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from assessor.model import Table
from assessor.ui import theme
from assessor.ui.kit.table import Index, TableView

_LEAST_NAME, _LEAST_PICTURE = 150, 150
_NAME_BESIDE_NOTE, _WIDEST_FIGURE = 260, 190
_MARGIN, _THICKNESS = 8, 16


class Stretch(NamedTuple):
    """A part of a bar. Its text is written on it where it fits."""

    start: float
    end: float
    colour: str = ""  # the accent, unless given
    text: str = ""


class Bar(NamedTuple):
    name: str
    stretches: Sequence[Stretch]
    figure: str = ""  # written after the bar
    subject: object = None  # what `picked` sends
    interval: tuple[float, float] | None = None

    @classmethod
    def of(
        cls, name: str, value: float, figure: str, subject: object = None, colour: str = ""
    ) -> "Bar":
        """A plain bar from 0 to the value."""
        return cls(name, _from_zero(value, colour), figure, subject)


def stacked(parts: Iterable[tuple[float, str, str]]) -> Sequence[Stretch]:
    """Lengths, each with its colour and text, laid end to end."""
    return _stacked(*parts)


# Where topics are very many, they are small, and most bars are alike and can share their parts.


@lru_cache(maxsize=5000)
def _from_zero(value: float, colour: str) -> tuple[Stretch]:
    return (Stretch(min(value, 0), max(value, 0), colour),)


@lru_cache(maxsize=5000)
def _stacked(*parts: tuple[float, str, str]) -> tuple[Stretch, ...]:
    stretches: list[Stretch] = []
    for length, colour, text in parts:
        start = stretches[-1].end if stretches else 0.0
        stretches.append(Stretch(start, start + length, colour, text))
    return tuple(stretches)


def _span_of(bars: Sequence[Bar]) -> tuple[float, float]:
    distinct = {id(bar.stretches): bar.stretches for bar in bars}.values()
    ends = [end for stretches in distinct for s in stretches for end in (s.start, s.end)]
    ends += [end for bar in bars for end in bar.interval or ()]
    return min([0, *ends]), max([0, *ends])


class BarTable(TableView):
    """A table that draws a bar in its column `picture`. Each row has its `Bar` as a last value."""

    opens_on_bar = False  # one click on a bar opens its row
    needed_columns = 1000  # those after them are left out where they do not fit
    spreads = True

    def __init__(self, name: str, *, sortable: bool = True) -> None:
        super().__init__(name, sortable=sortable)
        self.span = 0.0, 1.0
        self._widths: dict[int, int] = {}
        self._painter = _Painter(self)
        self.clicked.connect(self._open_bar)
        self.horizontalHeader().setMinimumSectionSize(1)  # a short name gets what it was given

    def show_with_bars(
        self,
        table: Table,
        headings: Sequence[str] = (),
        *,
        titles: Mapping[str, str] | None = None,
        span: tuple[float, float] | None = None,
    ) -> None:
        """`span` has the values at the two ends of the picture."""
        self.span = span or _span_of([line[-1] for line in table.rows])
        self.show_table(table, headings, titles=titles)
        self.setItemDelegateForColumn(picture := table.columns.index("picture"), self._painter)
        if self.span[0] == -self.span[1]:
            self.rows.sides[picture] = Qt.AlignmentFlag.AlignCenter
        self.horizontalHeader().setStretchLastSection(False)
        shown = (place for place in range(len(table.columns)) if not self.isColumnHidden(place))
        self._widths = {place: self.width_for(place) for place in shown}
        self._share_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_room()

    def _share_room(self) -> None:
        """The bars get what the other columns leave. Long names give way, and few rows spread."""
        if not self._widths:
            return
        columns, widths = self.rows.table.columns, dict(self._widths)
        picture = columns.index("picture")
        least = min(max(widths.pop(picture), _LEAST_PICTURE), self.viewport().width() // 2)
        for place in range(picture + 1, len(columns)):  # a run's name may head its scores
            if place in widths and self.rows.table.is_numeric(place):
                widths[place] = min(widths[place], _WIDEST_FIGURE)
        room = self.viewport().width() - least
        for place in sorted(widths, reverse=True):
            if place >= self.needed_columns and sum(widths.values()) > room:
                del widths[place]
        if columns[-1] == "note" and (last := len(columns) - 1) in widths:
            if sum(widths.values()) > room:
                widths[0] = min(widths[0], _NAME_BESIDE_NOTE)
            widths[last] = max(widths[last] + min(room - sum(widths.values()), 0), _LEAST_NAME)
        if columns[0] in ("name", "query_id"):
            free = room - sum(widths.values()) + widths[0]
            widths[0] = min(widths[0], max(free, _LEAST_NAME), self.viewport().width() // 2)
        for place in self._widths:
            self.setColumnHidden(place, place not in widths and place != picture)
        widths[picture] = max(self.viewport().width() - sum(widths.values()), least)
        for place, width in widths.items():
            self.setColumnWidth(place, width)

    def _open_bar(self, index: QModelIndex) -> None:
        if self.opens_on_bar and self.rows.table.columns[index.column()] == "picture":
            self.opened.emit(self.rows.rows[index.row()], "picture")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        place = self.columnAt(event.position().toPoint().x())
        if not (self.opens_on_bar and self.rows.table.columns[place] == "picture"):
            super().mouseDoubleClickEvent(event)  # on a bar, the first click has opened it


class Bars(BarTable):
    """Only names, bars and figures."""

    picked = Signal(object)  # a bar's subject, on a click or Enter
    spreads = False

    def __init__(self, name: str) -> None:
        super().__init__(name, sortable=False)
        self.bars: Sequence[Bar] = ()
        self.setSelectionMode(TableView.SelectionMode.SingleSelection)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.clicked.connect(self._pick)

    def show_bars(
        self,
        bars: Sequence[Bar],
        headings: tuple[str, str, str] | None = None,
        span: tuple[float, float] | None = None,
    ) -> None:
        """`headings` stand over the names, the bars and the figures."""
        self.bars = bars
        self.horizontalHeader().setVisible(bool(headings))
        table = Table(("name", "picture", "figure"), [(b.name, " ", b.figure, b) for b in bars])
        self.show_with_bars(table, headings or ("", "", ""), span=span)
        self.rows.sides[-1] = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        leads_on = any(bar.subject is not None for bar in bars)
        shape = Qt.CursorShape.PointingHandCursor if leads_on else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and (subject := self.bars[index.row()].subject) is not None:
            self.picked.emit(subject)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: BarTable) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(120, _THICKNESS)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        bar, (low, high) = self._view.rows.rows[index.row()][-1], self._view.span
        cell = QRectF(option.rect).adjusted(_MARGIN, 0, -_MARGIN, 0)
        middle, palette = cell.center().y(), self._view.palette()

        def x(value: float) -> float:
            return cell.left() + cell.width() * (value - low) / ((high - low) or 1)

        painter.save()
        for stretch in bar.stretches:
            width = x(stretch.end) - x(stretch.start)
            box = QRectF(x(stretch.start), middle - _THICKNESS / 2, width, _THICKNESS)
            colour = QColor(stretch.colour) if stretch.colour else palette.link().color()
            if bar.interval:
                colour.setAlphaF(0.6)  # so that the interval shows on it
            painter.fillRect(box.adjusted(0, 0, -1 if width > 2 else 0, 0), colour)
            if option.fontMetrics.horizontalAdvance(stretch.text) + 6 <= width:
                painter.setPen(theme.ink_on(colour))
                painter.drawText(
                    box.adjusted(0, -4, 0, 4), Qt.AlignmentFlag.AlignCenter, stretch.text
                )
        if low < 0:
            painter.setPen(palette.placeholderText().color())
            painter.drawLine(QPointF(x(0), cell.top()), QPointF(x(0), cell.bottom()))
        if bar.interval:
            left, right = map(x, bar.interval)
            lines = [QLineF(end, middle - 4, end, middle + 4) for end in (left, right)]
            painter.setPen(QPen(palette.text().color(), 1.4))
            painter.drawLines([QLineF(left, middle, right, middle), *lines])
        painter.restore()
