"""Make, open and set up a project."""

import os
import uuid
from collections.abc import Callable, Set
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from assessor.files import FileKind
from assessor.i18n import tr
from assessor.model import AssessorError, Displaced, LocalState, Monitor, Scale, Settings
from assessor.store import fields, log, opening, packages, people, settings
from assessor.store.database import Database
from assessor.store.opening import kind_of as kind_of
from assessor.store.opening import readable_kind as readable_kind

T = TypeVar("T")

# An open project, or an assessor's workspace. The window and the command line only hand it on.
Project = Database

_WINDOW_LOCK_SECONDS = 2  # for the reads that open a screen; `ui.lock_wait` has the rest
_CHOICES = "scores_rule", "scores_measure", "further_measures"
_SET_UP = (
    *("seed", "guidelines", "language", "group_copies", "comparison"),
    *("overlap", "everyone", "calibration"),
)
# A change to any of these can leave an item without an assessor.
_DECIDE_ASSIGNMENTS = frozenset(
    {"items", "documents", "topics", "settings", "team", "set_aside", "assignments"}
    | {"withdrawn", "revised", "set_aside_grades"}
)
# These change as people judge, and leave the pool, the texts and the team as they are.
_OF_DAILY_WORK = frozenset(
    {"log", "links", "batches", "batch_entries", "preferences", "local_state", "signatures"}
    | {"inputs", "packages", "sent_items", "package_contents", "model_answers"}
)


class FileState(NamedTuple):
    """Two states differ if the file has changed between them."""

    entries: int
    set_up: object  # all but the log


def create(
    path: Path,
    scale: Scale,
    guidelines: str | None = None,
    seed: int | None = None,
    *,
    like: Path | None = None,
    comparison: bool | None = None,
) -> None:
    """With `like`, what is not given comes from that project, as does the lead's choice of fields.

    It is a new campaign all the same, and shares no work with the other.
    """
    refuse_existing(path)
    with opening.creating(path, FileKind.PROJECT) as db:
        settings.write(db, Settings(str(uuid.uuid4()), path.stem, 1, scale))
        if like:
            _copy_set_up(like, db)
        given = {"guidelines": guidelines, "seed": seed, "comparison": comparison}
        settings.change(db, **{name: value for name, value in given.items() if value is not None})


def _copy_set_up(like: Path, db: Database) -> None:
    with opening.received(like, checks_all=False) as other:
        theirs = settings.read(other)
        settings.change(db, **{name: getattr(theirs, name) for name in _SET_UP})
        chosen = settings.local_state(other)
        settings.change(db, **{name: getattr(chosen, name) for name in _CHOICES})
        fields.save(db, [f for f in fields.every(other) if f.chosen or f.position is not None])


def settings_of_file(path: Path) -> Settings:
    """Those of another project, which is left as it is."""
    _refuse_other_kinds(path)
    with opening.received(path, checks_all=False) as other:
        return settings.read(other)


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise AssessorError(tr("This file exists already."), tr("Choose another name."), file=path)


def open_project(path: Path, monitor: Monitor | None = None) -> Project:
    _refuse_other_kinds(path)
    return open_file(path, monitor)


def open_file(path: Path, monitor: Monitor | None = None) -> Project:
    """A project or an assessor's workspace. `monitor` hears what an upgrade has changed."""
    db = opening.open_file(path)
    try:
        keep_assigned(db)
        if settings.local_state(db).upgraded:
            from assessor.campaign.upgrade import finish_upgrade

            finish_upgrade(db, monitor)
    except BaseException:
        db.close()
        raise
    return db


def open_for_the_window(path: Path) -> Project:
    """A connection that stays open all day, and must not keep the window waiting for long."""
    db = open_file(path)
    db.wait_for_locks(_WINDOW_LOCK_SECONDS)
    db.keep_small()
    return db


def keep_assigned(db: Database) -> None:
    """From now on, each commit assigns what it has left open. No operation has to think of it."""
    if db.kind is FileKind.PROJECT:
        db.before_commit = _assign_if_need_be


def _assign_if_need_be(db: Database, changed: Set[str]) -> None:
    if changed & _DECIDE_ASSIGNMENTS and people.has_team(db):
        from assessor.campaign.team.plan import update_assignments

        update_assignments(db)


def _refuse_other_kinds(path: Path) -> None:
    kind = kind_of(path)
    if kind is FileKind.PACKAGE:
        raise AssessorError(
            tr("This is an assessor's package, not a project."),
            tr("Open it in the window to judge it."),
            file=path,
        )
    if kind is FileKind.WORK:
        raise AssessorError(
            tr("This is an assessor's work file, not a project."),
            tr("Open the project, and merge this file into it."),
            file=path,
        )


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not name or not name.isprintable():
        raise AssessorError(tr("The name is empty, or cannot be shown."), tr("Type a name."))
    return name


def at_one_moment(db: Project, read: Callable[[], T]) -> T:
    """Let several reads see one state of the file. `read` may run again, and must not write."""
    return db.snapshot(read)


def settings_of(db: Project) -> Settings:
    return settings.read(db)


def local_state(db: Project) -> LocalState:
    return settings.local_state(db)


def state_of(db: Project) -> FileState:
    """Raises `Displaced` if the file is no longer where it was opened."""
    if db.is_displaced():
        raise Displaced(db.path)
    stamps = {table: stamp for table, stamp in db.stamps().items() if table not in _OF_DAILY_WORK}
    return FileState(log.last_seq(db), stamps)


def scale_is_frozen(db: Project) -> bool:
    return bool(log.last_seq(db) or packages.every(db))


def scale_of(db: Project, relevant_from: int | None = None) -> Scale:
    """The project's scale, with another threshold if one is given."""
    return with_threshold(settings.read(db).scale, relevant_from)


def with_threshold(scale: Scale, relevant_from: int | None) -> Scale:
    return scale if relevant_from is None else replace(scale, relevant_from=relevant_from)


def change(db: Project, **values: object) -> None:
    """Change fields of `Settings` and of `LocalState`, all or none."""
    with db.writing():
        scale, old = values.get("scale"), settings.read(db).scale
        if isinstance(scale, Scale) and scale.values != old.values and scale_is_frozen(db):
            raise AssessorError(
                tr("Judging has begun on the scale {scale}, so its grades are fixed.", scale=old),
                tr("Change only the wording, or make a new project."),
            )
        settings.change(db, **values)
