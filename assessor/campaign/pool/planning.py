"""Preview a round of pooling, and carry it out."""

from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

import numpy as np

from assessor.campaign.add.documents import fetch_texts_of
from assessor.campaign.labels.current import current_judgments
from assessor.campaign.labels.final import final_grades, resolved
from assessor.campaign.labels.item_index import item_index
from assessor.campaign.pool.growth import growing_the_pool
from assessor.campaign.pool.plan import Plan
from assessor.campaign.runs import TOP, all_runs, run_named
from assessor.campaign.sampling import drawing
from assessor.campaign.sampling.stages import METHOD, depth_of
from assessor.campaign.team.cost import Cost, Trial, cost_of_new_items
from assessor.campaign.team.plan import team_of
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor
from assessor.pooling import plans
from assessor.pooling.adaptive import adaptive
from assessor.pooling.candidates import Candidates, Pool, gather, line_up
from assessor.ranking import string_array, take
from assessor.store import pool, runs, settings, topics
from assessor.store.arrays import Ints
from assessor.store.database import Database, from_one_snapshot
from assessor.store.runs import RunInfo

_PREVIEW_DEPTH = 100


class RoundPreview(NamedTuple):
    items: int  # in the pool after this round
    new: int
    cost: Cost
    opinions: float  # of each item, by the team's plan
    items_by_depth: Ints  # from depth 1
    new_by_depth: Ints
    top_by_depth: Ints  # the runs' results, pooled or not

    def hours(self, items: int) -> float:
        return self.cost.pace.hours(items) * self.opinions

    def finding(self) -> str:
        return tr(
            "This round would add {new:# item|# items}, for {items:,} in all.",
            new=self.new,
            items=self.items,
        )

    def sentences(self) -> list[str]:
        return [self.finding(), *self.cost.sentences()]


@from_one_snapshot
def preview(
    db: Database, plan: Plan, monitor: Monitor, seconds: float | None = None
) -> RoundPreview:
    depth = _depth_needed(db, plan)
    candidates = _candidates(db, _runs_of(db, plan), depth and max(depth, _PREVIEW_DEPTH), monitor)
    so_far = _so_far(db, candidates, plan)
    chosen, index = _choose(db, plan, candidates, so_far, monitor), current_judgments(db).index
    places = {query_id: place for place, query_id in enumerate(index.query_ids)}
    topic = np.array([places[query_id] for query_id in candidates.topics])[candidates.topic[chosen]]
    cost = cost_of_new_items(db, np.bincount(topic, minlength=len(places)), seconds)
    growth, new, members = plans.growth(candidates, so_far), len(chosen), len(team_of(db))
    planned = members if index.settings.everyone else 1 + index.settings.overlap
    opinions = cost.items / new if new else planned if members else 1
    return RoundPreview(
        so_far.size + new, new, cost, opinions, so_far.size + growth.new, growth.new, growth.items
    )


def grow(db: Database, plan: Plan, monitor: Monitor) -> int:
    """Add a round to the pool, fetch its texts, and return how many items were new."""
    chosen_runs, depth = _runs_of(db, plan), _depth_needed(db, plan)
    candidates = _candidates(db, chosen_runs, depth, monitor)
    if plan.sample:
        return _grow_sample(db, plan, chosen_runs, candidates, monitor)
    if plan.depth and pool.has_unchosen(db):
        # Items that came with labels are chosen too, so they stay if those labels are withdrawn.
        chosen = np.arange(len(candidates))
    else:
        chosen = _choose(db, plan, candidates, _so_far(db, candidates, plan), monitor)
    numbers = {topic.query_id: topic.topic for topic in topics.every(db)}
    topic_of = np.array([numbers[query_id] for query_id in candidates.topics])
    topic = topic_of[candidates.topic[chosen]]
    method = "depth" if plan.depth else "adaptive" if plan.adaptive else "budget"
    recorded = {
        "size": plan.depth or plan.budget,
        "seed": _seed(db, plan) if plan.budget else "",
        "runs": [run.name for run in chosen_runs],
    }
    with growing_the_pool(db, monitor):
        pairs = zip(topic.tolist(), take(candidates.doc_ids, chosen).to_pylist(), strict=True)
        frame = drawing.made_certain(db, candidates, plan.depth) if plan.depth else None
        new = pool.add(db, pairs, method, recorded)
        if frame and new:
            drawing.record(db, frame)
        monitor.notice(_pooled_sentence(db, new, len(chosen_runs)))
    return new


