"""The commands that make, describe, check and restore a project."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from assessor.cli import options
from assessor.cli.terminal import changing, opened, terminal
from assessor.model import Table
from assessor.reporting.tables import cell

if TYPE_CHECKING:
    from assessor.model import Settings

_SCALE_HELP = "binary, trec-dl, ntcir, esci, a range like 0-3, a list like 0,1,3, or a TOML file."


@click.command()
@options.project
@click.option("--scale", help=f"{_SCALE_HELP} [default: 0-3]")
@options.relevant_from
@click.option("--seed", type=int, help="For the order of items and every draw. [default: 1]")
@click.option(
    "--like",
    type=options.PATH,
    metavar="OTHER",
    help="Take that project's scale, guidelines and settings, for a new campaign.",
)
@click.option("--comparison", is_flag=True, help="It compares a few rankers, and is no campaign.")
def new(
    project: Path,
    scale: str | None,
    relevant_from: int | None,
    seed: int | None,
    like: Path | None,
    comparison: bool,
) -> None:
    """Make an empty project."""
    from assessor.campaign.starting import create_as_written

    grades = create_as_written(
        project, scale, relevant_from, seed, like, comparison=comparison or None
    )
    click.echo(f"Made {project}: scale {grades}, relevant from {grades.relevant_from}.", err=True)
    if grades.relevant_from <= grades.values[0]:
        click.echo("So every grade counts as relevant. --relevant-from changes that.", err=True)


@click.command("set")
@options.project
@click.option("--scale", help=f"{_SCALE_HELP} Once judging has begun, only its wording can change.")
@options.relevant_from
@click.option("--name", help="The campaign's name, for the window and the report.")
@click.option("--guidelines", metavar="TEXT", help="What assessors see beside every topic.")
@click.option(
    "--fonts",
    type=click.Choice(["auto", "zh-Hans", "zh-Hant", "ja"]),
    help="Whose fonts documents get.",
)
@click.option(
    "--group-copies/--no-group-copies", default=None, help="Judge identical documents once."
)
@click.option("-m", "--measure", help="The measure for verdicts, the audit and the report.")
@click.option(
    "--resolve",
    type=click.Choice([*options.RULE.choices, "none"]),
    help="The rule by which they settle open disagreements.",
)
def set_(
    project: Path,
    scale: str | None,
    relevant_from: int | None,
    name: str | None,
    guidelines: str | None,
    fonts: str | None,
    group_copies: bool | None,
    measure: str | None,
    resolve: str | None,
) -> None:
    """Change a project's settings."""
    from assessor.campaign import projects
    from assessor.campaign.copies import say_how_many_copies
    from assessor.formats.scales import read_scale
    from assessor.scoring.measures import parse_measure

    with changing(project) as (db, monitor):
        if scale:
            grades, in_file = read_scale(scale, relevant_from, projects.scale_of(db))
            if guidelines is None and in_file:
                guidelines = in_file
        else:
            grades = projects.scale_of(db, relevant_from)
        values: dict[str, object] = {
            "scale": grades,
            "name": None if name is None else projects.checked_name(name),
            "guidelines": guidelines,
            "language": fonts and fonts.removeprefix("auto"),
            "group_copies": group_copies,
            "scores_measure": parse_measure(measure).name if measure else None,
        }
        given = {key: value for key, value in values.items() if value is not None}
        if resolve:
            given["scores_rule"] = None if resolve == "none" else resolve
        projects.change(db, **given)
        if group_copies:
            say_how_many_copies(db, monitor)


@click.command()
@options.project
@click.option("--show", multiple=True, metavar="NAME", help="Let assessors see this field.")
@click.option("--hide", multiple=True, metavar="NAME", help="Keep this field from assessors.")
@click.option(
    "--order", metavar="NAME,NAME", help="Put these fields of the documents first, in this order."
)
@options.table
def fields(
    project: Path,
    show: tuple[str, ...],
    hide: tuple[str, ...],
    order: str | None,
    format_: str | None,
    output: Path | None,
) -> None:
    """List the further fields of topics and documents, or change what assessors see of them."""
    from assessor.campaign import field_order
    from assessor.campaign import fields as further

    if both := set(show) & set(hide):
        raise click.UsageError(f"{both.pop()} cannot be both shown and hidden.")
    shown = dict.fromkeys(show, True) | dict.fromkeys(hide, False)
    with (changing if shown or order else opened)(project) as (db, monitor):
        with db.writing() if shown or order else nullcontext():
            if order:
                field_order.put_in_order(db, field_order.names_in(db, order), monitor)
            if shown:
                further.show_and_hide(db, shown, monitor)
        monitor.table(Table.of(further.FieldRow, further.listed(db)), format_, output)


