"""The list of items to rule on."""

from PySide6.QtCore import Qt

from assessor.campaign.results.disagreements import Dispute
from assessor.i18n import tr
from assessor.model import Table
from assessor.ui.kit.table import Row, TableView


class DisputeQueue(TableView):
    """A row holds the topic's id, the document's id, the grades or the impact, and the topic."""

    def __init__(self) -> None:
        super().__init__(tr("Disagreements"), key=2)
        self.setSelectionMode(TableView.SelectionMode.SingleSelection)
        self.setFixedWidth(250)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)

    def show_disputes(self, disputes: list[Dispute], *, keep_chosen: bool) -> None:
        with_impact = bool(disputes) and disputes[0].impact is not None
        rows: list[Row] = [
            (d.query_id, d.doc_id, d.impact if with_impact else _range(d), d.topic)
            for d in disputes
        ]
        for query_id, doc_id, _, topic in self.selected() if keep_chosen else ():
            if all(line[:2] != (query_id, doc_id) for line in rows):
                rows.insert(self.currentIndex().row(), (query_id, doc_id, None, topic))
        self.show_table(Table(("query_id", "doc_id", "impact" if with_impact else "grades"), rows))
        for place, width in enumerate((64, 104, 68)):
            self.setColumnWidth(place, width)

    def choose(self, wanted: tuple[str, str] | None) -> None:
        """That item, or else the first."""
        self.selectRow(next((n for n, line in enumerate(self.rows.rows) if line[:2] == wanted), 0))
        self.scrollTo(self.currentIndex())

    def step(self, by: int) -> None:
        self.selectRow(min(max(self.currentIndex().row() + by, 0), len(self.rows.rows) - 1))


def _range(dispute: Dispute) -> str:
    low, high = dispute.low, dispute.high
    if low is None:
        return ""
    return str(low) if low == high else f"{low} … {high}"
