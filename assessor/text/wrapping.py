"""Line breaks that only a fixed width put there, told from those that the writer meant."""

import re
from collections.abc import Sequence
from itertools import pairwise

from assessor.text.folding import HAN, HIRAGANA, KATAKANA

# Korean is left out: it has blanks between its words.
_UNSPACED = f"[{HAN}{HIRAGANA}{KATAKANA}\u3001\u3002\u3008-\u3011\u30fb\uff01-\uff9f]"
# The blanks that vanish when lines are joined: those around a break inside Chinese or Japanese.
SEAM = re.compile(rf"(?<={_UNSPACED})[ \t]*+[\r\n][ \t\r\n]*+(?={_UNSPACED})")

_WIDE = re.compile(f"{_UNSPACED}+")
_SENTENCE_END = re.compile(r"[.!?。！？؟][\"'”’」』)）]?$")
_LIST_ITEM = re.compile(r"\s*(?:[-*+–]\s|[•・●■◆]|\(?(?:\d{1,2}|[a-z])[.)]\s|\d{1,2}[、．])")
_COLUMN_GAP = re.compile(r"\S(?: {3,}|\t+)(?=\S)")
_RULE = re.compile(r"\s*[-=_*/+|]{20,}")
_FIRST_WORD = re.compile(rf"{_UNSPACED}|\S*")
_NARROWEST, _WIDER_THAN_VERSE, _WIDEST = 30, 60, 135


def unwrap(text: str) -> str:
    return text if text.isascii() else SEAM.sub("", text)


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-2:]))


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def columns(line: str) -> int:
    """The width of a line on a terminal; of a very long line, only that it is very long."""
    if line.isascii() or len(line) > _WIDEST:
        return len(line)
    return len(line) + sum(map(len, _WIDE.findall(line)))


def is_list_item(line: str) -> bool:
    return bool(_LIST_ITEM.match(line))


def is_tabular(line: str) -> bool:
    """Whether the line is a row of columns, or a rule, and so needs letters of one width."""
    if len(line) <= _WIDEST and _RULE.fullmatch(line):
        return True
    if len(line) > _WIDEST or not ("   " in line or "\t" in line):
        return False
    return len(_COLUMN_GAP.findall(line)) > 1


def soft_breaks(lines: Sequence[str]) -> list[bool]:
    """For each line but the last, whether it runs on into the next. No line is blank."""
    width = max((n for n in map(columns, lines) if n <= _WIDEST), default=0)
    breaks = list(pairwise(lines))
    full = [width >= _NARROWEST and _is_full(line, after, width) for line, after in breaks]
    in_mid_sentence = sum(
        _is_mid_sentence(line, after, width)
        for (line, after), is_full in zip(breaks, full, strict=True)
        if is_full
    )
    return full if 3 * in_mid_sentence >= sum(full) else [False] * len(full)


def _is_full(line: str, after: str, width: int) -> bool:
    """Whether the first word of the line `after` would hardly have fitted on `line`."""
    if max(columns(line), columns(after)) > _WIDEST or is_tabular(line) or is_tabular(after):
        return False
    if is_list_item(after):
        return False
    if indent(after) > indent(line) and ends_sentence(line):
        return False
    word = _FIRST_WORD.findall(after.lstrip()[:30])[0]
    return columns(line) + len(word) >= width * (0.6 if word.islower() else 0.85)


def _is_mid_sentence(line: str, after: str, width: int) -> bool:
    """Verse and lists begin their lines with a capital, or end them with a stop."""
    first = after.lstrip()[0]
    if first.islower():
        return not ends_sentence(line)
    return line[-1].isalnum() and (width >= _WIDER_THAN_VERSE or bool(_WIDE.match(first)))
