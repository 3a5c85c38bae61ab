"""What the views of the Scores screen share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from assessor.campaign.results.choices import Choices
from assessor.model import Table
from assessor.reporting.findings import Headline
from assessor.reporting.verdicts import best_run
from assessor.scoring.measures import Measure
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.finding import FindingCard
from assessor.ui.kit.widgets import Offer
from assessor.ui.lead.scores.ranked_list import RankedList

if TYPE_CHECKING:
    from assessor.campaign.results.leaderboard import Leaderboard
    from assessor.campaign.results.scoring_input import ScoringInput


class Scored(NamedTuple):
    """What every view starts from."""

    scoring: "ScoringInput"
    choices: Choices
    board: "Leaderboard"
    means: Table
    has_weeks: bool  # some ranker has several snapshots

    @property
    def measure(self) -> Measure:
        return self.board.measure

    @property
    def titles(self) -> dict[str, str]:
        return {topic.query_id: topic.name for topic in self.scoring.statements}

    @property
    def ranking(self) -> list[str]:
        return [placed.run for placed in self.board.runs]


class ScoreView(QWidget):
    """A tab. It is filled only while it is in front, and then words the screen's finding."""

    name = ""  # by which other views and screens lead here
    title = ""
    wanted = Signal(str, list)  # another view by its name, and the runs that it is to show

    def __init__(self, access: FileAccess, finding: FindingCard) -> None:
        super().__init__()
        self.access, self._finding = access, finding
        self.scored: Scored

    def suits(self, scored: Scored) -> bool:
        return True

    def choose_runs(self, runs: Sequence[str]) -> None:
        """The lead has pointed at these runs in another view."""

    def fill(self) -> None:
        """Show `scored`. Slow work goes to `access.read`, with `slot=self`."""
        raise NotImplementedError

    def say(self, headline: Headline | None = None, *offers: Offer) -> None:
        """Without a finding of its own, a view repeats which run is best."""
        if self.isVisible():
            sentence, detail = headline or best_run(self.scored.board)
            self._finding.say(sentence, *offers, detail=detail)

    def way_to(self, view: str, text: str, *runs: str) -> Offer:
        return text, lambda: self.wanted.emit(view, list(runs))

    def open_topic(self, query_id: str, run: str) -> None:
        access, scoring = self.access, self.scored.scoring
        access.when_readable(lambda: RankedList(self, access, scoring, run, query_id).open())
