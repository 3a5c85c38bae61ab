"""The pooled documents' pictures: which are missing and why, and fetching those on the web."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from assessor.campaign.copies import say_how_many_copies
from assessor.formats.pictures import JPEG, LARGEST_FILE, Problem, UnusablePicture, scaled_down
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor
from assessor.model.attachments import Attachment, Role
from assessor.store import attachments, documents, new_texts, packages
from assessor.store.database import Database
from assessor.text.addresses import host_of

_STORED_AT_ONCE = 200
# Each commit takes time by the project's size, so there are few even for many pictures.
_COMMITS, _MOST_AT_ONCE = 20, 2000


class MissingPicture(NamedTuple):
    doc_id: str
    reason: str
    address: str


class HostRow(NamedTuple):
    host: str
    pictures: int


def missing(db: Database) -> list[MissingPicture]:
    return [
        MissingPicture(doc_id, _reason(picture.problem), picture.address)
        for doc_id, picture in attachments.missing_pictures(db)
    ]


def count_stored(db: Database) -> int:
    return attachments.count_pictures(db)


def count_never_asked_for(db: Database) -> int:
    return sum(not picture.problem for _, picture in attachments.missing_pictures(db))


def hosts(db: Database) -> list[HostRow]:
    """Whom a fetch would contact, and for how many pictures. The lead sees this first."""
    counts = Counter(map(host_of, _owners(db)))
    return [HostRow(*each) for each in counts.most_common()]


def say_what_is_missing(db: Database, monitor: Monitor) -> None:
    by_problem = defaultdict(list)
    for doc_id, picture in attachments.missing_pictures(db):
        by_problem[picture.problem].append(doc_id)
    if on_the_web := by_problem.pop("", None):
        monitor.notice(
            tr(
                "{n:# picture is|# pictures are} still on the web. Assessors see {n:it|them} after "
                "“Fetch pictures” on the Collection screen, or assessor fetch-images.",
                n=len(on_the_web),
            )
        )
    for problem, doc_ids in by_problem.items():
        monitor.notice(_missing_sentence(doc_ids, _reason(problem)))


def fetch(
    db: Database, seen_hosts: Collection[str], monitor: Monitor, ca_file: Path | None = None
) -> list[HostRow]:
    """Fetch what is missing from hosts that the lead has seen. What has come stays after Cancel.

    Return the other hosts to which those redirected. They were not contacted.
    """
    from assessor.remote.client import Client, Limits, OtherHost, Unreachable
    from assessor.remote.pictures import download

    owners = {a: ids for a, ids in _owners(db).items() if host_of(a) in seen_hosts}
    problems = {UnusablePicture: Problem.UNUSABLE, OtherHost: Problem.REDIRECTED}
    problems[Unreachable] = Problem.UNREACHABLE
    arrived: dict[str, Attachment] = {}
    failed: dict[str, list[str]] = defaultdict(list)  # documents, by what went wrong
    others: Counter[str] = Counter()
    count, at_once = 0, min(max(len(owners) // _COMMITS, _STORED_AT_ONCE), _MOST_AT_ONCE)
    with Client(seen_hosts, Limits(size=LARGEST_FILE), ca_file) as client:
        try:
            for address, outcome in download(client, list(owners), scaled_down, monitor):
                if isinstance(outcome, AssessorError):
                    problem = problems.get(type(outcome), Problem.REFUSED)
                    arrived[address] = Attachment(Role.PICTURE, address=address, problem=problem)
                    failed[str(outcome)] += owners[address]
                    others.update([outcome.host] if isinstance(outcome, OtherHost) else [])
                else:
                    arrived[address] = Attachment.of(Role.PICTURE, JPEG, outcome, address)
                    count += 1
                if len(arrived) >= at_once:
                    full, arrived = arrived, {}
                    _store(db, full, owners)
        finally:
            _store(db, arrived, owners)
    _say_what_came(db, count, failed, monitor)
    return [HostRow(*each) for each in others.most_common()]


def _owners(db: Database) -> dict[str, list[str]]:
    """The documents that wait for each address."""
    owners = defaultdict(list)
    for doc_id, picture in attachments.missing_pictures(db):
        if host_of(picture.address):
            owners[picture.address].append(doc_id)
    return owners


def _store(
    db: Database, arrived: Mapping[str, Attachment], owners: Mapping[str, list[str]]
) -> None:
    """A picture that was always meant is a correction, so the grades hold."""
    if doc_ids := [doc_id for address in arrived for doc_id in owners[address]]:
        with db.writing():
            corrected = [
                replace(
                    d,
                    attachments=tuple(
                        a if a.digest else arrived.get(a.address, a) for a in d.attachments
                    ),
                )
                for d in documents.each(db, doc_ids)
            ]
            new_texts.correct(db, corrected)


def _say_what_came(
    db: Database, count: int, failed: Mapping[str, list[str]], monitor: Monitor
) -> None:
    monitor.notice(tr("Fetched {n:# picture|# pictures}.", n=count))
    for reason, doc_ids in failed.items():
        monitor.notice(_missing_sentence(sorted(doc_ids), reason))
    if failed:
        monitor.notice(tr("Those can be judged without. Fetching again asks only for them."))
    if count:
        say_how_many_copies(db, monitor)
        if packages.every(db):
            monitor.notice(
                tr("Grades that were given hold. Make new packages, so that assessors get this.")
            )


def _missing_sentence(doc_ids: list[str], reason: str) -> str:
    return tr(
        "{n:# document lacks its picture|# documents lack their picture}: {ids}. {reason}",
        n=len(doc_ids),
        ids=some(doc_ids, 3),
        reason=reason,
    )


def _reason(problem: str) -> str:
    reasons: dict[str, str] = {
        Problem.ABSENT: tr("There is no such file under the table's folder."),
        Problem.OUTSIDE: tr(
            "A picture is read only from under the table's folder, or by http or https."
        ),
        Problem.NO_FOLDER: tr("Files are read only beside a table that lies unpacked in a folder."),
        Problem.UNUSABLE: tr("It is damaged, too large, or in a format that cannot be read."),
        Problem.UNREACHABLE: tr("Its host did not answer."),
        Problem.REFUSED: tr("Its host did not give it."),
        Problem.REDIRECTED: tr("Its address leads on to another host."),
    }
    return reasons.get(problem, tr("It has not been fetched yet."))
