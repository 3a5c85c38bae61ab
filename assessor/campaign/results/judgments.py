"""People's work as tables: current judgments, marked passages, and the whole log."""

from operator import itemgetter

import numpy as np
import pandas as pd

from assessor.campaign.labels.current import CurrentJudgments, Standing, current_judgments
from assessor.campaign.labels.final import final_grades
from assessor.campaign.results.frames import (
    as_table,
    entries_frame,
    items_frame,
    labelled,
    utc_times,
)
from assessor.campaign.results.selection import Where, in_topics
from assessor.model import Entry, Kind, Table
from assessor.store import log
from assessor.store.arrays import Ints
from assessor.store.database import Database, from_one_snapshot

_JUDGMENTS = (
    *("assessor", "query_id", "doc_id", "relevance", "state", "note", "seconds", "time"),
    *("copies", "ruling", "blind"),
)
_HISTORY = (
    *("assessor", "query_id", "doc_id", "relevance", "kind", "detail", "seconds", "time"),
    *("current", "imported", "text_hash", "id", "replaces", "saw", "undoes", "rule"),
    *("topic_hash", "not_counted", "blind"),
)
_PASSAGES = "query_id", "doc_id", "offset", "length", "relevance", "assessor"
_ENTRIES_AT_ONCE = 50_000  # as objects, an entry takes many times the memory of its row


@from_one_snapshot
def judgments(db: Database, where: Where, *, states: bool = False) -> Table:
    """Each person's current grades, under the id that was shown; with `states`, all they said."""
    current = current_judgments(db)
    standing = current.verdicts if states else current.grades
    notes = _notes(db, current)
    frame = _one_row_for_each_entry(current, standing)
    if states:
        frame = pd.concat([frame, _lone_notes(current, notes)])
    frame["blind"] = ~current.entries.not_blind[frame.index.to_numpy()]
    frame = _with_ids(current, frame, where).join(notes["note"], on=["group", "person"])
    frame = frame.sort_values(["alphabet", "order", "grade"])
    final = final_grades(current)
    ruled = np.where(final.ruled, final.grade, np.nan)[frame["item"].to_numpy()]
    frame = frame.assign(
        relevance=frame["grade"].astype("Int64").where(frame["kind"] == Kind.GRADE.value),
        state=frame["kind"],
        note=frame["note"].fillna(""),
        time=utc_times(frame["at"]),
        copies=frame["copies"].fillna(""),
        ruling=pd.array(ruled, dtype="Int64"),
    )
    return as_table(frame, _JUDGMENTS)


def _with_ids(current: CurrentJudgments, frame: pd.DataFrame, where: Where) -> pd.DataFrame:
    """The rows of the wanted topics, with their items' ids and `order` in an export."""
    index = current.index
    wanted = index.mask(frame["item"].to_numpy()) & in_topics(index, where)
    items = items_frame(index, np.flatnonzero(wanted))
    return frame.join(items.assign(order=range(len(items))), on="item", how="inner")


def _one_row_for_each_entry(current: CurrentJudgments, standing: Standing) -> pd.DataFrame:
    """An entry that stands for several copies is listed under one id, with the others beside it."""
    held = pd.DataFrame({"row": standing.row, "item": standing.item})
    held["is_copy"] = standing.item != current.entries.item[standing.row]
    held = held.sort_values("is_copy", kind="stable")
    is_further = held.duplicated("row")
    first, further = held[~is_further], held[is_further]
    doc_ids = pd.Series(
        current.index.doc_ids_of(further["item"].to_numpy()), further["row"], object
    )
    copies = doc_ids.sort_values().groupby("row").agg(" ".join)
    frame = entries_frame(current, first["row"].to_numpy())
    return frame.assign(item=first["item"].to_numpy(), copies=copies)


def _notes(db: Database, current: CurrentJudgments) -> pd.DataFrame:
    """Notes and reasons as one `note`, by group of copies and person, with one of their rows."""
    rows = current.rows_of(Kind.NOTE, Kind.CANNOT)
    frame = entries_frame(current, rows).reset_index()
    frame["group"] = current.index.group[frame["item"].to_numpy()]
    frame["note"] = pd.Series(
        [e.note or e.reason for e in _entries(db, current, rows)], dtype=object
    )
    frame = frame[frame["note"] != ""].drop_duplicates(["group", "person", "note"])
    by_owner = frame.sort_values("note").groupby(["group", "person"])
    return by_owner.agg(note=("note", "\n".join), row=("row", "max"))


