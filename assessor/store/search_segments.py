"""Inverting texts for the search index, some megabytes at a time.

Texts are cut at ASCII blanks and punctuation, which no word or term reaches across. Only the
distinct pieces go through the analyser, and arrays spread its results over the texts.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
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

_MOST_REMEMBERED = 300_000
_BLANKS = bytes(code if code > 127 or chr(code).isalnum() else ord(" ") for code in range(256))


def terms_of(text: str) -> list[str]:
    """What rankers count."""
    return tokens(text, STOP_WORDS) + characters(text)


def words_of(text: str) -> list[str]:
    """What phrases are made of: stems, and single CJK characters, so that one may start anywhere.

    A dot ends each run of characters, lest 東京 be found in 関東、京都.
    """
    folded, words = fold(text), list[str]()
    for word in word_pattern(folded).findall(folded):
        words += [*word, END_OF_RUN] if CJK_RUN.match(word) else [stem(word)]
    return words


class Pieces(NamedTuple):
    """Of some documents' fields, which alternate: a title, then its text."""

    pieces: pa.DictionaryArray
    ends: Numbers  # those of field `i` are `ends[i]:ends[i + 1]`


def cut(fields: Sequence[str]) -> Pieces:
    _, offsets, data = string_array(fields).buffers()
    blanked = pa.py_buffer(data.to_pybytes().translate(_BLANKS))
    pieces = pc.ascii_split_whitespace(pa.StringArray.from_buffers(len(fields), offsets, blanked))
    return Pieces(pieces.values.dictionary_encode(), to_numpy(pieces.offsets))


class Analyser(dict[str, tuple[list[str], list[str]]]):
    """A piece's terms and words. It remembers the short pieces, which later segments have too."""

    def __missing__(self, piece: str) -> tuple[list[str], list[str]]:
        found = terms_of(piece), words_of(piece)
        if len(self) < _MOST_REMEMBERED and len(found[1]) < 3:
            self[piece] = found
        return found


class _Spread(NamedTuple):
    numbers: Numbers  # of the terms or words of all the fields, in order
    lengths: Numbers  # how many of them each field has


class Segment:
    """Some documents, inverted."""

    def __init__(self, cut_up: Pieces, first_document: int, analyser: Analyser) -> None:
        self._numbers: defaultdict[str, int] = defaultdict(count().__next__)
        of_terms, of_words = self._numbered(cut_up.pieces.dictionary.to_pylist(), analyser)
        terms = _spread(of_terms, cut_up)
        self.lengths = terms.lengths.reshape(-1, 2)
        self._postings = _postings(terms, first_document)
        del terms
        words = _spread(of_words, cut_up)
        # A position is skipped after each field, so that no phrase runs on into the next.
        self.starts = (np.cumsum(words.lengths + 1) - words.lengths - 1)[::2]
        self._positions = _positions(words)

    def rows(self) -> Iterator[tuple[str, bytes, bytes]]:
        """Each term or word, with its postings as a term and its positions as a word."""
        return zip(
            self._numbers, self._parts(*self._postings), self._parts(*self._positions), strict=True
        )

    def _numbered(self, pieces: list[str], analyser: Analyser) -> tuple[pa.ListArray, pa.ListArray]:
        """For each piece, the numbers of its terms, and those of its words."""
        number_of = self._numbers.__getitem__
        terms, words = array("i"), array("i")
        term_ends, word_ends = array("i", [0]), array("i", [0])
        for piece in pieces:
            own_terms, own_words = analyser[piece]
            terms.extend(map(number_of, own_terms))
            words.extend(map(number_of, own_words))
            term_ends.append(len(terms))
            word_ends.append(len(words))
        return _lists(term_ends, terms), _lists(word_ends, words)

    def _parts(self, owners: Numbers, values: Numbers) -> Iterator[bytes]:
        cuts = np.searchsorted(owners, np.arange(len(self._numbers) + 1, dtype=np.int32)).tolist()
        return (values[start:end].tobytes() for start, end in pairwise(cuts))


def _lists(ends: Sequence[int], numbers: Sequence[int]) -> pa.ListArray:
    return pa.ListArray.from_arrays(*(to_arrow(np.asarray(a, np.int32)) for a in (ends, numbers)))


def _spread(by_piece: pa.ListArray, cut_up: Pieces) -> _Spread:
    spread = by_piece.take(cut_up.pieces.indices)
    return _Spread(to_numpy(spread.values), np.diff(to_numpy(spread.offsets)[cut_up.ends]))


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
