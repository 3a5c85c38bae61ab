"""Give a ranker another name, or join it to one that it is the same as."""

from assessor.campaign.projects import checked_name
from assessor.campaign.snapshots.listing import all_snapshots, rankers, snapshots_of
from assessor.formats.dates import split_name
from assessor.i18n import choose_one_of, tr
from assessor.model import AssessorError, Monitor
from assessor.store import snapshots
from assessor.store.database import Database


def rename_ranker(
    db: Database, old: str, new: str, monitor: Monitor, *, undo: bool = False
) -> None:
    """Its runs keep their names, which scripts may use. `undo` goes by those names."""
    with db.writing():
        old, new = checked_name(old), checked_name(new)
        own, others = snapshots_of(db, old), snapshots_of(db, new)
        if undo:
            named = {name: s for name, s in others.items() if _is_named_after(name, old)}
            own, old, new = named, new, old
        if not own:
            raise AssessorError(
                tr("The project has no snapshots of {name}.", name=new if undo else old),
                choose_one_of(rankers(db)),
            )
        for name in own:
            snapshots.save(db, name, all_snapshots(db)[name]._replace(ranker=new))
    monitor.notice(
        tr(
            "{new} has taken over {n:# snapshot|# snapshots} of {old}.",
            n=len(own),
            old=old,
            new=new,
        )
    )


def _is_named_after(run: str, ranker: str) -> bool:
    return ranker in (run.partition("@")[0], split_name(run)[0])
