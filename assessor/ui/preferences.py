"""What this user's window remembers between starts."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings

from assessor.files import data_folder

_MOST_RECENT = 8


def _stored() -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: Any = "") -> Any:
    """The value under `key`, of the same type as `default`."""
    return _stored().value(key, default, type(default))


def remember(key: str, value: object) -> None:
    _stored().setValue(key, value)


def recent_files() -> list[tuple[Path, str]]:
    """Paths and their titles, the latest first."""
    entries = (entry.split("\n", 1) for entry in recall("recent", []))
    return [(Path(path), title) for title, path in entries if Path(path).exists()]


def note_recent(path: Path, title: str) -> None:
    files = [(path, " ".join(title.split())), *(f for f in recent_files() if f[0] != path)]
    remember("recent", [f"{name}\n{file}" for file, name in files[:_MOST_RECENT]])
