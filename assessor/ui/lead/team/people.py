"""The Team screen's people: how far each is, their packages, and what waits for the lead."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QPushButton, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from assessor.campaign import projects
from assessor.campaign.projects import Project
from assessor.campaign.team import packages
from assessor.campaign.team.freshness import pack_out_of_date
from assessor.campaign.team.roster import Member
from assessor.campaign.team.waiting import Waiting
from assessor.campaign.times import local_text
from assessor.i18n import some, tr
from assessor.model import Monitor, Table
from assessor.reporting.headings import heading
from assessor.reporting.tables import brief, rough_hours
from assessor.ui import theme
from assessor.ui.file_access import FileAccess
from assessor.ui.kit import dialogs
from assessor.ui.kit.finding import Flags, Tile, Tiles
from assessor.ui.kit.flow import Flow
from assessor.ui.kit.table import Index, TableView
from assessor.ui.kit.widgets import Offer, Part, button, column, label, out_of, panel, refill, row
from assessor.ui.lead import people_dialogs
from assessor.ui.lead.judged_tile import judged_tile
from assessor.ui.lead.team.tab import Finding, TeamState, TeamTab

if TYPE_CHECKING:
    from assessor.ui.lead.team.screen import TeamScreen

_COLUMNS = (
    "assessor",
    "progress",
    "topics",
    "judged",
    "left",
    "hours_left",
    "heard",
    "made",
    "state",
)
_PROGRESS = _COLUMNS.index("progress")


class PeopleTab(TeamTab):
    def __init__(self, screen: "TeamScreen") -> None:
        super().__init__()
        self._screen, access = screen, screen.access
        self.table = table = TableView(tr("Assessors"))
        table.wrap_last_column()
        table.setMinimumHeight(260)
        table.setItemDelegateForColumn(_PROGRESS, _ProgressBars(table))
        table.opened.connect(lambda person, name: screen.look_behind(name, assessor=person[0]))
        self.flags, self.tiles = Flags(), Tiles()
        self.plan, self._folders = label(role="quiet", wrap=True), column(gap=0)
        self.pack = button(tr("Make packages…"), self._pack)

        def on_one(
            text: str,
            act: Callable[[QWidget, FileAccess, Member], object],
            applies: Callable[[Member], object],
        ) -> QPushButton:
            return table.button(
                text, lambda rows: act(screen, access, rows[0][-1]), lambda row: applies(row[-1])
            )

        buttons = [
            on_one(
                tr("Move their unfinished work"),
                people_dialogs.ask_to_release,
                lambda member: member.assigned is not None,
            ),
            table.button(
                tr("Rename…"), lambda rows: people_dialogs.rename(screen, access, rows[0][0])
            ),
            on_one(tr("Set aside…"), people_dialogs.ask_to_set_aside, lambda member: True),
            on_one(
                tr("Count again"),
                people_dialogs.count_again,
                lambda member: member.set_aside or member.fast_set_aside,
            ),
        ]
        above: list[Part] = [self.flags, self.tiles, self.plan, self._folders]
        self.setLayout(column(*above, Flow(self.pack, *buttons), (table, 1), gap=10))

    def show_state(self, state: TeamState) -> Finding:
        self._state = state
        own = {
            "progress": tr("Progress") if state.team else tr("Share of the pool"),
            "heard": tr("Last heard from"),
            "made": tr("Package made"),
        }
        whole = None if state.team else sum(topic.judged + topic.left for topic in state.pool)
        headings = [own.get(name) or heading(name) for name in _COLUMNS]
        self.table.show_table(Table(_COLUMNS, [_line(m, whole) for m in state.members]), headings)
        self.table.setColumnWidth(
            _PROGRESS, 130 if any(m.package_made or _state_of(m) for m in state.members) else 300
        )
        self.pack.setEnabled(bool(state.team))
        self.tiles.show_tiles(*_tiles(state))
        self.plan.setText(_plan_sentence(state))
        self.plan.setVisible(bool(state.team))
        refill(self._folders, *map(self._folder_line, state.local.watched_folders))
        self.flags.show_flags([(w.text, [self._remedy(w)]) for w in state.waiting[1:]])
        if not state.waiting:
            return self._progress()
        first = state.waiting[0]
        why = [f"{m.assessor}: {m.why}" for m in state.members if m.out_of_date]
        detail = " · ".join(why[:4]) if first.subject.kind == "packages" else ""
        return Finding(first.text, detail, (self._remedy(first),))

    def _remedy(self, waiting: Waiting) -> Offer:
        if waiting.subject.kind == "packages":
            return tr("Make the packages that are out of date"), self._renew
        return waiting.action, partial(self._screen.take_up, waiting.subject)

    def _progress(self) -> Finding:
        screen, team = self._screen, self._state.team
        if not team:
            return Finding(
                tr("Nothing is assigned, so anyone may judge the whole pool."),
                tr("Assign topics to share out the work and make packages."),
                ((tr("Assign the work…"), screen.assign),),
            )
        if not any(member.assigned for member in team):
            sentence = tr("The team has nothing to judge yet.")
            return Finding(sentence, "", (screen.way_to("pool", tr("Go to the pool")),))
        if not (busy := [member for member in team if member.left]):
            onward = screen.way_to("agreement", tr("Go to the agreement"))
            return Finding(tr("Everyone has finished."), "", (onward,))
        if idle := [m.assessor for m in busy if not (m.package_made or m.last_heard)]:
            return Finding(
                tr(
                    "{n:# person has|# people have} no package yet: {names}.",
                    n=len(idle),
                    names=some(idle),
                ),
                tr("Whoever judges in this file, on this computer, needs none."),
                ((tr("Make their packages…"), partial(self._pack, idle)),),
            )
        slowest = max(busy, key=lambda member: member.hours_left or 0)
        sentence = tr(
            "{name} has the most left to do: {n:# item|# items}, or about {hours:,.1f} hours.",
            name=slowest.assessor,
            n=slowest.left,
            hours=rough_hours(slowest.hours_left or 0),
        )
        silent = [member.assessor for member in busy if not member.last_heard]
        detail = tr("No work has come from {names} yet.", names=some(silent)) if silent else ""
        return Finding(sentence, detail, ((tr("Merge their work…"), screen.merge),))

    def _pack(self, names: list[str] | None = None) -> None:
        """For the chosen people, or else for all."""
        team = [member.assessor for member in self._state.team]
        whose = names or [line[0] for line in self.table.selected() if line[0] in team] or team
        self._write(
            None, lambda db, folder, monitor: packages.pack_into(db, whose, folder, monitor)
        )

    def _renew(self) -> None:
        """Where the last ones went, without a question."""
        last = self._state.local.package_folder
        self._write(Path(last) if last and Path(last).is_dir() else None, pack_out_of_date)

    def _write(self, known: Path | None, pack: Callable[[Project, Path, Monitor], None]) -> None:
        if folder := known or dialogs.choose_folder(self, tr("Make packages…")):
            self._screen.access.save(folder, lambda db, monitor: pack(db, folder, monitor))
            self._screen.refresh()

    def _folder_line(self, folder: str) -> Part:
        rest = [other for other in self._state.local.watched_folders if other != folder]
        task = partial(projects.change, watched_folders=rest)
        stop = button(
            tr("Stop"), lambda: self._screen.access.change(lambda db, _: task(db)), "flat"
        )
        words = tr("Work files in {folder} are merged as they change.", folder=folder)
        return panel(row((label(words, "quiet", wrap=True), 1), stop))


def _line(member: Member, whole_pool: int | None) -> tuple[object, ...]:
    """Without a team, each person's progress is through the whole pool."""
    total = member.assigned or whole_pool
    return (
        member.assessor,
        min(member.done / total, 1.0) if total else None,
        *(member.topics, member.done, member.left, member.hours_left),
        *(local_text(time) or None for time in (member.last_heard, member.package_made)),
        _state_of(member),
        member,
    )


