"""Choose a backup, and where its restored file is to go."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from assessor.campaign import recovery
from assessor.i18n import tr
from assessor.model import Monitor, Table
from assessor.store import backups
from assessor.ui.kit import dialogs
from assessor.ui.kit.table import TableView
from assessor.ui.kit.widgets import column, label
from assessor.ui.worker import Task


def choose_backup(
    parent: QWidget, current: Path | None, open_: Callable[[Task[Path]], None]
) -> None:
    found = sorted(backups.every(), key=lambda backup: backup.original != current)
    if not found:
        dialogs.tell(
            parent,
            tr("Restore"),
            tr("This computer has no backups yet. One is made whenever a changed file is opened."),
        )
        return
    table = TableView(tr("Backups"))
    rows = [
        (f"{b.made.astimezone():%Y-%m-%d %H:%M}", b.original.name, str(b.original.parent), b)
        for b in found
    ]
    table.show_table(Table(("made", "name", "file"), rows))
    table.selectRow(0)

    def restore() -> bool:
        backup = (table.selected() or rows)[0][-1]
        name = f"{backup.original.stem}-restored{backup.original.suffix}"
        path = dialogs.choose_target(parent, tr("Restore"), name)

        def task(_: object, monitor: Monitor) -> Path:
            assert path
            return recovery.restore(backup, path, monitor)

        if path:
            open_(task)
        return path is not None

    words = tr(
        "Restoring writes a new file: the backup, and all that was judged on this computer since. "
        "No file is overwritten."
    )
    dialog = dialogs.Dialog(
        parent,
        tr("Restore"),
        column(label(words, wrap=True), (table, 1)),
        (tr("Restore…"), restore),
    )
    dialog.resize(720, 420)
    dialog.open()
