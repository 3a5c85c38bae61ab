"""Who is to judge which items."""

import json
from collections.abc import Iterable, Sequence

from assessor.store import pool
from assessor.store.database import Database


def exist(db: Database) -> bool:
    return bool(db.value("select 1 from people where capacity is not null"))


def add(db: Database, person: int, items: Sequence[int]) -> None:
    # One statement is quicker than one a row, and other writers wait for this.
    db.run(
        "insert or ignore into assignments (item, person) select value, ? from json_each(?)",
        person,
        json.dumps(items),
    )


def replace(db: Database, person: int, rows: Iterable[tuple[int, str, int]]) -> None:
    """Make (topic, document id, is calibration) rows the only assignments."""
    pool.stage(db, rows)
    keep_only(db, [])
    db.run(f"insert into assignments select item, ? from {pool.items_of('pairs')}", person)
    set_calibration(db, db.column(f"select item from {pool.items_of('pairs')} where value"))


def keep_only(db: Database, people: Sequence[int]) -> None:
    db.run(f"delete from assignments where person not in ({','.join('?' * len(people))})", *people)


def clear_topic(db: Database, topic: int) -> None:
    db.run("delete from assignments where item in (select item from items where topic = ?)", topic)


def set_calibration(db: Database, items: Iterable[int]) -> None:
    db.run("update items set calibration = 0 where calibration")
    db.run_many("update items set calibration = 1 where item = ?", ((item,) for item in items))


def first_topic(db: Database, person: int | None) -> int | None:
    """A quick guess at where somebody starts: the calibration set, or a topic of their own."""
    topic: int | None = db.value("select topic from items where calibration limit 1") or db.value(
        "select topic from topics where position is not null and excluded is null"
        " order by owner is not ?, position limit 1",
        person,
    )
    return topic
