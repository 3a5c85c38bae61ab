"""The commands for live search engines."""

from pathlib import Path

import click

from assessor.cli import options
from assessor.cli.terminal import changing, opened


@click.command()
@options.project
@click.argument("engine")
@click.option(
    "--depth",
    type=options.COUNT,
    metavar="K",
    help="Results for each query. [default: 10, or that of the project's engine]",
)
@click.option("--name", default="", metavar="RUN", help="[default: the ranker's]")
@click.option("--date", metavar="DATE", help="The snapshot's day. [default: today]")
@click.option("--ranker", multiple=True, metavar="NAME", help="Only this one of its rankers.")
@click.option("--afresh", is_flag=True, help="Ask every query, not only those that failed today.")
@options.ca_file
@click.option("--trust", is_flag=True, help="Allow an engine that was set up on another computer.")
def fetch(
    project: Path,
    engine: str,
    depth: int | None,
    name: str,
    date: str | None,
    ranker: tuple[str, ...],
    afresh: bool,
    ca_file: Path | None,
    trust: bool,
) -> None:
    """Ask a search engine every topic, then store and pool its results.

    ENGINE is a TOML file, or the name of an engine that the project keeps.
    """
    from assessor.campaign.engines import direct, fetching

    with changing(project) as (db, monitor):
        setup = direct.setup_named(db, engine, depth, ca_file, monitor, is_allowed=trust)
        done = fetching.fetch(db, setup, fetching.FetchRequest(date, name, ranker, afresh), monitor)
    if done.failures:
        raise direct.error_of(done)


@click.command()
@options.project
@click.option("--show", metavar="NAME", help="Write this engine's TOML file, without secrets.")
@click.option("--remove", metavar="NAME", help="Forget this engine. Its snapshots stay.")
@options.table
def engines(
    project: Path, show: str | None, remove: str | None, format_: str | None, output: Path | None
) -> None:
    """List the search engines that the project keeps."""
    from assessor.campaign.engines import kept

    options.at_most_one(show=show, remove=remove)
    with (changing if remove else opened)(project) as (db, monitor):
        if remove:
            kept.remove(db, remove, monitor)
        elif show and output:
            kept.save_file(db, kept.named(db, show), output, monitor)
        elif show:
            monitor.write([kept.file_text(kept.named(db, show))])
        else:
            monitor.table(kept.listing(db), format_, output)


COMMANDS = fetch, engines
