"""A document as blocks to show, found lazily, so that a huge one opens as fast as a small one."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from assessor.model import Document
from assessor.text.kinds import Kind
from assessor.text.wrapping import (
    SEAM,
    columns,
    ends_sentence,
    indent,
    is_list_item,
    is_tabular,
    soft_breaks,
    unwrap,
)

LONGEST = 2000
TABLE_ROWS = Kind.FIRST_CELLS, Kind.CELLS
_KINDS = {kind.value: kind for kind in Kind}
_LINES_AT_ONCE = 40
_LONG_LINE = 80
_PLACES_TO_CUT = [
    re.compile(rf".*{end}", re.S) for end in (r"(?:[.!?]\s|[。！？])", r"\s", r"\w(?=\w)")
]
# Controls have no shape, and Qt would start a new block at some of them.
_CONTROL = r"\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ufdd0\ufdd1\ufffc"
CONTROLS = re.compile(f"[{_CONTROL}]")
_GAP = re.compile(rf"(?<=[^ \t])[ \t{_CONTROL}]{{2,}}|[{_CONTROL}]")


class Block(NamedTuple):
    kind: Kind
    start: int
    end: int


class Line(NamedTuple):
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def blocks(document: Document) -> Iterator[Block]:
    text = document.text
    if document.layout:
        lines = zip(document.layout, lines_of(text), strict=False)
        whole = (
            Block(_KINDS.get(letter, Kind.PARAGRAPH), line.start, line.end)
            for letter, line in lines
        )
        return (part for block in whole for part in parts(text, block))
    return (part for block in _plain_blocks(text) for part in parts(text, block))


def source_blocks(source: str) -> Iterator[Block]:
    """Every line as it stands."""
    for line in lines_of(source):
        yield from parts(source, Block(Kind.PREFORMATTED, line.start, line.end))


def parts(text: str, block: Block) -> Iterator[Block]:
    """A block in parts that are quick to lay out, cut after a sentence where there is one."""
    kind, start, end = block
    while end - start > LONGEST and kind not in TABLE_ROWS:
        window = start + LONGEST // 2, start + LONGEST
        places = filter(None, (place.match(text, *window) for place in _PLACES_TO_CUT))
        cut = next((place.end() for place in places), window[1])
        yield Block(kind, start, cut)
        start = cut
        if kind in (Kind.BULLET, Kind.NUMBERED):
            kind = Kind.LINE
    yield Block(kind, start, end)


def shown(text: str, block: Block) -> str:
    """The words of a block on one line."""
    words = text[block.start : block.end]
    if block.kind is Kind.PREFORMATTED:
        return CONTROLS.sub(" ", words)
    if words.isprintable() and "  " not in words and "\ufffc" not in words:
        return words
    return _GAP.sub(" ", unwrap(words))


def origins(text: str, block: Block) -> list[int]:
    """The offset in `text` of each character that `shown` gives."""
    offsets = list(range(block.start, block.end))
    if block.kind is not Kind.PREFORMATTED:
        words = text[block.start : block.end]
        for seam in reversed(list(SEAM.finditer(words))):
            del offsets[seam.start() : seam.end()]
        for gap in reversed(list(_GAP.finditer(unwrap(words)))):
            del offsets[gap.start() + 1 : gap.end()]
    return offsets


def lines_of(text: str) -> Iterator[Line]:
    # Sogou's collections end a paragraph with the private character U+E40C.
    newline = next((end for end in "\n\r\ue40c" if end in text), "\n")
    start = 0
    while start < len(text):
        end = text.find(newline, start)
        end = len(text) if end < 0 else end
        yield Line(start, text[start:end].rstrip())
        start = end + 1


def _plain_blocks(text: str) -> Iterator[Block]:
    for has_words, lines in groupby(lines_of(text), lambda line: bool(line.text)):
        if has_words:
            yield from _stanza(lines)


def _stanza(lines: Iterator[Line]) -> Iterator[Block]:
    """The blocks of the lines between two blank ones."""
    kind = Kind.PARAGRAPH
    first = None
    for line, runs_on, margin in _with_breaks(lines):
        first = first or line
        length = line.end - first.start
        if runs_on and length < LONGEST * (0.6 if ends_sentence(line.text) else 0.9):
            continue
        is_prose = first is not line or columns(line.text) > _LONG_LINE
        if first is line and is_tabular(line.text):
            yield Block(Kind.PREFORMATTED, line.start, line.end)
        elif is_list_item(first.text):
            yield Block(Kind.NUMBERED, first.start + indent(first.text), line.end)
        elif is_prose:
            yield Block(Kind.PARAGRAPH, first.start + indent(first.text), line.end)
        else:
            yield Block(kind, line.start + margin, line.end)
        kind = Kind.PARAGRAPH if is_prose else Kind.LINE
        first = None


def _with_breaks(lines: Iterator[Line]) -> Iterator[tuple[Line, bool, int]]:
    """Each line, whether it runs on into the next, and the indent common to its neighbours."""
    batch = [next(lines)]
    margin = indent(batch[0].text)
    while more := list(islice(lines, _LINES_AT_ONCE)):
        batch = [batch[-1], *more]
        texts = [line.text for line in batch]
        margin = min(map(indent, texts))
        for line, runs_on in zip(batch, soft_breaks(texts), strict=False):
            yield line, runs_on, margin
    yield batch[-1], False, margin