@click.command()
@options.project
@click.option(
    "--by",
    type=click.Choice(["topic", "assessor", "run", "round"]),
    help="A row for each of these.",
)
@click.option("--missing", is_flag=True, help="List the items that have no text.")
@click.option(
    "--near-duplicates",
    is_flag=True,
    help="List near-duplicates that one person graded differently.",
)
@options.table
def status(
    project: Path,
    by: str | None,
    missing: bool,
    near_duplicates: bool,
    format_: str | None,
    output: Path | None,
) -> None:
    """Show how far the campaign is, and what needs attention."""
    from assessor.campaign import near_duplicates as near
    from assessor.campaign import runs
    from assessor.campaign.pool import rounds
    from assessor.campaign.results import overview

    options.at_most_one(by=by, missing=missing, near_duplicates=near_duplicates)
    with opened(project) as (db, monitor):
        if missing:
            from assessor.campaign.results import collection

            table = Table(("query_id", "doc_id"), collection.pool_pairs(db, {}, without_text=True))
        elif near_duplicates:
            near.refresh(db, monitor)
            table = near.mismatches(db)
        elif by == "run":
            table = Table.of(runs.RunRow, runs.listed(db))
        elif by == "round":
            table = Table.of(rounds.RoundRow, rounds.rounds(db))
        elif by:
            from assessor.campaign.results.progress import by_assessor, by_topic

            table = (by_topic if by == "topic" else by_assessor)(overview.Overview(db))
        else:
            from assessor.campaign.team.waiting import waiting

            state = overview.Overview(db)
            table = Table.of(overview.Summary, [state.summary()])
            if format_ in (None, "table") and output is None:
                table = _upright(table, state.index.settings)
            monitor.say([flag.text for flag in state.flags()] + [w.text for w in waiting(db)])
            if state.without_text.any():
                monitor.notice(
                    "Items without text are kept out of the queue. --missing lists them."
                )
        monitor.table(table, format_, output)


def _upright(summary: Table, settings: "Settings") -> Table:
    """The summary's one long row as a line for each figure, which fits a terminal."""
    figures = zip(summary.columns, summary.rows[0], strict=True)
    rows = [(name.replace("_", " "), cell(name, value)) for name, value in figures]
    return Table(("project", settings.name), [("scale", str(settings.scale)), *rows])


@click.command()
@options.project
def check(project: Path) -> None:
    """Verify that a project is sound."""
    from assessor.campaign import recovery

    with opened(project) as (db, monitor):
        recovery.check(db, monitor)


@click.command()
@options.project
@click.option(
    "-o",
    "--output",
    type=options.PATH,
    metavar="FILE",
    help="Write a copy there, to keep elsewhere.",
)
def backup(project: Path, output: Path | None) -> None:
    """Back up a project now. That is safe while somebody judges, as a plain copy is not."""
    from assessor.campaign import backing_up

    with opened(project) as (db, monitor):
        if output:
            backing_up.save_copy(db, output, monitor)
            monitor.notice(f"Saved a copy to {output}.")
        else:
            backing_up.back_up(db, monitor)


@click.command()
@options.project
@click.option(
    "-o",
    "--output",
    type=options.PATH,
    metavar="FILE",
    help="The new project. Without it, the backups are listed.",
)
@click.option("--backup", "number", type=int, metavar="N", help="[default: the latest sound one]")
def restore(project: Path, output: Path | None, number: int | None) -> None:
    """Rebuild a lost or damaged project from a backup."""
    from assessor.campaign import recovery

    def list_backups() -> None:
        rows = recovery.rows_of(recovery.saved_states(project))
        if not rows:
            raise recovery.no_backup(project)
        monitor.table(Table.of(recovery.BackupRow, rows), None, None)

    with terminal() as monitor:
        if output is None:
            list_backups()
            monitor.notice("To restore one, give --backup N and -o FILE.")
            return
        try:
            chosen = recovery.backup_to_restore(project, number)
        except recovery.SeveralProjects:
            list_backups()
            raise
        recovery.restore(chosen, output, monitor)


COMMANDS = [new, set_, fields, status, check, backup, restore]
