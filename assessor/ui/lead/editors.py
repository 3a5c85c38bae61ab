"""Where the lead writes the scale and the guidelines, and makes the project's settings."""

from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from assessor.campaign import projects
from assessor.campaign.copies import say_how_many_copies
from assessor.campaign.projects import Project
from assessor.formats.scales import read_scale
from assessor.i18n import tr
from assessor.model import AssessorError, Grade, Monitor, Scale
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.dialogs import Dialog
from assessor.ui.kit.widgets import (
    STRETCH,
    Choice,
    check,
    column,
    field,
    form,
    label,
    row,
    text_box,
)


class ScaleEditor(QWidget):
    def __init__(self, scale: Scale, guidelines: str, *, frozen: bool = False) -> None:
        super().__init__()
        self.values = field(tr("Grades"), "0-3")
        self.values.setEnabled(not frozen)
        self.values.editingFinished.connect(self._regrade)
        self._hint = (
            tr("Judging has begun, so only the wording can change.")
            if frozen
            else tr("0-1 for binary; a range such as 0-3; or a list such as 0,1,3.")
        )
        self.remark = label(self._hint, "quiet", wrap=True)
        self.threshold = Choice(tr("Relevant from"))
        self.words = QTableWidget(0, 2)
        self.words.setTabKeyNavigation(False)
        self.words.setAccessibleName(tr("Grades"))
        self.words.setHorizontalHeaderLabels([tr("Name"), tr("Definition")])
        self.words.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.words.setColumnWidth(0, 150)
        self.guidelines = text_box(tr("Guidelines"), guidelines)
        self.guidelines.setPlaceholderText(
            tr("What assessors should know. They see it beside every topic.")
        )
        top = form(
            (tr("Grades"), row(self.values, (self.remark, 1))),
            (tr("Relevant from"), self.threshold),
        )
        self.setLayout(column(top, (self.words, 3), label(tr("Guidelines")), (self.guidelines, 2)))
        self.show_scale(scale)

    def scale(self) -> Scale:
        self._take_values()
        self.words.setCurrentCell(-1, -1)  # which ends an edit under way

        def text(line: int, place: int, stored: str) -> str:
            cell = self.words.item(line, place)
            typed = cell.text().strip() if cell else ""
            return stored if typed == tr(stored) else typed  # the usual words stay translatable

        grades = (
            Grade(g.value, text(n, 0, g.name), text(n, 1, g.definition))
            for n, g in enumerate(self._scale.grades)
        )
        return Scale(tuple(grades), self.threshold.value)

    def _take_values(self) -> None:
        if self.values.text().strip() != str(self._scale):
            scale = read_scale(self.values.text().strip(), None)[0]
            self.show_scale(self._scale if scale.values == self._scale.values else scale)

    def _regrade(self) -> None:
        try:
            self._take_values()
            self.remark.setText(self._hint)
        except AssessorError as error:
            self.remark.setText(str(error))

    def show_scale(self, scale: Scale) -> None:
        self._scale = scale
        self.values.setText(str(scale))
        possible = sorted({*(v for v in scale.values if v > 0), scale.relevant_from})
        self.threshold.offer((value, scale.name_of(value)) for value in possible)
        self.threshold.choose(scale.relevant_from)
        self.words.setRowCount(len(scale.grades))
        self.words.setVerticalHeaderLabels([str(value) for value in scale.values])
        for line, grade in enumerate(scale.grades):
            self.words.setItem(line, 0, QTableWidgetItem(tr(grade.name)))
            self.words.setItem(line, 1, QTableWidgetItem(tr(grade.definition)))


def edit_settings(parent: QWidget, access: FileAccess) -> None:
    access.when_readable(lambda: _offer_settings(parent, access))


def _offer_settings(parent: QWidget, access: FileAccess) -> None:
    stored = projects.settings_of(access.db)
    name = field(tr("Name"))
    name.setText(stored.name)
    editor = ScaleEditor(
        stored.scale, stored.guidelines, frozen=projects.scale_is_frozen(access.db)
    )
    fonts = Choice(
        tr("Fonts"),
        [
            ("", tr("By each document's language")),
            ("zh-Hans", "简体中文"),
            ("zh-Hant", "繁體中文"),
            ("ja", "日本語"),
        ],
    )
    fonts.choose(stored.language)
    copies = check(tr("Judge identical documents once"))
    copies.setChecked(stored.group_copies)

    def save() -> None:
        scale, group = editor.scale(), copies.isChecked()
        values = {
            "name": name.text().strip() or stored.name,
            "guidelines": editor.guidelines.toPlainText().strip(),
            "language": fonts.value,
        }

        def task(db: Project, monitor: Monitor) -> None:
            projects.change(db, scale=scale, group_copies=group, **values)
            if group and not stored.group_copies:
                say_how_many_copies(db, monitor)

        dialog.finish(access, task)

    body = column(
        form((tr("Name"), name)), (editor, 1), form((tr("Fonts"), row(fonts, STRETCH, copies)))
    )
    dialog = Dialog(parent, tr("Scale and guidelines"), body, (tr("Save"), save))
    dialog.resize(700, 560)
    dialog.open()
