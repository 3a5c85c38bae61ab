"""The commands of the weekly loop: the trend, and the documents that have changed."""

from pathlib import Path
from typing import Any

import click

from assessor.cli import options
from assessor.cli.terminal import changing, opened
from assessor.model import Table


@click.command()
@options.project
@options.measures
@click.option(
    "--worse", is_flag=True, help="List the topics that got worse in the latest snapshots."
)
@options.grades
@options.table
def trend(
    project: Path,
    measures: tuple[str, ...],
    worse: bool,
    format_: str | None,
    output: Path | None,
    **chosen: Any,
) -> None:
    """Show each ranker's scores and latency over time."""
    from assessor.campaign.results.choices import choices, with_kept_rule
    from assessor.campaign.results.selection import Basis
    from assessor.campaign.snapshots import trend as trends
    from assessor.reporting.trend import step_headline, worse_sentence
    from assessor.scoring.measures import parse_measure

    with opened(project) as (db, monitor):
        basis = with_kept_rule(db, Basis(**chosen))
        parsed = [parse_measure(name) for name in dict.fromkeys(measures or [choices(db).measure])]
        scoring = trends.scored_so_far(db, basis, monitor)
        steps = trends.latest_steps(db, basis, parsed[0], monitor) if scoring else []
        if worse:
            monitor.table(Table.of(trends.WorseRow, trends.worse_rows(steps)), format_, output)
        else:
            monitor.table(trends.trend_table(db, scoring, parsed), format_, output)
        for step in steps:
            headline = step_headline(step, parsed[0], None if worse else scoring)
            monitor.notice(f"{headline} {worse_sentence(step)}".strip())
        if scoring:
            monitor.say([*scoring.method(), *scoring.cautions(by_title=True)])


@click.command()
@options.project
@click.argument("doc_ids", nargs=-1, metavar="[DOC]...")
@click.option(
    "--rejudge", is_flag=True, help="Outdate their grades, so that they are judged again."
)
@click.option("--keep-grades", is_flag=True, help="Let their grades hold, and stop asking.")
@click.option("--undo", is_flag=True, help="Take back the decision.")
@options.table
def changed(
    project: Path,
    doc_ids: tuple[str, ...],
    rejudge: bool,
    keep_grades: bool,
    undo: bool,
    format_: str | None,
    output: Path | None,
) -> None:
    """List the judged documents that later snapshots changed, or decide on all or some."""
    from assessor.campaign.snapshots import changed as documents

    options.at_most_one(keep_grades=keep_grades, rejudge=rejudge)
    if not (rejudge or keep_grades or undo):
        with opened(project) as (db, monitor):
            rows = [
                r for r in documents.changed_documents(db) if r.doc_id in doc_ids or not doc_ids
            ]
            monitor.table(Table.of(documents.ChangedRow, rows), format_, output)
        return
    with changing(project) as (db, monitor):
        if undo:
            documents.undo_decision(db, doc_ids, monitor)
        else:
            documents.decide(db, doc_ids, "rejudge" if rejudge else "keep", monitor)


COMMANDS = [trend, changed]
