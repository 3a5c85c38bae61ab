"""Recognise, open, upgrade and create our files. What is not ours is refused untouched."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from assessor.files import FileKind, explained, replacing, wait_until_readable
from assessor.i18n import tr
from assessor.model import AssessorError, Damaged
from assessor.store import backups, database, tables
from assessor.store.database import Database

_LARGE_CACHE = "pragma cache_size = -64000"


def open_file(path: Path) -> Database:
    """Open for reading and writing. A file of an older version is backed up, then upgraded."""
    db = Database(path, readable_kind(path))
    try:
        _configure(db)
        _refuse_missing_tables(db)
        if _is_outdated(db):
            backups.make(db, before_upgrade=True)
            _upgrade(db)
        db.run("pragma foreign_keys = on")  # only now, since an upgrade makes tables anew
    except BaseException:
        db.close()
        raise
    return db


@contextmanager
def received(path: Path, *, checks_all: bool = True) -> Iterator[Database]:
    """Read a file that came from elsewhere, checked for damage and never changed.

    One that must be recovered or upgraded first is read from a temporary copy. Checking all of a
    large project takes seconds, which is too long for a look at its settings.
    """
    kind = readable_kind(path)
    with ExitStack() as stack:

        def scratch() -> Path:
            return Path(stack.enter_context(tempfile.TemporaryDirectory()), path.name)

        place = _recovered(path, kind, scratch()) if _has_hot_journal(path) else path
        with _blaming(path, place):
            db = stack.enter_context(Database(place, kind, read_only=True))
            db.is_received = True
            _refuse_damage(db, checks_all)
        if _is_outdated(db):
            place = scratch()
            with _blaming(path, place), creating(place, kind, copy_of=db):
                pass
            db = stack.enter_context(Database(place, kind, read_only=True))
            db.is_received = True
        with _blaming(path, place):
            yield db


@contextmanager
def creating(path: Path, kind: FileKind, *, copy_of: Database | None = None) -> Iterator[Database]:
    """Fill an empty file or an upgraded copy, which appears at `path` only when it is whole."""
    with replacing(path) as draft:
        if copy_of:
            backups.copy(copy_of, draft)
        with _blaming(path, draft), Database(draft, kind) as db:
            if kind is FileKind.WORK:
                db.run("pragma page_size = 1024")  # most of its tables stay empty
            db.run("pragma journal_mode = memory")
            db.run("pragma synchronous = off")
            db.run(_LARGE_CACHE)
            db.run(f"pragma application_id = {kind.application_id}")
            db.is_received = bool(copy_of and copy_of.is_received)
            if _is_outdated(db):
                _upgrade(db)
            yield db
        # SQLite would play a journal that an earlier file of this name has left into this one.
        _journal_of(path).unlink(missing_ok=True)


@contextmanager
def _blaming(path: Path, stand_in: Path) -> Iterator[None]:
    """An error names the file that the person knows, and not a draft or a copy of it."""
    try:
        yield
    except AssessorError as error:
        error.file = path if error.file in (stand_in, stand_in.absolute()) else error.file
        raise


def _journal_of(path: Path) -> Path:
    return Path(f"{path.resolve()}-journal")


def _has_hot_journal(path: Path) -> bool:
    """Whether a crash has left a change half made, which only a writer can roll back."""
    if _journal_of(path).exists():
        address = database.uri(path.absolute(), "ro")
        try:
            with closing(sqlite3.connect(address, uri=True)) as connection:
                connection.execute("pragma schema_version")
        except sqlite3.Error as error:
            return error.sqlite_errorname.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN"))
    return False


def _recovered(path: Path, kind: FileKind, copy: Path) -> Path:
    with explained(path):
        shutil.copyfile(path, copy)
        shutil.copyfile(_journal_of(path), _journal_of(copy))
    with _blaming(path, copy), Database(copy, kind) as db:
        db.value("pragma schema_version")  # the first read rolls the change back
    return copy


def _refuse_damage(db: Database, checks_all: bool) -> None:
    with explained(db.path):
        whole_pages = db.path.stat().st_size % db.value("pragma page_size") == 0
    if not whole_pages:
        raise Damaged(db.path)
    _refuse_missing_tables(db)
    if checks_all and db.value("pragma quick_check(1)") != "ok":
        raise Damaged(db.path)


def _refuse_missing_tables(db: Database) -> None:
    """A view or a virtual table of the same name will not do: reading it might never end."""
    wanted = tables.BY_VERSION.get(db.value("pragma user_version"))
    real = db.column("select name from sqlite_master where type = 'table' and rootpage > 0")
    if wanted is None or not wanted <= set(real):
        raise Damaged(db.path)


def kind_of(path: Path) -> FileKind | None:
    """Which of our files this is, if any."""
    return _header(path)[0]


def _header(path: Path) -> tuple[FileKind | None, int]:
    """SQLite reads it: closing a plain handle would drop this process's locks on the file."""
    try:
        if not path.is_file():
            return None, 0
        address = database.uri(path.absolute(), "ro&immutable=1")  # needs no lock or journal
        with closing(sqlite3.connect(address, uri=True)) as connection:
            connection.execute("pragma writable_schema = on")  # or a file cut short is an error
            (application,) = connection.execute("pragma application_id").fetchone()
            (version,) = connection.execute("pragma user_version").fetchone()
        return FileKind(application.to_bytes(4, signed=True)), version
    except (sqlite3.DatabaseError, OSError, ValueError):
        return None, 0


def readable_kind(path: Path) -> FileKind:
    """Refuse a file that is not ours, or is of a newer version, without touching it."""
    with explained(path), suppress(FileNotFoundError, NotADirectoryError, ValueError):
        path.stat()  # from Python 3.14, exists() takes a forbidden folder for a missing file
    if not path.exists():
        raise AssessorError(
            tr("There is no such file."), tr("Check the name, or make a new project."), file=path
        )
    wait_until_readable(path)
    kind, version = _header(path)
    if not os.access(path, os.R_OK, effective_ids=os.access in os.supports_effective_ids):
        raise AssessorError(
            tr("The file may not be read."),
            tr("Check the path, its permissions and the free space, then try again."),
            file=path,
        )
    if kind is None:
        raise AssessorError(
            tr("This is not an Assessor project, package or work file."),
            tr("Choose a file whose name ends in .assessor, or make a new project."),
            file=path,
        )
    if version > tables.VERSION:
        raise AssessorError(
            tr("The file was made by a newer version of Assessor."),
            tr("Update Assessor to open it."),
            file=path,
        )
    return kind


def _configure(db: Database) -> None:
    # The rollback journal stays: a copy of an open WAL file lacks the latest commits, and WAL
    # fails on network folders.
    db.run("pragma synchronous = extra")
    db.run("pragma fullfsync = on")
    # Debian's SQLite would overwrite all that was staged, in a file that is deleted anyway.
    db.rows("pragma temp.secure_delete = off")
    db.run(_LARGE_CACHE)


def _is_outdated(db: Database) -> bool:
    return bool(db.value("pragma user_version") < tables.VERSION)


def _upgrade(db: Database) -> None:
    from assessor.store.migrations import migrate  # sqlite-utils imports pandas, which is slow

    try:
        with db.writing(), db.explained():
            if _is_outdated(db):  # or else another program has just done it
                migrate(db)
    except Exception as error:
        if db.is_received and not isinstance(error, AssessorError):
            raise Damaged(db.path) from None
        raise
