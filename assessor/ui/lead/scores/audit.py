"""Whether the order of the runs can be trusted: one conclusion, and the checks behind it."""

from math import isnan
from typing import TYPE_CHECKING

from assessor.campaign.projects import Project
from assessor.i18n import phrase, tr
from assessor.model import Monitor, Table
from assessor.reporting.findings import AuditPart, Headline, audit_conclusion, audit_findings
from assessor.ui import theme
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.bars import Bar, BarTable
from assessor.ui.kit.chooser import Chooser
from assessor.ui.kit.finding import FindingCard
from assessor.ui.kit.table import Row
from assessor.ui.kit.widgets import Offer, column, label, row
from assessor.ui.lead.scores.view import Scored, ScoreView

if TYPE_CHECKING:
    from assessor.analysis.audit import Audit

_DRAWN = {"reuse": "score_without", "unique": "unique", "depth": "relevant"}  # by check of the pool


class AuditView(ScoreView):
    name, title = "audit", phrase("Audit")

    def __init__(self, access: FileAccess, finding: FindingCard) -> None:
        super().__init__(access, finding)
        self.checks = Chooser(tr("Audit"), self._show_check)
        self.meaning, self.evidence = label(wrap=True), BarTable(tr("Audit"))
        self._checks: dict[str, tuple[str, Table]] = {}
        self.setLayout(row(self.checks, (column(self.meaning, (self.evidence, 1)), 1), gap=16))

    def suits(self, scored: Scored) -> bool:
        return len(scored.ranking) > 1

    def fill(self) -> None:
        scoring, measure = self.scored.scoring, self.scored.measure
        self.say(Headline(tr("Checking whether the order of the runs can be trusted…")))

        def task(db: Project, monitor: Monitor) -> "Audit":
            from assessor.campaign.results.scores import audit_of

            return audit_of(db, scoring, measure, monitor)

        self.access.read(task, self._show, slot=self)

    def _show(self, audit: "Audit") -> None:
        findings = audit_findings(audit)
        on_pool = [finding for finding in findings if finding.key in _DRAWN]
        on_grades = _on_grades([finding for finding in findings if finding.key not in _DRAWN])
        self._checks = {
            tr("Under other grades"): (on_grades, _other_grades(audit)),
            **{finding.title: (finding.sentence, _drawn(finding)) for finding in on_pool},
        }
        self.checks.offer((title, title) for title in self._checks)
        self._show_check()
        self.say(audit_conclusion(audit), self._next(audit))

    def _next(self, audit: "Audit") -> Offer:
        from assessor.campaign.results.disagreements import Filter

        found, labels = audit.conclusion, self.scored.scoring.labels
        if found and not found.order_holds and labels and labels.on_rule:
            most = Filter(by_impact=True)
            return tr("Rule on what matters most"), lambda: self.access.wanted.emit(
                "disagreements", most
            )
        if not audit.assessors.rows:
            return tr("Get second opinions"), lambda: self.access.wanted.emit("team", None)
        return self.way_to("ranking", tr("Back to the ranking"))

    def _show_check(self) -> None:
        sentence, table = self._checks[self.checks.value]
        self.meaning.setText(sentence)
        self.evidence.show_with_bars(table)
        self.evidence.horizontalHeader().setVisible(bool(table.rows))


def _on_grades(findings: list[AuditPart]) -> str:
    """Each under its title, or one check's sentence would seem to speak for the whole picture."""
    lines = [
        tr("{title}: {text}", title=f.title, text=f.sentence) for f in findings if f.table.rows
    ]
    return "\n".join(lines) or " ".join(dict.fromkeys(f.sentence for f in findings))


def _other_grades(audit: "Audit") -> Table:
    """All the checks of the grades in one picture. The one that decides stands out."""
    found, draws = audit.conclusion, audit.draws

    def bar(check: str, name: str, tau: float) -> Bar:
        decides = found is not None and found[:2] == (check, name)
        return Bar.of(name, 0 if isnan(tau) else tau, "", colour="" if decides else theme.GREY)

    rows: list[Row] = [
        (swap.name, " ", swap.tau, swap.items, swap.changed, bar(check, swap.name, swap.tau))
        for check, swaps in (("assessors", audit.assessors), ("references", audit.references))
        for swap in swaps.rows
    ]
    if len(draws.taus):
        spread = bar("draws", "", draws.mean)._replace(interval=(draws.low, draws.high))
        rows.insert(0, (tr("Drawn at random"), " ", draws.mean, None, None, spread))
    return Table(("labels", "picture", "tau", "items", "changed"), rows)


def _drawn(finding: AuditPart) -> Table:
    """Its table, with a bar for the figure that matters most, which then comes first."""
    names, drawn = finding.table.columns, _DRAWN[finding.key]
    order = [names.index(drawn), *(n for n in range(1, len(names)) if names[n] != drawn)]
    rows = [
        (line[0], " ", *(line[n] for n in order), Bar.of("", line[order[0]], ""))
        for line in finding.table.rows
    ]
    return Table((names[0], "picture", *(names[n] for n in order)), rows)
