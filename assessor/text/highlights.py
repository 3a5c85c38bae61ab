"""Where a topic's terms, an assessor's own terms and a search string stand in a text."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assessor.model import Topic
from assessor.text.folding import CJK, Folded, fold
from assessor.text.terms import topic_terms
from assessor.text.tokens import CJK_RUN, STOP_WORDS, stem, word_pattern

TOPIC = -1
_LETTER = rf"[^\W_{CJK}]"


class Highlight(NamedTuple):
    """A span in code points. `term` is the index of an own term, or else `TOPIC`."""

    start: int
    end: int
    term: int = TOPIC


class Highlighter:
    def __init__(self, topic: Topic | None, own_terms: Sequence[str] = ()) -> None:
        self._stems: dict[str, int] = {}
        self._patterns: list[tuple[re.Pattern[str], int]] = []
        if topic is not None:
            self._add_topic(topic)
        for index, term in enumerate(own_terms):
            self._add_term(term, index)

    def spans(self, text: str) -> list[Highlight]:
        """In order, and apart. Where the two overlap, an own term takes the topic's place."""
        folded = Folded(text)
        found = _merged(sorted(self._matches(folded.text), key=lambda m: (m.term, m.start)))
        kept: list[Highlight] = []
        for match in sorted(found, key=lambda m: (m.start, -m.term)):
            if kept and match.start < kept[-1].end:
                if kept[-1].term != TOPIC:
                    match = match._replace(start=kept[-1].end)
                else:
                    kept[-1] = kept[-1]._replace(end=match.start)
            if match.start < match.end:
                kept.append(match)
        return [Highlight(*folded.span(start, end), term) for start, end, term in kept]

    def _add_topic(self, topic: Topic) -> None:
        stems, pieces = topic_terms(topic)
        self._stems = dict.fromkeys(stems, TOPIC)
        if pieces:
            longest_first = "|".join(sorted(pieces, key=len, reverse=True))
            self._patterns.append((re.compile(f"(?=({longest_first}))"), TOPIC))
        elif not stems:
            self._add_term(topic.title, TOPIC)

    def _add_term(self, term: str, index: int) -> None:
        folded = fold(term).strip()
        if word_pattern(folded).fullmatch(folded) and not CJK_RUN.match(folded):
            self._stems[stem(folded)] = index
        elif folded:
            words = r"[\s-]+".join(map(re.escape, folded.split()))
            before = f"(?<!{_LETTER})" if re.match(_LETTER, folded) else ""
            after = f"(?:e?s)?(?!{_LETTER})" if re.match(_LETTER, folded[-1]) else ""
            self._patterns.append((re.compile(f"({before}{words}{after})"), index))

    def _matches(self, folded: str) -> Iterator[Highlight]:
        if self._stems:
            for word in word_pattern(folded).finditer(folded):
                term = self._stems.get(stem(word[0]))
                if term is not None and (term != TOPIC or word[0] not in STOP_WORDS):
                    yield Highlight(*word.span(), term)
        for pattern, term in self._patterns:
            for match in pattern.finditer(folded):
                yield Highlight(*match.span(1), term)


def occurrences(wanted: str, text: str) -> list[Highlight]:
    """Each place of a search string, inside words too, across width, case and Chinese forms."""
    needle = " ".join(fold(wanted).split())
    if not needle:
        return []
    folded = Folded(text)
    matches = re.finditer(re.escape(needle), folded.text)
    return [Highlight(*folded.span(*match.span())) for match in matches]


def _merged(matches: list[Highlight]) -> list[Highlight]:
    merged: list[Highlight] = []
    for match in matches:
        last = merged[-1] if merged else None
        if last and last.term == match.term and match.start <= last.end:
            merged[-1] = last._replace(end=max(last.end, match.end))
        else:
            merged.append(match)
    return merged
