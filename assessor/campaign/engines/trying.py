"""Setting an engine up: what is at an address, and one query's reply as documents."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

from assessor.campaign.add.topics import free_ids, ids_by_title, store_topics
from assessor.campaign.engines import trust
from assessor.campaign.engines.kept import Setup
from assessor.campaign.engines.ranker import Ranker, ReplyReader, nothing_to_fill, words_of
from assessor.formats.hit_fields import Leaf, guessed_fields, leaves_of
from assessor.formats.hits import HitReader
from assessor.i18n import tr
from assessor.model import AssessorError, Document, Monitor, Topic, name_key
from assessor.model.engine import Engine
from assessor.remote.engines import keys
from assessor.remote.engines.connection import Connection
from assessor.remote.engines.dialects import topic_fields
from assessor.remote.engines.discovery import Discovered, discover
from assessor.remote.parallel import in_parallel
from assessor.store import topics
from assessor.store.database import Database

T = TypeVar("T")
_TRIED_DEPTH = 12


class Trial(NamedTuple):
    query: str
    hits: list[Any]  # as the reply has them
    leaves: list[Leaf]
    fields: dict[str, str]  # the engine's, with what it lacked guessed
    milliseconds: float
    usual_body: str  # the request that was made up, for an engine that has none


def look_at(setup: Setup, monitor: Monitor) -> Discovered:
    return _with_connection(setup, discover, monitor)


def by_address(url: str) -> Discovered:
    """For a request that is complete, which leaves nothing to ask the engine."""
    path = urlsplit(url).path
    return Discovered(
        "solr" if "/solr/" in path else "opensearch" if "/_search" in path else "json", []
    )


def has_request(engine: Engine) -> bool:
    return bool(topic_fields(engine))


def try_query(db: Database, setup: Setup, place: int, query: str, monitor: Monitor) -> Trial:
    """Ask the ranker in that `place`. A topic with this title lends its other fields."""
    own = setup.engine.rankers()[place]
    alike = (t for t in topics.statements_in_play(db) if name_key(t.title) == name_key(query))
    topic = replace(next(alike, Topic("0")), title=query)

    def ask(connection: Connection) -> Trial:
        ranker, reader = (
            Ranker(connection, own, _TRIED_DEPTH),
            ReplyReader(replace(own, fields=_hits_only(own))),
        )
        if lacking := ranker.lacks(topic):
            raise nothing_to_fill(lacking)
        reply, seconds = ranker.search.reply(words_of(topic), _TRIED_DEPTH)
        hits = reader.listed(reply)[:_TRIED_DEPTH]
        fields = {**reader.fields, **own.fields}
        fields = guessed_fields(hits, fields) if hits else dict(own.fields)
        body = _usual_body(own, ranker.engine)
        return Trial(query, hits, leaves_of(hits), fields, 1000 * seconds, body)

    return _with_connection(setup, ask, monitor)


def _hits_only(engine: Engine) -> dict[str, str]:
    """A reply is shown even if another path is wrong, since that is how it is mended."""
    return {name: path for name, path in engine.fields.items() if name == "hits"}


def _usual_body(given: Engine, whole: Engine) -> str:
    if topic_fields(given) or given.body or "?" in given.url:
        return ""
    return (
        json.dumps(json.loads(whole.body), indent=2)
        if whole.body
        else whole.url.partition("?")[2].replace("+", " ").replace("&", "\n&")
    )


def _with_connection(setup: Setup, work: Callable[[Connection], T], monitor: Monitor) -> T:
    """With one attempt, since a person is waiting, and on a thread that Cancel can leave."""
    if not trust.is_trusted(setup.engine):
        raise trust.Unknown(setup.engine)
    engine = replace(setup.engine, attempts=1)
    with Connection(engine, keys.secrets_for(engine, setup.secrets)) as connection:
        task = tr("Asking {name}", name=engine.name)
        ((_, outcome),) = in_parallel(work, [connection], 1, monitor, task)
    if isinstance(outcome, AssessorError):
        raise outcome
    return outcome


def documents_of(trial: Trial, fields: Mapping[str, str]) -> list[Document]:
    """The hits as an assessor would see them."""
    if not fields.get("id"):
        raise AssessorError(tr("Choose the field that holds a document's id."))
    reader = HitReader(fields)
    documents = (reader.document(hit, trial.query) for hit in reader.hits(trial.hits))
    return [
        replace(d, fields={n: value for n, value in d.fields.items() if n not in reader.hidden})
        for d in documents
    ]


def queries(db: Database) -> list[str]:
    return [topic.title for topic in topics.statements_in_play(db)]


def add_queries(db: Database, lines: Sequence[str], monitor: Monitor) -> None:
    """Make a topic of each line that the project does not have."""
    with db.writing():
        known = ids_by_title(db)
        titles = {name_key(line): " ".join(line.split()) for line in reversed(lines)}
        order = dict.fromkeys(key for key in map(name_key, lines) if key and key not in known)
        new = [Topic(id_, titles[key]) for key, id_ in zip(order, free_ids(db), strict=False)]
        if new:
            store_topics(db, new, "", monitor, match="id")
