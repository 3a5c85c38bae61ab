"""Copying the log of one file into another: a union by the entries' ids."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from assessor.model import Damaged
from assessor.store import batches, log
from assessor.store.batches import BatchKind
from assessor.store.database import Database, uri
from assessor.store.receipts import Receipts

_DAY = 86_400_000
_WITHDRAWN_THERE = "theirs.id in (select id from source.withdrawn)"
_WITHDRAWN_SEQS = "(select seq from source.withdrawn cross join source.log using (id))"
# Each link, and further ones past every withdrawn entry to what that entry replaced
_BRIDGED_LINKS = f"""(
    with recursive reach (entry, target, relation) as (
        select entry, target, relation from source.links
        union select reach.entry, links.target, 'replaces'
        from reach cross join source.links on links.entry = reach.target
        where reach.relation = 'replaces' and links.relation = 'replaces'
            and reach.target in {_WITHDRAWN_SEQS}
    ) select * from reach)"""


class Merged(NamedTuple):
    added: range  # the `seq`s of the new entries
    revived: int = 0  # entries that had been withdrawn, and count again
    still_withdrawn: int = 0


def copy_all(db: Database, source: Database) -> range:
    """Between an assessor's own files, which have no batches."""
    with _attached(db, source):
        _stage(db, "true")
    return _take(db)


def copy_own_work(db: Database, source: Database, person: int) -> None:
    """Into a package: one person's judging, without what the lead has withdrawn.

    A withdrawn import may have held somebody else's grades, so only its ids go along.
    """
    whose = f"{person} in (people.person, people.same_as)"
    with _attached(db, source):
        wanted = f"{whose} and kind != 'ruling' and not {_WITHDRAWN_THERE}"
        _stage(db, wanted, _BRIDGED_LINKS, person=person)
        withdrawn = db.column(
            "select id from source.withdrawn cross join source.log using (id)"
            f" cross join source.people using (person) where {whose}"
        )
    _take(db)
    _list_as_withdrawn(db, withdrawn)


def has_withdrawals(db: Database) -> bool:
    return bool(db.value("select 1 from withdrawn"))


def adopt_withdrawals(db: Database, source: Database) -> None:
    """In an assessor's files, what is withdrawn is whatever the latest package says."""
    _list_as_withdrawn(db, source.column("select id from withdrawn"))


def merge(
    db: Database, source: Database, what: str, path: str, *, revives: bool, watched: bool = False
) -> Merged:
    """Into a project, as a batch. If it `revives`, what it brings counts even if withdrawn."""
    with _attached(db, source):
        is_news = _stage(db, "true")
        dead = db.column(f"select id from incoming as theirs where {_WITHDRAWN_THERE}")
        has_withdrawn = db.value("select 1 from main.withdrawn")
        is_all_new = db.value("select count(*) = (select count(*) from incoming) from source.log")
        again = _brought_before(db) if (is_news or has_withdrawn) and not is_all_new else []
    if not is_news and not again:
        return Merged(range(0))
    with db.writing():
        added, withdrawn = log.take_incoming(db), batches.among_withdrawn(db, again)
        if dead:
            _keep_withdrawn(db, dead, what, path)
        revived = len(withdrawn) if revives else 0
        if len(added) > len(dead) or revived:
            batch = watched and batches.latest_watched(db, path, log.now() - _DAY)
            batch = batch or batches.begin(db, BatchKind.MERGE, what, path, watched=watched)
            batches.add_new(db, batch, added)
            batches.add_again(db, batch, again if revives else list({*again} - {*withdrawn}))
            batches.count_in(db, batch, revived)
        log.pool_items_of(db, f"seq >= {added.start}", "merge")
    return Merged(added, revived, len(withdrawn) - revived)


def take_receipts(db: Database, found: Receipts, what: str) -> None:
    """Into a restored file. What only the receipts have, and was withdrawn, stays so."""
    dead = [id_ for id_ in found.withdrawn if not log.has(db, id_)]
    log.append(db, found.entries, "late")
    if dead:
        _keep_withdrawn(db, dead, what, str(found.path))


def _brought_before(db: Database) -> list[int]:
    """The source's own judging that an earlier batch has brought here already."""
    return db.column(
        "select ours.seq from source.log as theirs cross join main.log as ours using (id)"
        f" where not theirs.imported and not {_WITHDRAWN_THERE}"
        " and theirs.seq not in (select entry from source.batch_entries)"
        # Without the plus, SQLite tries every listed `seq` for each of their entries.
        " and +ours.seq in (select entry from main.batch_entries)"
    )


def _keep_withdrawn(db: Database, ids: list[bytes], what: str, path: str) -> None:
    """What was withdrawn in the other file comes as a withdrawn batch of its own."""
    batch = batches.begin(db, BatchKind.MERGE, what, path)
    batches.split_off(db, [db.value("select seq from log where id = ?", i) for i in ids], batch)
    batches.set_withdrawn(db, batch, True)


def _list_as_withdrawn(db: Database, ids: list[bytes]) -> None:
    with db.writing():
        db.run("delete from withdrawn")
        db.run_many("insert or ignore into withdrawn values (?)", ((id_,) for id_ in ids))


def _take(db: Database) -> range:
    with db.writing():
        added = log.take_incoming(db)
        log.pool_items_of(db, f"seq >= {added.start}", "merge")
    return added


def _stage(db: Database, where: str, links: str = "source.links", person: int = 0) -> bool:
    """Copy what this file lacks into its temporary tables, and say whether there is any.

    With `person`, every entry comes under their name, and keeps the key that it was written under.
    """
    log.clear_incoming(db)
    entries = db.run(
        f"insert into incoming select id, named.name, topics.key, doc_id, {log.FACTS}, people.key"
        " from source.log as theirs cross join source.people using (person)"
        f" cross join source.people as named on named.person = {person or 'people.person'}"
        " cross join source.items using (item) cross join source.topics using (topic)"
        f" cross join source.documents using (doc) where {where}"
        " and not exists (select 1 from main.log where id = theirs.id) order by seq"
    )
    linked = db.run(
        f"insert into incoming_links select later.id, earlier.id, relation from {links}"
        " cross join source.log as later on later.seq = entry"
        " cross join source.log as earlier on earlier.seq = target"
        " where not exists (select 1 from main.log as a cross join main.log as b"
        " cross join main.links on entry = a.seq and target = b.seq"
        " where a.id = later.id and b.id = earlier.id)"
    )
    return bool(entries or linked)


@contextmanager
def _attached(db: Database, source: Database) -> Iterator[None]:
    db.run("attach ? as source", uri(source.path, "ro"))
    try:
        yield
    except sqlite3.Error:
        if source.is_received:  # its tables are not what they should be
            raise Damaged(source.path) from None
        raise
    finally:
        db.run("detach source")
