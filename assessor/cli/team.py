"""The commands that share out the work, get it back, and settle disagreements."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from assessor.cli import options
from assessor.cli.terminal import changing, opened, terminal
from assessor.i18n import tr
from assessor.model import Table, name_key

if TYPE_CHECKING:
    from assessor.campaign.labels.final import Rule

_needed_output = click.option("-o", "--output", type=options.PATH, required=True, metavar="FILE")


def _number(text: str) -> float:
    try:
        return float(text[:-1]) / 100 if text.endswith("%") else float(text)
    except ValueError:
        raise click.UsageError(f"{text} is not a number. Write it like 0.2 or 20%.") from None


@click.command()
@options.project
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@click.option(
    "--overlap",
    metavar="SHARE",
    help="The share that a second person judges too, such as 0.2; or all, for everyone "
    "judging everything. [default: as before, at first 0]",
)
@click.option(
    "--capacity",
    multiple=True,
    callback=options.pairs,
    metavar="NAME=SIZE",
    help="Such as 0.5 for half time. [default: as before, at first 1]",
)
@click.option(
    "--pin",
    multiple=True,
    callback=options.pairs,
    metavar="TOPIC=NAME",
    help="Give this topic to that person.",
)
@click.option(
    "--calibration",
    type=click.IntRange(0),
    metavar="N",
    help="Items that everyone judges first. [default: as before, at first 0]",
)
@options.preview
@options.table
def assign(
    project: Path,
    names: tuple[str, ...],
    overlap: str | None,
    capacity: dict[str, str],
    pin: dict[str, str],
    calibration: int | None,
    preview: bool,
    format_: str | None,
    output: Path | None,
) -> None:
    """Share the topics among these people. The unfinished work of anyone else moves to them."""
    from assessor.campaign.projects import settings_of
    from assessor.campaign.results.overview import Overview
    from assessor.campaign.results.progress import by_assessor
    from assessor.campaign.team import assign as team
    from assessor.campaign.team.plan import team_of
    from assessor.campaign.team.plan_preview import Load, preview_plan

    if strangers := [name for name in capacity if name_key(name) not in map(name_key, names)]:
        raise click.UsageError(f"{strangers[0]} has a capacity, and is not among the names.")
    with (opened if preview else changing)(project) as (db, monitor):
        before = settings_of(db)
        sizes = {name_key(person.name): person.capacity or 1 for person in team_of(db)}
        sizes |= {name_key(name): _number(size) for name, size in capacity.items()}
        outcome = (preview_plan if preview else team.assign)(
            db,
            {name: sizes.get(name_key(name), 1) for name in names},
            overlap=before.overlap if overlap in (None, "all") else _number(overlap or ""),
            everyone=before.everyone if overlap is None else overlap == "all",
            calibration=before.calibration if calibration is None else calibration,
            pins=pin,
        )
        if outcome:
            monitor.table(Table.of(Load, outcome.loads), format_, output)
            monitor.say(outcome.sentences())
        else:
            monitor.table(by_assessor(Overview(db)), format_, output)


@click.command("team")
@options.project
@options.table
def list_team(project: Path, format_: str | None, output: Path | None) -> None:
    """List each assessor's progress and package, and say what waits for the lead."""
    from assessor.campaign.team.roster import Member, roster
    from assessor.campaign.team.waiting import waiting

    with opened(project) as (db, monitor):
        monitor.table(Table.of(Member, roster(db)), format_, output)
        monitor.say(matter.text for matter in waiting(db))


@click.command()
@options.project
@click.argument("topics", nargs=-1, required=True, metavar="TOPIC...")
@click.option("--to", "assessor", metavar="NAME", help="Their own assessor from now on.")
@click.option("--undo", is_flag=True, help="Set the topics free again.")
def pin(project: Path, topics: tuple[str, ...], assessor: str | None, undo: bool) -> None:
    """Make topics one person's own: they get the unfinished items, and win by the rule owner."""
    from assessor.campaign.team import assign as team

    if bool(assessor) == undo:
        raise click.UsageError("Give --to, or --undo.")
    with changing(project) as (db, _):
        team.pin(db, topics, assessor)


