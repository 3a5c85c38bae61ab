"""Rotating copies of a file, in the user's data folder."""

import hashlib
import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from assessor.files import data_folder, replacing
from assessor.i18n import tr
from assessor.model import Monitor
from assessor.store.database import Database

KEPT = 5
_STAMP = "%Y%m%d-%H%M%S-%f"


class Backup(NamedTuple):
    path: Path
    original: Path
    made: datetime


def folder(original: Path) -> Path:
    """Each file has its own: two copies of one project are two histories."""
    name = os.fsencode(os.path.normcase(original.resolve()))
    return data_folder("backups", hashlib.sha256(name).hexdigest()[:16])


def make(db: Database, monitor: Monitor | None = None, *, before_upgrade: bool = False) -> Path:
    """Copy in short steps, between which others can write. Those before an upgrade stay."""
    home, monitor = folder(db.path), monitor or Monitor()
    ending = ".upgrade.backup" if before_upgrade else ".backup"
    path = home / f"{datetime.now(UTC):{_STAMP}}{ending}"

    def step(_status: int, left: int, total: int) -> None:
        monitor.progress(tr("Backing up"), total - left, total)

    with replacing(home / "original") as draft:
        draft.write_bytes(os.fsencode(db.path))
    with replacing(path) as draft, db.explained(), closing(sqlite3.connect(draft)) as copy:
        copy.execute("pragma journal_mode = off")
        db.connection.backup(copy, pages=2000, progress=step)
    # The new one stays whatever its date, since the clock may have been set back.
    older = [b for b in of(db.path) if b.path != path and ".upgrade" not in b.path.suffixes]
    for old in older[KEPT if before_upgrade else KEPT - 1 :]:
        with suppress(OSError):  # Windows keeps a file that is being read; it goes next time
            old.path.unlink()
    return path


def of(original: Path) -> list[Backup]:
    return _listed(folder(original).glob("*.backup"))


def every() -> list[Backup]:
    return _listed(data_folder("backups").glob("*/*.backup"))


def _listed(paths: Iterable[Path]) -> list[Backup]:
    """Newest first."""
    found = []
    for path in paths:
        with suppress(OSError, ValueError):  # a file that somebody has put here or renamed
            original = Path(os.fsdecode(path.with_name("original").read_bytes()))
            made = datetime.strptime(path.name.split(".")[0], _STAMP).replace(tzinfo=UTC)
            found.append(Backup(path, original, made))
    return sorted(found, key=lambda backup: backup.made, reverse=True)
