"""People at work on a project or a package, as the window would drive it."""

import csv
import io
from contextlib import contextmanager

from assessor.campaign import projects, ruling
from assessor.campaign.judging.session import Session
from assessor.campaign.judging.writer import LogWriter
from assessor.campaign.labels.item_index import item_index
from assessor.campaign.team.workspace import open_package
from assessor.files import FileKind
from assessor.model import Kind, Monitor
from assessor.store import opening, settings
from tests.support import run, write


@contextmanager
def sitting(path, name=None):
    if opening.kind_of(path) is FileKind.PACKAGE:
        path = open_package(path, Monitor())
    with projects.open_file(path) as db:
        session = Session(db, name or settings.read(db).assessor)
        session.resume()
        yield session


def topic_number(db, query_id):
    index = item_index(db)
    return index.topics[index.topic_place(query_id)].topic


def show(session, query_id, doc_id):
    session.open_topic(topic_number(session.db, query_id))
    assert session.go_to_document(doc_id)
    return session


def judge(path, name, verdicts, topic="1"):
    """Give documents a grade each, or a state."""
    with sitting(path, name) as session:
        for doc_id, verdict in verdicts.items():
            said = (verdict,) if isinstance(verdict, Kind) else (Kind.GRADE, verdict)
            show(session, topic, doc_id).judge(*said)


def queue(path, name=None):
    """A person's items, as topic and document ids."""
    with sitting(path, name) as session:
        found = []
        for progress in session.workload:
            session.open_topic(progress.topic)
            found += [(progress.query_id, item.doc_id) for item in session.items]
        return found


def rule(project, doc_id, grade, lead="Lead", topic="1"):
    with projects.open_file(project) as db:
        ruling.rule_on(
            LogWriter(db), lead, ruling.case_of(db, topic_number(db, topic), doc_id), grade
        )


def add_labels(project, name, grades, *options, role="--assessor"):
    lines = [f"1 0 {doc_id} {grade}" for doc_id, grade in grades.items()]
    run("add", "qrels", project, write(project.with_name("in.qrels"), *lines), role, name, *options)


def pack(project, name, stem=None):
    package = project.with_name(f"{stem or name}.assessor-package")
    run("pack", project, "--for", name, "-o", package)
    return package


def send(package, stem=None):
    work = package.with_name(f"{stem or package.stem}.assessor-work")
    run("send", package, "-o", work)
    return work


def table(*arguments):
    return list(csv.DictReader(io.StringIO(run(*arguments, "--format", "csv").stdout)))


def judgments(project):
    rows = table("export", "judgments", project)
    return {(r["assessor"], r["query_id"], r["doc_id"], int(r["relevance"])) for r in rows}
