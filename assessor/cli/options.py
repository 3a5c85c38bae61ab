"""Arguments and options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from assessor.cli.paths import TypedPath, with_wildcards

F = TypeVar("F", bound=Callable[..., Any])
PATH = TypedPath(path_type=Path, readable=False)
SOURCE = TypedPath(readable=False)  # as text, since it may be irds:NAME
RULE = click.Choice(["majority", "min", "max", "owner"])
RANKER = click.Choice(["boolean", "tfidf", "bm25", "lsi"])
COUNT = click.IntRange(1, 10**9)


def together(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def pairs(
    _context: click.Context, option: click.Parameter, values: tuple[str, ...]
) -> dict[str, str]:
    """Read a repeated KEY=VALUE option."""
    if not all("=" in value for value in values):
        raise click.BadParameter(f"write it as {option.metavar}.")
    read: dict[str, str] = {}
    for key, value in (pair.split("=", 1) for pair in values):
        if read.setdefault(key, value) != value:
            raise click.BadParameter(f"{key} is given two values. Give it one.")
    return read


def at_most_one(**given: object) -> None:
    """Refuse options that contradict each other, where one would otherwise be ignored."""
    named = [f"--{name.replace('_', '-')}" for name, value in given.items() if value]
    if len(named) > 1:
        raise click.UsageError(f"Give {named[0]} or {named[1]}, and not both.")


def paths(type_: TypedPath, metavar: str = "PATH...", *, required: bool = True) -> Callable[[F], F]:
    """Any number of input files."""
    return click.argument(
        "paths", nargs=-1, required=required, type=type_, callback=with_wildcards, metavar=metavar
    )


project = click.argument("project", type=PATH)
output = click.option("-o", "--output", type=PATH, metavar="FILE", help="Write to this file.")
table: Callable[[Any], Any] = together(
    click.option(
        "--format",
        "format_",
        type=click.Choice(["table", "csv", "json", "markdown", "latex"]),
        help="CSV and JSON carry full precision. [default: table; with -o, by its suffix, or csv]",
    ),
    output,
)
relevant_from = click.option(
    "--relevant-from", type=int, metavar="G", help="The lowest grade that counts as relevant."
)
labels = click.option(
    "--labels", metavar="NAME", help="Use one assessor's or reference set's labels."
)
resolve = click.option("--resolve", type=RULE, help="Settle the open disagreements by this rule.")
where = click.option(
    "--where",
    multiple=True,
    callback=pairs,
    metavar="FIELD=VALUE",
    help="Only the topics with this field value.",
)
order = click.option(
    "--order",
    type=click.Choice(["score", "rank"]),
    help="What orders a run's results, where its scores and ranks disagree.",
)
replace = click.option(
    "--replace", is_flag=True, help="Take the new content where it differs from the project's."
)
preview = click.option("--preview", is_flag=True, help="Show what it would do, and change nothing.")
seed = click.option("--seed", type=int, help="[default: the project's]")
ca_file = click.option("--ca-file", type=PATH, metavar="FILE", help="Trust these certificates too.")
grades: Callable[[Any], Any] = together(
    labels,
    resolve,
    click.option("--partial", is_flag=True, help="Include the topics that are not finished."),
    relevant_from,
    where,
)
measures = click.option(
    "-m",
    "--measure",
    "measures",
    multiple=True,
    metavar="MEASURE",
    help="Such as AP, P@10 or nDCG@10.",
)
