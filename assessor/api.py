"""Read a project from Python, as DataFrames."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

import pandas as pd

from assessor.campaign import projects
from assessor.campaign.labels.choice import choose_labels
from assessor.campaign.labels.final import Rule
from assessor.campaign.results import collection, judgments
from assessor.campaign.results.agreement import Agreement
from assessor.campaign.results.board import Basis, board_of
from assessor.campaign.results.scores import score_table
from assessor.formats.writing import topic_record
from assessor.model import AssessorError, Monitor, Topic

__all__ = ["AssessorError", "Project", "open_project"]


class Project:
    """An open project. A frame's `attrs["notices"]` says what it rests on and leaves out."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self._db = projects.open_project(Path(path).expanduser())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    def topics(self) -> pd.DataFrame:
        """`query_id`, `title`, `description`, `narrative`, and any further fields."""
        records = [topic_record(topic) for topic in collection.topics(self._db, {})]
        return pd.DataFrame(records or {name: [] for name in topic_record(Topic(""))})

    def pool(self) -> pd.DataFrame:
        """`query_id`, `doc_id`, `round`, `method`, `has_text`, and the `runs` that brought it."""
        return _frame(collection.provenance(self._db, {}, Monitor()), collection.PooledItem._fields)

    def judgments(self, *, history: bool = False) -> pd.DataFrame:
        """Each person's current grades, or the whole log."""
        if history:
            return _frame(judgments.history(self._db, {}), judgments.LogRow._fields)
        return _frame(judgments.judgments(self._db, {}), judgments.Judgment._fields)

    def qrels(
        self, *, labels: str | None = None, resolve: Rule | None = None, binary: bool = False
    ) -> pd.DataFrame:
        """`query_id`, `doc_id`, `relevance`: the final grades, or those named by `labels`."""
        threshold = projects.scale_of(self._db).relevant_from if binary else None
        chosen = choose_labels(self._db, labels, resolve, threshold)
        frame = _frame(collection.qrels(chosen, {}), ["query_id", "doc_id", "relevance"])
        frame.attrs["notices"] = [*chosen.on_rule(), *chosen.left_out()]
        return frame

    def agreement(
        self,
        by: Literal["pair", "topic", "assessor", "day"] | None = None,
        *,
        binary: bool = False,
        relevant_from: int | None = None,
    ) -> pd.DataFrame:
        return Agreement(self._db, binary=binary, relevant_from=relevant_from).by(by)

    def scores(
        self,
        *measures: str,
        per_topic: bool = False,
        labels: str | None = None,
        resolve: Rule | None = None,
        partial: bool = False,
        relevant_from: int | None = None,
    ) -> pd.DataFrame:
        """`run`, `query_id` with `per_topic`, and a column for each measure."""
        board = board_of(self._db, Basis(labels, resolve, partial, relevant_from), Monitor())
        frame = score_table(self._db, board, measures, per_topic=per_topic)
        frame.attrs["notices"] = [*board.method(), *board.cautions()]
        return frame


def open_project(path: str | PathLike[str]) -> Project:
    return Project(path)


def _frame(rows: list[Any], columns: Iterable[str]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=list(columns))
