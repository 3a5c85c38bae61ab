"""The rows of a table as runs: one for each ranker, checked and ordered."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from assessor.formats.batches import Batch
from assessor.formats.order import numbers_in, scores_of
from assessor.formats.questions import nothing_in
from assessor.formats.table import SourceTable
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor, name_key
from assessor.ranking import Run, ordered_run, rough_hashes, string_array, take, to_numpy

_SUFFIXES = re.compile(
    r"(\.(run|txt|res|trec|tsv|csv|jsonl?|xlsx?|ods|parquet|out))+$", re.IGNORECASE
)
_ORDERED_AT_ONCE = 1_000_000


def run_name(file: str) -> str:
    name = file.rpartition("/")[2]
    return _SUFFIXES.sub("", name).removeprefix("input.") or name


def runs_of(
    table: SourceTable, batches: Iterable[Batch], monitor: Monitor, by_ranker: bool = False
) -> list[Run]:
    """A table is one run, named after its file, unless it has several rankers or `by_ranker`."""
    given = table.name if table.format == "table" else run_name(table.name)  # BM25/RM3 is no path
    file_name = "-".join(filter(None, [given, table.sheet]))
    role = "part" if "part" in table.paths else "ranker"
    names: dict[str, str] = {}
    pieces = defaultdict(list)
    # A map has each topic in one place, so none of its batches needs to wait for another.
    for batch in batches if table.score_maps else _whole_topics(list(batches), role):
        for ranker, own in _by_ranker(batch, role):
            names.setdefault(name_key(ranker), ranker)
            pieces[name_key(ranker)].append(_run(table, own, monitor))
    if not names:
        raise nothing_in(table.file)
    runs = []
    for key, ranker in names.items():
        name = f"{file_name}-{ranker}" if role == "part" else ranker
        is_named = key and (by_ranker or len(names) > 1)
        runs.append(_joined(name if is_named else file_name, pieces.pop(key)))
    return runs


def _whole_topics(parts: list[Batch], role: str) -> Iterator[Batch]:
    """All rows at once. A very large run whose batches share no topic comes batch by batch.

    Ordering takes several times the memory of the rows, and `parts` is emptied to free theirs.
    """
    if sum(len(part.lines) for part in parts) > _ORDERED_AT_ONCE:
        topics = [topic for part in parts for topic in _topics_of(part, role)]
        if len(set(topics)) == len(topics):
            while parts:
                yield parts.pop(0)
            return
    if len(parts) < 2:
        yield from parts
        return
    columns = {}
    for name in {name for part in parts for name in part.columns}:
        arrays = [
            p.columns.pop(name) if name in p.columns else string_array([""] * len(p.lines))
            for p in parts
        ]
        columns[name] = pa.concat_arrays(arrays)
    yield Batch(np.concatenate([part.lines for part in parts]), columns)


def _topics_of(batch: Batch, role: str) -> set[tuple[str, str]]:
    """Each ranker's topics."""
    return {
        (name_key(ranker), topic)
        for ranker, own in _by_ranker(batch, role)
        for topic in own.columns["query_id"].unique().to_pylist()
    }


def _by_ranker(batch: Batch, role: str) -> Iterator[tuple[str, Batch]]:
    if role not in batch.columns:
        yield "", batch
        return
    spellings, rankers = batch.columns[role].dictionary_encode(), defaultdict(list)
    for code, spelling in enumerate(spellings.dictionary.to_pylist()):
        rankers[name_key(spelling)].append(code)
    for codes in rankers.values():
        rows = np.flatnonzero(np.isin(to_numpy(spellings.indices), codes))
        own = {name: take(column, rows) for name, column in batch.columns.items()}
        yield spellings.dictionary[codes[0]].as_py(), Batch(batch.lines[rows], own)


def _joined(name: str, pieces: list[Run]) -> Run:
    if len(pieces) == 1:
        return replace(pieces[0], name=name)
    spans = [piece.spans for piece in pieces if piece.spans is not None]
    return Run(
        name,
        tuple(topic for piece in pieces for topic in piece.topics),
        np.cumsum(np.concatenate([[0], *(piece.lengths for piece in pieces)])),
        pa.concat_arrays([piece.doc_ids for piece in pieces]),
        np.concatenate([piece.scores for piece in pieces]),
        np.concatenate(spans) if spans else None,
    )


def _run(table: SourceTable, batch: Batch, monitor: Monitor) -> Run:
    columns, spans, file = batch.columns, None, table.file
    if "offset" in columns:
        places = np.column_stack([numbers_in(batch, role, file) for role in ("offset", "length")])
        if (wrong := ((places < 0) | (places > 2**40) | (places % 1 != 0)).any(axis=1)).any():
            raise AssessorError(
                tr("An offset and a length must be whole numbers, from 0 up."),
                tr("Mend the line, or name the file's format (--format)."),
                file=file,
                line=int(batch.lines[wrong.argmax()]),
            )
        spans = places.astype(np.int64)
    topics = columns["query_id"].dictionary_encode()
    _refuse_repeats(batch, topics, spans, file)
    scores = scores_of(table, batch, to_numpy(topics.indices), monitor)
    return ordered_run("", topics, columns["doc_id"], scores, spans)


def _refuse_repeats(
    batch: Batch, topics: pa.DictionaryArray, spans: NDArray[np.int64] | None, file: str
) -> None:
    docs = batch.columns["doc_id"]
    if np.diff(np.sort(rough_hashes(docs, to_numpy(topics.indices)))).all():
        return  # as nearly always, and several times sooner than by the ids themselves
    keys = to_numpy(topics.indices).astype(np.int64) * len(docs)
    keys += to_numpy(docs.dictionary_encode().indices)
    if spans is not None:
        keys = np.unique(np.column_stack([keys, spans]), axis=0, return_inverse=True)[1].ravel()
    if np.diff(np.sort(keys)).all():
        return
    order = np.argsort(keys, kind="stable")
    second = int(order[1:][np.diff(keys[order]) == 0].min())
    raise AssessorError(
        tr(
            "Document {doc} is ranked twice for topic {topic}, on lines {first} and {second}.",
            doc=docs[second].as_py(),
            topic=topics[second].as_py(),
            first=batch.lines[(keys == keys[second]).argmax()],
            second=batch.lines[second],
        ),
        tr("Remove one of the two, or name the column of rankers (--column ranker=NAME)."),
        file=file,
        line=int(batch.lines[second]),
    )
