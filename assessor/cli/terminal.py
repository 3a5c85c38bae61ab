"""Where results, notices and progress go."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from assessor.files import explained
from assessor.model import Monitor, Table
from assessor.reporting.tables import plain, table_lines

if TYPE_CHECKING:
    from rich.progress import Progress

    from assessor.campaign.exports import Export
    from assessor.campaign.projects import Project
    from assessor.reporting.output import Destination

_QUIET_SECONDS = 0.5


class Terminal(Monitor):
    """Notices wait for the end, since a step that fails takes the earlier ones back."""

    def __init__(self) -> None:
        super().__init__()
        self._show_from = time.monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
        self._bar: Progress | None = None
        self.inputs: list[str] = []  # the files that no output may take the place of

    def progress(self, task: str, done: int, total: int) -> None:
        if time.monotonic() < self._show_from:
            return
        if self._bar is None:
            from rich.console import Console
            from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

            columns = (
                TextColumn("{task.description}", markup=False),
                BarColumn(),
                TimeRemainingColumn(),
            )
            self._bar = Progress(
                *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
            )
            self._bar.add_task("")
            self._bar.start()
        self._bar.update(
            self._bar.task_ids[0], description=plain(task), completed=done, total=total or None
        )

    def clear(self) -> None:
        if self._bar:
            self._bar.stop()
        self._show_from = float("inf")

    @contextmanager
    def paused(self) -> Iterator[None]:
        """For words that cannot wait for the end."""
        show_from = self._show_from
        self.flush()
        yield
        self._bar, self._show_from = None, show_from

    def say(self, sentences: Iterable[str]) -> None:
        self.notices += sentences

    def flush(self) -> None:
        self.clear()
        for notice in dict.fromkeys(self.notices):
            click.echo(plain(notice), err=True)
        self.notices.clear()

    def write(self, lines: Iterable[str], output: Path | None = None) -> None:
        if output is None:
            self.clear()
            with explained("standard output"):
                sys.stdout.writelines(lines)
                sys.stdout.flush()
        else:
            from assessor.reporting.output import save

            save(lines, self.destination(output))

    def table(self, table: Table, format_: str | None, output: Path | None) -> None:
        if output is None:
            self.write(table_lines(table, format_ or "table"))
        else:
            from assessor.reporting.output import save_table

            save_table(table, self.destination(output), self, format_)

    def export(self, export: "Export", format_: str | None, output: Path | None) -> None:
        if output is not None:
            from assessor.reporting.output import save_export

            save_export(export, self.destination(output), self, format_)
        elif isinstance(export.content, Table):
            self.table(export.content, format_ or "csv", None)
        else:
            self.write(export.content)

    def destination(self, path: Path) -> "Destination":
        from assessor.reporting.output import Destination

        return Destination(path, self.inputs)


def confirm(question: str) -> None:
    """Only a person at a terminal is asked. A no ends the command."""
    if sys.stdin and sys.stdin.isatty():
        click.confirm(question, default=True, abort=True, err=True)


@contextmanager
def terminal() -> Iterator[Terminal]:
    monitor = Terminal()
    try:
        yield monitor
    finally:
        monitor.clear()
    monitor.flush()


@contextmanager
def opened(project: Path) -> Iterator[tuple["Project", Terminal]]:
    """For a command that only reads."""
    from assessor.campaign.destinations import inputs_of
    from assessor.campaign.projects import open_project

    with terminal() as monitor, open_project(project, monitor) as db:
        if monitor.notices:  # of an upgrade, which stays even if the command fails
            monitor.flush()
        monitor.inputs = inputs_of(db)
        yield db, monitor


@contextmanager
def changing(project: Path) -> Iterator[tuple["Project", Terminal]]:
    """For a command that changes or removes anything: it backs up first, at most hourly."""
    from assessor.campaign.backing_up import back_up_before_change

    with opened(project) as (db, monitor):
        back_up_before_change(db, monitor)
        yield db, monitor
