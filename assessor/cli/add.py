"""The commands that bring files into a project, and take their contents out again."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from assessor.cli import options
from assessor.cli.terminal import opened
from assessor.formats.options import FORMATS, ROLES, ReadOptions, parse_columns, parse_grade_map

if TYPE_CHECKING:
    from assessor.campaign.add.topic_ids import Match

_paths = click.argument("paths", nargs=-1, required=True, metavar="PATH...")
_match = click.option(
    "--match",
    type=click.Choice(["position", "id"]),
    help="Where topic ids do not clearly correspond: pair them by place in the topic file, or take "
    "them as they are.",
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
            help=f"The column or field for one of: {', '.join(ROLES[kind])}.",
        )
        @wraps(command)
        def read(
            format_: str | None, encoding: str | None, columns: tuple[str, ...], **rest: Any
        ) -> None:
            # Only qrels declare --map, and only topics --language.
            grade_map = rest.pop("map_", None)
            grades = parse_grade_map(grade_map) if grade_map else {}
            language = rest.pop("language", None)
            how = ReadOptions(format_, encoding, parse_columns(columns), language, grades)
            command(how=how, **rest)

        return read

    return decorate


@click.group()
def add() -> None:
    """Add topics, runs, documents, results, a pool or qrels."""


@add.command()
@options.project
@_paths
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
@_reading("topics")
def topics(
    project: Path,
    paths: tuple[str, ...],
    how: ReadOptions,
    sample: int | None,
    seed: int | None,
    match: "Match",
    replace: bool,
) -> None:
    """Add topics."""
    from assessor.campaign.add.topics import add_topics, sample_topics

    with opened(project) as (db, monitor):
        if sample:
            sample_topics(db, paths, sample, seed, how, monitor)
        else:
            add_topics(db, paths, how, monitor, match=match, replace=replace)


@add.command()
@options.project
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--teams", metavar="FILE", help="A table of run, team and type.")
@_match
@options.replace
@_reading("runs")
def runs(
    project: Path,
    paths: tuple[str, ...],
    how: ReadOptions,
    teams: str | None,
    match: "Match",
    replace: bool,
) -> None:
    """Add runs. Each is named after its file."""
    from assessor.campaign.add.runs import add_runs

    if not paths and not teams:
        raise click.UsageError("Name the runs' files or their folder.")
    with opened(project) as (db, monitor):
        add_runs(db, paths, how, monitor, teams=teams, match=match, replace=replace)


@add.command()
@options.project
@_paths
@click.option(
    "--all", "keep_all", is_flag=True, help="Keep every document, and not only the pooled ones."
)
@click.option(
    "--replace", is_flag=True, help="Take the new text of documents that nobody has judged."
)
@_reading("docs")
def docs(
    project: Path, paths: tuple[str, ...], how: ReadOptions, keep_all: bool, replace: bool
) -> None:
    """Add documents' texts, and remember where later rounds can find more."""
    from assessor.campaign.add.documents import add_documents

    with opened(project) as (db, monitor):
        add_documents(db, paths, how, monitor, keep_all=keep_all, replace=replace)


@add.command()
@options.project
@_paths
@options.replace
@_reading("results")
def results(project: Path, paths: tuple[str, ...], how: ReadOptions, replace: bool) -> None:
    """Add and pool tables that hold queries, rankings and texts together."""
    from assessor.campaign.add.results import add_results

    with opened(project) as (db, monitor):
        add_results(db, paths, how, monitor, replace=replace)


@add.command()
@options.project
@click.argument("path")
@_match
@_reading("pool")
def pool(project: Path, path: str, how: ReadOptions, match: "Match") -> None:
    """Add a ready-made list of topic and document ids to the pool."""
    from assessor.campaign.add.results import add_pool

    with opened(project) as (db, monitor):
        add_pool(db, path, how, monitor, match=match)


@add.command()
@options.project
@click.argument("path")
@click.option(
    "--assessor", metavar="NAME", help="The labels are this person's: they join the pool, and vote."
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
@_match
@options.replace
@_reading("qrels")
def qrels(
    project: Path,
    path: str,
    how: ReadOptions,
    assessor: str | None,
    reference: str | None,
    match: "Match",
    replace: bool,
) -> None:
    """Add labels. A table with a column of assessors needs no name."""
    from assessor.campaign.add.qrels import add_qrels

    if assessor and reference:
        raise click.UsageError("Give --assessor or --reference, and not both.")
    with opened(project) as (db, monitor):
        name = assessor or reference or ""
        add_qrels(
            db,
            path,
            how,
            monitor,
            name=name,
            reference=bool(reference),
            match=match,
            replace=replace,
        )


@click.command()
@click.argument("what", type=click.Choice(["run", "qrels", "source"]))
@options.project
@click.argument("name")
def remove(what: str, project: Path, name: str) -> None:
    """Remove a run, imported labels, or a remembered source of documents."""
    from assessor.campaign.add.documents import forget_source
    from assessor.campaign.add.qrels import remove_qrels
    from assessor.campaign.runs import remove_run

    with opened(project) as (db, monitor):
        if what == "qrels":
            remove_qrels(db, name, monitor)
        else:
            (remove_run if what == "run" else forget_source)(db, name)
            monitor.notice(f"Removed {name}. The pool, its texts and its judgments stay.")


COMMANDS = [add, remove]
