"""One open file: its screens, and the wiring between them."""

from contextlib import suppress
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget, QWidget

from assessor.campaign import backing_up, projects, recovery
from assessor.campaign.projects import Project
from assessor.campaign.snapshots.news import Invitation
from assessor.files import FileKind
from assessor.i18n import tr
from assessor.model import AssessorError, Damaged, Displaced
from assessor.ui import sending
from assessor.ui.actions import bind
from assessor.ui.chores import Chores
from assessor.ui.file_access import FileAccess
from assessor.ui.judging.entrance import Entrance
from assessor.ui.kit import dialogs
from assessor.ui.kit.banner import Banner
from assessor.ui.kit.screen import Screen
from assessor.ui.kit.widgets import Offer, Slot, column, row
from assessor.ui.lock_notice import LockNotice
from assessor.ui.lock_wait import TRY_SECONDS
from assessor.ui.side_bar import Activity, SideBar
from assessor.ui.worker import Worker

if TYPE_CHECKING:
    from assessor.ui.lead.engines.fetcher import Fetcher
    from assessor.ui.lead.labelling.labeller import Labeller


class FileView(QWidget):
    titled = Signal(str)
    menu_changed = Signal(list)
    restore_wanted = Signal()

    def __init__(self, db: Project, assessor: str | None) -> None:
        super().__init__()
        stored = projects.settings_of(db)
        self.access = access = FileAccess(db, self)
        self._fixed_name = access.person = stored.assessor or assessor or ""
        self.is_lead = not access.person
        self.name = f"{stored.name} · {stored.assessor}" if stored.assessor else stored.name
        self.screens: dict[str, Screen] = {}
        self._front = ""
        self.banner, self.side_bar, self._stack = Banner(), SideBar(), QStackedWidget()
        self.activity, self.chores = Activity(access.worker), Chores(db, self)
        self.lock_notice = LockNotice(access.lock_wait, self.name)
        self._loader = Worker(None, self)
        self.fetcher: Fetcher | None = None
        self.labeller: Labeller | None = None
        page = self._page = column(
            self.banner, (self._stack, 1), self.lock_notice, self.activity, gap=0
        )
        self.setLayout(row(self.side_bar, (page, 1), gap=0))
        self.side_bar.setVisible(self.is_lead)

        slots: dict[str, Slot] = {}
        if self.is_lead:
            slots["add"] = lambda: self.take_files([])
            slots["engines"] = partial(self.go, "connect")
            slots["fetch"] = partial(self.go, "fetch")
            slots["label"] = partial(self.go, "label")
        if db.kind is FileKind.PACKAGE:
            slots["send"] = partial(sending.send, self, access)
            slots["drop_folder"] = partial(sending.choose_drop_folder, self, access)
        if db.kind is FileKind.PROJECT:
            slots["save_copy"] = self._save_copy
        slots["check"] = lambda: access.change(recovery.check)
        self.file_actions: list[QAction] = [bind(self, name, slot) for name, slot in slots.items()]

        self.side_bar.chosen.connect(self.go)
        access.wanted.connect(self.go)
        access.files_wanted.connect(self.take_files)
        access.changed.connect(self._refresh)
        access.said.connect(self._say)
        access.saved.connect(self._say_saved)
        access.failed.connect(self._fail)
        self.chores.restructured.connect(lambda: self.front.catch_up())
        self.chores.log_grew.connect(self._follow_log)
        self.chores.troubled.connect(lambda text: self.banner.fail(AssessorError(text)))
        self.chores.displaced.connect(self._fail)

    @property
    def front(self) -> Screen:
        return self.screens[self._front]

    @property
    def place(self) -> tuple[Path, str | None, str, object]:
        """What is needed to open the same screen again."""
        return self.access.db.path, self._fixed_name or None, self._front, self.front.subject

    def begin(self, screen: str, subject: object) -> None:
        self.go((screen or "overview") if self.is_lead else "judge", subject)

    def go(self, name: str, subject: object = None) -> None:
        """To a screen, or to "connect", "fetch" or "label", which happen over the screen."""
        if name in ("connect", "fetch"):
            if not self._front:
                self.go("overview")
            self._once_loaded("engines.fetching", partial(self._use_engines, name))
        elif name == "label":
            depth = subject if isinstance(subject, int) else None
            self._once_loaded("labelling.labelling", partial(self._ask_a_model, depth))
        elif not self._front:
            self._try_to_go(name, subject)
        elif self._is_all_saved():
            self.access.when_readable(partial(self._try_to_go, name, subject))
        self.side_bar.point_at(self._front)

    def _once_loaded(self, module: str, then: Slot) -> None:
        """The network's libraries would freeze the window for a quarter of a second."""
        self._loader.run(
            lambda *_: import_module(f"assessor.campaign.{module}"),
            lambda *_: then(),
            lambda _: None,
            slot=self,
        )

    def _use_engines(self, wish: str) -> None:
        from assessor.ui.lead.engines.fetcher import Fetcher

        if self.fetcher is None:
            self.fetcher = Fetcher(self, self.access, self.banner)
            self._page.addWidget(self.fetcher.activity)
        (self.fetcher.set_up if wish == "connect" else self.fetcher.fetch_all)()

    def _ask_a_model(self, depth: int | None) -> None:
        from assessor.ui.lead.labelling.labeller import Labeller

        if self.labeller is None:
            self.labeller = Labeller(self, self.access, self.banner)
            self._page.addWidget(self.labeller.activity)
        self.labeller.set_up(depth)

    def _try_to_go(self, name: str, subject: object) -> None:
        try:
            self._bring_forward(name, subject)
        except AssessorError as error:
            self._fail(error, (tr("Try again"), partial(self.go, name, subject)))
        self.side_bar.point_at(self._front)

    def _bring_forward(self, name: str, subject: object) -> None:
        if name not in self.screens:
            screen = self.screens[name] = _screen_class(name)(self.access)
            screen.menu_changed.connect(self._announce)
            screen.retitled.connect(self._set_title)
            self._stack.addWidget(screen)
        self._front = name
        self._stack.setCurrentWidget(self.front)
        self.activity.waits_for_progress = not self.front.follows_log
        self.banner.hide()
        self.front.setFocus()
        self._announce()
        self.front.enter(subject)

    def take_files(self, paths: list[Path]) -> None:
        """Merge our own kinds of file, and offer to import the rest."""
        from assessor.campaign.team.merge import merge
        from assessor.ui.lead.importing.dialog import ImportDialog

        paths = paths or dialogs.choose_files(self, tr("Add files…"))
        suffixes = [kind.suffix for kind in FileKind]
        if ours := [path for path in paths if projects.kind_of(path) or path.suffix in suffixes]:
            self.access.change(lambda db, monitor: merge(db, ours, monitor))
        if others := [path for path in paths if path not in ours]:
            self.access.when_readable(lambda: ImportDialog(self, self.access, others).open())

    def may_leave(self, leave: Slot, *, mention_unsent: bool) -> bool:
        """If not, the person is asked, and `leave` is called should they insist."""

        def leave_after_all() -> None:
            if self.may_leave(leave, mention_unsent=mention_unsent):
                leave()

        if not self._is_all_saved():
            if self.access.lock_wait.is_waiting:
                self.lock_notice.hold_back(self, leave_after_all, leave)
                return False
            dialogs.tell(
                self,
                tr("Not saved."),
                tr("Your note could not be saved. Copy it before you close."),
                (tr("Close anyway"), leave),
            )
            return False
        if mention_unsent and self.access.db.kind is FileKind.PACKAGE:
            return not sending.mention_unsent(self, self.access, leave)
        return True

    def shut(self) -> None:
        self.setEnabled(False)
        self.access.lock_wait.cancel()
        self.chores.stop()
        self._loader.close()
        for worker in self.findChildren(Worker):  # those of dialogs and errands too
            worker.close()
        self.hide()
        self.access.db.close()

    def _say(self, notices: list[str]) -> None:
        """Of several imports, the last knows what is left to judge, and that comes first."""
        others = [n for n in dict.fromkeys(notices) if not isinstance(n, Invitation)]
        if invitation := next((n for n in reversed(notices) if isinstance(n, Invitation)), None):
            self.banner.say([invitation, *others], (tr("Judge"), partial(self.go, "judge")))
        else:
            self.banner.say(others)

    def _is_all_saved(self) -> bool:
        return not self.access.lock_wait.unsaved and self.front.may_leave()

    def _save_copy(self) -> None:
        name = f"{self.access.db.path.stem}-{date.today()}{FileKind.PROJECT.suffix}"
        if path := dialogs.choose_target(self, tr("Save a copy…"), name, may_replace=False):
            self.access.save(path, lambda db, monitor: backing_up.save_copy(db, path, monitor))

    def _refresh(self) -> None:
        # The screen will say what is wrong.
        with suppress(AssessorError), self.access.db.waiting_at_most(TRY_SECONDS):
            self.chores.caught_up(self.access.db)
        self.front.refresh()

    def _follow_log(self) -> None:
        if self.front.follows_log:
            self.front.catch_up()

    def _announce(self) -> None:
        self.menu_changed.emit(self.front.menu)
        self._set_title()

    def _set_title(self) -> None:
        self.titled.emit(self.front.title or self.name)

    def _say_saved(self, path: Path, notices: list[str]) -> None:
        said = [tr("Saved to {file}.", file=path), *notices]
        self.banner.say(said, (tr("Show in folder"), lambda: dialogs.reveal(path)))

    def _fail(self, error: AssessorError, *offers: Offer) -> None:
        if isinstance(error, Displaced):
            backing_up.rescue(self.access.db)
        lost = isinstance(error, Displaced | Damaged) and error.file == self.access.db.path
        self.banner.fail(error, *([(tr("Restore…"), self.restore_wanted.emit)] if lost else offers))


def _screen_class(name: str) -> type[Screen]:
    """A screen is imported when it is first wanted, so that nobody waits for the others."""
    if name == "judge":
        return Entrance
    screen: type[Screen] = getattr(
        import_module(f"assessor.ui.lead.{name}"), f"{name.title()}Screen"
    )
    return screen
