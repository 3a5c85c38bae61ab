"""Restoring a file from its backups and receipts, and checking one."""

from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from assessor.campaign.labels.item_index import item_index
from assessor.campaign.projects import keep_assigned, refuse_existing
from assessor.campaign.results.naming import some_topics
from assessor.campaign.team.workspace import open_package, readable_receipts
from assessor.files import FileKind
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor
from assessor.store import (
    backups,
    documents,
    integrity,
    log,
    merging,
    messages,
    opening,
    people,
    receipts,
    runs,
    set_aside_grades,
    settings,
)
from assessor.store.backups import Backup, Contents
from assessor.store.database import Database


class Saved(NamedTuple):
    """A backup, and what it holds. `contents` is None if it cannot be read."""

    backup: Backup
    contents: Contents | None


class BackupRow(NamedTuple):
    backup: int
    made: str
    project: str
    topics: int | None
    runs: int | None
    items: int | None
    entries: int | None


def saved_states(original: Path | None = None) -> list[Saved]:
    """The backups of one path, or of all, the newest first."""
    found = backups.of(original) if original else backups.every()
    return [Saved(backup, backups.contents_of(backup.path)) for backup in found]


def rows_of(states: list[Saved]) -> list[BackupRow]:
    """Numbered from 1. Times are this computer's."""
    rows = []
    for number, (backup, contents) in enumerate(states, 1):
        counts = contents[2:] if contents else (None, None, None, None)
        name = contents.name if contents else tr("Damaged")
        rows.append(
            BackupRow(number, f"{backup.made.astimezone():%Y-%m-%d %H:%M:%S}", name, *counts)
        )
    return rows


class SeveralProjects(AssessorError):
    """The lead has to choose among the backups."""


def backup_to_restore(original: Path, number: int | None = None) -> Backup:
    """The one of that number in `rows_of`, or else the latest that is sound."""
    states, itself = saved_states(original), _as_it_is(original)
    if number is not None:
        if not 1 <= number <= len(states):
            raise AssessorError(
                tr("There is no backup {n}.", n=number), tr("Check the number."), file=original
            )
        return states[number - 1].backup
    known = [state.contents for state in states] + [backups.contents_of(original)]
    if len({contents.project_id for contents in known if contents}) > 1:
        raise SeveralProjects(
            tr("Several projects have been at this path."),
            tr("Choose one of the backups (--backup N)."),
            file=original,
        )
    # A backup of a damaged file is damaged too. Without any, the file itself may serve.
    for backup in [*(state.backup for state in states), itself]:
        with suppress(AssessorError), opening.received(backup.path):
            return backup
    raise no_backup(original)


def _as_it_is(original: Path) -> Backup:
    return Backup(original, original, datetime.now(UTC))


def no_backup(original: Path) -> AssessorError:
    return AssessorError(
        tr("This computer has no backup of that file."),
        tr("Give the path that it had."),
        file=original,
    )


def restore(backup: Backup, path: Path, monitor: Monitor) -> Path:
    """Write a new file, of the backup and all later work, and return the file to go on in."""
    refuse_existing(path)
    # An older backup can hold more than a newer one, if the file was overwritten between them.
    others = [b for b in reversed(backups.of(backup.original)) if b != backup]
    others.append(_as_it_is(backup.original))
    with (
        opening.received(backup.path) as saved,
        opening.creating(path, saved.kind, copy_of=saved) as db,
    ):
        keep_assigned(db)
        stored, before, run_names = settings.read(db), log.last_seq(db), set[str]()
        for other in monitor.count(tr("Merging"), others, len(others)):
            is_later = other.made > backup.made
            if is_later or (names := _runs_if_nothing_new(db, other.path)) is None:
                names = _take_what_is_sound(db, other.path, is_later=is_later)
            run_names |= names
        noted = readable_receipts(backup.original, stored.project_id, monitor)
        merging.take_receipts(db, noted, stored.name)
        if not stored.campaign_ids and (
            id_ := receipts.campaign_of(backup.original, stored.project_id)
        ):
            settings.change(db, campaign_ids=[id_])
        added = range(before + 1, log.last_seq(db) + 1)
        monitor.notice(
            tr(
                "Restored to {file}, with {n:# later entry|# later entries}.",
                file=path,
                n=len(added),
            )
        )
        if db.kind is FileKind.PROJECT:
            _say_what_it_lacks(db, backup, run_names, added, monitor)
    return open_package(path, monitor) if db.kind is FileKind.PACKAGE else path


