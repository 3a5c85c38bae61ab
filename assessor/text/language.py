"""What a text's script tells of its language and direction, as far as fonts and layout care."""

import re

from assessor.model import Document
from assessor.text.folding import HAN, HANGUL, HIRAGANA, KATAKANA

_HAN = re.compile(f"[{HAN}]+")
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}\uff66-\uff9f]+")
_HANGUL = re.compile(f"[{HANGUL}]+")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+")
_LEFT_TO_RIGHT = re.compile(f"[A-Za-z\u00c0-\u058f\u0900-\u1fff{HAN}]+")
# Each national character set holds the forms that are written in its language.
_CHARACTER_SETS = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis"}
_CODES = {
    "zh-Hant": re.compile(r"zh[-_](hant|tw|hk|mo)|cht", re.I),
    "zh-Hans": re.compile(r"zh|chi|cmn", re.I),
    "ja": re.compile(r"ja(?!v)|jp", re.I),
    "ko": re.compile(r"ko(?![km])", re.I),
}
_SAMPLE = 300


def language_of(text: str, hint: str = "") -> str:
    """`zh-Hans`, `zh-Hant`, `ja`, `ko`, or "" for any other. `hint` settles what the text can't."""
    text = _sample(text)
    if text.isascii():
        return ""
    han = "".join(_HAN.findall(text))
    kana, hangul = _count(_KANA, text), _count(_HANGUL, text)
    if 20 * (len(han) + kana + hangul) < len(text):
        return ""
    if hangul > kana and 4 * hangul > len(han):
        return "ko"
    if 10 * kana > len(han):
        return "ja"
    fits = {code: len(han.encode(name, "ignore")) for code, name in _CHARACTER_SETS.items()}
    best = max(fits, key=fits.__getitem__)
    return hint if fits.get(hint) == fits[best] else best


def document_language(document: Document, hint: str = "") -> str:
    """The document's own language field is a better hint than the one given."""
    fields = {name.lower(): value for name, value in document.fields.items()}
    stated = fields.get("language") or fields.get("lang") or ""
    hint = next((code for code, spelling in _CODES.items() if spelling.match(stated)), hint)
    return language_of(document.title[:_SAMPLE] + _sample(document.text), hint)


def is_right_to_left(text: str) -> bool:
    """By most of its letters: Arabic may well begin with a Latin name."""
    text = _sample(text)
    if text.isascii() or not _RIGHT_TO_LEFT.search(text):
        return False
    return _count(_RIGHT_TO_LEFT, text) > _count(_LEFT_TO_RIGHT, text)


def _sample(text: str) -> str:
    if len(text) <= 4 * _SAMPLE:
        return text
    return "".join(
        text[start : start + _SAMPLE] for start in range(0, len(text), len(text) // 3 + 1)
    )


def _count(script: re.Pattern[str], text: str) -> int:
    return sum(map(len, script.findall(text)))
