"""What each rule would make of the open disagreements, before one is applied."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from assessor.analysis.standings import kendall_tau, places
from assessor.campaign.labels.current import current_judgments
from assessor.campaign.labels.final import (
    RULES,
    Final,
    Rule,
    emptied_topics,
    final_grades,
    loss_sentence,
    name_of,
    no_owner_error,
    owners_grades,
    resolved,
    ties,
    topics_without_owner,
)
from assessor.campaign.results.choices import choices
from assessor.campaign.results.scoring_input import scoring_input
from assessor.campaign.results.selection import Basis
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor, Table
from assessor.scoring.hits import Floats
from assessor.scoring.measures import parse_measure
from assessor.store.database import Database, from_one_snapshot


class Outcome(NamedTuple):
    """Of one rule. The order of the runs is compared with that under `majority`."""

    rule: Rule
    settled: int
    majorities: int  # items on which it takes a grade that has more votes than any other
    ties: int  # items on which no grade has
    overruled: int  # items on which it goes against such a majority
    relevant: int  # documents, in the whole project
    topics_without_relevant: int
    tau: float | None
    runs_moved: int | None
    best_run: str | None
    emptied: list[tuple[str, int]]  # topics left with no relevant document, and how many were found
    by_owner: int | None  # items that the topic's own assessor decides


class RulePreview(NamedTuple):
    outcomes: list[Outcome]  # none if no disagreement is open
    no_owner: str  # why the rule `owner` is not among them
    measure: str
    runs: int  # 0 if there is no order to compare
    reopened: int = 0  # items whose ruling by hand a later grade has reopened

    def table(self) -> Table:
        columns = Outcome._fields[: Outcome._fields.index("emptied")]
        return Table(columns, [outcome[: len(columns)] for outcome in self.outcomes])

    def finding(self) -> str:
        if not self.outcomes:
            return tr("No disagreement is open.")
        first = self.outcomes[0]
        if not first.majorities:
            return tr(
                "No disagreement has a majority: {n:# is a tie|all # are ties}, and the rule "
                "majority takes the lower grade.",
                n=first.ties,
            )
        return tr(
            "{majorities:# disagreement has|# disagreements have} a real majority, and "
            "{ties:# is a tie|# are ties}.",
            majorities=first.majorities,
            ties=first.ties,
        )

    def on_the_order(self) -> list[str]:
        if not self.runs:
            return []
        most = max(self.outcomes, key=lambda outcome: outcome.runs_moved or 0)
        if not most.runs_moved:
            return [tr("Every rule gives the same order of the runs by {m}.", m=self.measure)]
        moves = tr(
            "The rule moves the order by {m}: between majority and {rule}, {moved:,} of {runs:,} "
            "runs change place (tau {tau:.2f}).",
            m=self.measure,
            rule=name_of(most.rule),
            moved=most.runs_moved,
            runs=self.runs,
            tau=most.tau or 0,
        )
        same = len({outcome.best_run for outcome in self.outcomes}) == 1
        return [moves, tr("The best run stays.") if same else tr("The best run changes too.")]

    def on_rulings(self) -> list[str]:
        if not self.reopened:
            return []
        return [
            tr(
                "You ruled on {n:# of these items|# of these items} yourself, before a later grade "
                "differed. A rule sets your ruling aside, so rule on {n:it|them} again to keep it.",
                n=self.reopened,
            )
        ]

    def sentences(self) -> list[str]:
        losses = (loss_sentence(o.rule, o.emptied) for o in self.outcomes if o.emptied)
        said = [self.finding(), *self.on_rulings(), *self.on_the_order(), *losses]
        return [*said, *filter(None, [self.no_owner])]


@from_one_snapshot
def preview_rules(db: Database, measure: str | None, monitor: Monitor) -> RulePreview:
    final = final_grades(current_judgments(db))
    measure = measure or choices(db).measure
    parse_measure(measure)
    if not final.open.any():
        return RulePreview([], "", measure, 0)
    ownerless = topics_without_owner(final)
    rules = [rule for rule in RULES if rule != "owner" or not ownerless]
    outcomes = [_outcome(final, rule) for rule in rules]
    names, means = _means(db, rules, measure, monitor)
    for place, own in enumerate(means):
        tau = kendall_tau(means[0], own)
        outcomes[place] = outcomes[place]._replace(
            tau=None if np.isnan(tau) else tau,
            runs_moved=int((places(means[0]) != places(own)).sum()),
            best_run=names[int(own.argmax())],
        )
    no_owner = str(no_owner_error(ownerless)) if ownerless else ""
    return RulePreview(outcomes, no_owner, measure, len(names), _reopened(final))


def _reopened(final: Final) -> int:
    current, rulings = final.current, final.current.rulings
    by_hand = current.index.mask(rulings.item[~current.entries.by_rule[rulings.row]])
    return len(current.once_each(by_hand & final.open))


def _outcome(final: Final, rule: Rule) -> Outcome:
    index, grades, tied = final.current.index, resolved(final, rule), ties(final)
    relevant = index.by_topic(grades >= index.settings.scale.relevant_from)
    once = index.mask(final.current.once_each(final.open))  # copies count once, as in the queue
    has_majority = once & ~tied
    follows = int((has_majority & (grades == resolved(final, "majority"))).sum())
    return Outcome(
        rule,
        int(once.sum()),
        follows,
        int((once & tied).sum()),
        int(has_majority.sum()) - follows,
        int(relevant.sum()),
        int(((relevant == 0) & (index.by_topic(~np.isnan(grades)) > 0)).sum()),
        None,
        None,
        None,
        emptied_topics(final, rule),
        int((once & ~np.isnan(owners_grades(final))).sum()) if rule == "owner" else None,
    )


def _means(
    db: Database, rules: list[Rule], name: str, monitor: Monitor
) -> tuple[tuple[str, ...], list[Floats]]:
    """The runs, and their means under each rule. Nothing, unless two runs can be scored."""
    measure, means = parse_measure(name), []
    with suppress(AssessorError):  # no runs, or none that has a judged topic
        for rule in rules:
            scoring = scoring_input(db, Basis(resolve=rule, partial=True), monitor)
            means.append(measure.mean(scoring.evaluate([measure])[0], None).round(12))
        if len(scoring.hits.runs) > 1 and not scoring.is_a_sample:
            return scoring.hits.runs, means
    return (), []
