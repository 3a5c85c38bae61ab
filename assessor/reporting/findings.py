"""The audit and the agreement figures as sentences and tables, for any of the three outlets."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from assessor.i18n import tr
from assessor.model import Table

if TYPE_CHECKING:
    from assessor.agreement.leniency import Gap
    from assessor.agreement.overall import Overall
    from assessor.analysis.audit import Audit
    from assessor.analysis.stability import Swaps
    from assessor.campaign.pool.planning import RoundPreview
    from assessor.campaign.results.agreement import Agreement

_LEAST_REACH = 0.1  # with fewer of the items judged twice, an order that holds proves nothing
_DEPTHS = (1, 2, 3, 5, 10, 15, 20, 30, 50, 75, 100, 200, 500, 1000)


class Headline(NamedTuple):
    """What was found, in a short sentence, and the figures behind it."""

    sentence: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.sentence} {self.detail}".strip()


class AuditPart(NamedTuple):
    """One of the audit's checks. `key` is its name for scripts."""

    key: str
    title: str
    sentence: str
    table: Table


def audit_conclusion(audit: "Audit") -> Headline:
    """The audit's only judgment on the grades. Its parts give figures, and draw none."""
    if (found := audit.conclusion) is None:
        return Headline(
            tr("Whether other grades would change the order of the runs is unknown."),
            audit.draws.sentence,
        )
    if found.check == "references":
        sentence = (
            tr("The labels of {name} put the runs in much the same order.", name=found.name)
            if found.order_holds
            else tr("The labels of {name} put the runs in another order.", name=found.name)
        )
    elif not found.order_holds:
        sentence = tr(
            "The disagreements change the order, so do not trust small gaps between runs."
        )
    elif found.reach < _LEAST_REACH:
        sentence = tr("Too few items were judged twice to tell whether the order would hold.")
    else:
        sentence = tr("The disagreements hardly change the order of the runs.")
    check = (
        tr("In the worst draws of grades at random, tau is {tau:.2f}.", tau=found.tau)
        if found.check == "draws"
        else tr("Under the grades of {name}, tau is {tau:.2f}.", name=found.name, tau=found.tau)
    )
    detail = [check, tr("The same order has 1, and from 0.9 two orders count as alike.")]
    holds_for_each = all(np.isclose(swap.tau, 1) for swap in audit.assessors.rows)
    if found.check == "draws" and not found.order_holds and holds_for_each:
        detail.insert(0, tr("No one assessor's grades change it, but a mixture of them can."))
    if found.check != "references":
        detail.append(tr("{share:.0%} of the items were judged twice.", share=found.reach))
    return Headline(sentence, " ".join(detail))


def audit_findings(audit: "Audit") -> list[AuditPart]:
    draws, found = audit.draws, audit.depths.found
    spread = [(len(draws.taus), draws.mean, draws.low, draws.high)] if len(draws.taus) else []
    reuse = Table(
        ("run", "team", "score", "score_without", "place", "place_without"),
        sorted(audit.reuse.rows, key=lambda row: row.place),
    )
    uniques = Table(("team", "runs", "relevant", "unique"), audit.uniques.rows)
    depths = Table(("depth", "relevant"), [(k, int(found[k - 1])) for k in _depths(len(found))])
    return [
        AuditPart(
            "assessors",
            tr("Under each assessor's grades"),
            audit.assessors.sentence,
            _swaps(audit.assessors),
        ),
        AuditPart(
            "draws",
            tr("Under grades drawn at random"),
            draws.sentence,
            Table(("n", "tau", "low", "high"), spread),
        ),
        AuditPart(
            "references",
            tr("Under reference sets"),
            audit.references.sentence,
            _swaps(audit.references),
        ),
        AuditPart("reuse", tr("Leaving one team out"), audit.reuse.sentence, reuse),
        AuditPart("unique", tr("Relevant documents by team"), audit.uniques.sentence, uniques),
        AuditPart("depth", tr("Relevant documents by depth"), audit.depths.sentence, depths),
    ]


