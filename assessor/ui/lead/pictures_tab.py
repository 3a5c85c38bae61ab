"""The Collection screen's pictures: which are missing, and the dialog that fetches them."""

from collections.abc import Collection, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from assessor.campaign import pictures
from assessor.campaign.pictures import HostRow, MissingPicture
from assessor.campaign.projects import Project
from assessor.formats.limits import MEGABYTE
from assessor.formats.pictures import LARGEST_FILE, LONGEST_SIDE, MOST_PIXELS
from assessor.i18n import tr
from assessor.model import Monitor, Table
from assessor.ui.file_access import FileAccess
from assessor.ui.kit import dialogs
from assessor.ui.kit.table import TableView, filterable
from assessor.ui.kit.widgets import STRETCH, button, check, column, label, row, scrolling


class PicturesTab(QWidget):
    def __init__(self, access: FileAccess) -> None:
        super().__init__()
        self._access = access
        self.summary, self.table = label(wrap=True), TableView(tr("Missing pictures"))
        self._fetch = button(tr("Fetch pictures…"), self.offer_to_fetch)
        self.setLayout(column(self.summary, (filterable(self.table, self._fetch), 1)))

    def fill(self, stored: int, missing: Sequence[MissingPicture], can_fetch: bool) -> None:
        self.summary.setText(
            tr(
                "{stored:# document has its picture|# documents have their picture} in the "
                "project, and {n:# lacks it|# lack it}. An item can be judged without its picture.",
                stored=stored,
                n=len(missing),
            )
        )
        headings = tr("Document"), tr("Why it is missing"), tr("Address")
        self.table.show_table(Table.of(MissingPicture, missing), headings)
        self._fetch.setEnabled(can_fetch)

    def offer_to_fetch(self) -> None:
        self._access.read(lambda db, _: pictures.hosts(db), self._name_hosts)

    def _name_hosts(self, hosts: list[HostRow]) -> None:
        FetchDialog(self, self._access, hosts).open()


class FetchDialog(dialogs.Dialog):
    """It names every host before any is contacted. Redirects to others bring it back for those."""

    def __init__(
        self,
        parent: QWidget,
        access: FileAccess,
        hosts: Sequence[HostRow],
        already_seen: Collection[str] = (),
        ca_file: Path | None = None,
    ) -> None:
        self._owner, self._access = parent, access
        self._already_seen, self._ca_file = already_seen, ca_file
        self.hosts = {
            each.host: check(
                tr("{host}: {n:# picture|# pictures}", host=each.host, n=each.pictures)
            )
            for each in hosts
        }
        for box in self.hosts.values():
            box.setChecked(True)
        if already_seen:
            opening = tr("Some addresses lead on to these hosts. Contact them too?")
        else:
            opening = tr("This computer will ask these hosts for the pictures that are missing.")
        limits = tr(
            "A picture may have {megabytes} MB and {pixels} million pixels. It is stored at most "
            "{side:,} pixels wide and high, and travels in packages, so assessors need no network.",
            megabytes=LARGEST_FILE // MEGABYTE,
            pixels=MOST_PIXELS // 1_000_000,
            side=LONGEST_SIDE,
        )
        self._certificate = label(ca_file.name if ca_file else "", "quiet")
        trust = button(tr("Trust a certificate file…"), self._choose_certificate, "flat")
        body = column(
            label(opening, wrap=True),
            (scrolling(column(*self.hosts.values(), STRETCH), tr("Hosts")), 1),
            label(limits, "quiet", wrap=True),
            row(trust, self._certificate, STRETCH),
        )
        super().__init__(parent, tr("Fetch pictures…"), body, (tr("Fetch"), self._fetch))

    def _choose_certificate(self) -> None:
        if path := dialogs.choose_file(self, tr("Trust a certificate file…")):
            self._ca_file = path
            self._certificate.setText(path.name)

    def _fetch(self) -> None:
        owner, access, ca_file = self._owner, self._access, self._ca_file
        chosen = {host for host, box in self.hosts.items() if box.isChecked()}
        seen, declined = {*self._already_seen, *chosen}, self.hosts.keys() - chosen
        others: list[HostRow] = []

        def task(db: Project, monitor: Monitor) -> None:
            found = pictures.fetch(db, seen, monitor, ca_file)
            others.extend(each for each in found if each.host not in declined)

        def ask_about_others() -> None:
            if others:
                FetchDialog(owner, access, others, seen, ca_file).open()

        if chosen:
            access.change(task, ask_about_others)
