"""Estimates in words: what they rest on, the verdict on two runs, and what a model is worth."""

from collections.abc import Mapping, Sequence

import numpy as np

from assessor.campaign.labels.choice import grades_not_counted
from assessor.campaign.projects import Project
from assessor.campaign.results.naming import named, quoted, some_topics
from assessor.campaign.results.selection import Basis
from assessor.campaign.sampling.estimating import Estimate, Estimation, estimation, late_sentence
from assessor.campaign.sampling.model_check import ModelCheck, helping_model
from assessor.estimation.verdict import Difference
from assessor.i18n import tr
from assessor.model import Monitor
from assessor.reporting.findings import Headline
from assessor.scoring.hits import Flags
from assessor.scoring.measures import Measure

_NO_HELP = 0.97  # of the width without a model
_ROUNDING = 1e-9


def method(found: Estimation) -> list[str]:
    if found.is_exact:
        whole = tr(
            "People have judged the runs' whole top {k}, so nothing is estimated.", k=found.depth
        )
        return [whole, *found.scoring.method()]
    sentences = [
        tr(
            "These are estimates of what judging the runs' whole top {k} would give. People have "
            "judged {n:,} of {all:,} items.",
            k=found.depth,
            n=found.estimator.drawn_on_top,
            all=len(found.estimator.on_top),
        ),
        *found.scoring.method(),
    ]
    if found.model and found.estimator.unlabelled_on_top < len(found.estimator.on_top):
        sentences.append(
            tr("The reference set {model} helps to predict the rest.", model=found.model)
        )
    leaves_out = tr(
        "The 95% intervals cover the luck of the draw. They leave out that other topics or other "
        "assessors would give other scores."
    )
    return [*sentences, leaves_out]


def account(found: Estimation, measures: Sequence[Measure]) -> list[str]:
    """All that goes with a table of these measures."""
    late = [late_sentence(runs) for measure in measures if (runs := found.late(measure))]
    return [
        *method(found),
        *on_ideal_ranking(found, measures),
        *cautions(found),
        *dict.fromkeys(late),
    ]


def on_ideal_ranking(found: Estimation, measures: Sequence[Measure]) -> list[str]:
    sentence = tr(
        "For nDCG, the ideal ranking is that of all the runs' top results, averaged over their "
        "likely grades. Its intervals are approximate, and mostly on the wide side."
    )
    return [sentence] if not found.is_exact and any(m.family == "nDCG" for m in measures) else []


def cautions(found: Estimation, *, by_title: bool = False) -> list[str]:
    """What the estimates leave out, apart from runs."""
    scoring, estimator, sentences = found.scoring, found.estimator, []

    def listed(topics: Flags) -> str:
        names = [named(scoring.statements[t], by_title=by_title) for t in np.flatnonzero(topics)]
        return some_topics(names, 3 if by_title else 10)

    if ids := listed(found.left_out):
        sentences.append(tr("Unfinished topics that are left out: {ids}.", ids=ids))
    if n := int(found.behind.sum()):
        sentences.append(
            tr(
                "For {n:# topic|# topics} the latest round is unfinished, and does not count yet.",
                n=n,
            )
        )
    if n := int(estimator.sample.ungraded.sum()):
        sentences.append(
            tr(
                "{n:# item has|# items have} no text, or could not be judged. As in a score, such "
                "an item earns nothing, but the intervals reach to what it might have earned.",
                n=n,
            )
        )
    if n := int((~np.isnan(estimator.grades) & ~estimator.design.drawn)[estimator.items].sum()):
        sentences.append(
            tr(
                "{n:# grade is|# grades are} not from a finished round of the sample, and would "
                "bias the estimates. They are not used.",
                n=n,
            )
        )
    if (n := estimator.unlabelled_on_top) and not found.is_exact:
        sentences.append(
            tr("The model has no label for {n:# item|# items}, which only costs precision.", n=n)
        )
    sentences += scoring.covered.left_out if scoring.covered else []
    return sentences + (grades_not_counted(scoring.labels.current) if scoring.labels else [])


