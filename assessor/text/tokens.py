"""The one analyser behind search and highlights: English stems, and CJK character pairs."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import chain
from operator import add

from Stemmer import Stemmer

from assessor.text.folding import CJK, fold

STOP_WORDS = frozenset(
    """
    a about above after again against all also am an and any are as at be because been before
    being below between both but by can could d did do does doing don down during each either few
    for from further had has have having he her here hers herself him himself his how i if in into
    is it its itself just ll m may me might more most must my myself neither no nor not of off on
    once only or other our ours out over own re s same shall she should so some such t than that
    the their theirs them themselves then there these they this those through to too under until up
    upon ve very was we were what when where whether which while who whom whose why will with would
    you your yours
    """.split()  # noqa: SIM905
)

LETTER = rf"[^\W_{CJK}]"  # or digit, of a script that has blanks between words
CJK_RUN = re.compile(f"[{CJK}]+")
_ASCII_WORD = re.compile("[a-z0-9]+")
_stemmer = Stemmer("english", 0)


@cache
def _any_word() -> re.Pattern[str]:
    # `\w` leaves out combining marks, and would cut Hindi or pointed Arabic into letters.
    codes = chain(range(0x300, 0x2000), range(0xA800, 0xAC00))
    marks = "".join(c for c in map(chr, codes) if unicodedata.category(c)[0] == "M")
    return re.compile(f"[{CJK}]+|{LETTER}+(?:[{marks}]+{LETTER}*)*")


def word_pattern(folded: str) -> re.Pattern[str]:
    """Matches each word, and each run of CJK characters, of this folded text."""
    return _ASCII_WORD if folded.isascii() else _any_word()


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    return str(_stemmer.stemWord(word))


def pairs(run: str) -> list[str]:
    """The overlapping pairs of a run of CJK characters. A lone character stands for itself."""
    return list(map(add, run, run[1:])) or [run]


def tokens(text: str, without: frozenset[str] = frozenset()) -> list[str]:
    """The tokens of `text` in order, less those of the words in `without`, such as STOP_WORDS."""
    folded = fold(text)
    words = [word for word in word_pattern(folded).findall(folded) if word not in without]
    if folded.isascii():
        return list(map(stem, words))
    found: list[str] = []
    for word in words:
        found += pairs(word) if CJK_RUN.match(word) else [stem(word)]
    return found


def characters(text: str) -> list[str]:
    """Each CJK character, folded. An index holds these too, for queries of one character."""
    return [] if text.isascii() else list("".join(CJK_RUN.findall(fold(text))))
