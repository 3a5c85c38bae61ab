"""How hard an engine is pressed, and which certificates are trusted."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from assessor.i18n import phrase, tr
from assessor.model import AssessorError
from assessor.model.engine import Engine
from assessor.ui.kit.widgets import STRETCH, column, field, form, label
from assessor.ui.lead.certificate import certificate_field

_NUMBERS = {
    "parallel": phrase("Requests at once"),
    "rate": phrase("Requests a second"),
    "timeout": phrase("Seconds for a reply"),
    "attempts": phrase("Attempts"),
    "page_size": phrase("Results on a page"),
    "reply_mb": phrase("Largest reply, in MB"),
}
_USUAL = Engine("")


class LimitsPane(QWidget):
    """An empty field means the usual value, which it shows in grey."""

    def __init__(self) -> None:
        super().__init__()
        self.numbers = {
            key: field(
                tr(name), f"{usual:g}" if (usual := getattr(_USUAL, key)) else tr("No limit")
            )
            for key, name in _NUMBERS.items()
        }
        self.ca_file, choosing = certificate_field()
        self.partial_if = field(tr("Sign of a partial reply"), tr("A path into the reply"))
        rows = form(
            *((f.accessibleName(), f) for f in (*self.numbers.values(), self.partial_if)),
            (self.ca_file.accessibleName(), choosing),
        )
        proxy = label(tr("The system's proxy settings apply."), "quiet", wrap=True)
        self.setLayout(column(rows, proxy, STRETCH))

    def show_engine(self, engine: Engine) -> None:
        for key, part in self.numbers.items():
            value = getattr(engine, key)
            part.setText("" if value == getattr(_USUAL, key) else f"{value:g}")
        self.ca_file.setText(engine.ca_file)
        self.partial_if.setText(engine.partial_if)

    def applied(self, engine: Engine) -> Engine:
        values: dict[str, Any] = {}
        for key, part in self.numbers.items():
            usual = getattr(_USUAL, key)
            try:
                values[key] = type(usual)(part.text().strip().replace(",", ".") or usual)
            except ValueError:
                cause = tr("“{name}” needs a number.", name=part.accessibleName())
                raise AssessorError(cause) from None
        ca_file, partial_if = self.ca_file.text().strip(), self.partial_if.text().strip()
        return replace(engine, ca_file=ca_file, partial_if=partial_if, **values)
