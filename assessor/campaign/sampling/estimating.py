"""A project's estimates, and which topics and runs its sample can speak for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from assessor.analysis.estimates import Estimator, check_measure, outside
from assessor.campaign.labels.choice import Labels, grades_not_counted, reference_grades
from assessor.campaign.labels.current import current_judgments
from assessor.campaign.projects import scale_of
from assessor.campaign.results.choices import choices
from assessor.campaign.results.coverage import open_items
from assessor.campaign.results.scoring_input import ScoringInput, scoring_input
from assessor.campaign.results.selection import Basis, topics_where
from assessor.campaign.sampling.stages import as_drawn, depth_of, latest, on_top, stages
from assessor.campaign.snapshots.comparable import reworded
from assessor.estimation.arrays import Floats
from assessor.estimation.sample import Design
from assessor.estimation.verdict import Difference
from assessor.i18n import choose_one_of, some, tr
from assessor.model import AssessorError, Monitor, Table
from assessor.scoring.measures import Measure, parse_measure
from assessor.store import references
from assessor.store.arrays import Ints, Mask
from assessor.store.database import Database, from_one_snapshot


class Estimate(NamedTuple):
    run: str
    measure: str
    estimate: float
    low: float
    high: float


@dataclass(frozen=True)
class Estimation:
    scoring: ScoringInput
    estimator: Estimator
    model: str | None  # the name of the reference set that helps
    left_out: Mask  # the topics that are unfinished
    behind: Mask  # those that count as an earlier round left them

    @property
    def depth(self) -> int:
        return self.estimator.depth

    @property
    def is_exact(self) -> bool:
        """Whether every top result has a grade, so that no figure owes anything to the draw."""
        sample = self.estimator.sample
        return bool((sample.chance == 1).all() and (sample.level >= 0).all())

    def measures(self, db: Database, names: Sequence[str] = ()) -> list[Measure]:
        """Those that are named, or else the usual ones with the project's first."""
        if not names:
            usual = usual_measures(self.depth)
            names = sorted(usual, key=lambda name: name != choices(db).measure)
        measures = [parse_measure(name) for name in dict.fromkeys(names)]
        for measure in measures:
            check_measure(measure, depth_of(db))
            if measure.family != "RBP" and (measure.cutoff or 0) > self.depth:
                raise _deeper_round_waits(measure, self.depth)
        return measures

    def late(self, measure: Measure) -> dict[str, int]:
        """The runs that get no estimate, each with its top results that could not be drawn."""
        hits, estimator = self.scoring.hits, self.estimator
        depth = min(measure.cutoff or self.depth, self.depth)
        counts = outside(hits, estimator.design, estimator.counted, depth)
        return {hits.runs[run]: int(counts[run]) for run in np.flatnonzero(counts)}

    def ranked(self, measure: Measure) -> list[Estimate]:
        """The best run first."""
        found = self.estimator.scores(measure)
        rows = self._rows(measure, found.value, *found.interval())
        return sorted((Estimate(*row) for row in rows), key=lambda row: -row.estimate)

    def table(self, measures: Sequence[Measure], baseline: str | None = None) -> Table:
        """A difference from the baseline also has its interval on other topics like these."""
        if baseline is None:
            return Table.of(Estimate, [row for m in measures for row in self.ranked(m)])
        rows = []
        for measure in measures:
            found = self.estimator.scores(measure, self._place_of(baseline, measure))
            at_large = found.interval_at_large() or [np.full(len(found.value), None)] * 2
            own = self._rows(measure, found.value, *found.interval(), *at_large)
            rows += sorted((row for row in own if row[0] != baseline), key=lambda row: -row[2])
        return Table((*Estimate._fields, "low_any_topics", "high_any_topics"), rows)

    def difference(self, measure: Measure, run: str, other: str) -> Difference:
        places = self._place_of(run, measure), self._place_of(other, measure)
        return self.estimator.difference(measure, *places)

    def _rows(self, measure: Measure, *columns: Floats) -> list[tuple[Any, ...]]:
        late, runs = self.late(measure), self.scoring.hits.runs
        if len(late) == len(runs):
            raise _late_error(late)
        rows = zip(runs, *(column.tolist() for column in columns), strict=True)
        return [(run, measure.name, *figures) for run, *figures in rows if run not in late]

    def _place_of(self, run: str, measure: Measure) -> int:
        if run in (late := self.late(measure)):
            raise _late_error({run: late[run]})
        return self.scoring.place_of(run)


def usual_measures(depth: int) -> list[str]:
    return [*(f"{family}@{min(depth, 10)}" for family in ("nDCG", "P", "DCG")), "RBP"]


