"""The commands that grow the pool, from runs or by searching."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from assessor.cli import options
from assessor.cli.terminal import changing, opened
from assessor.i18n import tr
from assessor.model import Table

if TYPE_CHECKING:
    from assessor.search.searcher import Ranker


@click.command()
@options.project
@click.option("--depth", type=options.COUNT, metavar="K", help="Pool each run's first K results.")
@click.option("--budget", type=options.COUNT, metavar="N", help="Grow the pool to N items in all.")
@click.option("--adaptive", is_flag=True, help="Spend the budget by the judgments so far.")
@click.option(
    "--sample", is_flag=True, help="Draw the budget at random from the top K, for estimates."
)
@click.option(
    "--per-team", type=options.COUNT, metavar="N", help="Use each team's first N runs, by name."
)
@click.option("--without", multiple=True, metavar="RUN", help="Leave this run out.")
@options.seed
@click.option("--preview", is_flag=True, help="Show what it would cost, and change nothing.")
@click.option(
    "--pace",
    type=click.FloatRange(0.1, 86400),
    metavar="SECONDS",
    help="For each item, in the preview. [default: measured, or 30]",
)
@click.option(
    "--withdraw", type=int, metavar="ROUND", help="Take that round's unjudged items out again."
)
@options.table
def pool(
    project: Path,
    depth: int | None,
    budget: int | None,
    adaptive: bool,
    sample: bool,
    per_team: int | None,
    without: tuple[str, ...],
    seed: int | None,
    preview: bool,
    pace: float | None,
    withdraw: int | None,
    format_: str | None,
    output: Path | None,
) -> None:
    """Add a round to the pool, and fetch its texts."""
    from assessor.campaign.pool import planning, rounds
    from assessor.campaign.pool.plan import Plan
    from assessor.reporting.findings import growth_table

    if withdraw is not None and (depth or budget or sample or preview):
        raise click.UsageError("--withdraw stands alone.")
    plan = Plan(depth, budget, adaptive, per_team, without, seed, sample)
    with (opened if preview else changing)(project) as (db, monitor):
        if withdraw is not None:
            monitor.notice(tr("Withdrew {n:# item|# items}.", n=rounds.withdraw(db, [withdraw])))
        elif preview:
            cost = planning.preview(db, plan, monitor, pace)
            monitor.table(growth_table(cost, depth), format_, output)
            monitor.say(cost.sentences())
        else:
            planning.grow(db, plan, monitor)


@click.command()
@options.project
@click.argument("query")
@click.option("--ranker", type=options.RANKER, default="bm25", show_default=True)
@click.option("--limit", type=options.COUNT, default=20, show_default=True, metavar="N")
@options.table
def search(
    project: Path,
    query: str,
    ranker: "Ranker",
    limit: int,
    format_: str | None,
    output: Path | None,
) -> None:
    """Search the documents in the project."""
    from assessor.campaign import searching

    with opened(project) as (db, monitor):
        found = searching.search(db, query, ranker, limit, monitor)
        monitor.table(Table.of(searching.Found, found), format_, output)


@click.command()
@options.project
@click.option("--ranker", type=options.RANKER, required=True)
@click.option(
    "--depth",
    type=options.COUNT,
    metavar="K",
    help="Results for each topic.  [default: 1000, or fewer above 7,000 topics]",
)
@options.replace
def baseline(project: Path, ranker: "Ranker", depth: int | None, replace: bool) -> None:
    """Run a ranker on all topics, and add the result as a run."""
    from assessor.campaign.searching import add_baseline

    with changing(project) as (db, monitor):
        add_baseline(db, ranker, monitor, depth=depth, replace=replace)


COMMANDS = [pool, search, baseline]
