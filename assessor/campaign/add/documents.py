"""Add documents' texts, remember their sources, and fetch from those what the pool lacks."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from assessor.campaign.add.texts import take_documents
from assessor.campaign.copies import say_how_many_copies
from assessor.campaign.pictures import say_what_is_missing
from assessor.campaign.rewording import EarlierGrades
from assessor.formats.documents import read_documents
from assessor.formats.memory import MemoryTable
from assessor.formats.options import ReadOptions
from assessor.formats.originals.conversion import Converter
from assessor.i18n import some, tr
from assessor.model import AssessorError, Document, Monitor
from assessor.store import documents, new_texts, sources
from assessor.store.database import Database


class Source(NamedTuple):
    remembered: str
    found: str | None  # None once it has moved
    options: ReadOptions


def add_documents(
    db: Database,
    paths: Sequence[str | MemoryTable],
    options: ReadOptions,
    monitor: Monitor,
    *,
    keep_all: bool = False,
    replace: bool = False,
    grades: EarlierGrades = None,
    instead_of: str | None = None,
) -> None:
    """Keep the pooled documents of `paths`, or all. `instead_of` is a source that has moved."""
    wanted = None if keep_all else set(documents.pooled_or_with_text(db))
    with Converter(monitor) as converter:
        read = (read_documents(path, options, monitor, wanted, converter) for path in paths)
        new_texts.stage(db, *read, converter.rest())
    with db.writing():
        files = [path for path in paths if isinstance(path, str)]  # a table in memory is gone later
        names = {Path(path).name for path in files}
        for old in sources_of(db):
            moved_here = old.found is None and Path(old.remembered).name in names
            if moved_here or old.remembered == instead_of:
                sources.forget(db, old.remembered)
        for path in files:
            _remember(db, path, options)
        changed = take_documents(db, monitor, replace="all" if replace else "none", grades=grades)
    if wanted is not None and not wanted and files:
        monitor.notice(tr("The pool is empty. Pooling will fetch its texts from this source."))
    if changed:
        say_how_many_copies(db, monitor)
    _say_what_is_lacking(db, monitor)


def fetch_texts(db: Database, monitor: Monitor) -> None:
    """Look in the remembered sources for pooled documents that have no text yet."""
    fetch_texts_of(db, documents.lacking(db), monitor)
    _say_what_is_lacking(db, monitor)


def fetch_texts_of(db: Database, doc_ids: Iterable[str], monitor: Monitor) -> None:
    """Those of unpooled documents stay out of searches and exports until they are pooled."""
    known = sources_of(db)
    if known and (wanted := set(doc_ids)) and (wanted := wanted - set(documents.with_text(db))):
        with Converter(monitor) as converter:
            new_texts.stage(db, _search(known, wanted, monitor, converter))
        with db.writing():
            take_documents(db, monitor, fetched=True)


def sources_of(db: Database) -> list[Source]:
    return [_located(db, path, stored) for path, stored in sources.of_documents(db).items()]


def forget_source(db: Database, source: str) -> None:
    """The texts that came from it stay."""
    with db.writing():
        if not sources.forget(db, absolute(source)):
            raise AssessorError(
                tr("This is not one of the project's sources."), tr("Check the path."), file=source
            )


def absolute(source: str | MemoryTable) -> str:
    if isinstance(source, MemoryTable):
        return source.name
    return source if source.startswith("irds:") else str(Path(source).resolve())


def _remember(db: Database, source: str, options: ReadOptions) -> None:
    stored: dict[str, object] = {"options": asdict(options)}
    with suppress(ValueError):  # on Windows, another drive
        stored["relative"] = os.path.relpath(source, db.path.parent)
    sources.remember(db, absolute(source), stored)


def _located(db: Database, path: str, stored: dict[str, Any]) -> Source:
    """A source is also found when it has moved together with the project."""
    places = (path, str(db.path.parent / stored.get("relative", path)))
    found = next((p for p in places if p.startswith("irds:") or Path(p).exists()), None)
    return Source(path, found, ReadOptions(**stored["options"]))


def _search(
    known: Sequence[Source], wanted: set[str], monitor: Monitor, converter: Converter
) -> Iterator[Document]:
    for source in known:
        if source.found is None:
            monitor.notice(
                tr(
                    "The source {path} has moved. Add the documents again from where they are now.",
                    path=source.remembered,
                )
            )
            continue
        found = set()
        try:
            read = read_documents(source.found, source.options, monitor, wanted, converter)
            for document in chain(read, converter.rest()):
                found.add(document.doc_id)
                yield document
        except AssessorError as error:  # the pool stands, and the other sources may do
            monitor.notice(str(error))
        if not (wanted := wanted - found):
            return


def _say_what_is_lacking(db: Database, monitor: Monitor) -> None:
    say_what_is_missing(db, monitor)
    if lacking := documents.without_text(db):
        monitor.notice(
            tr(
                "{n:# pooled document has|# pooled documents have} no text, and cannot be judged "
                "yet: {ids}.",
                n=len(lacking),
                ids=some(lacking, 3),
            )
        )
