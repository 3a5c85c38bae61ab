"""The calls that contact a server: a search engine's, or a language model's."""

from collections.abc import Iterable
from os import fspath
from os.path import expanduser

import pandas as pd

from assessor.api.calls import (
    Day,
    File,
    OpenProject,
    check_counts,
    day_of,
    frame_of,
    names_of,
    path_of,
)
from assessor.campaign import runs
from assessor.model import Table
from assessor.model.model_answer import LONGEST, MOST_AT_ONCE, SHORTEST, ModelServer


class Asking(OpenProject):
    def fetch(
        self,
        engine: File,
        *,
        depth: int | None = None,
        date: Day = None,
        name: str = "",
        rankers: Iterable[str] = (),
        afresh: bool = False,
        ca_file: File | None = None,
        trust: bool = False,
    ) -> pd.DataFrame:
        """Ask an engine every topic, and store and pool its results. A row for each snapshot.

        `engine` is a TOML file, or the name of an engine that the project keeps. If some queries
        fail, the rest are stored and an error names them.
        """
        from assessor.campaign.engines import direct, fetching

        check_counts(depth=depth)
        request = fetching.FetchRequest(day_of(date), name, names_of(rankers), afresh)
        named = expanduser(fspath(engine))  # noqa: PTH111, since it may be a name and no path
        certificates = path_of(ca_file) if ca_file else None
        with self._changing() as monitor:
            setup = direct.setup_named(
                self._db, named, depth, certificates, monitor, is_allowed=trust
            )
            done = fetching.fetch(self._db, setup, request, monitor)
            if done.failures:
                raise direct.error_of(done)
        rows = [row for row in runs.listed(self._db) if row.run in done.runs]
        return frame_of(Table.of(runs.RunRow, rows), monitor.notices)

    def label(
        self,
        name: str,
        *,
        url: str,
        model: str,
        depth: int = 10,
        preview: bool = False,
        key_env: str | None = None,
        prompt: str | None = None,
        replace: bool = False,
        longest: int = LONGEST,
        parallel: int = ModelServer.parallel,
        rate: float = 0,
        timeout: int = ModelServer.timeout,
        ca_file: File | None = None,
    ) -> pd.DataFrame:
        """Have a model grade the runs' top results into the reference set `name`.

        It returns all of the set's answers. With `preview` it sends nothing, and returns the cost.
        """
        from assessor.campaign.exports import ExportRequest, table_of
        from assessor.campaign.labelling import keys, labelling
        from assessor.campaign.labelling.plan import Cost, LabelRequest, plan
        from assessor.campaign.results.selection import Basis

        check_counts(depth=depth, longest=longest, parallel=parallel, timeout=timeout)
        if parallel > MOST_AT_ONCE or longest < SHORTEST or not rate >= 0:
            raise ValueError(
                f"parallel must be at most {MOST_AT_ONCE}, longest at least {SHORTEST}, "
                "and rate at least 0"
            )
        certificates = path_of(ca_file) if ca_file else None
        with self._reading() if preview else self._changing() as monitor:
            key = "" if preview else keys.key_for(url, key_env)
            server = ModelServer(url, model, key, parallel, rate, timeout, certificates)
            request = LabelRequest(name, server, depth, prompt, longest, replace)
            planned = plan(self._db, request, monitor)
            if preview:
                said = [*monitor.notices, planned.finding(), *planned.details()]
                return frame_of(Table.of(Cost, [planned.cost]), said)
            monitor.notices += planned.details()
            if failure := labelling.label(self._db, planned, monitor).failure:
                raise failure
            answers = table_of(self._db, ExportRequest("answers", Basis(planned.name)), monitor)
        return frame_of(answers, monitor.notices)
