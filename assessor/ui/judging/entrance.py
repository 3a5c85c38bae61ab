"""The way into judging: it asks who is there, unless that is known."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QStackedLayout, QWidget

from assessor.campaign.judging import arrival
from assessor.i18n import tr
from assessor.ui import sending
from assessor.ui.file_access import FileAccess
from assessor.ui.judging.messages import MessageStrip
from assessor.ui.judging.screen import JudgingScreen
from assessor.ui.judging.who import Who
from assessor.ui.kit.screen import Screen
from assessor.ui.kit.widgets import Offer, button, label, shortened

_LONGEST_NAME = 24


class _Bookmark(NamedTuple):
    """Who was judging and where, so that a rebuilt window can show the same again."""

    name: str
    item: tuple[str, str] | None  # its topic's key and its document's id


class Entrance(Screen):
    follows_log = False

    def __init__(self, access: FileAccess) -> None:
        super().__init__(access)
        self.judging: JudgingScreen | None = None
        self.messages: MessageStrip | None = None
        self.who = Who()
        self.who.named.connect(lambda name: access.when_readable(partial(self._begin, name)))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(QWidget())  # nobody is asked for a name that is known
        self._pages.addWidget(self.who)

    @property
    def title(self) -> str:
        return self.judging.title if self.judging else ""

    @property
    def subject(self) -> _Bookmark | None:
        if self.judging is None:
            return None
        shown = self.judging.view.shown
        return _Bookmark(self.judging.session.assessor, shown.key if shown else None)

    def enter(self, subject: object) -> None:
        if isinstance(subject, _Bookmark):
            self._begin(*subject)
        elif self.judging:
            self.refresh()
            self.judging.document.focus_text()
        elif self.access.person:
            self._begin(self.access.person)
        else:
            self._ask()

    def refresh(self) -> None:
        if self.judging and self.messages:
            self.judging.refresh()
            self.messages.count()

    def may_leave(self) -> bool:
        return self.judging is None or self.judging.commands.save_note()

    def _ask(self) -> None:
        if self.access.lock_wait.unsaved or not self.may_leave():
            return
        if self.judging and self.messages:
            self.messages.forget_tasks()
            self.judging.dismiss()
        self.judging, self.menu, self.access.person = None, [], ""
        self.menu_changed.emit()
        self.who.suggest(arrival.names_to_suggest(self.access.db))
        self._pages.setCurrentWidget(self.who)
        self.who.setFocus()

    def _begin(self, name: str, item: tuple[str, str] | None = None) -> None:
        access = self.access
        access.person = name
        is_package = arrival.is_package(access.db)
        screen = self.judging = JudgingScreen(access, name, can_search=not is_package)
        name = shortened(screen.session.assessor, _LONGEST_NAME)
        end, tools = screen.document.end, screen.bar.tools
        if is_package:
            send: Offer = tr("Send my work…"), partial(sending.send, self, access)
            end.offers_when_done = [send]
            tools.addWidget(label(name, "quiet"))
            tools.addWidget(button(*send, "flat"))
        else:
            ask = partial(access.when_readable, self._ask)
            end.offers_when_empty = [(tr("Change the name"), ask)]
            tools.addWidget(button(tr("Judging as {name}", name=name), ask, "flat"))
        self.messages = MessageStrip(access, screen)
        screen.retitled.connect(self.retitled)
        self._pages.addWidget(screen)
        self._pages.setCurrentWidget(screen)
        self.menu = screen.menu
        self.menu_changed.emit()
        screen.start(item)
        self.messages.count()
