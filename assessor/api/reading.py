"""The calls that read a project: its contents, and the numbers that come from its grades."""

from typing import Literal, get_args

import pandas as pd

from assessor.api.calls import OpenProject, check, frame_of
from assessor.campaign import contents
from assessor.campaign.exports import ExportRequest, qrels_rows, table_of
from assessor.campaign.labels.final import RULES, Rule
from assessor.campaign.results.agreement import Agreement
from assessor.campaign.results.choices import choices, with_kept_rule
from assessor.campaign.results.comparing import compare_named
from assessor.campaign.results.scores import comparison_table, score_table
from assessor.campaign.results.scoring_input import ScoringInput, scoring_input
from assessor.campaign.results.selection import Basis
from assessor.campaign.sampling.estimating import estimation
from assessor.campaign.snapshots.guard import guarded
from assessor.campaign.snapshots.trend import scored_so_far, trend_table
from assessor.formats.writing import topic_record
from assessor.model import Monitor, Table, Topic
from assessor.reporting import estimates
from assessor.scoring.measures import parse_measure

Split = Literal["pair", "topic", "assessor", "day"]


class Reading(OpenProject):
    def topics(self) -> pd.DataFrame:
        """`query_id`, `title`, `description`, `narrative`, and any further fields."""
        records = [topic_record(topic) for topic in contents.topics_to_export(self._db, {})]
        return pd.DataFrame(records or {name: [] for name in topic_record(Topic(""))})

    def judgments(self, *, history: bool = False) -> pd.DataFrame:
        """Each person's current grades, or the whole log."""
        request = ExportRequest("history" if history else "judgments")
        return frame_of(table_of(self._db, request, Monitor()))

    def qrels(
        self, *, labels: str | None = None, resolve: Rule | None = None, binary: bool = False
    ) -> pd.DataFrame:
        """`query_id`, `doc_id`, `relevance`: the final grades, or those named by `labels`."""
        request = ExportRequest("qrels", _basis(labels, resolve), binary)
        with self._reading() as monitor:
            rows, _ = qrels_rows(self._db, request, monitor)
        return frame_of(Table(["query_id", "doc_id", "relevance"], list(rows)), monitor.notices)

    def agreement(
        self,
        by: Split | None = None,
        *,
        binary: bool = False,
        relevant_from: int | None = None,
    ) -> pd.DataFrame:
        """One row for the project, or a row for each pair, topic, assessor or day."""
        check("by", by, get_args(Split))
        study = Agreement(self._db, binary=binary, relevant_from=relevant_from)
        return frame_of(study.by(by), study.cautions)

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
        basis = _basis(labels, resolve, partial, relevant_from)
        with self._reading() as monitor:
            scoring = scoring_input(self._db, basis, monitor)
            table = score_table(self._db, scoring, measures, per_topic=per_topic)
        return frame_of(table, _account(scoring, monitor))

    def compare(
        self,
        *runs: str,
        baseline: str | None = None,
        measure: str | None = None,
        guard: bool = False,
        labels: str | None = None,
        resolve: Rule | None = None,
        partial: bool = False,
        relevant_from: int | None = None,
    ) -> pd.DataFrame:
        """Test all pairs of these runs, or of all runs; or each against a `baseline`.

        With `guard`, `attrs["guard"]` is "worse", "not worse" or "open".
        """
        if guard and not (runs and baseline):
            raise ValueError("guard needs a run and a baseline")
        basis = _basis(labels, resolve, partial, relevant_from, strict=guard)
        with self._reading() as monitor:
            scoring, parsed, pairs = compare_named(
                self._db, basis, runs, baseline, measure, monitor
            )
        frame = frame_of(comparison_table(pairs), _account(scoring, monitor))
        frame.attrs["measure"] = parsed.name
        if guard:
            status, cautions = guarded(self._db, scoring, parsed, pairs)
            frame.attrs["guard"] = status.name.lower().replace("_", " ")
            frame.attrs["notices"] += cautions
        return frame

    def trend(
        self, *measures: str, labels: str | None = None, resolve: Rule | None = None
    ) -> pd.DataFrame:
        """`ranker`, `date`, `run`, each measure, and the latency's median and 95th percentile."""
        basis = with_kept_rule(self._db, _basis(labels, resolve))
        names = dict.fromkeys(measures or [choices(self._db).measure])
        with self._reading() as monitor:
            scoring = scored_so_far(self._db, basis, monitor)
            table = trend_table(self._db, scoring, list(map(parse_measure, names)))
        return frame_of(table, _account(scoring, monitor) if scoring else monitor.notices)

    def estimate(
        self,
        *measures: str,
        reference: str | None = None,
        baseline: str | None = None,
        resolve: Rule | None = None,
        relevant_from: int | None = None,
    ) -> pd.DataFrame:
        """`run`, `measure`, `estimate`, `low`, `high`, from a sample and a `reference`'s help."""
        basis = with_kept_rule(self._db, _basis(None, resolve, relevant_from=relevant_from))
        with self._reading() as monitor:
            found = estimation(self._db, basis, reference, monitor)
            parsed = found.measures(self._db, measures)
            return frame_of(found.table(parsed, baseline), estimates.account(found, parsed))


def _basis(
    labels: str | None,
    resolve: Rule | None,
    partial: bool = False,
    relevant_from: int | None = None,
    *,
    strict: bool = False,
) -> Basis:
    check("resolve", resolve, RULES)
    return Basis(labels, resolve, partial, relevant_from, strict=strict)


def _account(scoring: ScoringInput, monitor: Monitor) -> list[str]:
    return [*monitor.notices, *scoring.method(), *scoring.cautions()]
