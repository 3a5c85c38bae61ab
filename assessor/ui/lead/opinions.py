"""What each person said about one item."""

from PySide6.QtWidgets import QFrame

from assessor.campaign.ruling import Case, Opinion
from assessor.i18n import tr
from assessor.model import Scale
from assessor.ui.kit.grade_bar import grade_label
from assessor.ui.kit.widgets import column, label, panel, refill, row

_QUOTED = 200


class Opinions(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._column = column(gap=6)
        self.setLayout(self._column)

    def show_case(self, case: Case, scale: Scale, *, named: bool) -> None:
        """Names are hidden unless asked for, so that a ruling is on the text and not the person."""
        cards = [
            _card(opinion.name if named else tr("Assessor {n}", n=n), opinion, case, scale)
            for n, opinion in enumerate(case.opinions, 1)
        ]
        cards += [
            _card(tr("Reference: {name}", name=r.name), r, case, scale) for r in case.references
        ]
        if (ruling := case.ruling) and ruling.grade is not None:
            title = tr("Earlier ruling, reopened") if case.is_open else tr("Ruling")
            reason = (
                tr("By the rule {rule}", rule=tr(ruling.rule)) if ruling.rule else ruling.reason
            )
            cards.insert(0, _card(title, Opinion("", (ruling.grade,), reason), case, scale))
        refill(
            self._column,
            *(cards or [label(tr("Nobody has judged this item."), "quiet", wrap=True)]),
        )


def _card(title: str, opinion: Opinion, case: Case, scale: Scale) -> QFrame:
    chips = [grade_label(scale, grade) for grade in opinion.grades]
    words = [opinion.note] if opinion.note else []
    for offset, length in opinion.passages:
        quoted = " ".join(case.document.text[offset : offset + min(length, _QUOTED)].split())
        words.append(f"“{quoted}{'…' if length > _QUOTED else ''}”")
    heading = label(title if opinion.grades else f"{title}: {tr('Cannot judge')}", wrap=True)
    said = [label(text, "quiet", wrap=True) for text in words]
    for text in (heading, *said):
        text.setMinimumWidth(1)
    return panel(column(row(*chips, (heading, 1), gap=6), *said, margin=7, gap=3), "card")