def verdict(a: str, b: str, found: Difference, measure: Measure) -> Headline:
    """`found` is the difference of `a` from `b`."""
    sign = 1 if found.value >= 0 else -1
    low, high = sorted(sign * end for end in found.here)
    words = {"a": a if sign > 0 else b, "b": b if sign > 0 else a, "measure": measure.name}
    gap = tr(
        "{a} is ahead by an estimated {gap:.3f} in {measure} (95% interval {low:z.3f} to "
        "{high:z.3f}).",
        gap=abs(found.value),
        low=low,
        high=high,
        **words,
    )
    if low == high == 0:
        return Headline(tr("{a} and {b} have the same {measure}.", **words))
    if high - low < _ROUNDING:
        gap = tr("{a} is ahead by {gap:.3f} in {measure}.", gap=abs(found.value), **words)
    if found.at_large is None:
        return Headline(tr("One topic is too few to tell {a} from {b}.", **words), gap)
    low, high = sorted(sign * end for end in found.at_large)
    wider = tr("With the topics' variation, it is {low:z.3f} to {high:z.3f}.", low=low, high=high)
    if found.more_at_large == 0:
        return Headline(tr("{a} is better than {b}.", **words), f"{gap} {wider}")
    if found.more_at_large:
        sentence = tr(
            "About {n:# more judgment|# more judgments} would settle {a} against {b}, if the gap "
            "holds.",
            n=rounded_up(found.more_at_large),
            **words,
        )
        return Headline(sentence, f"{gap} {wider}")
    if found.more_here == 0:
        sentence = tr("{a} beats {b} on these topics, but may not on others.", **words)
    elif found.more_here:
        sentence = tr(
            "About {n:# more judgment|# more judgments} would settle {a} against {b} on these "
            "topics, if the gap holds.",
            n=rounded_up(found.more_here),
            **words,
        )
    else:
        sentence = tr("The sample cannot tell {a} from {b}.", **words)
    more_topics = tr("A verdict that holds for other topics too would likely take more topics.")
    return Headline(sentence, f"{gap} {wider} {more_topics}")


def rounded_up(judgments: int) -> int:
    """To two figures, since it is a forecast."""
    step: int = 10 ** max(len(str(judgments)) - 2, 0)
    return -(-judgments // step) * step


def headline(found: Estimation, measure: Measure) -> Headline:
    """For where the finding stands alone: the best estimate, and its verdict against the next."""
    best, *others = found.ranked(measure)
    if not others:
        return one_estimate(best)
    second = others[0].run
    return verdict(best.run, second, found.difference(measure, best.run, second), measure)


def project_headline(db: Project, basis: Basis, monitor: Monitor) -> Headline:
    """By the project's measure and model."""
    found = estimation(db, basis, helping_model(db), monitor)
    return headline(found, found.measures(db)[0])


def one_estimate(row: Estimate) -> Headline:
    if row.high - row.low < _ROUNDING:
        return Headline(tr("{run} scores {estimate:.3f} in {measure}.", **row._asdict()))
    return Headline(
        tr("{run} scores an estimated {estimate:.3f} in {measure}.", **row._asdict()),
        tr("The 95% interval is {low:.3f} to {high:.3f}.", **row._asdict()),
    )


def rehearsal_verdict(
    found: Estimation, ranked: Sequence[Estimate], truth: Mapping[str, float]
) -> Headline:
    held = sum(row.low - _ROUNDING <= truth[row.run] <= row.high + _ROUNDING for row in ranked)
    return Headline(
        tr(
            "A rehearsal: from a third of the judgments, {held:,} of {n:# interval holds|# "
            "intervals hold} the true score.",
            held=held,
            n=len(ranked),
        ),
        tr(
            "These results are judged in full, so they need no estimates. This is what a sample of "
            "{n:# item|# items} would have given. The estimates are off by {error:.3f} on average.",
            n=found.estimator.drawn_on_top,
            error=np.mean([abs(row.estimate - truth[row.run]) for row in ranked]),
        ),
    )


def model_verdict(name: str, check: ModelCheck) -> Headline:
    if check.width is None:
        sentence = tr("Everything is judged, so {model} has nothing to add.", model=name)
    elif check.width < _NO_HELP:
        sentence = tr(
            "{model} helps: it makes the intervals {share:.0%} narrower.",
            model=name,
            share=1 - check.width,
        )
    else:
        sentence = tr("{model} does not help: the intervals are no narrower with it.", model=name)
    if check.own_scale:
        low, high = check.own_scale
        apart = tr(
            "Its grades run from {low} to {high}, unlike the project's. The estimates allow for "
            "that, but its grades cannot be compared with people's one by one.",
            low=low,
            high=high,
        )
        return Headline(sentence, apart)
    agreement = tr(
        "It gives people's grade to {same:.0%} of the top results, and agrees with them on "
        "whether one is relevant for {same_side:.0%}. It calls {relevant_by_model:.0%} relevant, "
        "and people {relevant_by_people:.0%}. This rests on {n:# item|# items}, weighted by their "
        "chances.",
        **check._asdict(),
    )
    return Headline(sentence, agreement)


def on_generosity(found: Estimation, check: ModelCheck) -> str:
    topics = [
        f"{quoted(found.scoring.statements[topic])} ({excess:+.1f})"
        for topic, excess in check.generous[:3]
    ]
    sentence = tr("Its grades are furthest above people's on {topics}.", topics=", ".join(topics))
    return sentence if topics else ""
