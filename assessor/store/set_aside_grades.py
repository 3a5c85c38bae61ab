"""Single grades that the lead has set aside, while their assessor's other work counts."""

import json
from collections.abc import Sequence

from assessor.store import log, people
from assessor.store.database import Database

_OF_PERSON = f"(select {people.main_row('log.person')} from log where seq = entry) = ?"


def seqs(db: Database) -> list[int]:
    return db.column("select entry from set_aside_grades")


def ids_of(db: Database, person: int) -> list[bytes]:
    """With the labels that repeat them."""
    own = db.column(f"select entry from set_aside_grades where {_OF_PERSON}", person)
    return list(log.ids(db, [*own, *log.labels_behind(db, own)]).values())


def add(db: Database, entries: Sequence[int]) -> None:
    db.run(
        "insert or ignore into set_aside_grades select value from json_each(?)", json.dumps(entries)
    )


def clear(db: Database, person: int) -> int:
    return db.run(f"delete from set_aside_grades where {_OF_PERSON}", person)


def adopt(db: Database, later: Database) -> None:
    """From a later state of the same project, whose `seq`s may be others."""
    ids = later.rows("select id from set_aside_grades cross join log on seq = entry")
    db.run("delete from set_aside_grades")
    db.run_many("insert into set_aside_grades select seq from log where id = ?", ids)


def list_as_withdrawn(package: Database, ids: Sequence[bytes]) -> None:
    """In an assessor's files they are withdrawn, so that their items are asked again."""
    package.run_many("insert or ignore into withdrawn values (?)", ((id_,) for id_ in ids))
