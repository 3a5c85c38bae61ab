"""What one person has to judge, and how far they are."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assessor.campaign.labels.counting import as_joined
from assessor.campaign.labels.current import CurrentJudgments
from assessor.model import Kind
from assessor.store import arrays, assignments, people
from assessor.store.arrays import KIND_CODES, Ints, Mask
from assessor.store.database import Database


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
    verdict: Ints  # a row of `CurrentJudgments.entries`, or -1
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
    second_opinions: int = 0  # open items that others have graded, where nothing is assigned


def share_of(
    db: Database, current: CurrentJudgments, person: int | None, topic: int | None = None
) -> Share:
    index, entries = current.index, current.entries
    own = current.verdicts.where(current.verdicts.person == person)
    own = own.where(~own.torn)  # two different grades of one's own: judge it once more
    verdict = np.full(index.size, -1)
    verdict[own.item] = own.row
    later = index.mask(own.item[own.kind == KIND_CODES[Kind.LATER]])
    done = (verdict >= 0) & ~later

    turn = np.full(index.size, Turn.USUAL.value)
    mine = index.judgeable & (not people.is_set_aside(db, person))
    if assignments.exist(db):
        item, holder = arrays.assignments(db, topic)
        answered = index.mask(current.answers.item[current.answers.person == person])
        mine &= answered | index.with_copies(index.place(item[as_joined(db, holder) == person]))
        turn[index.with_copies(np.flatnonzero(index.items.calibration))] = Turn.CALIBRATION
    else:
        turn[current.grades.item[current.grades.person != person]] = Turn.JUDGED_BY_OTHERS

    # A group is shown under the id that the person has worked on. An imported label stands alone.
    alone = index.mask(own.item[entries.own_id_only[own.row]])
    unit = np.where(alone, index.size + np.arange(index.size), index.group)
    untouched = ~index.mask(entries.item[entries.person == person])
    items = np.flatnonzero(mine)
    items = items[np.lexsort((untouched[items], turn[items]))]
    items = items[np.unique(unit[items], return_index=True)[1]]
    return Share(items, verdict[items], turn[items], done[items], later[items])


def timed_rows(current: CurrentJudgments, person: int | None = None) -> Ints:
    """The current grades that were given in the window, oldest first."""
    entries, rows = current.entries, current.rows_of(Kind.GRADE)
    rows = rows[entries.active_ms[rows] > 0]
    return rows if person is None else rows[entries.person[rows] == person]


def active_seconds(current: CurrentJudgments, person: int | None = None) -> NDArray[np.float64]:
    return current.entries.active_ms[timed_rows(current, person)] / 1000
