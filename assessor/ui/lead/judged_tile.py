"""How much of the pool is judged: one figure, for every screen that gives it."""

from collections.abc import Sequence

from assessor.campaign.pool.rounds import TopicPool
from assessor.i18n import tr
from assessor.ui.kit.finding import Tile


def judged_tile(topics: Sequence[TopicPool]) -> Tile:
    has_copies = any(topic.copies for topic in topics)
    name = tr("Items judged, copies counted once") if has_copies else tr("Items judged")
    return Tile.of(name, sum(topic.judged for topic in topics), sum(topic.size for topic in topics))
