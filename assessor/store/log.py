"""People's work, as an append-only log: adding entries, and reading them by names and ids."""

import itertools
import json
import secrets
import time
from collections.abc import Iterator, Sequence

from assessor.files import FileKind
from assessor.model import Entry, Kind, Scale
from assessor.store import people, pool, revisions, topics
from assessor.store.database import Database
from assessor.store.revisions import Effect

# The columns of `log` that are fields of `Entry` too, in the same order
_FACT_NAMES = Entry._fields[Entry._fields.index("kind") : Entry._fields.index("assessor_key")]
FACTS = ", ".join(_FACT_NAMES)
RELATIONS = ("replaces", "saw", "undoes")
_INCOMING = "incoming cross join topic_keys using (key)"  # with their topics
_NOT_REPLACED = "not exists (select 1 from links where target = seq and relation != 'saw')"


def new_ids() -> Iterator[bytes]:
    """Globally unique ids. Those of one call are neighbours, which keeps the index quick."""
    prefix = secrets.token_bytes(12)
    return (prefix + number.to_bytes(4) for number in itertools.count())


def now() -> int:
    return round(time.time() * 1000)


def append(db: Database, entries: Sequence[Entry], via: str, *, as_now: bool = False) -> range:
    """Add the entries that the log lacks, and return their `seq`s.

    Their items join the pool in the round named `via`. Entries that were not made on a screen
    are taken `as_now`: they name the revisions that the project has at present.
    """
    clear_incoming(db)
    width = len(Entry._fields) - len(RELATIONS)
    db.run_many(
        f"insert into incoming values (?{', ?' * (width - 1)})", (e[:width] for e in entries)
    )
    db.run_many(
        "insert into incoming_links values (?, ?, ?)",
        (
            (entry.id, target, relation)
            for entry in entries
            if entry.replaces or entry.saw or entry.undoes
            for relation in RELATIONS
            for target in getattr(entry, relation)
        ),
    )
    with db.writing():
        added = take_incoming(db, as_now=as_now)
        pool_items_of(db, f"seq >= {added.start}", via)
    return added


def clear_incoming(db: Database) -> None:
    """Empty the temporary tables in which entries wait, with the columns of `Entry`."""
    db.scratch("incoming", f"id blob, name text, key text, doc_id text, {FACTS}, person_key text")
    db.scratch("incoming_links", "later blob, earlier blob, relation text")


def take_incoming(db: Database, *, as_now: bool = False) -> range:
    """Write what is waiting. A link is taken even between two entries that are here already,
    since a restored file can have both and lack the link."""
    db.scratch("named", "name text, person_key text, person, primary key (name, person_key)")
    for name, key in db.rows("select distinct name, person_key from incoming"):
        db.run("insert into named values (?, ?, ?)", name, key, people.ensure(db, name, key))
    _find_topics(db)
    pool.make_items(db, _INCOMING)
    last, facts = last_seq(db), FACTS
    if as_now:
        facts = facts.replace(
            "topic_revision, doc_revision",
            "ifnull((select revision from topics where topic = items.topic), 0),"
            " ifnull(documents.revision, 0)",
        )
    added = db.run(
        f"insert into log (id, person, item, {FACTS}) select id, person, item, {facts}"
        f" from {pool.items_of(_INCOMING)} cross join named using (name, person_key)"
        " where true on conflict (id) do nothing"
    )
    linked = db.run(
        "insert or ignore into links select a.seq, b.seq, relation from incoming_links"
        " cross join log as a on a.id = later cross join log as b on b.id = earlier"
    )
    if not as_now:
        revisions.check_new_entries(db, last)
    if linked and _frees_an_unassigned_item(db, last):
        db.note_change("assignments")
    return range(last + 1, last + added + 1)


