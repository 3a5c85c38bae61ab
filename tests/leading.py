"""What the tests of importing, pooling and scoring share: short ways to be the lead."""

import csv
import json

from tests.support import refused, run, write


def new(folder, *options, name="p"):
    run("new", folder / f"{name}.assessor", *options)
    return folder / f"{name}.assessor"


def add(project, kind, name, lines, *options):
    """Write a file beside the project and add it. ` / ` separates lines. Returns the notices."""
    return run("add", kind, project, file(project.parent, name, lines), *options).stderr


def rejected(project, kind, name, lines, *options):
    """The same, where the import must fail and leave every byte of the project as it was."""
    before = project.read_bytes()
    message = refused("add", kind, project, file(project.parent, name, lines), *options)
    assert project.read_bytes() == before
    return message


def file(folder, name, lines):
    return write(folder / name, *(lines.split(" / ") if isinstance(lines, str) else lines))


def ranking(doc_ids, topics="7"):
    """A run's lines, with the same documents in this order for each topic."""
    ranked = list(enumerate(doc_ids.split(), 1))
    return [f"{t} Q0 {doc} {n} {100 - n} r" for t in topics.split() for n, doc in ranked]


def rows(*command):
    return list(csv.DictReader(run(*command, "--format", "csv").stdout.splitlines()))


def pool(project):
    return [tuple(line.split(" ")) for line in export(project, "pool").splitlines()]


def export(project, what, *options):
    return run("export", what, project, *options).stdout


def records(project, what):
    """The exported topics or documents, by id."""
    found = map(json.loads, export(project, what).split("\n")[:-1])
    return {record["query_id" if what == "topics" else "doc_id"]: record for record in found}
