"""The search index: a disposable SQLite file, made again whenever it is stale or damaged.

FTS5 finds phrases. Rankers read each term's postings as one array, which is many times quicker
than FTS5's row-by-row scoring, and serves TF-IDF and LSI as well.
"""

import sqlite3
import zlib
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from itertools import count, groupby
from operator import itemgetter
from pathlib import Path
from typing import TypeVar

import numpy as np
import orjson
import pyarrow as pa
from numpy.typing import NDArray

from assessor import __version__
from assessor.files import replacing
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.ranking import string_array
from assessor.text.folding import fold
from assessor.text.tokens import CJK_RUN, STOP_WORDS, characters, stem, tokens, word_pattern

T = TypeVar("T")
Texts = Iterable[tuple[str, str, str]]

_SEGMENT_TERMS = 4_000_000
_SCHEMA = """
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB);
    CREATE TABLE postings (term TEXT, data BLOB);
    CREATE VIRTUAL TABLE words USING fts5(title, text, content='', columnsize=0, tokenize=ascii);
"""


def with_index(
    path: Path,
    revision: str,
    documents: Callable[[], Texts],
    total: int,
    monitor: Monitor,
    work: Callable[["SearchIndex"], T],
) -> T:
    """Do `work` on the index at `path`, first building it from (id, title, text) if need be.

    Damage may show only halfway, so `work` may be called twice, and should change nothing.
    """
    # Another release may analyse text differently.
    stamp = f"{__version__} {revision}".encode()

    def attempt() -> T:
        with closing(sqlite3.connect(path, timeout=60)) as connection:
            return work(SearchIndex(connection, stamp))

    if path.exists():
        with suppress(sqlite3.DatabaseError):
            return attempt()
    try:
        with replacing(path) as draft, closing(sqlite3.connect(draft)) as connection:
            _build(connection, stamp, documents(), total, monitor)
        return attempt()
    except sqlite3.DatabaseError as error:
        raise AssessorError(
            tr("The search index could not be made: {error}.", error=error),
            tr("Check the path, its permissions and the free space, then try again."),
            file=path,
        ) from error


class SearchIndex:
    """Documents are known by their places in `doc_ids`."""

    def __init__(self, connection: sqlite3.Connection, stamp: bytes) -> None:
        self._connection = connection
        # A journal left by a crash would outlive this file, and be applied to its successor.
        connection.execute("PRAGMA journal_mode = MEMORY")
        if self._part("stamp") != stamp:
            raise sqlite3.DatabaseError("stale index")
        self.doc_ids: pa.StringArray = string_array(orjson.loads(self._part("ids")))
        self.lengths = np.frombuffer(self._part("lengths"), np.int32).reshape(-1, 2)

    @staticmethod
    def terms(text: str) -> list[str]:
        return tokens(text, STOP_WORDS) + characters(text)

    def postings(self, term: str) -> NDArray[np.int32]:
        """A row for each document with the term: its place, and the counts in title and text."""
        query = "SELECT term, data FROM postings WHERE term = ? ORDER BY rowid"
        return _joined(self._connection.execute(query, [term]))

    def all_postings(self) -> Iterator[NDArray[np.int32]]:
        rows = self._connection.execute("SELECT term, data FROM postings ORDER BY term, rowid")
        for _, segments in groupby(rows, itemgetter(0)):
            yield _joined(segments)

    def with_phrase(self, phrase: str) -> NDArray[np.int64]:
        terms = tokens(phrase)
        if len(terms) == 1 and tokens(phrase, STOP_WORDS):
            return self.postings(terms[0])[:, 0].astype(np.int64)
        query = "SELECT json_group_array(rowid) FROM words WHERE words MATCH ?"
        (found,) = self._connection.execute(query, [f'"{_words(phrase)}"']).fetchone()
        return np.array(orjson.loads(found), np.int64)

    def kept(self, name: str, compute: Callable[[], NDArray[np.float32]]) -> NDArray[np.float32]:
        with suppress(KeyError):
            return np.frombuffer(self._part(name, missing=KeyError), np.float32)
        values = compute().ravel()
        # Failing to keep it, on a full disk say, only costs the time to compute it again.
        with suppress(sqlite3.DatabaseError, OverflowError), self._connection:
            _put(self._connection, name, values.tobytes())
        return values

    def _part(self, name: str, missing: type[Exception] = sqlite3.DatabaseError) -> memoryview:
        row = self._connection.execute("SELECT data FROM parts WHERE name = ?", [name]).fetchone()
        if row is None:
            raise missing(name)
        return _unsealed(row[0])


