"""Where a text differs from its near-duplicate."""

import re
from bisect import bisect_right

from assessor.text.tokens import LETTER

_PROBE = 8  # so many equal characters show that the texts are in step again
_LONG_PROBE = 32
_NEAR, _REACH, _FAR = 200, 1024, 50_000
_STRIDE = 4096
_BLANKS = re.compile(r"\s*")
_IN_WORD = re.compile(LETTER * 2)
_LONGEST_WORD = 30


class Differences:
    """Walks both texts in step, only as far as it is asked to. Blanks make no difference.

    difflib takes quadratic time, and must see both texts whole before it says anything.
    """

    def __init__(self, text: str, other: str) -> None:
        self._length = len(text)
        # With equal ends, the texts fall in step again after a change in their last words.
        self._text, self._other = text + "\0" * _PROBE, other + "\0" * _PROBE
        self._here = self._there = 0
        self._is_lost = False
        self._spans: list[tuple[int, int]] = []

    def within(self, start: int, end: int) -> list[tuple[int, int]]:
        """The spans of the text that reach into this stretch: new words, or those by a gap."""
        while self._here <= min(end + _LONGEST_WORD, self._length):
            self._step()
        first = bisect_right(self._spans, start, key=lambda span: span[1])
        last = bisect_right(self._spans, end - 1, key=lambda span: span[0])
        return self._spans[first:last]

    def _step(self) -> None:
        here = _after_blanks(self._text, self._here)
        there = _after_blanks(self._other, self._there)
        ahead = self._text[here : here + _STRIDE], self._other[there : there + _STRIDE]
        if not self._is_lost and (equal := _common_length(*ahead)):
            self._here, self._there = here + equal, there + equal
            return
        meeting = self._meet_nearby(here, there) or self._meet_far_off(here, there)
        start = self._here if self._is_lost else here
        self._is_lost = meeting is None
        self._here, self._there = meeting or (here + _REACH, there)
        self._mark(start, self._here)

    def _meet_nearby(self, here: int, there: int) -> tuple[int, int] | None:
        """The offsets from which the texts agree again, with the least skipped in both."""
        best, skipped = None, _NEAR
        for start in range(here, min(here + _NEAR, self._length + 1)):
            if start - here >= skipped:
                break
            found = self._other.find(self._text[start : start + _PROBE], there, there + _NEAR)
            if found >= 0 and (start - here) + (found - there) < skipped:
                best, skipped = (start, found), (start - here) + (found - there)
        return best

    def _meet_far_off(self, here: int, there: int) -> tuple[int, int] | None:
        """Further off, a short match may be chance, so the probes are longer."""
        text, other = self._text, self._other
        for start in range(here, min(here + _REACH, self._length + 1), _LONG_PROBE):
            found = other.find(text[start : start + _LONG_PROBE], there, there + _FAR)
            if found >= 0:
                back = _common_length(text[here:start][::-1], other[there:found][::-1])
                return start - back, found - back
        return None

    def _mark(self, start: int, end: int) -> None:
        end = min(max(end, start + 1), self._length)
        start = min(start, end - 1)
        if start < 0:
            return
        for _ in range(_LONGEST_WORD):
            start -= bool(start and _IN_WORD.match(self._text, start - 1))
            end += bool(_IN_WORD.match(self._text, end - 1))
        if self._spans and start <= self._spans[-1][1]:
            start = self._spans.pop()[0]
        self._spans.append((start, end))


def _after_blanks(text: str, start: int) -> int:
    blanks = _BLANKS.match(text, start)
    return blanks.end() if blanks else start


def _common_length(one: str, other: str) -> int:
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_right(lengths, False, key=lambda length: one[:length] != other[:length])
