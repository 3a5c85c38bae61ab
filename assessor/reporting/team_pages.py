"""A folder for each team, with its own results as a page and as tables."""

import re
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from assessor.campaign.contents import topic_titles
from assessor.campaign.destinations import refuse_overwrite
from assessor.campaign.projects import Project, settings_of
from assessor.campaign.results.choices import choices
from assessor.campaign.results.scoring_input import ScoringInput, unjudged_sentence
from assessor.campaign.results.team_results import Team, TeamResults, team_results
from assessor.files import explained
from assessor.i18n import tr
from assessor.model import Monitor, Table
from assessor.reporting import output, page
from assessor.reporting.findings import Headline
from assessor.reporting.page import Section
from assessor.reporting.tables import cell
from assessor.scoring.measures import PASSAGE_MEASURES, parse_measure

_FILES = "results.html", "scores.csv", "topics.csv"
_MOST_ROWS = 10_000  # in a page; with many more, a browser would hardly open it


def save_team_results(
    db: Project,
    scoring: ScoringInput,
    measures: Sequence[str],
    where: output.Destination,
    monitor: Monitor,
    only: Sequence[str] = (),
) -> None:
    """Without `measures`, they are the project's."""
    names = measures or [name for name in choices(db).measures if name not in PASSAGE_MEASURES]
    teams = team_results(scoring, [*map(parse_measure, dict.fromkeys(names))], only)
    folders = [where.path / _folder_name(results.team) for results in teams]
    for folder in folders:
        for name in _FILES:
            refuse_overwrite(folder / name, where.inputs)
    for results, folder in zip(teams, folders, strict=True):
        with explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
        html, scores, topics = (where._replace(path=folder / name) for name in _FILES)
        output.save([_page(db, scoring, results)], html)
        output.save_table(results.scores, scores, monitor)
        output.save_table(results.by_topic, topics, monitor)
    monitor.notice(tr("Wrote a folder for {n:# team|each of # teams}.", n=len(teams)))


def _folder_name(team: Team) -> str:
    """Safe on every system. The tag keeps `A/B`, `A B` and `a b` out of each other's folders."""
    plain = re.sub(r"[^\w-]+", "-", team.name)[:40]
    tag = sha256(f"{team.is_lone_run} {team.name}".encode()).hexdigest()[:6]
    return f"{plain.strip('-')}-{tag}".lstrip("-")


def _page(db: Project, scoring: ScoringInput, results: TeamResults) -> str:
    measure = results.scores.rows[0][1]
    own = [row for row in results.scores.rows if row[1] == measure]
    run, _, score, place, best, median, _ = max(own, key=lambda row: row[2])
    headline = Headline(
        tr(
            "{run} is in place {place} of {n:# run|# runs}.",
            run=run,
            place=place,
            n=len(scoring.hits.runs),
        ),
        tr(
            "Its {measure} is {score:.3f}. The best of all runs is {best:.3f}, and the median "
            "{median:.3f}. Runs in neighbouring places may differ only by chance.",
            measure=measure,
            score=score,
            best=best,
            median=median,
        ),
    )
    # Whose labels they are is for the lead alone to tell.
    method = replace(scoring, basis=replace(scoring.basis, anonymous=True)).method()
    summary = [page.finding(headline), page.points([*method, unjudged_sentence(results.unjudged)])]
    sections = [
        Section(tr("Summary"), summary),
        Section(tr("Scores"), [page.table(results.scores, word=cell)]),
        Section(tr("By topic"), [_by_topic(db, results, measure)]),
    ]
    settings = settings_of(db)
    return page.render(f"{settings.name}: {results.team.name}", sections, settings.language)


def _by_topic(db: Project, results: TeamResults, measure: str) -> page.Block:
    rows = [row for row in results.by_topic.rows if row[1] == measure]
    if len(rows) > _MOST_ROWS:
        return page.text(tr("There are too many to show here. They are in {file}.", file=_FILES[2]))
    titles = topic_titles(db)
    titled = [(run, titles.get(id_, id_), *figures) for run, _, id_, *figures in rows]
    columns = "run", "query_id", measure, "best", "median", "worst"
    return page.table(Table(columns, titled), word=cell)
