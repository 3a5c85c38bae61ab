"""Add labels from files, as an assessor's or as a reference set. Each import is a batch."""

from collections import defaultdict
from collections.abc import Mapping

from assessor.campaign.add.changed_ids import IdCheck
from assessor.campaign.add.label_batches import ByOwner, store_judgments, store_references
from assessor.campaign.add.queries import topics_named
from assessor.campaign.add.topic_ids import Match
from assessor.campaign.pool.growth import growing_the_pool
from assessor.campaign.projects import checked_name
from assessor.campaign.team.names import refuse_other_role
from assessor.formats.memory import Source
from assessor.formats.options import ReadOptions
from assessor.formats.qrels import read_labels
from assessor.formats.questions import GradeQuestion
from assessor.garbage import without_collections
from assessor.i18n import some, tr
from assessor.model import AssessorError, Label, Monitor, Scale, name_key
from assessor.store import settings, spellings
from assessor.store.database import Database


def add_qrels(
    db: Database,
    source: Source,
    options: ReadOptions,
    monitor: Monitor,
    *,
    name: str = "",
    reference: bool = False,
    match: Match = None,
    replace: bool = False,
) -> None:
    """An assessor's labels join the pool and vote. A reference set's do neither."""
    with without_collections():
        id_check = IdCheck(db, monitor)
        labels, queries = read_labels(source, options, monitor)
        id_check.check(((label.doc_id, label.line) for label in labels), str(source))
        del id_check
        by_owner = checked_labels(db, labels, name, str(source), monitor, reference=reference)
        ids = list(dict.fromkeys(label.query_id for label in labels))
    with growing_the_pool(db, monitor, retries=False), without_collections():
        named = topics_named(db, ids, queries, "qrels_id", match, str(source), monitor)
        batch = store_labels(
            db, by_owner, named.topic_of, source, monitor, reference=reference, replace=replace
        )
        if batch:
            spellings.add(db, named.spelled, match, batch=batch)
        del labels, by_owner  # before the collector comes back


def checked_labels(
    db: Database, labels: list[Label], name: str, file: str, monitor: Monitor, *, reference: bool
) -> ByOwner:
    """The labels by whose they are, if they fit the scale and that is known."""
    _check_scale(labels, settings.read(db).scale, file, monitor, reference=reference)
    return _by_owner(labels, name, file, reference=reference)


def store_labels(
    db: Database,
    by_owner: ByOwner,
    topic_of: Mapping[str, int],
    source: Source,
    monitor: Monitor,
    *,
    reference: bool,
    replace: bool,
) -> int | None:
    """Return their batch, unless the same labels have been added before."""
    for owner in by_owner:
        refuse_other_role(db, owner, reference=reference)
    store = store_references if reference else store_judgments
    return store(db, by_owner, topic_of, source, replace, monitor)


def _check_scale(
    labels: list[Label], scale: Scale, source: str, monitor: Monitor, *, reference: bool
) -> None:
    """A reference set keeps its own grades. Those that vote must be the project's."""
    grades = {label.relevance for label in labels}
    if not reference:
        grades |= {label.ruling for label in labels if label.ruling is not None}
    strange = {grade for grade in grades if not scale.admits(grade)}
    if not strange:
        return
    outside = [label for label in labels if not strange.isdisjoint((label.relevance, label.ruling))]
    if reference:
        monitor.notice(
            tr(
                "{n:# label has a grade|# labels have grades} outside the scale {scale}, on lines "
                "{lines}. A reference set keeps its own grades.",
                n=len(outside),
                scale=scale,
                lines=some([str(label.line) for label in outside]),
            )
        )
        return
    fitting, first = sorted({*scale.values, *strange}), outside[0]
    gapless = fitting[0] >= 0 and len(fitting) == fitting[-1] - fitting[0] + 1
    raise GradeQuestion(
        tr(
            "The scale {scale} has no grade {grade}.",
            scale=scale,
            grade=first.relevance if first.relevance in strange else first.ruling,
        ),
        tr(
            "Use a project with the scale {scale}, or translate the grades (--map).",
            scale=f"{fitting[0]}-{fitting[-1]}" if gapless else ",".join(map(str, fitting)),
        ),
        file=source,
        line=first.line or None,
    )


def _by_owner(
    labels: list[Label], name: str, source: str, *, reference: bool
) -> dict[str, list[Label]]:
    """A file's own column of assessors comes before the name that was given."""
    by_name = defaultdict(list)
    for label in labels:
        by_name[label.assessor or name].append(label)
    if "" in by_name:
        raise AssessorError(
            tr("The file does not say whose labels these are."),
            tr("Name an assessor (--assessor) or a reference set (--reference)."),
            file=source,
        )
    if reference and len(by_name) == 1:
        return {checked_name(name or next(iter(by_name))): labels}
    by_owner: dict[str, list[Label]] = defaultdict(list)
    spelled: dict[str, str] = {}
    for owner, own in by_name.items():
        try:
            by_owner[spelled.setdefault(name_key(owner), checked_name(owner))] += own
        except AssessorError as error:
            if own[0].assessor:
                error.file, error.line = source, own[0].line or None
            raise
    return by_owner
