"""The Estimates screen: ask a model, draw a sample, judge it, and see what it says of the runs."""

from functools import partial

from assessor.campaign.labels.final import Unsettled
from assessor.campaign.sampling.estimating import late_sentence
from assessor.campaign.sampling.model_check import keep_helping_model
from assessor.campaign.sampling.progress import Progress
from assessor.estimation.verdict import Difference
from assessor.i18n import tr
from assessor.model import AssessorError
from assessor.reporting import estimates as words
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.finding import Flags
from assessor.ui.kit.widgets import Choice, Offer, column, label, out_of, tabs
from assessor.ui.lead.base import LeadScreen
from assessor.ui.lead.estimates.draw import DrawDialog
from assessor.ui.lead.estimates.state import Results, State, load
from assessor.ui.lead.estimates.steps import Step, Steps
from assessor.ui.lead.estimates.views import ErrorBars, ModelView, WorkView
from assessor.ui.worker import Task


class EstimatesScreen(LeadScreen[State]):
    def __init__(self, access: FileAccess) -> None:
        super().__init__(access)
        self.measure = Choice(tr("Measure"), slot=self.refresh).narrow(9)
        self.model = Choice(tr("Model"), slot=self._keep_model).narrow(16)
        self.steps, self.cautions = Steps(), Flags(at_first=1)
        self.work, self.bars, self.model_view = WorkView(), ErrorBars(), ModelView()
        self.method = label(role="quiet", wrap=True)
        self.tabs = tabs((tr("Runs"), self.bars), (tr("The model"), self.model_view))
        self.tabs.setMinimumHeight(230)
        self.tabs.currentChanged.connect(self._say_finding)
        self.bars.chosen.connect(self._say_finding)
        self.work.bars.picked.connect(self._draw_picked)
        self._state: State | None = None
        self._rehearsal = 0
        parts = self.steps, self.cautions, (self.work, 1), (self.tabs, 1), self.method
        self.lay_out(tr("Estimates"), [self.measure, self.model], column(*parts, gap=8))

    def load(self) -> Task[State]:
        return partial(load, measure=self.measure.value, rehearsal=self._rehearsal)

    def remedies(self, error: AssessorError) -> list[Offer]:
        return [self.adding()]

    def fill(self, result: State) -> None:
        self._state, now, results = None, result.progress, result.results
        self.model.offer([(None, tr("Without a model")), *((name, name) for name in now.models)])
        self.model.choose(now.model)
        self.model.setVisible(bool(now.models))
        for part in (self.measure, self.tabs, self.method):
            part.setVisible(bool(results))
        self.work.setVisible(not results)
        self.steps.show_steps(*self._steps(now, results))
        self.cautions.show_flags(self._flags(now, results) if results else [])
        if results:
            self.measure.offer((name, name) for name in results.measures)
            self.method.setText(results.method)
            self.bars.fill(results)
            self.model_view.fill(results)
            self.tabs.setTabVisible(1, bool(results.check and results.check.by_grade))
        else:
            self.work.fill(now)
        self._state = result
        self._say_finding()

    def model_offers(self, now: Progress) -> list[Offer]:
        return [
            self.way_to("label", tr("Ask a model…"), now.depth),
            (tr("Import labels…"), self.adding()[1]),
        ]

    def _steps(self, now: Progress, results: Results | None) -> list[Step]:
        model = now.model or tr("Optional. Its labels narrow the intervals.")
        ask = Step(tr("Ask a model"), model, bool(now.model), self.model_offers(now))
        draw = Step(tr("Draw a sample"), tr("You see the cost first."), False, [self._drawing(now)])
        judge = Step(tr("Judge"), tr("Blind, like any pool."), False)
        see = Step(tr("See the estimates"), tr("They begin with the first finished topic."), False)
        if now.is_drawn:
            draw = draw._replace(state=_share(now.on_top - now.unpooled, now.on_top), is_done=True)
            if not now.unpooled:
                draw = draw._replace(offers=())
            done = out_of(now.judged, now.judged + now.left)
            offers = self._judging(now)[:1] if now.left else []
            judge = Step(judge.name, done, bool(now.judged and not now.left), offers)
        if results:
            estimator = results.found.estimator
            see = Step(see.name, tr("Over {n:# topic|# topics}", n=estimator.sample.topics), True)
            if results.truth:
                drawn = _share(estimator.drawn_on_top, len(estimator.on_top))
                draw = Step(draw.name, drawn, True)
                judge = Step(judge.name, tr("The project's grades stand in."), True)
        return [ask, draw, judge, see]

    def _flags(self, now: Progress, results: Results) -> list[tuple[str, list[Offer]]]:
        late = [(late_sentence(results.late), [self._drawing(now)])] if results.late else []
        cautions = [] if results.truth else words.cautions(results.found, by_title=True)
        if results.check and results.check.own_scale:  # it has no tab, with nothing to picture
            cautions.append(str(words.model_verdict(now.model or "", results.check)))
        return [*late, *((text, []) for text in cautions)]

    def _say_finding(self) -> None:
        self.access.worker.forget(self.finding)
        if self._state is None:
            return
        now, results, obstacle = self._state
        if results is None:
            self._say_what_comes_next(now, obstacle)
        elif results.check and self.tabs.currentWidget() is self.model_view:
            sentence, detail = words.model_verdict(now.model or "", results.check)
            self.finding.say(sentence, detail=detail)
        elif results.truth and not self.bars.runs:
            sentence, detail = words.rehearsal_verdict(results.found, results.ranked, results.truth)
            self.finding.say(sentence, self._rehearsing(), detail=detail)
        else:
            self._compare(now, results)

    def _say_what_comes_next(self, now: Progress, obstacle: AssessorError | None) -> None:
        if isinstance(obstacle, Unsettled):
            self.finding.say(obstacle.cause, self.way_to("disagreements", tr("Rule on them")))
        elif now.left and (now.is_drawn or not now.unpooled):
            sentence = tr("{n:# item is|# items are} left to judge.", n=now.left)
            detail = tr("Estimates appear as soon as one topic is finished.")
            self.finding.say(sentence, *self._judging(now), detail=detail)
        elif now.without_text and now.is_drawn:
            sentence = tr(
                "{n:# item has|# items have} no text, and cannot be judged yet.", n=now.without_text
            )
            self.finding.say(sentence, self.adding())
        elif obstacle or not now.unpooled:
            self.finding.say(str(obstacle or tr("Nothing has been judged yet.")), self.adding())
        else:
            sentence = tr(
                "A sample of {n:# item|# items} can stand for all {all:,} that are not pooled yet.",
                n=now.usual_round,
                all=now.unpooled,
            )
            first = [] if now.models else self.model_offers(now)[:1]
            self.finding.say(sentence, self._drawing(now), *first)

    def _compare(self, now: Progress, results: Results) -> None:
        """The two selected runs, or else the best against the selected one or the next."""
        chosen = self.bars.runs[:2]
        runs = list(dict.fromkeys([*chosen, *(row.run for row in results.ranked)]))[:2]
        judge = self._judging(now) if now.left else []
        if len(runs) < 2:
            sentence, detail = words.one_estimate(results.ranked[0])
            self.finding.say(sentence, *judge, detail=detail)
            return

        def say(found: Difference) -> None:
            sentence, detail = words.verdict(runs[0], runs[1], found, results.measure)
            offers, more = judge, found.more_at_large or found.more_here
            if more and found.more_at_large != 0 and not (now.left or results.truth):
                n = min(words.rounded_up(more), now.unpooled)
                offers = [(tr("Draw {n:,} more…", n=n), partial(self._draw, now, n))]
            self.finding.say(sentence, *offers, detail=detail)

        self.access.read(
            lambda *_: results.found.difference(results.measure, *runs), say, slot=self.finding
        )

    def _judging(self, now: Progress) -> list[Offer]:
        judge = self.way_to("judge", tr("Judge"))
        return [self.way_to("team", tr("Go to the team")), judge] if now.has_team else [judge]

    def _drawing(self, now: Progress) -> Offer:
        text = tr("Add a round…") if now.is_drawn else tr("Draw a sample…")
        return text, partial(self._draw, now, now.usual_round)

    def _draw(self, now: Progress, items: int) -> None:
        DrawDialog(self, self.access, now, items).open()

    def _draw_picked(self, items: int) -> None:
        if self._state:
            self._draw(self._state.progress, items)

    def _rehearsing(self) -> Offer:
        def again() -> None:
            self._rehearsal += 1
            self.refresh()

        return tr("Try another draw"), again

    def _keep_model(self) -> None:
        name = self.model.value
        self.access.read(lambda db, _: keep_helping_model(db, name), lambda _: self.refresh())


def _share(drawn: int, on_top: int) -> str:
    return tr("{n:,} of the {all:,} top results", n=drawn, all=on_top)
