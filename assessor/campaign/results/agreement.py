"""How far the assessors agree. Reference sets are compared, and stay out of the overall figure."""

from collections.abc import Collection
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from functools import cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np

from assessor.agreement.leniency import Gap, SharedGrades, shared_grades, widest_gap
from assessor.agreement.overall import Overall, by_group, overall
from assessor.agreement.pairs import Pair, against_others, mean_kappas, pairs
from assessor.agreement.votes import Votes
from assessor.campaign.labels import blind
from assessor.campaign.labels.current import current_judgments
from assessor.campaign.labels.item_index import starts_of_runs
from assessor.campaign.projects import scale_of
from assessor.campaign.results.aliases import numbered_assessors
from assessor.model import Table, Topic
from assessor.store import arrays, references
from assessor.store.arrays import Ints
from assessor.store.database import Database

_OVERALL = [
    "n",
    "assessors",
    "agreement",
    "alpha",
    "alpha_low",
    "alpha_high",
    "fleiss",
    "alpha_nominal",
    "alpha_interval",
]
_PAIR = ["n", "agreement", "kappa", "kappa_linear", "kappa_quadratic", "alpha", "jaccard"]
_DAY = 86_400_000


class DisputedTopic(NamedTuple):
    topic: Topic
    n: int  # shared items
    share: float  # of the pairs of grades that differ

    @property
    def least_share(self) -> float:
        """The lower end of Wilson's 95% interval, so that one item of one does not come first."""
        z, n, share = 1.96, self.n, self.share
        margin = z * sqrt(share * (1 - share) / n + z**2 / (4 * n**2))
        return (share + z**2 / (2 * n) - margin) / (1 + z**2 / n)


