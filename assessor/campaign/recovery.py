"""Backups, restoring from them, and checking a project."""

from contextlib import ExitStack, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from assessor.campaign.projects import refuse_existing
from assessor.campaign.team.merge import mention_other_texts
from assessor.campaign.team.packages import open_package
from assessor.files import FileKind, explained
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.store import backups, integrity, log, opening, receipts, settings
from assessor.store.backups import Backup
from assessor.store.database import Database

_INTERVAL = timedelta(hours=1)


def back_up_if_due(db: Database, monitor: Monitor) -> None:
    """Back up a file that has changed, at most once an hour."""
    latest = next(iter(backups.of(db.path)), None)
    if latest is None or _is_due(db, latest):
        backups.make(db, monitor)


def _is_due(db: Database, latest: Backup) -> bool:
    with explained(db.path):
        if datetime.fromtimestamp(db.path.stat().st_mtime, UTC) <= latest.made:
            return False
    # Receipts mean something only in a backup of the same project, on the same scale.
    with suppress(AssessorError), Database(latest.path, db.kind, read_only=True) as saved:
        then, now = settings.read(saved), settings.read(db)
        if (then.project_id, then.scale.values) == (now.project_id, now.scale.values):
            return datetime.now(UTC) - latest.made > _INTERVAL
    return True


def rescue(db: Database) -> None:
    """Back up a file that vanished: its open handle can still be read."""
    if db.is_displaced():
        with suppress(AssessorError):
            backups.make(db)


def latest_sound_backup(original: Path) -> Backup:
    """A backup of a damaged file is damaged too. Without any, the file itself may serve."""
    itself = Backup(original, original, datetime.now(UTC))
    for backup in [*backups.of(original), itself]:
        with suppress(AssessorError), opening.received(backup.path):
            return backup
    raise AssessorError(
        tr("This computer has no backup of that file."),
        tr("Give the path that it had."),
        file=original,
    )


def restore(backup: Backup, path: Path, monitor: Monitor) -> Path:
    """Write a new file, of the backup and all later work, and return the file to go on in."""
    refuse_existing(path)
    with opening.received(backup.path) as saved:
        kind, project_id = saved.kind, settings.read(saved).project_id
    # An older backup can hold more than a newer one, if the file was overwritten between them.
    others = [*(b.path for b in backups.of(backup.original) if b != backup), backup.original]
    with opening.creating(path, kind, copy_of=backup.path) as db:
        before = log.last_seq(db)
        for other in monitor.count(tr("Merging"), others, len(others)):
            _take_what_is_sound(db, other, project_id)
        log.append(db, receipts.read(backup.original, project_id), "late")
        added = log.last_seq(db) - before
    monitor.notice(
        tr("Restored to {file}, with {n:# later entry|# later entries}.", file=path, n=added)
    )
    return open_package(path, monitor) if kind is FileKind.PACKAGE else path


def _take_what_is_sound(db: Database, path: Path, project_id: str) -> None:
    with ExitStack() as stack:
        try:
            source = stack.enter_context(opening.received(path))
            theirs = settings.read(source)
        except AssessorError:
            return
        if theirs.project_id == project_id:
            if theirs.scale.values != settings.read(db).scale.values and not log.last_seq(db):
                settings.change(db, scale=theirs.scale)  # it was changed before judging began
            log.merge(db, source)


def check(db: Database, monitor: Monitor) -> None:
    """Raise an error unless the project is sound."""
    problems = integrity.problems(db, monitor)
    if problems:
        raise AssessorError(" ".join(problems), tr("Restore a backup."), file=db.path)
    mention_other_texts(db, monitor)
    saved = receipts.read(db.path, settings.read(db).project_id)
    if lost := {entry.id for entry in saved if not log.has(db, entry.id)}:
        raise AssessorError(
            tr("The file lacks {n:# entry|# entries} that this computer saved in it.", n=len(lost)),
            tr("Use Restore to get a new file with all the work done on this computer."),
            file=db.path,
        )
    monitor.notice(
        tr("The project is sound. Its log has {n:# entry|# entries}.", n=log.last_seq(db))
    )
