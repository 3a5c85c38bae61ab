"""The commands that bring files into a project."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from assessor.cli import options
from assessor.cli.terminal import changing
from assessor.formats.options import FORMATS, ROLES, ReadOptions, parse_columns, parse_grade_map
from assessor.reporting.tables import plain, table_lines

_match = click.option(
    "--match",
    type=click.Choice(["position", "id"]),
    help="Where topic ids do not clearly correspond: pair them by place in the topic file, or take "
    "them as they are.",
)

_date = click.option(
    "--date",
    metavar="DAY",
    help="The day of these results, such as 2027-01-11. [default: by a column or the file's name]",
)


def _reading(kind: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The options that say how to read a file, handed to the command as `how`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @click.option(
            "--format", "format_", type=click.Choice(FORMATS[kind]), help="[default: by content]"
        )
        @click.option(
            "--encoding", help="Such as utf-8, gb18030 or shift_jis. [default: by content]"
        )
        @click.option(
            "--column",
            "columns",
            multiple=True,
            metavar="ROLE=NAME",
            help=f"The column, or path into JSON, for one of: {', '.join(ROLES[kind])}.",
        )
        @wraps(command)
        def read(
            format_: str | None, encoding: str | None, columns: tuple[str, ...], **rest: Any
        ) -> None:
            # Only some commands declare --map, --language and --order.
            grade_map = rest.pop("map_", None)
            grades = parse_grade_map(grade_map) if grade_map else {}
            language, order = rest.pop("language", None), rest.pop("order", None)
            how = ReadOptions(format_, encoding, parse_columns(columns), language, grades, order)
            command(how=how, **rest)

        return read

    return decorate


def _earlier_grades(command: Callable[..., None]) -> Callable[..., None]:
    """The two answers to a change of something judged, handed to the command as `grades`."""

    @click.option(
        "--keep-grades",
        is_flag=True,
        help="With --replace, for what is judged or sent out: it is a correction, and grades hold.",
    )
    @click.option(
        "--rejudge",
        is_flag=True,
        help="With --replace, for what is judged or sent out: its grades are outdated.",
    )
    @wraps(command)
    def answered(keep_grades: bool, rejudge: bool, **rest: Any) -> None:
        options.at_most_one(keep_grades=keep_grades, rejudge=rejudge)
        command(grades="keep" if keep_grades else "rejudge" if rejudge else None, **rest)

    return answered


def _whose_labels(command: Callable[..., None]) -> Callable[..., None]:
    """The options of labels, handed to the command as `name` and `reference`."""

    @click.option(
        "--assessor",
        metavar="NAME",
        help="The labels are this person's: they join the pool, and vote.",
    )
    @click.option(
        "--reference",
        metavar="NAME",
        help="The labels are a reference set: compared, and never voting.",
    )
    @click.option(
        "--map",
        "map_",
        metavar="OLD=NEW,...",
        help="Translate grades, such as 1=3,2=2 or good=1,bad=0.",
    )
    @wraps(command)
    def owned(assessor: str | None, reference: str | None, **rest: Any) -> None:
        options.at_most_one(assessor=assessor, reference=reference)
        command(name=assessor or reference or "", reference=bool(reference), **rest)

    return owned


def _add(kind: str, project: Path, paths: Sequence[str], how: ReadOptions, **wishes: Any) -> None:
    from assessor.campaign.importing import ImportRequest, import_files

    with changing(project) as (db, monitor):
        accounts = import_files(db, paths, ImportRequest(kind, how, **wishes), monitor)
    for heading, table in accounts:
        lines = "".join(table_lines(table, "table"))
        click.echo(f"\n{plain(heading)}\n{lines}", err=True, nl=False)


@click.group()
def add() -> None:
    """Add topics, runs, documents, results, a pool or qrels."""


@add.command()
@options.project
@options.paths(options.SOURCE)
@click.option("--language", help="Which version of multilingual topics to take, such as zho.")
@click.option(
    "--sample",
    type=options.COUNT,
    metavar="N",
    help="Draw N topics from a query log, by frequency.",
)
@options.seed
@_match
@options.replace
@_earlier_grades
@_reading("topics")
def topics(sample: int | None, **given: Any) -> None:
    """Add topics."""
    _add("topics", sample=sample or 0, **given)


@add.command()
@options.project
@options.paths(options.SOURCE, required=False)
@click.option("--teams", type=options.SOURCE, metavar="FILE", help="A table of run, team and type.")
@_match
@options.order
@_date
@options.replace
@_reading("runs")
def runs(**given: Any) -> None:
    """Add runs. Each is named after its file."""
    if not given["paths"] and not given["teams"]:
        raise click.UsageError("Name the runs' files or their folder.")
    _add("runs", **given)


@add.command()
@options.project
@options.paths(options.SOURCE)
@click.option(
    "--all", "keep_all", is_flag=True, help="Keep every document, and not only the pooled ones."
)
@options.replace
@_earlier_grades
@_reading("docs")
def docs(**given: Any) -> None:
    """Add documents' texts, and remember where later rounds can find more."""
    _add("docs", **given)


@add.command()
@options.project
@options.paths(options.SOURCE)
@options.order
@_date
@_whose_labels
@options.replace
@_earlier_grades
@_reading("results")
def results(**given: Any) -> None:
    """Add and pool tables that hold queries, rankings and texts together, and perhaps ratings."""
    _add("results", **given)


@add.command()
@options.project
@click.argument("path", type=options.SOURCE)
@_match
@_reading("pool")
def pool(path: str, **given: Any) -> None:
    """Add a ready-made list of topic and document ids to the pool."""
    _add("pool", paths=[path], **given)


@add.command()
@options.project
@click.argument("path", type=options.SOURCE)
@_whose_labels
@_match
@options.replace
@_reading("qrels")
def qrels(path: str, **given: Any) -> None:
    """Add labels. A table with a column of assessors, or one for each judge, needs no name."""
    _add("qrels", paths=[path], **given)


COMMANDS = [add]
