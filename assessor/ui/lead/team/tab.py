"""What the tabs of the Team screen share: the state that they show, and their finding."""

from typing import NamedTuple

from PySide6.QtWidgets import QFrame

from assessor.campaign import contents, projects
from assessor.campaign.pool.rounds import TopicPool, pool_by_topic
from assessor.campaign.projects import Project
from assessor.campaign.results.overview import Overview
from assessor.campaign.team.calibration import Calibration, calibration
from assessor.campaign.team.inbox import Note, notes
from assessor.campaign.team.roster import Member, roster
from assessor.campaign.team.waiting import Waiting, waiting
from assessor.model import LocalState, Monitor, Settings, Table
from assessor.ui.kit.widgets import Offer

_TOPICS = "query_id", "assessor", "pinned", "items", "left", "note", "is_excluded"


class TeamState(NamedTuple):
    settings: Settings
    local: LocalState
    titles: dict[str, str]
    members: list[Member]
    pool: list[TopicPool]
    topics: Table
    calibration: Calibration
    notes: list[Note]
    waiting: list[Waiting]

    @property
    def team(self) -> list[Member]:
        return [member for member in self.members if member.assigned is not None]


def load_state(db: Project, _: Monitor) -> TeamState:
    from assessor.campaign.results.progress import by_topic

    return TeamState(
        projects.settings_of(db),
        projects.local_state(db),
        contents.topic_titles(db),
        roster(db),
        pool_by_topic(db),
        by_topic(Overview(db), _TOPICS, copies_once=True),
        calibration(db),
        notes(db),
        waiting(db),
    )


class Finding(NamedTuple):
    sentence: str
    detail: str = ""
    offers: tuple[Offer, ...] = ()


class TeamTab(QFrame):
    def show_state(self, state: TeamState) -> Finding:
        """Show it, and return what the screen is to say while this tab is in front."""
        raise NotImplementedError
