"""What every screen with a document has: the reader with its keys, and the topic beside it."""

import re

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from assessor.i18n import tr
from assessor.model import Topic
from assessor.ui import preferences
from assessor.ui.actions import bind
from assessor.ui.fonts import font_for
from assessor.ui.kit.widgets import Part, column, label, refill
from assessor.ui.reader import Reader

_POINTS, _SMALLEST, _LARGEST = 12.0, 8.0, 32.0
_SHORT = 25  # characters of a field that needs no heading of its own
_LONG_WORD = re.compile(r"[!-~]{20}(?=[!-~])")  # a label would cut it off, not break it


def text_size() -> float:
    return float(preferences.recall("text_size", _POINTS))


class KeyedReader(Reader):
    resized_text = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.set_text_size(text_size())

    def bind_keys(self, screen: QWidget) -> list[QAction]:
        return [
            bind(screen, "page_down", self.page_down),
            bind(screen, "page_up", self.page_up),
            bind(screen, "find", self.open_find),
            bind(screen, "next_mark", self.next_mark),
            bind(screen, "previous_mark", self.previous_mark),
            bind(screen, "source", self.toggle_source),
            bind(screen, "original", self.original.open_original),
            bind(screen, "larger", lambda: self._resize_text(1)),
            bind(screen, "smaller", lambda: self._resize_text(-1)),
        ]

    def _resize_text(self, by: int) -> None:
        if self.current.zoom(by):
            return
        preferences.remember("text_size", min(max(text_size() + by, _SMALLEST), _LARGEST))
        self.set_text_size(text_size())
        self.resized_text.emit()


class Statement(QFrame):
    """A topic's title, description, narrative and further fields, in its language's font."""

    def __init__(self) -> None:
        super().__init__()
        self._column = column(gap=3)
        self.setLayout(self._column)
        self._shown: object = None

    def show_topic(self, topic: Topic, language: str = "") -> None:
        points = text_size() - 1.5
        if self._shown == (topic, language, points):
            return
        self._shown = topic, language, points
        font = font_for(f"{topic.title} {topic.description} {topic.narrative}", points, language)

        def words(text: str) -> QLabel:
            made = label(_LONG_WORD.sub("\\g<0>\u200b", text), wrap=True)
            made.setFont(font)
            made.setMinimumWidth(1)  # a long address must not widen the pane
            return made

        parts: list[Part] = []
        named = (tr("Description"), topic.description), (tr("Narrative"), topic.narrative)
        short = {name: text for name, text in topic.fields.items() if 0 < len(text) < _SHORT}
        for name, text in (*named, *(f for f in topic.fields.items() if f[0] not in short)):
            parts += [10, label(name, "caption"), words(text)] if text.strip() else []
        if short:
            line = " · ".join(f"{name}: {text}" for name, text in short.items())
            parts += [10, label(line, "quiet", wrap=True)]
        font.setBold(True)
        font.setPointSizeF(points + (2 if len(topic.title) < 100 else 0))
        refill(self._column, *([words(topic.title)] if topic.title else []), *parts)
