"""What the tests of the format's versions share."""

from contextlib import contextmanager
from unittest.mock import patch

from assessor.store import migrations, tables
from tests.support import run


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


def output_of(command, project):
    words = command.split()
    place = 2 if words[0] == "export" else 1
    return run(*words[:place], project, *words[place:]).stdout
