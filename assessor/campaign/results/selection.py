"""Which topics an export or a score covers, and the order of their items."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from assessor.campaign.labels.final import Rule
from assessor.campaign.labels.item_index import ItemIndex
from assessor.i18n import choose_one_of, tr
from assessor.model import AssessorError, Topic
from assessor.store import topics
from assessor.store.arrays import Mask
from assessor.store.database import Database

Where = Mapping[str, str]  # topic fields, and the values that they must have


class NothingToScore(AssessorError):
    """No topic counts yet for the runs that were asked for."""


@dataclass(frozen=True)
class Basis:
    """What a project's runs are scored by."""

    labels: str | None = None
    resolve: Rule | None = None
    partial: bool = False
    relevant_from: int | None = None
    where: Where = field(default_factory=dict)
    anonymous: bool = False
    key: Path | None = None  # to the hidden names; the aliases that it has already stay
    runs: Sequence[str] = ()  # only these, on the topics that all of them were asked
    strict: bool = (
        False  # every topic counts, and any run's unjudged results may leave a verdict open
    )

    def sentences(self) -> list[str]:
        """Where it departs from the final grades of all topics."""
        sentences = []
        if self.labels is not None and self.anonymous:
            sentences.append(tr("The grades are those of one assessor or reference set."))
        elif self.labels is not None:
            sentences.append(tr("The grades are those of {name}.", name=self.labels))
        if self.where:
            values = ", ".join(f"{name} = {value}" for name, value in self.where.items())
            sentences.append(tr("Only topics with {values} count.", values=values))
        return sentences


def is_weight(text: str) -> bool:
    return re.fullmatch(r"[0-9]*\.?[0-9]+(e-?[0-9]{1,2})?", text.strip()) is not None


def topics_where(statements: list[Topic], where: Where) -> Mask:
    keep = np.ones(len(statements), bool)
    for name, value in where.items():
        keep &= np.array([v.casefold() == value.casefold() for v in field_values(statements, name)])
    if where and not keep.any():
        raise AssessorError(
            tr("No topic has these values in its fields."), tr("Check them against the topics.")
        )
    return keep


def field_values(statements: list[Topic], field: str) -> list[str]:
    known = sorted({name for statement in statements for name in statement.fields})
    if field not in known:
        raise AssessorError(
            tr("No topic has a field {name}.", name=field),
            choose_one_of(known),
        )
    return [statement.fields.get(field, "") for statement in statements]


def in_topics(index: ItemIndex, where: Where) -> Mask:
    return topics_where([topic.statement for topic in index.topics], where)[index.topic]


def topic_fields(db: Database) -> dict[str, list[str]]:
    """The values that each further field of the topics has."""
    values: dict[str, set[str]] = {}
    for topic in topics.every(db):
        for name, value in topic.statement.fields.items():
            values.setdefault(name, set()).add(value)
    return {name: sorted(found) for name, found in values.items()}
