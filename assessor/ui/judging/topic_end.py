"""What a person sees at a topic's end: their counts, and what there is to look at again."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from assessor.campaign.judging.queue import mismatched
from assessor.campaign.judging.session import Session
from assessor.i18n import tr
from assessor.store.log import Kind
from assessor.ui import theme
from assessor.ui.judging.item_list import verdict_name
from assessor.ui.kit.widgets import (
    STRETCH,
    Offer,
    Part,
    column,
    label,
    offer_buttons,
    panel,
    refill,
    row,
)

_MOST_COUNTS = 11


class TopicEnd(QFrame):
    review_wanted = Signal(object)  # a filter of the item list
    next_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.heading, self.words = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        self._counts, self._offers = column(gap=4), column()
        card = panel(column(self.heading, self.words, 4, self._counts, 8, self._offers))
        card.setFixedWidth(380)
        self.setLayout(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH))

    def show_message(self, heading: str, words: str, *offers: Offer) -> None:
        self.heading.setText(heading)
        self.words.setText(words)
        refill(self._counts)
        buttons = offer_buttons(offers)
        self.setFocusProxy(buttons[0] if buttons else self.heading)
        refill(self._offers, *buttons)

    def show_topic(self, session: Session, last: list[Offer]) -> None:
        """`last` is offered when no other topic has work."""
        assert session.topic
        items, scale = session.items, session.settings.scale
        counts = Counter((item.verdict, item.grade) for item in items)
        relevant = sum(
            n for (_, g), n in counts.items() if g is not None and g >= scale.relevant_from
        )
        unjudged, later = counts[None, None], counts[Kind.LATER, None]
        reviews = [
            (unjudged, "unjudged", tr("Judge the other {n:# item|# items}", n=unjudged)),
            (later, "later", tr("Go back to {n:# item|# items} left for later", n=later)),
            (relevant, "relevant", tr("Review {n:# relevant item|# relevant items}", n=relevant)),
            (
                len(mismatched(items)),
                "mismatched",
                tr("Review near-duplicates with different grades"),
            ),
        ]
        offers: list[Offer] = [
            (text, partial(self.review_wanted.emit, kind)) for n, kind, text in reviews if n
        ]
        query_id, more = session.topic.query_id, session.next_topic() is not None
        if unjudged or later:
            heading = tr("End of topic {id}, for now", id=query_id)
            words = (
                tr("Other topics have items that come before the rest of this one.")
                if more and unjudged
                else ""
            )
        else:
            heading = tr("Topic {id} is finished", id=query_id)
            words = (
                ""
                if more or session.workload is None
                else tr("That was your last topic. Thank you.")
            )
        onward: list[Offer] = [(tr("Next topic"), self.next_wanted.emit)] if more else last
        self.show_message(
            heading,
            words,
            *(offers + onward if (unjudged or later) and not more else onward + offers),
        )
        lines: list[Part] = []
        for kind, grade in sorted(counts, key=lambda key: (key[1] is None, -(key[1] or 0)))[
            :_MOST_COUNTS
        ]:
            chip = label()
            icon = theme.chip("") if grade is None else theme.grade_chip(scale, grade)
            chip.setPixmap(icon.pixmap(20))
            name = verdict_name(scale, kind, grade).removeprefix(f"{grade}").strip()
            lines.append(panel(row(chip, label(name), STRETCH, label(f"{counts[kind, grade]:,}"))))
        refill(self._counts, *lines)
