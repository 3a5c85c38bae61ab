"""Runs beside the grades that score them, from a project or from bare files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from assessor.analysis.bounds import Unjudged
from assessor.campaign.labels.choice import Labels, choose_labels, no_grades
from assessor.campaign.labels.final import Grades
from assessor.campaign.projects import scale_of
from assessor.campaign.results.aliases import KeyRow, extended_key, numbered_assessors, read_key
from assessor.campaign.results.coverage import Coverage, Covered
from assessor.campaign.results.naming import named, some_topics
from assessor.campaign.results.selection import Basis, NothingToScore, topics_where
from assessor.campaign.results.unjudged import unjudged_results
from assessor.campaign.runs import TOP, all_runs, hits_of, unknown_run
from assessor.campaign.sampling.guard import OnlyASample, is_only_a_sample, too_low_sentence
from assessor.campaign.sampling.stages import depth_of
from assessor.campaign.snapshots.listing import all_snapshots, run_meant
from assessor.i18n import phrase, some, tr
from assessor.model import AssessorError, Monitor, Topic, natural_order
from assessor.ranking import string_array
from assessor.scoring.evaluate import evaluate
from assessor.scoring.hits import Floats, Hits, Items
from assessor.scoring.locating import locate
from assessor.scoring.measures import Measure
from assessor.store import runs as stored_runs
from assessor.store.arrays import Mask
from assessor.store.database import Database, from_one_snapshot
from assessor.store.snapshots import Snapshot


@dataclass(frozen=True)
class ScoringInput:
    hits: Hits
    grades: Grades
    counted: Mask  # the topics that the means are over
    relevant_from: int
    statements: list[Topic]
    teams: Sequence[str]
    types: Sequence[str]
    top_grade: int
    labels: Labels | None = None
    basis: Basis = field(default_factory=Basis)
    # Where names are hidden: a row for each run, in their order, then those of earlier runs
    key: Sequence[KeyRow] = ()
    # These are for a project with snapshots, of which there is then one for each run.
    snapshots: Sequence[Snapshot] = ()
    covered: Covered | None = None
    unjudged: Unjudged | None = None
    is_a_sample: bool = False  # so that its scores are far too low

    @property
    def waiting(self) -> Mapping[str, int]:
        """The snapshots that have no score yet, each with the number of its results to judge."""
        return self.covered.waiting if self.covered else {}

    @property
    def query_ids(self) -> list[str]:
        return self._ids(self.counted)

    def real_name(self, run: int) -> str:
        return self.key[run].run if self.key else self.hits.runs[run]

    def assessor_names(self) -> dict[int, str]:
        """By person. Where names are hidden, they are numbered in the order of their arrival."""
        names = self.labels.current.names if self.labels else {}
        return numbered_assessors(names) if self.key else names

    def evaluate(self, measures: Sequence[Measure]) -> Floats:
        """By measure, run and counted topic."""
        scores = evaluate(self.hits, self.grades, measures, self.relevant_from, self.top_grade)
        return scores[:, :, self.counted]

    def place_of(self, run: str) -> int:
        if run in self.waiting:
            raise AssessorError(
                tr("{run} has no score yet.", run=run), tr("Judge its new results first.")
            )
        if self.covered and run in self.covered.apart:
            raise AssessorError(
                tr("{run} is not scored with the other runs.", run=run),
                tr("Name the runs that it is to be compared with."),
            )
        if run not in self.hits.runs:
            raise unknown_run(run, self.hits.runs)
        return self.hits.runs.index(run)

    def method(self) -> list[str]:
        """What a reader needs to know of any number that comes from here."""
        sentence = tr(
            "Means are over {n:# topic|# topics}. Grades from {grade} count as relevant.",
            n=int(self.counted.sum()),
            grade=self.relevant_from,
        )
        return [sentence, *self.basis.sentences(), *(self.labels.on_rule if self.labels else [])]

    def unjudged_on_top(self) -> dict[str, float]:
        """The runs with unjudged top results, and which share those are: the worst first."""
        top = self.hits.top(TOP)
        judged = top.among(~np.isnan(self.grades)).counts[:, self.counted].sum(axis=1)
        retrieved = top.retrieved[:, self.counted].sum(axis=1)
        shares = 1 - judged / np.maximum(retrieved, 1)
        order = np.argsort(-shares, kind="stable")
        return {
            self.hits.runs[run]: float(shares[run]) for run in order if judged[run] < retrieved[run]
        }

    def cautions(self, *, by_title: bool = False) -> list[str]:
        others = self.on_waiting(), self.on_unjudged()
        return [*self.on_topics(by_title=by_title), *filter(None, others)]

    def on_topics(self, *, by_title: bool = False) -> list[str]:
        """What is amiss with the topics and the grades that the means are over."""
        hits, unfinished = self.hits, self._unfinished()
        graded = hits.items.count(~np.isnan(self.grades)) > 0
        ungraded = self._ids(hits.retrieved.any(axis=0) & ~graded & ~unfinished)
        lacking = (hits.retrieved == 0) & self.counted
        barren = self.counted & (hits.items.count(self.grades >= self.relevant_from) == 0)
        on_topics = {
            phrase(
                "Unfinished topics that are included, so that scores are too low: {ids}."
            ): self._ids(unfinished & self.counted),
            phrase("Unfinished topics that are left out: {ids}."): self._ids(
                unfinished & ~self.counted
            ),
            phrase("Topics in the runs that have no judgments, and are left out: {ids}."): sorted(
                set(ungraded).union(*hits.unknown), key=natural_order
            ),
            phrase(
                "Where a run has no results, it scores 0: {runs} on {n:topic|topics} {names}."
            ): self._ids(lacking.any(axis=0)),
            phrase(
                "Topics with no relevant document, which still count in the means: {ids}."
            ): self._ids(barren),
        }
        runs = some([hits.runs[run] for run in np.flatnonzero(lacking.any(axis=1))])
        names = {topic.query_id: named(topic, by_title=by_title) for topic in self.statements}
        sentences, most = [], 3 if by_title else 10
        for text, ids in on_topics.items():
            if own := [names.get(id_, id_) for id_ in ids]:
                listed = {"ids": some_topics(own, most), "names": some(own, most)}
                sentences.append(tr(text, n=len(own), runs=runs, **listed))
        sentences[:0] = self.covered.left_out if self.covered else []
        sentences[:0] = [too_low_sentence()] if self.is_a_sample else []
        if self.labels:
            sentences += self.labels.not_counted()
        return sentences

    def on_waiting(self) -> str:
        sentence = tr(
            "These snapshots get their scores once their new results are judged: {runs}.",
            runs=some([f"{run} ({n:,})" for run, n in self.waiting.items()]),
        )
        return sentence if self.waiting else ""

    def on_unjudged(self) -> str:
        return unjudged_sentence(self.unjudged_on_top())

    def _ids(self, topics: Mask) -> list[str]:
        return [self.hits.items.topics[topic] for topic in np.flatnonzero(topics)]

    def _unfinished(self) -> Mask:
        if self.labels is None or self.labels.verdicts is None:
            return np.zeros_like(self.counted)
        index = self.labels.index
        if self.covered:  # a topic that only a waiting snapshot was asked is none of these runs'
            is_theirs = self.hits.retrieved.any(axis=0) & (index.by_topic(index.pooled) > 0)
            unfinished: Mask = ~self.covered.finished & is_theirs
            return unfinished
        return ~self.labels.finished & (index.by_topic(index.pooled) > 0)


def unjudged_sentence(unjudged: Mapping[str, float]) -> str:
    shares = [f"{run} ({max(share, 0.001):.1%})" for run, share in unjudged.items()]
    sentence = tr(
        "These runs have unjudged results in their top {k}, so their scores may be too "
        "low: {runs}.",
        k=TOP,
        runs=some(shares),
    )
    return sentence if unjudged else ""


@from_one_snapshot
def scoring_input(db: Database, basis: Basis, monitor: Monitor) -> ScoringInput:
    scale, infos = scale_of(db, basis.relevant_from), all_runs(db)
    labels = choose_labels(db, basis.labels, basis.resolve)
    statements = [topic.statement for topic in labels.index.topics]
    wanted = topics_where(statements, basis.where)
    counted = (labels.begun if basis.partial else labels.finished) & wanted
    if not labels.begun.any() and not (basis.strict and labels.verdicts is not None):
        raise _nothing_to_score(db, labels)
    teams, types = [run.team for run in infos], [run.type for run in infos]
    scoring = ScoringInput(
        hits_of(db, monitor),
        labels.grades,
        counted,
        scale.relevant_from,
        statements,
        teams,
        types,
        scale.values[-1] if labels.verdicts is not None else _top_grade(labels.grades),
        labels,
        basis,
    )
    if basis.anonymous:
        # The project's id alone would not do as a secret, since every package has it.
        digests = [stored_runs.digest(db, run.name) for run in infos]
        scoring = anonymous(scoring, f"{labels.index.settings.project_id}{digests}", basis.key)
    if basis.strict or any(snapshot.is_recorded for snapshot in all_snapshots(db).values()):
        scoring = _on_shared_topics(db, scoring, labels, wanted)
    if labels.verdicts is not None and is_only_a_sample(db, scoring.hits, wanted):
        if not basis.partial:
            raise OnlyASample(depth_of(db))
        scoring = replace(scoring, is_a_sample=True)
    if not scoring.counted.any():
        raise _nothing_to_score(db, labels)
    if not scoring.hits.retrieved[:, scoring.counted].any():
        raise _nothing_in_common(scoring, 0)
    return scoring


def _on_shared_topics(
    db: Database, whole: ScoringInput, labels: Labels, wanted: Mask
) -> ScoringInput:
    basis, known = whole.basis, all_snapshots(db)
    names = [whole.real_name(run) for run in range(len(whole.hits.runs))]
    coverage = Coverage(db, whole.hits, [known[name] for name in names], labels)
    if chosen := list(dict.fromkeys(whole.place_of(run_meant(db, run)) for run in basis.runs)):
        covered = coverage.of_runs(chosen, wanted, partial=basis.partial, every_topic=basis.strict)
    else:
        covered = coverage.of_all(wanted, partial=basis.partial)
    runs = covered.runs
    hits, names = whole.hits.of_runs(runs).top(covered.depth), [names[run] for run in runs]
    doubted = [basis.strict or known[name].is_recorded for name in names]
    rows = {row.run: row for row in whole.key}
    return replace(
        whole,
        hits=hits,
        counted=covered.topics,
        teams=[whole.teams[run] for run in runs],
        types=[whole.types[run] for run in runs],
        key=[*(rows.pop(name) for name in names if whole.key), *rows.values()],
        snapshots=[known[name] for name in names],
        covered=covered,
        unjudged=unjudged_results(db, hits, names, doubted, labels, whole.relevant_from),
    )


def scoring_input_of_files(
    qrels: str,
    runs: Sequence[str],
    relevant_from: int | None,
    monitor: Monitor,
    order: str | None = None,
) -> ScoringInput:
    from assessor.formats.options import ReadOptions
    from assessor.formats.qrels import read_qrels
    from assessor.formats.runs import read_runs

    query_ids, doc_ids, grades, assessors, *_ = zip(
        *read_qrels(qrels, ReadOptions(), monitor), strict=True
    )
    if len(set(assessors)) > 1:
        raise AssessorError(
            tr("The file has several assessors' labels."),
            tr("Add it to a project, where disagreements are settled."),
            file=qrels,
        )
    topics = tuple(sorted(set(query_ids), key=natural_order))
    places = {query_id: place for place, query_id in enumerate(topics)}
    items = Items(topics, np.array([places[q] for q in query_ids]), string_array(doc_ids))
    hits = locate(read_runs(runs, ReadOptions(order=order), monitor), items)
    blank = [""] * len(hits.runs)
    scoring = ScoringInput(
        hits,
        np.array(grades, float),
        np.ones(len(topics), bool),
        1 if relevant_from is None else relevant_from,
        list(map(Topic, topics)),
        blank,
        blank,
        _top_grade(np.array(grades)),
    )
    if not (answering := hits.retrieved.any(axis=1)).all():
        raise _nothing_in_common(scoring, int(answering.argmin()))
    return scoring


def _top_grade(grades: Grades) -> int:
    """Labels from elsewhere have no scale but their own."""
    return max(int(np.nanmax(grades)), 1)


def anonymous(scoring: ScoringInput, secret: str | None, key: Path | None) -> ScoringInput:
    """Hide the names of runs and teams. The same secret gives the same aliases."""
    places = {run: place for place, run in enumerate(scoring.hits.runs)}
    rows = extended_key(read_key(key), scoring.hits.runs, scoring.teams, secret)
    present = [row for row in rows if row.run in places]
    order = [places[row.run] for row in present]
    return replace(
        scoring,
        hits=replace(scoring.hits.of_runs(order), runs=tuple(row.alias for row in present)),
        teams=[row.team_alias for row in present],
        types=[scoring.types[run] for run in order],
        key=[*present, *(row for row in rows if row.run not in places)],
    )


def _nothing_in_common(scoring: ScoringInput, run: int) -> AssessorError:
    hits = scoring.hits
    answered = [hits.items.topics[topic] for topic in np.flatnonzero(hits.retrieved[run])]
    return AssessorError(
        tr(
            "The runs and the judgments have no topic in common: {run} has topic {theirs}, and the "
            "judgments have {ours}.",
            run=hits.runs[run],
            theirs=[*hits.unknown[run], *answered][0],
            ours=scoring.query_ids[0],
        ),
        tr("Check that they belong together, and spell the ids alike."),
    )


def _nothing_to_score(db: Database, labels: Labels) -> AssessorError:
    if labels.begun.any():
        begun = some_topics(
            [labels.index.query_ids[topic] for topic in np.flatnonzero(labels.begun)]
        )
        return NothingToScore(
            tr("No topic is finished yet. Begun: {ids}.", ids=begun),
            tr("Finish one, or include unfinished topics (--partial)."),
        )
    if labels.outdated:
        cause = " ".join([tr("No grade counts."), *labels.not_counted()])
        return NothingToScore(cause, tr("Ask the model again."))
    error = no_grades(db)
    return NothingToScore(error.cause, error.remedy)
