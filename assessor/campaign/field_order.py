"""The order in which assessors see a document's fields. It is no part of a revision."""

import re
from collections.abc import Sequence

from assessor.i18n import choose_one_of, tr
from assessor.model import AssessorError, Document, Monitor
from assessor.store import documents, fields, packages
from assessor.store.database import Database
from assessor.text.cards import is_short


def put_in_order(db: Database, names: Sequence[str], monitor: Monitor) -> None:
    """Put these fields first. The others follow in the order that they had."""
    with db.writing():
        known = {field.name: field for field in fields.every(db) if field.scope == "document"}
        for name in (name for name in names if name not in known):
            raise AssessorError(
                tr("No document has a field {name}.", name=name),
                choose_one_of(known),
            )
        ordered = list(dict.fromkeys([*names, *known]))
        fields.save(db, [known[name]._replace(position=n) for n, name in enumerate(ordered)])
    if ordered != list(known) and packages.every(db):
        monitor.notice(
            tr("Grades that were given hold. Make new packages, so that assessors get this.")
        )


def names_in(db: Database, typed: str) -> list[str]:
    """The names in a list with commas, where a field's own name may have commas too."""
    known = sorted((re.escape(field.name) for field in fields.every(db)), key=len, reverse=True)
    return re.findall(rf"\s*({'|'.join([*known, '[^,]+?'])})\s*(?:,|$)", typed)


def example_card(db: Database) -> Document | None:
    """A document that has fields, as assessors see it."""
    for document in documents.each(db, fields.example_ids(db), as_shown=True):
        if is_short(document):
            return documents.with_bytes(db, document)
    return None
