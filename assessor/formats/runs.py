"""Runs, and the list of their teams."""

import os
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from itertools import islice
from pathlib import Path

from assessor.formats import irds
from assessor.formats.batches import batches
from assessor.formats.cells import shortened
from assessor.formats.memory import MemoryTable, Source
from assessor.formats.options import ReadOptions
from assessor.formats.queries import Queries
from assessor.formats.questions import nothing_in
from assessor.formats.rankings import runs_of
from assessor.formats.reading import request_for, tables, tables_in
from assessor.formats.sources import files_of
from assessor.garbage import reuse_freed_memory
from assessor.i18n import tr
from assessor.model import AssessorError, Cancelled, Monitor, name_key
from assessor.ranking import Run

_THREADS = min(os.cpu_count() or 1, 4)
_TYPES = {
    "": "", "auto": "automatic", "automatic": "automatic", "a": "automatic", "自动": "automatic",
    "自動": "automatic", "manual": "manual", "m": "manual", "手动": "manual", "手動": "manual",
}  # fmt: skip


class _Worker(Monitor):
    """Keeps a thread's notices for the caller's monitor, and stops when the caller has."""

    def __init__(self, stopped: threading.Event) -> None:
        super().__init__()
        self._stopped = stopped

    def progress(self, task: str, done: int, total: int) -> None:
        if self._stopped.is_set():
            raise Cancelled


def read_runs(
    source: Source | Sequence[Source], options: ReadOptions, monitor: Monitor
) -> Iterator[Run]:
    """The runs in order, with a few files being read ahead on other threads."""
    sources = [source] if isinstance(source, str | MemoryTable) else source
    request, stopped = request_for("runs", options), threading.Event()
    files: list[Source | tuple[Path, str | None]] = []
    for one in sources:
        files += (
            files_of(one) if isinstance(one, str) and not one.startswith(irds.PREFIX) else [one]
        )

    def read(file: Source | tuple[Path, str | None]) -> tuple[list[tuple[str, Run]], Monitor]:
        worker, runs = _Worker(stopped), []
        if isinstance(file, tuple):
            found = tables_in([file], request, options.encoding, worker)
        else:
            found = tables(file, request, None, worker)
        for table in found:
            queries = Queries()
            for run in runs_of(table, batches(table, queries, worker), worker):
                runs.append((table.file, replace(run, queries=queries.texts())))
        return runs, worker

    reuse_freed_memory()
    names: dict[str, str] = {}
    with ThreadPoolExecutor(_THREADS) as pool:
        futures = (pool.submit(read, file) for file in files)
        ahead = deque(islice(futures, _THREADS + 4))
        try:
            for done in range(len(files)):
                monitor.progress(tr("Reading runs"), done, len(files))
                while wait([ahead[0]], timeout=0.1).not_done:
                    monitor.progress(tr("Reading runs"), done, len(files))
                runs, worker = ahead.popleft().result()
                ahead.extend(islice(futures, 1))
                for notice in worker.notices:
                    monitor.notice(notice)
                monitor.taken += worker.taken
                for file, run in runs:
                    if names.setdefault(run.name, file) != file:
                        raise AssessorError(
                            tr(
                                "{file} also gives a run {name}.",
                                file=names[run.name],
                                name=run.name,
                            ),
                            tr("Rename one of the files."),
                            file=file,
                        )
                    yield run
        finally:
            stopped.set()
    if not names:
        raise nothing_in(", ".join(map(str, sources)))


def read_teams(
    source: Source, options: ReadOptions, monitor: Monitor
) -> dict[str, tuple[str, str]]:
    """Each run's team, and its type: "automatic", "manual" or ""."""
    teams: dict[str, tuple[str, str]] = {}
    spellings: dict[str, str] = {}  # or one team would count as two
    for table in tables(source, request_for("teams", options), options.encoding, monitor):
        for line, cells, _ in table.records():
            run, team, word = (cells.get(role, "").strip() for role in ("run", "team", "type"))
            team = spellings.setdefault(name_key(team), " ".join(team.split()))
            if (kind := _TYPES.get(name_key(word))) is None:
                cause = tr("A run's type cannot be “{value}”.", value=shortened(word))
                remedy = tr("Write automatic or manual, or leave it empty.")
            elif not run:
                cause, remedy = tr("An id is missing."), tr("Fill it in, or remove the row.")
            elif teams.setdefault(run, (team, kind)) != (team, kind):
                cause = tr("Run {name} is listed twice, differently.", name=run)
                remedy = tr("Remove one of the two.")
            else:
                continue
            raise AssessorError(cause, remedy, file=table.file, line=line)
    if not teams:
        raise nothing_in(source)
    return teams
