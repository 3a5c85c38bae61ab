"""Sharing out the work, on plain arrays: owners for topics, the calibration set, second opinions.

Nothing here reads or writes the file, so a plan can be tried before it is carried out.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assessor.campaign.team.blocks import add_second_opinions, nth_of_its_kind
from assessor.model import Settings
from assessor.store.arrays import Ints, Mask

_CALIBRATION_PER_TOPIC = 10  # each topic is another narrative for everyone to learn


class Work(NamedTuple):
    """A row for each text that can be judged: copies have one between them."""

    topic: Ints
    wanted: Mask  # nobody has answered it yet
    outside: Ints  # how many people who are not on the team have
    calibration: Mask
    holds: Mask  # a column for each member: it is assigned to them, or they have answered it
    # By topic
    owner: Ints  # a member, or -1
    unanswered: Ints

    def with_new_items(self, by_topic: Ints) -> "Work":
        topic = np.repeat(np.arange(len(by_topic)), by_topic)
        return Work(
            np.append(self.topic, topic),
            np.pad(self.wanted, (0, len(topic)), constant_values=True),
            np.pad(self.outside, (0, len(topic))),
            np.pad(self.calibration, (0, len(topic))),
            np.pad(self.holds, ((0, len(topic)), (0, 0))),
            self.owner,
            self.unanswered + by_topic,
        )


def shared_out(work: Work, capacity: NDArray[np.float64], plan: Settings) -> Work:
    """The same work, with whatever the plan asks for and nobody holds yet."""
    owner, holds = _owners(work, capacity), work.holds.copy()
    first = np.flatnonzero(work.wanted)
    holds[first, owner[work.topic[first]]] = True
    rng = np.random.default_rng(abs(plan.seed))
    order = rng.permutation(len(work.topic))
    calibration = _calibration(work, order, plan.calibration, rng)
    holds[slice(None) if plan.everyone else calibration] = True
    # A later round's second opinions are of that round's items, as far as they go.
    order = order[np.argsort(work.holds[order].any(axis=1), kind="stable")]
    quota = round(len(order) * plan.overlap) - int(calibration.sum())
    order = order[~calibration[order]]
    holds[order] = add_second_opinions(
        work.topic[order], holds[order], work.outside[order], capacity, quota, plan
    )
    return work._replace(owner=owner, calibration=calibration, holds=holds)


def _owners(work: Work, capacity: NDArray[np.float64]) -> Ints:
    """The largest free topic goes to whoever would finish it soonest."""
    owner, sizes = work.owner.copy(), work.unanswered
    load = work.holds[~work.wanted].sum(axis=0) + np.bincount(
        owner[owner >= 0], sizes[owner >= 0], len(capacity)
    )
    for place in np.argsort(-sizes, kind="stable"):
        if owner[place] < 0 and sizes[place]:
            owner[place] = np.argmin((load + sizes[place]) / capacity)
            load[owner[place]] += sizes[place]
    return owner


def _calibration(work: Work, order: Ints, size: int, rng: np.random.Generator) -> Mask:
    """The items chosen before, then a few each from as few topics as will do."""
    chosen, topic = np.zeros(len(order), bool), work.topic[order]
    if size:
        keys = (
            rng.permutation(len(work.owner))[topic],
            nth_of_its_kind(topic) // _CALIBRATION_PER_TOPIC,
            ~work.calibration[order],
        )
        chosen[order[np.lexsort(keys)[:size]]] = True
    return chosen
