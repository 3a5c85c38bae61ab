"""A piece of text as it is shown, and the way back from it to stored offsets."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate

from assessor.model import Document
from assessor.text.blocks import Block, origins, shown
from assessor.text.cards import card_of
from assessor.text.kinds import Kind
from assessor.text.markdown import Inline, entity_end, inline
from assessor.ui.reader.tables import Grid


class Role(Enum):
    TITLE = auto()
    DETAILS = auto()
    FIELD = auto()
    ADDRESS = auto()
    BODY = auto()
    SOURCE = auto()
    FOLDED_MENU = auto()
    NOTICE = auto()
    AFTER_TABLE = auto()


@dataclass
class Piece:
    """One paragraph on screen: a block of the string `whole`. Qt counts it in UTF-16 units."""

    role: Role
    whole: str
    block: Block
    is_markdown: bool = False
    opens: Grid | None = None  # the table whose first cell it is
    figure: bytes = b""

    @cached_property
    def text(self) -> str:
        return self.inline.text if self.inline else shown(self.whole, self.block)

    @cached_property
    def inline(self) -> Inline | None:
        """None unless it has Markdown's markup."""
        if not self.is_markdown or self.block.kind is Kind.PREFORMATTED:
            return None
        found = inline(words := shown(self.whole, self.block))
        return found if found.text != words else None

    def unit_of(self, index: int) -> int:
        """Qt's position, within the piece, of this index into `text`."""
        return index if self._units is None else self._units[index]

    def whole_unit(self, unit: int) -> int:
        """The first position from this one on that does not split a character."""
        return unit if self._units is None else self._units[bisect_left(self._units, unit)]

    def origins(self) -> list[int]:
        """The stored offset of each character of `text`."""
        offsets = origins(self.whole, self.block)
        return [offsets[i] for i in self.inline.kept] if self.inline else offsets

    def stored(self, start: int, end: int) -> list[int]:
        """The stored offsets of the characters between two of Qt's positions."""
        units = self._units or range(len(self.text) + 1)
        offsets = self.origins()[bisect_left(units, start) : bisect_left(units, end)]
        if offsets and self.inline:  # a passage ends after `&eacute;`, and not within it
            offsets += range(offsets[-1] + 1, entity_end(self.whole, offsets[-1]))
        return offsets

    @cached_property
    def _units(self) -> list[int] | None:
        if len(self.text.encode("utf-16-le", "surrogatepass")) == 2 * len(self.text):
            return None
        return list(accumulate((1 + (c > "\uffff") for c in self.text), initial=0))


def field_lines(document: Document) -> list[str]:
    """A card's fields, each as its label, a tab and its value."""
    return [f"{label}\t{value}" for label, value in card_of(document).fields]
