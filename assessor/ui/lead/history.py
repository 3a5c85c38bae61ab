"""The History screen: the lead's batches, each of which can be withdrawn and reinstated."""

from functools import partial

from assessor.campaign import history
from assessor.campaign.history import BatchRow
from assessor.campaign.projects import Project
from assessor.campaign.times import local_text
from assessor.i18n import phrase, tr
from assessor.model import Monitor, Table
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.finding import Tile, Tiles
from assessor.ui.kit.table import Row, TableView, filterable
from assessor.ui.kit.widgets import column
from assessor.ui.lead import costs
from assessor.ui.lead.base import LeadScreen
from assessor.ui.worker import Task

_KINDS = {
    "labels": phrase("Imported labels"),
    "reference": phrase("Reference set"),
    "merge": phrase("Merged work"),
    "rule": phrase("Ruling by rule"),
}


class HistoryScreen(LeadScreen[list[BatchRow]]):
    def __init__(self, access: FileAccess) -> None:
        super().__init__(access)
        self.batches, self.tiles = TableView(tr("History")), Tiles()
        self.batches.fade(lambda row: row[-1].withdrawn)
        self.withdraw = self.batches.button(
            tr("Withdraw"), self._change_rows, lambda row: not row[-1].withdrawn
        )
        self.reinstate = self.batches.button(
            tr("Reinstate"), self._change_rows, lambda row: row[-1].withdrawn
        )
        body = column(
            self.tiles, (filterable(self.batches, self.withdraw, self.reinstate), 1), gap=10
        )
        self.lay_out(tr("History"), [], body)

    def load(self) -> Task[list[BatchRow]]:
        return lambda db, _: history.history(db)

    def fill(self, result: list[BatchRow]) -> None:
        if not result:
            words = tr(
                "Each import of labels, each merge and each ruling by rule will be listed here, "
                "and can be taken back."
            )
            self.show_empty(words, self.adding())
            return
        self._say_finding(result)
        rows = [
            (
                b.batch,
                local_text(b.time),
                tr(_KINDS[b.kind]),
                b.entries,
                tr("Withdrawn") if b.withdrawn else tr("Counts"),
                _what(b),
                b,
            )
            for b in reversed(result)
        ]
        self.batches.show_table(Table(("batch", "time", "kind", "entries", "state", "what"), rows))

    def _say_finding(self, batches: list[BatchRow]) -> None:
        counting = [batch for batch in batches if not batch.withdrawn]
        sentence, offers = tr("Every batch is withdrawn."), []
        if counting:
            last = counting[-1]
            offers.append((tr("Withdraw it"), partial(self._change, [last.batch], False)))
            sentence = tr(
                "The latest batch brought {n:# entry|# entries}: {what}.",
                n=last.entries,
                what=f"{tr(_KINDS[last.kind])}, {_what(last)}",
            )
        detail = tr(
            "{n:# batch|# batches}, of which {withdrawn:# is|# are} withdrawn. Withdraw one, "
            "and the results are as if it had never come. You can reinstate it at any time.",
            n=len(batches),
            withdrawn=len(batches) - len(counting),
        )
        self.finding.say(sentence, *offers, detail=detail)
        sizes = {kind: sum(b.entries for b in counting if b.kind == kind) for kind in _KINDS}
        self.tiles.show_tiles(*(Tile(tr(_KINDS[kind]), f"{n:,}") for kind, n in sizes.items()))

    def _change_rows(self, rows: list[Row]) -> None:
        self._change([row[0] for row in rows], rows[0][-1].withdrawn)

    def _change(self, numbers: list[int], withdrawn: bool) -> None:
        change = history.reinstate if withdrawn else history.withdraw

        def task(db: Project, monitor: Monitor) -> None:
            for number in numbers:
                change(db, number, monitor)

        action = tr("Reinstate") if withdrawn else tr("Withdraw")
        words = tr("The grades of this batch change what the assessors have to judge.")
        costs.ask_if_it_costs(self, self.access, words, action, task)


def _what(batch: BatchRow) -> str:
    return tr(batch.what) if batch.kind == "rule" else batch.what
