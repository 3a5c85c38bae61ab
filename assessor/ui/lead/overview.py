"""The Overview screen: the next thing to do or the verdict, progress, and what needs attention."""

from functools import partial
from importlib import import_module
from threading import Thread
from typing import Any, NamedTuple

from assessor.campaign import contents, pictures
from assessor.campaign.pool.rounds import pool_by_topic
from assessor.campaign.projects import Project
from assessor.campaign.results.choices import Choices, choices
from assessor.campaign.results.overview import Flag, Overview, Summary
from assessor.campaign.sampling.guard import is_sampled
from assessor.campaign.snapshots.changed import ChangedRow, changed_documents
from assessor.campaign.snapshots.listing import has_weeks
from assessor.campaign.snapshots.news import ToJudge, to_judge
from assessor.campaign.team.waiting import Waiting, waiting
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor, Table
from assessor.reporting.findings import Headline
from assessor.reporting.headings import heading
from assessor.reporting.progress import Stage, stage_of
from assessor.reporting.tables import brief
from assessor.ui import theme
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.bars import Bar, BarTable, stacked
from assessor.ui.kit.finding import Flags, Tile, Tiles
from assessor.ui.kit.table import TableView, filter_field
from assessor.ui.kit.widgets import Offer, button, column, out_of, panel, row, tabs
from assessor.ui.lead.base import LeadScreen
from assessor.ui.lead.changed import changed_flags
from assessor.ui.lead.judged_tile import judged_tile
from assessor.ui.worker import Task

_BY_TOPIC = (
    *("query_id", "items", "judged", "left", "relevant", "relevant_least", "relevant_most"),
    *("open_disagreements", "without_text", "outdated_grades", "hours_left", "assessor", "note"),
)


class _State(NamedTuple):
    summary: Summary
    judged: Tile
    topics: Table
    titles: dict[str, str]
    assessors: Table
    waiting: list[Waiting]
    flags: list[Flag]
    choices: Choices
    is_sampled: bool
    has_team: bool
    is_comparison: bool
    has_engines: bool
    new_results: ToJudge | None  # where a ranker has several snapshots
    changed: list[ChangedRow]
    unfetched_pictures: int


class OverviewScreen(LeadScreen[_State]):
    def __init__(self, access: FileAccess) -> None:
        super().__init__(access)
        self.tiles, self.flags = Tiles(), Flags()
        self.topics, self.assessors = BarTable(tr("Topics")), TableView(tr("Assessors"))
        self.topics.opened.connect(lambda topic, name: self.look_behind(name, query_id=topic[0]))
        self.assessors.opened.connect(
            lambda person, name: self.look_behind(name, assessor=person[0])
        )
        self.tabs = tabs((tr("By topic"), self.topics), (tr("By assessor"), self.assessors))
        self.tabs.setCornerWidget(panel(row(filter_field(self.topics, self.assessors), margin=1)))
        self.tabs.setMinimumHeight(300)
        self._has_verdict = False
        self._fetch = button(*self.way_to("fetch", tr("Fetch again")))
        self._fetch.hide()
        self.lay_out(
            tr("Overview"), [self._fetch], column(self.tiles, self.flags, (self.tabs, 1), gap=10)
        )

    def load(self) -> Task[_State]:
        empty = theme.colours().line

        def task(db: Project, _: Monitor) -> _State:
            from assessor.campaign.results.progress import by_assessor, by_topic

            overview = Overview(db)
            summary = overview.summary()
            columns = _columns(summary, has_team=bool(overview.shares))
            return _State(
                summary,
                judged_tile(pool_by_topic(db)),
                _with_bars(by_topic(overview, _BY_TOPIC, copies_once=True), columns, empty),
                contents.topic_titles(db),
                by_assessor(overview),
                waiting(db),
                overview.flags(by_title=True),
                choices(db),
                is_sampled(db),
                bool(overview.shares),
                overview.is_comparison,
                contents.has_engines(db),
                to_judge(db) if has_weeks(db) else None,
                changed_documents(db),
                pictures.count_never_asked_for(db),
            )

        return task

    def fill(self, result: _State) -> None:
        self.access.worker.forget(self.finding)
        self._fetch.setVisible(result.has_engines)
        summary = result.summary
        if not summary.items:
            self._say_how_to_begin(summary)
            return
        stage = stage_of(summary, has_rule=bool(result.choices.rule))
        pending = [(w.text, [self.way_to(w.screen, w.action, w.subject)]) for w in result.waiting]
        if pending and stage.needs == "grades":  # the team's work depends on these
            text, offers = pending.pop(0)
            self._say(Headline(text, str(stage.headline)), *offers)
        elif stage.needs == "grades" and result.new_results and summary.judged:
            self._say(Headline(result.new_results.sentence()), *self._steps(result, stage))
            self._recall_verdict(result, stage)
        elif stage.needs == "nothing" and summary.runs:
            self._seek_verdict(result, stage)
        else:
            self._say(stage.headline, *self._steps(result, stage))
        self.tiles.show_tiles(result.judged, *_tiles(summary, len(result.topics.rows)))
        flags = [(flag.text, self._remedies_of(flag)) for flag in result.flags]
        if (n := result.unfetched_pictures) and summary.left:
            text = tr("{n:# picture is|# pictures are} not in the project yet.", n=n)
            flags.insert(0, (text, [self.way_to("collection", tr("Go to the collection"))]))
        self.flags.show_flags([*pending, *changed_flags(self, self.access, result.changed), *flags])
        self._show_topics(result)
        self.assessors.show_table(result.assessors)
        if summary.runs and summary.judged:  # while the lead reads, so that Scores need not wait
            Thread(target=import_module, args=["scipy.special"]).start()

    def _show_topics(self, state: _State) -> None:
        legend = (
            tr("Relevant, in doubt, not relevant")
            if state.summary.open_disagreements
            else tr("Relevant, not relevant")
        )
        headings = heading("query_id"), legend, *map(heading, state.topics.columns[2:])
        self.topics.show_with_bars(state.topics, headings, titles=state.titles, span=(0, 1))

    def _say(self, headline: Headline, *offers: Offer, is_verdict: bool = False) -> None:
        self._has_verdict = is_verdict
        self.finding.say(headline.sentence, *offers, detail=headline.detail)

    def _steps(self, state: _State, stage: Stage) -> list[Offer]:
        judge = self.way_to("judge", tr("Judge"))
        if stage.needs == "texts":
            return [self.adding()]
        if stage.needs == "rulings":
            return [self.way_to("disagreements", tr("Rule on them"))]
        if stage.needs == "nothing":
            return [self.way_to("export", tr("Export")), self.adding()]
        if state.has_team:
            return [self.way_to("team", tr("Go to the team")), judge]
        return [
            judge,
            *([] if state.is_comparison else [self.way_to("team", tr("Share the work"))]),
        ]

    def _seek_verdict(self, state: _State, stage: Stage) -> None:
        """It takes reading all the runs, which the rest of the screen does not wait for."""
        scores, chosen = self.way_to("scores", tr("See the scores")), state.choices
        if state.is_sampled:
            scores = self.way_to("estimates", tr("See the estimates"))
        if not self._has_verdict:
            self._say(stage.headline, scores)

        def show(verdict: Headline, _: list[str]) -> None:
            self._say(verdict, scores, self.way_to("export", tr("Export")), is_verdict=True)

        def fail(error: AssessorError | None) -> None:
            self._say(stage.headline._replace(detail=str(error or "")), scores)

        task = partial(_verdict, chosen, over_time=state.new_results is not None)
        self.access.worker.run(task, show, fail, slot=self.finding)

    def _recall_verdict(self, state: _State, stage: Stage) -> None:
        """While new results wait, what the earlier snapshots showed still holds."""
        sentence = self.finding.sentence.text()

        def show(verdict: Headline, _: list[str]) -> None:
            detail = tr("On what is judged so far: {verdict}", verdict=verdict.sentence)
            self._say(Headline(sentence, detail), *self._steps(state, stage))

        task = partial(_verdict, state.choices, over_time=False)
        self.access.worker.run(task, show, lambda _: None, slot=self.finding)

    def _remedies_of(self, flag: Flag) -> list[Offer]:
        return [self.way_to("disagreements", tr("Show"), flag.items)] if len(flag.items) else []

    def _say_how_to_begin(self, summary: Summary) -> None:
        if not summary.topics:
            self.show_empty(
                tr(
                    "Begin with your topics, runs and documents, or with one table of search "
                    "results. Drop the files on this window."
                ),
                self.adding(),
                self.connecting(),
            )
        elif not summary.runs:
            self.show_empty(
                tr("Next, add runs. With none, add documents and make a baseline run from them."),
                self.adding(),
                self.connecting(),
                self.way_to("collection", tr("Go to the collection")),
            )
        else:
            self.show_empty(
                tr("Next, pool the runs. That chooses the items to judge."),
                self.way_to("pool", tr("Plan the pool")),
            )


