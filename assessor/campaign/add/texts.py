"""Take staged documents into the project: which of them replace stored ones, and what is said."""

from collections.abc import Collection
from typing import Literal

from assessor.campaign import fields, rewording
from assessor.campaign.rewording import EarlierGrades
from assessor.i18n import some, tr
from assessor.model import Monitor
from assessor.store import new_texts
from assessor.store.database import Database

# Which stored documents give way to a new version. "unused" spares those judged or sent out.
# "older" takes a later snapshot's versions of all, and their grades hold.
Replace = Literal["none", "unused", "older", "all"]


def take_documents(
    db: Database,
    monitor: Monitor,
    *,
    replace: Replace = "none",
    grades: EarlierGrades = None,
    varying: Collection[str] = (),
    fetched: bool = False,
) -> bool:
    """Return whether any document is new or looks different now."""
    if namesakes := new_texts.drop_namesakes(db):
        monitor.notice(
            tr(
                "Left out different files that answer to one id: {names}. Keep only the one that "
                "is meant, or name it in the runs with its folder and suffix.",
                names=some([f"{i} ({', '.join(files)})" for i, files in namesakes.items()]),
            )
        )
    names, repeated = [], new_texts.repeated(db)
    for found in new_texts.staged_fields(db):
        fields.learn(db, "document", found.names, found.varying | set(varying))
        names += found.names
    changed = new_texts.compare(db, keeps_fields=replace == "none")
    in_use = changed.keys() & rewording.documents_in_use(db) if changed else set()
    returning = new_texts.returning(db) if changed and replace == "all" else set()
    if in_use and replace == "all" and grades is None:
        ids = [changed[doc] for doc in sorted(in_use)]
        raise rewording.documents_need_a_choice(ids, takes_back=in_use <= returning)
    left: set[int] = {
        "none": set(changed),
        "unused": in_use,
    }.get(replace, set())
    replaced = changed.keys() - left
    graded = rewording.graded_items(db) if replaced else None
    added = new_texts.take(
        db,
        leave=left,
        new_meaning=() if grades == "keep" or replace == "older" else replaced,
        fetched=fetched,
    )
    monitor.routine(tr("Stored {n:# new document|# new documents}.", n=added))
    if graded is not None:
        if replace != "older":
            monitor.notice(tr("Replaced the text of {n:# document|# documents}.", n=len(replaced)))
        rewording.say_what_it_did(db, graded, monitor)
    elif grades and not added:
        rewording.say_that_nothing_changed(monitor)
    if returning and grades == "keep":
        rewording.say_that_meanings_were_united([changed[d] for d in sorted(returning)], monitor)
    spared, unjudged = (
        [changed[doc] for doc in sorted(docs)] for docs in (left & in_use, left - in_use)
    )
    _say_what_was_left(repeated, unjudged, spared, monitor)
    fields.say_which_are_shown(db, monitor, "document", names)
    return bool(added or replaced)


def _say_what_was_left(
    repeated: list[str], unjudged: list[str], in_use: list[str], monitor: Monitor
) -> None:
    if repeated:
        monitor.notice(
            tr(
                "These ids came with several different texts, of which one was kept: {ids}.",
                ids=some(repeated),
            )
        )
    if unjudged:
        monitor.notice(
            tr(
                "These documents have changed, and keep their stored text unless you choose to "
                "replace it (--replace): {ids}.",
                ids=some(unjudged),
            )
        )
    if in_use:
        monitor.notice(
            tr(
                "These documents changed after they were judged or sent out, and keep the text "
                "that was seen, unless you replace it and say what becomes of the grades "
                "(--replace with --keep-grades or --rejudge): {ids}.",
                ids=some(in_use),
            )
        )