def _lone_notes(current: CurrentJudgments, notes: pd.DataFrame) -> pd.DataFrame:
    """A row for each note on an item that its writer has given no verdict."""
    verdicts = current.verdicts
    judged = pd.MultiIndex.from_arrays([current.index.group[verdicts.item], verdicts.person])
    rows = notes["row"][~notes.index.isin(judged)].to_numpy("int64")
    return entries_frame(current, rows[current.index.pooled[current.entries.item[rows]]])


@from_one_snapshot
def history(db: Database, where: Where) -> Table:
    """Every entry, oldest first. `not_counted` says what, other than a later one, ended it."""
    current = current_judgments(db)
    rows = np.flatnonzero(in_topics(current.index, where)[current.entries.item])
    parts = np.array_split(rows, len(rows) // _ENTRIES_AT_ONCE + 1)
    lines = [line for part in parts for line in _history_of(db, current, part).rows]
    ids = np.array([*map(itemgetter(_HISTORY.index("id")), lines)], np.bytes_)
    return Table(_HISTORY, [lines[n] for n in np.lexsort((ids, current.entries.at[rows]))])


def _history_of(db: Database, current: CurrentJudgments, rows: Ints) -> Table:
    frame = pd.DataFrame(_entries(db, current, rows), columns=list(Entry._fields))
    counted = current.log
    reasons = {
        "withdrawn": counted.withdrawn,
        "set aside": counted.set_aside,
        "undone": counted.undone,
        "outdated": counted.outdated | counted.spent,
        "lapsed": current.lapsed,
    }

    def hexadecimal(revision: int) -> str:
        return revision.to_bytes(8, signed=True).hex() if revision else ""

    def listed(ids: tuple[bytes, ...]) -> str:
        return " ".join(sorted(map(bytes.hex, ids)))

    topic = current.index.topic[current.entries.item[rows]]
    spans = frame[["passage_offset", "passage_length"]].dropna().astype(int).astype(str)
    words = frame["note"].astype(str) + frame["reason"].astype(str)
    frame = frame.assign(
        query_id=labelled(topic, list(current.index.query_ids)),
        relevance=frame["grade"].astype("Int64"),
        kind=frame["kind"].map(lambda kind: kind.value if isinstance(kind, Kind) else kind),
        detail=(spans["passage_offset"] + " " + spans["passage_length"])
        .reindex(frame.index)
        .fillna(words),
        seconds=(frame["active_ms"] / 1000).where(frame["active_ms"] > 0),
        time=utc_times(frame["at"]),
        current=current.stands[rows],
        imported=current.entries.imported[rows],
        blind=~current.entries.not_blind[rows],
        text_hash=frame["doc_revision"].map(hexadecimal),
        topic_hash=frame["topic_revision"].map(hexadecimal),
        id=frame["id"].map(bytes.hex),
        rule=frame["rule"].fillna(""),
        not_counted=np.select([mask[rows] for mask in reasons.values()], list(reasons), ""),
        **{name: frame[name].map(listed) for name in log.RELATIONS},
    )
    return as_table(frame, _HISTORY)


@from_one_snapshot
def passages(db: Database, where: Where) -> Table:
    """Each marked passage with its assessor's grade, for every copy of its document."""
    current = current_judgments(db)
    rows = current.rows_of(Kind.PASSAGE)
    if not len(rows):
        return Table(_PASSAGES, [])
    marked = [entry.passage for entry in _entries(db, current, rows)]
    spans = pd.DataFrame(marked, index=pd.Index(rows, name="row"), columns=["offset", "length"])
    row, item = current.held_for(rows)
    frame = entries_frame(current, row).assign(item=item)[current.index.pooled[item]].join(spans)
    given = current.grades.where(
        current.index.mask(item)[current.grades.item] & ~current.grades.torn
    )
    grades = pd.DataFrame({"item": given.item, "person": given.person, "relevance": given.grade})
    frame = frame.merge(grades.astype({"relevance": "Int64"}), how="left", on=["item", "person"])
    frame = _with_ids(current, frame, where).sort_values(["order", "offset", "length", "assessor"])
    return as_table(frame.drop_duplicates(list(_PASSAGES)), _PASSAGES)


def _entries(db: Database, current: CurrentJudgments, rows: Ints) -> list[Entry]:
    """For rows in rising order."""
    return list(log.at(db, current.entries.seq[rows].tolist()).values())
