"""An item's final grade: its ruling, or else the grade that all its assessors gave."""

from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from assessor.campaign.labels.current import CurrentJudgments, Standing
from assessor.campaign.labels.item_index import starts_of_runs
from assessor.campaign.labels.owners import own_assessors
from assessor.campaign.results.naming import quoted
from assessor.i18n import phrase, some, tr
from assessor.model import AssessorError
from assessor.model.query import is_made_up
from assessor.store.arrays import Mask

Rule = Literal["majority", "min", "max", "owner"]
RULES: tuple[Rule, ...] = get_args(Rule)
_NAMES = {
    "majority": phrase("majority"),
    "min": phrase("min"),
    "max": phrase("max"),
    "owner": phrase("owner"),
}
Grades = NDArray[np.float64]  # over all items; NaN where there is none


class Unsettled(AssessorError):
    """Open disagreements stand in the way. Rulings or another rule would settle them."""


class Final(NamedTuple):
    grade: Grades  # none while an item is open
    open: Mask
    ruled: Mask  # has a ruling, which no longer stands if the item is open as well
    low: Grades
    high: Grades
    votes: Standing
    current: CurrentJudgments
    person: int | None  # if only their grades count


def final_grades(
    current: CurrentJudgments, *, relevant_from: int | None = None, person: int | None = None
) -> Final:
    """With `relevant_from`, all grades become 0 or 1 first. With `person`, only theirs count."""

    def cut(standing: Standing) -> Standing:
        if relevant_from is None:
            return standing
        return standing._replace(grade=(standing.grade >= relevant_from).astype(np.int64))

    votes, rulings, size = cut(current.grades), cut(current.rulings), current.index.size
    if person is not None:
        votes, rulings = votes.where(votes.person == person), rulings.where(np.arange(0))
    low, high = _range(votes, size)
    ruling, other_ruling = _range(rulings, size)
    ruled = ~np.isnan(ruling)
    dissent = votes.where(ruled[votes.item] & (votes.grade != ruling[votes.item]))
    reopened = current.index.mask(dissent.item[~dissent.among(cut(current.seen))])
    is_open = np.where(ruled, reopened | (ruling < other_ruling), low < high)
    grade = np.where(is_open, np.nan, np.where(ruled, ruling, low))
    ends = np.fmin(low, ruling), np.fmax(high, other_ruling)
    return Final(grade, is_open, ruled, *ends, votes, current, person)


def resolved(final: Final, rule: Rule) -> Grades:
    """The final grades, with the open items settled by a rule on their assessors' grades."""
    votes = final.votes.where(final.open[final.votes.item])
    low, high = _range(votes, len(final.grade))
    settled = low if rule == "min" else high if rule == "max" else _majority(votes, len(low))
    if rule == "owner":
        if ids := topics_without_owner(final):
            raise no_owner_error(ids)
        own = owners_grades(final)
        settled = np.where(np.isnan(own), settled, own)
    # Rulings from two copies of a project can differ on an item that has no grade left.
    settled = np.where(np.isnan(settled), final.high if rule == "max" else final.low, settled)
    return np.where(final.open, settled, final.grade)


def owners_grades(final: Final) -> Grades:
    """For each open item, the one grade that its topic's own assessor gave, if they gave one."""
    votes, topic = final.votes.where(final.open[final.votes.item]), final.current.index.topic
    own = votes.where(votes.person == own_assessors(final.current)[topic[votes.item]])
    low, high = _range(own, len(final.open))
    return np.where(low == high, low, np.nan)


def topics_without_owner(final: Final) -> list[str]:
    """Those with an open item. The rule `owner` would there be another rule under its name."""
    index = final.current.index
    lacking = (index.by_topic(final.open) > 0) & (own_assessors(final.current) == 0)
    places = [] if final.person else np.flatnonzero(lacking).tolist()
    return [_called(final, place) for place in places]


def no_owner_error(query_ids: list[str]) -> Unsettled:
    return Unsettled(
        tr(
            "The rule owner cannot settle {n:# topic that has|# topics that have} no assessor of "
            "{n:its|their} own: {ids}.",
            n=len(query_ids),
            ids=some(query_ids),
        ),
        tr("Pin each topic to its assessor, or choose another rule."),
    )


