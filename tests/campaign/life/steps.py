"""Steps that the tests of a campaign's life share."""

from assessor.model import Kind
from tests.sittings import judge, pack, send, sitting, table
from tests.support import run, write, write_records

WAYS = "project", "package"


def judge_by(way, project, name, verdicts, topic="1"):
    """Judge in the project itself, or in a fresh package whose work is then merged."""
    if way == "project":
        judge(project, name, verdicts, topic)
        return
    package = fresh_package(project, name)
    judge(package, None, verdicts, topic)
    run("merge", project, send(package))


def fresh_package(project, name):
    made = len(list(project.parent.glob("*.assessor-package")))
    return pack(project, name, f"{project.stem}-{name}-{made}")


def to_do(path, name=None, topic="1"):
    """The documents that a person has yet to judge, or in all topics the items."""
    with sitting(path, name) as session:
        found = set()
        for progress in session.workload:
            session.open_topic(progress.topic)
            left = (i for i in session.items if i.verdict not in (Kind.GRADE, Kind.CANNOT))
            found |= {(progress.query_id, item.doc_id) for item in left}
    return found if topic is None else {doc_id for own, doc_id in found if own == topic}


def asked_by(way, project, name):
    """What is left of topic 1, in the project or in a fresh package."""
    return to_do(project, name) if way == "project" else to_do(fresh_package(project, name))


def topic_file(project, title, query_id="1"):
    return write_records(project.with_name("new.jsonl"), [{"query_id": query_id, "title": title}])


def reword(project, title, *options):
    return run("add", "topics", project, topic_file(project, title), "--replace", *options).stderr


def text_file(project, texts):
    records = (
        {"doc_id": doc_id, **(text if isinstance(text, dict) else {"text": text})}
        for doc_id, text in texts.items()
    )
    return write_records(project.with_name("mended.jsonl"), records)


def mend(project, texts, *options):
    return run("add", "docs", project, text_file(project, texts), "--replace", *options).stderr


def add_run(project, name, rankings, *options):
    lines = (f"{t} Q0 {d} {n} {-n} r" for t, ds in rankings.items() for n, d in enumerate(ds, 1))
    return run("add", "runs", project, write(project.with_name(f"{name}.run"), *lines), *options)


def status(project):
    (row,) = table("status", project)
    return row


def grades(**by_document):
    """Qrels of topic 1."""
    return {("1", doc_id): grade for doc_id, grade in by_document.items()}


def results(project):
    """What a step and its undoing must leave as it was."""
    exports = ["qrels", "--resolve", "min"], ["judgments", "--states"], ["pool"], ["topics"]
    return [run("export", what, project, *options).stdout for what, *options in exports]
