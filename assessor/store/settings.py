"""What holds for a whole file."""

import json
from dataclasses import asdict, dataclass, fields

from assessor.model import Grade, Scale
from assessor.store import faults
from assessor.store.database import Database


@dataclass(frozen=True, slots=True)
class Settings:
    project_id: str
    name: str
    seed: int
    scale: Scale
    guidelines: str = ""
    language: str = ""  # whose fonts to use, where a document's own script should not decide
    group_copies: bool = True
    texts_revision: str = ""
    scores_rule: str | None = None  # the rule that was last named on the Scores screen
    # The team's plan
    overlap: float = 0.0
    everyone: bool = False
    calibration: int = 0
    watched_folders: tuple[str, ...] = ()
    packed: int = 0  # the serial number of the latest package
    # Only in a package, a work file and an assessor's own copy
    assessor: str = ""
    sent: int = 0  # the last `seq` that the lead has been given
    drop_folder: str = ""


def read(db: Database) -> Settings:
    rows = db.rows("select key, value from settings")
    try:
        stored = {key: json.loads(value) for key, value in rows}
        grades = tuple(Grade(**grade) for grade in stored["scale"]["grades"])
        stored["scale"] = Scale(grades, stored["scale"]["relevant_from"])
        stored["watched_folders"] = tuple(stored.get("watched_folders", ()))
        return Settings(**{f.name: stored[f.name] for f in fields(Settings) if f.name in stored})
    except (KeyError, TypeError, ValueError):
        raise faults.Damaged(db.path) from None


def change(db: Database, **values: object) -> None:
    db.run_many(
        "replace into settings values (?, ?)",
        [(key, json.dumps(value, default=asdict)) for key, value in values.items()],
    )


def write(db: Database, settings: Settings) -> None:
    change(db, **asdict(settings))