def _runs_if_nothing_new(db: Database, path: Path) -> set[str] | None:
    """The runs' names in an earlier state whose log is the beginning of this one's.

    It then needs neither checking nor merging, which take seconds for each large backup.
    """
    with suppress(AssessorError), opening.received(path, checks_all=False) as earlier:
        last = log.last_seq(earlier)
        if last and log.ids(db, [last]).get(last) == log.newest_id(earlier):
            return {run.name for run in runs.every(earlier)}
    return None


def _take_what_is_sound(db: Database, path: Path, *, is_later: bool) -> set[str]:
    """Merge another state of the same file, and return the names of its runs."""
    with ExitStack() as stack:
        try:
            source = stack.enter_context(opening.received(path))
            theirs, ours = settings.read(source), settings.read(db)
        except AssessorError:
            return set()
        if theirs.project_id != ours.project_id:
            return set()
        if is_later and theirs.scale.values != ours.scale.values and not log.last_seq(db):
            settings.change(db, scale=theirs.scale)  # it was changed before judging began
        if db.kind is FileKind.PROJECT:
            merging.merge(db, source, theirs.name, str(path), revives=False)
            if is_later:
                _set_aside_alike(db, source)
                messages.adopt_replies(db, source)
                messages.adopt_feedback(db, source)
        else:
            merging.copy_all(db, source)
        return {run.name for run in runs.every(source)}


def _set_aside_alike(db: Database, source: Database) -> None:
    """Later work comes along, so the lead's decision that it does not count has to come too."""
    theirs = {person.key: person.set_aside_since for person in people.everyone(source)}
    for person in people.everyone(db):
        if theirs.get(person.key, person.set_aside_since) != person.set_aside_since:
            people.set_aside(db, person.person, theirs[person.key])
    set_aside_grades.adopt(db, source)


def _say_what_it_lacks(
    db: Database, backup: Backup, run_names: set[str], added: range, monitor: Monitor
) -> None:
    monitor.notice(
        tr(
            "What was judged or ruled on this computer after {time} came along, and so did all "
            "grades in later backups; the history lists those as merges. Merge your work files "
            "again. Other steps since then have to be repeated: adding "
            "topics, texts, runs and labels, pooling, assigning, renaming, joining names, "
            "withdrawing batches, and perhaps setting people aside.",
            time=f"{backup.made.astimezone():%Y-%m-%d %H:%M}",
        )
    )
    if missing := sorted(run_names - {run.name for run in runs.every(db)}):
        monitor.notice(tr("It lacks these runs: {names}.", names=some(missing, 20)))
    index = item_index(db)
    pooled = compress(index.topics, index.by_topic(index.pooled))
    if unstated := [topic.query_id for topic in pooled if topic.position is None]:
        monitor.notice(
            tr("It lacks the statements of these topics: {ids}.", ids=some_topics(unstated))
        )
    if n := len(documents.without_text(db)):
        monitor.notice(tr("It lacks the texts of {n:# pooled document|# pooled documents}.", n=n))
    if n := log.count_outdated(db, added):
        monitor.notice(
            tr(
                "{n:# grade is|# grades are} of a later wording or text, and will count once you "
                "have added that again.",
                n=n,
            )
        )


def check(db: Database, monitor: Monitor) -> None:
    """Raise an error unless the project is sound."""
    problems = integrity.problems(db, monitor)
    if problems:
        raise AssessorError(" ".join(problems), tr("Restore a backup."), file=db.path)
    saved = readable_receipts(db.path, settings.read(db).project_id, monitor)
    if lost := {entry.id for entry in saved.entries if not log.has(db, entry.id)}:
        raise AssessorError(
            tr("The file lacks {n:# entry|# entries} that this computer saved in it.", n=len(lost)),
            tr("Use Restore to get a new file with all the work done on this computer."),
            file=db.path,
        )
    monitor.notice(
        tr("The project is sound. Its log has {n:# entry|# entries}.", n=log.last_seq(db))
    )