def _words(text: str) -> str:
    """What FTS5 holds: stems, and CJK characters one by one, so that a phrase may start anywhere.

    A dot ends a run of characters before another, lest 東京 be found in 関東、京都. None of this
    can hold a quotation mark, so a phrase never becomes FTS syntax.
    """
    folded = fold(text)
    words = word_pattern(folded).findall(folded)
    if folded.isascii():
        return " ".join(map(stem, words))
    return " ".join(
        " · ".join(map(" ".join, group)) if is_cjk else " ".join(map(stem, group))
        for is_cjk, group in groupby(words, lambda word: bool(CJK_RUN.match(word)))
    )


def _sealed(data: bytes) -> bytes:
    # SQLite checks the structure of its pages, but not what they hold.
    return data + zlib.crc32(data).to_bytes(4)


def _unsealed(blob: object) -> memoryview:
    if isinstance(blob, bytes):
        data = memoryview(blob)[:-4]
        if zlib.crc32(data).to_bytes(4) == blob[-4:]:
            return data
    raise sqlite3.DatabaseError("wrong checksum")


def _joined(segments: Iterable[tuple[str, bytes]]) -> NDArray[np.int32]:
    return np.frombuffer(b"".join(_unsealed(blob) for _, blob in segments), np.int32).reshape(-1, 3)


def _put(connection: sqlite3.Connection, name: str, data: bytes) -> None:
    connection.execute("REPLACE INTO parts VALUES (?, ?)", [name, _sealed(data)])


class _Segment:
    """The terms of some documents, inverted together so that memory stays bounded."""

    def __init__(self, first_document: int) -> None:
        self.first_document = first_document
        self.numbers: defaultdict[str, int] = defaultdict(count().__next__)
        self.terms, self.lengths = array("i"), array("i")

    def add_field(self, text: str) -> None:
        terms = SearchIndex.terms(text)
        self.terms.extend(map(self.numbers.__getitem__, terms))
        self.lengths.append(len(terms))

    def rows(self) -> Iterator[tuple[str, bytes]]:
        """Each term and its postings. Fields alternate: a document's title, then its text."""
        n = len(self.lengths) // 2
        field = np.repeat(np.arange(2 * n), self.lengths)
        # A key is (term * n + document) * 2, plus 1 in the text, so one sort inverts them all.
        keys, counts = np.unique(
            np.asarray(self.terms, np.int64) * 2 * n + field, return_counts=True
        )
        pairs, row = np.unique(keys // 2, return_inverse=True)
        postings = np.zeros((len(pairs), 3), np.int32)
        postings[:, 0] = self.first_document + pairs % n
        postings[row, 1 + keys % 2] = counts
        cuts = np.searchsorted(pairs, np.arange(len(self.numbers) + 1) * n).tolist()
        for term, i in self.numbers.items():
            yield term, _sealed(postings[cuts[i] : cuts[i + 1]].tobytes())


def _build(
    connection: sqlite3.Connection, stamp: bytes, documents: Texts, total: int, monitor: Monitor
) -> None:
    task = tr("Building the search index")
    doc_ids: list[str] = []
    lengths = array("i")

    def write(segment: _Segment) -> None:
        connection.executemany("INSERT INTO postings VALUES (?, ?)", segment.rows())
        lengths.extend(segment.lengths)

    connection.executescript(_SCHEMA)
    segment = _Segment(0)
    for number, (doc_id, title, text) in enumerate(documents):
        if number % 20 == 0:
            monitor.progress(task, number, total)
        if len(segment.terms) > _SEGMENT_TERMS:
            write(segment)
            segment = _Segment(number)
        doc_ids.append(doc_id)
        segment.add_field(title)
        segment.add_field(text)
        row = number, _words(title), _words(text)
        connection.execute("INSERT INTO words (rowid, title, text) VALUES (?, ?, ?)", row)
    write(segment)
    monitor.progress(task, total, total)
    connection.execute("CREATE INDEX postings_by_term ON postings (term)")
    _put(connection, "ids", orjson.dumps(doc_ids))
    _put(connection, "lengths", lengths.tobytes())
    _put(connection, "stamp", stamp)
    connection.commit()
