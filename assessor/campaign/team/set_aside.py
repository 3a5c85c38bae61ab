"""Setting an assessor aside: their grades stop counting, and their items go to the others."""

from datetime import datetime

from assessor.campaign.labels.current import current_judgments, is_kind
from assessor.campaign.team.names import person_named
from assessor.i18n import tr
from assessor.model import AssessorError, Kind, Monitor
from assessor.store import assignments, packages, people, set_aside_grades, topics
from assessor.store.database import Database


def parse_time(text: str) -> datetime:
    """As in 2027-01-11 14:30. Without a zone, it is this computer's time."""
    try:
        return datetime.fromisoformat(text.strip()).astimezone()
    except (ValueError, OverflowError, OSError):
        raise AssessorError(
            tr("“{value}” is not a date or a time.", value=text),
            tr("Write it like {example}.", example="2027-01-11 14:30"),
        ) from None


def set_aside(db: Database, name: str, since: datetime | None, monitor: Monitor) -> None:
    """All their work, or that from a time on. Where they had changed a grade then, the earlier one
    counts again."""
    with db.writing():
        person = person_named(db, name)
        people.set_aside(db, person, max(round(since.timestamp() * 1000), 0) if since else 0)
        current = current_judgments(db)
        log, own = current.log, current.entries.person == person
        would_stand = log.standing(~(log.withdrawn | log.undone | log.outdated))
        graded = is_kind(current.entries.kind, Kind.GRADE)
        left_out = int((would_stand & log.set_aside & own & graded).sum())
        kept = int((current.stands & own & graded).sum())
    values = {"name": current.names[person], "n": left_out}
    if since:
        monitor.notice(
            tr(
                "{name} is set aside from {time}: {n:# grade stops|# grades stop} counting, and "
                "{kept:# earlier one counts|# earlier ones count}.",
                time=since.isoformat(" ", "seconds"),
                kept=kept,
                **values,
            )
        )
    else:
        monitor.notice(
            tr("{name} is set aside: {n:# grade stops|# grades stop} counting.", **values)
        )
    if people.has_team(db) and packages.every(db):
        monitor.notice(tr("Their items go to the others. Make new packages for them."))


def take_back_in(db: Database, name: str, monitor: Monitor) -> None:
    """Their grades count again, and they get their unfinished items back."""
    with db.writing():
        person = person_named(db, name)
        if not people.is_set_aside(db, person):
            has_fast_ones = set_aside_grades.ids_of(db, person)
            raise AssessorError(
                tr("{name} is not set aside.", name=name),
                tr("Only their fast grades are (--fast --undo).") if has_fast_ones else "",
            )
        people.set_aside(db, person, None)
        topics.dismiss_stand_ins(db, person)
        assignments.drop_provisional(db)
    monitor.notice(tr("The grades of {name} count again.", name=name))
