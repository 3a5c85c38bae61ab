"""One self-contained HTML page on a campaign: the findings first, and then how it was made."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from assessor.campaign.exports import ExportRequest, qrels_rows
from assessor.campaign.labels.blind import not_blind_sentence
from assessor.campaign.labels.final import name_of
from assessor.campaign.pool.rounds import RoundRow, rounds
from assessor.campaign.projects import Project, at_one_moment, scale_of, settings_of
from assessor.campaign.results.agreement import Agreement
from assessor.campaign.results.overview import Overview, Summary
from assessor.campaign.results.scoring_input import ScoringInput, scoring_input
from assessor.campaign.results.selection import Basis
from assessor.campaign.ruling import settled_by_rules
from assessor.campaign.runs import listed
from assessor.campaign.sampling.estimating import estimation
from assessor.campaign.sampling.guard import OnlyASample
from assessor.campaign.sampling.model_check import helping_model
from assessor.formats.writing import qrels_lines
from assessor.i18n import tr
from assessor.model import Monitor, Table
from assessor.reporting import page
from assessor.reporting.findings import agreement_headline, agreement_sentence, how_often_agreed
from assessor.reporting.page import Block, Section
from assessor.reporting.report_estimates import estimates_part
from assessor.reporting.report_scores import ScoresPart, scores_part

_COLLECTION = "topics", "finished_topics", "runs", "documents", "items", "copies", "without_text"


class Report(NamedTuple):
    page: str
    scoring: ScoringInput | None  # which has the key to any hidden names


def report(db: Project, basis: Basis, measures: Sequence[str], monitor: Monitor) -> Report:
    """Without `measures`, it has the project's."""
    return at_one_moment(db, lambda: _report(db, basis, measures, monitor))


def _report(db: Project, basis: Basis, measures: Sequence[str], monitor: Monitor) -> Report:
    qrels = list(_qrels(db, basis))
    scoring, scores = _on_runs(db, basis, measures, monitor)
    overview, settings = Overview(db), settings_of(db)
    summary = overview.summary()
    agreement = Agreement(db, relevant_from=basis.relevant_from, anonymous=basis.anonymous)
    sections = [
        Section(tr("Summary"), _summary(summary, scoring, scores, agreement, basis)),
        *scores.sections,
        Section(tr("Agreement"), _agreement(agreement)),
        Section(tr("Rulings"), _rulings(db, summary, basis)),
        Section(tr("Collection"), [_figures(summary, *_COLLECTION)]),
        Section(tr("Pooling method"), [page.table(Table.of(RoundRow, rounds(db)))]),
        Section(tr("Scale"), _scale(db, basis)),
        Section(tr("Effort"), [*_effort(overview, summary), page.text(not_blind_sentence(db))]),
        Section(tr("The qrels"), qrels),
    ]
    return Report(page.render(settings.name, sections, settings.language), scoring)


def _on_runs(
    db: Project, basis: Basis, measures: Sequence[str], monitor: Monitor
) -> tuple[ScoringInput | None, ScoresPart]:
    if not listed(db):
        return None, ScoresPart(None, [], [])
    with suppress(OnlyASample):
        if not (scoring := scoring_input(db, basis, monitor)).is_a_sample:
            return scoring, scores_part(db, scoring, measures, monitor)
    found = estimation(db, basis, helping_model(db), monitor)
    return found.scoring, estimates_part(db, found, measures)


def _summary(
    summary: Summary,
    scoring: ScoringInput | None,
    scores: ScoresPart,
    agreement: Agreement,
    basis: Basis,
) -> Iterator[Block]:
    """For somebody who reads nothing else."""
    judged, topics = summary.judged, summary.topics
    if scoring:
        counted = scoring.counted[scoring.hits.items.topic] & ~np.isnan(scoring.grades)
        judged, topics = int(counted.sum()), int(scoring.counted.sum())
    size = tr(
        "This rests on {judged:# judged search result|# judged search results} for "
        "{topics:# topic|# topics}.",
        judged=judged,
        topics=topics,
    )
    left = tr("{n:# item is|# items are} left to judge.", n=summary.left) if summary.left else ""
    agreed = how_often_agreed(agreement.figures) if agreement.figures.n else ""
    if scores.verdict:
        yield page.finding(scores.verdict)
    yield page.points([size, *basis.sentences(), left, agreed, *scores.in_brief])


def _agreement(agreement: Agreement) -> Iterator[Block]:
    if agreement.widest_gap:
        yield page.finding(agreement_headline(agreement))
    yield page.text(agreement_sentence(agreement.figures), *agreement.cautions)
    if agreement.figures.n:
        yield page.table(agreement.overall())
    yield page.table(agreement.by_pair())


def _rulings(db: Project, summary: Summary, basis: Basis) -> Iterator[Block]:
    yield _figures(summary, "rulings", "open_disagreements")
    settled = settled_by_rules(db)
    if basis.resolve and summary.open_disagreements:
        settled.append(
            tr(
                "For this page and its qrels, the rule {rule} settles the open disagreements.",
                rule=name_of(basis.resolve),
            )
        )
    yield page.text(*settled)


def _scale(db: Project, basis: Basis) -> Iterator[Block]:
    stored = settings_of(db)
    grades = [(stored.scale.name_of(g.value), tr(g.definition)) for g in stored.scale.grades]
    yield page.table(Table(("relevance", "definition"), grades))
    threshold = scale_of(db, basis.relevant_from).relevant_from
    yield page.text(tr("Grades from {grade} count as relevant.", grade=threshold))
    yield page.text(stored.guidelines, kind="quote")


def _effort(overview: Overview, summary: Summary) -> Iterator[Block]:
    summary = summary._replace(judged=len(overview.current.once_each(overview.graded)))
    timed = ["hours_spent"] if summary.hours_spent else []
    yield _figures(summary, "assessors", "judgments", "judged", "cannot_judge", "left", *timed)
    if summary.copies:
        yield page.text(tr("Copies are judged once, and count once here."))
    if timed:
        yield page.text(
            tr("Hours are active time in the judging screen. Imported labels have none.")
        )


def _qrels(db: Project, basis: Basis) -> Iterator[Block]:
    account = Monitor()
    lines = qrels_lines(qrels_rows(db, ExportRequest("qrels", basis), account)[0], "trec")
    yield page.text(*basis.sentences(), *account.notices)
    yield page.text(tr("The SHA-256 checksum of the qrels in TREC form:"))
    yield page.text(hashlib.sha256("".join(lines).encode()).hexdigest(), kind="code")


def _figures(summary: Summary, *names: str) -> Block:
    return page.figures({name: getattr(summary, name) for name in names})
