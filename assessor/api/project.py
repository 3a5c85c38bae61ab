"""An open project: DataFrames go in, and DataFrames come out."""

from operator import index

import pandas as pd

from assessor.api.adding import Adding
from assessor.api.asking import Asking
from assessor.api.calls import File, frame_of, path_of
from assessor.api.reading import Reading
from assessor.campaign import history
from assessor.campaign.starting import create_as_written
from assessor.model import Table


class Project(Adding, Asking, Reading):
    """An open project. A frame's `attrs["notices"]` says what it rests on and leaves out."""

    def history(self) -> pd.DataFrame:
        """The batches, the oldest first: imports of labels, merges, and rulings by rule."""
        return frame_of(Table.of(history.BatchRow, history.history(self._db)))

    def withdraw(self, batch: int, *, undo: bool = False) -> pd.DataFrame:
        """Take a batch back as if it had never come, or reinstate it. It returns the history."""
        with self._changing() as monitor:
            (history.reinstate if undo else history.withdraw)(self._db, index(batch), monitor)
        return frame_of(Table.of(history.BatchRow, history.history(self._db)), monitor.notices)


def create_project(
    path: File,
    *,
    scale: str | None = None,
    relevant_from: int | None = None,
    guidelines: str | None = None,
    seed: int | None = None,
    like: File | None = None,
) -> Project:
    """Make an empty project and open it. An existing file is never overwritten.

    What is not given comes from the project that it is `like`. Otherwise the scale is 0-3.
    """
    other = path_of(like) if like else None
    create_as_written(path_of(path), scale, relevant_from, seed, other, guidelines=guidelines)
    return Project(path)


def open_project(path: File) -> Project:
    return Project(path)
