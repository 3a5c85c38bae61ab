"""People's names: renaming, joining two spellings of one person, and keeping roles apart."""

import numpy as np

from assessor.campaign.labels.choice import assessor_names
from assessor.campaign.labels.current import current_judgments
from assessor.campaign.projects import checked_name
from assessor.i18n import choose_one_of, tr
from assessor.model import AssessorError, Monitor, name_key
from assessor.store import people, references
from assessor.store.database import Database


def person_named(db: Database, name: str) -> int:
    if (person := people.find(db, name)) is None:
        known = list(people.names(db).values())
        raise AssessorError(
            tr("No assessor is named {name}.", name=name),
            choose_one_of(known),
        )
    return person


def would_join(db: Database, old: str, new: str) -> bool:
    person = people.find(db, old)
    return person is not None and people.find(db, new) not in (None, person)


def joined_names(db: Database, name: str) -> list[str]:
    """The spellings that were joined to this person."""
    person = people.find(db, name)
    return people.other_names(db, person) if person else []


def rename_assessor(db: Database, old: str, new: str, monitor: Monitor) -> None:
    """If somebody has the new name already, the two are one person from now on."""
    new = checked_name(new)
    with db.writing():
        if reference := references.find(db, old):
            _rename_reference(db, reference, new)
        elif would_join(db, old, new):
            _join(db, old, new, monitor)
            return
        else:
            person = person_named(db, old)
            refuse_other_role(db, new, reference=False)
            people.rename(db, person, new)
    monitor.notice(tr("{old} is now called {new}.", old=old, new=new))


def undo_rename(db: Database, old: str, new: str, monitor: Monitor) -> None:
    """Part `old` from `new` again, or give `new` the old name back."""
    with db.writing():
        person = people.find(db, new)
        if person and people.part(db, old, person):
            monitor.notice(tr("{old} and {new} are two people again.", old=old, new=new))
        elif people.find(db, old) not in (None, person):
            raise AssessorError(tr("{old} and {new} have not been joined.", old=old, new=new))
        else:
            rename_assessor(db, new, old, monitor)


def _join(db: Database, old: str, new: str, monitor: Monitor) -> None:
    person, other = person_named(db, old), person_named(db, new)
    for name, each in ((old, person), (new, other)):
        if people.is_set_aside(db, each):
            raise AssessorError(
                tr("{name} is set aside.", name=name), tr("Take that back first (--undo).")
            )
    people.join(db, person, other)
    monitor.notice(tr("{old} and {new} are now one person, {new}.", old=old, new=new))
    grades = current_judgments(db).grades
    if n := len(np.unique(grades.item[grades.torn & (grades.person == other)])):
        monitor.notice(
            tr(
                "{n:# item has|# items have} two different grades of theirs, to be given anew.",
                n=n,
            )
        )


def _rename_reference(db: Database, reference: int, new: str) -> None:
    if references.find(db, new) not in (None, reference):
        raise AssessorError(
            tr("There is a reference set named {name} already.", name=new),
            tr("Choose another name."),
        )
    refuse_other_role(db, new, reference=True)
    references.rename(db, reference, new)


def refuse_other_role(db: Database, name: str, *, reference: bool) -> None:
    if reference:
        is_taken = bool(people.find(db, name)) and name_key(name) in map(
            name_key, assessor_names(db)
        )
    else:
        is_taken = references.find(db, name) is not None
    if is_taken:
        raise AssessorError(
            tr("{name} cannot be both an assessor and a reference set.", name=name),
            tr("Choose another name, or remove those labels first."),
        )
