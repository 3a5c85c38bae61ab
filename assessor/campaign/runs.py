"""The project's runs, and where they rank its items."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from assessor.campaign.add.respelling import respell
from assessor.campaign.labels.item_index import item_index
from assessor.campaign.projects import checked_name
from assessor.campaign.snapshots.listing import snapshots_of
from assessor.i18n import choose_one_of, tr
from assessor.model import AssessorError, Monitor
from assessor.store import runs, snapshots, spellings
from assessor.store.database import Database, from_one_snapshot
from assessor.store.runs import RunInfo

if TYPE_CHECKING:
    from assessor.ranking import Run
    from assessor.scoring.hits import Hits

TOP = 10  # a run is warned about where results this high up are unjudged


class RunRow(NamedTuple):
    run: str
    team: str
    run_type: str
    topics: int
    results: int


def listed(db: Database) -> list[RunRow]:
    return [RunRow(r.name, r.team, r.type, len(r.topics), sum(r.lengths)) for r in runs.every(db)]


def all_runs(db: Database) -> list[RunInfo]:
    if found := runs.every(db):
        return found
    raise AssessorError(tr("The project has no runs."), tr("Add runs, or make a baseline."))


def run_named(db: Database, name: str) -> RunInfo:
    known = {run.name: run for run in all_runs(db)}
    if name not in known:
        raise unknown_run(name, list(known))
    return known[name]


def unknown_run(name: str, known: Sequence[str]) -> AssessorError:
    return AssessorError(
        tr("The project has no run named {name}.", name=name),
        choose_one_of(known),
    )


@from_one_snapshot
def load_run(db: Database, name: str) -> "Run":
    query_ids = {topic.topic: topic.query_id for topic in item_index(db).topics}
    return next(runs.load(db, [run_named(db, name)], query_ids, scores=True))


@from_one_snapshot
def hits_of(db: Database, monitor: Monitor) -> "Hits":
    """Kept until the runs or the items change, so that rescoring after a ruling reads no run."""
    from assessor.scoring.hits import Items
    from assessor.scoring.locating import locate

    # The index is read outside of `build`, since it also goes out of date with every new person.
    index = item_index(db)
    query_ids = {topic.topic: topic.query_id for topic in index.topics}

    def build() -> "Hits":
        infos = all_runs(db)
        items = Items(index.query_ids, index.topic, index.doc_id_array())
        loaded = runs.load(db, infos, query_ids)
        return locate(monitor.count(tr("Reading runs"), loaded, len(infos)), items)

    key = query_ids, index.topic.tobytes(), index.items.doc.tobytes()
    return db.cached("hits", build, key)


def describe_run(db: Database, name: str, team: str, type_: str) -> None:
    with db.writing():
        runs.describe(db, {run_named(db, name).name: (team.strip(), type_)})


def rename_run(db: Database, old: str, new: str, monitor: Monitor) -> None:
    with db.writing():
        old, new = run_named(db, old).name, checked_name(new)
        if new != old and runs.digest(db, new):
            raise AssessorError(
                tr("The project has another run named {name}.", name=new),
                tr("Choose another name."),
            )
        if new != old:
            own = snapshots_of(db, old)
            runs.rename(db, old, new)
            if list(own) == [old] and own[old].is_recorded:  # it is all there is of its ranker
                snapshots.save(db, new, own[old]._replace(ranker=new))
    monitor.notice(tr("{old} is now called {new}.", old=old, new=new))


def remove_run(db: Database, name: str, monitor: Monitor) -> None:
    """The items that it brought stay in the pool, with their judgments."""
    with db.writing():
        before = spellings.present(db)
        runs.remove(db, run_named(db, name).name)
        respell(db, before, monitor)
