"""Questions and file choosers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel, QLayout, QTreeView, QWidget

from assessor.i18n import tr
from assessor.model import AssessorError
from assessor.ui import preferences
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.banner import Banner
from assessor.ui.kit.widgets import (
    STRETCH,
    Offer,
    Part,
    Slot,
    button,
    column,
    field,
    label,
    offer_buttons,
    row,
)
from assessor.ui.worker import Task

_NAME_WIDTH = 460
_FRAME = QSize(16, 40)


class Dialog(QDialog):
    """Its first button is the default. It closes once a button's work is done without an error."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        body: QLayout | QWidget,
        *offers: Offer,
        leave: str = "",
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title.removesuffix("…"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(480)
        self.banner = Banner()
        self.buttons = offer_buttons((text, partial(self._attempt, slot)) for text, slot in offers)
        self.leave = button(leave or (tr("Cancel") if offers else tr("Close")), self.reject)
        ends: list[Part] = [STRETCH, self.leave, *reversed(self.buttons)]
        self.setLayout(column((body, 1), self.banner, row(*ends), margin=18, gap=12))
        default = self.buttons[0] if offers else self.leave
        default.setDefault(True)
        if isinstance(body, QLabel):
            default.setFocus()

    def open(self) -> None:
        """No larger than the screen, or its buttons would be out of reach."""
        if (parent := self.parentWidget()) and self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            room = parent.screen().availableSize().expandedTo(parent.window().size())
            self.resize(self.size().boundedTo(room - _FRAME))
        super().open()

    def finish(
        self,
        access: FileAccess,
        task: Task[object],
        mend: Callable[[AssessorError], bool] | None = None,
    ) -> None:
        """Make a change in the background. If it fails, what was typed stays here.

        The error is shown, unless `mend` says that it has taken care of it.
        """

        def done(_: object, notices: list[str]) -> None:
            self.accept()
            access.said.emit(notices)
            access.changed.emit()

        def failed(error: AssessorError | None) -> None:
            self.setEnabled(True)
            if error and not (mend and mend(error)):
                self.banner.fail(error)

        self.setEnabled(False)
        access.worker.run(task, done, failed)

    def reject(self) -> None:
        if self.isEnabled():
            super().reject()

    def _attempt(self, slot: Slot) -> None:
        try:
            if slot() is not False and self.isEnabled():
                self.accept()
        except AssessorError as error:
            self.banner.fail(error)


def tell(parent: QWidget, title: str, text: str, *offers: Offer, leave: str = "") -> Dialog:
    dialog = Dialog(parent, title, label(text, wrap=True), *offers, leave=leave)
    dialog.open()
    return dialog


def ask(
    parent: QWidget, title: str, question: str, then: Callable[[str], object], text: str = ""
) -> None:
    answer = field(question)
    answer.setText(text)
    answer.selectAll()
    body = column(label(question, wrap=True), answer)
    Dialog(parent, title, body, (title, lambda: then(answer.text().strip()))).open()


def choose_files(parent: QWidget, title: str, pattern: str = "") -> list[Path]:
    dialog = file_dialog(parent, title, pattern)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return _chosen_in(dialog)


def choose_file(parent: QWidget, title: str, pattern: str = "") -> Path | None:
    return next(iter(choose_files(parent, title, pattern)), None)


def choose_folder(parent: QWidget, title: str) -> Path | None:
    dialog = file_dialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_chosen_in(dialog)), None)


def choose_target(
    parent: QWidget, title: str, name: str, *suffixes: str, may_replace: bool = True
) -> Path | None:
    """Where to save. `name` is a suggestion, and the first of `suffixes` is the usual one."""
    suffixes = suffixes or (Path(name).suffix,)
    dialog = file_dialog(parent, title, ";;".join(f"*{s}" for s in suffixes))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not may_replace)
    dialog.setDefaultSuffix(suffixes[0])
    dialog.filterSelected.connect(lambda pattern: dialog.setDefaultSuffix(pattern[1:]))
    dialog.selectFile(name)
    return next(iter(_chosen_in(dialog)), None)


def file_dialog(parent: QWidget, title: str, pattern: str = "") -> QFileDialog:
    """The system's, or else Qt's own, whose Chinese and Japanese lack two labels."""
    folder = preferences.recall("folder", str(Path.home()))
    dialog = QFileDialog(parent, title.removesuffix("…"), folder, pattern)
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of type:"))
    if files := dialog.findChild(QTreeView):  # it would cut the assessor out of a package's name
        files.setColumnWidth(0, _NAME_WIDTH)
        dialog.resize(
            QSize(2 * _NAME_WIDTH, _NAME_WIDTH).boundedTo(parent.window().size() - _FRAME)
        )
    return dialog


def reveal(path: Path) -> None:
    """Open a file's folder in the system's file manager."""
    QDesktopServices.openUrl(QUrl.fromLocalFile(path if path.is_dir() else path.parent))


def _chosen_in(dialog: QFileDialog) -> list[Path]:
    paths = [*map(Path, dialog.selectedFiles())] if dialog.exec() else []
    dialog.deleteLater()
    if paths:
        preferences.remember("folder", str(paths[-1] if paths[-1].is_dir() else paths[-1].parent))
    return paths
