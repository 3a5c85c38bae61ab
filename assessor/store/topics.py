"""Topics: their statements, the spellings of their ids, and whose they are."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from assessor.model import Topic, natural_order
from assessor.store import fields, people, revisions
from assessor.store.database import Database, from_one_snapshot
from assessor.text.fingerprint import topic_revision

Spelling = Literal["statement_id", "qrels_id", "run_id"]
SPELLINGS: tuple[Spelling, ...] = ("run_id", "qrels_id", "statement_id")
# The id that people see is the runs', so that exported qrels join with the runs as submitted.
_QUERY_ID = "coalesce(run_id, qrels_id, statement_id, topics.key)"
_OWNER = people.main_row("ifnull(stand_in, owner)")


@dataclass(frozen=True, slots=True)
class StoredTopic:
    topic: int
    key: str
    statement: Topic
    revision: int  # 0 until a statement arrives
    spellings: Mapping[Spelling, str]
    position: int | None  # in its topic file; None until a statement arrives
    excluded: str | None  # the reason
    owner: int | None  # or whoever stands in for an owner who is set aside
    pinned: bool

    @property
    def query_id(self) -> str:
        return self.statement.query_id

    @property
    def poolable(self) -> bool:
        return self.position is not None and self.excluded is None


def every(db: Database) -> list[StoredTopic]:
    """All topics with all their fields, 9 before 10."""
    return list(db.cached("topics", lambda: _every(db)))


def _every(db: Database) -> list[StoredTopic]:
    found = _select(db, "'[]'", "")
    # A topic that no present file names goes by its key, which may be how another is spelled.
    spelled = {topic.query_id for topic in found if topic.spellings}
    for place, topic in enumerate(found):
        if not topic.spellings and topic.key in spelled:
            found[place] = replace(topic, statement=Topic(f"{topic.key}'"))
    return sorted(found, key=lambda topic: natural_order(topic.query_id))


def statements_in_play(db: Database) -> list[Topic]:
    """Of the topics that have one, and are not excluded."""
    return [topic.statement for topic in every(db) if topic.poolable]


def as_shown(db: Database, topic: int) -> StoredTopic:
    """One topic, without the fields that are hidden from assessors."""
    return _select(db, fields.hidden_names("topic"), "where topic = ?", topic)[0]


@from_one_snapshot
def all_as_shown(db: Database, numbers: Collection[int]) -> list[StoredTopic]:
    """The same for many, in the order of their numbers."""
    hidden, wanted = fields.hidden(db, "topic"), set(numbers)

    def shown(topic: StoredTopic) -> StoredTopic:
        if hidden.isdisjoint(own := topic.statement.fields):
            return topic
        return replace(
            topic, statement=replace(topic.statement, fields=fields.without(hidden, own))
        )

    return sorted((shown(t) for t in every(db) if t.topic in wanted), key=lambda t: t.topic)


def by_key(db: Database, key: str) -> int:
    return int(db.value("select topic from topics where key = ?", key))


def _select(db: Database, hidden: str, where: str, *values: object) -> list[StoredTopic]:
    rows = db.rows(
        f"select topic, key, {hidden}, {_QUERY_ID}, title, description, narrative, topics.fields,"
        f" revision, position, excluded, {_OWNER}, pinned, {', '.join(SPELLINGS)}"
        f" from topics {where}",
        *values,
    )
    return [_stored(*row) for row in rows]


def _stored(topic: int, key: str, hidden: str, *columns: Any) -> StoredTopic:
    query_id, title, description, narrative, further, revision, *rest = columns
    position, excluded, owner, pinned, *ids = rest
    shown = {} if further == "{}" else fields.without(json.loads(hidden), json.loads(further))
    statement = Topic(query_id, title, description, narrative, shown)
    spellings = {kind: id_ for kind, id_ in zip(SPELLINGS, ids, strict=True) if id_ is not None}
    return StoredTopic(
        topic, key, statement, revision or 0, spellings, position, excluded, owner, bool(pinned)
    )


def create(db: Database, keys: Iterable[str]) -> dict[str, int]:
    """Make a topic for each, and return their numbers."""
    if not (keys := dict.fromkeys(keys)):
        return {}
    taken, made = set(db.column("select key from topics")), {}
    last = db.value("select ifnull(max(topic), 0) from topics")
    for number, wanted in enumerate(keys, last + 1):
        key = wanted
        while key in taken:
            key += "'"  # matched by position, one spelling can mean two topics
        taken.add(key)
        made[wanted] = number, key
    db.run_many("insert into topics (topic, key) values (?, ?)", made.values())
    return {wanted: number for wanted, (number, _) in made.items()}


def spell(db: Database, spelling: Spelling, ids: Mapping[str, int]) -> None:
    """Note how one kind of file spells these topics, unless an earlier one did."""
    db.run_many(
        f"update topics set {spelling} = ? where topic = ? and {spelling} is null", ids.items()
    )


def forget_spellings(db: Database) -> None:
    """Those of the statements stay."""
    db.run("update topics set run_id = null, qrels_id = null")


def rename(db: Database, ids: Mapping[int, str]) -> None:
    """Spell topics this way from now on. Their keys stay."""
    db.run_many(
        "update topics set statement_id = ?, run_id = null, qrels_id = null where topic = ?",
        ((query_id, topic) for topic, query_id in ids.items()),
    )


def has_items(db: Database, topic: int) -> bool:
    return bool(db.value("select 1 from items where topic = ? limit 1", topic))


def remove(db: Database, topic: int) -> None:
    """Only for one that nothing refers to."""
    db.run("delete from topics where topic = ?", topic)


def has_been_worked_on(db: Database, topic: int) -> bool:
    """Whether anything rests on its wording: an entry, a package, a model's answer or a draw."""
    own = "item in (select item from items where topic = ?)"
    tables = "log", "sent_items", "model_answers", "chances"
    return any(db.value(f"select 1 from {table} where {own} limit 1", topic) for table in tables)


