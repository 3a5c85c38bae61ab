"""What a person sees at a topic's end: their counts, and what there is to look at again."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from assessor.campaign.judging.view import Counts, TopicSummary
from assessor.i18n import tr
from assessor.model import Scale
from assessor.ui.judging.wording import verdict_name
from assessor.ui.kit.grade_bar import grade_label
from assessor.ui.kit.widgets import (
    STRETCH,
    Offer,
    column,
    label,
    offer_buttons,
    panel,
    refill,
    row,
)

_MOST_COUNTS = 11


class TopicEnd(QFrame):
    review_wanted = Signal(object)  # a group of items, as the list's filter names it
    next_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.offers_when_done: list[Offer] = []  # when no other topic has work
        self.offers_when_empty: list[Offer] = []  # when there is nothing to judge at all
        self.heading, self.words = label(role="heading", wrap=True), label(role="quiet", wrap=True)
        self._counts, self._offers = column(gap=4), column()
        card = panel(column(self.heading, self.words, 4, self._counts, 8, self._offers))
        card.setMaximumWidth(380)
        self.setLayout(column(STRETCH, row(STRETCH, (card, 100), STRETCH), STRETCH, margin=16))

    def show_nothing_to_judge(self, why: str) -> None:
        self._show_message(tr("Nothing to judge"), why, *self.offers_when_empty)

    def show_summary(self, summary: TopicSummary, topic: str, scale: Scale) -> None:
        if summary.is_finished:
            heading = tr("Topic {id} is finished", id=topic)
        else:
            heading = tr("End of topic {id}, for now", id=topic)
        words = ""
        if summary.was_last_topic:
            words = tr("That was your last topic. Thank you.")
        elif summary.has_next_topic and summary.unjudged:
            words = tr("Other topics have items that come before the rest of this one.")
        reviews, last = self._reviews(summary), self.offers_when_done
        offers: list[Offer]
        if summary.has_next_topic:
            offers = [(tr("Next topic"), self.next_wanted.emit), *reviews]
        else:
            offers = last + reviews if summary.is_finished else reviews + last
        self._show_message(heading, words, *offers)
        refill(self._counts, *_count_lines(summary.counts, scale))

    def _show_message(self, heading: str, words: str, *offers: Offer) -> None:
        self.heading.setText(heading)
        self.words.setText(words)
        refill(self._counts)
        buttons = offer_buttons(offers)
        self.setFocusProxy(buttons[0] if buttons else self.heading)
        refill(self._offers, *buttons)

    def _reviews(self, summary: TopicSummary) -> list[Offer]:
        unjudged, later, relevant = summary.unjudged, summary.later, summary.relevant
        reviews = [
            (unjudged, "unjudged", tr("Judge the other {n:# item|# items}", n=unjudged)),
            (later, "later", tr("Go back to {n:# item|# items} left for later", n=later)),
            (relevant, "relevant", tr("Review {n:# relevant item|# relevant items}", n=relevant)),
            (summary.mismatched, "mismatched", tr("Review near-duplicates with different grades")),
        ]
        return [(text, partial(self.review_wanted.emit, group)) for n, group, text in reviews if n]


def _count_lines(counts: Counts, scale: Scale) -> list[QFrame]:
    highest_first = sorted(counts, key=lambda key: (key[1] is None, -(key[1] or 0)))
    lines = []
    for kind, grade in highest_first[:_MOST_COUNTS]:
        chip = grade_label(scale, grade)
        name = verdict_name(scale, kind, grade).removeprefix(f"{grade}").strip()
        lines.append(panel(row(chip, label(name), STRETCH, label(f"{counts[kind, grade]:,}"))))
    return lines
