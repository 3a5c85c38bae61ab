"""The command that fetches documents' pictures from the web."""

from pathlib import Path

import click

from assessor.cli import options
from assessor.cli.terminal import changing, confirm, opened
from assessor.model import Table
from assessor.text.addresses import host_of


def _hosts(_context: click.Context, _option: click.Parameter, names: tuple[str, ...]) -> set[str]:
    hosts = {name: host_of(name if "://" in name else f"https://{name}") for name in names}
    for name in (name for name, host in hosts.items() if not host):
        raise click.BadParameter(f"{name} is not the name of a host.")
    return set(hosts.values())


@click.command("fetch-images")
@options.project
@click.option("--preview", is_flag=True, help="List the hosts, and contact nobody.")
@click.option("--missing", is_flag=True, help="List the missing pictures, and contact nobody.")
@click.option(
    "--skip-host", multiple=True, metavar="HOST", callback=_hosts, help="Do not contact it."
)
@click.option(
    "--allow-host",
    multiple=True,
    metavar="HOST",
    callback=_hosts,
    help="Follow redirects to it too.",
)
@options.ca_file
@click.option("--yes", is_flag=True, help="In a terminal, do not ask after naming the hosts.")
@options.table
def fetch_images(
    project: Path,
    preview: bool,
    missing: bool,
    skip_host: set[str],
    allow_host: set[str],
    ca_file: Path | None,
    yes: bool,
    format_: str | None,
    output: Path | None,
) -> None:
    """Fetch the pictures that pooled documents lack, so that they can be judged offline."""
    from assessor.campaign import pictures

    options.at_most_one(preview=preview, missing=missing)
    with (opened if preview or missing else changing)(project) as (db, monitor):
        hosts = [row for row in pictures.hosts(db) if row.host not in skip_host]
        if missing:
            monitor.table(Table.of(pictures.MissingPicture, pictures.missing(db)), format_, output)
        elif preview:
            monitor.table(Table.of(pictures.HostRow, hosts), format_, output)
        elif not hosts:
            monitor.notice("There is no picture to fetch.")
            pictures.say_what_is_missing(db, monitor)
        else:
            named = [f"  {row.host}: {row.pictures:,}" for row in hosts]
            named += [f"  {host}: after a redirect" for host in sorted(allow_host - skip_host)]
            click.echo("\n".join(["Pictures will be asked of these hosts:", *named]), err=True)
            if not yes:
                confirm("Contact them?")
            seen = ({row.host for row in hosts} | allow_host) - skip_host
            if others := pictures.fetch(db, seen, monitor, ca_file):
                allowed = " ".join(f"--allow-host {row.host}" for row in others)
                monitor.notice(f"To follow those redirects, add {allowed}")


COMMANDS = [fetch_images]
