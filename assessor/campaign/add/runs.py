"""Add, describe and remove runs."""

from collections.abc import Mapping, Sequence

from assessor.campaign.add.topic_ids import Match, topics_for
from assessor.formats.options import ReadOptions
from assessor.formats.runs import read_runs, read_teams
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor
from assessor.ranking import Run
from assessor.store import runs, topics
from assessor.store.database import Database
from assessor.store.runs import Staged


def add_runs(
    db: Database,
    sources: Sequence[str],
    options: ReadOptions,
    monitor: Monitor,
    *,
    teams: str | None = None,
    match: Match = None,
    replace: bool = False,
) -> None:
    described = read_teams(teams, ReadOptions(), monitor) if teams else {}
    staged = runs.stage(db, read_runs(sources, options, monitor) if sources else iter(()))
    with db.writing():
        if staged:
            store_runs(db, staged, monitor, match=match, replace=replace)
        if described:
            _describe(db, described, monitor)


def store_runs(
    db: Database, staged: Sequence[Staged], monitor: Monitor, *, match: Match, replace: bool
) -> dict[str, int]:
    """Return the topic that each of the runs' ids means."""
    _refuse_twins(staged)
    spelled: dict[frozenset[str], dict[str, int]] = {}
    new = 0
    for run in staged:
        ids = frozenset(run.query_ids)
        if ids not in spelled:
            spelled[ids] = topics_for(db, run.query_ids, "run_id", match, run.name, monitor)
        new += _take(db, run, spelled[ids], replace=replace)
    results = sum(sum(run.lengths) for run in staged)
    monitor.notice(
        tr(
            "Read {n:# run|# runs} with {results:# result|# results}; {new:,} new.",
            n=len(staged),
            results=results,
            new=new,
        )
    )
    return {id_: topic for topic_of in spelled.values() for id_, topic in topic_of.items()}


def add_own_run(db: Database, run: Run, *, team: str, replace: bool) -> None:
    """Store a run whose topics are spelled as the project shows them."""
    (staged,) = runs.stage(db, iter([run]))
    with db.writing():
        if _take(db, staged, {t.query_id: t.topic for t in topics.every(db)}, replace=replace):
            runs.describe(db, {run.name: (team, "automatic")})


def _take(db: Database, run: Staged, topic_of: Mapping[str, int], *, replace: bool) -> bool:
    known, digest = runs.digest(db, run.name), run.digest(topic_of)
    if known not in (None, digest) and not replace:
        raise AssessorError(
            tr("The project has another run named {name}.", name=run.name),
            tr("Rename the file, or choose to replace (--replace)."),
        )
    if known != digest:
        runs.take_staged(db, run, topic_of)
    return known != digest


def _refuse_twins(staged: Sequence[Staged]) -> None:
    checksums: dict[str, list[int]] = {}
    for run in staged:
        if checksums.setdefault(run.name, run.checksums) != run.checksums:
            raise AssessorError(
                tr("Two different runs would be named {name}.", name=run.name),
                tr("A run is named after its file: rename one."),
            )


def _describe(db: Database, teams: Mapping[str, tuple[str, str]], monitor: Monitor) -> None:
    runs.describe(db, teams)
    if lacking := [run.name for run in runs.every(db) if not run.team]:
        monitor.notice(tr("These runs have no team: {names}.", names=some(lacking)))