def forget_statement(db: Database, topic: int) -> None:
    """The row stays, since runs and labels may name the topic."""
    db.run(
        "update topics set statement_id = null, title = '', description = '', narrative = '',"
        " fields = '{}', revision = null, position = null, excluded = null, owner = null,"
        " stand_in = null, pinned = 0 where topic = ?",
        topic,
    )
    db.run("delete from topic_revisions where topic = ?", topic)


def revision_of(statement: Topic, hidden: Collection[str]) -> int:
    return topic_revision(replace(statement, fields=fields.without(hidden, statement.fields)))


def state(db: Database, statements: Mapping[int, Topic], new_meaning: Collection[int] = ()) -> None:
    """Store topics' wordings. Grades of an earlier one hold, unless it has a `new_meaning`."""
    stored, hidden = {topic.topic: topic for topic in every(db)}, fields.hidden(db, "topic")
    last = db.value("select coalesce(max(position), 0) from topics")
    rows = []
    for position, (number, new) in enumerate(statements.items(), last + 1):
        old, revision = stored[number], revision_of(new, hidden)
        if old.revision not in (0, revision):
            contents = revision_of(old.statement, ()), revision_of(new, ())
            change = revisions.Change(number, old.revision, revision, *contents)
            revisions.record(db, revisions.TOPIC, [change], new_meaning)
            _keep_wording(db, old)
        if old.revision != revision or old.statement != replace(new, query_id=old.query_id):
            words = new.title, new.description, new.narrative, json.dumps(dict(new.fields))
            rows.append((*words, revision, position, number))
    db.run_many(
        "update topics set title = ?, description = ?, narrative = ?, fields = ?, revision = ?,"
        " position = coalesce(position, ?) where topic = ?",
        rows,
    )
    revisions.check_entries_on(db, revisions.TOPIC, [row[-1] for row in rows])


def follow_fields(db: Database) -> None:
    """Showing or hiding a field makes new revisions, for which the grades hold."""
    state(db, {t.topic: t.statement for t in every(db) if t.position is not None})


def _keep_wording(db: Database, old: StoredTopic) -> None:
    db.run(
        "update topic_revisions set statement = ? where topic = ? and revision = ?",
        json.dumps(asdict(old.statement)),
        old.topic,
        old.revision,
    )


def earlier_wordings(db: Database, topic: int) -> list[Topic]:
    """The latest first."""
    stored = db.column(
        "select statement from topic_revisions where topic = ? and statement is not null"
        " order by rowid desc",
        topic,
    )
    return [Topic(**json.loads(statement)) for statement in stored]


def exclude(db: Database, topic: int, reason: str | None) -> None:
    db.run("update topics set excluded = ? where topic = ?", reason, topic)


def pin(db: Database, topic: int, person: int | None) -> None:
    db.run("update topics set pinned = ? where topic = ?", person is not None, topic)
    if person is not None:
        db.run("update topics set owner = ?, stand_in = null where topic = ?", person, topic)


def set_owners(db: Database, owners: Mapping[int, int | None]) -> None:
    """An owner who is set aside stays on record, and gets a stand-in."""
    away = f"ifnull({people.main_row('owner')} in (select person from set_aside), 0)"
    differs = f"topic = ? and {_OWNER} is not ?"
    rows = [(owner, topic, owner) for topic, owner in owners.items()]
    db.run_many(f"update topics set stand_in = ? where {differs} and {away}", rows)
    db.run_many(f"update topics set pinned = 0, owner = ? where {differs} and not {away}", rows)


def dismiss_stand_ins(db: Database, owner: int) -> None:
    db.run(f"update topics set stand_in = null where {people.main_row('owner')} = ?", owner)
