"""Labels, buttons and layouts. Whatever text they are given stays text."""

import html
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSignalBlocker, QStringListModel, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from assessor.i18n import tr

Slot = Callable[[], object]
Offer = tuple[str, Slot]  # a button's text, and what it does
STRETCH = None
# A widget or layout, one with its share of the spare room, a gap in pixels, or STRETCH
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    if wrap:
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return made


def steady(made: QLabel) -> QLabel:
    """A one-line label that changes often: its text never moves its neighbours."""
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return made


def shortened(text: str, most: int, *, keep_end: int = 0) -> str:
    if len(text) <= most:
        return text
    return f"{text[: most - 1 - keep_end]}…{text[len(text) - keep_end :]}"


def out_of(done: int, total: int) -> str:
    return tr("{done:,} of {total:,}", done=done, total=total)


def literal(text: str) -> str:
    """For a button or menu, where & would mark a key."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """For a tool tip, which would take markup."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text[:2000])}</p>" if text else ""


def button(text: str, slot: Slot, role: str = "") -> QPushButton:
    made = QPushButton(literal(text))
    made.setProperty("role", role)
    made.setAutoDefault(True)  # Enter presses it, since Space turns the page
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: slot())
    return made


def offer_buttons(offers: Iterable[Offer]) -> list[QPushButton]:
    """The first is the primary one."""
    return [button(text, slot, "" if n else "primary") for n, (text, slot) in enumerate(offers)]


def menu_button(text: str, menu: QMenu) -> QPushButton:
    made = button(text, lambda: None)
    made.setMenu(menu)
    return made


def check(text: str, slot: Slot | None = None) -> QCheckBox:
    made = QCheckBox(text)
    if slot:
        made.clicked.connect(lambda: slot())
    return made


def field(name: str, placeholder: str = "") -> QLineEdit:
    made = QLineEdit()
    made.setAccessibleName(name)
    made.setPlaceholderText(placeholder)
    return made


def text_box(name: str, text: str = "") -> QPlainTextEdit:
    made = QPlainTextEdit(text)
    made.setAccessibleName(name)
    made.setTabChangesFocus(True)
    return made


def number(name: str, low: int, high: int, value: int, *, at_low: str = "") -> QSpinBox:
    made = QSpinBox(minimum=low, maximum=high, value=value)
    made.setSpecialValueText(at_low)
    made.setAccessibleName(name)
    made.setKeyboardTracking(False)
    return made


def progress_bar(name: str) -> QProgressBar:
    made = QProgressBar(textVisible=False)
    made.setAccessibleName(name)
    return made


class Choice(QComboBox):
    """A drop-down list of values under their names. `slot` hears only what the user chooses."""

    def __init__(
        self, name: str, options: Iterable[tuple[Any, str]] = (), slot: Slot | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._values: list[Any] = []
        self._names = QStringListModel(self)  # the usual model takes long to make 100,000 items
        self.setModel(self._names)
        self.offer(options)
        if slot:
            self.activated.connect(lambda: slot())

    def offer(self, options: Iterable[tuple[Any, str]]) -> None:
        """Replace the options, and keep the choice if it is still among them."""
        pairs, chosen = list(options), self.value
        if pairs == list(zip(self._values, self._names.stringList(), strict=True)):
            return  # its list may be open
        with QSignalBlocker(self):
            self._values = [value for value, _ in pairs]
            self._names.setStringList([name for _, name in pairs])
            self.setCurrentIndex(0 if pairs else -1)
        self.choose(chosen)

    def choose(self, value: Any) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None

    def narrow(self, characters: int) -> "Choice":
        """Let long names be cut short, so that they do not widen the window."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(characters)
        return self


def row(*parts: Part, margin: int = 0, gap: int = 8) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, gap)


def column(*parts: Part, margin: int = 0, gap: int = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, gap)


def centred(card: QWidget) -> QBoxLayout:
    """A card alone on its screen, a little above the middle."""
    return column(STRETCH, row(STRETCH, card, STRETCH), STRETCH, STRETCH)


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    made = QFormLayout()
    made.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, part in rows:
        made.addRow(name, part)
    return made


def panel(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def scrolling(layout: QLayout, name: str) -> QScrollArea:
    made = QScrollArea(widgetResizable=True)
    made.setAccessibleName(name)
    made.setFrameShape(QFrame.Shape.NoFrame)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setWidget(panel(layout))
    return made


def captioned(caption: str, part: QWidget | QLayout, *tools: Part) -> QBoxLayout:
    """A picture or a table under a line that says what it shows."""
    return column(row((label(caption, "caption", wrap=True), 1), *tools), (part, 1), gap=4)


def tabs(*pages: tuple[str, QWidget | QLayout]) -> QTabWidget:
    made = QTabWidget()
    for name, page in pages:
        made.addTab(page if isinstance(page, QWidget) else panel(page), name)
    return made


def refill(layout: QBoxLayout, *parts: Part) -> None:
    """Replace the widgets of a layout."""
    while taken := layout.takeAt(0):
        if widget := taken.widget():
            widget.hide()
            widget.deleteLater()
    _add(layout, parts)


def _filled(layout: QBoxLayout, parts: Iterable[Part], margin: int, gap: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    _add(layout, parts)
    return layout


def _add(layout: QBoxLayout, parts: Iterable[Part]) -> None:
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(part)
        else:
            thing, share = part if isinstance(part, tuple) else (part, 0)
            if isinstance(thing, QWidget):
                layout.addWidget(thing, share)
            else:
                layout.addLayout(thing, share)