@click.command()
@options.project
@click.argument("topics", metavar="TOPIC...", nargs=-1, required=True)
@click.option("--reason", help="Why they are left out.")
@click.option("--undo", is_flag=True, help="Take the topics back in.")
def exclude(project: Path, topics: tuple[str, ...], reason: str | None, undo: bool) -> None:
    """Leave topics out of the campaign. Their judgments stay in the log."""
    from assessor.campaign.team import assign as team

    if bool(reason) == undo:
        raise click.UsageError("Give --reason, or --undo.")
    with changing(project) as (db, _):
        team.exclude(db, topics, reason)


@click.command()
@options.project
@click.option("--for", "assessor", metavar="NAME")
@click.option(
    "--out-of-date",
    "stale",
    is_flag=True,
    help="For everyone whose package is out of date, or who has had none. -o is then a folder.",
)
@_needed_output
def pack(project: Path, assessor: str | None, stale: bool, output: Path) -> None:
    """Write one assessor's package, or all that are out of date."""
    from assessor.campaign.team import packages
    from assessor.campaign.team.freshness import pack_out_of_date

    if (assessor is not None) == stale:
        raise click.UsageError("Give --for NAME, or --out-of-date.")
    with changing(project) as (db, monitor):
        if assessor is None:
            pack_out_of_date(db, output, monitor)
        else:
            packages.pack(db, assessor, output, monitor)


@click.command()
@click.argument("package", type=options.PATH)
@_needed_output
def send(package: Path, output: Path) -> None:
    """Write this computer's work on a package as a work file."""
    from assessor.campaign.projects import open_file
    from assessor.campaign.team import work_files
    from assessor.campaign.team.workspace import open_package

    with terminal() as monitor, open_file(open_package(package, monitor)) as db:
        count = work_files.send(db, output)
        monitor.notice(tr("Wrote {n:# entry|# entries} to {file}.", n=count, file=output))


@click.command()
@options.project
@options.paths(options.PATH)
def merge(project: Path, paths: tuple[Path, ...]) -> None:
    """Bring in work files, folders of work files, or copies of the project."""
    from assessor.campaign.team import merge as merging

    with changing(project) as (db, monitor):
        try:
            merging.merge(db, paths, monitor)
        finally:
            monitor.flush()  # the sound files are in, even if another was refused


@click.command()
@options.project
@options.resolve
@click.option("--as", "lead", default="Lead", show_default=True, metavar="NAME", help="Who rules.")
@click.option("--undo", is_flag=True, help="Take back all rulings that a rule made.")
@click.option("--preview", is_flag=True, help="Show what each rule would do, and change nothing.")
@click.option(
    "-m", "--measure", help="What orders the runs in the preview. [default: the project's]"
)
@click.option(
    "--item",
    type=(str, str, int),
    metavar="TOPIC DOC GRADE",
    help="Rule on this one item, with this grade.",
)
@click.option("--reason", default="", metavar="TEXT", help="For the ruling on one item.")
@options.table
def rule(
    project: Path,
    resolve: "Rule | None",
    lead: str,
    undo: bool,
    preview: bool,
    measure: str | None,
    item: tuple[str, str, int] | None,
    reason: str,
    format_: str | None,
    output: Path | None,
) -> None:
    """Rule on all open disagreements, or on one item. The judgments stay."""
    from assessor.campaign import ruling

    if bool(resolve or preview) + undo + bool(item) != 1:
        raise click.UsageError(
            "Give --resolve majority, min, max or owner; or --preview, --item or --undo."
        )
    if reason and not item:
        raise click.UsageError("--reason goes with --item.")
    with (opened if preview else changing)(project) as (db, monitor):
        if preview:
            from assessor.campaign.rule_preview import preview_rules

            found = preview_rules(db, measure, monitor)
            monitor.table(found.table(), format_, output)
            monitor.say(found.sentences())
        elif item:
            ruling.rule_by_ids(db, *item, reason, lead, monitor)
        elif resolve:
            ruling.rule_on_all(db, resolve, lead, monitor)
        else:
            from assessor.campaign.history import withdraw_rules

            withdraw_rules(db, monitor)


COMMANDS = [assign, list_team, pin, exclude, pack, send, merge, rule]
