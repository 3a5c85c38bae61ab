"""Where the program's own files are, and how it writes a file without harming another."""

import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from pathlib import Path

from assessor.i18n import tr
from assessor.model import AssessorError

_DRAFT = ".assessor-draft"
_ABANDONED_SECONDS = 3600


class FileKind(Enum):
    """Our three kinds of SQLite file, by the application id in their header."""

    PROJECT = b"AsrP"
    PACKAGE = b"AsrK"
    WORK = b"AsrW"

    @property
    def application_id(self) -> int:
        return int.from_bytes(self.value)

    @property
    def suffix(self) -> str:
        return ".assessor" if self is FileKind.PROJECT else f".assessor-{self.name.lower()}"


def resource(*parts: str) -> Path:
    """A file of `resources/`: inside the package once built, beside it in a checkout."""
    package = Path(__file__).parent
    home = package if (package / "resources").is_dir() else package.parent
    return home.joinpath("resources", *parts)


def data_folder(*parts: str) -> Path:
    """A folder, made if need be, for this user's work on packages, backups, logs and settings."""
    from platformdirs import user_data_path

    home = os.environ.get("ASSESSOR_HOME") or user_data_path("Assessor", appauthor=False)
    folder = Path(home).joinpath(*parts)
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def explained(path: str | Path) -> Iterator[None]:
    """Turn the system's complaint about `path` into the error that users see."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise AssessorError(
            f"{error.strerror or error}.",
            tr("Check the path, its permissions and the free space, then try again."),
            file=path,
        ) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft beside `path`, which takes its place only once it is whole and on disk."""
    with explained(path):
        if path.is_char_device() or path.is_fifo():
            yield path
            return
        path = path.resolve()
        draft = path.with_name(f".{path.name[:40]}.{secrets.token_hex(4)}{_DRAFT}")
        _sweep_drafts(path.parent)
        draft.touch(exist_ok=False)
        try:
            with suppress(OSError):  # there is no earlier file, or the disk knows no permissions
                shutil.copymode(path, draft)
            yield draft
            with draft.open("r+b") as stream:
                os.fsync(stream.fileno())
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()


def _sweep_drafts(folder: Path) -> None:
    """Remove what killed programs have left. A recent draft may be another program's."""
    for draft in folder.glob(f".*{_DRAFT}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
