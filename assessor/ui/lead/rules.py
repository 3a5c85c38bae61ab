"""The rules that settle disagreements: what each would do, and ruling on all by one of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from assessor.campaign import contents, history, ruling
from assessor.campaign.labels.final import Rule, loss_sentence
from assessor.campaign.projects import Project
from assessor.campaign.results.choices import kept_rule
from assessor.i18n import phrase, tr
from assessor.model import Monitor, Table
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.dialogs import Dialog
from assessor.ui.kit.finding import FindingCard
from assessor.ui.kit.table import TableView
from assessor.ui.kit.widgets import STRETCH, Choice, Offer, column, label, scrolling

if TYPE_CHECKING:
    from assessor.campaign.rule_preview import Outcome, RulePreview

_COMPARE = "compare"
_NAMES: dict[Rule, str] = {
    "majority": phrase("Settle by majority"),
    "min": phrase("Settle by the lowest grade"),
    "max": phrase("Settle by the highest grade"),
    "owner": phrase("Settle by the topic's own assessor"),
}
_SHORT_NAMES: dict[Rule, str] = {
    "majority": phrase("Majority"),
    "min": phrase("Lowest grade"),
    "max": phrase("Highest grade"),
    "owner": phrase("Topic's own assessor"),
}
_MEANINGS: dict[Rule, str] = {
    "majority": phrase("The grade with the most votes wins. A tie takes the lower median."),
    "min": phrase("A document is relevant only if all its assessors say so."),
    "max": phrase("A document is relevant if any of its assessors says so."),
    "owner": phrase(
        "The topic's own assessor wins, as at TREC. Without their grade, the majority."
    ),
}
_COLUMNS = {
    "majorities": phrase("Real majorities"),
    "ties": phrase("Ties"),
    "relevant": phrase("Relevant documents"),
    "topics_without_relevant": phrase("Topics with none"),
    "runs_moved": phrase("Runs that move"),
}


def rule_choice(access: FileAccess, keep: Callable[[Rule | None], object]) -> Choice:
    """A rule is taken only once the lead has seen what it would do."""

    def take() -> None:
        picked, kept = choice.value, kept_rule(access.db)
        if picked in (None, kept):
            keep(picked)
            return
        choice.choose(kept)
        choose_rule(choice.window(), access, keep, picked=None if picked == _COMPARE else picked)

    named = ((rule, tr(name)) for rule, name in _NAMES.items())
    options = [
        (None, tr("No rule for disagreements")),
        *named,
        (_COMPARE, tr("Compare the rules…")),
    ]
    choice = Choice(tr("Open disagreements"), options, lambda: access.when_readable(take))
    return choice


class RuleDialog(Dialog):
    """It chooses no rule by itself, so a hasty Enter settles nothing."""

    def __init__(
        self,
        parent: QWidget,
        preview: "RulePreview",
        titles: dict[str, str],
        action: str,
        then: Callable[[Rule], object],
        *others: Offer,
    ) -> None:
        self._preview, self._titles = preview, titles
        self.finding, self.rules = FindingCard(), TableView(tr("Rules"), sortable=False)
        self.effect = label(tr("Choose a rule.") if preview.outcomes else "", wrap=True)
        no_owner = label(preview.no_owner, "quiet", wrap=True)
        parts = column(self.finding, self.rules, self.effect, no_owner, STRETCH, gap=10)
        body = scrolling(parts, tr("Rules"))
        offer = action, lambda: then(self.rules.selected()[0][-1].rule)
        super().__init__(parent, tr("What each rule would do"), body, offer, *others)
        detail = " ".join([*preview.on_rulings(), *preview.on_the_order()])
        self.finding.say(preview.finding(), detail=detail)
        self._list_rules()
        no_owner.setVisible(bool(preview.no_owner))
        self.buttons[0].setEnabled(False)
        self.rules.chosen.connect(self._explain)
        self.resize(830, 450 if preview.outcomes else 160)

    def point_at(self, rule: Rule | None) -> None:
        for line, outcome in enumerate(self._preview.outcomes):
            if outcome.rule == rule:
                self.rules.selectRow(line)

    def _list_rules(self) -> None:
        outcomes, rules = self._preview.outcomes, self.rules
        rows = [
            (tr(_SHORT_NAMES[o.rule]), *(getattr(o, name) for name in _COLUMNS), o)
            for o in outcomes
        ]
        rules.show_table(
            Table(("rule", *_COLUMNS), rows), [tr("Rules"), *map(tr, _COLUMNS.values())]
        )
        rules.setSelectionMode(TableView.SelectionMode.SingleSelection)
        rules.fit_rows(len(rows))
        rules.setVisible(bool(outcomes))

    def _explain(self) -> None:
        chosen = self.rules.selected()
        self.buttons[0].setEnabled(bool(chosen))
        self.effect.setText(" ".join(self._effects(chosen[0][-1])) if chosen else "")

    def _effects(self, outcome: "Outcome") -> list[str]:
        said = [tr(_MEANINGS[outcome.rule])]
        if outcome.by_owner is not None:
            n, done = outcome.settled, outcome.by_owner
            said.append(tr("They decide {done:,} of {n:# item|# items}.", done=done, n=n))
        if outcome.overruled:
            said.append(tr("It overrules {n:# majority|# majorities}.", n=outcome.overruled))
        if outcome.emptied:
            quoted = {id_: f"“{title}”" for id_, title in self._titles.items()}
            named = [(quoted.get(topic, topic), n) for topic, n in outcome.emptied]
            said.append(loss_sentence(outcome.rule, named))
        if outcome.best_run:
            said.append(tr("The best run is then {run}.", run=outcome.best_run))
        return said


def choose_rule(
    parent: QWidget,
    access: FileAccess,
    then: Callable[[Rule], object],
    action: str = "",
    *others: Offer,
    picked: Rule | None = None,
) -> None:
    """Show what each rule would do, and call `then` with the one that the lead takes."""

    def task(db: Project, monitor: Monitor) -> "tuple[RulePreview, dict[str, str]]":
        from assessor.campaign.rule_preview import preview_rules

        return preview_rules(db, None, monitor), contents.topic_titles(db)

    def show(found: "tuple[RulePreview, dict[str, str]]") -> None:
        if picked and not found[0].outcomes:  # it would settle nothing
            then(picked)
            return
        dialog = RuleDialog(parent, *found, action or tr("Use this rule"), then, *others)
        dialog.point_at(picked)
        dialog.open()

    access.read(task, show)


def rule_on_all(parent: QWidget, access: FileAccess, lead: str) -> None:
    def rule(chosen: Rule) -> None:
        access.change(lambda db, monitor: ruling.rule_on_all(db, chosen, lead, monitor))

    def offer(has_any: bool) -> None:
        take_back = tr("Take back such rulings"), lambda: access.change(history.withdraw_rules)
        choose_rule(parent, access, rule, tr("Rule on all"), *([take_back] if has_any else []))

    access.read(
        lambda db, _: any(b.kind == "rule" and not b.withdrawn for b in history.history(db)), offer
    )
