"""The calls that bring frames into a project, and pool them."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any, get_args

import pandas as pd

from assessor.api.calls import (
    Day,
    OpenProject,
    check,
    check_counts,
    day_of,
    frame_of,
    names_of,
)
from assessor.api.inputs import Columns, Data, Order, options_of, source_of
from assessor.campaign import projects
from assessor.campaign.add.taken import TakenRow
from assessor.campaign.add.topic_ids import Match
from assessor.campaign.exports import ExportRequest, table_of
from assessor.campaign.importing import ImportRequest, import_files
from assessor.campaign.pool.plan import Plan
from assessor.campaign.pool.planning import grow
from assessor.campaign.rewording import EarlierGrades
from assessor.model import Monitor, Table


class Adding(OpenProject):
    def add_topics(
        self,
        topics: Data,
        *,
        columns: Columns = None,
        match: Match = None,
        replace: bool = False,
        grades: EarlierGrades = None,
    ) -> pd.DataFrame:
        """Like every `add_`, it is all or nothing, and returns what became of each column."""
        options = options_of(columns)
        request = ImportRequest("topics", options, match=match, replace=replace, grades=grades)
        return self._add(topics, "topics", request)

    def add_docs(
        self,
        docs: Data,
        *,
        columns: Columns = None,
        pooled_only: bool = False,
        replace: bool = False,
        grades: EarlierGrades = None,
    ) -> pd.DataFrame:
        """All are kept unless `pooled_only`, since a later round cannot come back to a frame."""
        request = ImportRequest(
            "docs", options_of(columns), keep_all=not pooled_only, replace=replace, grades=grades
        )
        return self._add(docs, "docs", request)

    def add_run(
        self,
        run: Data,
        name: str | None = None,
        *,
        columns: Columns = None,
        order: Order | None = None,
        match: Match = None,
        replace: bool = False,
        date: Day = None,
    ) -> pd.DataFrame:
        """A frame needs a `name`. A file gives its own, as does a column with several rankers."""
        if isinstance(run, str | PathLike) == bool(name and name.strip()):
            raise ValueError("give a name for a frame, and none for a file")
        request = ImportRequest(
            "runs", options_of(columns, order), match=match, replace=replace, date=day_of(date)
        )
        return self._add(run, (name or "").strip(), request)

    def add_results(
        self,
        results: Data,
        ranker: str = "results",
        *,
        date: Day = None,
        columns: Columns = None,
        order: Order | None = None,
        replace: bool = False,
        grades: EarlierGrades = None,
    ) -> pd.DataFrame:
        """Queries, rankings and texts, as a snapshot of `ranker` or of each that a column names."""
        options = options_of(columns, order)
        request = ImportRequest(
            "results", options, date=day_of(date), replace=replace, grades=grades
        )
        return self._add(results, projects.checked_name(ranker), request)

    def add_qrels(
        self,
        qrels: Data,
        *,
        assessor: str | None = None,
        reference: str | None = None,
        columns: Columns = None,
        grade_map: Mapping[Any, int] | None = None,
        match: Match = None,
        replace: bool = False,
    ) -> pd.DataFrame:
        """An `assessor`'s labels join the pool and vote. A `reference` set is only compared."""
        if assessor and reference:
            raise ValueError("give assessor or reference, and not both")
        options, owner = options_of(columns, grade_map=grade_map), assessor or reference or ""
        request = ImportRequest(
            "qrels", options, owner, bool(reference), match=match, replace=replace
        )
        return self._add(qrels, "qrels", request)

    def pool(
        self,
        items: Data | None = None,
        *,
        depth: int | None = None,
        budget: int | None = None,
        adaptive: bool = False,
        per_team: int | None = None,
        without: Iterable[str] = (),
        seed: int | None = None,
        sample: bool = False,
        columns: Columns = None,
        match: Match = None,
    ) -> pd.DataFrame:
        """`query_id`, `doc_id`, `round`, `method`, `has_text`, and the `runs` that brought it.

        With `items`, a `depth` or a `budget`, a round is added first.
        """
        plan = Plan(depth, budget, adaptive, per_team, names_of(without), seed, sample)
        notices: list[str] = []
        if items is not None:
            if plan != Plan():
                raise ValueError("give items, or a depth or a budget, and not both")
            request = ImportRequest("pool", options_of(columns), match=match)
            notices = self._add(items, "pool", request).attrs["notices"]
        elif plan != Plan():
            check_counts(depth=depth, budget=budget, per_team=per_team)
            with self._changing() as monitor:
                grow(self._db, plan, monitor)
            notices = monitor.notices
        pooled = table_of(self._db, ExportRequest("pool", with_runs=True), Monitor())
        return frame_of(pooled, notices)

    def _add(self, data: Data, name: str, request: ImportRequest) -> pd.DataFrame:
        check("match", request.match, ("id", "position"))
        check("order", request.options.order, get_args(Order))
        check("grades", request.grades, ("keep", "rejudge"))
        source = source_of(data, name, request)
        with self._changing() as monitor:
            accounts = import_files(self._db, [source], request, monitor)
        columns = [row for _, table in accounts for row in table.rows]
        return frame_of(Table.of(TakenRow, columns), monitor.notices)