@from_one_snapshot
def estimation(db: Database, basis: Basis, model: str | None, monitor: Monitor) -> Estimation:
    """`model` names the reference set whose labels help to predict people's."""
    if not len(current_judgments(db).grades.item):
        raise _nothing_to_estimate(db)
    scoring = scoring_input(db, replace(basis, labels=None, partial=True), monitor)
    labels = scoring.labels
    assert labels
    index, wanted = labels.index, _wanted(scoring, labels)
    design, depths, unfinished = _judged_part(db, labels)
    counted = wanted & (depths > 0)
    depth = int(depths[counted].min(initial=depth_of(db)))
    # A topic outside the sample counts if it is judged in full.
    top = scoring.hits.top(depth)
    is_whole = (top.among(design.drawn).counts == top.retrieved).all(axis=0)
    counted |= wanted & labels.begun & is_whole & ~unfinished
    if not (counted & labels.begun).any():
        raise _nothing_to_estimate(db)
    name, predictions = _model(db, labels, model)
    scale = scale_of(db, basis.relevant_from)
    estimator = Estimator(scoring.hits, design, labels.grades, counted, depth, scale, predictions)
    left_out = wanted & ~counted & (index.by_topic(index.pooled) > 0)
    scoring = replace(scoring, counted=counted)
    return Estimation(scoring, estimator, name, left_out, counted & unfinished)


def _judged_part(db: Database, labels: Labels) -> tuple[Design, Ints, Mask]:
    """The sample as far as people have judged it, each topic's depth, and the unfinished topics."""
    index, found, open_ = labels.index, stages(db), open_items(labels)
    answered, withdrawn = index.pooled & ~open_, index.included & ~index.pooled
    # A few missing texts will never be judged. Where most are missing, labels come from elsewhere.
    waiting = [
        open_ & (index.has_text | (2 * index.has_text[stage.new].sum() < stage.new.sum()))
        for stage in found
    ]
    design, depths = latest(index, found, [withdrawn | each for each in waiting])
    planned = as_drawn(db)
    unfinished = index.by_topic(planned.chance != design.chance) > 0
    design = design.within(on_top(db, depth_of(db)))
    # A grade from outside the draw would count twice beside the drawn items that stand for it,
    # unless none of them does: it was never offered, or the topic has nothing left to chance.
    is_whole = index.by_topic((design.chance > 0) & ~answered) == 0
    return (
        design.with_certain(answered & ((design.chance == 0) | is_whole[index.topic])),
        depths,
        unfinished,
    )


def _wanted(scoring: ScoringInput, labels: Labels) -> Mask:
    topics = labels.index.topics
    wanted = topics_where(scoring.statements, scoring.basis.where)
    wanted &= np.array([topic.excluded is None for topic in topics])
    for asked in (snapshot.asked for snapshot in scoring.snapshots if snapshot.asked):
        wanted &= np.array([topic.topic in asked for topic in topics])
    wanted &= ~np.isin([topic.topic for topic in topics], reworded(scoring.snapshots))
    return wanted


def _model(db: Database, labels: Labels, name: str | None) -> tuple[str | None, Floats | None]:
    if name is None:
        return None, None
    known = references.names(db)
    if (reference := references.find(db, name)) is None:
        raise AssessorError(
            tr("No reference set is named {name}.", name=name),
            choose_one_of(known.values())
            or tr("Ask a model, or add its labels as a reference set (--reference)."),
        )
    return known[reference], reference_grades(db, labels.index, reference)


def _deeper_round_waits(measure: Measure, depth: int) -> AssessorError:
    return AssessorError(
        tr("{name} looks deeper than the sample, of the top {k}.", name=measure.name, k=depth),
        tr("A deeper round is drawn already. Finish judging it."),
    )


def _late_error(late: dict[str, int]) -> AssessorError:
    return AssessorError(late_sentence(late), tr("Draw another round, and judge it (--sample)."))


def late_sentence(late: dict[str, int]) -> str:
    return tr(
        "These runs have no estimate, since top results of theirs had no chance to be in the "
        "judged sample: {runs}.",
        runs=some([f"{run} ({n:,})" for run, n in late.items()]),
    )


def _nothing_to_estimate(db: Database) -> AssessorError:
    if not stages(db):
        return AssessorError(
            tr("The project has no sample."), tr("Draw one when you pool (--budget N --sample).")
        )
    return AssessorError(
        " ".join(
            [
                tr("No topic's sample is judged in full yet."),
                *grades_not_counted(current_judgments(db)),
            ]
        ),
        tr("Finish a topic. Those of its items that are judged first are no fair sample."),
    )
