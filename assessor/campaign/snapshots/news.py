"""What new snapshots leave to do: results to judge, and documents that have changed."""

import math
from typing import NamedTuple

import numpy as np

from assessor.campaign.labels.current import current_judgments
from assessor.campaign.snapshots.changed import changed_sentence, undecided
from assessor.campaign.team.haste import plausible_pace
from assessor.i18n import tr
from assessor.model import Monitor
from assessor.store.database import Database, from_one_snapshot

_USUAL_SECONDS = 10.0  # for a search result, until the project has a pace of its own


class Invitation(str):
    """A notice that there is something to judge, to which the window adds its button."""

    __slots__ = ()


class ToJudge(NamedTuple):
    results: int  # copies count once
    seconds: float

    def sentence(self) -> str:
        if not self.results:
            return tr("There is nothing new to judge.")
        if (minutes := math.ceil(self.seconds / 60)) < 120:
            return tr(
                "{n:# new result|# new results} to judge, about {minutes:# minute|# minutes}.",
                n=self.results,
                minutes=minutes,
            )
        return tr(
            "{n:# new result|# new results} to judge, about {hours:,} hours.",
            n=self.results,
            hours=round(minutes / 60),
        )


@from_one_snapshot
def to_judge(db: Database) -> ToJudge:
    """The pooled results that nobody has answered yet."""
    current = current_judgments(db)
    index = current.index
    answered = index.mask(current.answers.item)
    left = len(np.unique(index.group[index.judgeable & ~answered]))
    return ToJudge(left, left * (plausible_pace(current) or _USUAL_SECONDS))


def say_what_is_new(db: Database, monitor: Monitor) -> None:
    if count := len(undecided(db)):
        remedy = tr("You can have them judged again (--rejudge, with `assessor changed`).")
        monitor.notice(f"{changed_sentence(count)} {remedy}")
    left = to_judge(db)
    monitor.notice(Invitation(left.sentence()) if left.results else left.sentence())
