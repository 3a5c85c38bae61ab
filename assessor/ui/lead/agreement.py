"""The Agreement screen: whose habits differ and on which topics, and then the coefficients."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QBoxLayout

from assessor.agreement.leniency import SharedGrades
from assessor.agreement.pairs import Pair
from assessor.campaign import contents, projects
from assessor.campaign.projects import Project
from assessor.campaign.results.disagreements import Filter, Queue
from assessor.i18n import tr
from assessor.model import Monitor, Scale, Table
from assessor.reporting import charts
from assessor.reporting.findings import Headline, agreement_headline, agreement_sentence
from assessor.reporting.tables import brief
from assessor.ui import theme
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.bars import Bar, Bars, stacked
from assessor.ui.kit.chart import ChartView
from assessor.ui.kit.flow import RowOrColumn
from assessor.ui.kit.table import Row, TableView, filterable
from assessor.ui.kit.widgets import (
    STRETCH,
    Choice,
    Offer,
    captioned,
    check,
    column,
    label,
    row,
    tabs,
)
from assessor.ui.lead.base import LeadScreen
from assessor.ui.lead.heat_map import Confusion, HeatMap
from assessor.ui.worker import Task

if TYPE_CHECKING:
    from assessor.campaign.results.agreement import Agreement, DisputedTopic

_RATERS_IN_VIEW = 9


class _Figures(NamedTuple):
    study: "Agreement"
    headline: Headline
    tables: dict[str | None, Table]
    habits: tuple[list[int], list[SharedGrades]]
    disputed: list[Bar]
    titles: dict[str, str]
    scale: Scale


class AgreementScreen(LeadScreen[_Figures]):
    def __init__(self, access: FileAccess) -> None:
        super().__init__(access)
        self._pair: Pair | None = None
        self._names = "", ""
        self.binary = check(tr("Only whether an item is relevant"), self.refresh)
        self.coefficients = label(role="quiet", wrap=True)
        self.tables = {
            "pair": TableView(tr("By pair"), key=2),
            "topic": TableView(tr("By topic")),
            "assessor": TableView(tr("By assessor")),
            "day": TableView(tr("Over time")),
        }
        self.tables["topic"].opened.connect(lambda topic: self._open_topic(topic[0]))
        self.days = ChartView(access, tr("Over time"))
        against = tr("Each against all the other assessors, pooled over their shared items.")
        self.tabs = tabs(
            (tr("At a glance"), self._at_a_glance()),
            (tr("By pair"), self._by_pair()),
            (tr("By topic"), filterable(self.tables["topic"])),
            (tr("By assessor"), captioned(against, self.tables["assessor"])),
            (tr("Over time"), column((self.days, 1), (self.tables["day"], 1))),
        )
        body = column((self.tabs, 1), self.coefficients, gap=6)
        self.lay_out(tr("Agreement"), [self.binary], body)

    def _at_a_glance(self) -> RowOrColumn:
        self.grades, self.disputed = Bars(tr("Grades given")), Bars(tr("Topics"))
        self.disputed.spreads = True
        self.disputed.setMinimumHeight(260)
        self.disputed.picked.connect(self._open_topic)
        shown = (
            ("kappa", tr("Kappa")),
            ("kappa_linear", tr("Linear kappa")),
            ("kappa_quadratic", tr("Quadratic kappa")),
            ("alpha", tr("Alpha")),
            ("agreement", tr("Same grade")),
            ("jaccard", tr("Overlap")),
        )
        self.mapped, self.map = Choice(tr("Heat map of"), shown, self._show_map), HeatMap()
        self.map.picked.connect(self._go_to_pair)
        heat = captioned(tr("Pairs: the deeper the shade, the closer"), self.map, self.mapped)
        return RowOrColumn((column(self.grades, (heat, 1), gap=2), 1), (self.disputed, 1))

    def _by_pair(self) -> QBoxLayout:
        self.whose, self.confusion = label(role="caption", wrap=True), Confusion()
        self.confusion.opened.connect(self._open_cell)
        pairs = self.tables["pair"]
        pairs.chosen.connect(self._choose_in_table)
        pairs.opened.connect(lambda line: self._open_pair(self._pairs[line[0], line[1]]))
        return column(self.whose, row(self.confusion, STRETCH), (pairs, 1), gap=4)

    def load(self) -> Task[_Figures]:
        binary = self.binary.isChecked()

        def task(db: Project, _: Monitor) -> _Figures:
            from assessor.campaign.results.agreement import Agreement

            study = Agreement(db, binary=binary)
            tables = {by: study.by(by) for by in (None, *self.tables)}
            return _Figures(
                study,
                agreement_headline(study),
                tables,
                study.habits(),
                list(map(_disputed_bar, study.most_disputed())),
                contents.topic_titles(db),
                Scale.of([0, 1]) if binary else projects.scale_of(db),
            )

        return task

    def fill(self, result: _Figures) -> None:
        self._study = study = result.study
        if not study.pairs:
            words = tr(
                "No item has two opinions yet. Give a share of the items to a second assessor, or "
                "add a reference set to compare with."
            )
            self.show_empty(words, self.way_to("team", tr("Go to the team")), self.adding())
            return
        sentence, detail = result.headline
        self.finding.say(sentence, self._next_step(), detail=detail)
        self.coefficients.setText(_coefficients(study))
        for by, view in self.tables.items():
            view.show_table(result.tables[by], titles=result.titles)
        columns = result.tables["assessor"].columns
        for name in ("relevant_share", "others_relevant_share"):  # they are in the picture
            self.tables["assessor"].hideColumn(columns.index(name))
        self._pairs = {(study.names[p.a], study.names[p.b or 0]): p for p in study.pairs}
        self._show_habits(result)
        self._show_disputed(result.disputed)
        self._show_map()
        self._show_pair(self._pairs.get(self._names) or self._main_pair())
        days = result.tables["day"]
        alphas = [day[days.columns.index("alpha")] for day in days.rows]
        across = tr("Day of an item's latest grade")
        self.days.show_chart(
            charts.bars([day[0] for day in days.rows], alphas, across, tr("Alpha"))
        )

    def _main_pair(self) -> Pair:
        study = self._study
        if study.widest_gap:
            return study.widest_gap.pair
        return max(study.pairs, key=lambda pair: ((pair.b or 0) < study.assessors, pair.n))

    def _next_step(self) -> Offer:
        pair = self._main_pair()
        if self._study.widest_gap or not self._study.figures.n:
            return tr("See where they differ"), lambda: self._open_pair(pair)
        return self.way_to("disagreements", tr("See the disagreements"), Filter())

    def _show_habits(self, result: _Figures) -> None:
        (values, raters), scale = result.habits, result.scale
        bars = []
        for name, (counts, relevant, others) in zip(self._study.names, raters, strict=True):
            if total := sum(counts):
                parts = [
                    (n / total, theme.grade_colour(scale, value), str(value))
                    for value, n in zip(values, counts, strict=True)
                ]
                bars.append(Bar(name, stacked(parts), f"{relevant:.0%} ({others:.0%})"))
        headings = "", tr("Grades of the shared items"), tr("Relevant (partners)")
        self.grades.show_bars(bars, headings, span=(0, 1))
        line = self.fontMetrics().height() + 8
        self.grades.verticalHeader().setDefaultSectionSize(line * (2 if len(bars) < 5 else 1))
        self.grades.fit_rows(_RATERS_IN_VIEW)

    def _show_disputed(self, bars: list[Bar]) -> None:
        headings = tr("Where people differ most"), tr("Pairs of grades that differ"), ""
        self.disputed.show_bars(bars, headings, (0, 1))
        self.disputed.setVisible(bool(bars))

    def _show_map(self) -> None:
        self.map.show_pairs(self._study, self.mapped.value)

    def _go_to_pair(self, pair: Pair) -> None:
        self._show_pair(pair)
        self.tabs.setCurrentIndex(1)

    def _choose_in_table(self) -> None:
        for chosen in self.tables["pair"].selected()[:1]:
            self._show_pair(self._pairs[chosen[0], chosen[1]])

    def _show_pair(self, pair: Pair) -> None:
        self._pair = pair
        a, b = self._names = self._study.names[pair.a], self._study.names[pair.b or 0]
        self.whose.setText(tr("Rows: {a}. Columns: {b}. n = {n:,}", a=a, b=b, n=pair.n))
        self.confusion.show_pair(pair.values, pair.confusion.tolist())
        self.confusion.fit_rows(7)
        self.confusion.setFixedWidth(min(self.confusion.horizontalHeader().length() + 14, 620))

    def _open_cell(self, line: Row, grade: str) -> None:
        if self._pair and grade:
            self.look_at(self._study.items_behind(self._pair, int(line[0]), int(grade)))

    def _open_pair(self, pair: Pair) -> None:
        self.look_at(self._study.items_differing(pair))

    def _open_topic(self, query_id: str) -> None:
        queue: Queue = "open" if self._study.figures.n else "references"
        self.access.wanted.emit("disagreements", Filter(queue, query_id))


def _coefficients(study: "Agreement") -> str:
    figures = study.figures
    names = "alpha_nominal", "alpha_interval", "fleiss"
    others = tr(
        "Nominal alpha {alpha_nominal}, interval alpha {alpha_interval}, Fleiss' kappa "
        "{fleiss}. Reference sets stay out of these figures.",
        **{name: brief(name, getattr(figures, name)) for name in names},
    )
    return " ".join(
        [agreement_sentence(figures), *([others] if figures.n else []), *study.cautions]
    )


def _disputed_bar(disputed: "DisputedTopic") -> Bar:
    topic, n, share = disputed
    figure = tr("{share:.0%} on {n:# item|# items}", share=share, n=n)
    return Bar.of(topic.name, share, figure, topic.query_id, theme.AMBER)
