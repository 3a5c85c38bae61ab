"""The Collection screen's fields: which of them assessors see, in what order, and how it looks."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from assessor.campaign import field_order, fields
from assessor.i18n import tr
from assessor.model import Document, Table
from assessor.ui.cards.card import CardView
from assessor.ui.cards.face import CardFace, CardStyle
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.flow import Flow
from assessor.ui.kit.table import Row, TableView
from assessor.ui.kit.widgets import STRETCH, column, label, panel, row

_CARD_WIDTH, _CARD_POINTS = 230, 9.5


class FieldsTab(QWidget):
    def __init__(self, access: FileAccess) -> None:
        super().__init__()
        self._access = access
        self._order: list[str] = []  # of the documents' fields
        table = self.table = TableView(tr("Fields"), sortable=False, key=2)
        tools = Flow(
            table.button(
                tr("Show to assessors"),
                lambda chosen: self._show(chosen, True),
                lambda row: not row[-1].shown,
            ),
            table.button(
                tr("Hide"), lambda chosen: self._show(chosen, False), lambda row: row[-1].shown
            ),
            table.button(tr("Move up"), lambda chosen: self._move(chosen, -1), _has_a_place),
            table.button(tr("Move down"), lambda chosen: self._move(chosen, 1), _has_a_place),
        )
        about = tr(
            "Assessors see the fields that are shown. A hidden one is on no judging screen and in "
            "no package. Documents that differ only in hidden fields are copies."
        )
        self.card = CardView()
        self._example = panel(
            column(label(tr("As assessors see it"), "caption"), self.card, STRETCH)
        )
        self._example.setFixedWidth(_CARD_WIDTH)
        both = row((column(tools, (table, 1)), 1), self._example, gap=14)
        self.setLayout(column(label(about, wrap=True), (both, 1)))

    def fill(self, listed: Sequence[fields.FieldRow], example: Document | None) -> None:
        whose = {"topic": tr("Topics"), "document": tr("Documents")}
        rows = [(f.field, whose[f.of], f.shown, f.example, f) for f in listed]
        self.table.show_table(Table(fields.FieldRow._fields, rows))
        self._order = [f.field for f in listed if f.of == "document"]
        self.card.show_face(CardFace(example, CardStyle(_CARD_POINTS)) if example else None)
        self._example.setVisible(example is not None)

    def _show(self, chosen: list[Row], shown: bool) -> None:
        names = {f"{row[-1].of}:{row[-1].field}": shown for row in chosen}
        self._access.change(lambda db, monitor: fields.show_and_hide(db, names, monitor))

    def _move(self, chosen: list[Row], by: int) -> None:
        moving = {row[-1].field for row in chosen}
        order = self._order[::-by]  # so that the way is always towards the front
        for place in range(1, len(order)):
            if order[place] in moving and order[place - 1] not in moving:
                order[place - 1], order[place] = order[place], order[place - 1]
        self._order = names = order[::-by]
        self._access.change(lambda db, monitor: field_order.put_in_order(db, names, monitor))


def _has_a_place(line: Row) -> bool:
    """Only the fields of documents can be put in order."""
    return bool(line[-1].of == "document")
