"""What every call shares: the open file, checks of its arguments, and frames with notices."""

import datetime
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Self

import pandas as pd

from assessor.campaign import projects
from assessor.campaign.backing_up import back_up_before_change
from assessor.model import AssessorError, Monitor, Table

Day = datetime.date | str | None
File = str | PathLike[str]

_KEYWORDS = {
    r"--column (\w+)=none": r'columns={"\1": None}',
    r"--column (\w+)=([\w,]+)": r'columns={"\1": "\2"}',
    r"--column\b": "columns=",
    r"--(order|match) (\w+)": r'\1="\2"',
    r"--map good=1,bad=0": 'grade_map={"good": 1, "bad": 0}',
    r"--map\b": "grade_map=",
    r"--(replace|partial|trust)\b": r"\1=True",
    r"--keep-grades": 'grades="keep"',
    r"--rejudge, with `assessor changed`": "with the command `assessor changed --rejudge`",
    r"(?<!changed )--rejudge": 'grades="rejudge"',
    r"(?<=\w) --sample": ", sample=True",
    r"--(depth|budget) (\w)": r"\1=\2",
    r"--resolve majority, min, max or owner": 'resolve="majority", "min", "max" or "owner"',
    r"--(key|ca)-(env|file)": r"\1_\2=",
    r"--ranker\b": "rankers=",
    r"--(assessor|reference|date|labels|depth|longest|parallel|rate)\b": r"\1=",
}


class OpenProject:
    def __init__(self, path: File) -> None:
        self._db = projects.open_project(path_of(path))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _reading(self) -> Iterator[Monitor]:
        try:
            yield Monitor()
        except AssessorError as error:
            error.cause, error.remedy = _as_keywords(error.cause), _as_keywords(error.remedy)
            raise

    @contextmanager
    def _changing(self) -> Iterator[Monitor]:
        """It backs up first, at most hourly."""
        with self._reading() as monitor:
            back_up_before_change(self._db, monitor)
            yield monitor


def frame_of(table: Table, notices: Iterable[str] = ()) -> pd.DataFrame:
    frame = pd.DataFrame(list(table.rows), columns=list(table.columns))
    undefined = [name for name in frame if len(frame) and frame[name].isna().all()]
    frame = frame.astype(dict.fromkeys(undefined, float))
    frame.attrs["notices"] = [_as_keywords(text) for text in dict.fromkeys(notices)]
    return frame


def _as_keywords(sentence: str) -> str:
    """A message names the command line's options in brackets. Here they are keywords."""

    def reworded(bracket: re.Match[str]) -> str:
        text = bracket[0]
        for option, keyword in _KEYWORDS.items():
            text = re.sub(option, keyword, text)
        return text

    return re.sub(r"\(--[^)]*\)", reworded, sentence)


def check(argument: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value not in (None, *choices):
        raise ValueError(f"{argument} must be one of {choices}, not {value!r}")


def check_counts(**counts: int | None) -> None:
    for argument, count in counts.items():
        if count is not None and not (isinstance(count, Integral) and count >= 1):
            raise ValueError(f"{argument} must be a whole number of at least 1, not {count!r}")


def day_of(date: Day) -> str | None:
    return None if date is None else str(date)


def names_of(names: Iterable[str]) -> tuple[str, ...]:
    """One name may stand for a list of one."""
    return (names,) if isinstance(names, str) else tuple(names)


def path_of(file: File) -> Path:
    return Path(file).expanduser()
