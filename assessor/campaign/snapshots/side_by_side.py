"""One topic's results in two runs: what moved, came and went, and the lead's grades of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from assessor.campaign.judging.writer import LogWriter
from assessor.campaign.labels.choice import choose_labels
from assessor.campaign.labels.current import CurrentJudgments
from assessor.campaign.labels.final import final_grades, resolved
from assessor.campaign.labels.item_index import item_index
from assessor.campaign.projects import checked_name, scale_of
from assessor.campaign.results.selection import Basis
from assessor.campaign.ruling import case_of, rule_on
from assessor.campaign.runs import run_named
from assessor.formats.deliveries import run_in_order
from assessor.i18n import tr
from assessor.model import VERDICTS, AssessorError, Document, Entry, Kind, name_key
from assessor.ranking import string_array
from assessor.scoring.evaluate import evaluate
from assessor.scoring.hits import Items
from assessor.scoring.locating import locate
from assessor.scoring.measures import Measure
from assessor.store import documents, runs, topics
from assessor.store.database import Database, from_one_snapshot
from assessor.store.topics import StoredTopic

DEEPEST = 50  # results of each run that are shown


class Moves(NamedTuple):
    """From the first list to the second, among the results that are shown."""

    up: int
    down: int
    came: int
    went: int


@dataclass(frozen=True)
class Rankings:
    topic: StoredTopic
    lists: tuple[dict[str, int], dict[str, int]]  # each run's documents and their ranks, in order
    documents: dict[str, Document]  # those that are shown, as assessors see them
    revisions: dict[str, int]

    def shown(self, side: int) -> list[str]:
        return list(self.lists[side])[:DEEPEST]

    @property
    def moves(self) -> Moves:
        first, second = self.lists
        rises = [first[doc] - second[doc] for doc in self.shown(1) if doc in first]
        return Moves(
            sum(rise > 0 for rise in rises),
            sum(rise < 0 for rise in rises),
            sum(doc not in first for doc in self.shown(1)),
            sum(doc not in second for doc in self.shown(0)),
        )


class Graded(NamedTuple):
    grades: dict[str, int]
    scores: list[float]  # of the two lists, with unjudged results as not relevant


@from_one_snapshot
def rankings_of(db: Database, query_id: str, first: str, second: str) -> Rankings:
    index = item_index(db)
    topic = topics.as_shown(db, index.topics[index.topic_place(query_id)].topic)
    loaded = runs.load(db, [run_named(db, first), run_named(db, second)], {topic.topic: query_id})
    a, b = ({doc: n for n, doc in enumerate(run.doc_ids.unique().to_pylist(), 1)} for run in loaded)
    seen = {doc: documents.to_judge(db, doc) for doc in {*list(a)[:DEEPEST], *list(b)[:DEEPEST]}}
    return Rankings(
        topic,
        (a, b),
        {doc: document for doc, (document, _) in seen.items()},
        {doc: revision for doc, (_, revision) in seen.items()},
    )


@from_one_snapshot
def grades_of(db: Database, rankings: Rankings, basis: Basis, measure: Measure) -> Graded:
    """The grades that the scores rest on. An open disagreement has one only by a rule."""
    if basis.labels is None:
        current = CurrentJudgments(db, rankings.topic.topic)
        final = final_grades(current)
        doc_ids = current.index.doc_ids
        grades = resolved(final, basis.resolve) if basis.resolve else final.grade
    else:
        labels = choose_labels(db, basis.labels, basis.resolve)
        own = np.flatnonzero(labels.index.items.topic == rankings.topic.topic)
        doc_ids, grades = labels.index.doc_ids_of(own), labels.grades[own]
    items = Items(("",), np.zeros(len(doc_ids), np.int64), string_array(doc_ids))
    hits = locate([run_in_order("", {"": list(ranks)}) for ranks in rankings.lists], items)
    scale = scale_of(db, basis.relevant_from)
    top = scale.values[-1] if basis.labels is None else None
    scores = evaluate(hits, grades, [measure], scale.relevant_from, top)[0, :, 0].tolist()
    pairs = zip(doc_ids, grades.tolist(), strict=True)
    return Graded({doc: int(grade) for doc, grade in pairs if grade == grade}, scores)


def grade_in_sight(
    db: Database, writer: LogWriter, rankings: Rankings, doc_id: str, grade: int, lead: str
) -> Entry:
    """Commit the lead's grade as not blind. Over another person's grade or a ruling, it rules."""
    lead, topic = checked_name(lead), rankings.topic
    if not rankings.revisions[doc_id]:
        raise AssessorError(
            tr("The project has no text for this document."), tr("Add the documents first.")
        )
    seen = Entry(b"", lead, topic.key, doc_id, Kind.GRADE, grade)._replace(
        topic_revision=topic.revision, doc_revision=rankings.revisions[doc_id], not_blind=True
    )
    copies: Sequence[str] = [doc_id]
    if doc_id in item_index(db, topic.topic).doc_ids:
        case = case_of(db, topic.topic, doc_id)
        others = [o for o in case.opinions if o.grades and name_key(o.name) != name_key(lead)]
        if case.ruling or others:
            ruling = seen._replace(
                kind=Kind.RULING, own_id_only=case.draft.own_id_only, saw=case.draft.saw
            )
            return rule_on(writer, lead, replace(case, draft=ruling), grade)
        copies = case.copies

    def earlier(entry: Entry) -> bool:
        is_own = name_key(entry.assessor) == name_key(lead) and entry.kind in VERDICTS
        return is_own and (entry.doc_id == doc_id or not entry.own_id_only)

    return writer.write(seen, copies, earlier, via="late")
