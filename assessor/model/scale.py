"""The grades of a campaign."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from assessor.i18n import phrase, tr
from assessor.model.errors import AssessorError

MOST_GRADES = 101

_NOT_RELEVANT = phrase("Not relevant"), phrase("Has nothing that helps with the topic.")
_MARGINAL = phrase("Marginal"), phrase("Touches on the topic, but adds little.")
_RELEVANT = phrase("Relevant"), phrase("Has information that helps with the topic.")
_HIGHLY = phrase("Highly relevant"), phrase("Is about the topic, and covers it well.")
_PERFECT = phrase("Perfect"), phrase("Is exactly what the searcher wants.")
_JUNK = phrase("Junk"), phrase("Is spam, or of no use for any topic.")
_USUAL_WORDS = {
    2: (_NOT_RELEVANT, _RELEVANT),
    3: (_NOT_RELEVANT, _RELEVANT, _HIGHLY),
    4: (_NOT_RELEVANT, _MARGINAL, _RELEVANT, _HIGHLY),
    5: (_NOT_RELEVANT, _MARGINAL, _RELEVANT, _HIGHLY, _PERFECT),
}


@dataclass(frozen=True, slots=True)
class Grade:
    value: int
    name: str = ""
    definition: str = ""


@dataclass(frozen=True, slots=True)
class Scale:
    """Grades in rising order, and the lowest that counts as relevant."""

    grades: tuple[Grade, ...]
    relevant_from: int = 1

    def __post_init__(self) -> None:
        values = self.values
        if not 2 <= len(values) <= MOST_GRADES or list(values) != sorted(set(values)):
            raise AssessorError(
                tr("A scale needs from 2 to {most} different grades.", most=MOST_GRADES),
                tr("Write it like 0-3 or 0,1,3."),
            )
        if not 0 < self.relevant_from <= values[-1]:
            raise AssessorError(
                tr(
                    "Relevance cannot begin at {grade} on the scale {scale}.",
                    grade=self.relevant_from,
                    scale=self,
                ),
                tr("Choose a grade of the scale that is above 0."),
            )

    @classmethod
    def of(cls, values: Iterable[int], relevant_from: int | None = None) -> Self:
        """A scale with the usual names. Relevance begins at its lowest grade above 0."""
        ordered = sorted(values)
        steps = sum(value >= 0 for value in ordered) if 0 in ordered else 0
        words = iter(_USUAL_WORDS.get(steps, ()))
        grades = [Grade(v, *(_JUNK if v < 0 else next(words, ("", "")))) for v in ordered]
        if relevant_from is None:
            relevant_from = next((value for value in ordered if value > 0), 1)
        return cls(tuple(grades), relevant_from)

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(grade.value for grade in self.grades)

    def admits(self, value: int) -> bool:
        """Negative grades, which campaigns give to spam, fit any scale."""
        return value < 0 or value in self.values

    def is_relevant(self, grade: int | None) -> bool:
        return grade is not None and grade >= self.relevant_from

    def name_of(self, value: int) -> str:
        """Like `2 Relevant`. The usual names show in the reader's language."""
        name = next((grade.name for grade in self.grades if grade.value == value), "")
        return f"{value} {tr(name)}".strip()

    def __str__(self) -> str:
        low, high = self.values[0], self.values[-1]
        if low >= 0 and high - low == len(self.grades) - 1:
            return f"{low}-{high}"
        return ",".join(map(str, self.values))
