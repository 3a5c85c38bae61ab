"""One self-contained HTML page on a campaign, to publish beside its qrels."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from assessor import __version__
from assessor.campaign.labels.final import RULES
from assessor.campaign.pool.rounds import RoundRow, rounds
from assessor.campaign.results.agreement import Agreement
from assessor.campaign.results.board import Board, board_of
from assessor.campaign.results.overview import Overview, Summary
from assessor.campaign.results.scores import audit_of, comparisons, score_table, verdict
from assessor.campaign.results.selection import Basis
from assessor.campaign.ruling import made_by_rule
from assessor.files import resource
from assessor.i18n import tr
from assessor.model import Monitor, Table
from assessor.reporting import charts, output
from assessor.reporting.findings import agreement_sentence, audit_findings
from assessor.reporting.headings import heading
from assessor.reporting.tables import shown
from assessor.scoring.measures import parse_measure
from assessor.store import runs, settings
from assessor.store.database import Database

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def report(db: Database, basis: Basis, measures: Sequence[str], monitor: Monitor) -> str:
    qrels = output.qrels(db, labels=basis.labels, resolve=basis.resolve, where=basis.where)
    board = board_of(db, basis, monitor) if runs.every(db) else None
    summary, name = Overview(db).summary(), escape(settings.read(db).name)
    parts = [
        *_collection(db, summary),
        *_judging(db, summary, basis),
        *(_scores(db, board, measures, monitor) if board else ()),
        _heading(tr("The qrels")),
        _text(qrels.account),
        _text([tr("The SHA-256 checksum of the qrels in TREC form:")]),
        f"<p><code>{hashlib.sha256(''.join(qrels.lines).encode()).hexdigest()}</code></p>",
        f"<footer>{_text([tr('Made with Assessor {version}.', version=__version__)])}</footer>",
    ]
    return (
        '<!doctype html>\n<html><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{name}</title><style>{resource('report.css').read_text('utf-8')}</style></head>\n"
        f"<body><h1>{name}</h1>\n" + "\n".join(parts) + "\n</body></html>\n"
    )


def _collection(db: Database, summary: Summary) -> Iterator[str]:
    yield _heading(tr("Collection"))
    yield _figures(
        summary, "topics", "finished_topics", "runs", "documents", "items", "copies", "without_text"
    )
    yield _heading(tr("Pooling method"))
    yield _table(Table.of(RoundRow, rounds(db)))


def _judging(db: Database, summary: Summary, basis: Basis) -> Iterator[str]:
    stored = settings.read(db)
    yield _heading(tr("Scale"))
    grades = [(stored.scale.name_of(g.value), tr(g.definition)) for g in stored.scale.grades]
    yield _table(Table(("relevance", "definition"), grades))
    if stored.guidelines:
        yield f"<blockquote>{escape(stored.guidelines)}</blockquote>"
    yield _heading(tr("Effort"))
    yield _figures(
        summary, "assessors", "judgments", "judged", "cannot_judge", "left", "hours_spent"
    )
    yield _text([tr("Hours are active time in the judging screen. Imported labels have none.")])

    agreement = Agreement(db, relevant_from=basis.relevant_from)
    yield _heading(tr("Agreement"))
    yield _text([agreement_sentence(agreement.figures)])
    if agreement.figures.n:
        yield _table(agreement.overall())
    yield _table(agreement.by_pair())
    yield _heading(tr("Rulings"))
    yield _figures(summary, "rulings", "open_disagreements")
    by_rule = {rule: len(made_by_rule(db, rule)) for rule in RULES}
    yield _text(
        tr("The rule {rule} settled {n:# item|# items}.", rule=rule, n=n)
        for rule, n in by_rule.items()
        if n
    )


def _scores(db: Database, board: Board, measures: Sequence[str], monitor: Monitor) -> Iterator[str]:
    table = score_table(db, board, measures, by="run-type" if any(board.types) else None)
    measure = parse_measure(table.columns[1])
    best = [row[0] for row in sorted(table.rows, key=lambda row: -(row[1] or 0))]
    yield _heading(tr("Scores"))
    yield _text(board.method())
    yield _table(table)
    yield from (_text([caution]) for caution in board.cautions())
    yield _chart(charts.precision_recall(board, best), tr("Precision and recall of the best runs"))
    if len(best) < 2:
        return
    (top,) = comparisons(board, measure, monitor, best[:2])
    yield _chart(charts.differences(board, measure, *best[:2]), verdict(top, measure))
    audit = audit_of(db, board, measure, monitor)
    yield _heading(tr("Audit, by {measure}", measure=measure.name))
    for finding in audit_findings(audit):
        yield f"<h3>{escape(finding.title)}</h3>{_text([finding.sentence])}{_table(finding.table)}"
    yield _chart(charts.found_by_depth(audit.depths.found), tr("Relevant documents by depth"))


def _heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def _text(sentences: Iterable[str]) -> str:
    return f"<p>{escape(' '.join(sentences))}</p>"


def _figures(summary: Summary, *names: str) -> str:
    return _table(Table(names, [[getattr(summary, name) for name in names]]))


def _table(table: Table) -> str:
    def row(tag: str, texts: Iterable[str]) -> str:
        cells = (f"<{tag}{kind}>{escape(t)}</{tag}>" for t, kind in zip(texts, kinds, strict=True))
        return f"<tr>{''.join(cells)}</tr>"

    kinds = [' class="n"' if table.is_numeric(n) else "" for n in range(len(table.columns))]
    rows = [row("th", map(heading, table.columns)), *(row("td", texts) for texts in shown(table))]
    return '<div class="table"><table>' + "\n".join(rows) + "</table></div>" if table.rows else ""


def _chart(chart: charts.Chart, caption: str) -> str:
    image = base64.b64encode(charts.render(chart, "svg")).decode()
    return (
        f'<figure><img alt="{escape(caption)}" src="data:image/svg+xml;base64,{image}">'
        f"<figcaption>{escape(caption)}</figcaption></figure>"
    )
