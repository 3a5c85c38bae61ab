"""The engines that a project keeps, and their files. Nothing here contacts anybody."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from assessor.campaign.destinations import inputs_of, refuse_overwrite
from assessor.files import replacing
from assessor.formats.engine_file import checked, engine_of, engine_text, read_engine
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor, Table, name_key
from assessor.model.engine import DEEPEST, KEY, USUAL_DEPTH, Engine
from assessor.remote import secrets
from assessor.remote.engines import keys
from assessor.store import engines, sources
from assessor.store.database import Database
from assessor.text.addresses import origin_of


class Setup(NamedTuple):
    """An engine without its secrets, and those of them that were written in it or typed."""

    engine: Engine
    secrets: Mapping[str, str] = {}
    depth: int = USUAL_DEPTH

    def __repr__(self) -> str:
        return f"Setup({self.engine!r})"


class EngineRow(NamedTuple):
    engine: str
    kind: str
    address: str
    rankers: str
    depth: int


def setup_of(engine: Engine, given: Mapping[str, str] | None = None) -> Setup:
    """Check an engine as a person wrote it, and take its secrets out."""
    plain, found = keys.without_secrets(checked(engine))
    return Setup(checked(plain), {**(given or {}), **found})


def from_file(path: Path) -> Setup:
    return setup_of(read_engine(path))


def note_input(db: Database, path: Path) -> None:
    """So that no export takes the file's place."""
    sources.note_inputs(db, [str(path.resolve())])


def names(db: Database) -> list[str]:
    return [stored.name for stored in engines.every(db)]


def named(db: Database, name: str) -> Setup:
    for stored in engines.every(db):
        if name_key(stored.name) == name_key(name):
            is_sound = isinstance(stored.depth, int) and 1 <= stored.depth <= DEEPEST
            setup = setup_of(engine_of(stored.definition, stored.name))
            return setup._replace(depth=stored.depth if is_sound else USUAL_DEPTH)
    known = names(db)
    raise AssessorError(
        tr("{name} is neither a file nor one of the project's engines.", name=name),
        tr("It has these: {names}.", names=some(known)) if known else "",
    )


def listing(db: Database) -> Table:
    rows = []
    for engine, _, depth in (named(db, name) for name in names(db)):
        rankers = ", ".join(ranker.name for ranker in engine.rankers())
        rows.append(EngineRow(engine.name, engine.kind, engine.url, rankers, depth))
    return Table.of(EngineRow, rows)


def keep(db: Database, setup: Setup, *, in_place_of: str = "") -> None:
    """It takes the place of an engine of its name."""
    engine = setup.engine
    with db.writing():
        for name in names(db):
            if name_key(name) in (name_key(engine.name), name_key(in_place_of)):
                engines.remove(db, name)
        engines.save(db, engines.StoredEngine(engine.name, engine_text(engine), setup.depth))


def save(db: Database, setup: Setup, earlier: Engine | None, monitor: Monitor) -> None:
    """Keep an engine that a person has set up, in the place of the `earlier` one they edited."""
    name, was = setup.engine.name, earlier.name if earlier else ""
    if name_key(name) != name_key(was) and name_key(name) in map(name_key, names(db)):
        raise AssessorError(
            tr("The project has another engine named {name}.", name=name),
            tr("Choose another name."),
        )
    keep(db, setup, in_place_of=was)
    remember_secrets(with_earlier_secrets(setup, earlier), monitor)


def sign_in_of(engine: Engine) -> str:
    """Its scheme, or "none" for a key in a place of its own, or "" without a key."""
    scheme = keys.scheme_of(engine)
    if scheme in keys.SCHEMES.values():
        return scheme.lower()
    return scheme or ("none" if KEY in engine.placeholders() else "")


def remember_secrets(setup: Setup, monitor: Monitor) -> None:
    """In the system's keyring, for this engine and its host alone."""
    engine = setup.engine
    wanted = set(keys.needed(engine)) - keys.variables(engine).keys()
    if own := {name: setup.secrets[name] for name in wanted if setup.secrets.get(name)}:
        account = keys.account(engine)
        secrets.remember(account, {**secrets.recall(account), **own}, monitor)


def with_earlier_secrets(setup: Setup, earlier: Engine | None) -> Setup:
    """An engine that gets a new name keeps its secrets. One that gets a new host does not."""
    engine = setup.engine
    if (
        earlier is None
        or not keys.needed(engine)
        or origin_of(earlier.url) != origin_of(engine.url)
    ):
        return setup
    known = secrets.recall(keys.account(earlier))
    kept = {name: secret for name, secret in known.items() if name not in keys.variables(engine)}
    return setup._replace(secrets={**kept, **setup.secrets})


def remove(db: Database, name: str, monitor: Monitor) -> None:
    """Its key stays in the keyring, since another project may have the same engine."""
    stored = next((own for own in names(db) if name_key(own) == name_key(name)), None)
    with db.writing():
        engines.remove(db, stored or named(db, name).engine.name)
    monitor.notice(tr("Removed the engine {name}. Its snapshots stay.", name=stored))


def save_file(db: Database, setup: Setup, path: Path, monitor: Monitor) -> None:
    refuse_overwrite(path, inputs_of(db))
    with replacing(path) as draft:
        draft.write_text(engine_text(setup.engine), encoding="utf-8")
    if set(keys.needed(setup.engine)) - keys.variables(setup.engine).keys():
        monitor.notice(
            tr("The file holds no key. Elsewhere, name a variable that holds it (key_env).")
        )


def file_text(setup: Setup) -> str:
    return engine_text(setup.engine)