def _state_of(member: Member) -> str:
    states = [member.set_aside]
    if member.out_of_date:
        states.append(tr("Out of date: {why}", why=member.why))
    if member.fast:
        states.append(tr("Implausibly fast"))
    if member.fast_set_aside:
        states.append(tr("{n:# fast grade|# fast grades} set aside", n=member.fast_set_aside))
    return "; ".join(filter(None, states))


def _tiles(state: TeamState) -> list[Tile]:
    if not (team := state.team):
        return [
            judged_tile(state.pool),
            Tile(tr("Assessors"), f"{len(state.members):,}"),
        ]
    done, total = sum(m.done for m in team), sum(m.assigned or 0 for m in team)
    current = sum(bool(m.package_made) and not m.out_of_date for m in team)
    return [
        Tile.of(tr("Done of the team's shares"), done, total),
        Tile(tr("Hours left"), brief("hours", float(sum(m.hours_left or 0 for m in team)))),
        Tile(tr("Packages up to date"), out_of(current, len(team))),
    ]


def _plan_sentence(state: TeamState) -> str:
    if state.settings.everyone:
        return tr(
            "Everyone judges everything. The calibration set has {n:# item|# items}.",
            n=state.settings.calibration,
        )
    return tr(
        "Each topic has one assessor, and {share:.0%} of the items also go to a second. "
        "The calibration set has {n:# item|# items}.",
        share=state.settings.overlap,
        n=state.settings.calibration,
    )


class _ProgressBars(QStyledItemDelegate):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if (share := self._share(index)) is not None:
            option.text = f"{int(share * 100)}%"  # rounded down: 100% means finished

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if (share := self._share(index)) is None:
            return
        cell, colours = QRectF(option.rect), theme.colours()
        width = cell.width() - option.fontMetrics.horizontalAdvance("100%") - 20
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, length in ((colours.line, width), (colours.accent, width * share)):
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(QRectF(cell.left() + 6, cell.center().y() - 4, length, 8), 4, 4)
        painter.restore()

    def _share(self, index: Index) -> float | None:
        share: float | None = self._view.rows.rows[index.row()][_PROGRESS]
        return share
