"""Boolean queries: AND, OR, NOT, brackets and phrases."""

import re
import unicodedata
from collections import deque

import numpy as np
from numpy.typing import NDArray

from assessor.i18n import tr
from assessor.model import AssessorError
from assessor.search.index import Index
from assessor.text.tokens import tokens

Matches = NDArray[np.bool_]

_MOST_DEPTH = 50
_QUOTES = str.maketrans(dict.fromkeys("“”„「」『』", '"'))
# Chinese and Japanese put no blank beside an operator, so `\b` would not do.
_SYNTAX = re.compile(r'("[^"]*"|[()]|(?<![0-9A-Za-zÀ-ԯ_-])(?:AND|OR|NOT)(?![0-9A-Za-zÀ-ԯ_-]))')


class BooleanQuery:
    """`matches` marks the documents that satisfy a query; `wanted` has its unnegated phrases."""

    def __init__(self, query: str, index: Index) -> None:
        self._index = index
        self._pieces = deque(_pieces(query))
        self.wanted: list[str] = []
        self.matches = self._any(negated=False, depth=0)
        if self._pieces:
            raise _unpaired()

    def _take(self, piece: str) -> bool:
        found = bool(self._pieces) and self._pieces[0] == piece
        if found:
            self._pieces.popleft()
        return found

    def _any(self, negated: bool, depth: int) -> Matches:
        matches = self._all(negated, depth)
        while self._take("OR"):
            matches |= self._all(negated, depth)
        return matches

    def _all(self, negated: bool, depth: int) -> Matches:
        matches = self._one(negated, depth)
        while self._pieces and self._pieces[0] not in ("OR", ")"):
            self._take("AND")
            matches &= self._one(negated, depth)
        return matches

    def _one(self, negated: bool, depth: int) -> Matches:
        if depth > _MOST_DEPTH:
            raise AssessorError(tr("The query is nested too deeply."), tr("Use fewer brackets."))
        if self._take("NOT"):
            return ~self._one(not negated, depth + 1)
        if self._take("("):
            matches = self._any(negated, depth + 1)
            if not self._take(")"):
                raise _unpaired()
            return matches
        phrase = self._phrase()
        if not negated:
            self.wanted.append(phrase)
        matches = np.zeros(len(self._index.doc_ids), np.bool_)
        matches[self._index.with_phrase(phrase)] = True
        return matches

    def _phrase(self) -> str:
        if not self._pieces:
            raise _misspelt(tr("The query ends where a word should follow."))
        piece = self._pieces.popleft()
        if piece in ("AND", "OR", ")"):
            raise _misspelt(tr("The query lacks a word before “{piece}”.", piece=piece))
        if not tokens(piece):
            raise _misspelt(tr("“{piece}” has no letter or digit to search for.", piece=piece))
        return piece


def _pieces(query: str) -> list[str]:
    query = unicodedata.normalize("NFKC", query).translate(_QUOTES)
    if query.count('"') % 2:
        raise _misspelt(tr("A quotation mark in the query has no partner."))
    parts = _SYNTAX.split(query)
    return [piece for i, part in enumerate(parts) for piece in ([part] if i % 2 else part.split())]


def _unpaired() -> AssessorError:
    return _misspelt(tr("A bracket in the query has no partner."))


def _misspelt(cause: str) -> AssessorError:
    return AssessorError(cause, tr('Write it like: (tidal OR wave) AND "power plant" NOT solar'))
