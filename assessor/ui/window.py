"""The main window: the start screen, or one open file."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from assessor.campaign import projects
from assessor.files import FileKind
from assessor.i18n import tr
from assessor.model import AssessorError, Damaged, Monitor
from assessor.ui import language, preferences, theme
from assessor.ui.kit import dialogs
from assessor.ui.kit.banner import Banner
from assessor.ui.kit.widgets import Slot, centred, label
from assessor.ui.menus import Menus
from assessor.ui.start import Start
from assessor.ui.worker import Task, Worker

if TYPE_CHECKING:
    from assessor.ui.file_view import FileView

_FRAME = 40  # pixels for the title bar, which would push the bottom line off a small screen


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.file_view: FileView | None = None
        self.opener = Worker(None, self)
        self._after_paint: Slot | None = None
        self.setAcceptDrops(True)
        self.resize(1280, 720)
        is_known = self.restoreGeometry(preferences.recall("geometry", QByteArray()))
        if not is_known and self.screen().availableSize().height() < self.height() + _FRAME:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self._make_menus()
        self._show_start()

    def open_after_painting(self, path: Path, assessor: str | None, screen: str) -> None:
        waiting = QWidget()
        waiting.setLayout(centred(label(tr("Opening…"), "quiet")))
        self.setCentralWidget(waiting)
        self._after_paint = lambda: self.open_file(path, assessor, screen)

    def open_file(self, path: Path, assessor: str | None = None, screen: str = "") -> None:
        """A package, or a name, goes straight to judging."""
        view = self.file_view
        if view and view.is_lead and projects.kind_of(path) is FileKind.WORK:
            view.take_files([path])
            return

        def prepare(_: object, monitor: Monitor) -> Path:
            if projects.kind_of(path) is FileKind.PACKAGE:
                from assessor.campaign.team.workspace import open_package

                return open_package(path, monitor)
            projects.open_project(path).close()  # an upgrade may take a while
            return path

        self._open(prepare, assessor, screen)

    def _open(
        self,
        prepare: Task[Path],
        assessor: str | None = None,
        screen: str = "",
        subject: object = None,
    ) -> None:
        """`prepare` returns the file to show, and what it has to say is shown above that."""

        def task(db: projects.Project, monitor: Monitor) -> Path:
            path = prepare(db, monitor)
            projects.open_file(path, monitor).close()  # which tells of an upgrade
            return path

        def show(path: Path, notices: list[str]) -> None:
            self._show_file(path, assessor, screen, subject)
            if self.file_view and notices:
                self.file_view.banner.say(notices)

        def opened(path: Path, notices: list[str]) -> None:
            self._say()
            self._leave(lambda: show(path, notices), quietly=True)

        self._say(tr("Opening…"))
        self.opener.run(task, opened, self._refuse, slot=self)

    def _banner(self) -> Banner | None:
        shown = self.file_view or self.centralWidget()
        return getattr(shown, "banner", None)

    def _say(self, *sentences: str) -> None:
        if banner := self._banner():
            banner.say(sentences, closable=False)

    def _show_file(self, path: Path, assessor: str | None, screen: str, subject: object) -> None:
        from assessor.ui.file_view import FileView

        self._show_start()
        try:
            file_view = FileView(projects.open_for_the_window(path), assessor)
        except AssessorError as error:
            self._refuse(error)
            return
        self.file_view = file_view
        file_view.titled.connect(self._set_title)
        file_view.menu_changed.connect(
            lambda actions: self._menus.lend(file_view.file_actions, actions)
        )
        file_view.restore_wanted.connect(self._restore)
        self.setCentralWidget(file_view)
        preferences.note_recent(path.resolve(), file_view.name)
        file_view.begin(screen, subject)

    def _refuse(self, error: AssessorError | None) -> None:
        if self.file_view is None:
            self._show_start()
        self._say()
        if error and (banner := self._banner()):
            banner.fail(
                error, *([(tr("Restore…"), self._restore)] if isinstance(error, Damaged) else [])
            )

    def _show_start(self) -> None:
        self.shut()
        start = Start(
            self._choose_file,
            self._new_project,
            self._sample,
            lambda: self._new_project(for_engine=True),
            self._sample_shop,
        )
        start.file_chosen.connect(self.open_file)
        self.setCentralWidget(start)
        start.setFocus()
        self._set_title("")

    def shut(self) -> None:
        if self.file_view:
            self._menus.lend([], [])
            self.file_view.shut()
            self.file_view = None

    def _leave(self, then: Slot, *, quietly: bool = False) -> None:
        if self.file_view is None or self.file_view.may_leave(then, mention_unsent=not quietly):
            then()

    def _set_title(self, title: str) -> None:
        self.setWindowTitle(f"{title} — Assessor".replace("[*]", "[*][*]") if title else "Assessor")

    def _make_menus(self) -> None:
        slots: dict[str, Slot] = {
            "new": self._new_project,
            "open": self._choose_file,
            "restore": self._restore,
            "close": lambda: self._leave(self._show_start),
            "quit": self.close,
        }
        self._menus = Menus(
            self,
            slots,
            lambda: theme.apply(_app()),
            lambda: self._leave(self._translate, quietly=True),
        )

    def _translate(self) -> None:
        reopen = self.file_view and self.file_view.place
        self.shut()
        language.apply(_app())
        theme.apply(_app())
        self._make_menus()
        self._show_start()
        if reopen:
            path, assessor, screen, subject = reopen
            self._open(lambda *_: path, assessor, screen, subject)

    def _choose_file(self) -> None:
        pattern = f"Assessor (*{FileKind.PROJECT.suffix} *{FileKind.PACKAGE.suffix});;* (*)"
        if path := dialogs.choose_file(self, tr("Open a project or package…"), pattern):
            self.open_file(path)

    def _new_project(self, *, for_engine: bool = False) -> None:
        from assessor.ui.lead.new_project import NewProject

        guide = NewProject(self, self.opener, for_engine=for_engine)
        screen = "connect" if for_engine else "collection"
        guide.made.connect(lambda path: self.open_file(path, screen=screen))
        guide.open()

    def _sample(self) -> None:
        from assessor.campaign.demo import sample

        self._open(lambda *_: sample(), screen="judge")

    def _sample_shop(self) -> None:
        from assessor.campaign.demo import sample_shop

        self._open(lambda *_: sample_shop(), screen="scores")

    def _restore(self) -> None:
        from assessor.campaign.recovery import saved_states
        from assessor.ui.restore import choose_backup

        current = self.file_view.access.db.path if self.file_view else None
        self.opener.run(
            lambda *_: saved_states(),
            lambda states, _: choose_backup(self, states, current, self._open),
            self._refuse,
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._after_paint:
            QTimer.singleShot(0, self, self._after_paint)
            self._after_paint = None

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if self.file_view and self.file_view.is_lead:
            self.file_view.take_files(paths)
        elif paths:
            self.open_file(paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        def close_anyway() -> None:
            self.shut()
            QTimer.singleShot(0, self, self.close)

        if self.file_view and not self.file_view.may_leave(close_anyway, mention_unsent=True):
            event.ignore()
            return
        preferences.remember("geometry", self.saveGeometry())
        self.shut()
        self.opener.close()


def _app() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app
