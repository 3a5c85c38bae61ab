"""The start screen."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from assessor.files import FileKind, resource
from assessor.i18n import tr
from assessor.ui import preferences
from assessor.ui.kit.banner import Banner
from assessor.ui.kit.widgets import (
    STRETCH,
    Part,
    Slot,
    button,
    centred,
    column,
    label,
    panel,
    row,
    shortened,
    steady,
    tip,
)


class Start(QWidget):
    file_chosen = Signal(object)

    def __init__(self, open_file: Slot, new: Slot, sample: Slot, connect: Slot, shop: Slot) -> None:
        super().__init__()
        icon = label()
        icon.setPixmap(QIcon(str(resource("icons", "assessor.png"))).pixmap(56))
        words = column(
            label("Assessor", "heading"), label(tr("Pool, judge, agree, score."), "quiet"), gap=0
        )
        self.banner = Banner()
        first = button(tr("Open a project or package…"), open_file, "primary")
        choices = row(
            first, button(tr("New project…"), new), button(tr("Try the sample"), sample), STRETCH
        )
        hint = label(
            tr("Were you sent a package to judge? Open it, or drop it here."), "quiet", wrap=True
        )
        engine = label(tr("Do you run Solr, OpenSearch or the like?"), "quiet")
        for_engines = (
            button(tr("Connect a search engine…"), connect, "flat"),
            button(tr("Try a sample shop"), shop, "flat"),
        )
        card = panel(
            column(
                row(icon, (words, 1), gap=14),
                12,
                choices,
                hint,
                column(engine, row(*for_engines, STRETCH, gap=2), gap=0),
                *self._recent(),
                self.banner,
                margin=32,
            ),
            "card",
        )
        card.setFixedWidth(620)
        self.setLayout(centred(card))
        self.setFocusProxy(first)

    def _recent(self) -> list[Part]:
        lines: list[Part] = []
        for path, stored in preferences.recent_files():
            title, where = stored, str(path)
            if path.suffix == FileKind.PACKAGE.suffix:  # whose title ends in its assessor's name
                title, _, assessor = stored.rpartition(" · ")
                where = f"{tr('Package')} · {assessor}"
            entry = button(shortened(title, 45), partial(self.file_chosen.emit, path), "flat")
            entry.setToolTip(tip(str(path)))
            lines.append(row(entry, (steady(label(where, "quiet")), 1)))
        return [12, label(tr("Recent"), "caption"), column(*lines, gap=2)] if lines else []
