"""Making an assessor's package: their share of the project, and nothing that they may not see."""

import random
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

import numpy as np

from assessor.campaign import fields as shown_fields
from assessor.campaign.copies import copies_sentence
from assessor.campaign.judging.share import share_of
from assessor.campaign.judging.writer import set_aside_error
from assessor.campaign.labels.current import current_judgments
from assessor.campaign.labels.item_index import ItemIndex
from assessor.campaign.pictures import say_what_is_missing
from assessor.campaign.projects import checked_name, refuse_existing
from assessor.campaign.team.messages import Mail, mail_for, note_as_handed_over, put_mail
from assessor.campaign.team.package_contents import contents_of
from assessor.campaign.team.plan import team_of
from assessor.campaign.team.work_files import file_name
from assessor.files import FileKind, explained
from assessor.i18n import choose_one_of, tr
from assessor.model import AssessorError, Monitor, Settings, name_key
from assessor.store import (
    assignments,
    copying,
    documents,
    fields,
    merging,
    new_texts,
    opening,
    packages,
    people,
    pool,
    receipts,
    revisions,
    sent_contents,
    set_aside_grades,
    settings,
    topics,
)
from assessor.store.arrays import Ints
from assessor.store.database import Database, from_one_snapshot
from assessor.store.fields import Field
from assessor.store.packages import Package
from assessor.store.sent_contents import Contents
from assessor.store.topics import StoredTopic

# If one of these changes while a package is being written, its parts may not fit together.
_WORDING = "topic_revisions", "doc_revisions", "fields"


def pack(db: Database, assessor: str, path: Path, monitor: Monitor) -> None:
    """Write one person's share into an empty file, whose bytes so hold nothing else."""
    refuse_existing(path)
    wording = [db.stamps().get(table) for table in _WORDING]
    index, handed, mail, contents = _outgoing(db, checked_name(assessor))
    if not len(items := index.place(contents.items)):
        raise _nothing_to_pack(db, assessor)
    with opening.creating(path, FileKind.PACKAGE) as package:
        settings.write(package, handed)
        copy_share(db, index, items, package, handed, monitor)
        if person := people.find(db, assessor):
            merging.copy_own_work(package, db, person)
            set_aside_grades.list_as_withdrawn(package, set_aside_grades.ids_of(db, person))
            put_mail(package, mail)
        with db.writing():
            if wording != [db.stamps().get(table) for table in _WORDING]:
                raise AssessorError(
                    tr("A topic or a document changed while the package was being made."),
                    tr("Make it again."),
                )
            person = people.ensure(db, handed.assessor, handed.assessor_key)
            made = Package(handed.package_ids[-1], person, handed.packed, str(db.path))
            packages.add(db, made, contents.items.tolist())
            sent_contents.keep(db, person, contents)
            note_as_handed_over(db, mail)
            settings.change(db, campaign_ids=settings.read(db).campaign_ids or handed.campaign_ids)
        receipts.note_campaign(db.path, handed.project_id, handed.campaign_id)
        _say_what_was_packed(package, index, items, handed.assessor, path, monitor)
    say_what_is_missing(db, monitor)


def pack_into(db: Database, names: Iterable[str], folder: Path, monitor: Monitor) -> None:
    """A package for each person, under a name that no earlier one has."""
    with explained(folder):
        folder.mkdir(exist_ok=True)
    settings.change(db, campaign_ids=settings.read(db).campaign_ids or [secrets.token_hex(16)])
    for name in names:
        first = folder / file_name(settings_for(db, name), FileKind.PACKAGE)
        paths = chain([first], (first.with_stem(f"{first.stem}-{n}") for n in count(2)))
        if len(items_of(db, name)[1]):
            pack(db, name, next(path for path in paths if not path.exists()), monitor)
        else:
            monitor.notice(str(_nothing_to_pack(db, name)))
    settings.change(db, package_folder=str(folder.resolve()))


@from_one_snapshot
def _outgoing(db: Database, assessor: str) -> tuple[ItemIndex, Settings, Mail, Contents]:
    current, person = current_judgments(db), people.find(db, assessor)
    handed, mail = settings_for(db, assessor), mail_for(db, person)
    share = share_of(db, current, person)
    return current.index, handed, mail, contents_of(db, current, person or 0, share, handed, mail)


@from_one_snapshot
def items_of(db: Database, assessor: str) -> tuple[ItemIndex, Ints]:
    """A person's items, with their copies."""
    current = current_judgments(db)
    share = share_of(db, current, people.find(db, assessor))
    return current.index, np.flatnonzero(current.index.with_copies(share.item))


def settings_for(db: Database, assessor: str) -> Settings:
    """The settings that an assessor may see, and what tells this package from others."""
    s, person, earlier = settings.read(db), people.find(db, assessor), packages.every(db)
    # Packages that the original made before this file was copied from it are not this one's past.
    own = [p.id for p in earlier if p.person == person and not _is_another_file(p.project_path, db)]
    return Settings(
        *(s.project_id, s.name, s.seed, s.scale, s.guidelines, s.language, s.group_copies),
        campaign_ids=(s.campaign_id or secrets.token_hex(16),),
        assessor=people.names(db)[person] if person else checked_name(assessor),
        assessor_key=people.key_of(db, person) if person else people.free_key(db, assessor),
        # Counting from the clock keeps a package newer than the last after a restored backup, too.
        packed=max([round(time.time()), *(package.serial + 1 for package in earlier)]),
        package_ids=(*own, secrets.token_hex(8)),
    )


