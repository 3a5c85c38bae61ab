"""Add, describe and remove runs."""

from collections.abc import Iterator, Mapping, Sequence

from assessor.campaign.add.changed_ids import IdCheck
from assessor.campaign.add.queries import FileTopics, topics_named
from assessor.campaign.add.respelling import respell
from assessor.campaign.add.snapshot_names import keep_snapshot
from assessor.campaign.add.topic_ids import Match
from assessor.campaign.snapshots.listing import snapshots_of
from assessor.formats.dates import checked_day, split_name
from assessor.formats.memory import Source
from assessor.formats.options import ReadOptions
from assessor.formats.questions import ReplaceQuestion
from assessor.formats.runs import read_runs, read_teams
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor, Query
from assessor.ranking import Run
from assessor.store import runs, spellings, topics
from assessor.store.database import Database
from assessor.store.runs import Staged
from assessor.store.snapshots import Snapshot


def add_runs(
    db: Database,
    sources: Sequence[Source],
    options: ReadOptions,
    monitor: Monitor,
    *,
    teams: str | None = None,
    match: Match = None,
    replace: bool = False,
    date: str | None = None,
) -> None:
    """`options` are for the runs, or for the list of `teams` if that comes alone."""
    day = checked_day(date) if date else ""
    described = read_teams(teams, ReadOptions() if sources else options, monitor) if teams else {}
    queries: dict[str, Mapping[str, Query]] = {}

    def read() -> Iterator[Run]:
        id_check = IdCheck(db, monitor)
        for run in read_runs(sources, options, monitor) if sources else ():
            id_check.check(_ids_in(run), run.name)
            queries[run.name] = run.queries
            yield run

    staged = runs.stage(db, read())
    with db.writing():
        if staged:
            store_runs(db, staged, queries, monitor, match=match, replace=replace, date=day)
        if described:
            _describe(db, described, monitor)


def _ids_in(run: Run) -> Iterator[tuple[str, int]]:
    yield from ((doc_id, 0) for doc_id in run.doc_ids.unique().to_pylist())


def store_runs(
    db: Database,
    staged: Sequence[Staged],
    queries: Mapping[str, Mapping[str, Query]],
    monitor: Monitor,
    *,
    match: Match,
    replace: bool,
    date: str = "",
) -> None:
    """`queries` has each run's texts. A run with a date, or whose ranker has one, is a snapshot."""
    _refuse_twins(staged)
    named: dict[frozenset[object], FileTopics] = {}
    digests = {run.name: runs.digest(db, run.name) for run in staged}
    before = spellings.present(db) if replace else []
    if match:
        _forget_their_matching(db, set(digests), match, monitor)
    new = 0
    for run in {run.name: run for run in staged}.values():
        texts = queries.get(run.name, {})
        key = frozenset([*run.query_ids, *texts.items()])
        if key not in named:
            named[key] = topics_named(db, run.query_ids, texts, "run_id", match, run.name, monitor)
        topic_of, spelled = named[key]
        ranker, day = split_name(run.name)
        if date or day or any(known.date for known in snapshots_of(db, ranker).values()):
            snapshot = Snapshot(ranker, date or day, "", "", None, {})
            name, fate = keep_snapshot(db, run, topic_of, snapshot, monitor, replace=replace)
            new += fate != "known"
        else:
            name = run.name
            new += _take(db, run, topic_of, digests[name], replace=replace)
        spellings.add(db, spelled, match, run=name)
    if replace:
        respell(db, before, monitor)
    results = sum(sum(run.lengths) for run in staged)
    monitor.routine(
        tr(
            "Read {n:# run|# runs} with {results:# result|# results}; {new:,} new.",
            n=len(staged),
            results=results,
            new=new,
        )
    )


def add_own_run(db: Database, run: Run, *, team: str, replace: bool) -> None:
    """Store a run whose topics are spelled as the project shows them."""
    (staged,) = runs.stage(db, iter([run]))
    with db.writing():
        topic_of = {topic.query_id: topic.topic for topic in topics.every(db)}
        if _take(db, staged, topic_of, runs.digest(db, run.name), replace=replace):
            runs.describe(db, {run.name: (team, "automatic")})


def _forget_their_matching(db: Database, names: set[str], match: Match, monitor: Monitor) -> None:
    """A run that comes again with other instructions must not follow its own earlier self."""
    before = spellings.present(db)
    for file in before:
        if file.run in names and (file.matched_by == "position") != (match == "position"):
            runs.remove(db, file.run)
    respell(db, before, monitor)


def _take(
    db: Database, run: Staged, topic_of: Mapping[str, int], known: str | None, *, replace: bool
) -> bool:
    """`known` is the digest of the run that had this name."""
    digest = run.digest(topic_of)
    if known not in (None, digest) and not replace:
        raise ReplaceQuestion(
            tr("The project has another run named {name}.", name=run.name),
            tr("Rename the file, give it a date (--date), or choose to replace (--replace)."),
        )
    if runs.digest(db, run.name) != digest:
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
