"""The command line: arguments in, tables out. Each command imports what it needs when it runs."""

import io
import os
import sys
from pathlib import Path

import click

from assessor import __version__
from assessor.cli import (
    add,
    engines,
    estimates,
    export,
    history,
    labelling,
    messages,
    pictures,
    pool,
    project,
    results,
    snapshots,
    team,
    window,
)
from assessor.garbage import collect_seldom, reuse_freed_memory
from assessor.model import AssessorError


class _Commands(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """`assessor FILE` is what a double click runs, where nobody would see a printed error."""
        if args[0] not in self.commands and (Path(args[0]).suffix or Path(args[0]).is_file()):
            ctx.meta[window.REFUSE_IN_WINDOW] = True
            args = ["open", *args]
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except AssessorError as error:
            from assessor.reporting.tables import plain

            raise click.ClickException("\n".join(map(plain, str(error).splitlines()))) from error


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="Assessor")
@click.pass_context
def cli(context: click.Context) -> None:
    """Build and use a test collection: pool runs, judge, export qrels, score.

    With no command this opens the window's start screen, and with a FILE that file.
    """
    if context.invoked_subcommand is None:
        window.show()


for module in (
    window,
    project,
    add,
    engines,
    pictures,
    pool,
    labelling,
    team,
    messages,
    history,
    export,
    results,
    snapshots,
    estimates,
):
    for command in module.COMMANDS:
        cli.add_command(command)


def main() -> None:
    collect_seldom()
    reuse_freed_memory()
    # From numpy's import on, its idle threads would otherwise spin for a tenth of a second.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")
    if sys.stderr is None:  # a Windows program without a console
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    # Results are UTF-8 with LF line ends, whatever the system's locale says.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    cli(prog_name="assessor", windows_expand_args=False)  # see paths.py