def as_one_table(findings: list[AuditPart]) -> Table:
    """For scripts: `part` names the finding, and a column that it lacks is empty."""
    columns = list(dict.fromkeys(name for finding in findings for name in finding.table.columns))
    records = (
        {"part": finding.key, **dict(zip(finding.table.columns, row, strict=True))}
        for finding in findings
        for row in finding.table.rows
    )
    return Table.of_records(["part", *columns], records)


def agreement_headline(study: "Agreement") -> Headline:
    """The widest gap between two people's habits, or else how often they agree."""
    figures, gap = study.figures, study.widest_gap
    if gap:
        sentence = _gap_sentence(gap, study.names)
        detail = [tr("That is on the {n:,} items that both graded.", n=gap.pair.n)]
        return Headline(
            sentence, " ".join([*detail, *([how_often_agreed(figures)] if figures.n else [])])
        )
    no_gap = tr("Nobody is clearly stricter than anybody else.")
    if figures.n:
        return Headline(how_often_agreed(figures), no_gap)
    if not study.pairs:
        return Headline(agreement_sentence(figures))
    pair = max(study.pairs, key=lambda pair: pair.n)
    sentence = tr(
        "{a} and {b} give the same grade to {share:.0%} of {n:# item|# items}.",
        a=study.names[pair.a],
        b=study.names[pair.b or 0],
        share=pair.agreement,
        n=pair.n,
    )
    return Headline(sentence, no_gap)


def _gap_sentence(gap: "Gap", names: list[str]) -> str:
    sides = (gap.share_a, names[gap.pair.a]), (gap.share_b, names[gap.pair.b or 0])
    (less, other), (more, name) = sorted(sides)
    words = {"name": name, "other": other, "more": more, "less": less, "grade": gap.grade}
    if gap.is_lean:
        return tr(
            "{name} grades higher than {other} on {more:.0%} of the items, and lower on "
            "{less:.0%}.",
            **words,
        )
    if gap.grade is None:
        return tr(
            "{name} calls {more:.0%} of the items relevant, and {other} only {less:.0%}.", **words
        )
    return tr(
        "{name} gives the grade {grade} on {more:.0%} of the items, and {other} on {less:.0%}.",
        **words,
    )


def how_often_agreed(figures: "Overall") -> str:
    return tr("Two assessors give the same grade {share:.0%} of the time.", share=figures.agreement)


def agreement_sentence(figures: "Overall") -> str:
    if not figures.n:
        return tr("No item has been judged by two assessors, so there is no coefficient.")
    counted = tr(
        "On {n:# shared item|# shared items}, pooled over topics, two assessors give the same "
        "grade {share:.0%} of the time.",
        n=figures.n,
        share=figures.agreement,
    )
    if np.isnan(figures.alpha):
        return tr(
            "{counted} Alpha is undefined ({reason}).", counted=counted, reason=figures.reason
        )
    return tr(
        "{counted} Krippendorff's ordinal alpha is {alpha:.2f} (95% interval {low:.2f} to "
        "{high:.2f}); 0 is chance, 1 is full agreement.",
        counted=counted,
        alpha=figures.alpha,
        low=figures.alpha_low,
        high=figures.alpha_high,
    )


def growth_table(preview: "RoundPreview", depth: int | None) -> Table:
    items, new = preview.items_by_depth.tolist(), preview.new_by_depth.tolist()
    depths = sorted({*_depths(len(new)), min(depth or 1, len(new))})
    rows = [(k, items[k - 1], new[k - 1], preview.hours(new[k - 1])) for k in depths]
    return Table(("depth", "items", "new", "hours"), rows)


def _depths(deepest: int) -> list[int]:
    return [*(depth for depth in _DEPTHS if depth < deepest), deepest] if deepest else []


def _swaps(swaps: "Swaps") -> Table:
    rows = [
        (s.name, s.items, s.changed, s.topics, None if np.isnan(s.tau) else s.tau)
        for s in swaps.rows
    ]
    return Table(("labels", "items", "changed", "topics", "tau"), rows)
