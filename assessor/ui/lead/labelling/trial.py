"""A few items with the model's answers, to see whether a prompt does what is meant."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QWidget

from assessor.campaign.labelling.trying import Tried
from assessor.i18n import tr
from assessor.model import Scale
from assessor.ui.kit.grade_bar import grade_label
from assessor.ui.kit.widgets import (
    STRETCH,
    Part,
    Slot,
    button,
    column,
    label,
    panel,
    refill,
    row,
    scrolling,
    shortened,
)

FEW = 5


class TrialPane(QWidget):
    def __init__(self, try_it: Slot) -> None:
        super().__init__()
        self.button = button(tr("Try it on a few items"), try_it)
        self.caption = label(role="quiet", wrap=True)
        self._cards = column(gap=6)
        top = row(self.button, (self.caption, 1), gap=10)
        self.setLayout(column(top, (scrolling(self._cards, tr("Answers")), 1)))
        self.say(
            tr(
                "Any server with OpenAI's chat completions will do: llama.cpp, Ollama, vLLM or a "
                "hosted one.\n\nThe model's labels are a reference. They never vote, and "
                "assessors never see them."
            )
        )

    def name_host(self, host: str) -> None:
        self.caption.setText(
            tr("Sends {n} items to {host}, and saves nothing.", n=FEW, host=host) if host else ""
        )

    def say(self, text: str) -> None:
        words = column(STRETCH, label(text, wrap=True), STRETCH, margin=36)
        refill(self._cards, (panel(words, "card"), 1))

    def show_answers(self, tried: Sequence[Tried], scale: Scale) -> None:
        refill(self._cards, *(_card(one, scale) for one in tried), STRETCH)


def _card(tried: Tried, scale: Scale) -> QFrame:
    if tried.relevance is None:
        verdict: list[Part] = [(label(tr("No label: {why}", why=tried.problem), wrap=True), 100)]
    else:
        name = scale.name_of(tried.relevance).partition(" ")[2]
        verdict = [grade_label(scale, tried.relevance), label(name)]
    verdict.append(STRETCH)
    if tried.people is not None:
        verdict.append(label(tr("People: {grade}", grade=scale.name_of(tried.people)), "quiet"))
    item = label(f"{shortened(tried.topic, 70)} · {shortened(tried.document, 90)}", wrap=True)
    reason = label(shortened(" ".join(tried.reason.split()), 300), "quiet", wrap=True)
    for text in (item, reason):
        text.setMinimumWidth(1)
    lines: list[Part] = [item, row(*verdict, gap=6), *([reason] if tried.reason else [])]
    return panel(column(*lines, margin=8, gap=3), "card")
