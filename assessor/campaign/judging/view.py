"""What a judging session gives back after each command: everything that is to be shown."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from assessor.campaign.judging.cursor import ShownItem
from assessor.campaign.judging.item_filter import FilteredItems
from assessor.campaign.judging.queue import Item, mismatched
from assessor.campaign.judging.search_results import SearchResults
from assessor.campaign.judging.share import Turn
from assessor.campaign.judging.undo import Change
from assessor.campaign.judging.workload import Workload
from assessor.model import Kind, Scale, Settings, Topic

Counts = Counter[tuple[Kind | None, int | None]]  # of items, by verdict and grade


class TopicSummary:
    """What is shown at a topic's end."""

    def __init__(
        self, items: Sequence[Item], scale: Scale, *, has_next_topic: bool, knows_all_topics: bool
    ) -> None:
        self.counts: Counts = Counter((item.verdict, item.grade) for item in items)
        self.unjudged, self.later = self.counts[None, None], self.counts[Kind.LATER, None]
        self.relevant = sum(n for (_, grade), n in self.counts.items() if scale.is_relevant(grade))
        self.mismatched = len(mismatched(items))  # clusters of near-duplicates
        self.is_finished = not (self.unjudged or self.later)
        self.has_next_topic = has_next_topic
        self.was_last_topic = self.is_finished and knows_all_topics and not has_next_topic


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A part that has not changed is the same object as in the view before.

    A screen can therefore skip it with `is`. Only an `Item` changes in place, when it is judged,
    noted or marked, and `last_change` is then new.
    """

    settings: Settings
    topic: Topic | None
    topic_number: int | None
    terms: list[str]  # that the person wants to see marked

    # At most one of these three is set.
    shown: ShownItem | None
    summary: TopicSummary | None
    why_empty: str  # when the person has nothing at all to judge

    listed: FilteredItems
    place: int | None  # of the item shown, in `listed.items`
    search: SearchResults | None  # None while the search is closed

    done: int
    total: int
    all_topics: Workload  # as they stood when this one was opened
    left_in_all: int
    pace: float | None  # seconds for each item

    last_change: Change | None
    can_undo: bool
    can_redo: bool

    @property
    def asks_second_opinion(self) -> bool:
        """Nothing is assigned, and somebody else has graded the open item that is shown."""
        item = self.shown.item if self.shown else None
        return bool(item and item.turn is Turn.JUDGED_BY_OTHERS and not item.verdict)
