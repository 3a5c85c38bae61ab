"""Backups, restoring from them, and checking a project."""

import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from assessor.campaign.projects import refuse_existing
from assessor.campaign.team.packages import open_package
from assessor.files import FileKind, replacing
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor
from assessor.store import backups, integrity, log, opening, settings
from assessor.store.backups import Backup
from assessor.store.database import Database

_INTERVAL = timedelta(hours=1)


def back_up_if_due(db: Database, monitor: Monitor) -> None:
    """Back up a file that has changed, at most once an hour."""
    latest = next(iter(backups.of(db.path)), None)
    changed = datetime.fromtimestamp(db.path.stat().st_mtime, UTC)
    if latest is None or (changed > latest.made and datetime.now(UTC) - latest.made > _INTERVAL):
        backups.make(db, monitor)


def rescue(db: Database) -> None:
    """Back up a file that vanished: its open handle can still be read."""
    if db.is_displaced():
        with suppress(AssessorError):
            backups.make(db)


def restore(backup: Backup, path: Path, monitor: Monitor) -> Path:
    """Write a new file, of the backup and all later work, and return the file to go on in."""
    refuse_existing(path)
    with replacing(path) as draft:
        shutil.copyfile(backup.path, draft)
        with opening.open_file(draft) as db:
            project_id, added = settings.read(db).project_id, 0
            with suppress(AssessorError), opening.received(backup.original) as original:
                if settings.read(original).project_id == project_id:
                    added += log.merge(db, original)
            receipts = backups.receipts(backups.receipts_path(backup.original, project_id))
            added += log.append(db, receipts, "late")
    monitor.notice(
        tr("Restored to {file}, with {n:# later entry|# later entries}.", file=path, n=added)
    )
    return open_package(path, monitor) if db.kind is FileKind.PACKAGE else path


def check(db: Database, monitor: Monitor) -> None:
    """Raise an error unless the project is sound."""
    problems = integrity.problems(db, monitor)
    if problems:
        raise AssessorError(" ".join(problems), tr("Restore a backup."), file=db.path)
    if changed := log.on_other_text(db):
        monitor.notice(
            tr("Judged with another text than the project has: {ids}.", ids=some(changed))
        )
    monitor.notice(
        tr("The project is sound. Its log has {n:# entry|# entries}.", n=log.last_seq(db))
    )
