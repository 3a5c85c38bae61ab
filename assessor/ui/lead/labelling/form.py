"""Which model is asked, with which prompt, and how hard its server is pressed."""

from pathlib import Path

from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QWidget

from assessor.campaign.labelling.plan import LabelRequest
from assessor.i18n import tr
from assessor.model.model_answer import LONGEST, MOST_AT_ONCE, SHORTEST, ModelServer
from assessor.text.addresses import origin_of
from assessor.text.prompts import USUAL_PROMPT
from assessor.ui.kit.widgets import (
    STRETCH,
    button,
    column,
    field,
    form,
    label,
    number,
    row,
    scrolling,
    tabs,
    text_box,
)
from assessor.ui.lead.certificate import certificate_field


class ModelForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.address = field(tr("Address"), "http://127.0.0.1:8080/v1")
        self.model = field(tr("Model"), tr("As its server names it"))
        self.key = field(tr("Key"), tr("None, or the one kept for this host"))
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.name = field(tr("Name its labels"))
        self.top = number(tr("Depth"), 1, 100_000, 10)
        self.prompt = text_box(tr("Prompt"), USUAL_PROMPT)
        self._key_is_for = ""
        self.key.textEdited.connect(self._note_host_of_key)
        self.address.editingFinished.connect(self._keep_key_to_its_host)
        self.model.textChanged.connect(self.name.setPlaceholderText)

        rows = [(f.accessibleName(), f) for f in (self.address, self.model, self.key)]
        naming = row((self.name, 1), label(tr("Depth")), self.top)
        hint = tr("Names in braces are filled in. Hidden fields are never sent.")
        reset = button(tr("Reset"), lambda: self.prompt.setPlainText(USUAL_PROMPT), "flat")
        prompt = column((self.prompt, 1), row((label(hint, "quiet", wrap=True), 1), reset))
        self.pages = tabs((tr("Prompt"), prompt), (tr("Limits"), self._limits()))
        self.setLayout(column(form(*rows, (tr("Name its labels"), naming)), (self.pages, 1)))

    def _limits(self) -> QWidget:
        self.longest = number(tr("Tokens of a document"), SHORTEST, 10_000_000, LONGEST)
        self.parallel = number(tr("Requests at once"), 1, MOST_AT_ONCE, ModelServer.parallel)
        self.rate = QDoubleSpinBox(maximum=10_000)
        self.rate.setSpecialValueText(tr("No limit"))
        self.rate.setAccessibleName(tr("Requests a second"))
        self.timeout = number(tr("Seconds for a reply"), 1, 86_400, ModelServer.timeout)
        self.variable = field(tr("Variable with the key"))
        self.ca_file, choosing = certificate_field()
        parts = self.longest, self.parallel, self.rate, self.timeout, self.variable
        rows = form(*((p.accessibleName(), p) for p in parts), (tr("Certificate file"), choosing))
        return scrolling(column(rows, STRETCH, margin=6), tr("Limits"))

    def show_request(self, request: LabelRequest) -> None:
        """Without its key, which is found again by the host."""
        server = request.server
        self.address.setText(server.url)
        self.model.setText(server.model)
        self.name.setText(request.name if request.name != server.model else "")
        self.ca_file.setText(str(server.ca_file or ""))
        self.prompt.setPlainText(request.prompt or USUAL_PROMPT)
        self.top.setValue(request.depth)
        self.longest.setValue(request.longest)
        self.parallel.setValue(server.parallel)
        self.rate.setValue(server.rate)
        self.timeout.setValue(server.timeout)
        self._keep_key_to_its_host()

    def request(self) -> LabelRequest:
        self._keep_key_to_its_host()
        model, ca_file = self.model.text().strip(), self.ca_file.text().strip()
        server = ModelServer(
            self.address.text().strip(),
            model,
            self.key.text().strip(),
            self.parallel.value(),
            self.rate.value(),
            self.timeout.value(),
            Path(ca_file) if ca_file else None,
        )
        name = self.name.text().strip() or model
        # Unlike toPlainText, this keeps a non-breaking space, so a kept prompt stays the same.
        prompt = self.prompt.document().toRawText().replace("\u2029", "\n")
        return LabelRequest(name, server, self.top.value(), prompt, self.longest.value())

    def _note_host_of_key(self) -> None:
        self._key_is_for = origin_of(self.address.text().strip())

    def _keep_key_to_its_host(self) -> None:
        if origin := origin_of(self.address.text().strip()):
            if self._key_is_for not in ("", origin):
                self.key.clear()
                self.variable.clear()
            self._key_is_for = origin
