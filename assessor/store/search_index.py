"""The search index: a disposable SQLite file, made again whenever it is stale or damaged.

Rankers read each term's postings as one array, which is many times quicker than FTS5's row-by-row
scoring, and serves TF-IDF and LSI as well. Phrases are found by the words' positions.
"""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TypeVar

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from assessor import __version__
from assessor.files import replacing
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.ranking import string_array, to_numpy
from assessor.store.search_segments import (
    END_OF_RUN,
    Analyser,
    Pieces,
    Segment,
    cut,
    terms_of,
    words_of,
)
from assessor.text.tokens import STOP_WORDS, tokens

T = TypeVar("T")
Text = tuple[str, str, str]
Texts = Iterable[Text]

_SEGMENT_SIZE = 40_000_000  # characters of English, which are inverted together
_SCHEMA = """
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB);
    CREATE TABLE terms (term TEXT, segment INTEGER, postings BLOB, positions BLOB);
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
            _build(connection, stamp, _in_segments(documents(), total, monitor))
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
        self.id_order = np.frombuffer(self._part("id order"), np.int32)

    @staticmethod
    def terms(text: str) -> list[str]:
        return terms_of(text)

    def postings(self, term: str) -> NDArray[np.int32]:
        """A row for each document with the term: its place, and the counts in title and text."""
        query = "SELECT term, postings FROM terms WHERE term = ? ORDER BY rowid"
        return _joined(self._connection.execute(query, [term]))

    def all_postings(self) -> Iterator[NDArray[np.int32]]:
        rows = self._connection.execute("SELECT term, postings FROM terms ORDER BY term, rowid")
        for _, segments in groupby(rows, itemgetter(0)):
            if len(postings := _joined(segments)):  # a stop word has only positions
                yield postings

    def with_phrase(self, phrase: str) -> NDArray[np.int64]:
        terms = tokens(phrase)
        if len(terms) == 1 and tokens(phrase, STOP_WORDS):
            return self.postings(terms[0])[:, 0].astype(np.int64)
        words = words_of(phrase)
        if words[-1:] == [END_OF_RUN]:
            words.pop()
        if not words:
            return np.zeros(0, np.int64)
        positions = {word: self._positions(word) for word in set(words)}
        rarest, *others = sorted(range(len(words)), key=lambda nth: len(positions[words[nth]]))
        begins = positions[words[rarest]] - rarest
        for nth in others:
            own = positions[words[nth]]
            begins = begins[own.take(own.searchsorted(begins + nth), mode="clip") == begins + nth]
        starts = np.frombuffer(self._part("starts"), np.int64)
        return np.unique(starts.searchsorted(begins, "right") - 1)

    def _positions(self, word: str) -> NDArray[np.int64]:
        query = "SELECT segment, positions FROM terms WHERE term = ? ORDER BY rowid"
        found = [
            _in_index(segment, np.frombuffer(_unsealed(blob), np.int32))
            for segment, blob in self._connection.execute(query, [word])
        ]
        return np.concatenate([np.zeros(0, np.int64), *found])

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


def _in_index(segment: int, positions: NDArray[np.integer]) -> NDArray[np.int64]:
    """Positions count from the start of their segment."""
    return positions.astype(np.int64) + (segment << 32)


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


def _in_segments(documents: Texts, total: int, monitor: Monitor) -> Iterator[list[Text]]:
    segment: list[Text] = []
    size = 0
    for done, document in enumerate(documents):
        if done % 200 == 0:
            monitor.progress(tr("Building the search index"), done, total)
        if size > _SEGMENT_SIZE:
            yield segment
            segment, size = [], 0
        _, title, text = document
        segment.append(document)
        size += len(title) + len(text)
        if not text.isascii():  # a CJK character has two bytes more, and gives many more terms
            size += 3 * (len(text.encode()) - len(text))
    yield segment


def _cut_ahead(segments: Iterable[list[Text]]) -> Iterator[tuple[list[str], Pieces]]:
    """Each segment's ids and pieces. Another thread cuts the next while the caller inverts one."""

    def ids_and_pieces(documents: list[Text]) -> tuple[list[str], Pieces]:
        return [d[0] for d in documents], cut([field for d in documents for field in d[1:]])

    with ThreadPoolExecutor(1) as worker:
        under_way = []
        for documents in segments:
            under_way.append(worker.submit(ids_and_pieces, documents))
            if len(under_way) > 1:
                yield under_way.pop(0).result()
        yield under_way.pop().result()


def _build(connection: sqlite3.Connection, stamp: bytes, segments: Iterable[list[Text]]) -> None:
    doc_ids: list[str] = []
    lengths, starts = [], []
    connection.executescript(_SCHEMA)
    analyser = Analyser()
    for number, (ids, pieces) in enumerate(_cut_ahead(segments)):
        segment = Segment(pieces, len(doc_ids), analyser)
        connection.executemany(
            "INSERT INTO terms VALUES (?, ?, ?, ?)",
            ((term, number, _sealed(a), _sealed(b)) for term, a, b in segment.rows()),
        )
        doc_ids += ids
        lengths.append(segment.lengths)
        starts.append(_in_index(number, segment.starts))
        del segment  # or two would be in memory at once
    connection.execute("CREATE INDEX by_term ON terms (term)")
    by_id = to_numpy(pc.sort_indices(string_array(doc_ids)))
    _put(connection, "ids", orjson.dumps(doc_ids))
    _put(connection, "id order", np.argsort(by_id).astype(np.int32).tobytes())
    _put(connection, "lengths", np.concatenate(lengths).tobytes())
    _put(connection, "starts", np.concatenate(starts).tobytes())
    _put(connection, "stamp", stamp)
    connection.commit()
