"""The commands that take back or correct what the lead has done."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from assessor.cli import options
from assessor.cli.terminal import changing, opened
from assessor.model import Monitor, Table

if TYPE_CHECKING:
    from assessor.campaign.projects import Project


@click.command()
@options.project
@options.table
def history(project: Path, format_: str | None, output: Path | None) -> None:
    """List the batches: imports of labels, merges, and rulings by rule."""
    from assessor.campaign import history as batches

    with opened(project) as (db, monitor):
        monitor.table(Table.of(batches.BatchRow, batches.history(db)), format_, output)


@click.command()
@options.project
@click.argument("batch", type=int)
@click.option("--undo", is_flag=True, help="Reinstate the batch.")
def withdraw(project: Path, batch: int, undo: bool) -> None:
    """Take back a batch, as if it had never come."""
    from assessor.campaign import history as batches

    with changing(project) as (db, monitor):
        (batches.reinstate if undo else batches.withdraw)(db, batch, monitor)


@click.command("set-aside")
@options.project
@click.argument("name")
@click.option(
    "--since",
    metavar="TIME",
    help="Only from then on, such as '2027-01-11 14:30': local time, or UTC with a Z after it.",
)
@click.option("--fast", is_flag=True, help="Only their implausibly fast grades, to be asked again.")
@options.preview
@click.option("--undo", is_flag=True, help="Let their grades count again.")
def set_aside(
    project: Path, name: str, since: str | None, fast: bool, preview: bool, undo: bool
) -> None:
    """Stop an assessor's grades from counting, and give their items to the others."""
    from assessor.campaign.team import haste
    from assessor.campaign.team import set_aside as team
    from assessor.campaign.team.cost import cost_of

    if since is not None and (undo or fast):
        raise click.UsageError("--since goes with neither --undo nor --fast.")
    time = None if since is None else team.parse_time(since)

    def step(db: "Project", monitor: Monitor) -> None:
        if fast:
            (haste.count_fast_grades_again if undo else haste.set_fast_grades_aside)(
                db, name, monitor
            )
        elif undo:
            team.take_back_in(db, name, monitor)
        else:
            team.set_aside(db, name, time, monitor)

    with (opened if preview else changing)(project) as (db, monitor):
        if preview:
            monitor.say(cost_of(db, step).sentences())
        else:
            step(db, monitor)


@click.command()
@click.argument("what", type=click.Choice(["run", "ranker", "assessor"]))
@options.project
@click.argument("old")
@click.argument("new")
@click.option("--undo", is_flag=True, help="Take it back, which parts two people who were joined.")
def rename(what: str, project: Path, old: str, new: str, undo: bool) -> None:
    """Rename a run, ranker, assessor or reference set. An existing name joins two of a kind."""
    from assessor.campaign.runs import rename_run
    from assessor.campaign.snapshots.renaming import rename_ranker
    from assessor.campaign.team import names

    with changing(project) as (db, monitor):
        if what == "assessor":
            (names.undo_rename if undo else names.rename_assessor)(db, old, new, monitor)
        elif what == "ranker":
            rename_ranker(db, old, new, monitor, undo=undo)
        else:
            rename_run(db, new if undo else old, old if undo else new, monitor)


@click.command()
@click.argument("what", type=click.Choice(["run", "qrels", "source", "topics"]))
@options.project
@click.argument("names", metavar="NAME", nargs=-1, required=True)
def remove(what: str, project: Path, names: tuple[str, ...]) -> None:
    """Remove a run, imported labels, a remembered source of documents, or unjudged topics."""
    name, *others = names
    if others and what != "topics":
        raise click.UsageError("Only topics can be removed several at a time.")
    with changing(project) as (db, monitor):
        if what == "topics":
            from assessor.campaign.removing_topics import remove_topics

            remove_topics(db, names, monitor)
        elif what == "qrels":
            from assessor.campaign.history import remove_labels

            remove_labels(db, name, monitor)
        else:
            from assessor.campaign.add.documents import forget_source
            from assessor.campaign.runs import remove_run

            if what == "run":
                remove_run(db, name, monitor)
            else:
                forget_source(db, name)
            monitor.notice(f"Removed {name}. The pool, its texts and its judgments stay.")


COMMANDS = [history, withdraw, set_aside, rename, remove]
