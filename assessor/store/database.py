"""A connection to a project, package or work file, and its transactions."""

import os
import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial, wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from assessor.files import FileKind, explained
from assessor.model import Damaged, Displaced
from assessor.store import faults, tables
from assessor.store.caching import Cache

T = TypeVar("T")
P = ParamSpec("P")
LISTED = "(select value from json_each(?))"  # SQL for the values of a list that is given as JSON
_Call = Callable[[], object]

_committer = ThreadPoolExecutor(1, "commit")


class Database:
    """One thread's connection. Every read is fetched whole: an unfinished one blocks commits."""

    def __init__(self, path: Path, kind: FileKind, *, read_only: bool = False) -> None:
        self.path, self.kind = path.absolute(), kind
        # Called last in each transaction, with the tables that it has changed
        self.before_commit: Callable[[Database, Set[str]], None] | None = None
        self.is_received = False  # from somebody else, so that any surprise in it is damage
        self.log_cache: Any = None  # outlives the other caches, since the log only grows
        self._cache = Cache(self.stamps, partial(self._transaction, "begin"))
        self._new_stamps: dict[str, str] = {}  # of the transaction under way
        self._meanwhile: _Call | None = None
        self._when_durable: _Call | None = None
        self._commit_under_way: Future[None] | None = None
        with explained(self.path):
            self._opened = self.path.stat()
        with self.explained():
            self.connection = sqlite3.connect(
                uri(self.path, "ro" if read_only else "rw"),
                uri=True,
                isolation_level=None,
                check_same_thread=False,  # for `during_commit`
            )
        self.wait_for_locks(seconds=30)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.connection.close()

    def wait_for_locks(self, seconds: float) -> None:
        self.rows(f"pragma busy_timeout = {seconds * 1000:.0f}")
        self._lock_seconds = seconds

    @contextmanager
    def waiting_at_most(self, seconds: float) -> Iterator[None]:
        usual = self._lock_seconds
        self.wait_for_locks(seconds)
        try:
            yield
        finally:
            self.wait_for_locks(usual)

    @contextmanager
    def during_commit(self, meanwhile: _Call | None, then: _Call | None = None) -> Iterator[None]:
        """Call `meanwhile` on this thread, while another waits for the disk to take a write.

        The write still returns only once it is durable, and may fail after `meanwhile` has run.
        `then` follows `meanwhile` at the first moment that the write is durable.
        """
        self._meanwhile, self._when_durable = meanwhile, then
        try:
            yield
        finally:
            self._meanwhile = self._when_durable = None

    def keep_small(self) -> None:
        """For a connection that stays open all day, and reads each text only once."""
        self.run("pragma cache_size = -2000")

    def is_displaced(self) -> bool:
        """Whether the path no longer leads to the file that was opened."""
        try:
            return not os.path.samestat(self._opened, self.path.stat())
        except OSError:
            return True

    @contextmanager
    def explained(self) -> Iterator[None]:
        if self._commit_under_way:  # the connection serves one thread at a time
            wait([self._commit_under_way])
        try:
            yield
        except sqlite3.Error as error:
            if str(error).startswith("no such table") and self._is_emptied():
                raise Displaced(self.path) from None
            explanation = faults.explain(error, self.path)
            if explanation is error and self.is_received:
                raise Damaged(self.path) from None
            raise explanation from None

    def _is_emptied(self) -> bool:
        """Copying over a file keeps its identity, and begins by cutting it to nothing."""
        with suppress(sqlite3.Error):
            (application,) = self.connection.execute("pragma application_id").fetchone()
            return bool(application != self.kind.application_id)
        return True

    def rows(self, sql: str, *values: object) -> list[Any]:
        self._cache.note(tables.named_in(sql))
        with self._changing(tables.changed_by(sql)), self.explained():
            return self.connection.execute(sql, values).fetchall()

    def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, *values)]

    def value(self, sql: str, *values: object) -> Any:
        return next(iter(self.column(sql, *values)), None)

    def run(self, sql: str, *values: object) -> int:
        """Change rows, and return how many."""
        with self._changing(tables.changed_by(sql)), self.explained():
            return self.connection.execute(sql, values).rowcount

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> int:
        with self._changing(tables.changed_by(sql)), self._transaction("begin"), self.explained():
            return self.connection.executemany(sql, rows).rowcount

    def scratch(self, table: str, columns: str) -> None:
        """Empty a temporary table, which can be filled at leisure without locking the file."""
        self.run(f"create temp table if not exists {table} ({columns})")
        self.run(f"delete from temp.{table}")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing. It locks at once: a read that turns into a write fails among writers."""
        assert not self._cache.is_reading, "a snapshot may be read twice, so it must not write"
        if self.connection.in_transaction:
            yield
            return
        if self.is_displaced():
            raise Displaced(self.path)
        meanwhile, self._meanwhile = self._meanwhile, None
        # With the readers shut out first, a commit that has begun waits for the disk alone.
        begin = "begin exclusive" if meanwhile else "begin immediate"
        try:
            with self._transaction(begin, meanwhile):
                yield
                if self.before_commit and self._new_stamps:
                    self.before_commit(self, set(self._new_stamps))
                if self._new_stamps:
                    self.run_many("replace into stamps values (?, ?)", [*self._new_stamps.items()])
        finally:
            self._new_stamps.clear()

    def note_change(self, table: str) -> None:
        """Statements note their own changes. This is for one that they cannot show."""
        self._new_stamps[table] = secrets.token_hex(8)

    def stamps(self) -> dict[str, str]:
        """For each table, a text that differs after every change to it."""
        return dict(self.rows("select name, stamp from stamps")) | self._new_stamps

    def snapshot(self, read: Callable[[], T]) -> T:
        """The result of `read` on one state of the file. It may be called more than once."""
        return self._cache.snapshot(read)

    def cached(self, name: str, build: Callable[[], T], key: object = None) -> T:
        """The result of `build`, kept until `key` differs or a table that it read changes."""
        return self._cache.get(name, build, key)

    @contextmanager
    def _changing(self, table: str | None) -> Iterator[None]:
        if table is None:
            yield
            return
        with self.writing():
            before = self.connection.total_changes
            yield
            if self.connection.total_changes != before:
                self.note_change(table)

    @contextmanager
    def _transaction(self, begin: str, meanwhile: _Call | None = None) -> Iterator[None]:
        if self.connection.in_transaction:
            yield
            return
        self.run(begin)
        try:
            yield
            if meanwhile:
                self._commit_beside(meanwhile)
            else:
                self.run("commit")
        finally:
            if self.connection.in_transaction:
                self.run("rollback")

    def _commit_beside(self, meanwhile: _Call) -> None:
        def commit() -> None:
            has_begun.set()
            self.connection.commit()

        has_begun = threading.Event()
        self._commit_under_way = under_way = _committer.submit(commit)
        try:
            has_begun.wait()  # or `meanwhile` would keep the interpreter from the other thread
            meanwhile()
        finally:
            with self.explained():
                self._commit_under_way = None
                under_way.result()
        if self._when_durable:
            self._when_durable()


def from_one_snapshot(
    read: Callable[Concatenate[Database, P], T],
) -> Callable[Concatenate[Database, P], T]:
    """Make a function that combines several tables see one state of the file."""

    @wraps(read)
    def consistently(db: Database, /, *args: P.args, **options: P.kwargs) -> T:
        return db.snapshot(lambda: read(db, *args, **options))

    return consistently


def uri(path: Path, mode: str) -> str:
    # SQLite refuses a host in the address, which is where Python puts a Windows server's name.
    address = path.as_uri().removeprefix("file://")
    return f"file://{'' if address.startswith('/') else '//'}{address}?mode={mode}"