def name_of(rule: Rule) -> str:
    return tr(_NAMES[rule])


def ties(final: Final) -> Mask:
    """The open items on which no grade has more votes than every other."""
    votes = final.votes.where(final.open[final.votes.item])
    tied: Mask = final.open & np.isnan(_most_voted(votes, len(final.open)))
    return tied


def settled_sentence(rule: Rule, final: Final) -> str:
    """What the rule does to the open items. Copies count once, as in the queue."""
    once = final.current.index.mask(final.current.once_each(final.open))
    sentence = tr(
        "The rule {rule} settled {n:# item|# items}. Of those, {ties:# was a tie|# were ties}.",
        rule=name_of(rule),
        n=int(once.sum()),
        ties=int((ties(final) & once).sum()),
    )
    if rule == "owner" and (n := int((once & np.isnan(owners_grades(final))).sum())):
        rest = tr(
            "{n:# item has|# items have} no grade from the topic's own assessor, and went by "
            "majority.",
            n=n,
        )
        return f"{sentence} {rest}"
    return sentence


def emptied_topics(final: Final, rule: Rule, *, binary: bool = False) -> list[tuple[str, int]]:
    """Topics that the rule leaves with no relevant document, and the most that one person found."""
    index, votes = final.current.index, final.votes
    relevant_from = 1 if binary else index.settings.scale.relevant_from
    emptied = (index.by_topic(resolved(final, rule) >= relevant_from) == 0) & (
        index.by_topic(resolved(final, "max") >= relevant_from) > 0
    )
    found = votes.where(emptied[index.topic[votes.item]] & (votes.grade >= relevant_from))
    return [
        (
            _called(final, place),
            int(np.bincount(found.person[index.topic[found.item] == place]).max(initial=0)),
        )
        for place in np.flatnonzero(emptied).tolist()
    ]


def loss_sentence(rule: Rule, emptied: list[tuple[str, int]]) -> str:
    return tr(
        "The rule {rule} leaves no relevant document in {n:topic|topics} {ids}, where one assessor "
        "found as many as {most:,}.",
        rule=name_of(rule),
        n=len(emptied),
        ids=some([query_id for query_id, _ in emptied]),
        most=max(found for _, found in emptied),
    )


def _called(final: Final, place: int) -> str:
    """A topic's id, or its words where the program has made the id up."""
    index = final.current.index
    query_id = index.query_ids[place]
    return quoted(index.topics[place].statement) if is_made_up(query_id) else query_id


def _range(standing: Standing, size: int) -> tuple[Grades, Grades]:
    low, high = np.full(size, np.nan), np.full(size, np.nan)
    starts = np.flatnonzero(starts_of_runs(standing.item))
    low[standing.item[starts]] = np.minimum.reduceat(standing.grade, starts)
    high[standing.item[starts]] = np.maximum.reduceat(standing.grade, starts)
    return low, high


def _majority(votes: Standing, size: int) -> Grades:
    """The grade with the most votes, or the lower median where several have as many."""
    votes = votes.where(np.lexsort((votes.grade, votes.item)))
    result = np.full(size, np.nan)
    items, starts, counts = np.unique(votes.item, return_index=True, return_counts=True)
    result[items] = votes.grade[starts + (counts - 1) // 2]

    winners = _most_voted(votes, size)
    return np.where(np.isnan(winners), result, winners)


def _most_voted(votes: Standing, size: int) -> Grades:
    """The grade that has more votes than any other, where there is one."""
    votes = votes.where(np.lexsort((votes.grade, votes.item)))
    result = np.full(size, np.nan)
    first = np.flatnonzero(starts_of_runs(votes.item, votes.grade))
    item, support = votes.item[first], np.diff(first, append=len(votes.item))
    most = np.zeros(size, np.int64)
    np.maximum.at(most, item, support)
    leads = support == most[item]
    wins = leads & (np.bincount(item[leads], minlength=size) == 1)[item]
    result[item[wins]] = votes.grade[first[wins]]
    return result
