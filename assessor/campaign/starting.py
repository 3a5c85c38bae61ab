"""A new project whose scale is written in words, as a command or a script gives it."""

from pathlib import Path

from assessor.campaign import projects
from assessor.formats.scales import read_scale
from assessor.model import Scale


def create_as_written(
    path: Path,
    scale: str | None,
    relevant_from: int | None,
    seed: int | None,
    like: Path | None,
    *,
    guidelines: str | None = None,
    comparison: bool | None = None,
) -> Scale:
    """Without a `scale` it has that of the project that it is `like`, or else 0-3."""
    other = projects.settings_of_file(like) if like else None
    if other and scale is None:
        grades, of_scale = projects.with_threshold(other.scale, relevant_from), ""
    else:
        grades, of_scale = read_scale(scale or "0-3", relevant_from)
    guidelines = guidelines or of_scale or None
    projects.create(path, grades, guidelines, seed, like=like, comparison=comparison)
    return grades
