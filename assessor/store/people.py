"""The people of a project, and what each prefers."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from assessor.model import name_key
from assessor.store.database import Database


class Person(NamedTuple):
    person: int
    name: str
    capacity: float | None  # None for somebody who is not on the team


def everyone(db: Database) -> list[Person]:
    return [
        Person(*row) for row in db.rows("select person, name, capacity from people order by key")
    ]


def names(db: Database) -> dict[int, str]:
    return {person.person: person.name for person in everyone(db)}


def at_the_keys(db: Database) -> list[str]:
    """The team, and whoever else has had the judging screen open. Not mere imported names."""
    return db.column(
        "select name from people where capacity is not null"
        " or person in (select person from preferences) order by key"
    )


def find(db: Database, name: str) -> int | None:
    person: int | None = db.value("select person from people where key = ?", name_key(name))
    return person


def ensure(db: Database, name: str) -> int:
    key = name_key(name)
    db.run("insert or ignore into people (key, name) values (?, ?)", key, " ".join(name.split()))
    return int(db.value("select person from people where key = ?", key))


def set_team(db: Database, capacities: Mapping[int, float]) -> None:
    db.run("update people set capacity = null")
    db.run_many("update people set capacity = ?2 where person = ?1", capacities.items())


def preference(db: Database, name: str, key: str) -> Any:
    value = db.value(
        "select value from preferences where person = ? and key = ?", find(db, name), key
    )
    return None if value is None else json.loads(value)


def prefer(db: Database, name: str, key: str, value: object) -> None:
    with db.writing(keeps_structure=True):
        db.run(
            "replace into preferences values (?, ?, ?)", ensure(db, name), key, json.dumps(value)
        )
