"""The command that has a language model grade the runs' top results."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from assessor.cli import options
from assessor.cli.options import F
from assessor.cli.terminal import changing, confirm, opened
from assessor.model import Table
from assessor.model.model_answer import LONGEST, MOST_AT_ONCE, SHORTEST, ModelServer
from assessor.reporting.tables import plain


def _number(name: str, kind: Any, default: float, text: str) -> Callable[[F], F]:
    return click.option(name, type=kind, default=default, show_default=True, metavar="N", help=text)


@click.command()
@options.project
@click.argument("name")
@click.option("--url", required=True, metavar="BASE", help="Such as http://127.0.0.1:8080/v1.")
@click.option("--model", required=True, metavar="MODEL", help="As the server names it.")
@_number("--depth", options.COUNT, 10, "How many of each run's results.")
@click.option("--key-env", metavar="VAR", help="The environment variable that holds the key.")
@click.option("--preview", is_flag=True, help="Name the host, items and tokens, and send nothing.")
@click.option(
    "--prompt", type=options.PATH, metavar="FILE", help="[default: the set's, or the usual one]"
)
@click.option(
    "--try", "tried", type=options.COUNT, metavar="N", help="Show N answers, and save none."
)
@click.option("--replace", is_flag=True, help="Withdraw the set's labels, and ask afresh.")
@_number("--longest", click.IntRange(SHORTEST), LONGEST, "Cut a document to so many tokens.")
@_number("--parallel", click.IntRange(1, MOST_AT_ONCE), ModelServer.parallel, "Requests at once.")
@_number("--rate", click.FloatRange(0), 0, "Requests a second; 0 is no limit.")
@_number("--timeout", click.IntRange(1, 86400), ModelServer.timeout, "Seconds for an answer.")
@options.ca_file
@click.option("--yes", is_flag=True, help="In a terminal, do not ask after naming the host.")
@options.table
def label(
    project: Path,
    name: str,
    depth: int,
    key_env: str | None,
    preview: bool,
    prompt: Path | None,
    tried: int | None,
    replace: bool,
    longest: int,
    yes: bool,
    format_: str | None,
    output: Path | None,
    **server: Any,
) -> None:
    """Have a language model grade the runs' top results into the reference set NAME.

    Any server with OpenAI's chat completions will do. A second run asks only for what is missing
    or outdated.
    """
    from assessor.campaign.labelling import keys, labelling, sets, trying
    from assessor.campaign.labelling.plan import Cost, LabelRequest, plan

    key = "" if preview else keys.key_for(server["url"], key_env)
    template = sets.read_prompt(prompt) if prompt else None
    afresh = replace or bool(tried and not preview)
    request = LabelRequest(name, ModelServer(key=key, **server), depth, template, longest, afresh)
    failure = None
    with (opened if preview or tried else changing)(project) as (db, monitor):
        monitor.inputs += [str(prompt.resolve())] if prompt else []
        planned = plan(db, request, monitor)
        if preview:
            monitor.table(Table.of(Cost, [planned.cost]), format_, output)
            monitor.say([planned.finding(), *planned.details()])
        elif tried:
            rows = trying.try_a_few(db, planned, tried, monitor)
            monitor.table(Table(trying.Tried._fields[:6], [r[:6] for r in rows]), format_, output)
        else:
            with monitor.paused():
                click.echo("\n".join(map(plain, [planned.finding(), *planned.details()])), err=True)
                if planned.questions and not yes:
                    confirm("Send them?")
            failure = labelling.label(db, planned, monitor).failure
    if failure:
        raise failure


COMMANDS = [label]