def _frees_an_unassigned_item(db: Database, after: int) -> bool:
    """A new entry may have taken an answer from an item that no member of the team has."""
    members = (
        f"select {people.main_row('team.person')} from team except select person from set_aside"
    )
    return people.has_team(db) and bool(
        db.value(
            "select 1 from links cross join log as later on later.seq = entry"
            " cross join log as earlier on earlier.seq = target"
            " where entry > ? and relation != 'saw' and earlier.kind != 'ruling'"
            " and (later.kind in ('undo', 'clear', 'later') or later.own_id_only"
            " or later.item != earlier.item) and not exists (select 1 from assignments"
            " where assignments.item = earlier.item"
            f" and {people.main_row('assignments.person')} in ({members})) limit 1",
            after,
        )
    )


def pool_items_of(db: Database, entries: str, via: str) -> None:
    """Pool the items of the entries that meet an SQL condition.

    The work of another campaign, which began as a copy of this one, pools nothing.
    """
    foreign = f"seq in (select entry from revised) and {revisions.OF_UNKNOWN_WORDING}"
    pool.admit_work(db, f"{entries} and not ({foreign})", via)


def _find_topics(db: Database) -> None:
    # Two copies of a project may each have met a topic first in another spelling. A package has
    # only some topics, so there a key that is missing may be how another topic is shown.
    spellings = ", ".join(topics.SPELLINGS) if db.kind is FileKind.PROJECT else ""
    db.scratch("topic_keys", "key text primary key, topic integer")
    db.run(
        "insert into topic_keys select key, topic"
        " from (select distinct key from incoming) left join topics using (key)"
    )
    if missing := db.column("select key from topic_keys where topic is null order by rowid"):
        known: dict[str, int] = {}
        if spellings:
            for topic, *ids in db.rows(f"select topic, {spellings} from topics order by 1 desc"):
                known |= dict.fromkeys(ids, topic)
        known |= topics.create(db, (key for key in missing if key not in known))
        rows = ((known[key], key) for key in missing)
        db.run_many("update topic_keys set topic = ? where key = ?", rows)


def newest_id(db: Database) -> bytes:
    return db.value("select id from log order by seq desc limit 1") or b""


def last_seq(db: Database) -> int:
    return int(db.value("select coalesce(max(seq), 0) from log"))


def has(db: Database, entry_id: bytes) -> bool:
    return bool(db.value("select 1 from log where id = ?", entry_id))


def is_withdrawn(db: Database, entry_id: bytes) -> bool:
    return bool(db.value("select 1 from withdrawn where id = ?", entry_id))


def on_items(db: Database, topic_key: str, doc_ids: Sequence[str]) -> list[Entry]:
    """Every entry ever made on some documents of one topic, whether or not it still stands."""
    where = (
        "item in (select item from json_each(?) cross join documents on doc_id = value"
        " cross join items using (doc) where topic = (select topic from topics where key = ?))"
    )
    facts = FACTS.replace("own_id_only", f"own_id_only or {revisions.IS_KEPT_TO_ITS_ID}")
    return list(_select(db, where, json.dumps(list(doc_ids)), topic_key, facts=facts).values())


def latest_of(entries: Sequence[Entry]) -> list[Entry]:
    """Those that none of the others replaces. To replace these is to replace them all."""
    replaced = {earlier for entry in entries for earlier in entry.replaces}
    return [entry for entry in entries if entry.id not in replaced]


def named_by(db: Database, entry: Entry) -> list[Entry]:
    """The entries that this one replaces or saw."""
    return with_ids(db, (*entry.replaces, *entry.saw))


def with_ids(db: Database, entry_ids: Sequence[bytes]) -> list[Entry]:
    return [found for id_ in entry_ids for found in _select(db, "id = ?", id_).values()]


def at(db: Database, seqs: Sequence[int]) -> dict[int, Entry]:
    """The entries with these `seq`s, read in short steps."""
    step, found = 20_000, dict[int, Entry]()
    for start in range(0, len(seqs), step):
        listed = json.dumps(seqs[start : start + step])
        found |= _select(db, "seq in (select value from json_each(?))", listed)
    return found


