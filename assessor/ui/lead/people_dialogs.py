"""Dialogs on one assessor: renaming or joining them, moving their work, setting grades aside."""

from PySide6.QtCore import QDateTime
from PySide6.QtWidgets import QDateTimeEdit, QRadioButton, QWidget

from assessor.campaign.judging.pace import HASTY_SECONDS, HASTY_STRETCH
from assessor.campaign.projects import Project
from assessor.campaign.team import assign, haste, names, set_aside
from assessor.campaign.team.roster import Member
from assessor.campaign.team.waiting import Matter
from assessor.i18n import tr
from assessor.model import Monitor
from assessor.ui.file_access import FileAccess
from assessor.ui.kit.dialogs import Dialog
from assessor.ui.kit.widgets import STRETCH, Offer, column, field, label, row
from assessor.ui.lead import costs
from assessor.ui.lead.dispute_queue import Chosen
from assessor.ui.worker import Task


def rename(parent: QWidget, access: FileAccess, old: str) -> None:
    """Another assessor's name joins the two, which the dialog says as it is typed."""
    access.when_readable(lambda: _offer_renaming(parent, access, old))


def _offer_renaming(parent: QWidget, access: FileAccess, old: str) -> None:
    question = tr("The new name of {name}", name=old)
    typed, effect = field(question), label(role="quiet", wrap=True)
    typed.setText(old)
    typed.selectAll()

    def explain() -> None:
        joins = names.would_join(access.db, old, typed.text())
        dialog.buttons[0].setText(tr("Join") if joins else tr("Rename"))
        effect.setText(
            tr(
                "{old} and {new} become one person, with one vote.",
                old=old,
                new=typed.text().strip(),
            )
            if joins
            else tr("To join two spellings of one person, type the other spelling.")
        )

    def save() -> None:
        new = typed.text()
        dialog.finish(access, lambda db, monitor: names.rename_assessor(db, old, new, monitor))

    def parting(other: str) -> Offer:
        return tr("Part {name} again", name=other), lambda: dialog.finish(
            access, lambda db, monitor: names.undo_rename(db, other, old, monitor)
        )

    offers = (tr("Rename"), save), *map(parting, names.joined_names(access.db, old))
    dialog = Dialog(parent, tr("Rename"), column(label(question), typed, effect), *offers)
    typed.textChanged.connect(lambda: access.lock_wait.run(explain, dialog.banner.fail))
    dialog.finished.connect(access.lock_wait.forget_reading)
    explain()
    dialog.open()


def ask_to_release(parent: QWidget, access: FileAccess, member: Member) -> None:
    words = tr(
        "Take {names} off the team? Their judgments stay, and their unfinished work goes to "
        "the others. Merge their latest work first.",
        names=member.assessor,
    )
    action = tr("Move the work")
    costs.ask(parent, access, words, action, lambda db, _: assign.release(db, [member.assessor]))


def ask_about_fast_grades(parent: QWidget, access: FileAccess, name: str) -> None:
    def look() -> None:
        back = tr("Set them aside…"), lambda: access.wanted.emit("team", Matter("fast", name))
        access.read(
            lambda db, _: haste.hasty_items(db, name),
            lambda items: access.wanted.emit("disagreements", Chosen(items, back)),
        )

    words = tr(
        "{name} gave {n} or more grades in a row at under {seconds} seconds each. If you set those "
        "aside, they stop counting and their items are judged again. The person's other grades "
        "stay, and “Count again” takes it back.",
        name=name,
        n=HASTY_STRETCH,
        seconds=HASTY_SECONDS,
    )
    costs.ask(
        parent,
        access,
        words,
        tr("Set the fast grades aside"),
        lambda db, monitor: haste.set_fast_grades_aside(db, name, monitor),
        (tr("Look at the items"), look),
    )


def count_again(parent: QWidget, access: FileAccess, member: Member) -> None:
    """The person, or if they were never set aside as a whole, their fast grades."""

    def step(db: Project, monitor: Monitor) -> None:
        if member.fast_set_aside and not member.set_aside:
            haste.count_fast_grades_again(db, member.assessor, monitor)
        else:
            set_aside.take_back_in(db, member.assessor, monitor)

    words = tr("The grades of {name} count again.", name=member.assessor)
    costs.ask_if_it_costs(parent, access, words, tr("Count again"), step)


def ask_to_set_aside(parent: QWidget, access: FileAccess, member: Member) -> None:
    name, cost = member.assessor, costs.CostView()
    wholly, partly = QRadioButton(tr("All their grades")), QRadioButton(tr("Their grades from"))
    since = QDateTimeEdit(
        QDateTime.currentDateTime(), calendarPopup=True, displayFormat="yyyy-MM-dd HH:mm"
    )
    since.setAccessibleName(tr("Time"))
    since.setEnabled(False)
    partly.toggled.connect(since.setEnabled)
    wholly.setChecked(True)

    def step() -> Task[object]:
        typed = since.dateTime().toString("yyyy-MM-dd HH:mm")
        time = set_aside.parse_time(typed) if partly.isChecked() else None
        return lambda db, monitor: set_aside.set_aside(db, name, time, monitor)

    def save() -> None:
        since.interpretText()
        dialog.finish(access, step())

    words = tr(
        "The grades of {name} stop counting, and their items go to the others. Nothing is "
        "deleted, and you can let the grades count again.",
        name=name,
    )
    body = column(label(words, wrap=True), 4, wholly, row(partly, since, STRETCH), cost)
    dialog = Dialog(parent, tr("Set aside"), body, (tr("Set aside"), save))
    for signal in (partly.toggled, since.dateTimeChanged):
        signal.connect(lambda: cost.work_out(access, step(), dialog))
    cost.work_out(access, step(), dialog)
    dialog.open()
