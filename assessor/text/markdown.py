"""Markdown as blocks and emphasis. The stored text stays its source, in which passages count.

It is read here, a line at a time, because Markdown libraries do not say where a word came from.
"""

import html
import re
from collections.abc import Iterator
from enum import Enum, auto
from html.entities import html5
from typing import NamedTuple

from assessor.model import Document
from assessor.text.blocks import CONTROLS, LONGEST, Block, lines_of, parts
from assessor.text.kinds import Kind
from assessor.text.wrapping import columns

_SAMPLE = 3000
_WRAPPED = 60  # columns of a line that runs on into the next
_SIGNS = re.compile(
    r"\A# \S.*\n|^#{2,6} \S|^```|^\|? *:?-{3,}:? *\|[ :|-]*-[ :|]*\r?$"
    r"|(?<![\w*])\*\*[^\s*][^*\n]{0,200}(?<=[^\s(,])\*\*(?![*a-zA-Z0-9])|\]\(https?://[^\s)]+\)",
    re.MULTILINE | re.ASCII,
)
_FENCE = re.compile(r"\s*(```|~~~)[^`]*$")
_RULE = re.compile(r" {0,3}([-*_=])(?: *\1){2,}$")
_UNDER_HEAD = re.compile(r"(?=.*\|)(?=.*-)[ :|-]+$")
_MARKERS = [
    (re.compile(r" {0,3}#{1,2} +"), Kind.HEADING),
    (re.compile(r" {0,3}#{3,6} +"), Kind.SUBHEADING),
    (re.compile(r"\s*[-*+] +"), Kind.BULLET),
    (re.compile(r"\s*(?=\d{1,3}[.)] )"), Kind.NUMBERED),
    (re.compile(r" {0,3}(?:> ?)+"), Kind.QUOTE),
]
_INLINE = re.compile(
    r"\\(?P<PLAIN>[!-/:-@\[-`{-~])"
    r"|(?P<entity>&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});|<br ?/?>)"
    r"|<(?P<address>https?://[^\s<>]+)>"
    r"|`(?P<CODE>[^`]+)`"
    r"|!?\[(?P<LINK>[^\[\]]+)\]\((?:[^()\s]|\([^()\s]*\))+(?: \"[^\"]*\")?\)"
    r"|(?<![a-zA-Z0-9])\*\*(?P<BOLD>[^\s*](?:.{0,500}?\S)?|\*[^*]+\*)\*\*(?!\*)"
    r"|(?<![a-zA-Z0-9_*])(?P<sign>[*_])(?P<ITALIC>[^\s*_](?:[^*_]*[^\s*_])?)(?P=sign)(?![a-zA-Z0-9_*])"
)


class Emphasis(Enum):
    PLAIN = auto()
    CODE = auto()
    LINK = auto()
    BOLD = auto()
    ITALIC = auto()


class Inline(NamedTuple):
    """The text without its markup, the index in the source of each character, and its spans."""

    text: str
    kept: list[int]
    spans: list[tuple[int, int, Emphasis]]


def is_markdown(document: Document) -> bool:
    if document.layout or document.original:
        return False
    is_named = document.doc_id.lower().endswith((".md", ".markdown"))
    return is_named or bool(_SIGNS.search(document.text[:_SAMPLE]))


def without_markup(text: str) -> str:
    lines = (text[block.start : block.end] for block in markdown_blocks(text))
    return " ".join(inline(line).text for line in lines)


def markdown_blocks(text: str) -> Iterator[Block]:
    return (part for block in _blocks(text) for part in parts(text, block))


def _blocks(text: str) -> Iterator[Block]:
    """A block is held back until the next line has shown whether it goes on, or heads a table."""
    held: Block | None = None
    fence, width = "", 0
    for line in lines_of(text):
        kind, found = held and held.kind, None
        opening = _FENCE.match(line.text)
        if opening and fence in ("", opening[1]):
            fence = "" if fence else opening[1]
        elif fence:
            found = Block(Kind.PREFORMATTED, line.start, line.end)
        elif held and "|" in text[held.start : held.end] and _UNDER_HEAD.match(line.text):
            held = held._replace(kind=Kind.FIRST_CELLS)
            continue
        elif held and kind is Kind.PARAGRAPH and re.fullmatch("={3,}|-{3,}", line.text):
            held = held._replace(kind=Kind.HEADING)
        elif line.text and not _RULE.match(line.text):
            found = _block_of(line.text, line.start, kind)
            runs_on = held and width > _WRAPPED and line.end - held.start < LONGEST
            if held and runs_on and found.kind is Kind.LINE and "|" not in line.text:
                held, width = held._replace(end=line.end), columns(line.text)
                continue
        if held:
            yield held
        held, width = found, columns(line.text)
    if held:
        yield held


def _block_of(line: str, start: int, before: Kind | None) -> Block:
    end = start + len(line)
    if before in (Kind.FIRST_CELLS, Kind.CELLS) and "|" in line:
        return Block(Kind.CELLS, start, end)
    for marker, kind in _MARKERS:
        if found := marker.match(line):
            return Block(kind, start + found.end(), end)
    follows = before in (Kind.PARAGRAPH, Kind.LINE, Kind.BULLET, Kind.NUMBERED)
    return Block(Kind.LINE if follows else Kind.PARAGRAPH, end - len(line.lstrip()), end)


def inline(words: str) -> Inline:
    kept: list[int] = []
    shown: list[str] = []
    spans: list[tuple[int, int, Emphasis]] = []

    def keep(start: int, end: int) -> None:
        kept.extend(range(start, end))
        shown.append(words[start:end])

    def read(start: int, end: int) -> None:
        for markup in _INLINE.finditer(words, start, end):
            keep(start, markup.start())
            name, first, start = markup.lastgroup or "", len(kept), markup.end()
            if name == "entity" and (characters := _characters(markup[0])):
                kept.extend([markup.start()] * len(characters))
                shown.append(characters)
            elif name in ("LINK", "BOLD", "ITALIC"):
                read(*markup.span(name))
            else:
                keep(*markup.span(name))
            if name != "entity":
                spans.append((first, len(kept), Emphasis["LINK" if name == "address" else name]))
        keep(start, end)

    read(0, len(words))
    return Inline("".join(shown), kept, spans)


def entity_end(source: str, at: int) -> int:
    """Where the character at this offset ends, which is later if an entity stands for it."""
    markup = _INLINE.match(source, at)
    return markup.end() if markup and markup["entity"] and _characters(markup[0]) else at + 1


def _characters(entity: str) -> str:
    """Empty for a name that HTML does not have. A block is one line, so a break is a blank."""
    if entity[1] != "#" and entity[0] == "&" and entity[1:] not in html5:
        return ""
    return CONTROLS.sub(" ", html.unescape(entity) or " ") if entity[0] == "&" else " "
