"""How a lead's screen opens: what it found and what to do next, key figures, and flags."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QFrame

from assessor.i18n import tr
from assessor.ui.kit.widgets import (
    STRETCH,
    Offer,
    button,
    column,
    label,
    offer_buttons,
    out_of,
    panel,
    progress_bar,
    refill,
    row,
)

_ROOM_BESIDE = 480  # for the sentence. With less, the buttons go under it.


class FindingCard(QFrame):
    """A finding in one sentence, what qualifies it, and buttons for the next thing to do."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "finding")
        self.sentence, self.detail = label(role="finding", wrap=True), label(wrap=True)
        self._buttons = row()
        words = column(self.sentence, self.detail, gap=3)
        self._whole = row((words, 1), self._buttons, gap=10)
        self._whole.setContentsMargins(16, 11, 14, 11)
        self.setLayout(self._whole)
        self.hide()

    def say(self, sentence: str, *offers: Offer, detail: str = "") -> None:
        """The first offer is the next thing to do. With no sentence, the card is not shown."""
        self.sentence.setText(sentence)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        refill(self._buttons, *offer_buttons(offers), STRETCH)
        self.setVisible(bool(sentence))
        self._arrange()

    def set_slim(self, is_slim: bool) -> None:
        """One line of ordinary text, for a screen that has no height to spare."""
        role, margin = ("", 2) if is_slim else ("finding", 11)
        if self.sentence.property("role") != role:
            self.sentence.setProperty("role", role)
            self.style().polish(self.sentence)
            self._whole.setContentsMargins(16, margin, 14, margin)

    def resizeEvent(self, event: object) -> None:
        self._arrange()

    def _arrange(self) -> None:
        fits = self.width() - self._buttons.sizeHint().width() >= _ROOM_BESIDE
        direction = self._whole.Direction
        self._whole.setDirection(direction.LeftToRight if fits else direction.TopToBottom)


class Tile(NamedTuple):
    name: str
    figure: str
    share: float | None = None  # from 0 to 1, shown as a bar under the figure

    @classmethod
    def of(cls, name: str, done: int, total: int) -> "Tile":
        return cls(name, out_of(done, total), done / (total or 1))


class Tiles(QFrame):
    """A few key figures side by side."""

    def __init__(self) -> None:
        super().__init__()
        self._row = row(gap=10)
        self.setLayout(self._row)

    def show_tiles(self, *tiles: Tile) -> None:
        refill(self._row, *((_tile(tile), 2 if tile.share is None else 3) for tile in tiles))


def _tile(tile: Tile) -> QFrame:
    bar = progress_bar(tile.name)
    bar.setValue(round(100 * (tile.share or 0)))
    keeps_room = bar.sizePolicy()  # so that the figures of all tiles stand on one line
    keeps_room.setRetainSizeWhenHidden(True)
    bar.setSizePolicy(keeps_room)
    if tile.share is None:
        bar.hide()
    name, figure = label(tile.name, "quiet", wrap=True), label(tile.figure, "figure")
    return panel(column(name, STRETCH, figure, bar, margin=10, gap=2), "card")


class Flags(QFrame):
    """What else needs attention: a line for each, with the buttons that lead to its remedy."""

    def __init__(self, at_first: int = 3) -> None:
        super().__init__()
        self._at_first = at_first
        self._lines = column(gap=0)
        self._flags: Sequence[tuple[str, Sequence[Offer]]] = ()
        self._shows_all = False
        self.setLayout(self._lines)
        self.hide()

    @property
    def texts(self) -> list[str]:
        return [text for text, _ in self._flags]

    def show_flags(self, flags: Sequence[tuple[str, Sequence[Offer]]]) -> None:
        self._flags = flags
        is_short = self._shows_all or len(flags) <= self._at_first + 1
        lines = [_flag(*flag) for flag in (flags if is_short else flags[: self._at_first])]
        if hidden := len(flags) - len(lines):
            more = button(tr("Show {n:,} more", n=hidden), self._show_all, "flat")
            lines.append(panel(row(12, more, STRETCH)))
        refill(self._lines, *lines)
        self.setVisible(bool(flags))

    def _show_all(self) -> None:
        self._shows_all = True
        self.show_flags(self._flags)


def _flag(text: str, offers: Sequence[Offer]) -> QFrame:
    buttons = (button(*offer, "flat") for offer in offers)
    line = row(label("⚑", "quiet"), (label(text, wrap=True), 1), *buttons)
    line.setContentsMargins(2, 1, 0, 1)
    return panel(line)
