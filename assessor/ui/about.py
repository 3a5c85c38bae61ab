"""The About dialog, and the licences of the libraries that a bundle carries."""

from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from assessor import __version__
from assessor.files import resource
from assessor.i18n import tr
from assessor.ui.fonts import CODE, font_of
from assessor.ui.kit import dialogs
from assessor.ui.kit.widgets import row


def show_about(parent: QWidget) -> None:
    program = tr(
        "Assessor {version} builds and uses test collections. It contacts only the addresses "
        "that you give it, and only when you ask.\n\n"
        "Its Chinese and Japanese translations were written by a language model.",
        version=__version__,
    )
    libraries = tr(
        "It uses Qt and PySide6 under the GNU Lesser General Public License, version 3. It also "
        "uses Python, SQLite, NumPy, SciPy, pandas, Arrow, Matplotlib, PDFium and other libraries, "
        "each under its own licence."
    )
    is_bundle = resource("licences").is_dir()
    offers = [(tr("Licences…"), lambda: _show_licences(parent))] if is_bundle else []
    text = f"{program}\n\n{libraries}"
    dialogs.tell(parent, tr("About Assessor"), text, *offers, leave=tr("Close"))


def _show_licences(parent: QWidget) -> None:
    files = sorted(resource("licences").glob("*.txt"), key=lambda file: file.name.casefold())
    names = QListWidget()
    names.setAccessibleName(tr("Libraries"))
    names.addItems([file.stem for file in files])
    text = QPlainTextEdit(readOnly=True)
    text.setFont(font_of(9, CODE))  # the texts are laid out with spaces
    text.setAccessibleName(tr("Licence"))
    names.currentRowChanged.connect(lambda at: text.setPlainText(files[at].read_text("utf-8")))
    names.setCurrentRow(0)
    dialog = dialogs.Dialog(parent, tr("Licences…"), row((names, 1), (text, 3)))
    dialog.resize(parent.size() * 0.8)
    dialog.open()
