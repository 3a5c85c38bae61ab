"""A version of the format that does not exist yet."""

from contextlib import contextmanager
from unittest.mock import patch

from assessor.store import migrations, tables


@contextmanager
def next_version(migration=None):
    """Pretend that the format has one more version."""

    def count_lengths(db):
        db.execute("alter table documents add column length integer")
        db.execute("update documents set length = length(doc_id)")

    with (
        patch.dict(tables.BY_VERSION, {tables.VERSION + 1: tables.ALL}),
        patch.object(tables, "VERSION", tables.VERSION + 1),
        patch.object(migrations.migrations, "_migrations", list(migrations.migrations._migrations)),
    ):
        migrations.migrations(name="next")(migration or count_lengths)
        yield
