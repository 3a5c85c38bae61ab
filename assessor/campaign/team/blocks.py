"""Second opinions, in blocks on few topics.

Each topic is another narrative to learn, and a topic with three items is plainly a check. So a
second assessor gets about half of a topic, and the blocks are spread over the pairs of assessors.
"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from assessor.model import Settings
from assessor.store.arrays import Ints, Mask

_SMALLEST_BLOCK = 10  # items, unless the whole topic has fewer
_SHARE_OF_A_TOPIC = 0.5  # or twice the overlap, if that is more


def add_second_opinions(
    topic: Ints,
    holds: Mask,
    outside: Ints,
    capacity: NDArray[np.float64],
    quota: int,
    plan: Settings,
) -> Mask:
    """`holds` with `quota` items that have two opinions. Earlier rows of a topic are taken first.

    The blocks that exist grow before another is begun.
    """
    opinions = holds.sum(axis=1) + outside
    single, shared = np.flatnonzero(opinions == 1), np.flatnonzero(opinions > 1)
    if (lacking := quota - len(shared)) <= 0 or not len(single):
        return holds
    # People outside the team count as one more member, who is nobody's second.
    members = len(capacity)
    first = np.where(outside[single], members, holds[single].argmax(axis=1))
    keys, lot_of = np.unique(topic[single] * (members + 1) + first, return_inverse=True)
    lots = _Lots(*np.divmod(keys, members + 1), np.bincount(lot_of), capacity)
    lots.find_blocks(topic, shared, holds, max(_SHARE_OF_A_TOPIC, 2 * plan.overlap))
    lots.begin_blocks(lacking, np.random.default_rng([abs(plan.seed), 1]))
    taken = nth_of_its_kind(lot_of) < lots.sizes_for(lacking)[lot_of]
    holds = holds.copy()
    holds[single[taken], lots.second[lot_of[taken]]] = True
    return holds


class _Lots:
    """A lot is those items of one topic that one and the same person holds alone."""

    def __init__(self, topic: Ints, first: Ints, size: Ints, capacity: NDArray[np.float64]) -> None:
        self.topic, self.first, self.size, self._capacity = topic, first, size, capacity
        self.second = np.full(len(topic), -1)  # the member who has a block of it
        self._room = size  # how many of its items would fill that block
        self._pairs = np.zeros(
            (len(capacity) + 1, len(capacity) + 1)
        )  # blocks, by first and second
        self._load = np.zeros(len(capacity))  # second opinions

    def find_blocks(self, topic: Ints, shared: Ints, holds: Mask, share: float) -> None:
        """A lot's second is whoever else holds most of its topic's shared items."""
        topics, members = topic.max() + 1, len(self._capacity)
        held = np.column_stack(
            [np.bincount(topic[shared], holds[shared, member], topics) for member in range(members)]
        )
        others = held[self.topic] * (self.first[:, None] != np.arange(members))
        self.second = np.where(others.any(axis=1), others.argmax(axis=1), -1)
        # Which of the two came first is not kept, so such a block counts half for each.
        takes_part = np.sign(held)
        self._pairs[:members, :members] = takes_part.T @ takes_part * (1 - np.eye(members)) / 2
        self._load = held.sum(axis=0) / 2
        full = np.maximum(np.ceil(np.bincount(topic) * share), _SMALLEST_BLOCK).astype(np.int64)
        left = full - np.bincount(topic[shared], minlength=topics)
        self._room = np.clip(left[self.topic], 0, self.size)

    def begin_blocks(self, lacking: int, rng: np.random.Generator) -> None:
        """Until there is room for what is lacking. At first, enough to compare all the members."""
        members, begun = len(self._capacity), self.second >= 0
        free = np.flatnonzero(~begun & ((self.first == members) | (members > 1)))
        if not len(free):
            return
        rest, fewest = lacking - int(self._room[begun].sum()), 0
        if not self._load.any():
            fewest = min(members * (members - 1) // 2, 2 * members, lacking // _SMALLEST_BLOCK)
        elif rest < min(_SMALLEST_BLOCK, self.size[free].min()):
            return  # too few for a block of their own
        waiting = defaultdict(list)
        chance = rng.random(self.topic.max() + 1)[self.topic[free]]
        for lot in free[np.lexsort((chance, self._room[free] >= _SMALLEST_BLOCK))].tolist():
            waiting[int(self.first[lot])].append(lot)
        while waiting and (rest > 0 or fewest > 0):
            first, second = self._next_pair(sorted(waiting))
            lot = waiting[first].pop()
            if not waiting[first]:
                del waiting[first]
            self.second[lot] = second
            self._pairs[first, second] += 1
            self._load[second] += self._room[lot]
            rest, fewest = rest - int(self._room[lot]), fewest - 1

    def _next_pair(self, firsts: list[int]) -> tuple[int, int]:
        """The pair with the fewest blocks, then the freest second and the least checked first."""
        first, second = np.divmod(np.arange(len(firsts) * len(self._load)), len(self._load))
        first = np.array(firsts)[first]
        keys = (
            (second - first - 1) % len(self._load),
            self._pairs.sum(axis=1)[first],
            (self._load / self._capacity)[second],
            self._pairs[first, second] + self._pairs[second, first],
            first == second,
        )
        best = np.lexsort(keys)[0]
        return int(first[best]), int(second[best])

    def sizes_for(self, lacking: int) -> Ints:
        """How many items of each lot go to its second. All blocks fill up alike."""
        room = np.where(self.second >= 0, self._room, 0)
        sizes = _in_proportion(lacking, room)
        beyond = np.where(self.second >= 0, self.size, 0) - sizes
        return sizes + _in_proportion(lacking - int(sizes.sum()), beyond)


def _in_proportion(total: int, room: Ints) -> Ints:
    """Whole numbers that add up to `total`, or fill the room if that is less."""
    if total >= room.sum():
        return room
    sizes: Ints = np.diff(np.cumsum(room) * total // room.sum(), prepend=0)
    return sizes


def nth_of_its_kind(kind: Ints) -> Ints:
    """For each value, how many equal ones stand before it."""
    order = np.argsort(kind, kind="stable")
    nth = np.empty_like(order)
    nth[order] = np.arange(len(kind)) - np.searchsorted(kind[order], kind[order])
    return nth
