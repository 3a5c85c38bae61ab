"""The commands that open the window."""

from pathlib import Path

import click

from assessor.cli import options
from assessor.model import AssessorError

REFUSE_IN_WINDOW = "assessor.refuse_in_window"


def show(path: Path | None = None, assessor: str | None = None, screen: str = "") -> None:
    from assessor.ui import system

    if not system.has_display():
        raise AssessorError(
            "There is no display for the window.",
            "Run this on a desktop, or set DISPLAY. All other commands work without one.",
        )
    if missing := system.missing_packages():
        raise AssessorError(
            f"The window needs system libraries that are missing: {', '.join(missing)}.",
            f"On Debian or Ubuntu, install them with: {system.install_command(missing)}",
        )
    from assessor.ui.app import run

    raise SystemExit(run(path, assessor, screen))


@click.command("open")
@click.argument("file", type=options.PATH)
@click.option("--as", "assessor", metavar="NAME", help="Go straight to judging as this person.")
@click.pass_context
def open_(context: click.Context, file: Path, assessor: str | None) -> None:
    """Open a project or a package in the window."""
    from assessor.campaign import projects
    from assessor.store.opening import readable_kind

    if REFUSE_IN_WINDOW not in context.meta:
        readable_kind(file)
    show(file, None if assessor is None else projects.checked_name(assessor))


@click.command()
@click.argument("project", type=options.PATH, required=False)
@click.option("--no-window", is_flag=True, help="Only make the project, and print its status.")
@click.pass_context
def demo(context: click.Context, project: Path | None, no_window: bool) -> None:
    """Make the sample project and open it. A second start resumes it."""
    import shlex
    import subprocess
    import sys

    from assessor.campaign.demo import sample
    from assessor.cli.project import status
    from assessor.ui import system

    path = sample(project)
    if not no_window and system.has_display():
        show(path, screen="judge")
    context.invoke(status, project=path)
    program = (
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "assessor"]
    )
    reason = "" if no_window else "There is no display here. "
    quoted = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    click.echo(
        f"\n{reason}To open the sample on a desktop: {quoted([*program, 'open', str(path)])}",
        err=True,
    )


COMMANDS = [open_, demo]
