"""The Team screen's topics: whose each is, pinning one to a person, and leaving one out."""

from typing import TYPE_CHECKING

from assessor.campaign.team import assign
from assessor.i18n import tr
from assessor.model import AssessorError, Table
from assessor.ui.kit import dialogs
from assessor.ui.kit.table import Row, TableView, filterable
from assessor.ui.kit.widgets import Choice, column, form
from assessor.ui.lead import costs
from assessor.ui.lead.team.tab import Finding, TeamState, TeamTab
from assessor.ui.worker import Task

if TYPE_CHECKING:
    from assessor.ui.lead.team.screen import TeamScreen

_WIDEST_TITLE = 480


class TopicsTab(TeamTab):
    def __init__(self, screen: "TeamScreen") -> None:
        super().__init__()
        self._access = screen.access
        self.table = table = TableView(tr("Topics"))
        table.opened.connect(lambda topic, name: screen.look_behind(name, query_id=topic[0]))
        pin = table.button(tr("Pin to a person…"), self._pin)
        exclude = table.button(tr("Exclude…"), self._exclude, lambda topic: not topic[-1])
        include = table.button(tr("Take back in"), self._include, lambda topic: topic[-1])
        self.setLayout(filterable(table, pin, exclude, include))

    def show_state(self, state: TeamState) -> Finding:
        self._names = [member.assessor for member in state.team or state.members]
        self.table.show_table(
            Table(state.topics.columns[:-1], state.topics.rows), titles=state.titles
        )
        self.table.setColumnWidth(0, min(self.table.width_for(0), _WIDEST_TITLE))
        left = state.topics.columns.index("left")
        sentence = tr("No topic has an item left to judge.")
        if n := sum(topic[left] > 0 for topic in state.topics.rows):
            sentence = tr("{n:# topic has|# topics have} items that nobody has judged yet.", n=n)
        detail = tr(
            "Pin a topic to give its unfinished items to one person. That person also wins its "
            "disagreements, if you settle them by the topic's own assessor."
        )
        return Finding(sentence, detail)

    def _pin(self, chosen: list[Row]) -> None:
        who = Choice(
            tr("Assessor"), [*((name, name) for name in self._names), (None, tr("Nobody"))]
        )
        cost = costs.CostView()

        def step() -> Task[object]:
            name = who.value
            return lambda db, _: assign.pin(db, [topic[0] for topic in chosen], name)

        body = column(form((tr("Assessor"), who)), cost)
        save = tr("Save"), lambda: dialog.finish(self._access, step())
        dialog: dialogs.Dialog = dialogs.Dialog(self, tr("Pin to a person…"), body, save)
        who.activated.connect(lambda: cost.work_out(self._access, step(), dialog))
        cost.work_out(self._access, step(), dialog)
        dialog.open()

    def _exclude(self, chosen: list[Row]) -> None:
        def exclude(reason: str) -> None:
            if not reason:
                raise AssessorError(tr("Type a reason, which stays with the topic."))
            self._access.change(_excluding(chosen, reason))

        question = tr(
            "An excluded topic is not judged, exported or scored. Its judgments stay. What is the "
            "reason?"
        )
        dialogs.ask(self, tr("Exclude"), question, exclude)

    def _include(self, chosen: list[Row]) -> None:
        words = tr("The unjudged items of these topics return to the queue.")
        costs.ask_if_it_costs(
            self, self._access, words, tr("Take back in"), _excluding(chosen, None)
        )


def _excluding(chosen: list[Row], reason: str | None) -> Task[object]:
    return lambda db, _: assign.exclude(db, [topic[0] for topic in chosen], reason)
