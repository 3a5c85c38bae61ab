"""Every action and its keys, declared once. The menus and the F1 list are made from this."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from assessor.i18n import phrase, tr
from assessor.model import Scale


class Action(NamedTuple):
    text: str
    keys: tuple[str, ...] = ()
    repeats: bool = False  # while its key is held


ACTIONS = {
    "undo": Action(phrase("Undo"), ("Ctrl+Z",)),
    "redo": Action(phrase("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
    "previous": Action(phrase("Previous item"), ("Left",), repeats=True),
    "next": Action(phrase("Next item"), ("Right",), repeats=True),
    "unjudged": Action(phrase("Next unjudged item"), ("U",)),
    "later": Action(phrase("Later"), ("L",)),
    "cannot": Action(phrase("Cannot judge"), ("X",)),
    "note": Action(phrase("Note"), ("N",)),
    "mark": Action(phrase("Mark or unmark the selected passage"), ("M",)),
    "topic": Action(phrase("Choose a topic"), ("T",)),
    "terms": Action(phrase("Edit my terms"), ("K",)),
    "guidelines": Action(phrase("Guidelines and grades"), ("G",)),
    "filter": Action(phrase("Filter the list"), ("Ctrl+L",)),
    "search": Action(phrase("Search the collection"), ("Ctrl+K",)),
    "auto_advance": Action(phrase("Advance after each grade"), ("Ctrl+Shift+A",)),
    "grid": Action(phrase("Short results as a grid"), ("V",)),
    "page_down": Action(phrase("Page down"), ("Space",), repeats=True),
    "page_up": Action(phrase("Page up"), ("Shift+Space",), repeats=True),
    "find": Action(phrase("Find in the document"), ("Ctrl+F",)),
    "next_mark": Action(phrase("Next match or marked term"), ("F3",), repeats=True),
    "previous_mark": Action(phrase("Previous match or marked term"), ("Shift+F3",), repeats=True),
    "source": Action(phrase("Show the source, or a PDF's plain text"), ("Ctrl+U",)),
    "original": Action(phrase("Open the original"), ("Ctrl+Shift+O",)),
    "larger": Action(phrase("Larger text"), ("Ctrl++", "Ctrl+="), repeats=True),
    "smaller": Action(phrase("Smaller text"), ("Ctrl+-",), repeats=True),
    "new": Action(phrase("New project…"), ("Ctrl+N",)),
    "open": Action(phrase("Open…"), ("Ctrl+O",)),
    "add": Action(phrase("Add files…"), ("Ctrl+I",)),
    "engines": Action(phrase("Search engines…")),
    "fetch": Action(phrase("Fetch again"), ("F5",)),
    "label": Action(phrase("Ask a model…")),
    "send": Action(phrase("Send my work…"), ("Ctrl+S",)),
    "drop_folder": Action(phrase("Drop folder…")),
    "save_copy": Action(phrase("Save a copy…")),
    "check": Action(phrase("Check this file")),
    "restore": Action(phrase("Restore…")),
    "close": Action(phrase("Close"), ("Ctrl+W",)),
    "quit": Action(phrase("Quit"), ("Ctrl+Q",)),
    "guide": Action(phrase("Assessor's guide"), ("Shift+F1",)),
    "keys": Action(phrase("All keys"), ("F1",)),
    "about": Action(phrase("About Assessor")),
}
SPARE_KEYS = "QWERYIOPASDF"


def bind(owner: QWidget, name: str, slot: Callable[[], object]) -> QAction:
    """The action works while `owner` is showing, unless a text field takes the key."""
    text, keys, repeats = ACTIONS[name]
    action = on_keys(owner, keys, slot)
    action.setText(tr(text))
    action.setObjectName(name)
    action.setAutoRepeat(repeats)
    return action


def on_keys(owner: QWidget, keys: tuple[str, ...], slot: Callable[[], object]) -> QAction:
    action = QAction(owner)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: slot())
    owner.addAction(action)
    return action


def digit_keys(digit: int) -> tuple[str, ...]:
    """Also with Shift, as on AZERTY, and on the keypad."""
    return f"{digit}", f"Shift+{digit}", f"Num+{digit}"


def grade_keys(scale: Scale) -> dict[int, tuple[str, ...]]:
    """A grade from 0 to 9 is its own key. Any other gets a spare letter."""
    spare = iter(SPARE_KEYS)
    return {v: digit_keys(v) if 0 <= v <= 9 else (next(spare),) for v in scale.values}


def all_keys() -> list[tuple[str, str]]:
    def native(key: str) -> str:
        return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)

    return [
        ("0–9", tr("Grade, save, and show the next unjudged item")),
        *((native(action.keys[0]), tr(action.text)) for action in ACTIONS.values() if action.keys),
        (native("Shift+Right"), tr("Select text, with any arrow key")),
        (native("Ctrl+Right"), tr("Move the place where a selection starts")),
        (native("Esc"), tr("Leave a note or a field, saved")),
        (f"{native('Ctrl+1')}–9, 0", tr("Go to one of the lead's screens")),
    ]
