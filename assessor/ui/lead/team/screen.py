"""The Team screen: its tabs, the finding of the one in front, and getting the work back."""

from functools import partial

from assessor.campaign import projects
from assessor.campaign.projects import Project
from assessor.campaign.team.waiting import Matter
from assessor.files import FileKind
from assessor.i18n import tr
from assessor.model import Monitor
from assessor.ui.file_access import FileAccess
from assessor.ui.kit import dialogs
from assessor.ui.kit.widgets import Part, button, column, tabs
from assessor.ui.lead.base import LeadScreen
from assessor.ui.lead.people_dialogs import ask_about_fast_grades
from assessor.ui.lead.team.calibration import CalibrationTab
from assessor.ui.lead.team.inbox import InboxTab
from assessor.ui.lead.team.people import PeopleTab
from assessor.ui.lead.team.plan import PlanDialog
from assessor.ui.lead.team.tab import Finding, TeamState, TeamTab, load_state
from assessor.ui.lead.team.topics import TopicsTab
from assessor.ui.worker import Task


class TeamScreen(LeadScreen[TeamState]):
    def __init__(self, access: FileAccess) -> None:
        super().__init__(access)
        self.people, self.topics = PeopleTab(self), TopicsTab(self)
        self.calibration, self.inbox = CalibrationTab(self), InboxTab(self)
        self._findings: dict[TeamTab, Finding] = {}
        self.tabs = tabs(
            (tr("Assessors"), self.people),
            (tr("Topics"), self.topics),
            (tr("Calibration"), self.calibration),
            (tr("Inbox"), self.inbox),
        )
        self.tabs.currentChanged.connect(self._say_finding)
        tools: list[Part] = [
            button(tr("Watch a folder…"), self._choose_folder),
            button(tr("Merge work files…"), self.merge),
            button(tr("Assign…"), self.assign),
        ]
        self.lay_out(tr("Team"), tools, column(self.tabs))

    def enter(self, subject: object) -> None:
        self.refresh()
        if isinstance(subject, Matter):
            self.take_up(subject)

    def take_up(self, matter: Matter) -> None:
        own = {"calibration": self.calibration, "inbox": self.inbox}
        self.tabs.setCurrentWidget(own.get(matter.kind, self.people))
        if matter.kind == "fast":
            ask_about_fast_grades(self, self.access, matter.assessor)

    def load(self) -> Task[TeamState]:
        return load_state

    def fill(self, result: TeamState) -> None:
        if not result.topics.rows:
            words = tr("Add topics and pool the runs first. Then there is work to share out.")
            self.show_empty(words, self.adding())
            return
        every_tab = self.people, self.topics, self.calibration, self.inbox
        self._findings = {tab: tab.show_state(result) for tab in every_tab}
        n = sum(not note.done for note in result.notes)
        name = f"{tr('Inbox')} ({n:,})" if n else tr("Inbox")
        self.tabs.setTabText(self.tabs.indexOf(self.inbox), name)
        self._say_finding()

    def assign(self) -> None:
        self.access.when_readable(lambda: PlanDialog(self, self.access).open())

    def merge(self) -> None:
        pattern = f"Assessor (*{FileKind.WORK.suffix} *{FileKind.PROJECT.suffix});;* (*)"
        if paths := dialogs.choose_files(self, tr("Merge work files…"), pattern):
            self.access.files_wanted.emit(paths)

    def _say_finding(self) -> None:
        for tab, finding in self._findings.items():
            if tab is self.tabs.currentWidget():
                self.finding.say(finding.sentence, *finding.offers, detail=finding.detail)

    def _choose_folder(self) -> None:
        if folder := dialogs.choose_folder(self, tr("Watch a folder…")):
            self.access.change(partial(_watch, str(folder)))


def _watch(folder: str, db: Project, _: Monitor) -> None:
    watched = projects.local_state(db).watched_folders
    projects.change(db, watched_folders=list(dict.fromkeys([*watched, folder])))
