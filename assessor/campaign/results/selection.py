"""Which topics an export or a score covers, and the order of their items."""

from collections.abc import Mapping

import numpy as np

from assessor.campaign.labels.catalog import Catalog, Mask
from assessor.i18n import some, tr
from assessor.model import AssessorError, Topic
from assessor.store.arrays import Ints

Where = Mapping[str, str]  # topic fields, and the values that they must have


def topics_where(statements: list[Topic], where: Where) -> Mask:
    keep = np.ones(len(statements), bool)
    for field, value in where.items():
        keep &= np.array(
            [v.casefold() == value.casefold() for v in field_values(statements, field)]
        )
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
            tr("Choose one of: {names}.", names=some(known, 20)) if known else "",
        )
    return [statement.fields.get(field, "") for statement in statements]


def in_topics(catalog: Catalog, where: Where) -> Mask:
    return topics_where([topic.statement for topic in catalog.topics], where)[catalog.topic]


def in_order(catalog: Catalog, wanted: Mask, where: Where) -> Ints:
    """By topic, with 9 before 10, then by document id."""
    items = np.flatnonzero(wanted & in_topics(catalog, where))
    items = items[np.argsort(catalog.topic[items], kind="stable")]
    by_topic = np.split(items, np.cumsum(catalog.by_topic(items)))
    order = [i for own in by_topic for i in sorted(own.tolist(), key=catalog.doc_ids.__getitem__)]
    return np.array(order, np.int64)
