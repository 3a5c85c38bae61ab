"""The words of a topic that are worth marking in a document."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from assessor.model import Topic
from assessor.text.folding import HAN, HANGUL, HIRAGANA, KATAKANA, fold
from assessor.text.tokens import CJK_RUN, STOP_WORDS, pairs, stem, word_pattern

# What a description says of the search, and not of its subject.
_TASK_STEMS = frozenset(
    map(
        stem,
        re.findall(
            r"\w+",
            "article describe discuss document example find give identify include information "
            "like looking mention provide regarding relevant report retrieve user want",
        ),
    )
)
# These patterns meet folded text, so they are spelled in Simplified forms.
_QUESTION_WORDS = re.compile(
    "为什么|什么时候|什么|怎么样|怎么|怎样|如何|为何|是否|多少|哪[一些个里儿种位年]*|谁|请问"
    "|查询|查找|有关|相关|关于|哪|可以|以及|一个|这[个些种]?|何[年月日时处人]?(?![" + HAN + "])"
)
_PARTICLES = frozenset("的了吗呢吧是在和与及或被把有")
_WORDS_WITH_PARTICLES = frozenset(
    re.findall(
        "..",
        "目的的士了解存在现在在线和平共和和谐和解昭和令和参与普及埃及涉及"
        "植被被告被害有限有效有机有毒国有私有酒吧",
    )
)
_SCRIPT_RUN = re.compile(f"([{HAN}]+)|([{KATAKANA}]{{2,}})|([{HANGUL}]+)")
_KOREAN_PARTICLE = re.compile("(?<=..)(?:에서|으로|[은는이가을를의에와과])$")
_HIRAGANA = re.compile(f"[{HIRAGANA}]")


class Terms(NamedTuple):
    """Folded. `pieces` are Chinese, Japanese or Korean, and match inside a run of characters."""

    stems: frozenset[str]
    pieces: frozenset[str]


def topic_terms(topic: Topic) -> Terms:
    """From the title and the description. A narrative also tells what is not wanted."""
    title, description = _terms(topic.title), _terms(topic.description)
    return Terms(
        title.stems | (description.stems - _TASK_STEMS),
        title.pieces | {piece for piece in description.pieces if len(piece) > 1},
    )


def _terms(text: str) -> Terms:
    folded = fold(text)
    is_japanese = bool(_HIRAGANA.search(folded))
    stems: set[str] = set()
    pieces: set[str] = set()
    for word in word_pattern(folded).findall(folded):
        if CJK_RUN.match(word):
            pieces.update([word] if len(word) <= 2 else _pieces(word, is_japanese))
        elif word not in STOP_WORDS and len(word) > 1:
            stems.add(stem(word))
    return Terms(frozenset(stems), frozenset(pieces))


def _pieces(run: str, is_japanese: bool) -> Iterator[str]:
    """Hiragana is mostly grammar, and a character left alone would be marked all over."""
    for han, katakana, hangul in _SCRIPT_RUN.findall(_QUESTION_WORDS.sub(" ", run)):
        if katakana:
            yield katakana
        elif hangul:
            yield from pairs(_KOREAN_PARTICLE.sub("", hangul))
        elif len(han) > 1:
            yield from (pair for pair in pairs(han) if is_japanese or _has_meaning(pair))


def _has_meaning(pair: str) -> bool:
    return _PARTICLES.isdisjoint(pair) or pair in _WORDS_WITH_PARTICLES
