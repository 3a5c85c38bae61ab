"""The commands that write out what a project holds."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from assessor.cli import options
from assessor.cli.terminal import Terminal, opened
from assessor.model import Table

if TYPE_CHECKING:
    from assessor.campaign.labels.final import Rule

_usual = options.together(options.project, options.where, options.output)
_format = click.option(
    "--format",
    "format_",
    type=click.Choice(["table", "csv", "json"]),
    help="[default: csv, or by the suffix of -o, which may be .xlsx]",
)


def _rows(monitor: Terminal, table: Table, format_: str | None, output: Path | None) -> None:
    monitor.table(table, format_ or (None if output else "csv"), output)


@click.group()
def export() -> None:
    """Write qrels, the pool, judgments, topics, documents, passages or a run."""


@export.command()
@_usual
@options.labels
@options.resolve
@click.option("--binary", is_flag=True, help="Write 1 for relevant and 0 for the rest.")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["trec", "ntcir", "beir"]),
    default="trec",
    show_default=True,
)
def qrels(
    project: Path,
    where: dict[str, str],
    output: Path | None,
    labels: str | None,
    resolve: "Rule | None",
    binary: bool,
    format_: str,
) -> None:
    """Write the final grades."""
    from assessor.reporting import output as exports

    with opened(project) as (db, monitor):
        written = exports.qrels(
            db, labels=labels, resolve=resolve, binary=binary, format_=format_, where=where
        )
        monitor.write(written.lines, output)
        monitor.say(written.account)


@export.command()
@_usual
@click.option(
    "--runs", is_flag=True, help="Write CSV, with each item's round and the runs that brought it."
)
def pool(project: Path, where: dict[str, str], output: Path | None, runs: bool) -> None:
    """Write a topic and a document id for each item."""
    from assessor.campaign.results.collection import PooledItem, provenance
    from assessor.reporting.output import pool_lines

    with opened(project) as (db, monitor):
        if runs:
            _rows(monitor, Table.of(PooledItem, provenance(db, where, monitor)), None, output)
        else:
            monitor.write(pool_lines(db, where), output)


@export.command()
@_usual
@click.option(
    "--states", is_flag=True, help="Also what has no grade: later, cannot judge, and notes."
)
@click.option("--history", is_flag=True, help="The whole log.")
@_format
def judgments(
    project: Path,
    where: dict[str, str],
    output: Path | None,
    states: bool,
    history: bool,
    format_: str | None,
) -> None:
    """Write each person's current grades, with their notes and times."""
    from assessor.campaign.results import judgments as work

    with opened(project) as (db, monitor):
        if history:
            table = Table.of(work.LogRow, work.history(db, where))
        else:
            table = Table.of(work.Judgment, work.judgments(db, where, states=states))
        _rows(monitor, table, format_, output)


@export.command()
@_usual
@_format
def passages(
    project: Path, where: dict[str, str], output: Path | None, format_: str | None
) -> None:
    """Write the marked passages, in code points of the exported texts."""
    from assessor.campaign.results import judgments as work

    with opened(project) as (db, monitor):
        _rows(monitor, Table.of(work.MarkedPassage, work.passages(db, where)), format_, output)


@export.command()
@_usual
def topics(project: Path, where: dict[str, str], output: Path | None) -> None:
    """Write the topics as JSON Lines."""
    from assessor.reporting.output import topic_lines

    with opened(project) as (db, monitor):
        monitor.write(topic_lines(db, where), output)


@export.command()
@_usual
def docs(project: Path, where: dict[str, str], output: Path | None) -> None:
    """Write the documents as JSON Lines."""
    from assessor.reporting.output import document_lines

    with opened(project) as (db, monitor):
        monitor.write(document_lines(db, where, monitor), output)


@export.command()
@options.project
@click.argument("name")
@options.output
def run(project: Path, name: str, output: Path | None) -> None:
    """Write a run in TREC form."""
    from assessor.campaign.runs import load_run
    from assessor.formats.writing import run_lines

    with opened(project) as (db, monitor):
        monitor.write(run_lines(load_run(db, name)), output)


COMMANDS = [export]
