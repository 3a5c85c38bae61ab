"""The report's sections on a sampled project: the estimates, the model, and the method."""

from collections.abc import Iterator, Sequence

from assessor.campaign.projects import Project
from assessor.campaign.sampling.estimating import Estimation
from assessor.campaign.sampling.model_check import ModelCheck, check_model
from assessor.i18n import tr
from assessor.model import Table
from assessor.reporting import estimates as words
from assessor.reporting import page
from assessor.reporting.page import Bar, Block, Section
from assessor.reporting.report_scores import ScoresPart
from assessor.reporting.tables import cell
from assessor.reporting.verdicts import interval, plain_words_on
from assessor.scoring.measures import Measure


def estimates_part(db: Project, found: Estimation, names: Sequence[str]) -> ScoresPart:
    measures = found.measures(db, names)
    sections = [Section(tr("Estimates"), _estimates(found, measures))]
    if found.model and (check := check_model(found.estimator, measures[0])):
        sections.append(Section(tr("The model"), _model(found, found.model, check)))
    if not found.is_exact:
        sections.append(Section(tr("How the estimates are made"), _method(found)))
    in_brief = [words.method(found)[0], plain_words_on(measures[0])]
    return ScoresPart(words.headline(found, measures[0]), in_brief, sections)


def _estimates(found: Estimation, measures: Sequence[Measure]) -> Iterator[Block]:
    yield page.points(words.account(found, measures))
    for measure in measures:
        ranked = found.ranked(measure)
        full = max(row.high for row in ranked) or 1
        rows = [
            (run, value, Bar(0, value / full, "", (low / full, high / full)), interval(low, high))
            for run, _, value, low, high in ranked
        ]
        yield page.text(measure.name, kind="subheading")
        yield page.table(Table(("run", "estimate", "picture", "interval"), rows))


def _model(found: Estimation, name: str, check: ModelCheck) -> Iterator[Block]:
    yield page.finding(words.model_verdict(name, check))
    if check.own_scale:
        return
    yield page.text(words.on_generosity(found, check))
    rows = [
        (grade, n, *(f"{share:.0%}" for share in shares)) for grade, n, *shares in check.by_grade
    ]
    sides = tr("People grade lower"), tr("The same"), tr("People grade higher")
    headings = tr("The model's grade"), tr("Items"), *sides
    yield page.table(Table(("grade", "n", "lower", "same", "higher"), rows), headings, cell)


def _method(found: Estimation) -> Iterator[Block]:
    yield page.text(
        tr(
            "Items were drawn at random from the runs' top {k}, by priority sampling with recorded "
            "probabilities. The more the runs differ on an item's rank, the likelier it was to be "
            "drawn. Copies were drawn as one, and what was in the pool before counts as certain.",
            k=found.depth,
        )
    )
    yield page.text(
        tr(
            "An ordinal regression on the runs' ranks, the topic and any model's labels predicts "
            "each item's grade from the other judged items. The errors of these predictions on "
            "the drawn items, weighted by their probabilities, correct each score. So a poor model "
            "can widen an interval, but does not bias it. The qrels hold only people's grades."
        )
    )
