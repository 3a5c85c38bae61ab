"""An assessor's way of getting their work back to the lead."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from assessor.campaign import projects
from assessor.campaign.projects import Project
from assessor.campaign.team import work_files
from assessor.files import FileKind
from assessor.i18n import tr
from assessor.model import AssessorError, Locked, Monitor
from assessor.ui.file_access import FileAccess
from assessor.ui.kit import dialogs
from assessor.ui.kit.widgets import Offer, Slot

_CLOSING_SECONDS = 0.2  # for a lock


def send(parent: QWidget, access: FileAccess) -> None:
    def choose() -> None:
        name = work_files.file_name(projects.settings_of(access.db), FileKind.WORK)
        if path := dialogs.choose_target(parent, tr("Send my work"), name):
            access.read(
                lambda db, _: work_files.send(db, path), lambda _: _show_where(parent, path)
            )

    access.when_readable(choose)


def choose_drop_folder(parent: QWidget, access: FileAccess) -> None:
    access.when_readable(lambda: _offer_drop_folder(parent, access))


def _offer_drop_folder(parent: QWidget, access: FileAccess) -> None:
    def choose() -> bool:
        folder = dialogs.choose_folder(parent, tr("Drop folder"))
        if folder:
            access.change(lambda db, monitor: _set_drop_folder(db, folder, monitor))
        return folder is not None

    offers: list[Offer] = [(tr("Choose a folder…"), choose)]
    text = tr(
        "Name a shared or synced folder that the lead watches. Your work file is then kept "
        "current there, and you need not send it."
    )
    if folder := projects.local_state(access.db).drop_folder:
        text = tr("Your work file is kept current in {folder}.", folder=folder)
        offers.append(
            (tr("Stop"), lambda: access.change(lambda db, _: projects.change(db, drop_folder="")))
        )
    dialogs.tell(parent, tr("Drop folder"), text, *offers)


def mention_unsent(parent: QWidget, access: FileAccess, leave: Slot) -> bool:
    """Ask about work that the lead does not have yet, and say whether it had to ask."""
    offers: list[Offer] = [(tr("Close, and send later"), leave)]
    try:
        with access.db.waiting_at_most(_CLOSING_SECONDS):
            unsent = _unsent_after_dropping(access.db)
    except Locked:
        text = tr(
            "Your work is saved on this computer. Another program has locked the file, so it is "
            "not known whether all of it has been sent to the lead."
        )
    except AssessorError:  # the file is gone or damaged, which the window has said
        return False
    else:
        if not unsent:
            return False
        text = tr(
            "Your work is saved on this computer, but {n:# change has|# changes have} not been "
            "sent to the lead.",
            n=unsent,
        )
        offers.insert(0, (tr("Send my work…"), lambda: send(parent, access)))
    dialogs.tell(parent, tr("Unsent work"), text, *offers)
    return True


def _unsent_after_dropping(db: Project) -> int:
    unsent = work_files.unsent(db)
    with suppress(AssessorError):  # such as a drop folder that is out of reach
        work_files.send_to_drop_folder(db)
        return work_files.unsent(db)
    return unsent


def _set_drop_folder(db: Project, folder: Path, monitor: Monitor) -> None:
    projects.change(db, drop_folder=str(folder))
    work_files.send_to_drop_folder(db)
    monitor.notice(tr("Your work file is kept current in {folder}.", folder=folder))


def _show_where(parent: QWidget, path: Path) -> None:
    text = tr(
        "Send this file to the lead, by mail or any other way. It holds all your work so "
        "far.\n\n{file}",
        file=path,
    )
    dialogs.tell(
        parent,
        tr("Send my work"),
        text,
        (tr("Show in folder"), lambda: dialogs.reveal(path)),
        leave=tr("Close"),
    )
