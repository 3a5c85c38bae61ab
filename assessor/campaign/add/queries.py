"""The topics of a run, a pool or labels, where the file may name them by their queries' texts."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assessor.campaign.add.topic_ids import Match, parts_of, topics_for
from assessor.formats.queries import id_from_text
from assessor.formats.questions import MatchQuestion
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor, Query, Topic, name_key
from assessor.store import topics
from assessor.store.database import Database
from assessor.store.topics import Spelling, StoredTopic
from assessor.text.tokens import tokens


class FileTopics(NamedTuple):
    """`spelled` are those that were found by their ids. A text is no spelling of an id."""

    topic_of: dict[str, int]
    spelled: dict[str, int]


def topics_named(
    db: Database,
    ids: Sequence[str],
    queries: Mapping[str, Query],
    spelling: Spelling,
    match: Match,
    file: str,
    monitor: Monitor,
) -> FileTopics:
    """The topic of each id, made if need be. One without a wording gets the query as its title."""
    ids = list(dict.fromkeys([*ids, *queries]))
    # If the lead has said how ids correspond, a text beside an id does not overrule it.
    naming = {id_: query for id_, query in queries.items() if not (match and query.has_id)}
    by_text = _found_by_text(db, ids, naming, file, monitor)
    rest = [id_ for id_ in ids if id_ not in by_text]
    # An id with a text is checked against its topic's words, which says more than its number.
    by_id: Match = match or ("id" if all(id_ in queries for id_ in rest) else None)
    spelled = topics_for(db, rest, spelling, by_id, file, monitor) if rest else {}
    topic_of = by_text | spelled
    if queries:
        _refuse_twice(topic_of, file)
        stored = {topic.topic: topic for topic in topics.every(db)}
        for id_ in filter(naming.__contains__, spelled):
            _refuse_other_words(id_, naming[id_].text, stored[spelled[id_]], file)
        unworded = [id_ for id_ in queries if stored[topic_of[id_]].position is None]
        topics.state(db, {topic_of[id_]: Topic("", queries[id_].text) for id_ in unworded})
        if unworded:
            monitor.notice(
                tr(
                    "{n:# topic has|# topics have} a title from the file's queries.",
                    n=len(unworded),
                )
            )
    return FileTopics(topic_of, spelled)


def _found_by_text(
    db: Database, ids: Sequence[str], queries: Mapping[str, Query], file: str, monitor: Monitor
) -> dict[str, int]:
    """The ids that their texts settle. The others are left to be matched as ids."""
    known = {topic.query_id: topic for topic in topics.every(db)}
    by_title = defaultdict(list)
    for topic in known.values():
        by_title[name_key(topic.statement.title)].append(topic)
    found, overruled = {}, []
    for id_ in ids:
        # A word in a column of ids may be a query too.
        text, has_id = queries.get(id_, (id_, True))
        titled = by_title.get(name_key(text), [])
        if not has_id:
            found[id_] = _topic_of_text(db, text, titled, known.get(text), file)
        elif len(titled) != 1 or (id_ not in queries and (id_ in known or id_.isdecimal())):
            continue
        elif titled[0].query_id == id_from_text(text) and id_ not in known:
            topics.rename(db, {titled.pop().topic: id_})  # its made-up id gives way
        elif not _is_spelling_of(titled[0], id_):
            found[id_] = titled[0].topic
            overruled.append(f"{id_} = {titled[0].query_id}")
    if overruled:
        monitor.notice(
            tr("These topics were matched by their text: {pairs}.", pairs=some(overruled, 3))
        )
    return found


def _is_spelling_of(topic: StoredTopic, query_id: str) -> bool:
    """`7` is one of `007`."""
    return any(parts_of(own) == parts_of(query_id) for own in topic.spellings.values())


def _topic_of_text(
    db: Database, text: str, titled: list[StoredTopic], with_that_id: StoredTopic | None, file: str
) -> int:
    if len(titled) > 1:
        raise AssessorError(
            tr(
                "The topics {ids} all have the title “{title}”.",
                ids=some([topic.query_id for topic in titled]),
                title=text,
            ),
            tr("Give the file a column of topic ids, or change one of the titles."),
            file=file,
        )
    if titled:
        return titled[0].topic
    # One word may be an id. But among queries, 2024 is a year.
    if with_that_id and not (text.isdecimal() and with_that_id.statement.title):
        return with_that_id.topic
    made_up = id_from_text(text)
    return topics_for(db, [made_up], "statement_id", "id", file, Monitor())[made_up]


def _refuse_twice(topic_of: Mapping[str, int], file: str) -> None:
    uses = Counter(topic_of.values())
    if twice := [id_ for id_, topic in topic_of.items() if uses[topic] > 1]:
        raise MatchQuestion(
            tr("Several of the file's topics would be one in the project: {ids}.", ids=some(twice)),
            tr("If the ids are right as they are, match by id (--match id)."),
            file=file,
        )


def _refuse_other_words(query_id: str, text: str, topic: StoredTopic, file: str) -> None:
    """Other tools number their queries themselves. A query may be a part of its topic, or more."""
    statement = topic.statement
    asked, title = set(tokens(text)), set(tokens(statement.title))
    parts = statement.title, statement.description, statement.narrative, *statement.fields.values()
    if (
        topic.position is None
        or asked <= set(tokens(" ".join(parts)))
        or (title and title <= asked)
    ):
        return
    raise MatchQuestion(
        tr(
            "Topic {topic} is “{theirs}” in this file, and “{ours}” in the project.",
            topic=query_id,
            theirs=text,
            ours=statement.title or statement.description,
        ),
        tr(
            "If the ids are right as they are, match by id (--match id). To go by the texts alone, "
            "leave out the ids (--column query_id=none)."
        ),
        file=file,
    )
