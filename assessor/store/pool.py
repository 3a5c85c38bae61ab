"""Items, and the rounds that brought them into the pool.

An item that no round has pooled is known only to a reference set, or was withdrawn.
"""

import json
import time
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from assessor.store.database import Database


class Round(NamedTuple):
    number: int
    method: str
    parameters: dict[str, Any]
    at: int


def rounds(db: Database) -> list[Round]:
    rows = db.rows("select round, method, parameters, at from rounds order by round")
    return [Round(number, method, json.loads(values), at) for number, method, values, at in rows]


def stage(db: Database, pairs: Iterable[tuple[int, str, int | None]]) -> None:
    """Make items of (topic, document id, value) rows, and keep them in the table `pairs`."""
    db.scratch("pairs", "topic integer, doc_id text, value integer")
    db.run_many("insert into pairs values (?, ?, ?)", pairs)
    make_items(db, "pairs")


def items_of(table: str) -> str:
    """SQL that joins a temporary table of topics and document ids to its items."""
    return f"{table} cross join documents using (doc_id) cross join items using (topic, doc)"


def make_items(db: Database, table: str) -> None:
    db.run(f"insert or ignore into documents (doc_id) select doc_id from {table}")
    db.run(
        "insert or ignore into items (topic, doc)"
        f" select topic, doc from {table} cross join documents using (doc_id)"
    )


def add(
    db: Database, pairs: Iterable[tuple[int, str]], method: str, parameters: Mapping[str, object]
) -> int:
    """Pool (topic, document id) pairs as a new round, and return how many were new."""
    stage(db, ((topic, doc_id, None) for topic, doc_id in pairs))
    return admit(db, f"select item from {items_of('pairs')}", method, parameters)


def admit(
    db: Database, items: str, method: str, parameters: Mapping[str, object], *, reuse: bool = False
) -> int:
    """Pool the items that an SQL query selects. A round with nothing new is not recorded."""
    new = f"round is null and item in ({items})"
    if not db.value(f"select 1 from items where {new} limit 1"):
        return 0
    described = method, json.dumps(parameters)
    number = db.value("select round from rounds where method = ? and parameters = ?", *described)
    if number is None or not reuse:
        now = round(time.time() * 1000)
        number = db.value(
            "insert into rounds values (null, ?, ?, ?) returning round", *described, now
        )
    db.drop_caches()
    return db.run(f"update items set round = ? where {new}", number)


def withdraw(db: Database, items: list[int]) -> None:
    rows = [(item,) for item in items]
    db.run_many("update items set round = null, calibration = 0 where item = ?", rows)
    db.run_many("delete from assignments where item = ?", rows)


def size(db: Database) -> int:
    return int(db.value("select count(round) from items"))
