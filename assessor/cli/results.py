"""The commands that turn judgments into numbers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from assessor.cli import options
from assessor.cli.terminal import Terminal, opened, terminal
from assessor.i18n import tr
from assessor.model import Table
from assessor.reporting.tables import section_lines

if TYPE_CHECKING:
    from assessor.campaign.projects import Project
    from assessor.campaign.results.scoring_input import ScoringInput
    from assessor.campaign.results.selection import Basis


def _apart_from_key(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def checked(**given: Any) -> None:
        key, output = given["anonymise"], given["output"]
        if key and output and key.resolve() == output.resolve():
            raise click.UsageError("The key to the names needs a file of its own.")
        command(**given)

    return checked


_basis = options.together(
    options.grades,
    click.option(
        "--anonymise",
        type=options.PATH,
        metavar="KEY",
        help="Hide runs' and teams' names, and write the key to this file.",
    ),
    _apart_from_key,
)
_measure = click.option("-m", "--measure", help="[default: the project's, or else AP]")


def _basis_of(anonymise: Path | None, **chosen: Any) -> "Basis":
    from assessor.campaign.results.selection import Basis

    return Basis(**chosen, anonymous=anonymise is not None, key=anonymise)


def _account_for(scoring: "ScoringInput", monitor: Terminal, key: Path | None) -> None:
    """Say what the numbers rest on, and write the key to any hidden names."""
    monitor.say([*scoring.method(), *scoring.cautions()])
    if key:
        from assessor.reporting.output import save_key

        save_key(scoring, monitor.destination(key), monitor)


@contextmanager
def _scoring(
    project: Path, chosen: dict[str, Any], *, kept_rule: bool = False
) -> Iterator[tuple["Project", "ScoringInput", Terminal]]:
    from assessor.campaign.results.choices import with_kept_rule
    from assessor.campaign.results.scoring_input import scoring_input

    with opened(project) as (db, monitor):
        basis = _basis_of(**chosen)
        scoring = scoring_input(db, with_kept_rule(db, basis) if kept_rule else basis, monitor)
        yield db, scoring, monitor
        _account_for(scoring, monitor, chosen["anonymise"])


@contextmanager
def _scoring_files(
    qrels: str, runs: tuple[str, ...], order: str | None, chosen: dict[str, Any]
) -> Iterator[tuple[None, "ScoringInput", Terminal]]:
    from assessor.campaign.results.scoring_input import anonymous, scoring_input_of_files

    if needless := [name for name in ("labels", "resolve", "where") if chosen[name]]:
        raise click.UsageError(f"--{needless[0]} needs a project.")
    with terminal() as monitor:
        monitor.inputs = [qrels, *runs]
        scoring = scoring_input_of_files(qrels, runs, chosen["relevant_from"], monitor, order)
        scoring = anonymous(scoring, None, chosen["anonymise"]) if chosen["anonymise"] else scoring
        yield None, scoring, monitor
        _account_for(scoring, monitor, chosen["anonymise"])


@click.command()
@options.paths(options.SOURCE, "PROJECT | --qrels FILE RUN...")
@click.option(
    "--qrels",
    type=options.SOURCE,
    metavar="FILE",
    help="Score run files against this, with no project.",
)
@options.order
@options.measures
@click.option("--per-topic", is_flag=True, help="A row for each run and topic.")
@click.option("--by", metavar="FIELD", help="Split by run-type, or by a field of the topics.")
@click.option(
    "--weight", metavar="FIELD", help="Weight the means by a topic field, such as frequency."
)
@_basis
@options.table
def score(
    paths: tuple[str, ...],
    qrels: str | None,
    order: str | None,
    measures: tuple[str, ...],
    per_topic: bool,
    by: str | None,
    weight: str | None,
    format_: str | None,
    output: Path | None,
    **chosen: Any,
) -> None:
    """Score the runs."""
    from assessor.campaign.results.scores import score_table

    if qrels is None and len(paths) > 1:
        raise click.UsageError("Name one project, or give --qrels FILE with the runs.")
    if order and qrels is None:
        raise click.UsageError(
            "--order goes with --qrels. A project's runs are ordered when added."
        )
    source = (
        _scoring(Path(paths[0]), chosen)
        if qrels is None
        else _scoring_files(qrels, paths, order, chosen)
    )
    with source as (db, scoring, monitor):
        table = score_table(db, scoring, measures, per_topic=per_topic, by=by, weight=weight)
        monitor.table(table, format_, output)
        if weight:
            monitor.notice(tr("Means are weighted by the topics' {field}.", field=weight))


@click.command()
@options.project
@click.argument("runs", nargs=-1, metavar="[RUN]...")
@_measure
@click.option(
    "--baseline", metavar="RUN", help="Test each run against this one, and not all pairs."
)
@click.option(
    "--fail-if-worse",
    is_flag=True,
    help="End with status 3 if RUN is worse than the baseline, and 4 if unjudged results leave "
    "that open.",
)
@_basis
@options.table
def compare(
    project: Path,
    runs: tuple[str, ...],
    measure: str | None,
    baseline: str | None,
    fail_if_worse: bool,
    format_: str | None,
    output: Path | None,
    **chosen: Any,
) -> None:
    """Test whether runs really differ.

    A RUN can also be RANKER@latest or RANKER@previous.
    """
    from assessor.campaign.results.comparing import compare_named
    from assessor.campaign.results.scores import comparison_table
    from assessor.campaign.snapshots.guard import guarded
    from assessor.reporting.verdicts import verdict

    if fail_if_worse and not (runs and baseline):
        raise click.UsageError("--fail-if-worse needs a RUN and a --baseline.")
    basis = _basis_of(**chosen, strict=fail_if_worse)
    with opened(project) as (db, monitor):
        scoring, parsed, compared = compare_named(db, basis, runs, baseline, measure, monitor)
        monitor.table(comparison_table(compared), format_, output)
        if len(compared) == 1 or fail_if_worse:
            monitor.say(str(verdict(comparison, parsed)) for comparison in compared)
        if fail_if_worse:
            status, cautions = guarded(db, scoring, parsed, compared)
            monitor.say([*cautions, f"The measure is {parsed.name}."])
        _account_for(scoring, monitor, basis.key)
    if fail_if_worse:
        raise click.exceptions.Exit(status.value)


@click.command()
@options.project
@_measure
@click.option(
    "--depth",
    type=options.COUNT,
    metavar="K",
    help="The depth at which teams are left out. [default: the pool's, or 10]",
)
@_basis
@options.table
def audit(
    project: Path,
    measure: str | None,
    depth: int | None,
    format_: str | None,
    output: Path | None,
    **chosen: Any,
) -> None:
    """Show whether the ranking of the runs can be trusted."""
    from assessor.campaign.results.comparing import measure_named
    from assessor.campaign.results.scores import audit_of
    from assessor.reporting.findings import as_one_table, audit_conclusion, audit_findings

    with _scoring(project, chosen, kept_rule=True) as (db, scoring, monitor):
        audited = audit_of(db, scoring, measure_named(db, measure, monitor), monitor, depth)
        findings, conclusion = audit_findings(audited), str(audit_conclusion(audited))
        if format_ in ("csv", "json") or (output and not format_):
            monitor.table(as_one_table(findings), format_, output)
            monitor.say([conclusion, *(finding.sentence for finding in findings)])
            return
        form = format_ or "table"
        sections = (section_lines(f.title, f.sentence, f.table, form) for f in findings)
        first = section_lines(tr("Conclusion"), conclusion, Table((), ()), form)
        monitor.write(chain(first, *sections), output)


@click.command()
@options.project
@click.option("-o", "--output", type=options.PATH, required=True, metavar="FILE.html")
@options.measures
@_basis
def report(project: Path, output: Path, measures: tuple[str, ...], **chosen: Any) -> None:
    """Write one HTML page on the campaign, fit to publish."""
    from assessor.campaign.results.choices import with_kept_rule
    from assessor.reporting import report as reports

    with opened(project) as (db, monitor):
        basis = with_kept_rule(db, _basis_of(**chosen))
        page, scoring = reports.report(db, basis, measures, monitor)
        monitor.write([page], output)
        if scoring and scoring.key:
            _account_for(scoring, monitor, chosen["anonymise"])


@click.command()
@options.project
@click.option("--by", type=click.Choice(["pair", "topic", "assessor", "day"]))
@click.option("--binary", is_flag=True, help="Only whether an item is relevant.")
@options.relevant_from
@options.table
def agreement(
    project: Path,
    by: str | None,
    binary: bool,
    relevant_from: int | None,
    format_: str | None,
    output: Path | None,
) -> None:
    """Show how far the assessors agree."""
    from assessor.campaign.results.agreement import Agreement
    from assessor.reporting.findings import agreement_headline, agreement_sentence

    with opened(project) as (db, monitor):
        study = Agreement(db, binary=binary, relevant_from=relevant_from)
        monitor.table(study.by(by), format_, output)
        if study.widest_gap:
            monitor.notice(agreement_headline(study).sentence)
        monitor.say([agreement_sentence(study.figures), *study.cautions])
        if by in ("pair", "assessor"):
            monitor.notice("Each figure is pooled over its n items, except kappa_topic_mean.")


@click.command()
@options.project
@click.option("-o", "--output", type=options.PATH, required=True, metavar="FOLDER")
@click.option("--team", "only", multiple=True, metavar="NAME", help="Only this team.")
@options.measures
@options.grades
def teams(
    project: Path, output: Path, only: tuple[str, ...], measures: tuple[str, ...], **chosen: Any
) -> None:
    """Write each team its own results, which name no other team or run."""
    from assessor.reporting.team_pages import save_team_results

    with _scoring(project, chosen | {"anonymise": None}, kept_rule=True) as (db, scoring, monitor):
        save_team_results(db, scoring, measures, monitor.destination(output), monitor, only)


COMMANDS = [score, compare, audit, report, agreement]
