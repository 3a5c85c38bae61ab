"""Add topics from files or a query log, or write one by hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from assessor.campaign import fields, rewording
from assessor.campaign.add.topic_ids import Match, numbers_of, parts_of, topics_for
from assessor.campaign.rewording import EarlierGrades
from assessor.formats.memory import Source
from assessor.formats.options import ReadOptions
from assessor.formats.queries import id_from_text
from assessor.formats.questions import ReplaceQuestion
from assessor.formats.topics import read_query_log, read_topics
from assessor.i18n import some, tr
from assessor.model import AssessorError, Monitor, Topic, name_key
from assessor.store import fields as stored_fields
from assessor.store import revisions, settings, topics
from assessor.store.database import Database
from assessor.store.topics import StoredTopic


def add_topics(
    db: Database,
    sources: Sequence[Source],
    options: ReadOptions,
    monitor: Monitor,
    *,
    match: Match = None,
    replace: bool = False,
    grades: EarlierGrades = None,
) -> None:
    read = [(str(source), read_topics(source, options, monitor)) for source in sources]
    with db.writing():
        for source, statements in read:
            store_topics(
                db, statements, source, monitor, match=match, replace=replace, grades=grades
            )


def sample_topics(
    db: Database,
    sources: Sequence[Source],
    n: int,
    seed: int | None,
    options: ReadOptions,
    monitor: Monitor,
) -> None:
    """Draw topics from query logs by frequency."""
    from assessor.pooling.query_log import sample_queries

    counts = sum((read_query_log(source, options, monitor) for source in sources), Counter[str]())
    seed = settings.read(db).seed if seed is None else seed
    drawn = [
        Topic("", query, fields={"frequency": str(frequency)})
        for query, frequency in sample_queries(counts, n, seed)
    ]
    monitor.notice(
        tr(
            "Drew {n:,} of {all:# different query|# different queries}, with the seed {seed}.",
            n=len(drawn),
            all=len(counts),
            seed=seed,
        )
    )
    with db.writing():
        known = ids_by_title(db)
        fresh = [topic for topic in drawn if name_key(topic.title) not in known]
        numbered = [replace(t, query_id=id_) for t, id_ in zip(fresh, free_ids(db), strict=False)]
        store_topics(db, numbered, str(sources[0]), monitor, match="id")


def write_topic(
    db: Database, statement: Topic, monitor: Monitor, *, is_new: bool, grades: EarlierGrades = None
) -> None:
    """Save a topic that the lead has typed or reworded."""
    if not statement.query_id or len(statement.query_id.split()) != 1:
        raise AssessorError(
            tr("A topic needs an id without blanks."), tr("Use a number, such as 1.")
        )
    if not (statement.title or statement.description or statement.narrative).strip():
        raise AssessorError(tr("The topic is empty."), tr("Write a title."))
    with db.writing():
        shown = {topic.query_id: topic for topic in topics.every(db)}
        known = shown.get(statement.query_id)
        if is_new and known and known.position is not None:
            raise AssessorError(
                tr("There is a topic {id} already.", id=statement.query_id),
                tr("Choose another id."),
            )
        if known:
            _state(db, {known.topic: statement}, "", monitor, grades)
        else:
            store_topics(db, [statement], "", Monitor(), match="id")


def earlier_wordings(db: Database, query_id: str) -> list[Topic]:
    """What a topic said before it was reworded, the latest first, each once."""
    topic = next((t for t in topics.every(db) if t.query_id == query_id), None)
    earlier = topics.earlier_wordings(db, topic.topic) if topic else []
    by_words = {_words(wording): wording for wording in reversed(earlier)}
    return [
        w for words, w in reversed(by_words.items()) if topic and words != _words(topic.statement)
    ]


def store_topics(
    db: Database,
    statements: Sequence[Topic],
    source: str,
    monitor: Monitor,
    *,
    match: Match,
    replace: bool = False,
    grades: EarlierGrades = None,
) -> None:
    statements = _padded_as_known(db, _matched_by_text(db, statements))
    ids = [statement.query_id for statement in statements]
    numbers = topics_for(db, ids, "statement_id", match, source, monitor)
    stored = {t.topic: t.statement for t in topics.every(db) if t.position is not None}
    changes, differing = {}, []
    for statement in statements:
        old = stored.get(numbers[statement.query_id], Topic(""))
        new = _joined(old, statement)
        if _wording(new) != _wording(_joined(statement, old)):
            differing.append(statement.query_id)
        changes[numbers[statement.query_id]] = new
    if differing and not replace:
        raise ReplaceQuestion(
            tr("The project has another wording of these topics: {ids}.", ids=some(differing)),
            tr("To take this file's wording, choose to replace (--replace)."),
            file=source,
        )
    names = list(dict.fromkeys(name for statement in statements for name in statement.fields))
    fields.learn(db, "topic", names)
    _state(db, changes, source, monitor, grades)
    new_count = sum(number not in stored for number in numbers.values())
    monitor.routine(tr("Read {n:# topic|# topics}; {new:,} new.", n=len(statements), new=new_count))
    fields.say_which_are_shown(db, monitor, "topic", names)


def _state(
    db: Database, changes: dict[int, Topic], source: str, monitor: Monitor, grades: EarlierGrades
) -> None:
    """Store wordings, unless somebody has seen another and the lead has not said what follows."""
    hidden = stored_fields.hidden(db, "topic")
    reworded, completed, steps = {}, {}, {}
    for old in topics.every(db):
        new = changes.get(old.topic)
        if new and old.revision not in (0, topics.revision_of(new, hidden)):
            steps[old.topic] = old.revision, topics.revision_of(new, hidden)
            if _contradicts(new, old.statement, hidden):
                reworded[old.topic] = old.query_id
            elif grades or _words(_wording(new)) != _words(_wording(old.statement)):
                completed[old.topic] = old.query_id
    if not reworded and not completed:
        topics.state(db, changes)
        if grades and not steps:
            rewording.say_that_nothing_changed(monitor)
        return
    changed, returning = reworded | completed, revisions.returning(db, revisions.TOPIC, steps)
    if grades is None:
        # Labels were made elsewhere, so a narrative that arrives later takes nothing from them.
        seen = reworded.keys() & rewording.topics_in_use(db)
        seen |= completed.keys() & rewording.topics_in_use(db, on_a_screen=True)
        if seen:
            ids = [id_ for topic, id_ in changed.items() if topic in seen]
            raise rewording.topics_need_a_choice(ids, source, takes_back=seen <= returning)
    new_meaning = {"keep": {}, "rejudge": changed, None: reworded}[grades]
    graded = rewording.graded_items(db)
    topics.state(db, changes, new_meaning)
    monitor.notice(tr("Reworded {n:# topic|# topics}.", n=len(changed)))
    rewording.say_what_it_did(db, graded, monitor)
    if returning and grades == "keep":
        rewording.say_that_meanings_were_united([changed[t] for t in sorted(returning)], monitor)


def _contradicts(new: Topic, old: Topic, hidden: set[str]) -> bool:
    """Whether anything that an assessor saw is gone or different. What is only added is not."""
    words = zip(_words(_wording(old)), _words(_wording(new)), strict=True)
    shown = stored_fields.without(hidden, old.fields).items()
    return any(a and a != b for a, b in [*words, *((v, new.fields.get(n)) for n, v in shown)])


def _words(topic: Topic) -> tuple[str, str, str]:
    return topic.title, topic.description, topic.narrative


def _matched_by_text(db: Database, statements: Sequence[Topic]) -> list[Topic]:
    """A query without an id and a topic with its text are one, whichever came first."""
    known = {topic.query_id: topic for topic in topics.every(db)}
    by_title = {
        name_key(topic.statement.title): topic.spellings.get("statement_id", topic.query_id)
        for topic in known.values()
    }
    matched = []
    for statement in statements:
        made_up, query_id = id_from_text(statement.title), statement.query_id
        is_known_by_text = made_up in known and known[made_up].position is not None
        if is_known_by_text and query_id in known and known[query_id].position is None:
            _make_one(db, known.pop(query_id), known[made_up])
        if query_id == made_up and (own := by_title.get(name_key(statement.title))):
            statement = replace(statement, query_id=own, title="")
        elif made_up in known and query_id not in known:
            topics.rename(db, {known.pop(made_up).topic: query_id})
        elif id_from_text(query_id) in known and query_id not in known:
            # What another file had under the heading "query" was this topic's id.
            topics.rename(db, {known.pop(id_from_text(query_id)).topic: query_id})
        matched.append(statement)
    return matched


def _make_one(db: Database, by_id: StoredTopic, by_text: StoredTopic) -> None:
    """One file had named the topic by its id and another by its text."""
    from assessor.campaign.add.respelling import hand_over_results

    if not hand_over_results(db, by_id.topic, by_text.topic):
        raise AssessorError(
            tr(
                "Topic {id} is in the project twice, since some files named it by its id and "
                "others by its text, “{title}”.",
                id=by_id.query_id,
                title=by_text.statement.title,
            ),
            tr("In a new project like this one, add the topics first, and then those files."),
        )


def _padded_as_known(db: Database, statements: Sequence[Topic]) -> list[Topic]:
    """A second file's `51` is the topic `051`, unless the two have different titles."""
    stated = {t.spellings.get("statement_id", ""): t.statement.title for t in topics.every(db)}
    spelled = {parts_of(query_id): query_id for query_id in stated}
    taken = {statement.query_id for statement in statements}
    matched = []
    for statement in statements:
        own = spelled.get(parts_of(statement.query_id))
        if own and own not in taken and statement.query_id not in stated:
            titles = {name_key(statement.title), name_key(stated[own])} - {""}
            if len(titles) < 2:
                taken.add(own)
                statement = replace(statement, query_id=own)
        matched.append(statement)
    return matched


def ids_by_title(db: Database) -> dict[str, str]:
    stated = (topic for topic in topics.every(db) if topic.statement.title)
    return {name_key(topic.statement.title): topic.query_id for topic in stated}


def free_ids(db: Database) -> Iterator[str]:
    """Numbers above those that the project's topics have."""
    used = [id_ for topic in topics.every(db) for id_ in (topic.key, *topic.spellings.values())]
    return map(str, count(max(numbers_of(used), default=0) + 1))


def _wording(topic: Topic) -> Topic:
    return replace(topic, title=name_key(topic.title))


def _joined(old: Topic, new: Topic) -> Topic:
    """One file may bring the titles and another the narratives."""
    return Topic(
        "",
        new.title or old.title,
        new.description or old.description,
        new.narrative or old.narrative,
        {**old.fields, **new.fields},
    )
