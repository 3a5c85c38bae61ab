"""How far a campaign is, as a table by topic and a table by assessor."""

import numpy as np
import pandas as pd

from assessor.campaign.judging.share import timed_rows
from assessor.campaign.results.frames import as_table
from assessor.campaign.results.overview import Overview
from assessor.campaign.team.haste import plausible_rows
from assessor.campaign.times import local_text, utc_text
from assessor.i18n import tr
from assessor.model import Kind, Table
from assessor.store.arrays import KIND_CODES, Ints, Mask
from assessor.store.people import Person

BY_TOPIC = (
    *("query_id", "title", "assessor", "items", "judged", "left", "relevant"),
    *(
        "open_disagreements",
        "without_text",
        "seconds_each",
        "hours_left",
        "note",
        "outdated_grades",
    ),
)
BY_ASSESSOR = (
    *("assessor", "topics", "assigned", "judged", "left", "later", "cannot_judge"),
    *("seconds_each", "hours_left", "note"),
)
_VERDICTS = {"judged": Kind.GRADE, "later": Kind.LATER, "cannot_judge": Kind.CANNOT}


def by_topic(
    overview: Overview, columns: tuple[str, ...] = BY_TOPIC, *, copies_once: bool = False
) -> Table:
    """`columns` may also name `pinned`, `is_excluded`, `relevant_least` and `relevant_most`.

    `left` and `open_disagreements` always count copies once, and the others with `copies_once`.
    """
    current, index = overview.current, overview.index
    states: dict[str, Mask | Ints] = {
        "items": index.pooled,
        "judged": overview.graded,
        "left": overview.left,
        "relevant": overview.relevant,
        "relevant_least": overview.surely_relevant,
        "relevant_most": overview.maybe_relevant,
        "open_disagreements": current.once_each(overview.final.open),
        "without_text": overview.without_text,
        "outdated_grades": overview.outdated,
    }
    counts = pd.DataFrame({name: index.by_topic(items) for name, items in states.items()})
    if copies_once:
        answered = index.mask(current.once_each(index.mask(current.answers.item)))
        for name in ("judged", "relevant", "relevant_least", "relevant_most"):
            counts[name] = index.by_topic(states[name] & answered)
        out_of_reach = index.pooled & ~index.judgeable & ~answered
        counts["items"] = counts["left"] + index.by_topic(answered) + index.by_topic(out_of_reach)
    frame = _topics(overview).join(counts)
    frame["seconds_each"] = _mean_seconds(overview, timed_rows(current))
    pace = _mean_seconds(overview, plausible_rows(current)).reindex(frame.index)
    pace = pace.fillna(overview.pace or np.nan)
    frame["hours_left"] = (frame["left"] * pace / 3600).where(frame["left"] > 0, 0.0)
    return as_table(frame[frame["is_stated"] | (frame["items"] > 0)], columns)


def _mean_seconds(overview: Overview, rows: Ints) -> "pd.Series[float]":
    """What these grades took, by topic."""
    entries = overview.current.entries
    seconds = pd.Series(entries.active_ms[rows] / 1000)
    return seconds.groupby(overview.index.topic[entries.item[rows]]).mean()


def _topics(overview: Overview) -> pd.DataFrame:
    flags, rows = overview.topic_flags(), []
    for place, topic in enumerate(overview.index.topics):
        note = "; ".join(note for note, flagged in flags.items() if flagged[place])
        if topic.excluded is not None:
            note = tr("Excluded: {reason}", reason=topic.excluded)
        title = topic.statement.title or topic.statement.description
        owner = overview.current.names.get(topic.owner or 0, "")
        rows.append(
            (
                topic.query_id,
                title,
                owner,
                note,
                topic.pinned,
                topic.excluded is not None,
                topic.position is not None,
            )
        )
    columns = ["query_id", "title", "assessor", "note", "pinned", "is_excluded", "is_stated"]
    return pd.DataFrame(rows, columns=columns).astype({"is_stated": bool})


def by_assessor(overview: Overview, columns: tuple[str, ...] = BY_ASSESSOR) -> Table:
    """`columns` may also name `capacity`."""
    verdicts, topic = overview.current.verdicts, overview.index.topic
    verdicts = verdicts.where(~verdicts.torn)  # those are to be given anew
    said = pd.DataFrame(
        {"person": verdicts.person, "kind": verdicts.kind, "topic": topic[verdicts.item]},
        index=verdicts.row,
    )
    said = said[~said.index.duplicated()]  # one entry stands for all of a document's copies
    persons = [person.person for person in overview.assessors]
    counts = said.value_counts(["person", "kind"]).unstack(fill_value=0)
    counts = counts.reindex(
        index=persons, columns=[KIND_CODES[k] for k in _VERDICTS.values()], fill_value=0
    )
    shares = pd.DataFrame(
        [
            (np.count_nonzero(overview.index.by_topic(s.item)), len(s.item), (~s.done).sum())
            for s in overview.shares.values()
        ],
        index=list(overview.shares),
        columns=["topics", "assigned", "left"],
        dtype="Int64",
    )
    frame = _assessors(overview).join([counts.set_axis(list(_VERDICTS), axis=1), shares])
    begun = said.groupby("person")["topic"].nunique()
    frame["topics"] = frame["topics"].fillna(begun).fillna(0)
    return as_table(frame.astype(dict.fromkeys(_VERDICTS, int)), columns)


def _assessors(overview: Overview) -> pd.DataFrame:
    rows = {
        p.person: (
            p.name,
            p.capacity,
            overview.pace_of(p.person),
            overview.hours_left_for(p.person),
            _note_on(p, overview),
        )
        for p in overview.assessors
    }
    columns = ["assessor", "capacity", "seconds_each", "hours_left", "note"]
    return pd.DataFrame(list(rows.values()), index=list(rows), columns=columns)


def _note_on(person: Person, overview: Overview) -> str:
    if person.set_aside_since:
        since = local_text(utc_text(person.set_aside_since))
        return tr("Set aside from {time}", time=since)
    if person.set_aside_since is not None:
        return tr("Set aside")
    return tr("Implausibly fast") if len(overview.hasty(person.person)) else ""
