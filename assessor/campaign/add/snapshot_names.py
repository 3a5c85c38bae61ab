"""Which of a ranker's snapshots arriving results are: one that is known, or a new one."""

from collections.abc import Mapping
from itertools import count
from typing import Literal, NamedTuple

from assessor.campaign.snapshots.listing import snapshots_of
from assessor.formats.dates import today
from assessor.i18n import tr
from assessor.model import Monitor, name_key
from assessor.store import runs, snapshots
from assessor.store.database import Database
from assessor.store.runs import Staged
from assessor.store.snapshots import Snapshot


class Kept(NamedTuple):
    name: str
    fate: Literal["first", "later", "replaced", "known"]


def keep_snapshot(
    db: Database,
    run: Staged,
    topic_of: Mapping[str, int],
    snapshot: Snapshot,
    monitor: Monitor,
    *,
    replace: bool = False,
    dates_known: bool = True,
    spares_other_days: bool = False,
) -> Kept:
    """Store a staged run as a snapshot, unless the project has it. One without a date is today's.

    With `dates_known`, equal results that were stored without a date are this very snapshot.
    """
    earlier, digest = snapshots_of(db, snapshot.ranker), run.digest(topic_of)
    if earlier:
        snapshot = snapshot._replace(ranker=next(iter(earlier.values())).ranker)
    equal = {name: known for name, known in earlier.items() if runs.digest(db, name) == digest}
    if snapshot.request:  # an engine that went back to this morning's order has changed again
        of_the_day = [name for name, known in earlier.items() if known.date == snapshot.date]
        equal = {name: known for name, known in equal.items() if name not in of_the_day[:-1]}
    for name, known in reversed(equal.items()):
        if _is_the_same(known, snapshot) and (known.date or dates_known or not snapshot.date):
            _complete(db, name, known, snapshot, monitor)
            return Kept(name, "known")
    days = "", snapshot.date or today()
    at_stake = {n: s for n, s in earlier.items() if s.date in days or not spares_other_days}
    replaced = _replaced(run.name, at_stake, snapshot) if replace else None
    if replaced:
        old = earlier[replaced]
        snapshot = snapshot._replace(date=snapshot.date or old.date, arrival=old.arrival)
    snapshot = snapshot._replace(date=snapshot.date or today())
    name = replaced or _free_name(db, run.name, snapshot, is_first=not earlier)
    write_snapshot(db, run._replace(name=name), topic_of, snapshot)
    if replaced:
        monitor.notice(tr("Replaced the results of {name}.", name=name))
        return Kept(name, "replaced")
    monitor.routine(
        tr(
            "{name} is the snapshot of {ranker} on {date}.",
            name=name,
            ranker=snapshot.ranker,
            date=snapshot.date,
        )
    )
    return Kept(name, "later" if earlier else "first")


def write_snapshot(
    db: Database, run: Staged, topic_of: Mapping[str, int], snapshot: Snapshot
) -> None:
    runs.take_staged(db, run, topic_of)
    snapshots.save(db, run.name, snapshot)


def _is_the_same(known: Snapshot, new: Snapshot) -> bool:
    """Of two snapshots with equal results. A ranker that stays as it was has one each week."""
    if not known.date:
        return True
    if (known.asked or {}).keys() != (new.asked or {}).keys():
        return False
    return known.date == new.date if new.date else known.asked == new.asked


def _complete(db: Database, name: str, known: Snapshot, new: Snapshot, monitor: Monitor) -> None:
    """Fill in what was not known of it: a date, latencies, or the queries' present words."""
    has_latencies = any(ms is not None for ms in (known.asked or {}).values())
    whole = known._replace(
        date=known.date or new.date,
        source=known.source or new.source,
        asked=known.asked if has_latencies else new.asked,
        queries={**known.queries, **{topic: q for topic, q in new.queries.items() if q}},
    )
    if whole != known:
        snapshots.save(db, name, whole)
    monitor.notice(tr("The project has these results already, as {name}.", name=name))
    if known.date not in ("", today()) and not new.date:
        monitor.notice(tr("If they are those of another day, give its date (--date)."))


def _replaced(name: str, earlier: Mapping[str, Snapshot], new: Snapshot) -> str | None:
    """That of the same day, or else the latest. Among several, a day without one is a new one."""
    if name != new.ranker:  # it is called after a file whose name has the date
        return name if name in earlier else None
    candidates = [n for n, known in earlier.items() if known.date == new.date or not new.date]
    return next(reversed(candidates or (list(earlier) if len(earlier) == 1 else [])), None)


def _free_name(db: Database, name: str, snapshot: Snapshot, *, is_first: bool) -> str:
    taken = snapshots.every(db)
    if name not in taken and (is_first or name_key(name) != name_key(snapshot.ranker)):
        return name
    dated = f"{snapshot.ranker}@{snapshot.date}"
    names = (dated if n == 1 else f"{dated}-{n}" for n in count(1))
    return next(name for name in names if name not in taken)
