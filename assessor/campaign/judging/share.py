"""What one person has to judge, and how far they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assessor.campaign.labels.catalog import Mask
from assessor.campaign.labels.tally import Tally, tally_of
from assessor.store import arrays, assignments, people
from assessor.store.arrays import KIND_CODES, Ints
from assessor.store.database import Database
from assessor.store.log import Kind

_RECENT = 200  # judgments that make a pace
_ENOUGH = 3


class Turn(IntEnum):
    """Which of a person's open items come first."""

    CALIBRATION = 0
    USUAL = 1
    JUDGED_BY_OTHERS = 2
    LATER = 3
    NEVER = 4


class Share(NamedTuple):
    """A row for each text that the person is to read: copies have one between them."""

    item: Ints
    verdict: Ints  # a row of the tally's entries, or -1
    turn: Ints
    done: Mask
    later: Mask


@dataclass(frozen=True, slots=True)
class Progress:
    topic: int
    query_id: str
    title: str
    total: int
    done: int
    turn: Turn  # of the first item that is open


def share_of(db: Database, tally: Tally, person: int | None, topic: int | None = None) -> Share:
    catalog, entries = tally.catalog, tally.entries
    own = tally.verdicts.where(tally.verdicts.person == person)
    own = own.where(~own.torn)  # two different grades of one's own: judge it once more
    verdict = np.full(catalog.size, -1)
    verdict[own.item] = own.row
    later = catalog.mask(own.item[own.kind == KIND_CODES[Kind.LATER]])
    done = (verdict >= 0) & ~later

    turn = np.full(catalog.size, Turn.USUAL.value)
    mine = catalog.judgeable.copy()
    if assignments.exist(db):
        item, holder = arrays.assignments(db, topic)
        answered = catalog.mask(tally.answers.item[tally.answers.person == person])
        mine &= answered | catalog.with_copies(catalog.place(item[holder == person]))
        turn[catalog.with_copies(np.flatnonzero(catalog.items.calibration))] = Turn.CALIBRATION
    else:
        turn[tally.grades.item[tally.grades.person != person]] = Turn.JUDGED_BY_OTHERS

    # A group is shown under the id that the person has worked on. An imported label stands alone.
    alone = catalog.mask(own.item[entries.imported[own.row] == 1])
    unit = np.where(alone, catalog.size + np.arange(catalog.size), catalog.group)
    untouched = ~catalog.mask(entries.item[entries.person == person])
    items = np.flatnonzero(mine)
    items = items[np.lexsort((untouched[items], turn[items]))]
    items = items[np.unique(unit[items], return_index=True)[1]]
    return Share(items, verdict[items], turn[items], done[items], later[items])


def workload(db: Database, assessor: str) -> dict[int, Progress]:
    """The person's progress on each of their topics."""
    tally = tally_of(db)
    catalog, share = tally.catalog, share_of(db, tally, people.find(db, assessor))
    total, done = catalog.by_topic(share.item), catalog.by_topic(share.item[share.done])
    turn = np.full(len(catalog.topics), Turn.NEVER.value)
    turns = np.select([share.done, share.later], [Turn.NEVER, Turn.LATER], share.turn)
    np.minimum.at(turn, catalog.topic[share.item], turns)
    return {
        t.topic: Progress(t.topic, t.query_id, t.statement.title, int(n), int(d), Turn(first))
        for t, n, d, first in zip(catalog.topics, total, done, turn, strict=True)
        if n
    }


def timed_rows(tally: Tally, person: int | None = None) -> Ints:
    """The current grades that were given in the window, oldest first."""
    entries, rows = tally.entries, tally.rows_of(Kind.GRADE)
    rows = rows[entries.active_ms[rows] > 0]
    return rows if person is None else rows[entries.person[rows] == person]


def active_seconds(tally: Tally, person: int | None = None) -> NDArray[np.float64]:
    return tally.entries.active_ms[timed_rows(tally, person)] / 1000


def pace(seconds: Sequence[float] | NDArray[np.float64]) -> float | None:
    """Seconds for each item of late, once there are enough to tell."""
    recent = np.asarray(seconds[-_RECENT:])
    return float(recent.mean()) if len(recent) >= _ENOUGH else None