def _select(db: Database, where: str, *values: object, facts: str = FACTS) -> dict[int, Entry]:
    linked = ", ".join(
        "(select group_concat(hex(earlier.id)) from links cross join log as earlier on"
        f" earlier.seq = target where entry = log.seq and relation = '{relation}')"
        for relation in RELATIONS
    )

    def id_list(text: str | None) -> tuple[bytes, ...]:
        return tuple(map(bytes.fromhex, text.split(","))) if text else ()

    rows = db.rows(
        f"select seq, id, ifnull(main.name, people.name), topics.key, doc_id, {facts},"
        f" people.key, {linked} from log cross join people using (person)"
        " left join people as main on main.person = people.same_as"
        " cross join items using (item) cross join topics using (topic)"
        f" cross join documents using (doc) where {where} order by seq",
        *values,
    )
    return {
        seq: Entry._make((id_, name, key, doc_id, Kind(kind), *rest[:-3], *map(id_list, rest[-3:])))
        for seq, id_, name, key, doc_id, kind, *rest in rows
    }


def ids(db: Database, seqs: Sequence[int]) -> dict[int, bytes]:
    rows = db.rows(
        "select seq, log.id from json_each(?) cross join log on seq = value", json.dumps(seqs)
    )
    return dict(rows)


def labels_behind(db: Database, seqs: Sequence[int]) -> list[int]:
    """The labels that came after these merged grades, said the same, and wait behind them."""
    return db.column(
        "select distinct target from json_each(?) cross join links on entry = value"
        " cross join log on seq = target where target > entry and relation = 'replaces'"
        " and imported and log.id not in (select id from withdrawn)",
        json.dumps(seqs),
    )


def rules(db: Database, seqs: Sequence[int]) -> dict[int, str]:
    """The rule that made each of these rulings."""
    rows = db.rows(
        "select seq, rule from json_each(?) cross join log on seq = value", json.dumps(seqs)
    )
    return dict(rows)


def graded_by_others(db: Database, assessor: str, after: int) -> list[int]:
    """The items that other people have graded since `after`."""
    return db.column(
        "select item from log where seq > ? and kind = 'grade'"
        f" and {people.main_row('log.person')} is not ?",
        after,
        people.find(db, assessor),
    )


def recent_seconds(db: Database, assessor: str) -> list[float]:
    """The active time of a person's grades among the latest entries, oldest first."""
    return db.column(
        "select active_ms / 1000.0 from log where seq > ? and person = ? and kind = 'grade'"
        f" and active_ms and {_NOT_REPLACED} order by seq",
        last_seq(db) - 10_000,
        people.find(db, assessor),
    )


def invalid(db: Database, scale: Scale) -> int:
    """How many entries have an unknown kind, a grade that the scale lacks, or a mangled value."""
    numbers = "ifnull(grade, 0) + at + active_ms + imported + own_id_only + restored + not_blind"
    count: int = db.value(
        "select count(*) from log where kind not in (select value from json_each(?))"
        " or (grade >= 0 and grade not in (select value from json_each(?)))"
        " or (kind in ('grade', 'ruling')) != (grade is not null)"
        " or (kind = 'passage' and typeof(passage_offset + passage_length) != 'integer')"
        f" or typeof({numbers}) != 'integer' or max(at, active_ms) >= ''"
        " or typeof(id) != 'blob' or typeof(note) != 'text' or typeof(reason) != 'text'"
        " or typeof(topic_revision) != 'integer' or typeof(doc_revision) != 'integer'",
        json.dumps(list(Kind)),
        json.dumps(scale.values),
    )
    return count


def topic_wordings(db: Database) -> set[tuple[str, int]]:
    """The topics' keys and revisions that the entries name."""
    return set(
        db.rows(
            "select distinct key, topic_revision from log cross join items using (item)"
            " cross join topics using (topic) where topic_revision"
        )
    )


def count_outdated(db: Database, among: range) -> int:
    """How many of these entries are grades of another wording or text than the project's."""
    count: int = db.value(
        "select count(*) from revised cross join log on seq = entry where entry >= ? and entry < ?"
        f" and effect = {Effect.OUTDATED} and kind = 'grade' and {_NOT_REPLACED}",
        among.start,
        among.stop,
    )
    return count
