"""A fetch that a command or a script asks for, by an engine's file or its name."""

from dataclasses import replace
from pathlib import Path

from assessor.campaign.engines import kept, trust
from assessor.campaign.engines.fetching import Fetch
from assessor.campaign.engines.kept import Setup
from assessor.i18n import tr
from assessor.model import AssessorError, Monitor
from assessor.store.database import Database


def setup_named(
    db: Database,
    engine: str,
    depth: int | None,
    ca_file: Path | None,
    monitor: Monitor,
    *,
    is_allowed: bool,
) -> Setup:
    """To name a file is to trust it. A kept engine from another computer has to be allowed."""
    file = Path(engine)
    # A pipe is a file too, but a folder may happen to have the engine's name.
    is_file = file.exists() and not file.is_dir()
    setup = kept.from_file(file) if is_file else kept.named(db, engine)
    is_allowed = is_allowed or is_file or trust.is_trusted(setup.engine)
    if is_file:
        kept.note_input(db, file)
    if ca_file:
        setup = setup._replace(engine=replace(setup.engine, ca_file=str(ca_file.absolute())))
    if is_allowed:
        trust.trust(setup.engine)
    if setup.secrets:
        monitor.notice(tr("{file} holds a secret, which is used and not stored.", file=file.name))
    return setup._replace(depth=depth or setup.depth)


def error_of(done: Fetch) -> AssessorError:
    """For a fetch in which some queries failed, and the rest are stored."""
    again = tr("Run this again to ask only those. Until then they count as not asked.")
    return AssessorError("\n".join([*done.failures, again]))