def _is_another_file(place: str, db: Database) -> bool:
    with suppress(OSError):
        return bool(place) and not db.path.samefile(place)
    return False  # the project has only moved


def copy_share(
    source: Database,
    index: ItemIndex,
    items: Ints,
    target: Database,
    handed: Settings,
    monitor: Monitor,
) -> None:
    """Make `items` the person's share in `target`, with the wording and texts of `source`."""
    items, item_ids = _in_blind_order(index, items, handed.seed)
    doc_ids = sorted(dict.fromkeys(item_ids))
    copying.stage_documents(target, source, doc_ids, monitor)
    stored = topics.all_as_shown(source, np.unique(index.items.topic[items]).tolist())
    with target.writing():
        _take_texts(source, target, doc_ids)
        numbers = _take_topics(source, target, stored)
        in_target = np.array([numbers.get(topic.key, 0) for topic in index.topics], np.int64)
        of_items = in_target[index.topic[items]].tolist(), index.items.calibration[items].tolist()
        pool.stage(target, zip(of_items[0], item_ids, of_items[1], strict=True))
        pool.add_staged(target, "package", {})
        person = people.ensure(target, handed.assessor, handed.assessor_key)
        people.rename(target, person, handed.assessor)
        people.set_team(target, {person: 1})
        assignments.replace_with_staged(target, person)
        settings.write(target, handed)


def _in_blind_order(index: ItemIndex, items: Ints, seed: int) -> tuple[Ints, list[str]]:
    """The items and their documents' ids, shuffled: the pool's order would betray the ranks."""
    doc_ids = index.doc_ids_of(items)
    topic = np.argsort(np.argsort(np.array(index.query_ids, object)))[index.topic[items]]
    order = np.array(sorted(range(len(items)), key=doc_ids.__getitem__), np.int64)
    shuffled = order[np.argsort(topic[order], kind="stable")].tolist()
    random.Random(seed).shuffle(shuffled)
    # Rows that follow the indexes are much quicker to write than scattered ones.
    order = np.array(shuffled, np.int64)[np.argsort(topic[shuffled], kind="stable")]
    return items[order], [doc_ids[place] for place in order.tolist()]


def _take_texts(source: Database, target: Database, doc_ids: list[str]) -> None:
    names = [name for found in new_texts.staged_fields(target) for name in found.names]
    fields.save(target, [Field("document", name, True, True) for name in names])
    new_texts.take(target, new_meaning=new_texts.compare(target, keeps_fields=False))
    # Few documents have ever changed, and the others have no revisions to adopt or give up.
    earlier = revisions.of_documents(source)
    changed = {doc_id for doc_id, *_ in (*earlier, *revisions.of_documents(target))}
    numbers = documents.numbers(target, sorted(changed.intersection(doc_ids)))
    revisions.adopt(target, revisions.DOCUMENT, numbers, earlier)


def _take_topics(source: Database, target: Database, stored: list[StoredTopic]) -> dict[str, int]:
    """Return their numbers in `target`, by key."""
    known = {topic.key: topic.topic for topic in topics.every(target)}
    known |= topics.create(target, [t.key for t in stored if t.key not in known])
    numbers = {t.key: known[t.key] for t in stored}
    names = {name for topic in stored for name in topic.statement.fields}
    fields.save(target, [Field("topic", name, True, True) for name in sorted(names)])
    topics.state(target, {numbers[t.key]: t.statement for t in stored})
    topics.rename(target, {numbers[t.key]: t.query_id for t in stored})
    revisions.adopt(target, revisions.TOPIC, numbers, revisions.of_topics(source))
    return numbers


def _say_what_was_packed(
    package: Database, index: ItemIndex, items: Ints, name: str, path: Path, monitor: Monitor
) -> None:
    monitor.notice(
        tr(
            "Packed {items:# item|# items} of {topics:# topic|# topics} for {name} in {file}.",
            items=len(items),
            topics=len(np.unique(index.topic[items])),
            name=name,
            file=path,
        )
    )
    if n := int((~index.heads[items]).sum()):
        monitor.notice(copies_sentence(n))
    shown_fields.say_which_are_shown(package, monitor, "topic")
    shown_fields.say_which_are_shown(package, monitor, "document")


def _nothing_to_pack(db: Database, assessor: str) -> AssessorError:
    if people.is_set_aside(db, people.find(db, assessor)):
        return set_aside_error(assessor)
    team = [person.name for person in team_of(db)]
    if team and name_key(assessor) not in map(name_key, team):
        return AssessorError(
            tr("{name} is not on the team.", name=assessor),
            choose_one_of(team),
        )
    return AssessorError(
        tr("There is nothing for {name} to judge.", name=assessor),
        tr("Pool the runs and add the documents' texts first."),
    )
