"""Which further fields of topics and documents assessors see."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from assessor.campaign import rewording
from assessor.campaign.copies import say_how_many_copies
from assessor.i18n import choose_one_of, some, tr
from assessor.model import AssessorError, Monitor
from assessor.store import fields, new_texts, topics
from assessor.store.database import Database, from_one_snapshot
from assessor.store.fields import Field
from assessor.text.field_names import Scope, hidden_by_default


class FieldRow(NamedTuple):
    field: str
    of: str  # "topic" or "document"
    shown: bool
    example: str


@from_one_snapshot
def listed(db: Database) -> list[FieldRow]:
    return [
        FieldRow(f.name, f.scope, f.shown, fields.example(db, f.scope, f.name))
        for f in fields.every(db)
    ]


def learn(
    db: Database, scope: Scope, names: Collection[str], varying: Collection[str] = ()
) -> None:
    """Note one file's fields. Those that would give the answer away are hidden, as are those
    `varying` between a document's rows, unless the lead has chosen otherwise."""
    known = {field.name: field for field in fields.every(db) if field.scope == scope}
    telling = hidden_by_default(scope, names) | set(varying)
    fields.save(db, [Field(scope, n, n not in telling, False) for n in names if n not in known])
    was_shown = (known[name] for name in telling if name in known and known[name].shown)
    _change(db, [field._replace(shown=False) for field in was_shown if not field.chosen])


def show_and_hide(db: Database, shown: Mapping[str, bool], monitor: Monitor) -> None:
    """A name may begin with `topic:` or `document:`, where both have such a field."""
    with db.writing():
        known, before = fields.every(db), {(f.scope, f.name): f.shown for f in fields.every(db)}
        chosen = [
            field._replace(shown=show, chosen=True)
            for name, show in shown.items()
            for field in _named(name, known)
        ]
        graded = rewording.graded_items(db)
        _change(db, chosen)
    if any(before[field.scope, field.name] != field.shown for field in chosen):
        say_how_many_copies(db, monitor)
        if graded.any():
            monitor.notice(tr("Each grade holds for the document that was shown."))
        rewording.say_what_it_did(db, graded, monitor)


def say_which_are_shown(
    db: Database, monitor: Monitor, scope: Scope, names: Iterable[str] | None = None
) -> None:
    """Of these names, or of all."""
    known = {f.name: f.shown for f in fields.every(db) if f.scope == scope}
    names = [name for name in dict.fromkeys(known if names is None else names) if name in known]
    whose = tr("topics") if scope == "topic" else tr("documents")
    if shown := [name for name in names if known[name]]:
        monitor.notice(
            tr(
                "Assessors see these fields of the {what}: {names}.",
                what=whose,
                names=some(shown, 30),
            )
        )
    if hidden := [name for name in names if not known[name]]:
        monitor.notice(
            tr(
                "These fields of the {what} are hidden: {names}.",
                what=whose,
                names=some(hidden, 30),
            )
        )


def _named(name: str, known: list[Field]) -> list[Field]:
    found = [field for field in known if field.name == name]
    found = found or [field for field in known if f"{field.scope}:{field.name}" == name]
    if not found:
        raise AssessorError(
            tr("No topic or document has a field {name}.", name=name),
            choose_one_of(f.name for f in known),
        )
    return found


def _change(db: Database, changed: list[Field]) -> None:
    fields.save(db, changed)
    scopes = {field.scope for field in changed}
    if "topic" in scopes:
        topics.follow_fields(db)
    if "document" in scopes:
        new_texts.follow_fields(db)
