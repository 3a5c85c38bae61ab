"""One spelling for text that differs only in width, case or Simplified and Traditional form."""

import unicodedata
from functools import cache, cached_property

from opencc import OpenCC

HAN = "\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
HIRAGANA = "\u3041-\u3096\u309d\u309e"
KATAKANA = "\u30a1-\u30fa\u30fc-\u30fe"
HANGUL = "\uac00-\ud7a3"
CJK = HAN + HIRAGANA + KATAKANA + HANGUL

_FIRST_HAN = 0x3400
# Soft hyphen, joiners and variation selectors: none of them makes a word another word.
_INVISIBLE = [
    0xAD,
    0x200C,
    0x200D,
    0x2060,
    0xFEFF,
    *range(0xFE00, 0xFE10),
    *range(0xE0100, 0xE01F0),
]


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def simplified(text: str) -> str:
    return str(_simplifier().convert(text))


class _Characters(dict[int, str]):
    """Simplifies a character at a time, so that a word folds alike alone and in a sentence."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if code >= _FIRST_HAN and character.isalpha():
            character = simplified(simplified(character))
        self[code] = character
        return character


_CHARACTERS = _Characters(dict.fromkeys(_INVISIBLE, "") | {ord("’"): "'"})


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", text).casefold().translate(_CHARACTERS)


@cache
def _joins(character: str) -> bool:
    """Whether normalising may merge this character with the one before it."""
    first = unicodedata.normalize("NFKD", character)[0]
    return unicodedata.category(first)[0] == "M" or "\u1160" <= first <= "\u11ff"


@cache
def _keeps_place(character: str) -> bool:
    return len(fold(character)) == 1 and not _joins(character)


class Folded:
    """Folded text that knows where each stretch of it came from."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.text = fold(original)

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The stretch of the original behind `text[start:end]`, which is not empty."""
        if self._origins is None:
            return start, end
        return self._origins[start][0], self._origins[end - 1][1]

    @cached_property
    def _origins(self) -> list[tuple[int, int]] | None:
        text = self.original
        if text.isascii() or all(map(_keeps_place, set(text))):
            return None
        origins: list[tuple[int, int]] = []
        start = 0
        for end in range(1, len(text) + 1):
            if end == len(text) or not _joins(text[end]):
                cluster = text[start:end]
                plain = len(cluster) == 1 and _keeps_place(cluster)
                origins += [(start, end)] * (1 if plain else len(fold(cluster)))
                start = end
        return origins
