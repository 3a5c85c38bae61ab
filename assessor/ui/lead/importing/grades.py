"""Translating a file's grades: each one that it has, beside the project's grade for it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from assessor.formats.options import parse_grade_map
from assessor.i18n import tr
from assessor.model import AssessorError, Scale, natural_order
from assessor.ui.kit.widgets import (
    STRETCH,
    Choice,
    column,
    field,
    label,
    panel,
    refill,
    row,
    scrolling,
    shortened,
)

_MOST_GRADES, _IN_A_COLUMN = 15, 5


class GradeMap(QWidget):
    def __init__(self, scale: Scale, change: Callable[[Mapping[str, int]], object]) -> None:
        super().__init__()
        self._scale, self._change = scale, change
        self._map: Mapping[str, int] = {}
        self.choices: dict[str, Choice] = {}
        self.typed = field(tr("Translate grades"), tr("Translate grades: 1=3,2=2"))
        self.typed.editingFinished.connect(self.take_typed)
        self.fault = label(wrap=True)
        self._grid = column()
        about = label(tr("The file's grades, and what each becomes in this project."), "quiet")
        body = column(about, self._grid, self.typed, self.fault, STRETCH)
        self.setLayout(column(scrolling(body, tr("Grades"))))

    def show_map(self, grades: Sequence[str], grade_map: Mapping[str, int]) -> None:
        words = sorted(grades[:_MOST_GRADES], key=natural_order)
        if words != list(self.choices):
            self._lay_out(words)
        self._map = grade_map
        for word, choice in self.choices.items():
            choice.choose(grade_map.get(word))
        if not (self.typed.isModified() and self.typed.hasFocus()):
            self.typed.setText(",".join(f"{old}={new}" for old, new in grade_map.items()))
            self.fault.clear()

    def take_typed(self) -> bool:
        """Whether the field is empty or valid."""
        if self.typed.isModified():
            try:
                typed = parse_grade_map(self.typed.text())
            except AssessorError as error:
                self.fault.setText(f"⚠ {error}")
                return False
            self.typed.setModified(False)
            self._change(typed)
        return True

    def _lay_out(self, words: Sequence[str]) -> None:
        options: list[tuple[int | None, str]] = [(None, tr("As it is"))]
        options += [(value, self._scale.name_of(value)) for value in self._scale.values]
        self.choices = {w: Choice(w, options, partial(self._choose, w)).narrow(12) for w in words}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for place, (word, choice) in enumerate(self.choices.items()):
            across, down = divmod(place, _IN_A_COLUMN)
            grid.addWidget(label(f"{shortened(word, 20)}  →"), down, 2 * across)
            grid.addWidget(choice, down, 2 * across + 1)
        refill(self._grid, panel(row(grid, STRETCH)))

    def _choose(self, word: str) -> None:
        others = {old: new for old, new in self._map.items() if old != word}
        grade = self.choices[word].value
        self._change(others if grade is None else others | {word: grade})
