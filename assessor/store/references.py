"""Reference sets: imported labels that are compared, and never vote."""

from collections.abc import Iterable

from assessor.model import name_key
from assessor.store import pool
from assessor.store.database import Database


def names(db: Database) -> dict[int, str]:
    return dict(db.rows("select reference, name from reference_sets order by key"))


def find(db: Database, name: str) -> int | None:
    found: int | None = db.value(
        "select reference from reference_sets where key = ?", name_key(name)
    )
    return found


def labels(db: Database, name: str) -> dict[tuple[int, str], int]:
    rows = db.rows(
        "select topic, doc_id, grade from reference_labels join items using (item)"
        " join documents using (doc) where reference = ?",
        find(db, name),
    )
    return {(topic, doc_id): grade for topic, doc_id, grade in rows}


def on_item(db: Database, item: int) -> list[tuple[str, int]]:
    return db.rows(
        "select name, grade from reference_labels join reference_sets using (reference)"
        " where item = ? order by key",
        item,
    )


def add(db: Database, name: str, rows: Iterable[tuple[int, str, int]]) -> None:
    db.run(
        "insert or ignore into reference_sets (key, name) values (?, ?)",
        name_key(name),
        name.strip(),
    )
    pool.stage(db, rows)
    db.run(
        f"replace into reference_labels select item, ?, value from {pool.items_of('pairs')}",
        find(db, name),
    )


def remove(db: Database, reference: int) -> None:
    db.run("delete from reference_sets where reference = ?", reference)
