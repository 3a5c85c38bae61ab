"""The labels to export or score by: the final grades, one assessor's, or a reference set."""

from dataclasses import dataclass

import numpy as np

from assessor.campaign.labels.current import CurrentJudgments, Standing, current_judgments
from assessor.campaign.labels.final import (
    Grades,
    Rule,
    Unsettled,
    final_grades,
    resolved,
    settled_sentence,
)
from assessor.campaign.labels.item_index import ItemIndex
from assessor.campaign.results.naming import some_topics
from assessor.i18n import choose_one_of, some, tr
from assessor.model import AssessorError, Kind
from assessor.store import arrays, model_answers, people, references
from assessor.store.arrays import Mask
from assessor.store.database import Database, from_one_snapshot


class OpenDisagreements(Unsettled):
    def __init__(self, count: int) -> None:
        super().__init__(
            tr("{n:# disagreement is|# disagreements are} open.", n=count),
            tr(
                "Rule on them, or name a rule that settles them "
                "(--resolve majority, min, max or owner)."
            ),
        )


@dataclass(frozen=True)
class Labels:
    current: CurrentJudgments
    grades: Grades
    finished: Mask  # by topic
    on_rule: tuple[str, ...] = ()  # what a rule has settled, if anything
    verdicts: Standing | None = None  # None for a reference set
    person: int | None = None  # if they are one assessor's
    outdated: int = 0  # of a model's labels

    @property
    def index(self) -> ItemIndex:
        return self.current.index

    @property
    def begun(self) -> Mask:
        """The topics that have a grade."""
        return self.index.by_topic(~np.isnan(self.grades)) > 0

    def left_out(self) -> list[str]:
        """Sentences on what has no grade, and so is neither in the qrels nor counted as 0."""
        index, sentences = self.index, []
        if self.verdicts is not None:
            rest = index.pooled & np.isnan(self.grades)
            cannot = rest & index.mask(self.verdicts.of_kind(Kind.CANNOT).item)
            later = rest & ~cannot & index.mask(self.verdicts.of_kind(Kind.LATER).item)
            rest &= ~cannot & ~later
            if n := int((rest & index.has_text).sum()):
                sentences.append(tr("Left out: {n:# unjudged item|# unjudged items}.", n=n))
            if n := int((rest & ~index.has_text).sum()):
                sentences.append(
                    tr("Left out: {n:# unjudged item|# unjudged items} without text.", n=n)
                )
            if n := int(later.sum()):
                sentences.append(tr("Left out: {n:# item|# items} put off until later.", n=n))
            if n := int(cannot.sum()):
                sentences.append(tr("Left out: {n:# item|# items} that nobody could judge.", n=n))
        sentences += self.not_counted()
        if excluded := [topic.query_id for topic in index.topics if topic.excluded is not None]:
            sentences.append(tr("Excluded topics: {ids}.", ids=some_topics(excluded)))
        return sentences

    def not_counted(self) -> list[str]:
        if self.verdicts is not None:
            return grades_not_counted(self.current, self.person)
        return [_outdated_sentence(self.outdated)] if self.outdated else []

    def count_copies(self, items: Mask) -> int:
        """How many of these items have their grade from a judgment of another id."""
        if self.verdicts is None:
            return 0
        copies = items & (self.current.unit != np.arange(self.index.size))
        return int(copies.sum())


def _outdated_sentence(n: int) -> str:
    return tr("Left out: {n:# outdated grade|# outdated grades}, of another wording or text.", n=n)


def grades_not_counted(current: CurrentJudgments, person: int | None = None) -> list[str]:
    """Sentences on the grades that are outdated or set aside: everybody's, or one person's."""
    sentences, whose = [], current.entries.person[current.outdated]
    if n := len(whose) if person is None else int((whose == person).sum()):
        sentences.append(_outdated_sentence(n))
    aside = [p.person for p in current.people if p.set_aside_since is not None]
    if n := sum(person in (None, other) for other in aside):
        sentences.append(
            tr("Left out: grades of {n:# assessor who is|# assessors who are} set aside.", n=n)
        )
    log = current.log
    by = current.entries.person[log.set_aside & ~log.withdrawn & ~current.entries.imported]
    if n := int((~np.isin(by, aside) & (person is None or by == person)).sum()):
        sentences.append(
            tr("Left out: {n:# fast grade that is|# fast grades that are} set aside.", n=n)
        )
    return sentences


def assessor_names(db: Database) -> list[str]:
    """The people who have given grades."""
    current = current_judgments(db)
    judges = np.bincount(current.entries.person[current.rows_of(Kind.GRADE)]).nonzero()[0].tolist()
    return [name for person, name in current.names.items() if person in judges]


def label_names(db: Database) -> list[str]:
    return [*assessor_names(db), *references.names(db).values()]


def reference_grades(db: Database, index: ItemIndex, reference: int) -> Grades:
    item, owner, grade = arrays.reference_labels(db)
    item, grade = item[owner == reference], grade[owner == reference]
    has_label = index.by_item(item, np.ones_like(item)) > 0
    return np.where(index.included & has_label, index.by_item(item, grade), np.nan)


@from_one_snapshot
def choose_labels(
    db: Database, name: str | None = None, rule: Rule | None = None, binary_from: int | None = None
) -> Labels:
    """Open disagreements need a `rule`. `binary_from` applies that threshold before it."""
    current = current_judgments(db)
    index, verdicts, person = current.index, current.verdicts, None
    if name is not None:
        if (reference := references.find(db, name)) is not None:
            grades = reference_grades(db, index, reference)
            if binary_from is not None:
                grades = np.where(np.isnan(grades), np.nan, grades >= binary_from)
            finished = index.by_topic(~np.isnan(grades)) > 0
            return Labels(
                current, grades, finished, outdated=model_answers.count_outdated(db, reference)
            )
        if (person := people.find(db, name)) is None:
            raise unknown_labels(db, name)
        verdicts = verdicts.where(verdicts.person == person)
    final = final_grades(current, relevant_from=binary_from, person=person)
    settled = int(final.open.sum())
    if settled and rule is None:
        raise OpenDisagreements(len(current.once_each(final.open)))
    grades = resolved(final, rule) if rule else final.grade
    finished = finished_topics(current, verdicts, ~np.isnan(grades))
    on_rule = (settled_sentence(rule, final),) if rule and settled else ()
    return Labels(current, grades, finished, on_rule, verdicts, person)


def finished_topics(current: CurrentJudgments, verdicts: Standing, graded: Mask) -> Mask:
    """Topics that have a grade, and nothing left that can be judged."""
    index = current.index
    left = index.judgeable & ~graded & ~index.mask(verdicts.of_kind(Kind.CANNOT).item)
    finished: Mask = (index.by_topic(graded) > 0) & (index.by_topic(left) == 0)
    return finished


def no_grades(db: Database) -> AssessorError:
    sets = list(references.names(db).values())
    if uncounted := grades_not_counted(current_judgments(db)):
        return AssessorError(
            " ".join([tr("No grade counts."), *uncounted]), tr("Judge some items.")
        )
    return AssessorError(
        tr("Nothing has been judged yet."),
        tr(
            "Judge some items, or use a reference set's labels (--labels): {names}.",
            names=some(sets),
        )
        if sets
        else tr("Judge some items, or add qrels."),
    )


def unknown_labels(db: Database, name: str) -> AssessorError:
    known = label_names(db)
    return AssessorError(
        tr("No assessor or reference set is named {name}.", name=name),
        choose_one_of(known),
    )
