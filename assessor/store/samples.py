"""The chances with which items were drawn. Each round's rows describe the sample so far."""

import json
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from assessor.store import pool
from assessor.store.database import Database

_FACTS = "probability, drawn, unit, luck"
_STEP = 30_000  # rows in one read; as tuples they take five times the memory


def rounds(db: Database) -> list[int]:
    return db.column(
        "select round from rounds"
        " where exists (select 1 from chances where chances.round = rounds.round) order by round"
    )


def of_round(db: Database, number: int) -> NDArray[np.float64]:
    """Five rows: item number, probability, whether it is drawn, its unit and its luck."""
    sql = f"select item, {_FACTS} from chances where round = ? and item > ? order by item limit ?"
    parts = [np.zeros((0, 5))]
    while rows := db.rows(sql, number, int(parts[-1][:, 0].max(initial=0)), _STEP):
        parts.append(np.array(rows, float))
    return np.concatenate(parts).T


def record(db: Database, number: int, rows: Iterable[tuple[object, ...]]) -> None:
    """A row has a topic and a document id, and then the facts that `of_round` gives."""
    db.scratch("draws", f"topic integer, doc_id text, {_FACTS}")
    db.run_many("insert into draws values (?, ?, ?, ?, ?, ?)", rows)
    pool.make_items(db, "draws")
    db.run(
        f"insert into chances (round, item, {_FACTS})"
        f" select ?, item, {_FACTS} from {pool.items_of('draws')}",
        number,
    )


def looks(db: Database, doc_ids: Iterable[str]) -> list[int]:
    """What copies of each document share, or 0 if it has no text."""
    return db.column(
        "select ifnull(look, 0) from json_each(?) left join documents on doc_id = value"
        " order by json_each.key",
        json.dumps(list(doc_ids)),
    )