class Agreement:
    """Raters are places in `names`: the assessors, then the reference sets."""

    def __init__(
        self,
        db: Database,
        *,
        binary: bool = False,
        relevant_from: int | None = None,
        anonymous: bool = False,
    ) -> None:
        db.snapshot(lambda: self._read(db, binary, relevant_from, anonymous))

    def _read(self, db: Database, binary: bool, relevant_from: int | None, anonymous: bool) -> None:
        self._current = current = current_judgments(db)
        index, scale = current.index, scale_of(db, relevant_from)
        standing, self.cautions = blind.blind_grades(db, current), blind.sentences(db, current)
        voters = set(np.flatnonzero(np.bincount(standing.person)).tolist())
        names = numbered_assessors(current.names) if anonymous else current.names
        assessors = {p: name for p, name in names.items() if p in voters}
        sets = references.names(db)
        self.names = [*assessors.values(), *sets.values()]
        self.assessors = len(assessors)
        self._sets = range(self.assessors, len(self.names))

        item, reference, grade = arrays.reference_labels(db)
        item = np.concatenate([standing.item, index.place(item)])
        rater = np.concatenate(
            [_places(assessors, standing.person), self.assessors + _places(sets, reference)]
        )
        kept = self._once_for_copies(item, rater)
        self._at = np.concatenate([current.entries.at[standing.row], np.zeros_like(grade)])[kept]
        self._all = Votes(current.unit[item], rater, np.concatenate([standing.grade, grade])).where(
            kept
        )
        self.values, self._relevant_from = scale.values, scale.relevant_from
        if binary:
            self._all = self._all.binary(scale.relevant_from)
            self.values, self._relevant_from = (0, 1), 1
        self._human = self._all.rater < self.assessors
        self._votes = self._all.where(self._human)

    def _once_for_copies(self, item: Ints, rater: Ints) -> Ints:
        """One vote for each rater and unit: that on the id which was shown, where they differ."""
        current, entries = self._current, self._current.entries
        shown = current.index.mask(entries.item[~entries.own_id_only & current.stands])
        key = (current.unit[item] * len(self.names) + rater) * 2 + ~shown[item]
        order = np.flatnonzero(current.index.included[item])
        order = order[np.argsort(key[order], kind="stable")]
        return order[starts_of_runs(key[order] // 2)]

    @cached_property
    def figures(self) -> Overall:
        return overall(self._votes, self.values)

    @cached_property
    def pairs(self) -> list[Pair]:
        return pairs(self._all, self.values, self._relevant_from)

    def by(self, what: str | None) -> Table:
        tables = {
            "pair": self.by_pair,
            "topic": self.by_topic,
            "assessor": self.by_assessor,
            "day": self.by_day,
        }
        return self.overall() if what is None else tables[what]()

    def overall(self) -> Table:
        return _table([asdict(self.figures)], _OVERALL)

    def by_pair(self) -> Table:
        means = mean_kappas(self._all, self._current.index.topic[self._all.unit])
        rows = [
            _pair_row(pair)
            | {
                "a": self.names[pair.a],
                "b": self.names[pair.b or 0],
                "kappa_topic_mean": means[pair.a, pair.b or 0].kappa,
            }
            for pair in self.pairs
        ]
        return _table(rows, ["a", "b", *_PAIR, "kappa_topic_mean"])

    def by_topic(self) -> Table:
        index = self._current.index
        groups = by_group(self._votes, self.values, index.topic[self._votes.unit])
        return _groups("query_id", {index.query_ids[t]: figures for t, figures in groups.items()})

    def by_day(self) -> Table:
        """Each item counts on the day (UTC) of its latest grade."""
        groups = by_group(self._votes, self.values, self._at[self._human] // _DAY)
        return _groups(
            "day",
            {
                f"{datetime.fromtimestamp(0, UTC) + timedelta(day):%Y-%m-%d}": g
                for day, g in groups.items()
            },
        )

    def by_assessor(self) -> Table:
        """Each rater against the other assessors, and their grades of the items that they share."""
        against = {
            p.a: _pair_row(p)
            for p in against_others(self._all, self.values, self._relevant_from, self._sets)
        }
        values, raters = self._shared_grades(self._sets)
        given = [f"grade_{value}" for value in values]
        shares = ["relevant_share", "others_relevant_share"]
        rows = [
            against.get(rater, {"n": 0})
            | {"assessor": name, "reference": rater in self._sets}
            | dict(zip([*given, *shares], [*own.counts, *own[1:]], strict=True))
            for rater, (name, own) in enumerate(zip(self.names, raters, strict=True))
        ]
        return _table(rows, ["assessor", *_PAIR, "reference", *given, *shares])

    def _shared_grades(self, left_out: Collection[int]) -> tuple[list[int], list[SharedGrades]]:
        return shared_grades(self._all, self.values, self._relevant_from, len(self.names), left_out)

    def habits(self) -> tuple[list[int], list[SharedGrades]]:
        """The grades, and each rater's use of them on the items that a partner graded too.

        Here and below, reference sets are partners only where no two assessors share an item.
        """
        return self._shared_grades(self._sets if self.figures.n else ())

    @cached_property
    def widest_gap(self) -> Gap | None:
        human = [pair for pair in self.pairs if pair.b not in self._sets]
        return widest_gap(human or self.pairs, self._relevant_from)

    def most_disputed(self) -> list[DisputedTopic]:
        """First the topics on which partners most surely differ often."""
        index, votes = self._current.index, self._votes if self.figures.n else self._all
        topics = [
            DisputedTopic(index.topics[place].statement, figures.n, 1 - figures.agreement)
            for place, figures in by_group(votes, self.values, index.topic[votes.unit]).items()
            if figures.n
        ]
        return sorted(topics, key=lambda topic: -topic.least_share)

    def items_differing(self, pair: Pair) -> Ints:
        cells = [self.items_behind(pair, a, b) for a in pair.values for b in pair.values if a != b]
        return np.concatenate(cells)

    def items_behind(self, pair: Pair, grade_a: int, grade_b: int) -> Ints:
        """The items of one cell of a pair's confusion table."""
        votes = self._all
        a, b = (
            votes.unit[(votes.rater == r) & (votes.grade == g)]
            for r, g in ((pair.a, grade_a), (pair.b, grade_b))
        )
        return np.intersect1d(a, b).astype(np.int64)


def _places(names: dict[int, str], numbers: Ints) -> Ints:
    places = np.zeros(max(names, default=0) + 1, np.int64)
    places[list(names)] = np.arange(len(names))
    return places[numbers]


def _pair_row(pair: Pair) -> dict[str, object]:
    return {name: getattr(pair, name) for name in [*_PAIR, "reason"]}


def _groups(key: str, groups: dict[str, Overall]) -> Table:
    rows = [{key: label} | asdict(figures) for label, figures in groups.items() if figures.n]
    return _table(
        rows, [key, *(name for name in _OVERALL if name not in ("alpha_low", "alpha_high"))]
    )


def _table(rows: list[dict[str, object]], columns: list[str]) -> Table:
    """`note` says why a coefficient is undefined."""
    return Table.of_records(
        [*columns, "note"], (row | {"note": row.get("reason", "")} for row in rows)
    )
