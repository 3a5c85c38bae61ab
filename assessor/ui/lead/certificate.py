"""The field that names a file of certificates to trust, for an engine or a model's server."""

from PySide6.QtWidgets import QBoxLayout, QLineEdit

from assessor.i18n import tr
from assessor.ui.kit import dialogs
from assessor.ui.kit.widgets import button, field, row


def certificate_field() -> tuple[QLineEdit, QBoxLayout]:
    """The field, and a row of it with its button."""
    typed = field(tr("Certificate file"), tr("Only the system's"))

    def choose() -> None:
        if path := dialogs.choose_file(typed.window(), typed.accessibleName()):
            typed.setText(str(path))

    return typed, row(typed, button(tr("Choose…"), choose))