def _grow_sample(
    db: Database, plan: Plan, chosen_runs: list[RunInfo], candidates: Candidates, monitor: Monitor
) -> int:
    if settings.read(db).group_copies and not isinstance(monitor, Trial):
        fetch_texts_of(db, candidates.doc_ids.to_pylist(), monitor)  # which tell the copies
    recorded = {
        "size": plan.budget,
        "depth": _depth_needed(db, plan),
        "seed": _seed(db, plan),
        "runs": [run.name for run in chosen_runs],
    }
    with growing_the_pool(db, monitor):
        frame, new = _drawn(db, plan, candidates), 0
        if frame.new.any():
            new = pool.add(db, frame.pairs(item_index(db), frame.design.drawn), METHOD, recorded)
            drawing.record(db, frame)
        monitor.notice(_pooled_sentence(db, new, len(chosen_runs)))
        monitor.notice(drawing.outcome(frame, _depth_needed(db, plan) or 0))
    return new


def _drawn(db: Database, plan: Plan, candidates: Candidates) -> drawing.Frame:
    depth = _depth_needed(db, plan) or 0
    return drawing.drawn(db, candidates, depth, plan.budget or 0, _seed(db, plan))


def _pooled_sentence(db: Database, new: int, runs: int) -> str:
    return tr(
        "Pooled {new:# new item|# new items} from {runs:# run|# runs}. The pool has "
        "{n:# item|# items}.",
        new=new,
        runs=runs,
        n=pool.size(db),
    )


def top_of(db: Database, names: Collection[str]) -> Plan:
    """The round that pools the top results of these runs, so that a late one does not lose."""
    return Plan(depth=TOP, without=tuple(run.name for run in all_runs(db) if run.name not in names))


def _seed(db: Database, plan: Plan) -> int:
    return settings.read(db).seed if plan.seed is None else plan.seed


def _depth_needed(db: Database, plan: Plan) -> int | None:
    if plan.sample:
        if plan.budget is None or plan.adaptive:
            raise AssessorError(
                tr("A sample is drawn at random, to a budget."),
                tr("Give a budget (--budget N), and do not make it adaptive."),
            )
        return plan.depth or depth_of(db)
    if (plan.depth is None) == (plan.budget is None) or (plan.adaptive and plan.budget is None):
        raise AssessorError(
            tr("A round is pooled either to a depth or to a budget."),
            tr("Give a depth (--depth K), or a budget (--budget N)."),
        )
    return plan.depth


def _runs_of(db: Database, plan: Plan) -> list[RunInfo]:
    left_out = {run_named(db, name).name for name in plan.without}
    chosen = [run for run in all_runs(db) if run.name not in left_out]
    if plan.per_team:
        if not any(run.team for run in chosen):
            raise AssessorError(
                tr("No run has a team."), tr("Give the runs their teams first (--teams).")
            )
        chosen.sort(key=lambda run: run.team)
        teams = groupby(chosen, key=lambda run: run.team or (run.name,))
        chosen = [run for _, own in teams for run in list(own)[: plan.per_team]]
    if not chosen:
        raise AssessorError(tr("All runs are left out."), tr("Keep at least one."))
    return chosen


def _candidates(
    db: Database, chosen: list[RunInfo], depth: int | None, monitor: Monitor
) -> Candidates:
    answered = {topic for run in chosen for topic in run.topics}
    in_runs = [topic for topic in topics.every(db) if topic.topic in answered]
    poolable = {topic.topic: topic.query_id for topic in in_runs if topic.poolable}
    if not poolable:
        raise AssessorError(
            tr(
                "None of the runs' topics has a statement, such as topic {id}.",
                id=in_runs[0].query_id,
            ),
            tr("Add the topics first."),
        )
    if unstated := [topic.query_id for topic in in_runs if topic.position is None]:
        monitor.notice(
            tr(
                "{n:# topic has|# topics have} no statement, and stay out of the pool: {ids}.",
                n=len(unstated),
                ids=some(unstated),
            )
        )
    loaded = monitor.count(tr("Reading runs"), runs.load(db, chosen, poolable), len(chosen))
    return db.cached(
        "candidates", lambda: gather(loaded, depth), key=(depth, [r.name for r in chosen], poolable)
    )


def _so_far(db: Database, candidates: Candidates, plan: Plan) -> Pool:
    current = current_judgments(db)
    index, relevant = current.index, None
    pooled = np.flatnonzero(index.pooled)
    if plan.adaptive:
        final = final_grades(current, relevant_from=index.settings.scale.relevant_from)
        relevant = resolved(final, "majority")[pooled]
    query_ids = take(string_array(index.query_ids), index.topic[pooled])
    return line_up(candidates, query_ids, take(index.doc_id_array(), pooled), relevant)


def _choose(
    db: Database, plan: Plan, candidates: Candidates, so_far: Pool, monitor: Monitor
) -> Ints:
    if plan.sample:
        frame = _drawn(db, plan, candidates)
        return np.flatnonzero((frame.place >= 0) & frame.new[frame.place])
    if plan.budget is None:
        return plans.by_depth(candidates, so_far, plan.depth or 0)
    if plan.adaptive:
        return adaptive(candidates, so_far, plan.budget, _seed(db, plan), monitor)
    return plans.by_budget(candidates, so_far, plan.budget, _seed(db, plan))