def _verdict(chosen: Choices, db: Project, monitor: Monitor, *, over_time: bool) -> Headline:
    from assessor.reporting.project_verdict import project_verdict

    return project_verdict(db, chosen, monitor, over_time=over_time)


def _columns(summary: Summary, *, has_team: bool) -> tuple[str, ...]:
    """Only those that have something to say."""
    disputed = summary.open_disagreements > 0
    wanted = {
        "left": summary.left > 0,
        "relevant": not disputed,
        "relevant_least": disputed,
        "open_disagreements": disputed,
        "without_text": summary.without_text > 0,
        "outdated_grades": summary.outdated_grades > 0,
        "hours_left": bool(summary.hours_left),
        "assessor": has_team,
    }
    further = (name for name, is_wanted in wanted.items() if is_wanted)
    return "items", *further, "note"


def _with_bars(table: Table, columns: tuple[str, ...], empty: str) -> Table:
    topics = (dict(zip(table.columns, line, strict=True)) for line in table.rows)
    rows = [
        (t["query_id"], " ", *(t[name] for name in columns), _items_bar(t, empty)) for t in topics
    ]
    return Table(("query_id", "picture", *columns), rows)


def _items_bar(topic: dict[str, Any], empty: str) -> Bar:
    """What is judged fills the bar, and each part has its count."""
    least, most, judged = topic["relevant_least"], topic["relevant_most"], topic["judged"]
    whole = max(topic["items"], judged, 1)
    parts = (least, ""), (most - least, theme.AMBER), (judged - most, theme.GREY)
    filled = [(count / whole, colour, f"{count:,}") for count, colour in parts]
    return Bar("", stacked([*filled, (1 - judged / whole, empty, "")]))


def _tiles(summary: Summary, topics: int) -> list[Tile]:
    tiles = [
        Tile(tr("Finished topics"), out_of(summary.finished_topics, topics)),
        Tile(tr("Open disagreements"), f"{summary.open_disagreements:,}"),
    ]
    if summary.outdated_grades:
        tiles.append(Tile(tr("Outdated grades"), f"{summary.outdated_grades:,}"))
    for name, hours in (
        (tr("Hours spent"), summary.hours_spent),
        (tr("Hours left"), summary.hours_left),
    ):
        if hours:
            tiles.append(Tile(name, brief("hours", hours)))
    return tiles
