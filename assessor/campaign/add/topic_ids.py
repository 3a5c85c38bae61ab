"""Which of a project's topics a file's ids mean, when they may be spelled differently."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from assessor.formats.questions import MatchQuestion
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor
from assessor.store import topics
from assessor.store.database import Database
from assessor.store.topics import SPELLINGS, Spelling, StoredTopic

Match = Literal["id", "position"] | None
Found = dict[str, StoredTopic]


def topics_for(
    db: Database, ids: Sequence[str], spelling: Spelling, match: Match, file: str, monitor: Monitor
) -> dict[str, int]:
    """The topic of each id, made if need be. Ids that do not clearly correspond are refused."""
    known = topics.every(db)
    if match == "position":
        found = _by_position(ids, spelling, known, file)
    else:
        found = _by_spelling(ids, spelling, known)
        known = [topic for topic in known if _is_present(topic, found)]
        aliases = _by_number(ids, spelling, known, found)
        if match is None:
            _refuse_doubt(ids, spelling, known, found, aliases, file)
        found |= aliases
    respelled = [
        f"{id_} = {topic.query_id}"
        for id_, topic in found.items()
        if id_ != topic.query_id and topic.spellings.get(spelling) != id_
    ]
    if respelled:
        monitor.notice(
            tr(
                "Topic ids that are spelled differently were matched: {pairs}.",
                pairs=some(respelled, 3),
            )
        )
    made = topics.create(db, (id_ for id_ in ids if id_ not in found))
    numbers = {id_: made.get(id_) or found[id_].topic for id_ in ids}
    topics.spell(db, spelling, numbers)
    if len(found) < len(ids) or respelled:
        refuse_clashes(db, file)
    return numbers


def _is_present(topic: StoredTopic, found: Found) -> bool:
    """A topic that only a removed file had lives on by its key, and raises no doubts."""
    return bool(topic.spellings) or found.get(topic.key) is topic


def _by_spelling(ids: Sequence[str], spelling: Spelling, known: Sequence[StoredTopic]) -> Found:
    """After a match by position one id can mean two topics, so a file follows one numbering."""
    numberings = [
        {t.spellings[kind]: t for t in known if kind in t.spellings}
        for kind in (spelling, *SPELLINGS)
    ]
    numberings.append({topic.key: topic for topic in known if not topic.spellings})
    found: Found = {}
    taken = set()
    for numbering in sorted(numberings, key=lambda n: -sum(id_ in n for id_ in ids)):
        for id_ in ids:
            if id_ not in found and id_ in numbering and numbering[id_].topic not in taken:
                found[id_] = numbering[id_]
                taken.add(numbering[id_].topic)
    return found


def parts_of(query_id: str) -> tuple[str, int | None]:
    """`MB001` is the prefix `mb` and the number 1. A spreadsheet may have made that `1.0`."""
    parts = re.fullmatch(r"(\D*)(\d{1,18})(\.0)?", query_id)
    return (parts[1].casefold(), int(parts[2])) if parts else (query_id, None)


def numbers_of(ids: Iterable[str]) -> list[int]:
    return [number for _, number in map(parts_of, ids) if number is not None]


def _by_number(
    ids: Sequence[str], spelling: Spelling, known: Sequence[StoredTopic], found: Found
) -> Found:
    """Pair ids that have one number, which nothing else on either side has."""
    if spelling == "statement_id":  # two statements under two ids are two topics
        known = [topic for topic in known if topic.position is None]
    taken = {topic.topic for topic in found.values()}
    ours, theirs = Counter(numbers_of(t.query_id for t in known)), Counter(numbers_of(ids))
    free = {parts_of(topic.query_id)[1]: topic for topic in known if topic.topic not in taken}
    aliases = {}
    for id_ in ids:
        prefix, number = parts_of(id_)
        if id_ in found or number is None or number not in free:
            continue
        prefixes = {parts_of(other)[0] for other in free[number].spellings.values()}
        if ours[number] == theirs[number] == 1 and (not prefix or prefixes <= {"", prefix}):
            aliases[id_] = free[number]
    return aliases


def _refuse_doubt(
    ids: Sequence[str],
    spelling: Spelling,
    known: Sequence[StoredTopic],
    found: Found,
    aliases: Found,
    file: str,
) -> None:
    stating = spelling == "statement_id"
    stated = [topic for topic in known if topic.position is not None]
    others = [t for t in known if t.position is None] if stating else stated or list(known)
    taken = {topic.topic for topic in (found | aliases).values()}
    strangers = [id_ for id_ in ids if id_ not in found and id_ not in aliases]
    unmet = [topic.query_id for topic in others if topic.topic not in taken]
    if not strangers or not unmet:
        return
    ours = [topic.query_id for topic in others]
    looks_counted = _counts(ours, ids) if stating else bool(stated) and _counts(ids, ours)
    # Mostly it is the statements that are counted. Any other case needs more than one odd id.
    if len(strangers) > 1 and (len(ids) == len(ours) or not (stating or stated)):
        looks_counted = _counts(ids, ours) or _counts(ours, ids)
    nothing_shared = not taken and stating != bool(stated)
    guessed = any(parts_of(id_)[0] != parts_of(topic.query_id)[0] for id_, topic in aliases.items())
    if (looks_counted and taken) or nothing_shared or guessed:
        raise MatchQuestion(
            tr(
                "The topic ids do not clearly correspond. Only this file has {theirs}; only the "
                "project has {ours}.",
                theirs=some(strangers, 3),
                ours=some(unmet, 3),
            ),
            tr(
                "If topics are numbered by their place in the topic file, match by position "
                "(--match position). If the ids are right as they are, match by id (--match id)."
            ),
            file=file,
        )


def _counts(counting: Sequence[str], listing: Sequence[str]) -> bool:
    """As in Cranfield: one side counts the other's topics from 1, whatever their numbers are."""
    counted, listed = numbers_of(counting), numbers_of(listing)
    return bool(listed and counted) and max(counted) <= len(listed) < max(listed)


def _by_position(
    ids: Sequence[str], spelling: Spelling, known: Sequence[StoredTopic], file: str
) -> Found:
    if spelling == "statement_id":
        numbered = {parts_of(topic.query_id)[1]: topic for topic in known}
        return {id_: numbered[place] for place, id_ in enumerate(ids, 1) if place in numbered}
    stated = sorted((t for t in known if t.position is not None), key=lambda t: t.position or 0)
    places = [parts_of(id_)[1] or 0 for id_ in ids]
    uses = Counter(places)
    for id_, place in zip(ids, places, strict=True):
        if not 1 <= place <= len(stated) or uses[place] > 1:
            raise AssessorError(
                tr(
                    "{id} is not the position of one of the project's {n:# topic|# topics}.",
                    id=id_,
                    n=len(stated),
                ),
                tr("Add the whole topic file first, or match by id."),
                file=file,
            )
    return {id_: stated[place - 1] for id_, place in zip(ids, places, strict=True)}


def refuse_clashes(db: Database, file: str) -> None:
    shown = Counter(topic.query_id for topic in topics.every(db))
    if twice := [query_id for query_id, count in shown.items() if count > 1]:
        raise AssessorError(
            tr("Two topics would have the id {ids}.", ids=some(twice)),
            tr("Number the topics in this file as in the project's runs and qrels."),
            file=file,
        )
