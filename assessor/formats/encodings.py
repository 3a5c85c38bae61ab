"""Which encoding some bytes are in: chardet's answer, or a question if it hardly believes it."""

import re
from itertools import islice
from typing import NamedTuple

import chardet

from assessor.i18n import tr
from assessor.model import AssessorError

_USUAL = "UTF-8", "Windows-1252", "GB18030", "Big5", "CP932", "EUC-JP", "CP949", "CP437"
_FOREIGN = re.compile(rb'[\x80-\xff][^\s,;"]*+[\s,;"]?')
_WORD_START = re.compile(rb"[A-Za-z]*\Z")
# chardet rates a few accented letters at 0.01 to 0.06 when it is right, far below its own bar.
_LEAST_FOR_ACCENTS = 0.01


class Reading(NamedTuple):
    """How the doubtful line reads in one encoding. `fits` says that all its bytes were valid."""

    encoding: str
    text: str
    fits: bool


class EncodingQuestion(AssessorError):
    """Carries the line in each likely encoding, so that a person can see which is right."""

    def __init__(self, cause: str, data: bytes, file: str, line: int | None) -> None:
        self.readings = readings_of(data)
        fitting = [f"{r.encoding}: {_telling_part(r.text)}" for r in self.readings if r.fits]
        remedy = tr("Name the file's encoding (--encoding), or save it as UTF-8.")
        if fitting:
            remedy += " " + tr("It may read: {readings}", readings="; ".join(fitting[:4]))
        super().__init__(cause, remedy, file=file, line=line)


def _telling_part(text: str) -> str:
    first = next((at for at, letter in enumerate(text) if not letter.isascii()), 0)
    return "“" + "".join(filter(str.isprintable, text[max(first - 8, 0) : first + 12])) + "”"


def readings_of(data: bytes) -> list[Reading]:
    """The different texts that these bytes may be: chardet's likeliest, then the usual ones."""
    guesses = chardet.detect_all(_evidence(data), encoding_era=chardet.EncodingEra.MODERN_WEB)
    readings: dict[str, Reading] = {}
    for name in [*(guess["encoding"] for guess in guesses[:1]), *_USUAL]:
        if name:
            text = data.decode(name, "replace").strip()
            readings.setdefault(text, Reading(name, text, "\ufffd" not in text))
    return sorted(readings.values(), key=lambda reading: not reading.fits)


def _evidence(data: bytes) -> bytes:
    """The words that are not ASCII.

    Given a whole file, chardet takes a Chinese name among English words for Windows-1252, and is
    as sure of that as where it is right.
    """
    if b"\0" in data or (b"\x1b" in data and b"\x1b$" in data):  # one byte is quicker to look for
        return data  # These are not built on ASCII: UTF-16, ISO-2022, or no text at all.
    if data.isascii():
        return b""
    words = [data[: data.find(b">") + 1]] if data.startswith(b"<?xml") else []
    for word in islice(_FOREIGN.finditer(data), 1000):
        start = _WORD_START.search(data[max(word.start() - 20, 0) : word.start()])
        words.append((start[0] if start else b"") + word[0])
    return b"".join(words)


class Guess(NamedTuple):
    """`encoding` is None for what is not text."""

    encoding: str | None
    is_believed: bool


def guess_encoding(data: bytes) -> Guess:
    if not (evidence := _evidence(data)):
        return Guess("utf-8", True)
    found = chardet.detect(evidence, encoding_era=chardet.EncodingEra.MODERN_WEB)
    name, confidence = found["encoding"], found["confidence"]
    if name is None or confidence >= chardet.MINIMUM_THRESHOLD:
        return Guess("utf-8" if name == "ascii" else name, True)
    # Several code pages have é in one place, so which of them is named makes no difference.
    is_western = evidence.decode(name, "replace") == evidence.decode("cp1252", "replace")
    if is_western and confidence >= _LEAST_FOR_ACCENTS:
        return Guess("Windows-1252", True)
    return Guess(name, False)


def named_or_guessed(data: bytes, named: str | None) -> Guess:
    """For an archive, where one answer serves names and contents that may differ in encoding."""
    guess = guess_encoding(data)
    is_utf8 = guess.is_believed and (guess.encoding or "").lower().startswith("utf-8")
    return guess if is_utf8 or not named else Guess(named, True)


def check_encoding_name(name: str) -> None:
    try:
        b"\xff ".decode(name, "replace")
    except (LookupError, ValueError):
        raise AssessorError(
            tr("There is no encoding called “{name}”.", name=name),
            tr("Try utf-8, utf-16, windows-1252, gb18030, big5 or shift_jis."),
        ) from None
