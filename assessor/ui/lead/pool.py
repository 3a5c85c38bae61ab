"""The Pool screen: what a round would cost, the rounds so far, and the items."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QMenu

from assessor.campaign import contents, near_duplicates, projects, runs
from assessor.campaign.copies import copies_sentence
from assessor.campaign.labels.item_index import item_index
from assessor.campaign.pool import rounds
from assessor.campaign.pool.plan import Plan
from assessor.campaign.projects import Project
from assessor.campaign.team.plan import team_of
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor, Table
from assessor.reporting.findings import growth_table
from assessor.ui import theme
from assessor.ui.file_access import FileAccess
from assessor.ui.kit import dialogs
from assessor.ui.kit.bars import Bar, Bars, stacked
from assessor.ui.kit.table import Row, TableView, filterable
from assessor.ui.kit.widgets import (
    STRETCH,
    Choice,
    button,
    captioned,
    column,
    form,
    label,
    literal,
    menu_button,
    number,
    out_of,
    panel,
    row,
    tabs,
)
from assessor.ui.lead import costs
from assessor.ui.lead.base import LeadScreen
from assessor.ui.worker import Task

if TYPE_CHECKING:
    from assessor.campaign.pool.planning import RoundPreview

_MOST_LISTED = 20_000  # items in one table; sorting more would hold up the window


class _State(NamedTuple):
    runs: list[str]
    rounds: list[rounds.RoundRow]
    size: int
    query_ids: list[str]
    titles: dict[str, str]
    topics: list[rounds.TopicPool]
    bars: list[Bar]
    is_for_a_team: bool


class PoolScreen(LeadScreen[_State]):
    def __init__(self, access: FileAccess) -> None:
        super().__init__(access)
        methods = [
            ("depth", tr("By depth (recommended)")),
            ("budget", tr("By budget")),
            ("sample", tr("A random sample, for estimates")),
            ("adaptive", tr("Adaptive, by the judgments so far")),
        ]
        self.method = Choice(tr("Method"), methods, self._preview).narrow(16)
        self.method.view().setMinimumWidth(300)
        self.cutoff = number(tr("Depth"), 1, 10**6, 10)
        self.budget = number(tr("Items in all"), 1, 10**8, 1000)
        self.per_team = number(tr("Runs for each team"), 0, 1000, 0, at_low=tr("All"))
        self.pace = number(tr("Seconds each"), 0, 3600, 0, at_low=tr("As measured"))
        for control in (self.cutoff, self.budget, self.per_team, self.pace):
            control.valueChanged.connect(self._preview)
        self._chosen_runs = QMenu(self)
        self._chosen_runs.triggered.connect(self._preview)
        self.runs = menu_button("", self._chosen_runs)
        self.cost = label(wrap=True)
        self.add = button(tr("Add to the pool"), self._grow)
        self._round: tuple[Plan, RoundPreview] | None = None
        controls = self.method, self.cutoff, self.budget, self.per_team, self.pace
        self._form = form(*((c.accessibleName(), c) for c in controls), (tr("Runs"), self.runs))
        plan = panel(column(self._form, 4, self.cost, row(self.add, STRETCH), STRETCH))
        self.growth = Bars(tr("Items against depth"))
        self.growth.picked.connect(self._take_depth)
        caption = tr("The pool at each depth: grey is in it now. Click a bar to take that depth.")
        growth = column(captioned(caption, self.growth), STRETCH)
        self.sizes = Bars(tr("Topics"))
        self.sizes.picked.connect(lambda query_id: self.look_behind("items", query_id=query_id))
        legend = tr("The pool by topic: judged, left in grey, and without text in amber.")
        self._by_topic = panel(captioned(legend, self.sizes))
        self.rounds, self.items = TableView(tr("Rounds")), TableView(tr("Items"), key=2)
        self.topic = Choice(tr("Topic"), slot=self._fill_tab).narrow(24)
        self.twins = TableView(tr("Near-duplicates"), key=3)
        self.rounds.opened.connect(self._open_round)
        self.items.opened.connect(lambda item: self._open_pairs([item[:2]]))
        self.twins.opened.connect(lambda twin: self._open_pairs([twin[1:3], (twin[1], twin[4])]))
        self.tabs = tabs(
            (
                tr("Next round"),
                column(row((plan, 2), (growth, 3), gap=18), (self._by_topic, 100), STRETCH, gap=10),
            ),
            (
                tr("Rounds"),
                filterable(
                    self.rounds,
                    self.rounds.button(
                        tr("Withdraw unjudged items"), self._withdraw, _has_unjudged
                    ),
                ),
            ),
            (tr("Items"), filterable(self.items, self.topic)),
            (
                tr("Near-duplicates"),
                filterable(
                    self.twins,
                    label(
                        tr("Near-duplicates to which one person gave different grades."), "quiet"
                    ),
                ),
            ),
        )
        self.tabs.currentChanged.connect(self._fill_tab)
        self.lay_out(tr("Pool"), [], column(self.tabs))

    def load(self) -> Task[_State]:
        def task(db: Project, _: Monitor) -> _State:
            titles, topics = contents.topic_titles(db), rounds.pool_by_topic(db)
            return _State(
                [run.run for run in runs.listed(db)],
                rounds.rounds(db),
                contents.pool_size(db),
                contents.query_ids(db),
                titles,
                topics,
                [_topic_bar(topic, titles) for topic in topics],
                bool(team_of(db)) or not projects.settings_of(db).comparison,
            )

        return task

    def fill(self, result: _State) -> None:
        if not result.runs and not result.size:
            self.show_empty(
                tr(
                    "The pool is made from runs. Add some, or make a baseline run from your "
                    "documents."
                ),
                self.adding(),
                self.way_to("collection", tr("Go to the collection")),
            )
            return
        if [action.data() for action in self._chosen_runs.actions()] != result.runs:
            self._chosen_runs.clear()
            for name in result.runs:
                action = self._chosen_runs.addAction(literal(name))
                action.setData(name)
                action.setCheckable(True)
                action.setChecked(True)
        whole = [(None, tr("All topics"))] if result.size <= _MOST_LISTED else []
        self.topic.offer(
            [*whole, *((id_, result.titles.get(id_, id_)) for id_ in result.query_ids)]
        )
        self._state = result
        self._say_finding()
        self.sizes.show_bars(result.bars)
        self._by_topic.setVisible(bool(result.topics))
        self.rounds.show_table(Table.of(rounds.RoundRow, result.rounds))
        self._fill_tab()

    def _say_finding(self) -> None:
        state = self._state
        left = sum(topic.left for topic in state.topics)
        self.add.setVisible(bool(state.size))
        if not state.size:
            sentence = tr("Nothing is pooled yet.")
            detail = tr("Choose how deep to go, and see what that costs before you add it.")
            self.finding.say(sentence, (tr("Add to the pool"), self._grow), detail=detail)
            return
        sentence = tr(
            "The pool has {n:# item|# items}, with {left:,} left to judge.",
            n=state.size,
            left=left,
        )
        detail, offers = "", [self.way_to("scores", tr("Go to the scores"))]
        if left:
            offers = [self.way_to("judge", tr("Start judging"))]
            offers.insert(not state.is_for_a_team, self.way_to("team", tr("Go to the team")))
        if n := sum(topic.without_text for topic in state.topics):
            detail = tr("{n:# item has|# items have} no text, and cannot be judged yet.", n=n)
            offers = [*offers[:1], self.adding()] if left else [self.adding(), *offers]
        if copies := sum(topic.copies for topic in state.topics):
            detail = f"{copies_sentence(copies)} {detail}".strip()
        self.finding.say(sentence, *offers, detail=detail)

    def _plan(self) -> Plan:
        by_depth, is_sample = self.method.value == "depth", self.method.value == "sample"
        return Plan(
            self.cutoff.value() if by_depth or is_sample else None,
            None if by_depth else self.budget.value(),
            self.method.value == "adaptive",
            self.per_team.value() or None,
            tuple(
                action.data() for action in self._chosen_runs.actions() if not action.isChecked()
            ),
            sample=is_sample,
        )

    def _fill_tab(self) -> None:
        query_id, titles = self.topic.value, self._state.titles

        def items(db: Project, monitor: Monitor) -> Table:
            from assessor.campaign.results.collection import provenance

            return provenance(db, {}, monitor, query_id)

        def twins(db: Project, monitor: Monitor) -> Table:
            near_duplicates.refresh(db, monitor)
            return near_duplicates.mismatches(db)

        if self.tabs.currentIndex() == 0:
            self._preview()
        elif self.tabs.currentIndex() == 2:
            self.access.read(items, partial(self.items.show_table, titles=titles), slot=self.items)
        elif self.tabs.currentIndex() == 3:
            self.access.read(twins, partial(self.twins.show_table, titles=titles), slot=self.twins)

    def _preview(self) -> None:
        plan = self._plan()
        seconds = self.pace.value() or None
        total = len(self._chosen_runs.actions())
        self._form.setRowVisible(self.cutoff, plan.depth is not None)
        self._form.setRowVisible(self.budget, plan.budget is not None)
        self.runs.setText(out_of(total - len(plan.without), total))

        def task(db: Project, monitor: Monitor) -> "RoundPreview":
            from assessor.campaign.pool.planning import preview

            return preview(db, plan, monitor, seconds)

        self._round = None
        show = partial(self._show_preview, plan)
        self.access.worker.run(task, show, self._no_preview, slot=self.growth)

    def _show_preview(self, plan: Plan, preview: "RoundPreview", notices: list[str]) -> None:
        self._round = plan, preview
        said = preview.sentences() if preview.new else [tr("This round would add nothing.")]
        self.cost.setText("\n\n".join([" ".join(said), *notices]))
        self.add.setEnabled(preview.new > 0)
        rows = growth_table(preview, plan.depth).rows
        covered = max((depth for depth, _, new, _ in rows if not new), default=0)
        rows = [line for line in rows if line[0] >= covered or line[0] == plan.depth]
        bars = [
            Bar(
                str(depth),
                stacked([(items - new, theme.GREY, ""), (new, "", "")]),
                costs.items_and_hours(new, hours),
                depth,
            )
            for depth, items, new, hours in rows
        ]
        self.growth.show_bars(bars, (tr("Depth"), "", tr("New items")))
        self.growth.fit_rows(len(bars))
        self.growth.clearSelection()
        if plan.depth in (depths := [line[0] for line in rows]):
            self.growth.selectRow(depths.index(plan.depth))

    def _no_preview(self, error: AssessorError | None) -> None:
        self.cost.setText(str(error or ""))
        self.add.setEnabled(False)
        self.growth.show_bars([])

    def _take_depth(self, depth: int) -> None:
        self.method.choose("depth")
        self.cutoff.setValue(depth)
        self._preview()

    def _grow(self) -> None:
        """The cost is on screen. A number typed since, or work for other people, needs a yes."""
        self.cutoff.interpretText()
        self.budget.interpretText()
        plan = self._plan()
        if self._round and self._round[0] == plan and self._round[1].cost.is_ones_own:
            self.add.setEnabled(False)
            self.access.change(costs.growing(plan))
        else:
            costs.grow_after_asking(self, self.access, lambda _: plan, self.pace.value() or None)

    def _withdraw(self, chosen: list[Row]) -> None:
        def task(db: Project, monitor: Monitor) -> None:
            n = rounds.withdraw(db, [round_[0] for round_ in chosen])
            monitor.notice(tr("Withdrew {n:# item|# items}.", n=n))

        question = tr(
            "Take the unjudged items of this round out of the pool? One that is judged in a "
            "package after all comes back."
        )
        dialogs.tell(
            self,
            tr("Withdraw unjudged items"),
            question,
            (tr("Withdraw"), lambda: self.access.change(task)),
        )

    def _open_round(self, round_: Row) -> None:
        self.access.read(lambda db, _: rounds.items_of(db, round_[0]), self.look_at)

    def _open_pairs(self, pairs: list[tuple[str, str]]) -> None:
        self.access.read(lambda db, _: item_index(db).find(pairs), self.look_at)


def _topic_bar(topic: rounds.TopicPool, titles: dict[str, str]) -> Bar:
    parts = (
        (topic.judged, "", ""),
        (topic.left, theme.GREY, ""),
        (topic.without_text, theme.AMBER, ""),
    )
    name = titles.get(topic.query_id, topic.query_id)
    return Bar(name, stacked(parts), out_of(topic.judged, topic.size), topic.query_id)


def _has_unjudged(line: Row) -> bool:
    round_ = rounds.RoundRow(*line)
    return round_.judged < round_.items
