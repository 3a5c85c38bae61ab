"""What the tests of the format's versions share."""

import shutil
from contextlib import contextmanager
from unittest.mock import patch

from assessor.store import backups, migrations, receipts, tables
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


def put_receipts(file, project, original):
    """Make a file of a frozen project's receipts those of the file at `original`."""
    shutil.copyfile(file, receipts.path_of(original, backups.contents_of(project).project_id))


def leave_unsent_work(project, home, *, only_receipts):
    """Give a data folder the workspace that lies beside a frozen project, and its receipts."""
    (workspace,) = shutil.copytree(project.with_name("work"), home / "work").iterdir()
    put_receipts(project.with_name("workspace.receipts"), project, workspace)
    if only_receipts:
        workspace.unlink()
