"""The pictures of the Estimates screen: the work that a sample saves, error bars, and the model."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtWidgets import QWidget

from assessor.campaign.pool.rounds import TopicPool
from assessor.campaign.sampling.progress import Progress
from assessor.campaign.sampling.rehearsal import USUAL_SHARE
from assessor.i18n import phrase, tr
from assessor.model import Table
from assessor.reporting.headings import heading
from assessor.reporting.verdicts import interval
from assessor.ui import theme
from assessor.ui.kit.bars import Bar, Bars, BarTable, stacked
from assessor.ui.kit.widgets import captioned, column, label, out_of
from assessor.ui.lead.costs import items_and_hours
from assessor.ui.lead.estimates.state import Results

_SIDES = (
    (phrase("{share:.0%} lower"), theme.AMBER),
    (phrase("{share:.0%} the same"), ""),
    (phrase("{share:.0%} higher"), theme.GREY),
)
_WORDS_FIT = 0.2  # of a bar
_SHARES = 1 / 10, 1 / 5, USUAL_SHARE, 1 / 2, 3 / 4


class WorkView(QWidget):
    """For as long as there are no estimates: samples of several sizes, or the one being judged."""

    def __init__(self) -> None:
        super().__init__()
        self.bars, self._caption = Bars(tr("The work")), label(role="caption", wrap=True)
        self.bars.spreads = True
        explanation = tr(
            "People judge a random part of the results. From their grades, and from a model's if "
            "there is one, Assessor predicts the rest, and measures how wrong those predictions "
            "are. So every score comes with an interval, and a poor model cannot bias it. If two "
            "runs are still too close to call, it tells how many more judgments would settle it."
        )
        self.setLayout(
            column(self._caption, (self.bars, 1), label(explanation, "quiet", wrap=True))
        )

    def fill(self, now: Progress) -> None:
        if now.is_drawn or not now.unpooled:
            self._caption.setText(tr("What is judged of each topic"))
            self.bars.show_bars([_topic_bar(topic, now.titles) for topic in now.topics])
            return
        self._caption.setText(tr("What a sample would cost. Click a bar to draw it."))
        sizes = {ceil(share * now.unpooled): f"{share:.0%}" for share in _SHARES}
        sizes[now.unpooled] = tr("The whole top {k}", k=now.depth)
        self.bars.show_bars(
            [
                Bar.of(
                    name,
                    n,
                    items_and_hours(n, n * now.hours_each),
                    n,
                    "" if n == now.usual_round else theme.GREY,
                )
                for n, name in sizes.items()
            ]
        )


def _topic_bar(topic: TopicPool, titles: Mapping[str, str]) -> Bar:
    rest = topic.left + topic.without_text
    return Bar(
        titles.get(topic.query_id, topic.query_id),
        stacked([(topic.judged, "", ""), (rest, theme.colours().line, "")]),
        out_of(topic.judged, topic.size),
    )


class ErrorBars(BarTable):
    def __init__(self) -> None:
        super().__init__(tr("Estimates"))

    @property
    def runs(self) -> list[str]:
        """Those that the lead has selected."""
        return [line[0] for line in self.selected()]

    def fill(self, results: Results) -> None:
        rows = []
        for run, _, value, low, high in results.ranked:
            bar = Bar.of(run, value, "")._replace(interval=(low, high))
            rows.append((run, " ", value, interval(low, high), results.truth.get(run), bar))
        columns = "run", "picture", "estimate", "interval"
        headings = [*map(heading, columns), tr("With all judged")]
        self.show_with_bars(Table([*columns, "score"], rows), headings)


class ModelView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.by_grade, self.by_topic = Bars(tr("By grade")), Bars(tr("By topic"))
        generous = tr("Where it is too generous: its mean grade, less that of people")
        self.setLayout(column(self.by_grade, (captioned(generous, self.by_topic), 1), gap=10))

    def fill(self, results: Results) -> None:
        if (check := results.check) is None:
            return
        bars = []
        for grade, n, *shares in check.by_grade:
            parts = [
                (share, colour, tr(side, share=share) if share > _WORDS_FIT else f"{share:.0%}")
                for share, (side, colour) in zip(shares, _SIDES, strict=True)
            ]
            bars.append(Bar(str(grade), stacked(parts), f"{n:,}"))
        headings = tr("The model's grade"), tr("People's grade"), tr("Items")
        self.by_grade.show_bars(bars, headings, span=(0, 1))
        self.by_grade.fit_rows(min(len(bars), 6))
        topics = results.found.scoring.statements
        self.by_topic.show_bars(
            [
                Bar.of(topics[t].name, by, f"{by:+.2f}", colour=theme.AMBER)
                for t, by in check.generous
            ]
        )
