"""Ask an engine every topic, and store its answers as a snapshot of each ranker."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from assessor.campaign.add.snapshots import Unfinished, add_answers, unfinished
from assessor.campaign.engines import kept, trust
from assessor.campaign.engines.asking import Outcome, Question, ask_all
from assessor.campaign.engines.findings import failure_sentences, say_what_was_odd
from assessor.campaign.engines.kept import Setup
from assessor.campaign.engines.ranker import Ranker, ReplyReader, nothing_to_fill
from assessor.formats.dates import checked_day, today
from assessor.formats.deliveries import Answer, Fetched
from assessor.garbage import without_collections
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor, Topic, name_key
from assessor.model.engine import DEEPEST, Engine
from assessor.remote.engines import keys
from assessor.remote.engines.connection import Connection
from assessor.remote.engines.search import Found
from assessor.store import engines, topics
from assessor.store.database import Database
from assessor.text.addresses import origin_of


class FetchRequest(NamedTuple):
    date: str | None = None
    name: str = ""  # of the run, in place of the ranker's
    rankers: Sequence[str] = ()  # all, unless some are named
    afresh: bool = False  # ask every query, also where only some failed earlier that day


class Fetch(NamedTuple):
    runs: list[str]
    failures: list[str]  # sentences that name the failed queries, if there are any


def fetch(db: Database, setup: Setup, request: FetchRequest, monitor: Monitor) -> Fetch:
    """Failed queries count as not asked. A second fetch on the same day asks only those.

    The file is not locked while the engine is asked, and Cancel stores nothing.
    """
    engine, depth, day = setup.engine, setup.depth, checked_day(request.date or today())
    if not trust.is_trusted(engine):
        raise trust.Unknown(engine)
    if depth > DEEPEST:
        raise AssessorError(tr("An engine is asked for at most {n:,} results.", n=DEEPEST))
    statements = topics.statements_in_play(db)
    if not statements:
        raise AssessorError(tr("There are no topics to ask."), tr("Add your queries first."))
    reader, kept_before = ReplyReader(engine), engines.every(db)
    with Connection(engine, keys.secrets_for(engine, setup.secrets)) as connection:
        rankers = [Ranker(connection, one, depth) for one in _chosen(engine, request)]
        earlier = {} if request.afresh else _unfinished(db, rankers, day)
        questions = _questions(_askable(statements, rankers, monitor), rankers, earlier, monitor)
        outcomes = ask_all(questions, reader, monitor) if questions else []
    failures = failure_sentences(questions, outcomes, is_one=len(rankers) == 1)
    with without_collections():
        answers = _answers(questions, outcomes, reader, monitor)
        barren = [own for own in answers.values() if not (earlier or any(a.hits for a in own))]
        if not answers or any(answer.failure for own in barren for answer in own):
            raise AssessorError("\n".join([tr("Nothing was stored."), *failures]))
        say_what_was_odd(answers, reader, monitor)
        source, completes = origin_of(engine.url), {r: one.run for r, one in earlier.items()}
        fetched = [
            Fetched(r.name, own, source, r.request, completes.get(r), depth)
            for r, own in answers.items()
        ]
        hidden = reader.reader.hidden if reader.reader else ()
        runs = add_answers(db, fetched, monitor, date=day, hidden=hidden)
    if not request.name and engines.every(db) == kept_before:  # or it was edited meanwhile
        kept.keep(db, setup._replace(engine=replace(engine, fields=reader.fields)))
    return Fetch(runs, failures)


def _unfinished(db: Database, rankers: list[Ranker], day: str) -> dict[Ranker, Unfinished]:
    return {r: found for r in rankers if (found := unfinished(db, r.name, r.request, day))}


def _questions(
    statements: list[Topic],
    rankers: list[Ranker],
    earlier: Mapping[Ranker, Unfinished],
    monitor: Monitor,
) -> list[Question]:
    """Topic by topic, so that the rankers' latencies are taken under the same conditions."""
    questions = [Question(ranker, topic) for topic in statements for ranker in rankers]
    if not earlier:
        return questions
    failed = [
        q
        for q in questions
        if q.ranker in earlier and q.topic.query_id in earlier[q.ranker].failures
    ]
    monitor.notice(tr("Asked only the {n:# query|# queries} that had failed.", n=len(failed)))
    return failed


def _chosen(engine: Engine, request: FetchRequest) -> list[Engine]:
    by_name = {name_key(ranker.name): ranker for ranker in engine.rankers()}
    if unknown := [name for name in request.rankers if name_key(name) not in by_name]:
        raise AssessorError(
            tr("The engine has no ranker {name}.", name=unknown[0]),
            tr("It has these: {names}.", names=some([r.name for r in by_name.values()])),
        )
    chosen = [by_name[key] for key in dict.fromkeys(map(name_key, request.rankers)) or by_name]
    if not request.name.strip():
        return chosen
    if len(chosen) > 1:
        raise AssessorError(
            tr("One name cannot serve several rankers."), tr("Choose one of them (--ranker).")
        )
    return [replace(chosen[0], name=request.name.strip())]


def _askable(statements: list[Topic], rankers: list[Ranker], monitor: Monitor) -> list[Topic]:
    """A request with a blank in the place of a query would match everything, or nothing."""
    lacking = {t.query_id: names for t in statements for r in rankers if (names := r.lacks(t))}
    if len(lacking) == len(statements):
        raise nothing_to_fill(next(iter(lacking.values())))
    if lacking:
        monitor.notice(
            tr(
                "These topics lack a field that the request needs, and were not asked: {ids}.",
                ids=some(list(lacking)),
            )
        )
    return [topic for topic in statements if topic.query_id not in lacking]


def _answers(
    questions: Sequence[Question],
    outcomes: Sequence[Outcome],
    reader: ReplyReader,
    monitor: Monitor,
) -> dict[Ranker, list[Answer]]:
    answers, made = defaultdict(list), reader.reader
    pairs = zip(questions, outcomes, strict=True)
    for (ranker, topic), outcome in monitor.count(tr("Reading the results"), pairs, len(questions)):
        if isinstance(outcome, Found):
            hits = [made.document(hit, topic.title) for hit in outcome.hits] if made else []
            query = topic.title if {"query", "title"}.intersection(ranker.needs) else ""
            answers[ranker].append(Answer(topic.query_id, hits, 1000 * outcome.seconds, "", query))
        else:  # without the server's own words, which must reach no file
            answers[ranker].append(Answer(topic.query_id, failure=outcome.cause))
    return answers
