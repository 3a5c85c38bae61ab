"""Inverting texts for the search index, some megabytes at a time.

Texts are cut at ASCII blanks and punctuation, which no word or term reaches across. Only the
distinct pieces go through the analyser, and arrays spread its results over the texts.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from assessor.ranking import string_array, to_arrow, to_numpy
from assessor.text.folding import fold
from assessor.text.tokens import CJK_RUN, STOP_WORDS, characters, stem, tokens, word_pattern

Numbers = NDArray[np.int32]
END_OF_RUN = "·"

_BLANKS = bytes(code if code > 127 or chr(code).isalnum() else ord(" ") for code in range(256))


def terms_of(text: str) -> list[str]:
    """What rankers count."""
    return tokens(text, STOP_WORDS) + characters(text)


def words_of(text: str) -> list[str]:
    """What phrases are made of: stems, and single CJK characters, so that one may start anywhere.

    A dot ends each run of characters, lest 東京 be found in 関東、京都.
    """
    folded, words = fold(text), []
    for word in word_pattern(folded).findall(folded):
        words += [*word, END_OF_RUN] if CJK_RUN.match(word) else [stem(word)]
    return words


class _Spread(NamedTuple):
    numbers: Numbers  # of the terms or words of all the fields, in order
    lengths: Numbers  # how many of them each field has


class Segment:
    """Some documents' fields, which alternate: a title, then its text."""

    def __init__(self, fields: Sequence[str], first_document: int) -> None:
        self._numbers: defaultdict[str, int] = defaultdict(count().__next__)
        pieces, ends = _cut(fields)
        terms = self._spread(terms_of, pieces, ends)
        self.lengths = terms.lengths.reshape(-1, 2)
        self._postings = _postings(terms, first_document)
        del terms
        words = self._spread(words_of, pieces, ends)
        # A position is skipped after each field, so that no phrase runs on into the next.
        self.starts = (np.cumsum(words.lengths + 1) - words.lengths - 1)[::2]
        self._positions = _positions(words)

    def rows(self) -> Iterator[tuple[str, bytes, bytes]]:
        """Each term or word, with its postings as a term and its positions as a word."""
        return zip(
            self._numbers, self._parts(*self._postings), self._parts(*self._positions), strict=True
        )

    def _spread(
        self, analyse: Callable[[str], list[str]], pieces: pa.DictionaryArray, ends: Numbers
    ) -> _Spread:
        found, found_ends = array("i"), array("i", [0])
        for piece in pieces.dictionary.to_pylist():
            found.extend(map(self._numbers.__getitem__, analyse(piece)))
            found_ends.append(len(found))
        lists = pa.ListArray.from_arrays(_as_arrow(found_ends), _as_arrow(found))
        spread = lists.take(pieces.indices)
        return _Spread(to_numpy(spread.values), np.diff(to_numpy(spread.offsets)[ends]))

    def _parts(self, owners: Numbers, values: Numbers) -> Iterator[bytes]:
        cuts = np.searchsorted(owners, np.arange(len(self._numbers) + 1, dtype=np.int32)).tolist()
        return (values[start:end].tobytes() for start, end in pairwise(cuts))


def _cut(fields: Sequence[str]) -> tuple[pa.DictionaryArray, Numbers]:
    """All the pieces, and where those of each field begin and end."""
    _, offsets, data = string_array(fields).buffers()
    blanked = pa.py_buffer(data.to_pybytes().translate(_BLANKS))
    pieces = pc.ascii_split_whitespace(pa.StringArray.from_buffers(len(fields), offsets, blanked))
    return pieces.values.dictionary_encode(), to_numpy(pieces.offsets)


def _as_arrow(numbers: Sequence[int]) -> pa.Array:
    return to_arrow(np.asarray(numbers, np.int32))


def _sorted_pairs(first: Numbers, second: Numbers) -> Numbers:
    """A row for each pair. As halves of one number they sort many times faster."""
    pairs = np.column_stack([second, first]).astype("<i4", copy=False)
    pairs.view("<i8").ravel().sort()
    return pairs[:, ::-1]


def _fields_of(spread: _Spread) -> Numbers:
    return np.repeat(np.arange(len(spread.lengths), dtype=np.int32), spread.lengths)


def _postings(terms: _Spread, first_document: int) -> tuple[Numbers, Numbers]:
    """For each term of each document: the term, and the document with its two counts."""
    term, field = _sorted_pairs(terms.numbers, _fields_of(terms)).T
    document, is_first = field >> 1, np.ones(len(term), bool)
    is_first[1:] = (term[1:] != term[:-1]) | (document[1:] != document[:-1])
    firsts = np.flatnonzero(is_first)
    postings = np.empty((len(firsts), 3), np.int32)
    postings[:, 0] = first_document + document[firsts]
    postings[:, 2] = np.add.reduceat(field & 1, firsts, dtype=np.int32)
    postings[:, 1] = np.diff(firsts, append=len(term)) - postings[:, 2]
    return term[firsts], postings


def _positions(words: _Spread) -> tuple[Numbers, Numbers]:
    position = np.arange(len(words.numbers), dtype=np.int32) + _fields_of(words)
    word, position = _sorted_pairs(words.numbers, position).T
    return word, position
