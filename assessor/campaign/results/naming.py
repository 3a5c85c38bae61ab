"""What a sentence calls a topic."""

from collections.abc import Sequence

from assessor.i18n import some, tr
from assessor.model import Topic
from assessor.model.query import is_made_up

_LONGEST = 60


def quoted(topic: Topic) -> str:
    """Its title in quotation marks, or its id where it has no title."""
    title = topic.title if len(topic.title) <= _LONGEST else f"{topic.title[: _LONGEST - 1]}…"
    return tr("“{title}”", title=title) if title else topic.query_id


def named(topic: Topic, *, by_title: bool) -> str:
    """The command line gives ids, which can be typed again. The window and the report do not."""
    return quoted(topic) if by_title or is_made_up(topic.query_id) else topic.query_id


def some_topics(names: Sequence[str], most: int = 5) -> str:
    """For a list after a colon, where an id such as 19 would read as a count if it stood alone."""
    is_number = len(names) == 1 and names[0].isdecimal()
    return tr("topic {id}", id=names[0]) if is_number else some(names, most)
