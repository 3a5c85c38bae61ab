"""Grades that were given too fast to have been read, and setting just those aside."""

import numpy as np

from assessor.campaign.judging.pace import hasty, pace
from assessor.campaign.judging.share import timed_rows
from assessor.campaign.labels.current import CurrentJudgments, current_judgments
from assessor.campaign.team.names import person_named
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.store import set_aside_grades
from assessor.store.arrays import Ints
from assessor.store.database import Database, from_one_snapshot


def hasty_rows(current: CurrentJudgments, person: int) -> Ints:
    """The entries in stretches of grades that took too little time on average."""
    rows = timed_rows(current, person)
    return rows[hasty(current.entries.active_ms[rows] / 1000)]


def plausible_rows(current: CurrentJudgments, person: int | None = None) -> Ints:
    """The grades to plan by. Those that are implausibly fast would make all work look cheap."""
    rows = timed_rows(current, person)
    givers, seconds = current.entries.person[rows], current.entries.active_ms[rows] / 1000
    is_hasty = np.zeros(len(rows), bool)
    for giver in np.unique(givers):
        is_hasty[givers == giver] = hasty(seconds[givers == giver])
    return rows[~is_hasty]


def plausible_pace(current: CurrentJudgments, person: int | None = None) -> float | None:
    return pace(current.entries.active_ms[plausible_rows(current, person)] / 1000)


@from_one_snapshot
def hasty_items(db: Database, name: str) -> Ints:
    current = current_judgments(db)
    return current.entries.item[hasty_rows(current, person_named(db, name))]


def set_fast_grades_aside(db: Database, name: str, monitor: Monitor) -> None:
    """The person stays on the team, their other grades count, and these items are asked again."""
    with db.writing():
        person, current = person_named(db, name), current_judgments(db)
        if not len(rows := hasty_rows(current, person)):
            raise AssessorError(tr("No grade of {name} is implausibly fast.", name=name))
        set_aside_grades.add(db, current.entries.seq[rows].tolist())
    monitor.notice(
        tr(
            "Set aside {n:# fast grade|# fast grades} of {name}. Those items are to be judged "
            "again.",
            n=len(rows),
            name=current.names[person],
        )
    )


def count_fast_grades_again(db: Database, name: str, monitor: Monitor) -> None:
    """Where the person has judged an item again since, the later grade stands."""
    with db.writing():
        if not set_aside_grades.clear(db, person_named(db, name)):
            raise AssessorError(tr("No fast grade of {name} is set aside.", name=name))
    monitor.notice(tr("The fast grades of {name} count again.", name=name))
